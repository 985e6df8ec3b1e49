//! How well a game was played. This is the one place that says what "perfect" means.

use crate::game::{Game, Marks, Relay};

/// Why a game sets no best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnrankedReason {
    Relay,
    Assisted,
    Repeated,
}

#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub unranked: Option<UnrankedReason>,
    took_back_moves: bool,
    /// Missing where the minimum isn't known.
    wasted: Option<u128>,
}

impl Grade {
    pub fn new(marks: &Marks, relay: Option<Relay>, wasted: Option<u128>) -> Self {
        let unranked = if relay.is_some() {
            Some(UnrankedReason::Relay)
        } else if marks.is_assisted() {
            Some(UnrankedReason::Assisted)
        } else if marks.is_repeated() {
            Some(UnrankedReason::Repeated)
        } else {
            None
        };
        Self {
            unranked,
            took_back_moves: marks.took_back_moves(),
            wasted,
        }
    }

    /// For a game that stands at its goal.
    pub fn of(game: &Game, minimum: Option<u128>) -> Self {
        let attempt = game.attempt();
        let wasted = minimum.map(|minimum| game.moves().saturating_sub(minimum));
        Self::new(&attempt.marks, attempt.relay, wasted)
    }

    pub fn is_perfect(self) -> bool {
        self.unranked.is_none() && !self.took_back_moves && self.wasted == Some(0)
    }
}
