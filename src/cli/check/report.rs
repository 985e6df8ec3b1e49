//! The verdict on one list, in words and in JSON.

use std::fmt;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::cli::arguments::Reading;
use crate::cli::cause;
use crate::cli::list::{ReadList, Source};
use crate::cli::output::{EXIT_FAILURE, EXIT_USAGE};
use crate::game::replay::{Numbered, Replay, WasteFinder};
use crate::notation::words::{counted, grouped, is_unprintable, printable};
use crate::puzzle::{Disk, Peg, Position, Rules, Shade};
use crate::solver::{Solver, Unknown};

/// The most disks of a peg that the picture shows.
const PICTURE_ROWS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Optimal,
    Solved,
    Unsolved,
    Illegal,
    /// Only a row of a class has this. One file by itself gives an error.
    Unreadable,
}

impl Verdict {
    pub const fn exit_code(self, must_be_optimal: bool) -> u8 {
        match self {
            Self::Solved if must_be_optimal => EXIT_FAILURE,
            Self::Optimal | Self::Solved => 0,
            Self::Unsolved | Self::Illegal => EXIT_FAILURE,
            Self::Unreadable => EXIT_USAGE,
        }
    }
}

/// What `--json` prints. A figure that is past the search limit is null.
#[derive(Serialize)]
pub struct CheckReport {
    pub verdict: Verdict,
    pub moves: u128,
    pub minimum: Option<u128>,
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
    pub cause: Option<&'static str>,
    pattern: Option<String>,
    #[serde(skip)]
    patterns: Vec<String>,
    #[serde(skip)]
    left_out: Vec<Lines>,
    #[serde(skip)]
    length: u64,
    #[serde(skip)]
    first_waste: Option<Numbered>,
    #[serde(skip)]
    replay: Replay,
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

impl CheckReport {
    pub fn of(source: Source, reading: &Reading, solver: &mut Solver) -> anyhow::Result<Self> {
        let puzzle = *solver.puzzle();
        let mut finder = WasteFinder::new(solver);
        let list = source.replay(reading, &puzzle, &mut finder)?;
        let first_waste = finder.finish();
        Ok(Self::new(&list, first_waste, solver))
    }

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
            cause: replay.causes.first().map(|&it| cause::name(it)),
            pattern: list.patterns.first().cloned(),
            patterns: list.patterns.clone(),
            left_out: list.left_out.iter().map(Lines::from).collect(),
            length: list.length,
            first_waste,
            replay: replay.clone(),
        }
    }

    /// What a class's row says: the fault, and whatever the teacher should look at.
    pub fn remarks(&self) -> String {
        let is_endless = self
            .minimum
            .is_some_and(|it| u128::from(self.length) > 1000 + 10 * it);
        let left_out = counted(self.lines_passed_over, "line");
        let remarks = [
            Some(self.fault()).filter(|fault| !fault.is_empty()),
            is_endless.then(|| "it looks endless".to_owned()),
            (self.lines_passed_over > 0).then(|| format!("{left_out} left out")),
        ];
        Vec::from_iter(remarks.into_iter().flatten()).join(", ")
    }

    /// What is wrong with the list, in a few words.
    fn fault(&self) -> String {
        match (
            self.replay.causes.first(),
            self.replay.illegal,
            self.first_waste,
        ) {
            (Some(_), ..) => {
                let phrases = self.replay.causes.iter().map(|&it| cause::phrase(it));
                Vec::from_iter(phrases).join(", or ")
            }
            (_, Some((numbered, rule)), _) => format!("line {}: {rule}", numbered.listed.line()),
            (_, _, Some(numbered)) => format!("line {}: a wasted move", numbered.listed.line()),
            _ if self.verdict == Verdict::Unsolved => {
                "it stops short, and looks cut off".to_owned()
            }
            _ => String::new(),
        }
    }

    pub fn write(&self, rules: Rules, out: &mut dyn Write) -> io::Result<()> {
        let replay = &self.replay;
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
        for pattern in &self.patterns {
            writeln!(out, "Pattern: {}", printable(pattern))?;
        }
        if let Some(judged) = self.judged.as_ref().filter(|_| self.lines_passed_over > 0) {
            let count = counted(self.lines_passed_over, "line");
            let runs = Vec::from_iter(self.left_out.iter().map(Lines::to_string)).join(", ");
            writeln!(out, "Judged {judged}; {count} left out: {runs}.")?;
        }
        if !self.other_lists.is_empty() {
            let others: Vec<String> = self.other_lists.iter().map(Lines::to_string).collect();
            let others = others.join(", ");
            writeln!(out, "Other lists, which --lines can choose: {others}.")?;
        }
        if let Some(sentences) = cause::sentences(&replay.causes) {
            writeln!(out, "{sentences}")?;
        }
        if let Some([faulty, right]) = replay.causes.iter().find_map(|&it| cause::code(it)) {
            writeln!(out, "  faulty: {faulty}\n  right:  {right}")?;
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
            _ => match self.left {
                Some(left) => format!("unsolved: {} left after {moves}", counted(left, "move")),
                None => format!("unsolved after {moves}"),
            },
        }
    }
}

/// JSON lets some control codes stand as they are, and a terminal would handle_gesture them.
pub fn json(value: &impl Serialize) -> io::Result<String> {
    let escaped = |character: char| {
        if is_unprintable(character) {
            format!("\\u{:04x}", u32::from(character))
        } else {
            character.to_string()
        }
    };
    Ok(serde_json::to_string(value)?.chars().map(escaped).collect())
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
