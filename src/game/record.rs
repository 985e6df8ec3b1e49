//! Finished games, and what they add up to.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::notation::stored::{ReadRoute, read_puzzle, read_route, write_calls, write_puzzle};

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
            route: write_calls(game.played().calls()),
        }
    }

    pub const fn time(&self) -> Duration {
        time_of(self.hundredths)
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
    pub totals: Totals,
}

/// What the games of one puzzle add up to. The figures for time and moves count only games without
/// help.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub games: u32,
    pub perfect: u32,
    pub fewest_moves: Option<u128>,
    best_hundredths: Option<u64>,
    /// The latest first.
    recent_hundredths: Vec<u64>,
}

impl Totals {
    fn add(&mut self, record: &Record) {
        self.games += 1;
        self.perfect += u32::from(record.is_perfect());
        if record.assisted {
            return;
        }
        self.fewest_moves = Some(record.moves.min(self.fewest_moves.unwrap_or(u128::MAX)));
        self.best_hundredths = Some(
            record
                .hundredths
                .min(self.best_hundredths.unwrap_or(u64::MAX)),
        );
        self.recent_hundredths.insert(0, record.hundredths);
        self.recent_hundredths.truncate(RECENT_GAMES);
    }

    pub fn best_time(&self) -> Option<Duration> {
        self.best_hundredths.map(time_of)
    }

    pub fn recent_mean(&self) -> Option<Duration> {
        let sum: Duration = self.recent_hundredths.iter().copied().map(time_of).sum();
        sum.checked_div(self.recent_hundredths.len() as u32)
    }
}

const fn time_of(hundredths: u64) -> Duration {
    Duration::from_millis(hundredths.saturating_mul(10))
}

/// The totals of every puzzle, gathered without keeping the games. Every scramble is a puzzle of
/// its own, so there may be very many, and each is kept as its short stored name.
#[derive(Default)]
pub struct Ledger {
    places: HashMap<Box<str>, u32>,
    accounts: Vec<Account>,
    games: u32,
}

#[derive(Default)]
struct Account {
    totals: Totals,
    last_played: u32,
}

impl Ledger {
    pub fn add(&mut self, record: &Record) {
        let name = write_puzzle(&record.puzzle);
        let next_place = self.accounts.len() as u32;
        let place = *self
            .places
            .entry(name.as_str().into())
            .or_insert(next_place);
        if place == next_place {
            self.accounts.push(Account::default());
        }
        self.games += 1;
        let account = &mut self.accounts[place as usize];
        account.totals.add(record);
        account.last_played = self.games;
    }

    /// Each puzzle with its totals, the one played last first.
    pub fn rows(&self) -> impl Iterator<Item = (Puzzle, &Totals)> {
        let mut rows: Vec<(&str, &Account)> = self
            .places
            .iter()
            .map(|(name, &place)| (&**name, &self.accounts[place as usize]))
            .collect();
        rows.sort_unstable_by_key(|(_, account)| Reverse(account.last_played));
        rows.into_iter()
            .filter_map(|(name, account)| Some((read_puzzle(name)?, &account.totals)))
    }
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
        games.reverse();
        let mut totals = Totals::default();
        for game in &games {
            totals.add(game);
        }
        Self {
            puzzle: games[0].puzzle,
            games,
            totals,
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
