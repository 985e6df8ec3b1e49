//! A finished game.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::grade::{Grade, UnrankedReason};
use super::run::{Run, SPLITS};
use crate::game::marks::Mark;
use crate::game::{Game, Marks, Relay, scramble};
use crate::notation::stored::{ReadRoute, read_route, write_calls};
use crate::puzzle::Puzzle;
use crate::solver::Solver;

/// The fields after `route` are left out where they say nothing, as they are in old records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Local time with its offset. Missing until it is stored, as only the store has a calendar.
    pub finished: Option<String>,
    #[serde(with = "stored_puzzle")]
    pub puzzle: Puzzle,
    pub moves: u128,
    /// Missing past the search limit.
    pub minimum: Option<u128>,
    pub hundredths: u64,
    pub assisted: bool,
    pub undone: bool,
    route: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blind: bool,
    /// It is a scramble that had been tried before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub repeated: bool,
    /// It was played as the daily.
    #[serde(default, skip_serializing_if = "is_default")]
    pub daily: bool,
    #[serde(rename = "players", default, skip_serializing_if = "is_default")]
    pub relay: Option<Relay>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tower_moves: usize,
    /// Milliseconds from the first move to each move.
    #[serde(default, skip_serializing_if = "is_default")]
    times: Option<Vec<u32>>,
    /// Milliseconds for each quarter of the distance. They are kept so that finding the best of
    /// them needn't replay every game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub splits: Option<[u32; SPLITS]>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Record {
    pub fn of(game: &Game, solver: &Solver, now: Duration) -> Self {
        let attempt = game.attempt();
        let played = game.played();
        let run = attempt
            .times
            .as_ref()
            .and_then(|times| Run::of(&played, times, solver));
        Self {
            finished: None,
            puzzle: attempt.puzzle,
            moves: game.moves(),
            minimum: solver.moves_from(&attempt.puzzle.start()).ok(),
            hundredths: u64::try_from(attempt.clock.elapsed(now).as_millis() / 10)
                .unwrap_or(u64::MAX),
            assisted: attempt.marks.is_assisted(),
            undone: attempt.marks.took_back_moves(),
            route: write_calls(played.calls()),
            blind: attempt.marks.has(Mark::Blind),
            repeated: attempt.marks.is_repeated(),
            daily: false,
            relay: attempt.relay,
            tower_moves: played.calls().filter(|call| call.is_tower_move).count(),
            times: attempt.times.clone(),
            splits: run.and_then(|run| run.splits()),
        }
    }

    pub fn day(&self) -> Option<Date> {
        self.finished.as_ref()?.split('T').next()?.parse().ok()
    }

    pub const fn time(&self) -> Duration {
        Duration::from_millis(self.hundredths.saturating_mul(10))
    }

    /// Whether the two are one game. Which counts as repeated depends on the other records.
    pub fn is_the_game_of(&self, other: &Self) -> bool {
        let repeated = other.repeated;
        *other
            == Self {
                repeated,
                ..self.clone()
            }
    }

    /// Whether it is another try at the scramble of an `earlier` game.
    pub fn repeats(&self, earlier: &Self) -> bool {
        self.puzzle == earlier.puzzle && scramble::is_one(&self.puzzle) && !self.daily
    }

    pub fn times(&self) -> Option<&[u32]> {
        self.times
            .as_deref()
            .filter(|times| times.len() as u128 == self.moves)
    }

    pub fn wasted(&self) -> Option<u128> {
        Some(self.moves.saturating_sub(self.minimum?))
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        marks.add_if(Mark::Assisted, self.assisted);
        marks.add_if(Mark::Repeated, self.repeated);
        marks.add_if(Mark::Undone, self.undone);
        marks
    }

    fn grade(&self) -> Grade {
        Grade::new(&self.marks(), self.relay, self.wasted())
    }

    pub fn unranked_reason(&self) -> Option<UnrankedReason> {
        self.grade().unranked
    }

    pub fn is_perfect(&self) -> bool {
        self.grade().is_perfect()
    }

    pub fn route(&self) -> ReadRoute {
        read_route(&self.puzzle, &self.route)
    }

    /// Gives nothing if the moves weren't timed, or can't all be read.
    pub fn run(&self, solver: &Solver) -> Option<Run> {
        let times = self.times()?;
        let route = self.route().route;
        if route.end() != self.puzzle.goal() {
            return None;
        }
        Run::of(&route, times, solver)
    }
}

/// The scrambles among the records so far. There may be very many, so only a hash of each is kept.
#[derive(Default)]
pub struct SeenScrambles {
    hasher: RandomState,
    hashes: HashSet<u64>,
}

impl SeenScrambles {
    /// Marks a record as repeated if an earlier one was of the same scramble. A daily is not the
    /// player's choice, so it counts even then.
    pub fn mark(&mut self, record: &mut Record) {
        if scramble::is_one(&record.puzzle) {
            let is_new = self.hashes.insert(self.hasher.hash_one(record.puzzle));
            record.repeated |= !is_new && !record.daily;
        }
    }
}

/// A puzzle as one JSON string.
pub mod stored_puzzle {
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
