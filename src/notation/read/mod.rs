//! Reading move lists as people and programs write them, in any language.
//!
//! A list is a run of items with one shape, in which only a few slots vary. The slots' roles are
//! told from their values, and words only settle what values can't. The work has four stages:
//!
//! 1. `scan` makes the text into items.
//! 2. `infer` finds the shape of the list that starts at an item, by giving each possible shape a
//!    `trial`.
//! 3. `follow` takes that list's moves, and gives an `account` of every item on its way.
//! 4. `choose` says which list of the text is the answer.
//!
//! One rule holds throughout. Whatever could be a move is either in the list or set aside for a
//! reason, and where the verdict depends on which, the result is an error.

mod choose;
mod error;
mod follow;
mod infer;
mod listed;
mod options;
mod scan;

use std::io::Read;
use std::ops::RangeInclusive;

use self::choose::{List, ListKind, Lists, classify};
pub use self::error::ReadError;
use self::infer::ReadContext;
pub use self::listed::ListedMove;
pub use self::options::ReadOptions;
use self::scan::Items;
use crate::puzzle::Puzzle;

/// The most bytes of a line that may go by without a move or the end of a sentence.
pub const MOVE_TEXT_LIMIT: usize = 4096;

/// Only so many of the other lists are remembered, the latest ones.
const MOST_OTHERS: usize = 20;
/// A list that has gone wrong may never end, so a later one is looked for only this far.
const MOST_SKIPPED: usize = 1 << 20;

/// The moves of a text's last list, in UTF-8 or UTF-16, read in constant memory. It ends after an
/// error.
///
/// A list of more than 16,384 moves is handed on before the rest of the text has been seen. If
/// another list then follows it, that is an error.
pub struct MoveReader<R> {
    context: ReadContext,
    lists: Lists<R>,
    answer: Option<List>,
    /// A list that turned up after the answer's moves had been handed on.
    later: Option<List>,
    /// Why it isn't clear that the answer is the answer.
    doubt: Option<ReadError>,
    others: Vec<RangeInclusive<u64>>,
    has_ended: bool,
}

impl<R: Read> MoveReader<R> {
    /// Finds the list of moves for `puzzle` in a text, and works out how it is written.
    ///
    /// # Errors
    ///
    /// [`ReadError::Ambiguous`] if that can't be told, [`ReadError::BadPegNames`] unless the
    /// options have a name for every peg or for none, or the input's own error.
    pub fn new(input: R, puzzle: &Puzzle, options: &ReadOptions) -> Result<Self, ReadError> {
        let pegs = puzzle.rules().peg_count();
        if ![0, pegs.into()].contains(&options.peg_names.len()) {
            return Err(ReadError::BadPegNames);
        }
        let mut reader = Self {
            context: ReadContext::new(puzzle, options),
            lists: Lists::new(Items::new(input, pegs, options)?),
            answer: None,
            later: None,
            doubt: None,
            others: Vec::new(),
            has_ended: false,
        };
        reader.later = reader.lists.next(&reader.context);
        reader.adopt_later();
        let is_ambiguous = |error: &mut ReadError| matches!(error, ReadError::Ambiguous(_));
        let answer = reader.answer.as_mut();
        match answer.and_then(|answer| answer.error.take_if(is_ambiguous)) {
            Some(error) => Err(error),
            None => Ok(reader),
        }
    }

    /// How many lines so far, blank ones aside, held none of the list's moves.
    pub const fn lines_passed_over(&self) -> u64 {
        let mut with_moves: u64 = 0;
        if let Some(answer) = &self.answer
            && let Some(follower) = &answer.follower
        {
            with_moves = follower.progress.lines;
        }
        self.lists.items.lines_of_text.saturating_sub(with_moves)
    }

    /// Sentences on how the list is read, where it could have been read otherwise.
    pub fn notes(&self) -> &[String] {
        self.answer.as_ref().map_or(&[], |answer| &answer.notes)
    }

    /// The lines from the list's first move to the last one so far.
    pub fn lines(&self) -> Option<RangeInclusive<u64>> {
        self.answer.as_ref().map(List::lines)
    }

    /// The lines of the text's other lists so far, or of the latest twenty.
    pub fn other_lists(&self) -> &[RangeInclusive<u64>] {
        &self.others
    }

