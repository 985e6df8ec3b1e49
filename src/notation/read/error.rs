//! Why a list can't be read.

use std::io;
use std::ops::RangeInclusive;

use thiserror::Error;

use crate::notation::words::printable;

/// The most bytes of a line that may go by without a move or the end of a sentence.
pub const MOVE_TEXT_LIMIT: usize = 4096;
const MAX_QUOTED_CHARACTERS: usize = 80;

/// Why a move list can't be read.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A line looks like a move and isn't one.
    #[error("line {line}: {reason}")]
    Unreadable {
        /// The line, counted from 1.
        line: u64,
        /// What is wrong with it.
        reason: String,
    },
    /// A line runs past [`MOVE_TEXT_LIMIT`].
    #[error(
        "line {line}: more than {MOVE_TEXT_LIMIT} bytes go by without a move; is this a move list?"
    )]
    TooLong {
        /// The line, counted from 1.
        line: u64,
    },
    /// The text has two readings that give different moves.
    #[error("the list can be read two ways: {0}")]
    Ambiguous(String),
    /// `ReadOptions::columns` was given something else.
    #[error(
        "name from and to, and step or disk if the list has them, once each, as in disk,from,to"
    )]
    BadColumns,
    /// `ReadOptions::peg_names` was given something else.
    #[error("give one name for each peg, all different, as in Oslo,Bern,Riga")]
    BadPegNames,
    /// `ReadOptions::pattern` was given something else.
    #[error("give {{from}} and {{to}} once each, and any of {{disk}}, {{step}} and {{_}}")]
    BadPattern,
}

impl ReadError {
    pub(super) fn at(line: u64, reason: impl Into<String>) -> Self {
        Self::Unreadable {
            line,
            reason: reason.into(),
        }
    }

    /// The reason, the text that it is about, and what to do.
    pub(super) fn quoting(line: u64, reason: &str, text: &str, fix: &str) -> Self {
        let quoted: String = text.trim().chars().take(MAX_QUOTED_CHARACTERS).collect();
        Self::at(line, printable(&format!("{reason}\n    {quoted}\n{fix}")))
    }

    pub(super) fn two_lists(first: &RangeInclusive<u64>, second: &RangeInclusive<u64>) -> Self {
        let [first, second] = [first, second].map(|it| format!("{}-{}", it.start(), it.end()));
        Self::Ambiguous(format!(
            "there may be two lists. If so, say which with --lines {first} or --lines {second}. \
             If they are one, take out what stands between them"
        ))
    }
}
