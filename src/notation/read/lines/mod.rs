//! Telling moves from titles, prompts and totals, and keeping only their pegs and numbers.

mod wording;

use std::collections::VecDeque;
use std::io::{self, Read};

use self::wording::{Clues, Found, Wording};
use super::ReadError;
use super::item::{Item, Kind, Label, Role, Value};
use super::tokens::{Token, Tokens};
use crate::puzzle::Puzzle;

/// A line with this many values is a list of moves, and is handed on in parts.
const LONG_LINE: usize = 256;

pub struct Lines<R> {
    tokens: Tokens<R>,
    wording: Wording,
    header: Option<Vec<Role>>,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, puzzle: &Puzzle) -> io::Result<Self> {
        Ok(Self {
            tokens: Tokens::new(input)?,
            wording: Wording::new(puzzle),
            header: None,
        })
    }

    /// The columns that a line such as `Step;Disk;From;To` has named.
    pub fn header(&self) -> Option<&[Role]> {
        self.header.as_deref()
    }

    /// Reads a line, or a part of a long one, and says whether there is more.
    pub fn read_into(&mut self, items: &mut VecDeque<Item>) -> Result<bool, ReadError> {
        while self.wording.values.len() < LONG_LINE {
            let token = self.wording.next;
            if matches!(token, Token::LineEnd | Token::End) {
                self.end_line(items);
                self.wording.previous = token;
                self.wording.next = self.tokens.next()?;
                return Ok(token != Token::End);
            }
            self.wording.next = self.tokens.next()?;
            if self.wording.take(token) == Found::Value {
                self.tokens.note_value();
            }
            self.wording.previous = token;
        }
        self.drop_doubtful_in_prose();
        if !self.wording.values.is_empty() {
            self.wording.clues.is_data = true;
            self.tokens.note_value();
        }
        self.hand_on(items);
        Ok(true)
    }

    fn drop_doubtful_in_prose(&mut self) {
        let is_peg_letter = |value: &Value| match value.kind {
            Kind::Name(letter) => self.wording.is_peg_letter(letter),
            Kind::Number(_) => false,
        };
        if self.wording.values.iter().any(|value| value.is_doubtful)
            && (self.wording.clues.has_prose || !self.wording.values.iter().any(is_peg_letter))
        {
            self.wording.values.retain(|value| !value.is_doubtful);
            self.wording.clues.has_prose = true;
        }
    }

    fn hand_on(&mut self, items: &mut VecDeque<Item>) {
        for value in self.wording.values.drain(..) {
            if value.follows_bracket {
                items.push_back(Item::Break);
            }
            items.push_back(Item::Value(value));
        }
    }

    fn end_line(&mut self, items: &mut VecDeque<Item>) {
        self.drop_doubtful_in_prose();
        let runs_on = self.wording.open_brackets > 0 && self.wording.next != Token::End;
        let mut numbers = self
            .wording
            .values
            .iter()
            .filter(|value| value.label != Label::Is(Role::Step));
        let lone = numbers
            .next()
            .filter(|value| value.bare_number().is_some() && numbers.next().is_none())
            .copied();

        let is_data = (self.wording.clues.is_data || runs_on) && !self.wording.values.is_empty();
        let had_moves = !self.wording.clues.is_picture && (is_data || self.is_about_a_move());
        if had_moves {
            self.hand_on(items);
        } else if let Some(value) =
            lone.filter(|_| !self.wording.clues.has_prose && !self.wording.clues.has_lead_in)
        {
            items.extend([Item::Lone(value), Item::Break]);
        } else if self.wording.clues.joins_words && self.wording.values.is_empty() {
            items.push_back(Item::Pegless(self.wording.line));
        } else if self.wording.clues.has_text && !self.wording.clues.is_data {
            if self.wording.values.is_empty()
                && !self.wording.clues.has_prose
                && Role::describe_a_move(&self.wording.headings)
            {
                self.header
                    .get_or_insert_with(|| self.wording.headings.clone());
            }
            match items.back_mut() {
                Some(Item::PassedOver(lines)) => *lines += 1,
                _ => items.push_back(Item::PassedOver(1)),
            }
        }

        let Clues {
            in_bracket,
            bracket_closed,
            is_data: was_data,
            ..
        } = self.wording.clues;
        self.wording.clues = if runs_on {
            Clues {
                in_bracket,
                bracket_closed,
                is_data: true,
                ..Clues::default()
            }
        } else {
            Clues::default()
        };
        if !runs_on && (had_moves || was_data) {
            items.push_back(Item::Break);
        }
        self.wording.values.clear();
        self.wording.headings.clear();
        self.wording.line += 1;
    }

    fn is_about_a_move(&self) -> bool {
        let Clues {
            has_verb,
            has_link,
            has_prose,
            has_lead_in,
            ..
        } = self.wording.clues;
        let pegs = self
            .wording
            .values
            .iter()
            .filter(|value| value.is_peg())
            .count();
        let numbers = || self.wording.values.iter().filter_map(Value::bare_number);
        let has_disk = self
            .wording
            .values
            .iter()
            .any(|value| value.label == Label::Is(Role::Disk));
        let has_words = has_prose || has_lead_in;
        let could_be_pegs = numbers()
            .filter(|number| {
                !number.is_improper && number.value <= self.wording.rules.peg_count().into()
            })
            .count();
        match (pegs, numbers().count()) {
            (2.., _) => has_link || has_verb || has_disk || !has_words || pegs.is_multiple_of(2),
            (1, bare) => has_verb || has_disk || !has_words || has_link && bare > 0,
            (0, 2..) => has_verb || has_link || !has_words || !has_prose && could_be_pegs >= 2,
            (0, bare) => has_disk && (has_verb || has_link) || bare == 1 && has_link && !has_words,
        }
    }
}
