//! What every command shares: standard output, standard error and the exit codes.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use crate::notation::words::printable;

pub const EXIT_FAILURE: u8 = 1;
pub const EXIT_USAGE: u8 = 2;

/// A wrong call or unreadable input, as against an error while running.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(String);

pub fn usage_error(message: impl Display) -> anyhow::Error {
    UsageError(message.to_string()).into()
}

/// Says something on standard error, which may be gone. The text may quote the user's own.
pub fn print_warning(message: impl Display) {
    let _ = writeln!(io::stderr(), "hanoi: {}", printable(&message.to_string()));
}

pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<u8> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    written(write(&mut out).and_then(|()| out.flush()))
}

/// A reader that has had enough and closed the pipe is no error.
pub fn written(outcome: io::Result<()>) -> anyhow::Result<u8> {
    match outcome {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(anyhow::Error::new(error).context("can't write the output"))
        }
        _ => Ok(0),
    }
}
