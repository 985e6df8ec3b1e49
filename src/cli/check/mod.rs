//! `hanoi check`.

mod class;
mod report;

use self::report::CheckReport;
use super::arguments::{Check, TableFormat};
use super::list::{self, Source};
use super::output::{print, usage_error};
use crate::solver::Solver;

pub fn run(arguments: &Check) -> anyhow::Result<u8> {
    list::refuse_a_fresh_scramble(&arguments.puzzle)?;
    let puzzle = arguments
        .puzzle
        .build(Some(arguments.disks), arguments.disks)?;
    let mut solver = Solver::new(&puzzle);
    if arguments.optimal
        && let Err(unknown) = solver.solution()
    {
        return Err(usage_error(format!(
            "--optimal needs the minimum, and {unknown}"
        )));
    }
    match (&arguments.files[..], arguments.format) {
        ([file], None) if !file.is_dir() => {
            let report = CheckReport::of(Source::open(file)?, &arguments.reading, &mut solver)?;
            print(|out| {
                if arguments.json {
                    writeln!(out, "{}", report::json(&report)?)
                } else {
                    report.write(puzzle.rules(), out)
                }
            })?;
            Ok(report.verdict.exit_code(arguments.optimal))
        }
        (_, None) if arguments.json => class::run(arguments, TableFormat::Json, &mut solver),
        (_, format) => class::run(arguments, format.unwrap_or_default(), &mut solver),
    }
}
