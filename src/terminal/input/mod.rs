//! From the bytes that a Unix terminal sends to keys, clicks and replies.

pub mod decoder;
mod grammar;
mod meaning;
mod paste;
