//! Everything in which Unix and Windows differ. Each has a file with the same functions.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub use self::unix::*;
#[cfg(not(unix))]
pub use self::windows::*;
