//! What can be wrong with a puzzle.

use thiserror::Error;

use super::{Peg, Variant};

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
