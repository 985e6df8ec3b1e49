//! Parts that several screens use.

pub mod calendar;
pub mod card;
pub mod chart;
pub mod choices;
pub mod clickable;
pub mod digits;
pub mod keys;
pub mod preview;
pub mod rating_chart;
pub mod text;
