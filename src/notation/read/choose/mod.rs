//! Stage 4: the text's lists are gathered, and one of them is the answer.

mod choice;
mod lists;
mod unreadable;

pub use choice::{ListKind, classify};
pub use lists::{List, Lists};
