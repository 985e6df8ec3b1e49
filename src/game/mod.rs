//! Playing and learning: history, the clock, the coach, lessons and records.
//!
//! Nothing here reads a clock. The time is passed in, as a `Duration` since the program began.

mod clock;
pub mod coaching;
pub mod diagnosis;
mod history;
mod marks;
pub mod practice;
pub mod records;
mod relay;
pub mod replay;
pub mod scramble;
pub mod tour;
pub mod tower;

pub use self::clock::Clock;
pub use self::marks::{Help, Marks};
pub use self::relay::Relay;

pub use history::{Aids, Attempt, Bookmark, Change, Game, Restart};
