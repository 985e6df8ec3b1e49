//! Why a file can't be read or written.

use std::io;

use thiserror::Error;

/// Each message is a clause that names the cause, and the fix if the player has one.
#[derive(Debug, Error)]
pub enum StoreError {
    #[error("{}", without_code(.0))]
    Io(#[from] io::Error),
    #[error("another program holds the lock on the data folder")]
    Busy,
    #[error("{0} can't be read, and is left alone: {reason}", reason = without_code(.1))]
    Unreadable(&'static str, io::Error),
    #[error("{0} is from a newer hanoi, and is left alone. Upgrade to use it")]
    Newer(&'static str),
    #[error("{0} isn't a file of hanoi's, and is left alone. Move it out of the data folder")]
    Foreign(&'static str),
    #[error("{0} is too large, and is left alone. Move it out of the data folder")]
    TooLarge(&'static str),
    #[error("{0} is damaged. What can be read of it is in use")]
    Damaged(&'static str),
}

fn without_code(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    words.to_lowercase()
}
