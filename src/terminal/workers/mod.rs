//! The threads that do slow work, so that a key never waits for it.

pub mod search;
pub mod sprites;
pub mod store;
