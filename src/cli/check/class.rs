//! Marking many files at once. Each row is printed before the next file is read.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;
use walkdir::{DirEntry, WalkDir};

use super::report::{CheckReport, Verdict, json};
use crate::cli::arguments::{Check, TableFormat};
use crate::cli::list::{self, Source};
use crate::cli::output::print;
use crate::notation::words::{counted, grouped, printable};
use crate::solver::Solver;

/// One program that printed for ever mustn't hold up the class. A file may have this many bytes,
/// and so many more for each move of a shortest solution.
const MAX_BYTES: u128 = 4_000_000;
const BYTES_FOR_A_MOVE: u128 = 256;
const CSV_HEADER: [&str; 6] = ["file", "verdict", "moves", "minimum", "cause", "message"];
/// What Windows and macOS leave in folders, besides hidden files.
const SYSTEM_FILES: [&str; 3] = ["desktop.ini", "thumbs.db", "__macosx"];
const FLAG_ADVICE: &str =
    "\nGive a suggested flag to that file alone, as it would change how the others are read.";

#[derive(Serialize)]
struct Row {
    file: String,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Judged(Box<CheckReport>),
    Unreadable {
        verdict: Verdict,
        reason: String,
        cause: (),
    },
}

pub fn run(arguments: &Check, format: TableFormat, solver: &mut Solver) -> anyhow::Result<u8> {
    // A wrong flag is the teacher's fault, and not each file's.
    list::options(&arguments.reading, solver.puzzle())?;
    let files: Vec<PathBuf> = arguments
        .files
        .iter()
        .flat_map(|path| files_at(path))
        .collect();
    let name_width = |file: &PathBuf| on_one_line(&file.to_string_lossy()).width();
    let width = files.iter().map(name_width).fold("File".len(), usize::max);
    let mut counts: BTreeMap<Verdict, u64> = BTreeMap::new();
    let mut suggests_a_flag = false;
    print(|out| {
        match format {
            TableFormat::Table => writeln!(out, "{:width$}  Verdict     Moves  Cause", "File")?,
            TableFormat::Csv => write_csv(CSV_HEADER.map(str::to_owned), out)?,
            TableFormat::Excel => {
                // Excel takes a file for UTF-8 only if it has a byte order mark.
                write!(out, "\u{feff}")?;
                write_csv(CSV_HEADER.map(str::to_owned), out)?;
            }
            TableFormat::Json => write!(out, "[")?,
        }
        for (index, file) in files.iter().enumerate() {
            let row = Row::of(file, arguments, solver);
            *counts.entry(row.verdict()).or_default() += 1;
            suggests_a_flag |= row.suggests_a_flag();
            match format {
                TableFormat::Table => row.write_table(width, out)?,
                TableFormat::Csv | TableFormat::Excel => write_csv(row.cells(), out)?,
                TableFormat::Json => write!(
                    out,
                    "{}\n{}",
                    if index == 0 { "" } else { "," },
                    json(&row)?
                )?,
            }
        }
        let count = |(verdict, count): (&Verdict, &u64)| format!("{count} {verdict}");
        let advice = if suggests_a_flag { FLAG_ADVICE } else { "" };
        let total = counted(files.len() as u64, "file");
        let each = Vec::from_iter(counts.iter().map(count)).join(", ");
        match format {
            TableFormat::Table => writeln!(out, "{advice}\n{total}: {each}."),
            TableFormat::Csv | TableFormat::Excel => Ok(()),
            TableFormat::Json => writeln!(out, "\n]"),
        }
    })?;
    let codes = counts.keys().map(|it| it.exit_code(arguments.optimal));
    Ok(codes.max().unwrap_or(0))
}

/// The file itself, or all that is under a folder: files, broken links and empty folders.
fn files_at(path: &Path) -> Vec<PathBuf> {
    let is_listed = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        entry.depth() == 0 || !name.starts_with('.') && !SYSTEM_FILES.contains(&name.as_str())
    };
    let walk = WalkDir::new(path).follow_links(true);
    let mut files: Vec<PathBuf> = Vec::new();
    for entry in walk.into_iter().filter_entry(is_listed) {
        let found = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) => error.path().unwrap_or(path).to_owned(),
        };
        files.pop_if(|folder| found.starts_with(folder));
        files.push(found);
    }
    alphanumeric_sort::sort_path_slice(&mut files);
    files
}

