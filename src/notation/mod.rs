//! Positions and move lists, read and written.
//!
//! ```
//! use hanoi::notation::{Format, MoveReader, ReadOptions, write_moves};
//! use hanoi::puzzle::{Puzzle, Rules};
//!
//! let puzzle = Puzzle::standard(Rules::CLASSIC, 2)?;
//! let mut text = Vec::new();
//! write_moves(&hanoi::solver::solve(&puzzle)?, Format::Pairs, &mut text)?;
//! assert_eq!(text, b"1 2\n1 3\n2 3\n");
//!
//! let list = "left -> middle, left -> right, middle -> right";
//! let mut position = puzzle.start();
//! for listed in MoveReader::new(list.as_bytes(), &puzzle, &ReadOptions::default())? {
//!     (_, position) = listed?.apply(puzzle.rules(), &position)?;
//! }
//! assert_eq!(position, puzzle.goal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod diagram;
mod position;
mod read;
pub(crate) mod setup;
pub(crate) mod stored;
pub(crate) mod words;
mod write;

pub use position::parse_position;
pub use read::{ListedMove, MOVE_TEXT_LIMIT, MoveReader, ReadError, ReadOptions};
pub(crate) use write::write_moves_reporting;
pub use write::{Format, write_moves};
