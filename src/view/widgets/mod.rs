//! Parts that several screens use.

pub mod clickable;
pub mod digits;
pub mod preview;
pub mod text;
