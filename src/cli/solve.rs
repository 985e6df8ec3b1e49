//! `hanoi solve`.

use std::io::{self, IsTerminal, Write};

use super::arguments::{ListFormat, Solve};
use super::output::{print, print_warning, usage_error, written};
use crate::notation::words::grouped;
use crate::notation::{Format, write_moves, write_moves_reporting};
use crate::puzzle::Position;
use crate::solver::{Route, Solver};
use crate::terminal::platform;

/// A listing longer than this is kept off a terminal, and shows its progress into a file.
const LONG_LISTING: u128 = 1_000_000;

pub fn run(arguments: &Solve) -> anyhow::Result<u8> {
    let mut solver = Solver::new(&arguments.puzzle.build_and_print_seed(arguments.disks)?);
    let route = solver
        .solution()
        .map_err(|unknown| usage_error(format!("can't solve this: {unknown}")))?;
    if !solver.is_proven() {
        print_warning("this is the best known solution (Frame-Stewart); it isn't proven shortest");
    }
    if arguments.count {
        return print(|out| writeln!(out, "{}", route.len()));
    }
    if let Some(at) = arguments.at {
        let position = position_after(&route, at)?;
        return print(|out| writeln!(out, "{position}"));
    }
    list(&route, arguments.format)
}

pub fn position_after(route: &Route, at: u128) -> anyhow::Result<Position> {
    route.position_after(at).ok_or_else(|| {
        usage_error(format!(
            "--at is past the end: the last move is {}",
            route.len()
        ))
    })
}

fn list(route: &Route, format: ListFormat) -> anyhow::Result<u8> {
    if route.len() > LONG_LISTING && io::stdout().is_terminal() {
        return Err(usage_error(format!(
            "this solution is {} moves long, too many for a terminal. Send it to a file or a pipe, \
             or use --count for its length or --at K for the position after K moves",
            grouped(route.len())
        )));
    }
    let format = match format {
        ListFormat::Text => Format::Text,
        ListFormat::Pairs => Format::Pairs,
        ListFormat::Csv => Format::Csv,
        ListFormat::Json => Format::Json,
    };
    written(write_listing(route, format))
}

fn write_listing(route: &Route, format: Format) -> io::Result<()> {
    let out = platform::raw_output()?;
    platform::widen_pipe(&out);
    if route.len() > LONG_LISTING && platform::is_file(&out) && io::stderr().is_terminal() {
        let mut progress = ProgressLine::new(route.len());
        write_moves_reporting(route, format, out, |moves| progress.show(moves))
    } else {
        write_moves(route, format, out)
    }
}

/// A line on standard error that is rewritten as the listing grows.
struct ProgressLine {
    total: u128,
    shown: Option<Milestone>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Milestone {
    percent: u128,
    ticks: u128,
}

impl ProgressLine {
    /// A listing too long for its percentage to stir still shows life this often.
    const MOVES_A_TICK: u128 = 1 << 24;

    const fn new(total: u128) -> Self {
        Self { total, shown: None }
    }

    fn show(&mut self, moves: u128) {
        let percent = 100 * moves / self.total;
        let milestone = Milestone {
            percent,
            ticks: moves / Self::MOVES_A_TICK,
        };
        if self.shown != Some(milestone) {
            self.shown = Some(milestone);
            let _ = write!(
                io::stderr(),
                "\r{percent}%: {} of {} moves",
                grouped(moves),
                grouped(self.total)
            );
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        let _ = writeln!(io::stderr());
    }
}
