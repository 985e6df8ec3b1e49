//! The course, the ladder, generated puzzles and rush, and what the player has learnt from them.

pub mod daily;
pub mod generator;
pub mod grading;
pub mod ladder;
pub mod lesson;
pub mod missed;
pub mod players;
pub mod progress;
pub mod rating;
pub mod rush;
pub mod task;
pub mod today;
