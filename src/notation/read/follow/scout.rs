//! The items ahead of a list, and the questions that `account` and `ending` ask of them.

use super::progress::ListProgress;
use super::wordings::Wordings;
use crate::notation::read::infer::{Mention, ReadContext, Shape};
use crate::notation::read::scan::Item;

/// A list has ended if this many items go by without a move.
pub const NEAR: usize = 48;

/// Its methods take the place of an item in `ahead`. Those before it have been passed over.
pub struct Scout<'a> {
    pub wordings: &'a Wordings,
    pub progress: &'a ListProgress,
    pub ahead: &'a [Item],
    pub context: &'a ReadContext,
}

impl Scout<'_> {
    pub fn shape(&self) -> &Shape {
        self.wordings.main()
    }

    pub fn is_break(&self, at: usize) -> bool {
        self.progress.is_break(at, &self.ahead[at])
    }

    /// Whether the brackets round the whole list have been closed before `at`, or others opened.
    pub fn is_closed(&self, at: usize) -> bool {
        self.shape().model.tokens[0].opens() && self.ahead[..at].iter().any(Item::is_an_edge)
    }

    /// Whether a bracket, a plan or a heading opens the list after `at`.
    pub fn is_opened(&self, at: usize) -> bool {
        let is_no_move = |item: &&Item| self.wordings.read(item).is_none();
        let mut between = self.ahead[at + 1..].iter().take_while(is_no_move);
        between.any(|item| item.is_an_edge() || item.is_plan || item.tokens[0].is("#"))
    }

    /// The move that `item` may name, in a known wording or in one of its own.
    pub fn mention(&self, item: &Item) -> Option<Mention> {
        let loose = || self.context.mention(self.shape(), item);
        let mention = self.wordings.sure_mention(item).or_else(loose);
        mention.filter(|_| !self.wordings.is_echo(item))
    }

    /// The first move in a known wording, if one comes soon after `at`.
    pub fn sure_after(&self, at: usize) -> Option<Mention> {
        let mut soon = self.ahead[at + 1..].iter().take(NEAR);
        soon.find_map(|item| self.wordings.sure_mention(item))
    }

    /// Whether there are moves in a known wording both between `at` and `later`, and after.
    pub fn is_among_moves(&self, at: usize, later: usize) -> bool {
        let is_known = |item: &Item| self.wordings.read(item).is_some();
        self.ahead[at..later].iter().any(is_known) && self.sure_after(later).is_some()
    }

    /// Whether the item comes right after one of the list's moves, or right before one.
    pub fn adjoins_a_move(&self, at: usize) -> bool {
        let next = self.ahead.get(at + 1).and_then(|next| self.mention(next));
        self.progress.moves > 0 && !self.is_break(at)
            || next.is_some() && !self.progress.is_complete()
    }

    /// Whether the item, read in `wording`, names the same pegs as the move on either side of it.
    pub fn repeats_a_neighbour(&self, at: usize, wording: &Shape) -> bool {
        let mut earlier = self.ahead[..at].iter().rev();
        let before = earlier.find_map(|item| self.wordings.sure_mention(item));
        let first = self.ahead.get(at + 1).filter(|_| self.progress.moves == 0);
        let first = first.and_then(|next| self.mention(next));
        let neighbours = [before.or(self.progress.last), first, self.sure_after(at)];
        let pegs = |mention: Mention| mention.listed.pegs();
        let own = wording.read(&self.ahead[at]).ok().map(pegs);
        own.is_some() && neighbours.map(|it| it.map(pegs)).contains(&own)
    }

    pub fn has_next_step(&self, item: &Item) -> bool {
        let slot = self.shape().step_of(item);
        self.progress
            .counts_on(slot.and_then(|at| item.tokens[at].number()))
    }

    /// The least gap between the first few items that name moves.
    pub fn least_gap(&self) -> Option<u64> {
        let near = self.ahead.iter().enumerate().take(NEAR);
        let moves = near.filter(|(_, item)| self.mention(item).is_some());
        let moves: Vec<(usize, &Item)> = moves.take(4).collect();
        let gap = |pair: &[(usize, &Item)]| {
            pair[1]
                .1
                .gap_after(pair[0].1.last_line, pair[1].0 - pair[0].0 - 1)
        };
        moves.windows(2).map(gap).min().filter(|_| moves.len() > 2)
    }
}
