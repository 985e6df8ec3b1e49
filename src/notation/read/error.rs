//! Why a list can't be read.

use std::io;

use thiserror::Error;

use super::MOVE_TEXT_LIMIT;
use super::scan::{Item, Setting};
use crate::notation::words::printable;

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
}

/// Why a stretch of the text can be neither judged nor set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Doubt {
    #[error("this looks like a move, but it doesn't name two pegs, as in A to C")]
    HalfAMove,
    #[error("this may be a move or only a remark, and the verdict depends on which")]
    MoveOrRemark,
    #[error("this seems to stand for several moves; write out each of them")]
    LeftOut,
    #[error("a move is missing here, or is in words that can't be read")]
    Unread,
    #[error("the moves seem to be set in columns; put them one under another")]
    Columns,
}

impl Doubt {
    /// Quotes the item. The flag is offered only where it would take no other item with it.
    pub fn about(self, item: &Item) -> ReadError {
        const MOST_QUOTED: usize = 80;
        let words: Vec<&str> = item.text.split_whitespace().collect();
        let quoted: String = words.join(" ").chars().take(MOST_QUOTED).collect();
        let mut reason = format!("{self}\n    {}", printable(&quoted));
        if item.setting == Setting::Alone && item.tokens[0].line == item.last_line {
            reason += &format!("\nIf it is no move, add --skip {}", item.line);
        } else if self != Self::Columns {
            reason += "\nWord it as the other moves are, or take it out";
        }
        ReadError::at(item.line, reason)
    }
}
