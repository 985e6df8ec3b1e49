//! Finished games, and what they add up to.

use std::collections::HashMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::notation::stored::{ReadRoute, read_route, write_route};

use crate::puzzle::Puzzle;

/// How many of the latest games the mean is taken over.
const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Local time with its offset. The store fills it in, as only it has a calendar.
    pub finished: String,
    #[serde(with = "stored_puzzle")]
    pub puzzle: Puzzle,
    pub moves: u128,
    /// Missing past the search limit.
    pub minimum: Option<u128>,
    pub hundredths: u64,
    pub assisted: bool,
    pub undone: bool,
    route: String,
}

impl Record {
    pub fn of(game: &Game, minimum: Option<u128>, now: Duration) -> Self {
        let attempt = game.attempt();
        Self {
            finished: String::new(),
            puzzle: attempt.puzzle,
            moves: game.moves(),
            minimum,
            hundredths: u64::try_from(attempt.clock.elapsed(now).as_millis() / 10)
                .unwrap_or(u64::MAX),
            assisted: attempt.assisted,
            undone: attempt.undone,
            route: write_route(&game.played()),
        }
    }

    pub const fn time(&self) -> Duration {
        Duration::from_millis(self.hundredths.saturating_mul(10))
    }

    pub fn is_perfect(&self) -> bool {
        !self.assisted && !self.undone && self.minimum.is_some_and(|minimum| self.moves <= minimum)
    }

    pub fn route(&self) -> ReadRoute {
        read_route(&self.puzzle, &self.route)
    }
}

/// Every game of one puzzle, oldest first.
#[derive(Clone, Debug)]
pub struct Tally {
    pub puzzle: Puzzle,
    pub games: Vec<Record>,
    pub perfect: usize,
    /// These three count only games without help.
    pub fewest_moves: Option<u128>,
    pub best_time: Option<Duration>,
    pub recent_mean: Option<Duration>,
}

/// In what a game beat all the games of its puzzle before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NewBests {
    pub moves: bool,
    pub time: bool,
}

impl Tally {
    /// A tally for each puzzle, the one played last first.
    pub fn all(records: Vec<Record>) -> Vec<Self> {
        let mut places: HashMap<Puzzle, usize> = HashMap::new();
        let mut groups: Vec<Vec<Record>> = Vec::new();
        for record in records.into_iter().rev() {
            let place = *places.entry(record.puzzle).or_insert_with(|| {
                groups.push(Vec::new());
                groups.len() - 1
            });
            groups[place].push(record);
        }
        groups.into_iter().map(Self::of_latest_first).collect()
    }

    fn of_latest_first(mut games: Vec<Record>) -> Self {
        let unassisted = || games.iter().filter(|game| !game.assisted);
        let recent: Vec<Duration> = unassisted().take(RECENT_GAMES).map(Record::time).collect();
        let fewest_moves = unassisted().map(|game| game.moves).min();
        let best_time = unassisted().map(Record::time).min();
        games.reverse();
        Self {
            puzzle: games[0].puzzle,
            perfect: games.iter().filter(|game| game.is_perfect()).count(),
            fewest_moves,
            best_time,
            recent_mean: recent
                .iter()
                .sum::<Duration>()
                .checked_div(recent.len() as u32),
            games,
        }
    }

    /// The bests that the latest game set.
    pub fn latest_bests(&self) -> NewBests {
        let Some((latest, earlier)) = self.games.split_last() else {
            return NewBests::default();
        };
        let rivals = || earlier.iter().filter(|game| !game.assisted);
        NewBests {
            moves: !latest.assisted && rivals().all(|game| latest.moves < game.moves),
            time: !latest.assisted && rivals().all(|game| latest.hundredths < game.hundredths),
        }
    }
}

/// A puzzle as one JSON string.
pub(super) mod stored_puzzle {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::notation::stored::{read_puzzle, write_puzzle};
    use crate::puzzle::Puzzle;

    pub fn serialize<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write_puzzle(puzzle))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
        let puzzle = read_puzzle(&String::deserialize(deserializer)?);
        puzzle.ok_or_else(|| D::Error::custom("not a puzzle"))
    }
}
