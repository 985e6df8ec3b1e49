//! What the terminal is asked about itself, and what it has answered.
//!
//! Nothing waits for an answer but the very end, when one that came late would land in the shell.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ratatui::layout::Size;

/// An answer that hasn't come this long after its question is taken never to come.
pub const LONGEST_WAIT: Duration = Duration::from_millis(700);

#[derive(Clone, Debug)]
#[cfg_attr(
    not(unix),
    allow(dead_code, reason = "the Windows console isn't asked")
)]
pub enum Answer {
    Background([u8; 3]),
    /// In small letters, with its version.
    Name(String),
    /// In pixels.
    CellSize(Size),
    /// Every terminal gives these, so they are asked for last, and show that it has had its say.
    Attributes,
    /// The terminal has changed between dark and light, and says so unasked.
    ColoursChanged,
}

/// All that the terminal has said of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub background: Option<[u8; 3]>,
    pub name: Option<String>,
    pub cell_size: Option<Size>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Everything,
    Background,
    CellSize,
    /// The attributes alone, to learn when all that was sent before them has been read.
    Nothing,
}

impl Topic {
    /// There is no APC or DCS here, which tmux would take for a title and Terminal.app would print.
    const fn question(self) -> &'static str {
        match self {
            Self::Everything => "\x1b]11;?\x07\x1b[>0q\x1b[16t\x1b[c",
            Self::Background => "\x1b]11;?\x07\x1b[c",
            Self::CellSize => "\x1b[16t\x1b[c",
            Self::Nothing => "\x1b[c",
        }
    }
}

#[derive(Default)]
pub struct Questions {
    pub answers: Answers,
    last_asked: Option<Instant>,
    attributes_owed: u32,
    /// GNU screen passes this question on, so its answer comes after the attributes.
    is_background_owed: bool,
}

impl Questions {
    pub fn ask(&mut self, topic: Topic, out: &mut impl Write) -> io::Result<()> {
        if self.time_left().is_none() {
            self.attributes_owed = 0;
            self.is_background_owed = false;
        }
        self.last_asked = Some(Instant::now());
        self.attributes_owed += 1;
        self.is_background_owed |= matches!(topic, Topic::Everything | Topic::Background);
        out.write_all(topic.question().as_bytes())?;
        out.flush()
    }

    pub fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Background(colour) => {
                self.answers.background = Some(colour);
                self.is_background_owed = false;
            }
            Answer::Name(name) => self.answers.name = Some(name),
            Answer::CellSize(size) => self.answers.cell_size = (size.area() > 0).then_some(size),
            Answer::Attributes => self.attributes_owed = self.attributes_owed.saturating_sub(1),
            Answer::ColoursChanged => {}
        }
    }

    /// Whether the terminal is in the middle of its answers.
    pub const fn expects_more(&self) -> bool {
        self.attributes_owed > 0
    }

    /// How much longer an answer may take, if one is owed.
    pub fn time_left(&self) -> Option<Duration> {
        let left = LONGEST_WAIT.checked_sub(self.last_asked?.elapsed())?;
        (self.expects_more() || self.is_background_owed).then_some(left)
    }
}
