//! Parts that several screens use.

pub mod chart;
pub mod clickable;
pub mod digits;
pub mod preview;
pub mod text;
