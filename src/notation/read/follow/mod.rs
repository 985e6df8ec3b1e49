//! Stage 3: one list is followed through the text, and every item on its way is accounted for.

mod account;
mod ending;
mod follower;
mod pattern;
mod progress;
mod recut;
mod rivals;
mod scout;
mod wordings;

pub use follower::{Follower, Found};
pub use progress::ListProgress;
