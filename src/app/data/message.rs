//! The line under the board.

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

/// A key is written as its action in braces, as in `{undo}`, so that the text follows the bindings.
/// What comes after a line break is an aside, which a small window leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub tone: Tone,
    pub text: String,
    /// A quiet line under it, where there is room.
    pub footnote: Option<String>,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> Message {
        Message {
            tone: self,
            text: text.into(),
            footnote: None,
        }
    }
}

impl Message {
    pub fn with_footnote(self, footnote: String) -> Self {
        Self {
            footnote: Some(footnote),
            ..self
        }
    }
}
