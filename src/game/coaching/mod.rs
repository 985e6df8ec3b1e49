//! What the solver can tell a player: the cost of a move, a hint, and the reasoning behind it.

pub mod chain;
pub mod coach;
pub mod hint;
