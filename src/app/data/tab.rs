//! The tabs in the header: one for each screen.

use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
pub enum Tab {
    Play,
    Watch,
    Practice,
    Records,
}

impl Tab {
    pub const fn next(self) -> Self {
        self.turned(1)
    }

    pub const fn previous(self) -> Self {
        self.turned(Self::VARIANTS.len() - 1)
    }

    const fn turned(self, by: usize) -> Self {
        Self::VARIANTS[(self as usize + by) % Self::VARIANTS.len()]
    }
}
