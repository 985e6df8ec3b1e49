//! How the next few moves would fare from some position. It shows where a list begins, and
//! which of its numbers are disks.

use super::shape::Mention;
use crate::puzzle::{Position, Puzzle};

/// Each unsure mention doubles the work, so only so many are looked at.
const MOST_UNSURE: usize = 8;
const MOST_MENTIONS: usize = 128;

/// Greater is better, and an earlier field counts for more than all the later ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outlook {
    pub reaches_goal: bool,
    pub sure_moves: usize,
    /// No sure move broke a rule.
    pub is_clean: bool,
    pub moves: usize,
}

impl Outlook {
    /// The best that can be done by making every sure move, and any of the others.
    pub fn of(mentions: &[Mention], position: Position, puzzle: &Puzzle) -> Self {
        let Some((first, rest)) = mentions.split_first() else {
            return Self {
                is_clean: true,
                ..Self::default()
            };
        };
        let taken = Self::taking(first, rest, position, puzzle);
        if first.is_sure {
            taken
        } else {
            taken.max(Self::of(rest, position, puzzle))
        }
    }

    /// As [`Self::of`], with `first` made whether it is sure or not.
    pub fn taking(first: &Mention, rest: &[Mention], position: Position, puzzle: &Puzzle) -> Self {
        let Ok((_, next)) = first.listed.apply(puzzle.rules(), &position) else {
            return Self::default();
        };
        let reaches_goal = next == puzzle.goal();
        let after = Self::of(if reaches_goal { &[] } else { rest }, next, puzzle);
        Self {
            sure_moves: after.sure_moves + usize::from(first.is_sure),
            moves: after.moves + 1,
            reaches_goal: reaches_goal || after.reaches_goal,
            ..after
        }
    }

    /// Whether this gets further by more than one move that merely happens to be legal.
    pub fn beats(&self, other: &Self) -> bool {
        (self.reaches_goal, self.sure_moves) > (other.reaches_goal, other.sure_moves)
            || self > other && self.moves > other.moves + 1
    }
}

/// As many of `mentions` as an outlook should be given.
pub fn nearest(mentions: impl Iterator<Item = Mention>) -> Vec<Mention> {
    let mut unsure: usize = 0;
    let is_near = |mention: &Mention| {
        unsure += usize::from(!mention.is_sure);
        unsure <= MOST_UNSURE
    };
    mentions.take(MOST_MENTIONS).take_while(is_near).collect()
}
