//! Pegs.

use std::fmt;

/// One of up to six pegs, lettered from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(u8);

impl Peg {
    /// The first peg.
    pub const A: Self = Self(0);
    /// The second peg.
    pub const B: Self = Self(1);
    /// The third peg.
    pub const C: Self = Self(2);
    /// The fourth peg.
    pub const D: Self = Self(3);
    /// The fifth peg.
    pub const E: Self = Self(4);
    /// The sixth peg.
    pub const F: Self = Self(5);

    pub(crate) const ALL: [Self; 6] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F];

    /// The peg at `index`, counted from 0 on the left, if there is one.
    pub fn new(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The peg's place, counted from 0 on the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|peg| peg.letter() == letter.to_ascii_uppercase())
    }

    pub(crate) const fn letter(self) -> char {
        (b'A' + self.0) as char
    }

    /// Of A, B and C, the one that is neither `self` nor `other`.
    pub(crate) const fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}
