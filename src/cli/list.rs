//! Opening a move list and replaying it, for `check` and for `watch --moves`.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use super::arguments::{PuzzleFlags, Reading};
use super::output::{print_warning, usage_error};
use crate::game::replay::{self, Replay, ReplayObserver};
use crate::notation::words::counted;
use crate::notation::{MoveReader, ReadError, ReadOptions};
use crate::puzzle::Puzzle;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn refuse_a_fresh_scramble(flags: &PuzzleFlags) -> anyhow::Result<()> {
    if flags.is_random() {
        return Err(usage_error(
            "a list can't be for a scramble that is made just now: add its --seed, or use --from",
        ));
    }
    Ok(())
}

pub struct ReadList {
    pub replay: Replay,
    pub notes: Vec<String>,
    pub patterns: Vec<String>,
    /// How many moves it lists, past any illegal one too.
    pub length: u64,
    pub lines_passed_over: u64,
    pub left_out: Vec<RangeInclusive<u64>>,
    /// The lines of the list that was replayed, and of the text's other lists.
    pub lines: Option<RangeInclusive<u64>>,
    pub other_lists: Vec<RangeInclusive<u64>>,
}

/// The text of a list, and what to call it in a message.
pub struct Source {
    pub name: String,
    pub input: Box<dyn Read>,
}

impl Source {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        if !is_standard_input(path) {
            let name = path.display().to_string();
            let file = File::open(path)
                .map_err(|error| usage_error(format!("can't read {name}: {error}")))?;
            return Ok(Self {
                name,
                input: Box::new(file),
            });
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) {
                "Ctrl-Z and Enter"
            } else {
                "Ctrl-D"
            };
            print_warning(format_args!(
                "type the moves, as in A C, and end with {end}"
            ));
        }
        Ok(Self {
            name: "standard input".to_owned(),
            input: Box::new(io::stdin().lock()),
        })
    }

    pub fn replay(
        self,
        reading: &Reading,
        puzzle: &Puzzle,
        observer: &mut impl ReplayObserver,
    ) -> anyhow::Result<ReadList> {
        let Self { name, input } = self;
        let unreadable = |error: ReadError| usage_error(format!("can't read {name}: {error}"));
        let mut reader =
            MoveReader::new(input, puzzle, &options(reading, puzzle)?).map_err(unreadable)?;
        let replay = replay::replay(&mut reader, puzzle, observer).map_err(|error| match error
            .downcast::<ReadError>(
        ) {
            Ok(error) => unreadable(error),
            Err(other) => other,
        })?;

        let length = reader.finish().map_err(unreadable)?;
        let lines_passed_over = reader.lines_passed_over();
        if replay.moves == 0 && replay.illegal.is_none() && replay.position != puzzle.goal() {
            let passed_over = counted(lines_passed_over, "line");
            return Err(usage_error(format!(
                "no moves found in {name} ({passed_over} passed over); \
                 a move names two pegs, as in A to C, so a drawing of the pegs is none. If the \
                 pegs have other names, give them from the left with --peg-names"
            )));
        }
        Ok(ReadList {
            replay,
            notes: reader.notes().to_vec(),
            patterns: reader.patterns(),
            length,
            lines_passed_over,
            left_out: reader.left_out().to_vec(),
            lines: reader.lines(),
            other_lists: reader.other_lists().to_vec(),
        })
    }
}

pub fn options(reading: &Reading, puzzle: &Puzzle) -> anyhow::Result<ReadOptions> {
    let mut options = ReadOptions::default();
    if let Some(first) = reading.first_peg {
        options = options.pegs_from_zero(first == 0);
    }
    if let Some(lines) = &reading.lines {
        options = options.lines(lines.clone());
    }
    for lines in &reading.skip {
        options = options.skip(lines.clone());
    }
    if let Some(pattern) = &reading.pattern {
        options = options
            .pattern(pattern)
            .map_err(|error| usage_error(format!("--pattern: {error}")))?;
    }
    if let Some(names) = &reading.columns {
        options = options
            .columns(names)
            .map_err(|error| usage_error(format!("--columns: {error}")))?;
    }
    if let Some(names) = &reading.peg_names {
        let pegs = puzzle.rules().pegs().len();
        let named = options.peg_names(names).ok();
        options = named
            .filter(|_| names.split(',').count() == pegs)
            .ok_or_else(|| {
                usage_error(format!(
                    "--peg-names: there are {pegs} pegs; {}",
                    ReadError::BadPegNames
                ))
            })?;
    }
    Ok(options)
}
