//! The smallest parts of a line: values, words and marks.

use std::ops::Range;

/// The mark between two pegs that are written as one word, as in `AC` or `13`.
pub const GLUE: char = '‿';
/// The mark that stands for a picture of the pegs, such as `[[3, 2], [], [1]]`.
pub const STATE: char = '▦';

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// Its bytes in the text that it came from.
    pub span: Range<usize>,
    pub line: u64,
    pub follows_space: bool,
    /// There is a tab or a run of spaces before it, as between columns.
    pub follows_gap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Value(Symbol),
    /// Words are only ever compared, so a hash of their small letters serves for their text.
    Word {
        hash: u64,
        meaning: Option<Meaning>,
    },
    /// Every arrow is `→` or `←`.
    Mark(char),
}

/// What a word does in a sentence about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Step,
    Disk,
    Peg,
    From,
    To,
    /// Leads to the spare peg, which is no part of the move.
    Via,
    Move,
    /// As in `7 moves`.
    Moves,
    /// Speaks of more than one disk, or of the whole puzzle.
    Many,
    Of,
    /// A way round the pegs.
    Direction,
    Filler,
    /// It leads from one move to the next, as `finally` does.
    Connective,
    /// It has no part in a move, but says what kind of sentence this is.
    Cue(Cue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Prompt,
    Example,
    /// A move is only meant, and may be made in the next sentence.
    Intent,
    /// It says where disks are.
    State,
}

/// Something that may stand for a peg, a disk or a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Number(u64),
    /// A number with a sign or a fraction, which stands for nothing.
    Improper,
    Letter(char),
    PegWord(PegWord),
    /// One of the names that the reader was given.
    Own(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegWord {
    Left,
    Middle,
    Right,
    Source,
    Spare,
    Target,
}

impl Symbol {
    pub const fn is_name(self) -> bool {
        !matches!(self, Self::Number(_) | Self::Improper)
    }
}

impl Token {
    /// The same token, at another place in a text.
    pub fn at(&self, start: usize) -> Self {
        let span = start..start + self.span.len();
        Self { span, ..*self }
    }

    pub const fn symbol(&self) -> Option<Symbol> {
        match self.kind {
            Kind::Value(symbol) => Some(symbol),
            _ => None,
        }
    }

    pub const fn number(&self) -> Option<u64> {
        match self.kind {
            Kind::Value(Symbol::Number(number)) => Some(number),
            _ => None,
        }
    }

    pub const fn meaning(&self) -> Option<Meaning> {
        match self.kind {
            Kind::Word { meaning, .. } => meaning,
            _ => None,
        }
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        self.meaning() == Some(meaning)
    }

    pub const fn is_value(&self) -> bool {
        self.symbol().is_some()
    }

    pub fn is_name(&self) -> bool {
        self.symbol().is_some_and(Symbol::is_name)
    }

    pub const fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word { .. })
    }

    pub const fn is_unknown_word(&self) -> bool {
        self.is_word() && matches!(self.meaning(), None | Some(Meaning::Cue(_)))
    }

    /// Whether it stands for a picture of the pegs.
    pub const fn is_picture(&self) -> bool {
        matches!(self.kind, Kind::Mark(STATE))
    }

    pub const fn is_content(&self) -> bool {
        self.is_word() || self.is_value() || self.is_picture()
    }

    /// Whether it is one of these marks.
    pub fn is(&self, marks: &str) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.contains(mark))
    }

    pub fn opens(&self) -> bool {
        self.is("([{")
    }

    pub fn closes(&self) -> bool {
        self.is(")]}")
    }

    /// Whether it leads from one peg to another.
    pub fn is_link(&self) -> bool {
        self.is("→←") || self.means(Meaning::To)
    }

    /// Whether the two could fill one place in one shape: a number for a number, a name for a
    /// name, and otherwise the same word or mark.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self.kind, other.kind) {
            (Kind::Value(ours), Kind::Value(theirs)) => ours.is_name() == theirs.is_name(),
            (ours, theirs) => ours == theirs,
        }
    }
}

pub fn has_cue(tokens: &[Token], cue: Cue) -> bool {
    tokens.iter().any(|token| token.means(Meaning::Cue(cue)))
}

pub fn count_values(tokens: &[Token]) -> usize {
    count(tokens, Token::is_value)
}

/// How many tokens at the start of the two are alike.
pub fn common_start(ours: &[Token], theirs: &[Token]) -> usize {
    let pairs = ours.iter().zip(theirs);
    pairs.take_while(|(our, their)| our.is_like(their)).count()
}

/// Whether a bracket is left open.
pub fn is_open(tokens: &[Token]) -> bool {
    count(tokens, Token::opens) > count(tokens, Token::closes)
}

pub fn count(tokens: &[Token], test: impl Fn(&Token) -> bool) -> usize {
    tokens.iter().filter(|token| test(token)).count()
}
