//! Finished games, and what they add up to.

use std::collections::HashMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::notation::stored::{ReadRoute, read_route, write_route};
use crate::notation::words::{grouped, stopwatch, title};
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
    perfect: usize,
    /// These three count only games without help.
    fewest_moves: Option<u128>,
    best_time: Option<Duration>,
    recent_mean: Option<Duration>,
}

impl Tally {
    pub const HEADINGS: [&str; 6] = [
        "Puzzle",
        "Games",
        "Perfect",
        "Best time",
        "Fewest",
        "Mean of 5",
    ];

    /// The text under each of the [`Self::HEADINGS`].
    pub fn cells(&self) -> [String; 6] {
        let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
        [
            title(&self.puzzle),
            grouped(self.games.len() as u128),
            grouped(self.perfect as u128),
            or_dash(self.best_time.map(stopwatch)),
            or_dash(self.fewest_moves.map(grouped)),
            or_dash(self.recent_mean.map(stopwatch)),
        ]
    }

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
        let (fewest_moves, best_time) = (
            unassisted().map(|game| game.moves).min(),
            unassisted().map(Record::time).min(),
        );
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

    /// Whether the latest game beat all before it: in moves, and in time.
    pub fn latest_bests(&self) -> (bool, bool) {
        let Some((latest, earlier)) = self
            .games
            .split_last()
            .filter(|(latest, _)| !latest.assisted)
        else {
            return (false, false);
        };
        let rivals = || earlier.iter().filter(|game| !game.assisted);
        (
            rivals().all(|game| latest.moves < game.moves),
            rivals().all(|game| latest.hundredths < game.hundredths),
        )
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
