//! What is left of a list once its wording is gone: values, and the breaks between them.

use strum::{Display, EnumCount, EnumString};

use super::tokens::Number;

/// Stands for the middle peg of a board with an even number of them.
pub const NO_MIDDLE: u8 = b'?';

#[derive(Clone, Copy, Debug)]
pub enum Item {
    Value(Value),
    /// A number alone on its line: a count, or two pegs run together.
    Lone(Value),
    /// The end of a line or a bracket, which no move runs across.
    Break,
    /// A line that is worded as a move, and has no peg or number at all.
    Pegless(u64),
    PassedOver(u64),
}

#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub kind: Kind,
    pub label: Label,
    pub line: u64,
    /// Letters that may as well be a word or an initial.
    pub is_doubtful: bool,
    pub follows_bracket: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A capital letter.
    Name(u8),
    Number(Number),
}

/// What the words before a value say that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Label {
    #[default]
    None,
    Is(Role),
    /// A peg, but not which.
    Peg,
    /// The spare peg, or the 7 in "step 1 of 7".
    Ignored,
    Tally,
}

impl Value {
    pub const fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Name(_))
    }

    pub fn is_peg(&self) -> bool {
        self.is_name() || matches!(self.label, Label::Peg | Label::Is(Role::From | Role::To))
    }

    pub fn bare_number(&self) -> Option<Number> {
        match (self.kind, self.label) {
            (Kind::Number(number), Label::None) => Some(number),
            _ => None,
        }
    }
}

/// The part that a value plays in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumCount, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Role {
    Step,
    Disk,
    From,
    To,
}

impl Role {
    pub fn describe_a_move(columns: &[Self]) -> bool {
        let count = |role: Self| columns.iter().filter(|&&column| column == role).count();
        count(Self::From) == 1
            && count(Self::To) == 1
            && count(Self::Step) <= 1
            && count(Self::Disk) <= 1
    }

    pub const fn is_peg(self) -> bool {
        matches!(self, Self::From | Self::To)
    }
}
