//! Playing and learning: history, the clock, the coach, lessons and records.
//!
//! Nothing here reads a clock. The time is passed in, as a `Duration` since the program began.

mod clock;
pub mod coaching;
mod history;
pub mod practice;
pub mod records;
pub mod replay;
pub mod saved_games;
pub mod scramble;

pub use clock::Clock;

pub use history::{Aids, Attempt, Change, Game, Help, MOST_PLAYERS, Place};
