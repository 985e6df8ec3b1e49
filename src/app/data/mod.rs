//! Plain data and effects: the lowest layer, which every other part of the app shares.

pub mod context;
pub mod effect;
pub mod entry;
pub mod handled;
pub mod input;
pub mod key_hint;
pub mod list;
pub mod message;
pub mod mouse;
pub mod notice;
pub mod result;
pub mod sentence;
pub mod tab;
pub mod warnings;
