//! The course, the ladder, the drills, the daily scramble and rush, and what the player has learnt
//! from them.

pub mod daily;
pub mod drill;
pub mod ladder;
pub mod lesson;
pub mod missed;
pub mod progress;
pub mod rating;
pub mod rush;
pub mod skill;
pub mod task;
pub mod today;
pub mod traps;
