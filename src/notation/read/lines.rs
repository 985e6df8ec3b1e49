//! Telling moves from titles, prompts and totals, and keeping only their pegs and numbers.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::ReadError;
use super::item::{Item, Kind, Label, NO_MIDDLE, Role, Value};
use super::tokens::{Meaning, Number, Token, Tokens};
use crate::puzzle::{Puzzle, Rules};

/// A line with this many values is a list of moves, and is handed on in parts.
const LONG_LINE: usize = 256;

/// What has been seen on the present line.
#[derive(Default)]
struct Clues {
    has_text: bool,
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

    fn take(&mut self, token: Token) {
        self.clues.has_text |= token.may_be_a_value() || matches!(token, Token::Word(_));
        let after_value = self.previous.may_be_a_value() || matches!(self.previous, Token::Close { .. });
        match token {
            Token::Word(meaning) => self.take_word(meaning),
            Token::Letter(letter) => self.take_letter(letter),
            Token::Letters(first, second) if self.is_peg_letter(first) || self.is_peg_letter(second) => {
                [first, second].into_iter().for_each(|letter| self.add_name(letter, true));
            }
            Token::Letters(..) => self.take_word(Meaning::Prose),
            Token::Number(number) => self.take_number(number),
            Token::Arrow if self.clues.in_remark => {}
            Token::Arrow => {
                self.clues.has_link = true;
                self.clues.joins_words |=
                    matches!((self.previous, self.next), (Token::Word(_), Token::Word(_)));
            }
            Token::BackArrow if after_value => self.link(Label::Is(Role::From)),
            Token::Stop => self.take_stop(),
            Token::Open { is_data } => {
                self.open_brackets += usize::from(is_data);
                self.clues.in_bracket = Some(0);
                let is_empty_peg = is_data && self.next == Token::Close { is_data } && !self.clues.is_data;
                self.clues.is_picture |= is_empty_peg && !self.clues.has_link && !self.clues.has_verb;
                if is_data && matches!(self.clues.label, Label::Tally | Label::Is(Role::Step)) {
                    (self.clues.label, self.clues.in_remark) = (Label::None, false);
                }
            }
            Token::Close { is_data } => {
                self.open_brackets = self.open_brackets.saturating_sub(is_data.into());
                self.clues.bracket_closed |= self.clues.in_bracket.take() >= Some(2);
            }
            Token::BackArrow | Token::LineEnd | Token::End => {}
        }
    }

    fn take_word(&mut self, meaning: Meaning) {
        let heading = match meaning {
            Meaning::Step | Meaning::Move => Some(Role::Step),
            Meaning::Disk => Some(Role::Disk),
            Meaning::From => Some(Role::From),
            Meaning::To => Some(Role::To),
            _ => None,
        };
        self.headings.extend(heading.filter(|_| self.headings.len() <= Role::ALL.len()));

        let pegs = self.rules.peg_count();
        let clues = &mut self.clues;
        match meaning {
            Meaning::Step => (clues.label, clues.in_remark) = (Label::Is(Role::Step), false),
            Meaning::Move => (clues.label, clues.in_remark, clues.has_verb) = (Label::None, false, true),
            Meaning::Disk => {
                (clues.label, clues.in_remark) = (Label::Is(Role::Disk), false);
                // The 1 in "move 1 disk from A" says how many, not which.
                let is_one = |value: &mut Value| value.bare_number().is_some_and(|number| number.value == 1);
                if matches!(self.previous, Token::Number(_)) && !matches!(self.next, Token::Number(_)) {
                    self.values.pop_if(is_one);
                }
            }
            Meaning::From => self.link(Label::Is(Role::From)),
            Meaning::To => {
                clues.joins_words |= clues.has_verb && clues.has_link && !clues.in_remark;
                self.link(Label::Is(Role::To));
            }
            Meaning::Link => self.link(Label::Peg),
            Meaning::Peg if matches!(clues.label, Label::Is(Role::From | Role::To) | Label::Ignored) => {}
            // "The tower from A to C" is the whole task, and no single move.
            Meaning::Peg
                if self.values.is_empty()
                    && matches!(self.next, Token::Word(Meaning::From | Meaning::Of)) =>
            {
                self.take_word(Meaning::Remark)
            }
            Meaning::Peg => clues.label = Label::Peg,
            Meaning::Of if matches!(self.previous, Token::Number(_)) => clues.label = Label::Ignored,
            Meaning::Numeral(value) if matches!(clues.label, Label::Peg | Label::Is(_)) => {
                self.add(Kind::Number(Number { value: value.into(), ..Number::default() }), false);
            }
            Meaning::Via => clues.label = Label::Ignored,
            // "Left" in "2 moves left" is no peg.
            Meaning::Left if self.previous == Token::Word(Meaning::Unit) => {}
            Meaning::Left => self.add_name(b'A', false),
            Meaning::Middle => self.add_name(if pegs % 2 == 1 { b'A' + pegs / 2 } else { NO_MIDDLE }, false),
            Meaning::Right => self.add_name(b'A' + pegs - 1, false),
            Meaning::Unit => self.clues.has_lead_in = true,
            Meaning::Remark => {
                let is_counted = matches!(self.previous, Token::Number(_));
                self.clues.label = if is_counted { Label::None } else { Label::Tally };
                (self.clues.in_remark, self.clues.has_lead_in) = (true, true);
            }
            Meaning::Prose | Meaning::Numeral(_) if self.clues.in_remark => {}
            Meaning::Prose | Meaning::Numeral(_) => {
                (self.clues.has_prose, self.clues.label) = (true, Label::None)
            }
            Meaning::Of | Meaning::Filler => {}
        }
    }

