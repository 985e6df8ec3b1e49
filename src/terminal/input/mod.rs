//! From the bytes that a terminal sends to keys, clicks and answers.

#[cfg(unix)]
pub mod decoder;
