//! The text as a queue of items, which can be looked into before they are taken.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

use super::item::{Item, Setting, is_prose};
use super::lexer::Lexer;
use super::text::{Ending, PIECE, Text};
use super::token::{Meaning, Token, count_values};
use super::{clauses, split, states};
use crate::notation::read::options::Role;
use crate::notation::{MOVE_TEXT_LIMIT, ReadError, ReadOptions};

/// How many items ahead a decision may look.
pub const HORIZON: usize = 192;

/// A line with more control codes than this, of those that no program prints, is binary data.
const MOST_CONTROLS: usize = 8;

pub struct Items<R> {
    text: Text<R>,
    pegs: u8,
    options: ReadOptions,
    queue: VecDeque<Item>,
    /// The start of an item that is not yet whole, and the line that it is on.
    unfinished: Vec<u8>,
    line: u64,
    last_line: LineOfValues,
    has_ended: bool,
    /// What ended the text early.
    pub failure: Option<ReadError>,
    /// How many lines so far had a word or a value.
    pub lines_of_text: u64,
    /// How many items so far had two values or more.
    pub with_two_values: u64,
}

/// `1 2 1 3` may be two moves, or one with its step and disk. The line before helps to tell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineOfValues {
    None,
    OneItem,
    BareRun,
}

impl<R: Read> Items<R> {
    pub fn new(input: R, pegs: u8, options: &ReadOptions) -> io::Result<Self> {
        Ok(Self {
            text: Text::new(input)?,
            pegs,
            options: options.clone(),
            queue: VecDeque::new(),
            unfinished: Vec::new(),
            line: 1,
            last_line: LineOfValues::None,
            has_ended: false,
            failure: None,
            lines_of_text: 0,
            with_two_values: 0,
        })
    }

    /// The next `count` items, or as many as are left.
    pub fn ahead(&mut self, count: usize) -> &[Item] {
        while self.queue.len() < count && !self.has_ended {
            if let Err(failure) = self.read_line() {
                self.failure = Some(failure);
                self.has_ended = true;
            }
        }
        let items = self.queue.make_contiguous();
        &items[..count.min(items.len())]
    }

    /// The item that follows `passed` others, which are dropped.
    pub fn take(&mut self, passed: usize) -> Option<Item> {
        self.queue.drain(..passed);
        self.queue.pop_front()
    }

    /// Puts `parts` in the place of some of the items ahead.
    pub fn replace(&mut self, places: Range<usize>, parts: Vec<Item>) {
        self.queue.drain(places.clone());
        for part in parts.into_iter().rev() {
            self.queue.insert(places.start, part);
        }
    }

    /// Offers the text that is next to `read`, if none of it has been made into items. `read` is
    /// given the line's number too, and answers with how many bytes the line has.
    pub fn read_raw<T>(
        &mut self,
        read: impl FnOnce(&[u8], u64) -> Option<(usize, T)>,
    ) -> Option<T> {
        if !self.is_drained() || !self.options.covers(self.line) {
            return None;
        }
        let (length, found) = read(self.text.waiting(), self.line)?;
        self.text.skip(length);
        self.line += 1;
        self.lines_of_text += 1;
        Some(found)
    }

