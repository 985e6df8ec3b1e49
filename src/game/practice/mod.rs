//! The course, the ladder, the drills, the daily scramble and rush, and what the player has learnt
//! from them.

pub mod daily;
pub mod drill;
pub mod ladder;
pub mod lesson;
pub mod missed;
pub mod progress;
pub mod rush;
pub mod skills;
pub mod task;
pub mod traps;
