//! The daily scramble.

use jiff::civil::Date;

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
