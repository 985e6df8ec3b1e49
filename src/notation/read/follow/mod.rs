//! Stage 3: one list is followed through the text, and gives its moves.

mod follower;
mod judge;
mod missing;
mod pattern;
mod progress;
mod reworded;
mod scout;
mod wordings;

pub use follower::Follower;
pub use progress::ListProgress;
