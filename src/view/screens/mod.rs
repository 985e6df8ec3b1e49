//! The screens that are more than a board.

pub mod practice;
pub mod progress;
pub mod records;
