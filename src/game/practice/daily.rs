//! The daily scramble. People compare results across releases, so no date's puzzle may change.

use std::sync::LazyLock;

use jiff::civil::{Date, date};

use super::progress::ProgressEntry;
use crate::game::marks::Mark;
use crate::game::records::record::Record;
use crate::game::{Help, Marks};
use crate::notation::words::{counted, stopwatch};
use crate::puzzle::{Peg, Position, Puzzle, Rng, Rules};
use crate::solver::Solver;

/// From this day on, the puzzles are dealt in turn from a deck.
const FIRST_DAY_OF_THE_DECK: Date = date(2027, 1, 1);

/// The marks in each row of a result's grid.
pub const GRID_WIDTH: usize = 13;

/// What the line to share says of a game, beyond its record.
#[derive(Clone, Debug)]
pub struct DailyRun {
    pub date: Date,
    pub marks: Marks,
    /// An `o` for each good move, and an `x` for each wasted one.
    pub grid: String,
}

impl DailyRun {
    pub fn line(&self, record: &Record) -> String {
        let remarks = [
            (
                self.marks.is_assisted() && self.marks.help().is_none(),
                ", assisted",
            ),
            (self.marks.help() == Some(Help::Hint), ", with hints"),
            (self.marks.help() == Some(Help::Solver), ", auto-solved"),
            (self.marks.has(Mark::Undone), ", with undo"),
            (self.marks.has(Mark::Rewound), ", restarted"),
        ];
        let score = if record.is_perfect() {
            "perfect".to_owned()
        } else {
            format!("+{}", record.wasted().unwrap_or(0))
        };
        let (moves, time) = (counted(record.moves, "move"), stopwatch(record.time()));
        let mut line = format!("hanoi daily {}: {moves} ({score}) in {time}", self.date);
        line.extend(
            remarks
                .iter()
                .filter(|remark| remark.0)
                .map(|remark| remark.1),
        );
        line
    }

    /// The line, and the grid under it.
    pub fn lines(&self, record: &Record) -> Vec<String> {
        let rows = self.grid.as_bytes().chunks(GRID_WIDTH);
        let mut lines = vec![self.line(record)];
        lines.extend(rows.map(|row| String::from_utf8_lossy(row).into_owned()));
        lines
    }

    pub fn entry(&self, record: &Record) -> ProgressEntry {
        ProgressEntry::Daily {
            date: self.date,
            result: self.line(record),
            grid: self.grid.clone(),
            perfect: Some(record.is_perfect()),
        }
    }
}

pub fn puzzle(date: Date) -> Puzzle {
    static DECK: LazyLock<Vec<Puzzle>> = LazyLock::new(deck);
    let days = date.duration_since(FIRST_DAY_OF_THE_DECK).as_hours() / 24;
    match usize::try_from(days) {
        Ok(days) => DECK[days % DECK.len()],
        Err(_) => drawn_for(date),
    }
}

/// The 378 scrambles of six disks that take 24 to 55 moves, shuffled. Five disks have fewer
/// positions than a year has days.
fn deck() -> Vec<Puzzle> {
    let standard = Puzzle::standard(Rules::CLASSIC, 6).expect("six disks fit");
    let solver = Solver::new(&standard);
    let mut rng = Rng::new(2027);
    let mut deck: Vec<Puzzle> = Vec::new();
    for number in 0..3_usize.pow(6) {
        let pegs = [5, 4, 3, 2, 1, 0].map(|place| Peg::ALL[number / 3_usize.pow(place) % 3]);
        let start = Position::from_pegs(&pegs).expect("six disks fit");
        if matches!(solver.distance(&start), Ok(24..=55)) {
            let place = rng.below(deck.len() as u32 + 1);
            deck.insert(place as usize, standard.starting_at(start));
        }
    }
    deck
}

/// A day before the deck has five disks, placed by chance.
fn drawn_for(date: Date) -> Puzzle {
    let standard = Puzzle::standard(Rules::CLASSIC, 5).expect("five disks fit");
    let solver = Solver::new(&standard);
    let yyyymmdd =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut rng = Rng::new(yyyymmdd.unsigned_abs());
    loop {
        let start = rng.shuffle(Rules::CLASSIC, &standard.goal());
        if start.tower_peg().is_none() && matches!(solver.distance(&start), Ok(20..)) {
            return standard.starting_at(start);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use jiff::ToSpan;

    use super::*;

    #[test]
    fn a_date_gives_the_same_scramble_in_every_release() {
        let days = [
            date(2026, 12, 25),
            date(2026, 12, 26),
            date(2027, 1, 1),
            date(2040, 2, 29),
        ];
        let starts = days.map(|day| puzzle(day).start().to_string());
        assert_eq!(starts, ["BCBAC", "ABABA", "CBBAAB", "BAAACB"]);
    }

    #[test]
    fn from_2027_no_scramble_comes_twice_within_a_year() {
        assert_eq!(deck().len(), 378);
        let mut last_seen = HashMap::new();
        for (number, day) in date(2026, 1, 1).series(1.day()).take(4000).enumerate() {
            let before = last_seen.insert(puzzle(day), number);
            assert!(day.year() == 2026 || before.is_none_or(|before| number - before > 366));
        }
    }
}
