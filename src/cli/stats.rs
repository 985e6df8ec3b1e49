//! `hanoi stats`.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use super::arguments::StatsFormat;
use super::{print, tell};
use crate::game::record::{Record, Tally};
use crate::store::{self, Store};
use crate::view::{TALLY_HEADINGS, tally_cells};

const CSV_HEADER: &str =
    "finished,variant,pegs,disks,from,to,moves,minimum,seconds,assisted,undone,perfect";

/// One game, as JSON and CSV give it.
#[derive(Serialize)]
struct Row<'a> {
    finished: &'a str,
    variant: &'a str,
    pegs: u8,
    disks: u8,
    from: String,
    to: String,
    moves: u128,
    minimum: Option<u128>,
    /// A number with exactly two decimals, which a float wouldn't keep.
    seconds: Box<RawValue>,
    assisted: bool,
    undone: bool,
    perfect: bool,
}

impl<'a> Row<'a> {
    fn of(record: &'a Record) -> serde_json::Result<Self> {
        let puzzle = &record.puzzle;
        let seconds = format!("{}.{:02}", record.hundredths / 100, record.hundredths % 100);
        Ok(Self {
            finished: &record.finished,
            variant: puzzle.rules().variant().name(),
            pegs: puzzle.rules().peg_count(),
            disks: puzzle.disks(),
            from: puzzle.start().to_string(),
            to: puzzle.goal().to_string(),
            moves: record.moves,
            minimum: record.minimum,
            seconds: RawValue::from_string(seconds)?,
            assisted: record.assisted,
            undone: record.undone,
            perfect: record.is_perfect(),
        })
    }

    /// No value needs quoting: the store lets through only letters, digits and a date's marks.
    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let minimum = self
            .minimum
            .map(|moves| moves.to_string())
            .unwrap_or_default();
        write!(out, "{},{},{},", self.finished, self.variant, self.pegs)?;
        write!(out, "{},{},{},", self.disks, self.from, self.to)?;
        write!(out, "{},{minimum},{},", self.moves, self.seconds)?;
        writeln!(out, "{},{},{}", self.assisted, self.undone, self.perfect)
    }
}

pub fn run(format: StatsFormat) -> anyhow::Result<u8> {
    let mut store = Store::new(store::data_folder());
    let records = store.load_records();
    for warning in store.take_warnings() {
        tell(warning);
    }
    print(|out| match format {
        StatsFormat::Table => write_table(&Tally::all(records), out),
        StatsFormat::Csv => write_csv(&records, out),
        StatsFormat::Json => write_json(&records, out),
    })
}

fn write_csv(records: &[Record], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{CSV_HEADER}")?;
    for record in records {
        Row::of(record)?.write_csv(out)?;
    }
    Ok(())
}

/// An array with one game on each line.
fn write_json(records: &[Record], out: &mut dyn Write) -> io::Result<()> {
    if records.is_empty() {
        return writeln!(out, "[]");
    }
    let mut separator = "[";
    for record in records {
        write!(
            out,
            "{separator}\n{}",
            serde_json::to_string(&Row::of(record)?)?
        )?;
        separator = ",";
    }
    writeln!(out, "\n]")
}

fn write_table(tallies: &[Tally], out: &mut dyn Write) -> io::Result<()> {
    if tallies.is_empty() {
        return writeln!(out, "No finished games yet.");
    }
    let mut rows: Vec<[String; 6]> = vec![TALLY_HEADINGS.map(str::to_owned)];
    rows.extend(tallies.iter().map(tally_cells));
    let widths: [usize; 6] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    for row in rows {
        write!(out, "{:1$}", row[0], widths[0])?;
        for (cell, width) in row.iter().zip(widths).skip(1) {
            write!(out, "  {cell:>width$}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
