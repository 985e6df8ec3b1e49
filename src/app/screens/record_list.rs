//! The list of finished games: a row for each puzzle, and then a row for each of its games.

use std::collections::HashSet;

use jiff::civil::Date;

use crate::app::data::result::ResultCard;
use crate::game::records::record::Record;
use crate::game::records::tally::Tally;
use crate::solver::Solver;

#[derive(Default)]
pub struct RecordList {
    tallies: Tallies,
    pub wins: Wins,
    pub puzzle_row: usize,
    /// The chosen game, latest first, while one puzzle's games are listed.
    pub game_row: Option<usize>,
    /// For the chosen game, or for the latest of the chosen row.
    pub card: Option<ResultCard>,
    /// The chosen game will be deleted if the player confirms it.
    pub is_deleting: bool,
}

/// All the finished games together.
#[derive(Default)]
pub struct Wins {
    pub count: usize,
    pub days: HashSet<Date>,
}

#[derive(Default)]
enum Tallies {
    #[default]
    Closed,
    Reading,
    Read(Vec<Tally>),
}

impl RecordList {
    pub(super) fn awaiting_records() -> Self {
        Self {
            tallies: Tallies::Reading,
            ..Self::default()
        }
    }

    pub(super) fn show(&mut self, tallies: Vec<Tally>) {
        if matches!(self.tallies, Tallies::Reading) {
            let games = tallies.iter().flat_map(|tally| &tally.games);
            self.wins = Wins {
                count: games.clone().count(),
                days: games.filter_map(Record::day).collect(),
            };
            self.tallies = Tallies::Read(tallies);
            self.make_card();
        }
    }

    /// Missing until they have been read.
    pub fn tallies(&self) -> Option<&[Tally]> {
        match &self.tallies {
            Tallies::Read(tallies) => Some(tallies),
            Tallies::Closed | Tallies::Reading => None,
        }
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.tallies()?.get(self.puzzle_row)
    }

    pub(super) fn game(&self) -> Option<&Record> {
        self.tally()?
            .games
            .iter()
            .rev()
            .nth(self.game_row.unwrap_or(0))
    }

    fn make_card(&mut self) {
        self.card = self
            .game()
            .map(|record| ResultCard::of(record.clone(), &Solver::new(&record.puzzle)));
    }

    pub(super) fn leave_games(&mut self) {
        self.game_row = None;
        self.make_card();
    }

    pub(super) fn choose(&mut self, row: usize) {
        self.is_deleting = false;
        match &mut self.game_row {
            Some(game_row) => *game_row = row,
            None => self.puzzle_row = row,
        }
        self.make_card();
    }
}
