//! Why a list can't be read.

use std::io;

use thiserror::Error;

use super::MOVE_TEXT_LIMIT;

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
    /// [`ReadOptions::columns`](super::ReadOptions::columns) was given something else.
    #[error(
        "name from and to, and step or disk if the list has them, once each, as in disk,from,to"
    )]
    BadColumns,
    /// [`ReadOptions::peg_names`](super::ReadOptions::peg_names) was given something else.
    #[error("give one name for each peg, all different, as in Oslo,Bern,Riga")]
    BadPegNames,
}

impl ReadError {
    pub(super) fn at(line: u64, reason: impl Into<String>) -> Self {
        Self::Unreadable {
            line,
            reason: reason.into(),
        }
    }

    pub(super) fn half_a_move(line: u64) -> Self {
        Self::at(
            line,
            "this looks like a move, but it doesn't name two pegs, as in A to C",
        )
    }

    pub(super) fn move_or_remark(line: u64) -> Self {
        let reason = "this may be a move or only a remark; word it as the other moves are, or \
                      take it out";
        Self::at(line, reason)
    }

    pub(super) fn left_out(line: u64) -> Self {
        Self::at(
            line,
            "this seems to stand for several moves; write out each of them",
        )
    }

    pub(super) fn unread_move(line: u64) -> Self {
        let reason = "a move is missing here, or is in words that can't be read; write it as the \
                      other moves are";
        Self::at(line, reason)
    }
}
