//! Pegs, disks, positions and the rules that move between them.
//!
//! A [`Position`] is always legal: it is checked once, when made, and [`Rules::apply`] gives
//! either another legal position or the rule that the move breaks.
//!
//! ```
//! use hanoi::puzzle::{Move, Peg, Puzzle, Rules};
//!
//! let puzzle = Puzzle::standard(Rules::CLASSIC, 3)?;
//! let a_to_c = Move::new(Peg::A, Peg::C)?;
//!
//! let position = puzzle.rules().apply(&puzzle.start(), a_to_c)?;
//! assert_eq!(position.to_string(), "AAC");
//!
//! let refusal = puzzle.rules().apply(&position, a_to_c).unwrap_err();
//! assert_eq!(refusal.to_string(), "Disk 2 can't go on the smaller disk 1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod movement;
mod peg;
mod position;
mod rng;
mod rules;
mod setup;
mod variant;

pub use error::PuzzleError;
pub use movement::{IllegalMove, Move};
pub use peg::Peg;
pub(crate) use position::Twins;
pub use position::{Disk, Position, Shade};
pub(crate) use rng::Rng;
pub use rules::Rules;
pub use setup::Puzzle;
pub use variant::Variant;

/// The most disks that a board holds.
pub const MAX_DISKS: u8 = 64;
