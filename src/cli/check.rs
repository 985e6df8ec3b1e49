//! `hanoi check`.

use std::fmt;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde::Serialize;

use super::arguments::Check;
use super::list::{ReadList, Source};
use super::{FAILED, print, wrong_call};
use crate::game::replay::{Numbered, Replay, WasteFinder};
use crate::notation::words::{counted, grouped};
use crate::puzzle::{Disk, Peg, Position, Rules, Shade};
use crate::solver::{Solver, Unknown};

/// The most disks of a peg that the picture shows.
const PICTURE_ROWS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Optimal,
    Solved,
    Unsolved,
    Illegal,
}

/// What `--json` prints. A figure that is past the search limit is null.
#[derive(Serialize)]
struct CheckReport {
    verdict: Verdict,
    moves: u128,
    minimum: Option<u128>,
    proven: bool,
    left: Option<u128>,
    position: String,
    first_wasted_move: Option<u128>,
    first_wasted_line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    lines_passed_over: u64,
    notes: Vec<String>,
    judged: Option<Lines>,
    other_lists: Vec<Lines>,
    #[serde(skip)]
    first_waste: Option<Numbered>,
}

/// Where a list is in its text.
#[derive(Serialize)]
struct Lines {
    first_line: u64,
    last_line: u64,
}

impl From<&RangeInclusive<u64>> for Lines {
    fn from(lines: &RangeInclusive<u64>) -> Self {
        Self {
            first_line: *lines.start(),
            last_line: *lines.end(),
        }
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first_line == self.last_line {
            write!(f, "line {}", self.first_line)
        } else {
            write!(f, "lines {}-{}", self.first_line, self.last_line)
        }
    }
}

pub fn run(arguments: &Check) -> anyhow::Result<u8> {
    let puzzle = arguments
        .puzzle
        .build(Some(arguments.disks), arguments.disks)?;
    let mut solver = Solver::new(&puzzle);

    if arguments.optimal
        && let Err(unknown) = solver.solution()
    {
        return Err(wrong_call(format!(
            "--optimal needs the minimum, and {unknown}"
        )));
    }
    let mut finder = WasteFinder::new(&mut solver);
    let source = Source::open(&arguments.file, &arguments.puzzle)?;
    let list = source.replay(&arguments.reading, &puzzle, &mut finder)?;
    let first_waste = finder.finish();
    let report = CheckReport::new(&list, first_waste, &solver);
    print(|out| {
        if arguments.json {
            writeln!(out, "{}", serde_json::to_string(&report)?)
        } else {
            report.write(&list.replay, puzzle.rules(), out)
        }
    })?;
    let passes = match report.verdict {
        Verdict::Optimal => true,
        Verdict::Solved => !arguments.optimal,
        Verdict::Unsolved | Verdict::Illegal => false,
    };
    Ok(if passes { 0 } else { FAILED })
}

impl CheckReport {
    fn new(
        list: &ReadList,
        first_waste: Result<Option<Numbered>, Unknown>,
        solver: &Solver,
    ) -> Self {
        let replay = &list.replay;
        let puzzle = solver.puzzle();
        let minimum = solver.moves_from(&puzzle.start()).ok();
        let verdict = if replay.illegal.is_some() {
            Verdict::Illegal
        } else if replay.position != puzzle.goal() {
            Verdict::Unsolved
        } else if minimum.is_some_and(|minimum| replay.moves <= minimum) {
            Verdict::Optimal
        } else {
            Verdict::Solved
        };
        let mut notes = list.notes.clone();
        if verdict == Verdict::Unsolved
            && replay.position != puzzle.start()
            && let Some(peg) = replay.position.tower_peg()
        {
            notes.push(format!(
                "The tower stands on {peg}. If that is the goal, add --to {peg}."
            ));
        }
        if let (Verdict::Solved | Verdict::Unsolved, Err(unknown)) = (verdict, first_waste) {
            notes.push(format!("Wasted moves can't be told: {unknown}."));
        }
        let first_waste = first_waste.ok().flatten();
        Self {
            verdict,
            moves: replay.moves,
            minimum,
            proven: solver.is_proven(),
            left: solver.moves_from(&replay.position).ok(),
            position: replay.position.to_string(),
            first_wasted_move: first_waste.map(|numbered| numbered.number),
            first_wasted_line: first_waste.map(|numbered| numbered.listed.line()),
            line: replay.illegal.map(|(numbered, _)| numbered.listed.line()),
            rule: replay.illegal.map(|(_, rule)| rule.to_string()),
            lines_passed_over: list.lines_passed_over,
            notes,
            judged: list.lines.as_ref().map(Lines::from),
            other_lists: list.other_lists.iter().map(Lines::from).collect(),
            first_waste,
        }
    }

