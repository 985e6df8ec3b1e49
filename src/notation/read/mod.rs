//! Reading move lists as people and programs write them.
//!
//! A list is many clauses of one pattern, such as `Move disk {disk} from {from} to {to}`.
//!
//! 1. `lines` reads the text, and `region` chooses the part of it to judge.
//! 2. `token` and `clause` cut it up, with the pegs' names from `naming`.
//! 3. `reading` takes the commonest shape of clause as the `pattern`, and `roles` names its slots.
//! 4. `list` takes the moves, and `aside` accounts for all the rest, or else there is no verdict.
//!
//! Whether a reading would be legal may raise a doubt, but never makes a clause a move.

mod aside;
mod clause;
mod error;
mod lines;
mod list;
mod listed;
mod naming;
mod options;
mod pattern;
mod reader;
mod reading;
mod region;
mod roles;
mod token;
mod vocabulary;

pub use self::error::{MOVE_TEXT_LIMIT, ReadError};
pub use self::listed::ListedMove;
pub use self::options::ReadOptions;
pub use self::reader::MoveReader;
