//! Playing and learning: history, the clock, the coach, lessons and records.
//!
//! Nothing here reads a clock. The time is passed in, as a `Duration` since the program began.

pub mod chain;
mod clock;
pub mod coach;
pub mod daily;
pub mod drill;
pub mod hint;
mod history;
pub mod judge;
pub mod lesson;
pub mod progress;
pub mod record;

pub mod run;
pub mod rush;
pub mod scramble;
pub mod shelf;
pub mod tally;
pub mod task;

pub use clock::Clock;

pub use history::{Aids, Attempt, Change, Game, Help, MOST_PLAYERS, Place};
