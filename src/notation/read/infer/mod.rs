//! Stage 2: the shape of the list that starts at an item, if one does.

mod context;
mod disk;
mod inference;
mod naming;
mod outlook;
mod shape;
mod trial;

pub use context::ReadContext;
pub use inference::infer;
pub use naming::Naming;
pub use outlook::{Outlook, nearest};
pub use shape::{Mention, Shape, Sizes};
