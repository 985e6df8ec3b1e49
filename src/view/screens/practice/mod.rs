//! The Practice screen: its menu, an exercise, and the results.

pub mod daily;
pub mod exercise;
pub mod menu;
pub mod notice;
pub mod rush;
