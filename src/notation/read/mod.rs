//! One reader for move lists as people and programs write them, in four stages:
//!
//! 1. `tokens` cuts the bytes into words, letters, numbers and marks.
//! 2. `lines` keeps the pegs and numbers of lines that are about moves, and passes over the rest.
//! 3. `dialect` turns those into moves, given what bare numbers mean in this list.
//! 4. `sniff` finds that out, by trying every dialect on the opening of the list.

mod dialect;
mod item;
mod lines;
mod sniff;
mod tokens;

use std::collections::VecDeque;
use std::io::{self, Read};

use thiserror::Error;

use self::dialect::Assembler;
use self::item::{Item, Role};
use self::lines::Lines;
use crate::puzzle::{IllegalMove, Move, Peg, Position, Puzzle, Rules};

/// The most bytes of a line that may go by without a peg or a number.
pub const MOVE_TEXT_LIMIT: usize = 4096;

/// How many pegs, numbers and line ends decide the dialect.
const OPENING_ITEMS: usize = 4096;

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
    /// The list is legal in two readings that give different moves.
    #[error("the list can be read two ways: {0}")]
    Ambiguous(String),
    /// [`ReadOptions::columns`] was given something else.
    #[error(
        "name from and to, and step or disk if the list has them, once each, as in disk,from,to"
    )]
    BadColumns,
}

/// What the reader is told instead of working it out.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pegs_from_zero: Option<bool>,
    columns: Option<Vec<Role>>,
}

impl ReadOptions {
    /// Says whether the first peg is numbered 0 or 1.
    #[must_use]
    pub fn pegs_from_zero(self, from_zero: bool) -> Self {
        Self {
            pegs_from_zero: Some(from_zero),
            ..self
        }
    }

    /// Says what a move's bare values are, in order, as in `step,disk,from,to`.
    ///
    /// # Errors
    ///
    /// [`ReadError::BadColumns`] unless `from` and `to` are named, and nothing is unknown or twice.
    pub fn columns(self, names: &str) -> Result<Self, ReadError> {
        let columns: Option<Vec<Role>> = names
            .split(',')
            .map(|name| name.trim().parse().ok())
            .collect();
        let columns = columns
            .filter(|columns| Role::describe_a_move(columns))
            .ok_or(ReadError::BadColumns)?;
        Ok(Self {
            columns: Some(columns),
            ..self
        })
    }
}

/// A move as a list gives it, before the rules have been asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedMove {
    line: u64,
    from: Peg,
    to: Peg,
    disk: Option<u64>,
}

impl ListedMove {
    /// The line that it is on, counted from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The peg that it starts from and the peg that it goes to, which may be the same.
    pub const fn pegs(&self) -> (Peg, Peg) {
        (self.from, self.to)
    }

    /// The move, and the position after it.
    ///
    /// # Errors
    ///
    /// The rule that it breaks. A disk that it names must be the one that moves.
    pub fn apply(
        &self,
        rules: Rules,
        position: &Position,
    ) -> Result<(Move, Position), IllegalMove> {
        let movement = Move::new(self.from, self.to)?;
        if let (Some(named), Some(top)) = (self.disk, position.top(self.from))
            && named != u64::from(top.size())
        {
            return Err(IllegalMove::WrongDisk {
                named,
                top: top.size(),
                peg: self.from,
            });
        }
        Ok((movement, rules.apply(position, movement)?))
    }
}

/// The moves of a list in UTF-8 or UTF-16, read in constant memory. It ends after an error.
pub struct MoveReader<R> {
    lines: Lines<R>,
    items: VecDeque<Item>,
    /// What stopped the input, to be reported after the moves before it.
    failure: Option<ReadError>,
    ended: bool,
    assembler: Assembler,
    notes: Vec<String>,
}

impl<R: Read> MoveReader<R> {
    /// Reads the opening of a list of moves for `puzzle`, and works out how it is written.
    ///
    /// # Errors
    ///
    /// [`ReadError::Ambiguous`] if that can't be told, or the input's own error.
    pub fn new(input: R, puzzle: &Puzzle, options: &ReadOptions) -> Result<Self, ReadError> {
        let mut lines = Lines::new(input, puzzle)?;
        let mut items: VecDeque<Item> = VecDeque::new();
        let mut more: Result<bool, ReadError> = Ok(true);
        while matches!(more, Ok(true)) && items.len() < OPENING_ITEMS {
            more = lines.read_into(&mut items);
        }
        let (dialect, notes) =
            sniff::choose(items.make_contiguous(), lines.header(), puzzle, options)?;
        Ok(Self {
            lines,
            items,
            ended: !matches!(more, Ok(true)),
            failure: more.err(),
            assembler: Assembler::new(dialect, puzzle),
            notes,
        })
    }

    /// How many lines so far, blank ones aside, held no move.
    pub const fn lines_passed_over(&self) -> u64 {
        self.assembler.lines_passed_over
    }

    /// Sentences on how the list is read, where it could have been read otherwise.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl<R: Read> Iterator for MoveReader<R> {
    type Item = Result<ListedMove, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while let Some(item) = self.items.pop_front() {
                match self.assembler.take(item) {
                    Ok(None) => {}
                    Ok(Some(listed)) => return Some(Ok(listed)),
                    Err(error) => {
                        self.items.clear();
                        self.failure = Some(error);
                        self.ended = true;
                    }
                }
            }
            if self.ended {
                return self.failure.take().map(Err);
            }
            let more = self.lines.read_into(&mut self.items);
            self.ended = !matches!(more, Ok(true));
            self.failure = more.err();
        }
    }
}
