//! Marking many files at once. Each row is printed before the next file is read.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use std::fs::Metadata;

use super::report::{CheckReport, Verdict};
use crate::cli::arguments::{Check, Reading, TableFormat};
use crate::cli::list::{self, Source};
use crate::cli::{print, wrong_call};
use crate::notation::words::{counted, grouped, is_unprintable, printable};
use crate::solver::Solver;

/// One program that printed for ever mustn't hold up the class. A file may have this many bytes,
/// and so many more for each move of a shortest solution.
const MOST_BYTES: u128 = 4_000_000;
const BYTES_FOR_A_MOVE: u128 = 256;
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
    let mut files: Vec<PathBuf> = Vec::new();
    for path in &arguments.files {
        files.extend(files_at(path)?);
    }
    let name_width = |file: &PathBuf| on_one_line(&file.to_string_lossy()).chars().count();
    let width = files.iter().map(name_width).fold("File".len(), usize::max);
    let mut counts: BTreeMap<Verdict, u64> = BTreeMap::new();
    let mut suggests_a_flag = false;
    print(|out| {
        match format {
            TableFormat::Table => writeln!(out, "{:width$}  Verdict     Moves  Cause", "File")?,
            TableFormat::Csv => writeln!(out, "file,verdict,moves,minimum,cause,message")?,
            TableFormat::Json => write!(out, "[")?,
        }
        for (index, file) in files.iter().enumerate() {
            let row = Row::of(file, &arguments.reading, solver);
            *counts.entry(row.verdict()).or_default() += 1;
            suggests_a_flag |= row.suggests_a_flag();
            match format {
                TableFormat::Table => row.write_table(width, out)?,
                TableFormat::Csv => row.write_csv(out)?,
                TableFormat::Json => row.write_json(if index == 0 { "" } else { "," }, out)?,
            }
        }
        let count = |(verdict, count): (&Verdict, &u64)| format!("{count} {verdict}");
        let advice = if suggests_a_flag { FLAG_ADVICE } else { "" };
        let total = counted(files.len() as u64, "file");
        let each = Vec::from_iter(counts.iter().map(count)).join(", ");
        match format {
            TableFormat::Table => writeln!(out, "{advice}\n{total}: {each}."),
            TableFormat::Csv => Ok(()),
            TableFormat::Json => writeln!(out, "\n]"),
        }
    })?;
    let codes = counts.keys().map(|it| it.exit_code(arguments.optimal));
    Ok(codes.max().unwrap_or(0))
}

/// The file itself, or a folder's plain files by name. To open a named pipe would wait for ever.
fn files_at(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let name = path.display();
    let unreadable = |error: io::Error| wrong_call(format!("can't read {name}: {error}"));
    let mut files: Vec<PathBuf> = Vec::new();
    for entry in path.read_dir().map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        if entry.path().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            files.push(entry.path());
        }
    }
    if files.is_empty() {
        return Err(wrong_call(format!(
            "there are no files in {name}; save each program's output there"
        )));
    }
    files.sort();
    Ok(files)
}

fn judge(file: &Path, reading: &Reading, solver: &mut Solver) -> anyhow::Result<CheckReport> {
    let minimum = solver.moves_from(&solver.puzzle().start()).unwrap_or(0);
    let limit = MOST_BYTES.saturating_add(BYTES_FOR_A_MOVE.saturating_mul(minimum));
    let metadata = file.metadata().ok().filter(Metadata::is_file);
    match metadata.map(|it| u128::from(it.len())) {
        Some(0) if minimum > 0 => anyhow::bail!("it is empty; its program may have crashed"),
        Some(bytes) if bytes > limit => anyhow::bail!(
            "it has more than {} bytes, so its program may never stop; check it by itself",
            grouped(limit)
        ),
        _ => {}
    }
    let source = Source {
        name: "it".to_owned(),
        ..Source::open(file)?
    };
    CheckReport::of(source, reading, solver)
}

impl Row {
    fn of(file: &Path, reading: &Reading, solver: &mut Solver) -> Self {
        let outcome = match judge(file, reading, solver) {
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
                report.fault(),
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
        let row = format!("{file:width$}  {verdict:10}  {moves:>5}  {message}");
        writeln!(out, "{}", row.trim_end())
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.cells().map(csv_field).join(","))
    }

    /// JSON lets some control codes stand as they are, and a terminal would obey them.
    fn write_json(&self, comma: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{comma}")?;
        for character in serde_json::to_string(self)?.chars() {
            if is_unprintable(character) {
                write!(out, "\\u{:04x}", u32::from(character))?;
            } else {
                write!(out, "{character}")?;
            }
        }
        Ok(())
    }
}

fn on_one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n")
}

/// An apostrophe keeps a spreadsheet from running the text as a formula.
fn csv_field(mut text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    if text.contains([',', ';', '"']) {
        text = format!("\"{}\"", text.replace('"', "\"\""));
    }
    text
}
