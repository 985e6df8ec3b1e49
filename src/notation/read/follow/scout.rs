//! The items ahead of a list, and the questions that `judge`, `reworded` and `missing` ask of them.

use super::progress::{Gap, ListProgress};
use super::wordings::Wordings;
use crate::notation::ReadError;
use crate::notation::read::infer::{Mention, Outlook, ReadContext, Shape};
use crate::notation::read::scan::Item;
use crate::puzzle::Position;

/// How many items are searched for a pattern.
pub const NEAR: usize = 48;

/// What an item is to a list.
pub enum Finding {
    /// With the item's shape, if it is worded in a new way.
    Move(Mention, Option<Box<Shape>>),
    /// A state, a comment or a heading.
    Aside,
    /// An aside in a wording that repeats the move beside it.
    Echo(Box<Shape>),
    Fault(ReadError),
    /// A part of a later list.
    End,
}

/// Its methods take the place of an item in `ahead`. Those before it have been found to be asides.
pub struct Scout<'a> {
    pub wordings: &'a Wordings,
    pub progress: &'a ListProgress,
    pub ahead: &'a [Item],
    pub context: &'a ReadContext,
}

impl Scout<'_> {
    pub fn is_break(&self, at: usize) -> bool {
        self.progress.is_break(at, &self.ahead[at])
    }

    pub fn readings(&self, item: &Item) -> Vec<Mention> {
        self.wordings.readings(item, self.context)
    }

    /// The moves that may be named from `at` on.
    pub fn mentions(&self, at: usize) -> Vec<Mention> {
        self.wordings.mentions(&self.ahead[at..], self.context)
    }

    pub fn outlook(&self, mentions: &[Mention], position: Position) -> Outlook {
        Outlook::of(mentions, position, &self.context.puzzle)
    }

    pub fn has_next_step(&self, item: &Item) -> bool {
        let step = self.wordings.main().step_of(item);
        self.progress
            .counts_on(step.and_then(|at| item.tokens[at].number()))
    }

    /// The least that lies between the first few items that name moves.
    pub fn least_gap(&self) -> Option<Gap> {
        let near = 0..self.ahead.len().min(NEAR);
        let names_a_move = |&at: &usize| !self.readings(&self.ahead[at]).is_empty();
        let places: Vec<usize> = near.filter(names_a_move).take(4).collect();
        let gap = |pair: &[usize]| Gap {
            items: pair[1] - pair[0] - 1,
            lines: self.ahead[pair[1]].tokens[0].line - self.ahead[pair[0]].last_line,
        };
        places
            .windows(2)
            .map(gap)
            .min()
            .filter(|_| places.len() > 2)
    }
}
