//! From frames to the bytes that a terminal is sent, and the modes that it is put in.

pub mod backend;
pub mod images;
pub mod kitty;
pub mod modes;
mod text_style;
pub mod throttle;
