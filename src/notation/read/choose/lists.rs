//! The lists of a text, one after another.

use std::collections::VecDeque;
use std::io::Read;
use std::ops::RangeInclusive;

use super::unreadable;
use crate::notation::read::follow::{Follower, Found, ListProgress};
use crate::notation::read::infer::{ReadContext, Shape, infer};
use crate::notation::read::scan::{HORIZON, Item, Items, Setting, Token, is_prose};
use crate::notation::{ListedMove, ReadError};

/// A list is held back until the text shows whether it is the last. A longer one is handed on.
const MOST_HELD: u64 = 1 << 14;

/// So many items before a list may hide its first move.
const MOST_BEFORE: usize = 2;

const ONLY_DRAWN: &str = "this only draws the pegs; print each move with two pegs, as in A to C";

/// A list, or the opening of a long one.
#[derive(Default)]
pub struct List {
    pub moves: VecDeque<ListedMove>,
    /// Why the moves stop early.
    pub error: Option<ReadError>,
    /// The error is about the whole list, so none of its moves may be judged.
    pub is_in_doubt: bool,
    pub notes: Vec<String>,
    pub first_line: u64,
    pub first_step: Option<u64>,
    /// Whether it is no more than a part of a sentence.
    pub is_in_prose: bool,
    pub has_ended: bool,
    /// There is none for a list that can't be read at all.
    pub follower: Option<Follower>,
    /// The size of such a list.
    unread_items: u64,
    last_unread_line: u64,
}

impl List {
    pub fn progress(&self) -> Option<&ListProgress> {
        Some(&self.follower.as_ref()?.progress)
    }

    pub fn shape(&self) -> Option<&Shape> {
        Some(self.follower.as_ref()?.wordings.main())
    }

    pub fn len(&self) -> u64 {
        self.progress().map_or(self.unread_items, |it| it.moves)
    }

    pub fn lines(&self) -> RangeInclusive<u64> {
        let last = self.progress().map(|progress| progress.last_line);
        self.first_line..=last.unwrap_or(self.last_unread_line)
    }

    pub fn is_complete(&self) -> bool {
        self.progress().is_some_and(ListProgress::is_complete)
    }

    /// Whether no two of its moves are worded alike, so that they may be only remarks.
    pub fn has_no_shape(&self) -> bool {
        self.progress().is_some_and(|it| it.in_one_wording < 2)
    }

    /// The next move that isn't held.
    #[inline]
    pub fn read_on(
        &mut self,
        items: &mut Items<impl Read>,
        context: &ReadContext,
    ) -> Option<Found> {
        let follower = self.follower.as_mut().filter(|_| !self.has_ended)?;
        let found = follower.next(items, context);
        self.has_ended = found.is_none();
        self.objection().map(Err).or(found)
    }

    /// The verdict on a list that goes on legally is still open.
    #[inline]
    fn objection(&self) -> Option<ReadError> {
        let Follower {
            progress, rivals, ..
        } = self.follower.as_ref()?;
        let has_failed = self.has_ended || progress.position.is_none();
        has_failed.then(|| rivals.objection(progress.position))?
    }

    fn hold(&mut self, found: Option<Found>) {
        match found {
            None => self.has_ended = true,
            Some(_) if self.error.is_some() => {}
            Some(Ok(listed)) => self.moves.push_back(listed),
            Some(Err(error)) => self.error = Some(error),
        }
    }
}

/// Finds lists, and remembers what it must of the items that belong to none.
pub struct Lists<R> {
    pub items: Items<R>,
    /// The last few items, if they belonged to no list.
    before: Vec<Item>,
    /// The first item that looked like a move and belonged to no list.
    pub complaint: Option<ReadError>,
}

impl<R: Read> Lists<R> {
    pub const fn new(items: Items<R>) -> Self {
        Self {
            items,
            before: Vec::new(),
            complaint: None,
        }
    }

    pub fn next(&mut self, context: &ReadContext) -> Option<List> {
        loop {
            let item = self.items.ahead(1).first()?.clone();
            let ahead = self.items.ahead(HORIZON);
            if let Some(length) = unreadable::drawings(ahead, context.puzzle.disks()) {
                let drawn = ReadError::at(item.line, ONLY_DRAWN);
                self.complaint.get_or_insert(drawn);
                self.items.take(length - 1);
                continue;
            }
            let unreadable = self.unreadable_list(context);
            if let Some(list) = unreadable.or_else(|| self.list_from(&item, context)) {
                self.before.clear();
                return Some(list);
            }
            // It may have lost its prompt.
            let item = self.items.take(0)?;
            if self.complaint.is_none() {
                self.complaint = unreadable::complaint(&item, context);
            }
            // The rule under a table's headings doesn't part them from its rows.
            if item.has(|token| token.is_word() || token.is_value()) {
                self.before.push(item);
                self.before
                    .drain(..self.before.len().saturating_sub(MOST_BEFORE));
            }
        }
    }

    fn unreadable_list(&mut self, context: &ReadContext) -> Option<List> {
        let ahead = self.items.ahead(HORIZON);
        let (length, error) = unreadable::recognise(ahead, context)?;
        let list = List {
            error: Some(error),
            first_line: ahead[0].line,
            has_ended: true,
            unread_items: length as u64,
            last_unread_line: ahead[length - 1].line,
            ..List::default()
        };
        self.items.take(length - 1);
        Some(list)
    }

    /// The list whose first item is `first`, which is next in the text.
    fn list_from(&mut self, first: &Item, context: &ReadContext) -> Option<List> {
        first.values().next()?;
        let ahead = self.items.ahead(HORIZON);
        let inference = infer(ahead, self.before.last(), context)?;
        let mut follower = Follower::new(inference.shape, ahead, context);
        let broken_start = follower.look_back(&self.before, ahead, context);
        let found = follower.next(&mut self.items, context)?;
        let mut list = List {
            error: inference.doubt.or(broken_start),
            notes: inference.notes,
            first_line: first.line,
            first_step: follower.progress.last.and_then(|mention| mention.step),
            ..List::default()
        };
        list.hold(Some(found));
        // An error that comes after an illegal move would never be reached.
        let mut is_illegal = false;
        while follower.progress.moves < MOST_HELD && !list.has_ended {
            is_illegal |= list.error.is_none() && follower.progress.position.is_none();
            list.hold(follower.next(&mut self.items, context));
        }
        let is_worded = is_prose(&first.tokens) && first.has(Token::is_unknown_word);
        let is_one_line = follower.progress.last_line == first.line;
        list.is_in_prose = is_one_line && (is_worded || first.setting == Setting::InProse);
        list.follower = Some(follower);
        if let Some(error) = list
            .objection()
            .filter(|_| list.error.is_none() || is_illegal)
        {
            list.error = Some(error);
            list.is_in_doubt = true;
        }
        Some(list)
    }
}
