//! The daily puzzle. People compare results, so a change to any date's puzzle needs a changelog entry.

use jiff::civil::{Date, date};

use super::generator::{self, Kind, Wish};
use super::grading::Graded;
use super::progress::{DailyPuzzle, ProgressEntry};
use crate::game::marks::Mark;
use crate::game::records::record::Record;
use crate::game::{Help, Marks};
use crate::notation::words::{counted, stopwatch};
use crate::puzzle::{Rng, Variant};

const A_MONDAY: Date = date(2026, 1, 5);
/// A week takes only every 53rd goal of each kind, and the next week the next. So a goal can't come
/// again within 53 weeks.
const WEEKS: u32 = 53;
const FEWEST_MOVES: usize = 7;
/// Monday and Tuesday have no traps. Of the other days, all but one have.
const DAYS_WITHOUT_TRAPS: u32 = 2;

/// The kind of puzzle and its grade, from Monday on. No two days have the same kind.
const WEEK: [(Kind, u32); 7] = [
    (Kind::new(Variant::Classic, 3, 4), 650),
    (Kind::new(Variant::Cyclic, 3, 4), 750),
    (Kind::new(Variant::Bicolor, 3, 2), 1150),
    (Kind::new(Variant::Classic, 4, 5), 1400),
    (Kind::new(Variant::Bicolor, 3, 3), 1500),
    (Kind::new(Variant::Classic, 5, 5), 1850),
    (Kind::new(Variant::Classic, 4, 6), 2000),
];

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
            puzzle: Some(DailyPuzzle(record.puzzle)),
        }
    }
}

pub fn puzzle(date: Date) -> Graded {
    let days = date.duration_since(A_MONDAY).as_hours() / 24;
    let (week, weekday) = (days.div_euclid(7), days.rem_euclid(7) as u32);
    let (kind, grade) = WEEK[weekday as usize];
    let plain_day = DAYS_WITHOUT_TRAPS + Rng::new(week as u64).below(7 - DAYS_WITHOUT_TRAPS);
    let wish = Wish {
        grade,
        is_a_trap: weekday >= DAYS_WITHOUT_TRAPS && weekday != plain_day,
        fewest_steps: FEWEST_MOVES,
    };
    let like = kind.standard();
    let first = week.rem_euclid(WEEKS.into()) as u32;
    let goals = (like.position_count().expect("a kind is small") - first).div_ceil(WEEKS);
    let goal = |rng: &mut Rng| like.position_at(first + WEEKS * rng.below(goals));
    generator::search(kind, &wish, goal, &mut Rng::new(days as u64))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;

    use super::*;
    use crate::notation::stored::write_puzzle;
    use crate::solver::solve;

    #[test]
    fn a_date_gives_the_same_puzzle_everywhere() {
        let days = [
            date(1999, 12, 31),
            date(2026, 12, 25),
            date(2027, 1, 3),
            date(2040, 2, 29),
        ];
        let puzzles = days.map(|day| write_puzzle(&puzzle(day).puzzle));
        assert_eq!(
            puzzles,
            [
                "bicolor 3 CccCCc CabBCa",
                "bicolor 3 bBcCAb CbBbCb",
                "classic 4 DBAAAD BAACAC",
                "bicolor 3 CcbB cCAc"
            ]
        );
    }

    /// These weeks have every set of goals that there is.
    #[test]
    fn a_year_has_no_puzzle_twice_and_each_week_gets_harder() {
        let days = date(2027, 1, 4).series(1.day()).take(7 * 53);
        let year: Vec<Graded> = days.map(puzzle).collect();
        let goals = year.iter().map(|it| (it.puzzle.rules(), it.puzzle.goal()));
        assert_eq!(goals.collect::<HashSet<_>>().len(), year.len());
        assert!(year.is_sorted_by(|a, b| a.puzzle.rules() != b.puzzle.rules()));
        let traps = year.iter().filter(|it| it.trap.is_some()).count();
        println!("{traps} traps");
        assert!(2 * traps > year.len());
        for week in year.chunks(7) {
            let weekend = week[5].grade.min(week[6].grade);
            assert!(
                week[0].grade < 900 && weekend > 1400,
                "{} {weekend}",
                week[0].grade
            );
        }
        let moves = |it: &Graded| solve(&it.puzzle).unwrap().len();
        assert!(year.iter().all(|it| (7..=18).contains(&moves(it))));
    }
}
