//! A move between two pegs, and the rules that it can break.

use std::fmt;

use thiserror::Error;

use super::{Peg, Variant};

/// Taking the top disk of one peg to a different peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    from: Peg,
    to: Peg,
}

impl Move {
    /// The move from `from` to `to`.
    ///
    /// # Errors
    ///
    /// [`IllegalMove::SamePeg`] if the two are one peg.
    pub fn new(from: Peg, to: Peg) -> Result<Self, IllegalMove> {
        if from == to {
            Err(IllegalMove::SamePeg(from))
        } else {
            Ok(Self { from, to })
        }
    }

    /// For callers that have already told the pegs apart.
    pub(crate) fn between(from: Peg, to: Peg) -> Self {
        debug_assert_ne!(from, to);
        Self { from, to }
    }

    /// The peg that the disk leaves.
    pub const fn from(self) -> Peg {
        self.from
    }

    /// The peg that the disk reaches.
    pub const fn to(self) -> Peg {
        self.to
    }

    pub(crate) const fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
        }
    }

    pub(crate) fn touches(self, peg: Peg) -> bool {
        self.from == peg || self.to == peg
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.from, self.to)
    }
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The move starts and ends on this peg.
    #[error("A move can't go from {0} to {0}")]
    SamePeg(Peg),
    /// The board has no such peg.
    #[error("There is no peg {0}")]
    NoSuchPeg(Peg),
    /// There is no disk to take from this peg.
    #[error("Peg {0} is empty")]
    EmptyPeg(Peg),
    /// The disk would rest on a smaller one.
    #[error("Disk {disk} can't go on the smaller disk {onto}")]
    OntoSmaller {
        /// The size of the disk that moves.
        disk: u8,
        /// The size of the disk in its way.
        onto: u8,
    },
    /// A written move names a disk that isn't the one on top.
    #[error("The move names disk {named}, but disk {top} is on top of {peg}")]
    WrongDisk {
        /// The disk that was named.
        named: u64,
        /// The disk that would move.
        top: u8,
        /// The peg that it is on.
        peg: Peg,
    },
    /// The variant has no way between these two pegs.
    #[error("{attempt} breaks the {variant} rule: {}", variant.rule())]
    NoWay {
        /// The move that was tried.
        attempt: Move,
        /// The variant that forbids it.
        variant: Variant,
    },
}
