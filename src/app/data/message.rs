//! The line under the board.

use super::sentence::Sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Quiet,
    Hint,
    Good,
    Bad,
    /// For a best, a streak or a star.
    Gold,
}

/// What comes after a line break is an aside, which a small window leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub tone: Tone,
    pub text: Sentence,
    /// A quiet line under it, where there is room.
    pub footnote: Option<Sentence>,
}

impl Tone {
    pub fn says(self, text: impl Into<Sentence>) -> Message {
        Message {
            tone: self,
            text: text.into(),
            footnote: None,
        }
    }
}

impl Message {
    pub fn with_footnote(self, footnote: impl Into<Sentence>) -> Self {
        Self {
            footnote: Some(footnote.into()),
            ..self
        }
    }
}