    fn link(&mut self, label: Label) {
        if !self.clues.in_remark {
            (self.clues.label, self.clues.has_link) = (label, true);
        }
    }

    fn take_letter(&mut self, letter: u8) {
        let is_pointed_at = matches!(self.clues.label, Label::Peg | Label::Is(Role::From | Role::To))
            || matches!(self.previous, Token::Arrow)
            || matches!(self.next, Token::Arrow | Token::Word(Meaning::To));
        let is_article = match (letter, self.next) {
            (b'a', Token::Word(Meaning::Disk)) => !self.previous.may_be_a_value() && !is_pointed_at,
            (b'A', Token::Word(Meaning::Prose)) if !matches!(self.previous, Token::LineEnd | Token::Stop) => {
                false
            }
            (b'a' | b'A', Token::Word(Meaning::Prose | Meaning::Peg | Meaning::Disk | Meaning::Remark)) => {
                !is_pointed_at && !self.values.iter().any(|value| value.is_peg() && !value.is_doubtful)
            }
            _ => false,
        };
        if !is_article {
            self.add_name(letter, !is_pointed_at && !self.is_peg_letter(letter));
        }
    }

    fn take_number(&mut self, number: Number) {
        let leads_on = matches!(self.next, Token::Number(_) | Token::Arrow | Token::Word(Meaning::To));
        let starts_line = self.previous == Token::LineEnd && self.open_brackets == 0;
        let is_counting = matches!(self.next, Token::Word(Meaning::Unit | Meaning::Remark));
        match self.clues.label {
            Label::Tally if leads_on && !self.clues.in_remark => self.clues.label = Label::None,
            Label::None if is_counting => {
                // "3 moves from A to C" is a total, unless 3 could be the disk that moves.
                self.clues.in_remark |= number.value > self.disks.into();
                return;
            }
            Label::None
                if number.is_ordinal && (starts_line || self.clues.next_ordinal == Some(number.value)) =>
            {
                self.clues.label = Label::Is(Role::Step);
                self.clues.next_ordinal = number.value.checked_add(1);
            }
            _ => {}
        }
        let is_step_of_many = number.has_slash && self.clues.label == Label::Is(Role::Step);
        self.add(Kind::Number(number), false);
        if is_step_of_many {
            self.clues.label = Label::Ignored;
        }
    }

    fn take_stop(&mut self) {
        // The sign in "n=3" doesn't end the remark that it is part of.
        self.clues.in_remark &= matches!((self.previous, self.next), (Token::Letter(_), Token::Number(_)));
        if self.clues.has_prose && self.values.iter().all(|value| value.is_doubtful) {
            self.values.clear();
            (self.clues.has_prose, self.clues.has_lead_in, self.clues.has_link) = (false, true, false);
        }
        let shows_contents =
            matches!(self.next, Token::Open { is_data: true } | Token::Number(_) | Token::LineEnd);
        let names_one_peg = self.open_brackets == 0
            && matches!(&self.values[..], [only] if only.is_peg() && (only.is_name() || !matches!(self.next, Token::Number(_))));
        self.clues.is_picture |=
            shows_contents && names_one_peg && !self.clues.has_link && !self.clues.has_verb;
    }

    fn is_peg_letter(&self, letter: u8) -> bool {
        (b'A'..b'A' + self.rules.peg_count()).contains(&letter.to_ascii_uppercase())
    }

    fn add_name(&mut self, letter: u8, is_doubtful: bool) {
        if matches!(self.clues.label, Label::Is(Role::Step | Role::Disk) | Label::Tally)
            && !self.clues.in_remark
        {
            self.clues.label = Label::None;
        }
        self.add(Kind::Name(letter.to_ascii_uppercase()), is_doubtful);
    }

    fn add(&mut self, kind: Kind, is_doubtful: bool) {
        let clues = &mut self.clues;
        let label = std::mem::take(&mut clues.label);
        if clues.in_remark || clues.is_picture || matches!(label, Label::Ignored | Label::Tally) {
            return;
        }
        // A labelled disk or step after a bracket may still belong to it; other values can't.
        let is_extra = matches!(label, Label::Is(Role::Step | Role::Disk));
        let follows_bracket = std::mem::take(&mut clues.bracket_closed) && !is_extra;
        clues.in_bracket = clues.in_bracket.map(|count| count + usize::from(!is_extra));
        self.values.push(Value { kind, label, line: self.line, is_doubtful, follows_bracket });
        if !is_doubtful {
            self.tokens.note_value();
        }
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