    fn write(&self, replay: &Replay, rules: Rules, out: &mut dyn Write) -> io::Result<()> {
        if let Some((numbered, rule)) = replay.illegal {
            writeln!(out, "illegal: {}\n{rule}.\n", describe(&numbered))?;
            write_picture(&replay.position, rules, out)?;
        } else {
            writeln!(out, "{}", self.headline())?;
            if let Some(numbered) = self.first_waste {
                writeln!(out, "First wasted: {}.", describe(&numbered))?;
            }
        }
        for note in &self.notes {
            writeln!(out, "{note}")?;
        }
        if let Some(judged) = self.judged.as_ref().filter(|_| self.lines_passed_over > 0) {
            let passed_over = counted(self.lines_passed_over, "line");
            writeln!(out, "Judged {judged}; {passed_over} passed over.")?;
        }
        if !self.other_lists.is_empty() {
            let others: Vec<String> = self.other_lists.iter().map(Lines::to_string).collect();
            let others = others.join(", ");
            writeln!(out, "Other lists, which --lines can choose: {others}.")?;
        }
        Ok(())
    }

    /// The verdict on a list whose moves are all legal.
    fn headline(&self) -> String {
        let moves = counted(self.moves, "move");
        let least = if self.proven {
            "the minimum"
        } else {
            "the best known"
        };
        match self.verdict {
            Verdict::Optimal => format!("optimal: {moves}, {least}"),
            Verdict::Solved => match self.minimum {
                Some(minimum) => format!(
                    "solved: {moves}, {} more than {least} of {}",
                    grouped(self.moves - minimum),
                    grouped(minimum)
                ),
                None => format!("solved: {moves}"),
            },
            Verdict::Unsolved | Verdict::Illegal => match self.left {
                Some(left) => format!("unsolved: {} left after {moves}", counted(left, "move")),
                None => format!("unsolved after {moves}"),
            },
        }
    }
}

fn describe(numbered: &Numbered) -> String {
    let (from, to) = numbered.listed.pegs();
    format!(
        "move {}, on line {}, from {from} to {to}",
        numbered.number,
        numbered.listed.line()
    )
}

/// The top of each peg. Dark disks are drawn with `#`.
fn write_picture(position: &Position, rules: Rules, out: &mut dyn Write) -> io::Result<()> {
    let reach = |size: u8| {
        if usize::from(position.disks()) <= PICTURE_ROWS {
            usize::from(size)
        } else {
            1
        }
    };
    let width = 2 * reach(position.disks()) + 3;
    let picture = |disk: Disk| {
        let side = if disk.shade() == Some(Shade::Dark) {
            "#"
        } else {
            "="
        }
        .repeat(reach(disk.size()));
        format!("{side}{}{side}", disk.size())
    };
    let column = |&peg: &Peg| {
        let mut rows: Vec<String> = position
            .stack(peg)
            .take(PICTURE_ROWS)
            .map(picture)
            .collect();
        if usize::from(position.height(peg)) > PICTURE_ROWS {
            rows.push(":".to_owned());
        }
        rows.extend(["-".repeat(width), peg.to_string()]);
        rows.reverse();
        rows
    };
    let columns: Vec<Vec<String>> = rules.pegs().iter().map(column).collect();
    for row in (0..=columns.iter().map(Vec::len).max().unwrap_or(0)).rev() {
        let cells = columns
            .iter()
            .map(|column| format!("{:^width$}", column.get(row).map_or("|", String::as_str)));
        writeln!(out, "  {}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}
