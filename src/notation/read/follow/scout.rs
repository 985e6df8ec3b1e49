//! Looking at the items ahead of a list, to tell its next move from an aside or from another list.

use super::reworded;
use super::trail::{Gap, Trail};
use super::wordings::Wordings;
use crate::notation::ReadError;
use crate::notation::read::infer::{Mention, Outlook, Shape, Task, infer};
use crate::notation::read::scan::{Item, common_start};
use crate::puzzle::Position;

/// So many legal moves in a row are no accident.
const CONVINCING: usize = 3;

/// How many items are searched for a pattern.
const NEAR: usize = 48;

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
    pub trail: &'a Trail,
    pub ahead: &'a [Item],
    pub task: &'a Task,
}

impl Scout<'_> {
    pub fn judge(&self, at: usize) -> Finding {
        let item = &self.ahead[at];
        let reading = self
            .wordings
            .read(item)
            .or_else(|| self.likeliest(at).map(Ok));
        let garbled = || {
            self.is_cut_short(item)
                .then(|| Err(ReadError::half_a_move(item)))
        };
        match reading.or_else(garbled) {
            Some(Err(error)) if self.is_inside(at) => Finding::Fault(error),
            None | Some(Err(_)) => Finding::Aside,
            Some(Ok(mention)) if self.may_be_one_too_many(at, &mention) => {
                let onward = self.outlook(&self.mentions(at), self.task.puzzle.goal());
                if onward.reaches_goal {
                    Finding::Move(mention, None)
                } else {
                    Finding::Fault(ReadError::move_or_remark(item))
                }
            }
            Some(Ok(mention)) if self.is_of_later_list(at, &mention) => Finding::End,
            Some(Ok(mention)) if mention.is_sure() => Finding::Move(mention, None),
            Some(Ok(mention)) => reworded::weigh(self, at, mention),
        }
    }

    pub fn is_break(&self, at: usize) -> bool {
        self.trail.is_break(at, &self.ahead[at])
    }

    pub fn readings(&self, item: &Item) -> Vec<Mention> {
        self.wordings.readings(item, self.task)
    }

    /// The moves that may be named from `at` on.
    pub fn mentions(&self, at: usize) -> Vec<Mention> {
        self.wordings.mentions(&self.ahead[at..], self.task)
    }

    pub fn outlook(&self, mentions: &[Mention], position: Position) -> Outlook {
        Outlook::of(mentions, position, &self.task.puzzle)
    }

    pub fn has_next_step(&self, item: &Item) -> bool {
        let step = self.wordings.main().step_of(item);
        self.trail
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

    /// Of the ways to read an item, the one that the replay favours.
    fn likeliest(&self, at: usize) -> Option<Mention> {
        let readings = self.readings(&self.ahead[at]);
        let Some(position) = self.trail.position.filter(|_| readings.len() > 1) else {
            return readings.first().copied();
        };
        let rest = self.mentions(at + 1);
        let outlook =
            |mention: &Mention| Outlook::taking(mention, &rest, position, &self.task.puzzle);
        readings.into_iter().rev().max_by_key(outlook)
    }

    /// A number alone may be a count: the total, or how many moves there have been.
    fn is_cut_short(&self, item: &Item) -> bool {
        let moves = self.trail.moves;
        let is_count = match &item.tokens[..] {
            [only] => only.number().is_some_and(|count| {
                moves == 0 || self.trail.is_complete() || (moves..=moves + 1).contains(&count)
            }),
            _ => false,
        };
        !is_count
            && self
                .wordings
                .all()
                .iter()
                .any(|shape| shape.is_cut_short(item))
    }

    /// Whether the item comes right after one of the list's moves, or right before one.
    fn is_inside(&self, at: usize) -> bool {
        let follows_move = self.trail.moves > 0 && !self.is_break(at);
        let next = self
            .ahead
            .get(at + 1)
            .and_then(|next| self.wordings.sure_mention(next));
        follows_move
            || next.is_some()
                && !self.trail.is_complete()
                && !self.another_begins(at, Outlook::default())
    }

    /// Whether the list has reached the goal, and after a mere comment goes on for a move or two
    /// that couldn't begin another.
    fn may_be_one_too_many(&self, at: usize, mention: &Mention) -> bool {
        let puzzle = &self.task.puzzle;
        let has_no_blank_line = self.ahead[at].line == self.trail.last_line + at as u64 + 1;
        let sure_moves = || {
            self.mentions(at)
                .iter()
                .filter(|later| later.is_sure())
                .count()
        };
        self.trail.is_complete()
            && mention.is_sure()
            && mention.step.is_none()
            && (1..=2).contains(&at)
            && has_no_blank_line
            && !self.ahead[at - 1].is_heading()
            && self.is_break(at)
            && mention
                .listed
                .apply(puzzle.rules(), &puzzle.start())
                .is_err()
            && sure_moves() < CONVINCING
    }

    /// After a break, a move begins a later list if the moves from there go better from the start
    /// than from where this list has got to. Otherwise it begins a later phase of this one.
    fn is_of_later_list(&self, at: usize, mention: &Mention) -> bool {
        let is_break = self.is_break(at);
        let counts_again = self.trail.counts_again(mention.step);
        let is_wording_changed = at > 0 && !mention.is_sure() && self.has_no_sure_move_soon(at);
        if self.trail.counts_on(mention.step) {
            // A later list may have been passed over as far as the step that this one lacks.
            return at >= CONVINCING
                && !mention.is_sure()
                && self.another_begins(at - 1, Outlook::default());
        }
        if !(is_break || counts_again || is_wording_changed) {
            return false;
        }
        let is_marked = counts_again || is_break && at > 0;
        let is_correction = is_break && counts_again && mention.is_sure() && mention.step > Some(1);
        if is_marked && self.trail.is_complete() || is_correction {
            return true;
        }
        let puzzle = &self.task.puzzle;
        let mentions = self.mentions(at);
        let could_open = |reading: &Mention| {
            reading
                .listed
                .apply(puzzle.rules(), &puzzle.start())
                .is_ok()
        };
        let afresh = if self.readings(&self.ahead[at]).iter().any(could_open) {
            self.outlook(&mentions, puzzle.start())
        } else {
            Outlook::default()
        };
        let onward = self
            .trail
            .position
            .map(|position| self.outlook(&mentions, position));
        let onward = onward.unwrap_or_default();
        let is_convincing = if mention.is_sure() {
            afresh.sure_moves >= CONVINCING || afresh.reaches_goal && is_marked || counts_again
        } else {
            afresh.moves >= CONVINCING || afresh.reaches_goal
        };
        let is_reworded = is_marked && !mention.is_sure();
        let is_better = afresh.beats(&onward)
            || afresh.is_clean && afresh.moves > onward.moves + 1
            || is_reworded && afresh.moves >= onward.moves;
        is_better && is_convincing
            || onward.sure_moves < CONVINCING && self.another_begins(at, onward)
    }

    fn has_no_sure_move_soon(&self, at: usize) -> bool {
        const SOON: usize = 8;
        let mut soon = self.ahead[at..].iter().take(SOON);
        soon.all(|item| self.wordings.sure_mention(item).is_none())
    }

    /// Whether a list of another shape begins by `at`, and does as well as going `onward`.
    fn another_begins(&self, at: usize, onward: Outlook) -> bool {
        let begins_at = |start: usize| {
            infer(&self.ahead[start..], None, self.task).is_some_and(|found| {
                let is_ours = found.shape.naming == self.wordings.main().naming
                    && self.wordings.read(&found.shape.model).is_some();
                let does_well =
                    found.outlook.sure_moves >= CONVINCING && found.outlook.moves >= onward.moves;
                !is_ours && does_well && found.shape.fits(&self.ahead[start])
            })
        };
        // Inferring is costly, and only an item whose start comes again can begin such a list.
        let recurs = |&start: &usize| {
            let item = &self.ahead[start];
            let second_value = item.values().nth(1).unwrap_or(usize::MAX);
            let later = self.ahead[start + 1..].iter().take(NEAR);
            let alike =
                later.filter(|later| common_start(&item.tokens, &later.tokens) > second_value);
            alike.count() + 1 >= CONVINCING
        };
        self.trail.moves > 0 && (0..=at).filter(recurs).any(begins_at)
    }
}