fn judge(file: &Path, arguments: &Check, solver: &mut Solver) -> anyhow::Result<CheckReport> {
    let is_named = arguments.files.iter().any(|named| named == file);
    let minimum = solver.moves_from(&solver.puzzle().start()).unwrap_or(0);
    let limit = MAX_BYTES.saturating_add(BYTES_FOR_A_MOVE.saturating_mul(minimum));
    match file.metadata() {
        Ok(it) if it.is_dir() => anyhow::bail!("it is a folder with no files that can be read"),
        // To open a named pipe would wait for ever.
        Ok(it) if !it.is_file() && !is_named => anyhow::bail!("it isn't an ordinary file"),
        Ok(it) if it.is_file() && it.len() == 0 && minimum > 0 => {
            anyhow::bail!("it is empty; its program may have crashed")
        }
        Ok(it) if u128::from(it.len()) > limit => anyhow::bail!(
            "it has more than {} bytes, and looks endless; check it by itself",
            grouped(limit)
        ),
        Err(_) if file.is_symlink() => anyhow::bail!("it is a link that leads nowhere"),
        _ => {}
    }
    let source = Source {
        name: "it".to_owned(),
        ..Source::open(file)?
    };
    CheckReport::of(source, &arguments.reading, solver)
}

impl Row {
    fn of(file: &Path, arguments: &Check, solver: &mut Solver) -> Self {
        let outcome = match judge(file, arguments, solver) {
            Ok(report) => Outcome::Judged(Box::new(report)),
            Err(error) => Outcome::Unreadable {
                verdict: Verdict::Unreadable,
                reason: error.to_string(),
                cause: (),
            },
        };
        Self {
            file: file.to_string_lossy().into_owned(),
            outcome,
        }
    }

    const fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Judged(report) => report.verdict,
            Outcome::Unreadable { verdict, .. } => *verdict,
        }
    }

    fn suggests_a_flag(&self) -> bool {
        matches!(&self.outcome, Outcome::Unreadable { reason, .. } if reason.contains(" --"))
    }

    /// The cells of the CSV's columns.
    fn cells(&self) -> [String; 6] {
        let (file, verdict) = (on_one_line(&self.file), self.verdict().to_string());
        let none = String::new;
        match &self.outcome {
            Outcome::Judged(report) => [
                file,
                verdict,
                report.moves.to_string(),
                report.minimum.map_or_else(none, |moves| moves.to_string()),
                report.cause.unwrap_or_default().to_owned(),
                report.remarks(),
            ],
            Outcome::Unreadable { reason, .. } => {
                let lines: Vec<&str> = reason.lines().map(str::trim).collect();
                let message = on_one_line(&lines.join(" | "));
                [file, verdict, none(), none(), none(), message]
            }
        }
    }

    fn write_table(&self, width: usize, out: &mut dyn Write) -> io::Result<()> {
        let [file, verdict, moves, _, _, message] = self.cells();
        let padding = " ".repeat(width - file.width());
        let row = format!("{file}{padding}  {verdict:10}  {moves:>5}  {message}");
        writeln!(out, "{}", row.trim_end())
    }
}

fn on_one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n")
}

fn write_csv(cells: [String; 6], out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(cells.map(|cell| without_formulas(&cell)))?;
    writer.flush()
}

/// A spreadsheet may start a cell after any separator, in quotes or not. An apostrophe keeps it
/// from running what follows as a formula.
fn without_formulas(cell: &str) -> String {
    let mut guarded = String::new();
    let mut may_start_a_cell = true;
    for character in cell.chars() {
        if may_start_a_cell && "=+-@＝＋－＠".contains(character) {
            guarded.push('\'');
        }
        guarded.push(character);
        let is_padding = character.is_whitespace() || character == '"';
        may_start_a_cell = ",;|\t".contains(character) || may_start_a_cell && is_padding;
    }
    guarded
}
