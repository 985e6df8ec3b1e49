//! How the next few moves would fare from some position. Every doubt is settled by comparing two.

use super::shape::{Mention, Trust};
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
        if first.is_sure() {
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
        let alternatives = rest
            .iter()
            .take_while(|next| next.trust == Trust::Alternative);
        let after = Self::after_move(&rest[alternatives.count()..], next, puzzle);
        Self {
            sure_moves: after.sure_moves + usize::from(first.is_sure()),
            moves: after.moves + 1,
            ..after
        }
    }

    fn after_move(mentions: &[Mention], position: Position, puzzle: &Puzzle) -> Self {
        if position != puzzle.goal() {
            return Self::of(mentions, position, puzzle);
        }
        Self {
            reaches_goal: true,
            is_clean: true,
            ..Self::default()
        }
    }

    /// Whether this gets further by more than one move that merely happens to be legal.
    pub fn beats(&self, other: &Self) -> bool {
        (self.reaches_goal, self.sure_moves) > (other.reaches_goal, other.sure_moves)
            || self > other && self.moves > other.moves + 1
    }

    /// Whether all would be well if one move, which wasn't read, came before `mentions`.
    pub fn lacks_one_move(mentions: &[Mention], position: Position, puzzle: &Puzzle) -> bool {
        let as_read = Self::of(mentions, position, puzzle);
        puzzle.rules().moves(&position).any(|(_, next)| {
            let mended = Self::after_move(mentions, next, puzzle);
            mended.is_clean
                && (mended.reaches_goal, mended.sure_moves)
                    > (as_read.reaches_goal, as_read.sure_moves)
        })
    }
}

/// As many of `mentions` as an outlook should be given.
pub fn nearest(mentions: impl Iterator<Item = Mention>) -> Vec<Mention> {
    let mut unsure: usize = 0;
    let is_near = |mention: &Mention| {
        unsure += usize::from(mention.trust == Trust::Unsure);
        unsure <= MOST_UNSURE
    };
    mentions.take(MOST_MENTIONS).take_while(is_near).collect()
}
