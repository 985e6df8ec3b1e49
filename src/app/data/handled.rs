//! The one way to say whether a key was used.

use std::convert::Infallible;

/// A part that can't do all that a key asks for names the rest in a `Request`, for its owner to
/// carry out. Plain `Handled` has no requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled<Request = Infallible> {
    Yes,
    /// The key goes on to the next in line.
    No,
    Asking(Request),
}

impl Handled {
    pub const fn when(was_used: bool) -> Self {
        if was_used { Self::Yes } else { Self::No }
    }

    /// Tries `next`, unless the key has been used.
    pub fn or_else(self, next: impl FnOnce() -> Self) -> Self {
        match self {
            Self::Yes => Self::Yes,
            Self::No => next(),
        }
    }
}
