//! The screens that are more than a board.

pub mod practice;
pub mod records;
pub mod skills;
