//! The kinds of puzzle. All that tells one from another, bar its recursion, is in this file.

use std::fmt;

use super::{MAX_DISKS, Peg};

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// A disk may go to any peg.
    Classic,
    /// A disk may go only to a neighbouring peg.
    Adjacent,
    /// A disk may go only from A to B, B to C or C to A.
    Cyclic,
    /// Two towers of alternating colours are sorted by colour, and the bottom disks swap pegs.
    Bicolor,
    /// Two towers of alternating colours are sorted by colour, and the bottom disks stay.
    BicolorEasy,
}

impl Variant {
    pub(crate) const ALL: [Self; 5] = [
        Self::Classic,
        Self::Adjacent,
        Self::Cyclic,
        Self::Bicolor,
        Self::BicolorEasy,
    ];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
            Self::Bicolor => "bicolor",
            Self::BicolorEasy => "bicolor-easy",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }

    /// What sets the variant apart, as a clause.
    pub(crate) const fn rule(self) -> &'static str {
        match self {
            Self::Classic => "a disk may go to any peg",
            Self::Adjacent => "a disk goes only to a neighbouring peg",
            Self::Cyclic => "disks go only A to B, B to C and C to A",
            Self::Bicolor | Self::BicolorEasy => {
                "each disk has a twin, and twins may rest on each other"
            }
        }
    }

    #[inline]
    pub(super) const fn links(self, from: usize, to: usize) -> bool {
        match self {
            Self::Adjacent => from.abs_diff(to) == 1,
            Self::Cyclic => (from + 1) % 3 == to,
            Self::Classic | Self::Bicolor | Self::BicolorEasy => true,
        }
    }

    pub(crate) const fn has_two_colours(self) -> bool {
        matches!(self, Self::Bicolor | Self::BicolorEasy)
    }

    pub(crate) const fn max_pegs(self) -> u8 {
        if matches!(self, Self::Classic) {
            Peg::ALL.len() as u8
        } else {
            3
        }
    }

    pub(crate) const fn max_disks(self) -> u8 {
        if self.has_two_colours() {
            MAX_DISKS / 2
        } else {
            MAX_DISKS
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
