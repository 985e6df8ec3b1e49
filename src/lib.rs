//! The Tower of Hanoi: its rules, its shortest solutions, and its written forms.
//!
//! - [`puzzle`] has pegs, disks, positions and rules.
//! - [`solver`] finds shortest solutions and exact distances.
//! - [`notation`] reads and writes positions and move lists.
//!
//! None of them knows of terminals or files. The rest of the crate is the `hanoi` program, which
//! [`run`] starts.

pub mod notation;
pub mod puzzle;
pub mod solver;

mod app;
mod cli;
mod game;
mod lines;
mod settings;
mod store;
mod terminal;
mod view;

#[cfg(test)]
mod scenarios;

pub use cli::run;
