//! What each token does to the line so far, judged with the token before it and the one after.

use strum::EnumCount;

use crate::notation::read::item::{Kind, Label, NO_MIDDLE, Role, Value};
use crate::notation::read::tokens::{Meaning, Number, Token};
use crate::puzzle::{Puzzle, Rules};

/// What has been seen on the present line.
#[derive(Default)]
pub struct Clues {
    pub has_text: bool,
    pub has_article: bool,
    pub has_verb: bool,
    pub has_link: bool,
    /// As in `here -> there` and `move it from here to there`.
    pub joins_words: bool,
    pub has_prose: bool,
    /// There were words, but they ended before the first value, as a prompt does.
    pub has_lead_in: bool,
    pub in_remark: bool,
    /// The line shows what is on a peg, as in `A: [3, 2]`.
    pub is_picture: bool,
    /// The line is too long to judge whole, or is inside a bracket that began on an earlier one.
    pub is_data: bool,
    pub label: Label,
    pub next_ordinal: Option<u64>,
    /// How many values the open bracket holds.
    pub in_bracket: Option<usize>,
    /// A remark that begins inside a bracket ends with it.
    pub bracket_is_in_remark: bool,
    pub bracket_closed: bool,
}

impl Clues {
    fn end_remark(&mut self, label: Label) {
        self.in_remark = false;
        self.label = label;
    }
}

/// Whether a token brought the line a peg or a number that is beyond doubt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Found {
    Value,
    Nothing,
}

/// The line that is being read.
pub struct Wording {
    pub rules: Rules,
    disks: u8,
    pub previous: Token,
    pub next: Token,
    pub line: u64,
    pub open_brackets: usize,
    pub clues: Clues,
    pub values: Vec<Value>,
    pub headings: Vec<Role>,
    found: Found,
}

