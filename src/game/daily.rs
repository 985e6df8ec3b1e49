//! The daily scramble.

use std::time::Duration;

use jiff::civil::Date;

use crate::notation::words::{counted, stopwatch};
use crate::puzzle::{Dice, Puzzle, Rules};
use crate::solver::Solver;

// People compare results across releases, so none of these may change.
const DISKS: u8 = 5;
const FEWEST_MOVES: u128 = 20;

pub fn puzzle(date: Date) -> Puzzle {
    let standard = Puzzle::standard(Rules::CLASSIC, DISKS).expect("five disks fit");
    let solver = Solver::new(&standard);
    let yyyymmdd =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut dice = Dice::new(yyyymmdd.unsigned_abs());
    loop {
        let start = dice.shuffle(Rules::CLASSIC, &standard.goal());
        if start.tower_peg().is_none()
            && solver
                .distance(&start)
                .is_ok_and(|moves| moves >= FEWEST_MOVES)
        {
            return standard.starting_at(start);
        }
    }
}

/// One line to share. `remarks` say what help was taken.
pub fn result(date: Date, moves: u128, minimum: u128, time: Duration, remarks: &[&str]) -> String {
    let score = if moves == minimum && remarks.is_empty() {
        "perfect".to_owned()
    } else {
        format!("+{}", moves - minimum)
    };
    let remarks: String = remarks.iter().map(|remark| format!(", {remark}")).collect();
    format!(
        "hanoi daily {date}: {} ({score}) in {}{remarks}",
        counted(moves, "move"),
        stopwatch(time)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::civil::date;

    #[test]
    fn a_date_gives_the_same_scramble_in_every_release() {
        let starts = [date(2026, 12, 25), date(2026, 12, 26), date(2040, 2, 29)]
            .map(|day| puzzle(day).start().to_string());
        assert_eq!(starts, ["BCBAC", "ABABA", "BCAAA"]);
    }
}
