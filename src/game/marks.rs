//! What has happened in an attempt, beyond its moves.
//!
//! Anyone may ask. Only `game/` may write, so a screen can't make a game count or not count.

use std::collections::BTreeSet;

/// Help beyond the coach, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    /// A hint, the review, the map or the recursion panel.
    Hint,
    Solver,
}

/// In the order of a saved game, which has each under its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Mark {
    /// The coach or any other help was used.
    Assisted,
    Hinted,
    AutoSolved,
    Undone,
    /// It was taken back to its start with the clock still running.
    Rewound,
    /// It is a scramble that had been tried before.
    Repeated,
    /// Every move was made with the disks hidden.
    Blind,
    /// It has reached the goal before, so reaching it again is no second win.
    #[strum(serialize = "recorded")]
    Won,
}

impl Mark {
    pub const HELP: [Self; 3] = [Self::Assisted, Self::Hinted, Self::AutoSolved];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(BTreeSet<Mark>);

impl Marks {
    pub fn is_assisted(&self) -> bool {
        self.has(Mark::Assisted)
    }

    pub fn is_repeated(&self) -> bool {
        self.has(Mark::Repeated)
    }

    pub fn is_won(&self) -> bool {
        self.has(Mark::Won)
    }

    pub fn took_back_moves(&self) -> bool {
        self.has(Mark::Undone) || self.has(Mark::Rewound)
    }

    /// The most help that was taken, beyond the coach.
    pub fn help(&self) -> Option<Help> {
        if self.has(Mark::AutoSolved) {
            Some(Help::Solver)
        } else {
            self.has(Mark::Hinted).then_some(Help::Hint)
        }
    }

    /// Reads what [`Self::names`] gave. Gives nothing if a name is unknown.
    pub fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let marks = names.into_iter().map(|name| name.parse().ok());
        marks.collect::<Option<BTreeSet<Mark>>>().map(Self)
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(Mark::to_string)
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.0.contains(&mark)
    }

    pub(super) fn add(&mut self, mark: Mark) {
        self.0.insert(mark);
    }

    pub(super) fn add_if(&mut self, mark: Mark, applies: bool) {
        if applies {
            self.add(mark);
        }
    }

    pub(super) fn remove(&mut self, mark: Mark) {
        self.0.remove(&mark);
    }

    pub(super) fn add_help(&mut self, help: Help) {
        self.add(Mark::Assisted);
        self.add(match help {
            Help::Hint => Mark::Hinted,
            Help::Solver => Mark::AutoSolved,
        });
    }

    /// Adds each of these `kinds` that `other` has.
    pub(super) fn copy_from(&mut self, other: &Self, kinds: &[Mark]) {
        self.0.extend(kinds.iter().filter(|&&mark| other.has(mark)));
    }

    pub(super) fn extend(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }
}
