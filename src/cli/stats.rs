//! `hanoi stats`.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use super::arguments::TableFormat;
use super::output::{print, print_warning};
use crate::game::Relay;
use crate::game::records::record::Record;
use crate::game::records::tally::{Ledger, Totals};
use crate::store::{self, Store};
use crate::view::{TALLY_HEADINGS, column_widths, tally_cells};

const TABLE_WIDTH: usize = 80;

const CSV_HEADER: &str =
    "finished,variant,pegs,disks,from,to,moves,minimum,seconds,assisted,undone,perfect,tower_moves";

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
    tower_moves: usize,
    /// These are in JSON only.
    times: Option<&'a [u32]>,
    blind: bool,
    repeated: bool,
    players: u8,
}

impl<'a> Row<'a> {
    fn of(record: &'a Record) -> serde_json::Result<Self> {
        let puzzle = &record.puzzle;
        let seconds = format!("{}.{:02}", record.hundredths / 100, record.hundredths % 100);
        Ok(Self {
            finished: record.finished.as_deref().unwrap_or_default(),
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
            tower_moves: record.tower_moves,
            times: record.times(),
            blind: record.blind,
            repeated: record.repeated,
            players: record.relay.map_or(1, Relay::players),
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
        write!(out, "{},{},{},", self.assisted, self.undone, self.perfect)?;
        writeln!(out, "{}", self.tower_moves)
    }
}

/// The records are read one at a time, so memory doesn't grow with the number of games.
pub fn run(format: TableFormat) -> anyhow::Result<u8> {
    let mut store = Store::new(store::data_folder());
    let outcome = print(|out| match format {
        TableFormat::Table => write_table(&mut store, out),
        TableFormat::Csv | TableFormat::Excel => write_csv(&mut store, out),
        TableFormat::Json => write_json(&mut store, out),
    });
    for warning in store.take_warnings() {
        print_warning(warning);
    }
    outcome
}

/// Stops writing at the first error, and gives that.
fn write_rows(store: &mut Store, mut write: impl FnMut(Row) -> io::Result<()>) -> io::Result<()> {
    let mut outcome: io::Result<()> = Ok(());
    store.visit_records(|record| {
        if outcome.is_ok() {
            outcome = Row::of(&record)
                .map_err(io::Error::from)
                .and_then(&mut write);
        }
    });
    outcome
}

fn write_csv(store: &mut Store, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{CSV_HEADER}")?;
    write_rows(store, |row| row.write_csv(out))
}

/// An array with one game on each line.
fn write_json(store: &mut Store, out: &mut dyn Write) -> io::Result<()> {
    let mut is_empty = true;
    write!(out, "[")?;
    write_rows(store, |row| {
        let comma = if is_empty { "" } else { "," };
        is_empty = false;
        write!(out, "{comma}\n{}", serde_json::to_string(&row)?)
    })?;
    writeln!(out, "{}]", if is_empty { "" } else { "\n" })
}

fn write_table(store: &mut Store, out: &mut dyn Write) -> io::Result<()> {
    let mut ledger: Ledger<Totals> = Ledger::new();
    store.visit_records(|record| ledger.page_for(&record).add(&record));
    let rows: Vec<Vec<String>> = ledger
        .into_pages()
        .map(|(category, totals)| tally_cells(&category, &totals).to_vec())
        .collect();
    if rows.is_empty() {
        return writeln!(out, "No finished games yet.");
    }
    let widths = column_widths(&TALLY_HEADINGS, &rows, TABLE_WIDTH, 2);
    let headings = TALLY_HEADINGS.map(str::to_owned).to_vec();
    for row in std::iter::once(&headings).chain(&rows) {
        // A name that is too long for its column goes on under it.
        let name = textwrap::wrap(&row[0], widths[0]);
        write!(out, "{:1$}", name[0], widths[0])?;
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            write!(out, "  {cell:>width$}")?;
        }
        writeln!(out)?;
        for rest in &name[1..] {
            writeln!(out, "{rest}")?;
        }
    }
    Ok(())
}
