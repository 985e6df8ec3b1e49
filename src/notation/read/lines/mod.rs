//! Telling moves from titles, prompts and totals, and keeping only their pegs and numbers.

mod wording;

use std::collections::VecDeque;
use std::io::{self, Read};

use super::ReadError;
use super::item::{Item, Kind, Label, Role, Value};
use super::tokens::{Token, Tokens};
use crate::puzzle::{Puzzle, Rules};

/// A line with this many values is a list of moves, and is handed on in parts.
const LONG_LINE: usize = 256;

/// What has been seen on the present line.
#[derive(Default)]
struct Clues {
    has_text: bool,
    has_article: bool,
    has_verb: bool,
    has_link: bool,
    /// As in `here -> there` and `move it from here to there`.
    joins_words: bool,
    has_prose: bool,
    /// There were words, but they ended before the first value, as a prompt does.
    has_lead_in: bool,
    in_remark: bool,
    /// The line shows what is on a peg, as in `A: [3, 2]`.
    is_picture: bool,
    /// The line is too long to judge whole, or is inside a bracket that began on an earlier one.
    is_data: bool,
    label: Label,
    next_ordinal: Option<u64>,
    /// How many values the open bracket holds.
    in_bracket: Option<usize>,
    /// A remark that begins inside a bracket ends with it.
    bracket_is_in_remark: bool,
    bracket_closed: bool,
}

pub struct Lines<R> {
    tokens: Tokens<R>,
    rules: Rules,
    disks: u8,
    previous: Token,
    next: Token,
    line: u64,
    open_brackets: usize,
    clues: Clues,
    values: Vec<Value>,
    headings: Vec<Role>,
    header: Option<Vec<Role>>,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, puzzle: &Puzzle) -> io::Result<Self> {
        Ok(Self {
            tokens: Tokens::new(input)?,
            rules: puzzle.rules(),
            disks: puzzle.disks(),
            previous: Token::LineEnd,
            // An empty line 0 gives the first real token its turn as the one looked ahead to.
            next: Token::LineEnd,
            line: 0,
            open_brackets: 0,
            clues: Clues::default(),
            values: Vec::new(),
            headings: Vec::new(),
            header: None,
        })
    }

    /// The columns that a line such as `Step;Disk;From;To` has named.
    pub fn header(&self) -> Option<&[Role]> {
        self.header.as_deref()
    }

    /// Reads a line, or a part of a long one, and says whether there is more.
    pub fn read_into(&mut self, items: &mut VecDeque<Item>) -> Result<bool, ReadError> {
        while self.values.len() < LONG_LINE {
            let token = self.next;
            if matches!(token, Token::LineEnd | Token::End) {
                self.end_line(items);
                (self.previous, self.next) = (token, self.tokens.next()?);
                return Ok(token != Token::End);
            }
            self.next = self.tokens.next()?;
            self.take(token);
            self.previous = token;
        }
        self.drop_doubtful_in_prose();
        if !self.values.is_empty() {
            self.clues.is_data = true;
            self.tokens.note_value();
        }
        self.hand_on(items);
        Ok(true)
    }

    fn drop_doubtful_in_prose(&mut self) {
        let is_peg_letter =
            |value: &Value| matches!(value.kind, Kind::Name(letter) if self.is_peg_letter(letter));
        if self.values.iter().any(|value| value.is_doubtful)
            && (self.clues.has_prose || !self.values.iter().any(is_peg_letter))
        {
            self.values.retain(|value| !value.is_doubtful);
            self.clues.has_prose = true;
        }
    }

    fn hand_on(&mut self, items: &mut VecDeque<Item>) {
        for value in self.values.drain(..) {
            items.extend(value.follows_bracket.then_some(Item::Break));
            items.push_back(Item::Value(value));
        }
    }

    fn end_line(&mut self, items: &mut VecDeque<Item>) {
        self.drop_doubtful_in_prose();
        let runs_on = self.open_brackets > 0 && self.next != Token::End;
        let mut numbers = self.values.iter().filter(|value| value.label != Label::Is(Role::Step));
        let lone =
            numbers.next().filter(|value| value.bare_number().is_some() && numbers.next().is_none()).copied();

        let is_data = (self.clues.is_data || runs_on) && !self.values.is_empty();
        let had_moves = !self.clues.is_picture && (is_data || self.is_about_a_move());
        if had_moves {
            self.hand_on(items);
        } else if let Some(value) = lone.filter(|_| !self.clues.has_prose && !self.clues.has_lead_in) {
            items.extend([Item::Lone(value), Item::Break]);
        } else if self.clues.joins_words && self.values.is_empty() {
            items.push_back(Item::Pegless(self.line));
        } else if self.clues.has_text && !self.clues.is_data {
            if self.values.is_empty() && !self.clues.has_prose && Role::describe_a_move(&self.headings) {
                self.header.get_or_insert_with(|| self.headings.clone());
            }
            match items.back_mut() {
                Some(Item::PassedOver(lines)) => *lines += 1,
                _ => items.push_back(Item::PassedOver(1)),
            }
        }

        let Clues { in_bracket, bracket_closed, is_data: was_data, .. } = self.clues;
        self.clues = if runs_on {
            Clues { in_bracket, bracket_closed, is_data: true, ..Clues::default() }
        } else {
            Clues::default()
        };
        if !runs_on && (had_moves || was_data) {
            items.push_back(Item::Break);
        }
        self.values.clear();
        self.headings.clear();
        self.line += 1;
    }

    fn is_about_a_move(&self) -> bool {
        let Clues { has_verb, has_link, has_prose, has_lead_in, .. } = self.clues;
        let pegs = self.values.iter().filter(|value| value.is_peg()).count();
        let numbers = || self.values.iter().filter_map(Value::bare_number);
        let has_disk = self.values.iter().any(|value| value.label == Label::Is(Role::Disk));
        let has_words = has_prose || has_lead_in;
        let could_be_pegs = numbers()
            .filter(|number| !number.is_improper && number.value <= self.rules.peg_count().into())
            .count();
        match (pegs, numbers().count()) {
            (2.., _) => has_link || has_verb || has_disk || !has_words || pegs.is_multiple_of(2),
            (1, bare) => has_verb || has_disk || !has_words || has_link && bare > 0,
            (0, 2..) => has_verb || has_link || !has_words || !has_prose && could_be_pegs >= 2,
            (0, bare) => has_disk && (has_verb || has_link) || bare == 1 && has_link && !has_words,
        }
    }
}
