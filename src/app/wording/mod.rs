//! The sentences: hints, and the line under the board.

pub mod hints;
pub mod menu;
pub mod message;
pub mod narration;
mod notices;
pub mod practice;
pub mod result;
