//! What is on screen and what a key does, as a state machine with no I/O and no clock.
//!
//! [`App::update`] takes an input and the time, and gives back effects for the caller to carry out.
//! [`App::next_deadline`] says when it next wants to be told the time, and [`App::content`] says
//! what to draw.

pub mod board;
mod content;
pub mod data;
pub mod overlays;
mod router;
pub mod screens;
pub mod wording;

pub use self::content::Content;
pub use self::data::effect::{Effect, Request};
pub use self::data::input::{Input, Reply, Typing, WindowFit};
pub use self::data::key_hint::KeyHint;
pub use self::data::message::{Message, Tone};
pub use self::data::mouse::{Gesture, Mouse, Target, Targets};
pub use self::data::tab::Tab;
pub use self::router::App;
pub use self::screens::launch::{Launch, Looping, Opening, Stored};
