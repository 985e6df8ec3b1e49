//! The result of a game, as its card shows it.

use std::time::Duration;

use crate::game::records::grade::UnrankedReason;
use crate::game::records::record::Record;
use crate::game::records::run::{self, Run, SPLITS};
use crate::game::records::tally::{Category, Rivals, Score};
use crate::solver::Solver;

pub struct ResultCard {
    pub record: Record,
    /// Missing where the moves weren't timed.
    pub run: Option<Run>,
    /// Missing for a game that doesn't count, and until the records have been read.
    pub comparison: Option<Comparison>,
    /// One for each player of a relay.
    pub shares: Vec<Share>,
}

/// A game against those before it.
pub struct Comparison {
    /// How many milliseconds it is behind the best. Missing for the first game.
    pub behind: Option<i64>,
    pub has_fewest_moves: bool,
    pub splits: [SplitComparison; SPLITS],
}

#[derive(Clone, Copy, Default)]
pub struct SplitComparison {
    /// How many milliseconds it is behind the same quarter of the best run.
    pub behind: Option<i64>,
    pub is_best_ever: bool,
}

/// One player's part in a relay.
#[derive(Clone, Copy)]
pub struct Share {
    pub wasted: Option<u128>,
    pub time: Duration,
}

impl ResultCard {
    pub fn of(record: Record, solver: &Solver) -> Self {
        let run = record.run(solver);
        let shares = run
            .as_ref()
            .zip(record.relay)
            .map(|(run, relay)| shares(run, relay.players().into()));
        Self {
            record,
            run,
            comparison: None,
            shares: shares.unwrap_or_default(),
        }
    }

    pub fn compare_with(&mut self, rivals: &Rivals) {
        let Some(score) = Score::of(&self.record) else {
            return;
        };
        let best = rivals.totals.best;
        let best_run = rivals.best_run.as_ref().and_then(|run| run.splits);
        let split = |quarter: usize| {
            let Some(own) = self.record.splits.map(|splits| splits[quarter]) else {
                return SplitComparison::default();
            };
            SplitComparison {
                behind: best_run.map(|splits| i64::from(own) - i64::from(splits[quarter])),
                is_best_ever: rivals
                    .totals
                    .best_splits
                    .is_some_and(|best| own < best[quarter]),
            }
        };
        self.comparison = Some(Comparison {
            behind: best.map(|best| (score.millis as i64).saturating_sub(best.millis as i64)),
            has_fewest_moves: best.is_none_or(|best| score.moves < best.moves),
            splits: std::array::from_fn(split),
        });
    }

    /// Whether it is faster than every game before it, if there were any or not.
    pub fn is_fastest(&self) -> bool {
        self.comparison
            .as_ref()
            .is_some_and(|comparison| comparison.behind.is_none_or(|behind| behind < 0))
    }

    /// Whether it has beaten an earlier best.
    pub fn is_new_best(&self) -> bool {
        self.comparison.as_ref().is_some_and(|comparison| {
            comparison
                .behind
                .is_some_and(|behind| behind < 0 || comparison.has_fewest_moves)
        })
    }

    pub fn is_pooled(&self) -> bool {
        Category::of(&self.record).is_pool
    }

    /// Why the game doesn't count, or else what is worth doing next.
    pub fn advice(&self) -> Option<&'static str> {
        let is_poor = self
            .record
            .wasted()
            .is_some_and(|wasted| 3 * wasted > self.record.moves);
        Some(match self.record.unranked_reason() {
            Some(UnrankedReason::Relay) => "A relay sets no personal best",
            Some(UnrankedReason::Assisted) => "It doesn't count: it had help",
            Some(UnrankedReason::Repeated) => "It doesn't count: it was tried before",
            None if is_poor => "Next: the course in Practice shows how",
            None if self.record.wasted() > Some(0) => "Next: {review} shows where moves were lost",
            None if self.run.is_some() && self.record.moves > 1 => {
                "Next: {review} shows where you hesitated"
            }
            None => return None,
        })
    }
}

fn shares(run: &Run, players: usize) -> Vec<Share> {
    let mut shares = vec![
        Share {
            wasted: Some(0),
            time: Duration::ZERO
        };
        players
    ];
    let turns = (0..players).cycle();
    for ((index, millis), player) in run::durations(run.times()).enumerate().zip(turns) {
        let share = &mut shares[player];
        share.wasted = share
            .wasted
            .zip(run.cost(index))
            .map(|(wasted, cost)| wasted + cost);
        share.time += Duration::from_millis(millis.into());
    }
    shares
}
