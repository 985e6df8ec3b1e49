//! `hanoi check`.

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde::Serialize;

use super::arguments::Check;
use super::list::{ReadList, replay_file};
use super::{FAILED, print, wrong_call};
use crate::game::judge::{Numbered, Replay};
use crate::notation::words::{counted, grouped};
use crate::puzzle::{Disk, Peg, Position, Rules, Shade};
use crate::solver::Solver;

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
struct Report {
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
}

pub fn run(arguments: &Check) -> anyhow::Result<u8> {
    let puzzle = arguments.puzzle.build(Some(arguments.disks), arguments.disks)?;
    let mut solver = Solver::new(&puzzle);
    solver.search(|_| ControlFlow::Continue(()));
    if let (true, Err(unknown)) = (arguments.optimal, solver.moves_from(&puzzle.start())) {
        return Err(wrong_call(format!("--optimal needs the minimum, and {unknown}")));
    }
    let list = replay_file(&arguments.file, &arguments.reading, &arguments.puzzle, &solver, |_, _| Ok(()))?;
    let report = Report::new(&list, &solver);
    print(|out| match arguments.json {
        true => writeln!(out, "{}", serde_json::to_string(&report)?),
        false => report.write(&list.replay, puzzle.rules(), out),
    })?;
    let passes =
        report.verdict == Verdict::Optimal || report.verdict == Verdict::Solved && !arguments.optimal;
    Ok(if passes { 0 } else { FAILED })
}

impl Report {
    fn new(list: &ReadList, solver: &Solver) -> Self {
        let (replay, puzzle) = (&list.replay, solver.puzzle());
        let minimum = solver.moves_from(&puzzle.start()).ok();
        let verdict = match replay.illegal {
            Some(_) => Verdict::Illegal,
            None if replay.position != puzzle.goal() => Verdict::Unsolved,
            None if minimum.is_some_and(|minimum| replay.moves <= minimum) => Verdict::Optimal,
            None => Verdict::Solved,
        };
        let mut notes = list.notes.clone();
        if let Some(peg) = replay
            .position
            .tower_peg()
            .filter(|_| verdict == Verdict::Unsolved && replay.position != puzzle.start())
        {
            notes.push(format!("The tower stands on {peg}. If that is the goal, add --to {peg}."));
        }
        if let (Verdict::Solved | Verdict::Unsolved, Err(unknown)) = (verdict, replay.first_waste) {
            notes.push(format!("Wasted moves can't be told: {unknown}."));
        }
        let first_waste = replay.first_waste.ok().flatten();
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
        }
    }

    fn write(&self, replay: &Replay, rules: Rules, out: &mut dyn Write) -> io::Result<()> {
        let (moves, least) =
            (counted(self.moves, "move"), if self.proven { "the minimum" } else { "the best known" });
        match (replay.illegal, self.verdict, self.minimum, self.left) {
            (Some((numbered, rule)), ..) => {
                writeln!(out, "illegal: {}\n{rule}.\n", describe(&numbered))?;
                write_picture(&replay.position, rules, out)?;
            }
            (_, Verdict::Optimal, ..) => writeln!(out, "optimal: {moves}, {least}")?,
            (_, Verdict::Solved, Some(minimum), _) => {
                writeln!(
                    out,
                    "solved: {moves}, {} more than {least} of {}",
                    grouped(self.moves - minimum),
                    grouped(minimum)
                )?;
            }
            (_, Verdict::Solved, None, _) => writeln!(out, "solved: {moves}")?,
            (.., Some(left)) => writeln!(out, "unsolved: {} left after {moves}", counted(left, "move"))?,
            (.., None) => writeln!(out, "unsolved after {moves}")?,
        }
        if let (None, Ok(Some(numbered))) = (replay.illegal, replay.first_waste) {
            writeln!(out, "First wasted: {}.", describe(&numbered))?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "{note}"))?;
        if self.lines_passed_over > 0 {
            writeln!(out, "{} passed over.", counted(self.lines_passed_over, "line"))?;
        }
        Ok(())
    }
}

fn describe(numbered: &Numbered) -> String {
    let (from, to) = numbered.listed.pegs();
    format!("move {}, on line {}, from {from} to {to}", numbered.number, numbered.listed.line())
}

/// The top of each peg. Dark disks are drawn with `#`.
fn write_picture(position: &Position, rules: Rules, out: &mut dyn Write) -> io::Result<()> {
    let reach = |size: u8| if usize::from(position.disks()) <= PICTURE_ROWS { usize::from(size) } else { 1 };
    let width = 2 * reach(position.disks()) + 3;
    let picture = |disk: Disk| {
        let side = if disk.shade() == Some(Shade::Dark) { "#" } else { "=" }.repeat(reach(disk.size()));
        format!("{side}{}{side}", disk.size())
    };
    let column = |&peg: &Peg| {
        let mut rows: Vec<String> = position.stack(peg).take(PICTURE_ROWS).map(picture).collect();
        rows.extend((usize::from(position.height(peg)) > PICTURE_ROWS).then(|| ":".to_owned()));
        rows.extend(["-".repeat(width), peg.to_string()]);
        rows.reverse();
        rows
    };
    let columns: Vec<Vec<String>> = rules.pegs().iter().map(column).collect();
    for row in (0..=columns.iter().map(Vec::len).max().unwrap_or(0)).rev() {
        let cells =
            columns.iter().map(|column| format!("{:^width$}", column.get(row).map_or("|", String::as_str)));
        writeln!(out, "  {}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}
