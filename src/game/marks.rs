//! What has happened in an attempt, beyond its moves.

use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The coach or any other help was used.
    Assisted,
    Undone,
    /// It was taken back to its start with the clock still running.
    Rewound,
    /// It is a scramble that had been tried before.
    Repeated,
    /// Every move was made with the disks hidden.
    Blind,
    /// It has reached the goal before, so reaching it again is no second win.
    Won,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(BTreeSet<Mark>);

impl Marks {
    pub fn has(&self, mark: Mark) -> bool {
        self.0.contains(&mark)
    }

    pub fn add(&mut self, mark: Mark) {
        self.0.insert(mark);
    }

    pub fn add_if(&mut self, mark: Mark, applies: bool) {
        if applies {
            self.add(mark);
        }
    }

    pub fn remove(&mut self, mark: Mark) {
        self.0.remove(&mark);
    }
}
