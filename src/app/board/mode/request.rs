//! What a mode asks of its board after a key.

use crate::puzzle::{Move, Peg};

pub enum ModeRequest {
    Leave,
    /// Leave this mode, and give the key to the one that follows.
    LeaveAndPass,
    /// `held_over` is where the disk hangs, if it has been lifted.
    Move {
        movement: Move,
        height: u8,
        held_over: Option<Peg>,
    },
    /// Go on from the position after this many moves.
    RetryFrom(u128),
}
