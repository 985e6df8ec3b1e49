//! The sentences: hints, and the line under the board.

pub mod hints;
pub mod menu;
pub mod notices;
pub mod practice;
pub mod result;
pub mod towers;

use crate::notation::words::{grouped, timespan};

/// The story of the 64 disks. Its last paragraph invites the player to watch.
pub fn legend() -> String {
    let moves = u128::from(u64::MAX);
    include_str!("../../../assets/legend.txt")
        .replace("MOVES", &grouped(moves))
        .replace("TIME", &timespan(moves as f64))
}
