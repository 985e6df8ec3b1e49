//! What can be wrong with a move or a puzzle.

use thiserror::Error;

use super::{Move, Peg, Variant};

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

/// Why a position, a set of rules or a puzzle can't be made.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are more disks than the board holds.
    #[error("{disks} disks are too many: the most is {most}")]
    TooManyDisks {
        /// How many were asked for.
        disks: usize,
        /// How many fit.
        most: u8,
    },
    /// A position holds a character that names no peg.
    #[error("{0:?} is not a peg: write one peg letter for each disk, largest first, as in ACB")]
    NotAPeg(char),
    /// The number of pegs is outside 3 to 6.
    #[error("a board has 3 to 6 pegs, not {0}")]
    PegCount(u8),
    /// The variant is defined on three pegs only.
    #[error("the {0} rule is defined on three pegs only; more pegs go with the classic rule")]
    ThreePegsOnly(Variant),
    /// A position puts a disk on a peg that the board lacks.
    #[error("there is no peg {peg}: this board has pegs A to {last}")]
    NoSuchPeg {
        /// The peg that is missing.
        peg: Peg,
        /// The board's last peg.
        last: Peg,
    },
    /// The start and the goal hold different numbers of disks.
    #[error("the start has {start} disks and the goal has {goal}: give both the same length")]
    DifferentLengths {
        /// Disks in the start.
        start: u8,
        /// Disks in the goal.
        goal: u8,
    },
    /// The variant has two colours, and was given plain disks or asked for a scramble.
    #[error("{0} has no scrambles, and its positions have two letters for each size, as in AbBa")]
    FixedSetup(Variant),
    /// A text isn't a position of two-coloured disks.
    #[error("a bicolor position has a capital and a small peg letter for each size, as in AbBa")]
    NotTwoColours,
    /// A position of two-coloured disks was given to rules for plain ones.
    #[error("the {0} rule is played with one disk of each size")]
    TwoColours(Variant),
}
