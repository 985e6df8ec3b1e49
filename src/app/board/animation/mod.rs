//! Animation.

pub mod motion;
