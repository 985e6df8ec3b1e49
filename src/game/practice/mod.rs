//! The course, the drills, the daily scramble and rush, and what the player has learnt from them.

pub mod daily;
pub mod drill;
pub mod lesson;
pub mod progress;
pub mod rush;
pub mod task;