    pub fn is_drained(&self) -> bool {
        self.queue.is_empty() && self.unfinished.is_empty()
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        let mut bytes = std::mem::take(&mut self.unfinished);
        let ending = self.text.read_line(&mut bytes)?;
        self.has_ended = ending == Ending::Input || self.options.ends_before(self.line);
        if !self.options.covers(self.line) {
            self.line += u64::from(ending == Ending::Line);
            return Ok(());
        }
        let controls = bytes.iter().filter(|byte| matches!(byte, 1..=6 | 14..=26));
        if controls.count() > MOST_CONTROLS {
            let reason = "this is not text; is it the right file?";
            return Err(ReadError::at(self.line, reason));
        }
        let text = String::from_utf8_lossy(&bytes);
        let mut tokens = Lexer::run(&text, self.line, self.pegs, &self.options.peg_names);
        let has_no_disk = |columns: &Vec<Role>| !columns.contains(&Role::Disk);
        if self.options.columns.as_ref().is_some_and(has_no_disk) && count_values(&tokens) == 2 {
            // In `Shift disc 1 to 3`, the 1 is a peg after all.
            tokens.retain(|token| !token.means(Meaning::Disk));
        }
        split::drop_comment(&mut tokens);
        states::hide(&mut tokens, self.pegs);
        let runs_on =
            ending == Ending::Line && (clauses::is_in_brackets(&tokens) || self.runs_on(&tokens));
        if runs_on && text.len() < MOVE_TEXT_LIMIT / 4 {
            let end = tokens.last().map_or(0, |last| last.span.end);
            let line_ends = text[end..].matches('\n').count() + 1;
            self.unfinished = (text[..end].to_owned() + &"\n".repeat(line_ends)).into_bytes();
            return Ok(());
        }
        let has_text = tokens.iter().any(Token::is_content);
        let mut pieces = self.pieces(&tokens, ending);
        let is_one_piece = pieces.len() == 1 && ending != Ending::Piece;

        if ending == Ending::Piece || runs_on && pieces.len() > 2 {
            // The last item may be cut short, and the one before it shows how the rest is parted.
            let kept = pieces.split_off(pieces.len().saturating_sub(2));
            let first = kept.first().and_then(|piece| piece.first());
            let Some(first) = first.filter(|first| text.len() - first.span.start < PIECE) else {
                return Err(ReadError::TooLong { line: self.line });
            };
            self.unfinished = text.as_bytes()[first.span.start..].to_vec();
            self.unfinished.extend(runs_on.then_some(b'\n'));
            self.line = first.line;
        } else {
            self.line += text.matches('\n').count() as u64 + 1;
            self.lines_of_text += u64::from(has_text);
        }

        let setting = if is_one_piece {
            Setting::Alone
        } else if is_prose(&tokens) {
            Setting::InProse
        } else {
            Setting::AmongItems
        };
        for piece in pieces {
            if length(piece) > MOVE_TEXT_LIMIT {
                let line = piece[0].line;
                return Err(ReadError::TooLong { line });
            }
            self.with_two_values += u64::from(count_values(piece) >= 2);
            self.queue.push_back(Item::new(&text, piece, setting));
        }
        Ok(())
    }

    fn runs_on(&self, tokens: &[Token]) -> bool {
        const OPENING_BYTES: usize = 256;
        let waiting = self.text.waiting();
        let opening = String::from_utf8_lossy(&waiting[..waiting.len().min(OPENING_BYTES)]);
        let opening = opening.split(['\r', '\n']).next().unwrap_or_default();
        let next_line = tokens.last().map_or(0, |last| last.line + 1);
        let may_go_on = self.options.covers(next_line) && !opening.trim_start().starts_with("- ");
        may_go_on && clauses::runs_on(tokens, &Lexer::run(opening, 0, self.pegs, &[]))
    }

    fn pieces<'a>(&mut self, tokens: &'a [Token], ending: Ending) -> Vec<&'a [Token]> {
        let pieces = split::items(tokens);
        let values = count_values(tokens);
        let is_bare = values >= 2 && !tokens.iter().any(Token::is_word);
        let are_letters = values > self.pegs.into() && tokens.iter().all(|t| t.number().is_none());
        let may_be_a_run = match self.last_line {
            LineOfValues::BareRun => true,
            LineOfValues::None if ending == Ending::Input => true,
            LineOfValues::None | LineOfValues::OneItem => values >= 10 || are_letters,
        };
        if pieces.len() == 1
            && may_be_a_run
            && let Some(moves) = split::bare_run(tokens, self.pegs)
        {
            self.last_line = LineOfValues::BareRun;
            return moves;
        }
        if is_bare {
            self.last_line = LineOfValues::OneItem;
        }
        pieces
    }
}

fn length(piece: &[Token]) -> usize {
    piece[piece.len() - 1].span.end - piece[0].span.start
}