    /// Leaves the present list for a later one, if it was too long to hold back and there is one.
    /// The moves then begin again.
    pub(crate) fn start_later_list(&mut self) -> bool {
        if let Some(answer) = self.answer.as_mut().filter(|answer| !answer.has_ended) {
            let rest = std::iter::from_fn(|| answer.read_on(&mut self.lists.items, &self.context));
            rest.take(MOST_SKIPPED).for_each(drop);
            self.find_later();
        }
        self.has_ended = self.later.is_none();
        self.adopt_later();
        !self.has_ended
    }

    /// Makes the later list the answer, and so on to the end of the text or to a long list.
    fn adopt_later(&mut self) {
        while let Some(later) = self.later.take() {
            if let Some(earlier) = self.answer.replace(later) {
                self.note_other(&earlier);
            }
            self.doubt = None;
            self.find_later();
        }
        if self.answer.as_ref().is_some_and(|answer| answer.has_ended) {
            self.refuse_if_unsure();
        }
        if let Some(answer) = self.answer.as_mut().filter(|answer| answer.is_in_doubt) {
            answer.moves.clear();
        }
    }

    /// Reads on from the end of the answer to the next list that takes its place.
    fn find_later(&mut self) {
        while self.later.is_none()
            && let Some(answer) = self.answer.as_ref().filter(|answer| answer.has_ended)
            && let Some(list) = self.lists.next(&self.context)
        {
            match classify(&list, answer, &self.context) {
                ListKind::Answer => self.later = Some(list),
                ListKind::Stray => self.note_other(&list),
                ListKind::Unclear => {
                    self.doubt = Some(two_lists(answer, &list));
                    self.note_other(&list);
                }
            }
        }
    }

    /// Refuses an answer that another list puts in doubt, or that is only a move or two among
    /// lines that we couldn't read.
    fn refuse_if_unsure(&mut self) {
        let (passed_over, items) = (self.lines_passed_over(), &self.lists.items);
        let Some(answer) = &mut self.answer else {
            return;
        };
        let is_outnumbered = passed_over > 2 && items.with_two_values > 2 * answer.len()
            || answer.has_no_shape() && items.with_two_values > answer.len();
        let is_scrap = answer.len() <= 2 && is_outnumbered && !answer.is_complete();
        let reason = "too few lines are alike to be sure which are moves; \
                      write each move with two pegs, as in A to C";
        let scrap =
            (is_scrap && answer.error.is_none()).then(|| ReadError::at(answer.first_line, reason));
        let is_cut_off = |_: &mut ReadError| answer.is_complete() || !self.others.is_empty();
        let failure = self.lists.items.failure.take_if(is_cut_off);
        if let Some(error) = failure.or(scrap).or(self.doubt.take()) {
            answer.error = Some(error);
            answer.is_in_doubt = true;
        }
    }

    fn note_other(&mut self, list: &List) {
        if list.len() > 1 {
            self.others.push(list.lines());
            self.others.sort_by_key(|lines| *lines.start());
        }
        if self.others.len() > MOST_OTHERS {
            self.others.remove(0);
        }
    }

    /// What is wrong with the text, once the answer has no more moves.
    #[cold]
    fn closing_error(&mut self) -> Option<ReadError> {
        self.find_later();
        let failure = self.lists.items.failure.take();
        match (&self.answer, &self.later) {
            (Some(answer), Some(later)) => Some(two_lists(answer, later)),
            (Some(_), None) => failure.or(self.doubt.take()),
            (None, _) => failure.or(self.lists.complaint.take()),
        }
    }
}

impl<R: Read> Iterator for MoveReader<R> {
    type Item = Result<ListedMove, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let found = self.answer.as_mut().and_then(|answer| {
            let held = answer.moves.pop_front().map(Ok);
            let held = held.or_else(|| answer.error.take().map(Err));
            held.or_else(|| answer.read_on(&mut self.lists.items, &self.context))
        });
        if let Some(Ok(listed)) = found {
            return Some(Ok(listed));
        }
        self.has_ended = true;
        found.or_else(|| self.closing_error().map(Err))
    }
}

fn two_lists(earlier: &List, later: &List) -> ReadError {
    let [(first, end), (second, last)] = [earlier, later].map(|list| list.lines().into_inner());
    let fix = if end < second {
        format!("Say which with --lines {first}-{end} or --lines {second}-{last}")
    } else {
        "They share a line, so take one of them out".to_owned()
    };
    ReadError::Ambiguous(format!(
        "the answer may be the list that starts on line {first}, or the one on line {second}. {fix}"
    ))
}
