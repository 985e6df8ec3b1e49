//! Finished games, and what they add up to.

pub mod grade;
pub mod record;
pub mod run;
pub mod tally;
