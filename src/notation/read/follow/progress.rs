//! What is known of a list from the moves that have been taken so far.

use crate::notation::read::infer::Mention;
use crate::notation::read::scan::Item;
use crate::puzzle::{Position, Puzzle};

pub struct ListProgress {
    puzzle: Puzzle,
    /// Where the moves have led. After an illegal or unreadable one, nobody knows.
    pub position: Option<Position>,
    pub moves: u64,
    /// How many of them have the list's own shape.
    pub in_one_wording: u64,
    /// How many lines have a move on them.
    pub lines: u64,
    pub last: Option<Mention>,
    pub last_line: u64,
    pub skips_steps: bool,
    pub first: Option<Item>,
    /// The least that has lain between two moves. Anything more is a break.
    pub usual_gap: Option<u64>,
}

impl ListProgress {
    pub const fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: *puzzle,
            position: Some(puzzle.start()),
            moves: 0,
            in_one_wording: 0,
            lines: 0,
            last: None,
            last_line: 0,
            skips_steps: false,
            first: None,
            usual_gap: None,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.moves > 0 && self.position == Some(self.puzzle.goal())
    }

    /// Where the moves have led, if they are legal and that is short of the goal.
    pub fn stop(&self) -> Option<Position> {
        self.position.filter(|_| !self.is_complete())
    }

    pub fn next_step(&self) -> Option<u64> {
        self.last?.step?.checked_add(1)
    }

    pub fn counts_on(&self, step: Option<u64>) -> bool {
        step.is_some() && step == self.next_step()
    }

    pub fn counts_again(&self, step: Option<u64>) -> bool {
        step.is_some() && step < self.next_step()
    }

    pub fn skips_to(&self, step: Option<u64>) -> bool {
        self.next_step().is_some_and(|next| step > Some(next))
    }

    /// Whether more than usual lies before `item`, which follows `passed` other items.
    pub fn is_break(&self, passed: usize, item: &Item) -> bool {
        self.moves > 0 && item.gap_after(self.last_line, passed) > self.usual_gap.unwrap_or(0)
    }

    /// Notes where the list's next item stands, after `passed` others.
    pub fn reach(&mut self, passed: usize, item: &Item) {
        if self.moves > 0 {
            let gap = item.gap_after(self.last_line, passed);
            self.usual_gap = Some(self.usual_gap.unwrap_or(gap).min(gap));
        }
        self.first.get_or_insert_with(|| item.clone());
        self.reach_line(item.line);
        self.last_line = item.last_line;
    }

    #[inline]
    pub fn reach_line(&mut self, line: u64) {
        self.lines += u64::from(line > self.last_line);
        self.last_line = line;
    }

    #[inline]
    pub fn make(&mut self, mention: Mention) {
        if let Some(position) = &mut self.position {
            match mention.listed.apply(self.puzzle.rules(), position) {
                Ok((_, next)) => *position = next,
                Err(_) => self.position = None,
            }
        }
        self.skips_steps |= self.skips_to(mention.step);
        self.moves += 1;
        self.last = Some(mention);
    }

    /// Counts a move that couldn't be read.
    pub const fn lose_track(&mut self) {
        self.position = None;
        self.moves += 1;
    }
}