impl Wording {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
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
            found: Found::Nothing,
        }
    }

    pub fn take(&mut self, token: Token) -> Found {
        self.found = Found::Nothing;
        self.clues.has_text |= token.may_be_a_value() || matches!(token, Token::Word(_));
        let after_value =
            self.previous.may_be_a_value() || matches!(self.previous, Token::Close { .. });
        match token {
            Token::Word(meaning) => self.take_word(meaning),
            Token::Letter(letter) => self.take_letter(letter),
            Token::Letters(first, second)
                if self.is_peg_letter(first) || self.is_peg_letter(second) =>
            {
                self.add_name(first, true);
                self.add_name(second, true);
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
                self.clues.bracket_is_in_remark = self.clues.in_remark;
                let is_empty_peg =
                    is_data && self.next == Token::Close { is_data } && !self.clues.is_data;
                self.clues.is_picture |=
                    is_empty_peg && !self.clues.has_link && !self.clues.has_verb;
                if is_data && matches!(self.clues.label, Label::Tally | Label::Is(Role::Step)) {
                    self.clues.end_remark(Label::None);
                }
            }
            Token::Close { is_data } => {
                self.open_brackets = self.open_brackets.saturating_sub(is_data.into());
                self.clues.in_remark &= self.clues.bracket_is_in_remark;
                self.clues.bracket_closed |= self.clues.in_bracket.take() >= Some(2);
            }
            Token::BackArrow | Token::LineEnd | Token::End => {}
        }
        self.found
    }

    fn take_word(&mut self, meaning: Meaning) {
        let heading = match meaning {
            Meaning::Step | Meaning::Move => Some(Role::Step),
            Meaning::Disk => Some(Role::Disk),
            Meaning::From => Some(Role::From),
            Meaning::To => Some(Role::To),
            _ => None,
        };
        if let Some(heading) = heading
            && self.headings.len() <= Role::COUNT
        {
            self.headings.push(heading);
        }

        let pegs = self.rules.peg_count();
        let clues = &mut self.clues;
        match meaning {
            Meaning::Step => clues.end_remark(Label::Is(Role::Step)),
            Meaning::Move => {
                clues.end_remark(Label::None);
                clues.has_verb = true;
            }
            Meaning::Disk => {
                clues.end_remark(Label::Is(Role::Disk));
                // The 1 in "move 1 disk from A" says how many, not which.
                let is_one =
                    |value: &mut Value| value.bare_number().is_some_and(|number| number.value == 1);
                if matches!(self.previous, Token::Number(_))
                    && !matches!(self.next, Token::Number(_))
                {
                    self.values.pop_if(is_one);
                }
            }
            Meaning::From => self.link(Label::Is(Role::From)),
            Meaning::To => {
                clues.joins_words |= clues.has_verb && clues.has_link && !clues.in_remark;
                // In "A jumps to C" the A turns out to be a peg after all.
                let is_subject =
                    std::mem::take(&mut clues.has_article) && !clues.has_verb && !clues.has_link;
                if is_subject
                    && matches!(self.next, Token::Letter(_))
                    && !self.values.iter().any(Value::is_peg)
                {
                    self.add_name(b'A', false);
                }
                self.link(Label::Is(Role::To));
            }
            Meaning::Link => self.link(Label::Peg),
            Meaning::Peg
                if matches!(
                    clues.label,
                    Label::Is(Role::From | Role::To) | Label::Ignored
                ) => {}
            // "The tower from A to C" is the whole task, and no single move.
            Meaning::Peg
                if self.values.is_empty()
                    && matches!(self.next, Token::Word(Meaning::From | Meaning::Of)) =>
            {
                self.take_word(Meaning::Remark)
            }
            Meaning::Peg => clues.label = Label::Peg,
            Meaning::Of if matches!(self.previous, Token::Number(_)) => {
                clues.label = Label::Ignored
            }
            Meaning::Numeral(value) if matches!(clues.label, Label::Peg | Label::Is(_)) => {
                self.add(
                    Kind::Number(Number {
                        value: value.into(),
                        ..Number::default()
                    }),
                    false,
                );
            }
            Meaning::Via => clues.label = Label::Ignored,
            // "Left" in "2 moves left" is no peg.
            Meaning::Left if self.previous == Token::Word(Meaning::Unit) => {}
            Meaning::Left => self.add_name(b'A', false),
            Meaning::Middle => self.add_name(
                if pegs % 2 == 1 {
                    b'A' + pegs / 2
                } else {
                    NO_MIDDLE
                },
                false,
            ),
            Meaning::Right => self.add_name(b'A' + pegs - 1, false),
            Meaning::Unit => self.clues.has_lead_in = true,
            Meaning::Remark => {
                let is_counted = matches!(self.previous, Token::Number(_));
                self.clues.label = if is_counted {
                    Label::None
                } else {
                    Label::Tally
                };
                self.clues.in_remark = true;
                self.clues.has_lead_in = true;
            }
            Meaning::Prose | Meaning::Numeral(_) if self.clues.in_remark => {}
            Meaning::Prose | Meaning::Numeral(_) => {
                self.clues.has_prose = true;
                self.clues.label = Label::None;
            }
            Meaning::Of | Meaning::Filler => {}
        }
    }

    fn link(&mut self, label: Label) {
        if !self.clues.in_remark {
            self.clues.label = label;
            self.clues.has_link = true;
        }
    }

    fn take_letter(&mut self, letter: u8) {
        let is_pointed_at = matches!(
            self.clues.label,
            Label::Peg | Label::Is(Role::From | Role::To)
        ) || matches!(self.previous, Token::Arrow)
            || matches!(self.next, Token::Arrow | Token::Word(Meaning::To));
        let is_article = match (letter, self.next) {
            (b'a', Token::Word(Meaning::Disk)) => !self.previous.may_be_a_value() && !is_pointed_at,
            (b'A', Token::Word(Meaning::Prose))
                if !matches!(self.previous, Token::LineEnd | Token::Stop) =>
            {
                false
            }
            (
                b'a' | b'A',
                Token::Word(Meaning::Prose | Meaning::Peg | Meaning::Disk | Meaning::Remark),
            ) => {
                !is_pointed_at
                    && !self
                        .values
                        .iter()
                        .any(|value| value.is_peg() && !value.is_doubtful)
            }
            _ => false,
        };
        if is_article {
            self.clues.has_article = true;
        } else {
            self.add_name(letter, !is_pointed_at && !self.is_peg_letter(letter));
        }
    }

    fn take_number(&mut self, number: Number) {
        let leads_on = matches!(
            self.next,
            Token::Number(_) | Token::Arrow | Token::Word(Meaning::To)
        );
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
                if number.is_ordinal
                    && (starts_line || self.clues.next_ordinal == Some(number.value)) =>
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
        self.clues.in_remark &= matches!(
            (self.previous, self.next),
            (Token::Letter(_), Token::Number(_))
        );
        if self.clues.has_prose && self.values.iter().all(|value| value.is_doubtful) {
            self.values.clear();
            self.clues.has_prose = false;
            self.clues.has_lead_in = true;
            self.clues.has_link = false;
        }
        let shows_contents = matches!(
            self.next,
            Token::Open { is_data: true } | Token::Number(_) | Token::LineEnd
        );
        // "Peg 1: 3" may be a move, where "A: 3" can't.
        let is_heading =
            |peg: &Value| peg.is_name() || peg.is_peg() && !matches!(self.next, Token::Number(_));
        let names_one_peg =
            self.open_brackets == 0 && matches!(&self.values[..], [only] if is_heading(only));
        self.clues.is_picture |=
            shows_contents && names_one_peg && !self.clues.has_link && !self.clues.has_verb;
    }

    pub fn is_peg_letter(&self, letter: u8) -> bool {
        (b'A'..b'A' + self.rules.peg_count()).contains(&letter.to_ascii_uppercase())
    }

    fn add_name(&mut self, letter: u8, is_doubtful: bool) {
        if matches!(
            self.clues.label,
            Label::Is(Role::Step | Role::Disk) | Label::Tally
        ) && !self.clues.in_remark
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
        self.values.push(Value {
            kind,
            label,
            line: self.line,
            is_doubtful,
            follows_bracket,
        });
        if !is_doubtful {
            self.found = Found::Value;
        }
    }
}
