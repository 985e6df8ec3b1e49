//! `hanoi stats`.

use std::fmt::Display;
use std::io::{self, Write};

use super::arguments::StatsFormat;
use super::{print, tell};
use crate::game::record::{Record, Tally};
use crate::store::{self, Store};

/// The name of each field of a game, and whether it is text.
const FIELDS: [(&str, bool); 12] = [
    ("finished", true),
    ("variant", true),
    ("pegs", false),
    ("disks", false),
    ("from", true),
    ("to", true),
    ("moves", false),
    ("minimum", false),
    ("seconds", false),
    ("assisted", false),
    ("undone", false),
    ("perfect", false),
];

pub fn run(format: StatsFormat) -> anyhow::Result<u8> {
    let mut store = Store::new(store::data_folder());
    let records = store.load_records();
    store.take_warnings().iter().for_each(tell);
    print(|out| match format {
        StatsFormat::Table => write_table(&Tally::all(records), out),
        StatsFormat::Csv => write_csv(&records, out),
        StatsFormat::Json => write_json(&records, out),
    })
}

/// No value needs escaping: the store lets through only letters, digits and a date's punctuation.
fn values(record: &Record, unknown: &str) -> [String; FIELDS.len()] {
    let (puzzle, rules) = (&record.puzzle, record.puzzle.rules());
    let values: [&dyn Display; FIELDS.len()] = [
        &record.finished,
        &rules.variant(),
        &rules.peg_count(),
        &puzzle.disks(),
        &puzzle.start(),
        &puzzle.goal(),
        &record.moves,
        record.minimum.as_ref().map_or(&unknown, |minimum| minimum),
        &format_args!("{}.{:02}", record.hundredths / 100, record.hundredths % 100),
        &record.assisted,
        &record.undone,
        &record.is_perfect(),
    ];
    values.map(ToString::to_string)
}

fn write_csv(records: &[Record], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", FIELDS.map(|(name, _)| name).join(","))?;
    records.iter().try_for_each(|record| writeln!(out, "{}", values(record, "").join(",")))
}

fn write_json(records: &[Record], out: &mut dyn Write) -> io::Result<()> {
    write!(out, "[")?;
    for (index, record) in records.iter().enumerate() {
        let mut opening = if index == 0 { "\n{" } else { ",\n{" };
        for ((name, is_text), value) in FIELDS.into_iter().zip(values(record, "null")) {
            let quote = if is_text { "\"" } else { "" };
            write!(out, "{opening}\"{name}\":{quote}{value}{quote}")?;
            opening = ",";
        }
        write!(out, "}}")?;
    }
    writeln!(out, "{}]", if records.is_empty() { "" } else { "\n" })
}

fn write_table(tallies: &[Tally], out: &mut dyn Write) -> io::Result<()> {
    if tallies.is_empty() {
        return writeln!(out, "No finished games yet.");
    }
    let rows: Vec<[String; 6]> =
        [Tally::HEADINGS.map(str::to_owned)].into_iter().chain(tallies.iter().map(Tally::cells)).collect();
    let widths: [usize; 6] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    for row in rows {
        write!(out, "{:1$}", row[0], widths[0])?;
        row.iter().zip(widths).skip(1).try_for_each(|(cell, width)| write!(out, "  {cell:>width$}"))?;
        writeln!(out)?;
    }
    Ok(())
}
