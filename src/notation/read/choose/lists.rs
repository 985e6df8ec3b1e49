//! The lists of a text, one after another.

use std::collections::VecDeque;
use std::io::Read;
use std::ops::RangeInclusive;

use super::unreadable;
use crate::notation::read::follow::{Follower, ListProgress};
use crate::notation::read::infer::{Mention, Outlook, ReadContext, Shape, Trust, infer, nearest};
use crate::notation::read::scan::{HORIZON, Item, Items, Setting, Token, is_prose};
use crate::notation::{ListedMove, ReadError};

/// A list is held back until the text shows whether it is the last. A longer one is handed on.
pub const MOST_HELD: usize = 1 << 14;

/// A list, or the opening of a long one.
pub struct List {
    pub moves: VecDeque<ListedMove>,
    /// Why the moves stop early.
    pub error: Option<ReadError>,
    pub notes: Vec<String>,
    pub first_line: u64,
    pub first_step: Option<u64>,
    /// Whether it is no more than a part of a sentence.
    pub is_in_prose: bool,
    /// There is none for a list that can't be read at all.
    follower: Option<Follower>,
    unread: Extent,
    pub has_ended: bool,
}

/// The size of a list that can't be read.
#[derive(Default)]
struct Extent {
    items: u64,
    last_line: u64,
}

impl List {
    pub fn progress(&self) -> Option<&ListProgress> {
        self.follower.as_ref().map(|follower| &follower.progress)
    }

    pub fn shape(&self) -> Option<&Shape> {
        self.follower.as_ref().map(Follower::shape)
    }

    pub fn len(&self) -> u64 {
        self.progress()
            .map_or(self.unread.items, |progress| progress.moves)
    }

    pub fn lines(&self) -> RangeInclusive<u64> {
        self.first_line
            ..=self
                .progress()
                .map_or(self.unread.last_line, |progress| progress.last_line)
    }

    pub const fn lines_with_moves(&self) -> u64 {
        match &self.follower {
            Some(follower) => follower.progress.lines,
            None => 0,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.progress().is_some_and(ListProgress::is_complete)
    }

    pub fn is_patchwork(&self) -> bool {
        self.follower.as_ref().is_some_and(Follower::is_patchwork)
    }

    /// The first moves, for an outlook.
    pub fn opening(&self) -> Vec<Mention> {
        nearest(self.moves.iter().map(|&listed| Mention {
            listed,
            step: None,
            trust: Trust::Sure,
        }))
    }

    /// The next move that isn't held.
    #[inline]
    pub fn read_on(
        &mut self,
        items: &mut Items<impl Read>,
        context: &ReadContext,
    ) -> Option<Result<ListedMove, ReadError>> {
        let follower = self.follower.as_mut().filter(|_| !self.has_ended)?;
        let found = follower.next(items, context);
        self.has_ended = found.is_none();
        found.or_else(|| follower.closing_error().map(Err))
    }

    fn hold(&mut self, found: Result<ListedMove, ReadError>) {
        match found {
            _ if self.error.is_some() => {}
            Ok(listed) => self.moves.push_back(listed),
            Err(error) => self.error = Some(error),
        }
    }
}

/// Finds lists, and remembers what it must of the items that belong to none.
pub struct Lists<R> {
    pub items: Items<R>,
    /// The item just before the next, if it belonged to no list.
    previous: Option<Item>,
    /// The first item that looked like a move and belonged to no list, and how many there were.
    pub complaint: Option<ReadError>,
    pub loose_ends: u64,
}

impl<R: Read> Lists<R> {
    pub const fn new(items: Items<R>) -> Self {
        Self {
            items,
            previous: None,
            complaint: None,
            loose_ends: 0,
        }
    }

    pub fn next(&mut self, context: &ReadContext) -> Option<List> {
        loop {
            let item = self.items.ahead(1).first()?.clone();
            if let Some(list) = self
                .unreadable_list(context)
                .or_else(|| self.list_from(&item, context))
            {
                self.previous = None;
                return Some(list);
            }
            self.items.skip(1);
            let complaint = unreadable::complaint(&item, context);
            self.loose_ends += u64::from(complaint.is_some() || item.is_plan && item.links > 0);
            self.complaint = self.complaint.take().or(complaint);
            // The rule under a table's headings doesn't part them from its rows.
            if item.has(|token| token.is_word() || token.is_value()) {
                self.previous = Some(item);
            }
        }
    }

    fn unreadable_list(&mut self, context: &ReadContext) -> Option<List> {
        let ahead = self.items.ahead(HORIZON);
        let (length, error) = unreadable::recognise(ahead, context)?;
        let list = List {
            moves: VecDeque::new(),
            error: Some(error),
            notes: Vec::new(),
            first_line: ahead[0].line,
            first_step: None,
            is_in_prose: false,
            follower: None,
            unread: Extent {
                items: length as u64,
                last_line: ahead[length - 1].line,
            },
            has_ended: true,
        };
        self.items.skip(length);
        Some(list)
    }

    /// The list whose first item is `first`, which is next in the text.
    fn list_from(&mut self, first: &Item, context: &ReadContext) -> Option<List> {
        first.values().next()?;
        let inference = infer(self.items.ahead(HORIZON), self.previous.as_ref(), context)?;
        let mut follower = Follower::new(inference.shape, context);
        let found = follower.next(&mut self.items, context)?;
        let is_worded = is_prose(&first.tokens) && first.has(Token::is_unknown_word);
        let mut list = List {
            moves: VecDeque::new(),
            error: inference.doubt,
            notes: inference.notes,
            first_line: first.line,
            first_step: follower.progress.last.and_then(|mention| mention.step),
            is_in_prose: first.setting == Setting::InProse || is_worded,
            follower: Some(follower),
            unread: Extent::default(),
            has_ended: false,
        };
        list.hold(found);
        while list.len() < MOST_HELD as u64
            && let Some(found) = list.read_on(&mut self.items, context)
        {
            list.hold(found);
        }
        list.is_in_prose &= *list.lines().end() == first.line;
        if let Some(error) = self.unread_start(&list, context) {
            list.moves.clear();
            list.error = Some(error);
        }
        Some(list)
    }

    /// An error, if the list lacks its first move and the line before it may be that move.
    fn unread_start(&self, list: &List, context: &ReadContext) -> Option<ReadError> {
        let previous = self
            .previous
            .as_ref()
            .filter(|item| item.line + 2 >= list.first_line)?;
        let shape = list.shape()?;
        let names_a_peg = previous
            .possible_pegs()
            .any(|at| shape.peg_at(previous, at).is_some());
        let may_be_a_move = previous.sounds_like_a_move()
            || list.first_step == Some(2) && previous.has(Token::is_value)
            || names_a_peg && !previous.is_plan && !previous.is_heading();
        let lacks_a_move = may_be_a_move
            && !list.is_complete()
            && Outlook::lacks_one_move(&list.opening(), context.puzzle.start(), &context.puzzle);
        lacks_a_move.then(|| ReadError::unread_move(previous.line))
    }
}
