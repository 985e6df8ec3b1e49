//! The queries that ask the terminal about itself, and its replies.
//!
//! The sequences here and in the rest of `terminal/` have the names that xterm's "Control
//! Sequences" gives them: <https://invisible-island.net/xterm/ctlseqs/ctlseqs.html>.
//!
//! Nothing waits for a reply but the very end, when one that came late would land in the shell.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ratatui::layout::Size;

/// OSC 11: asks for the background colour.
const QUERY_BACKGROUND: &str = "\x1b]11;?\x07";
/// XTVERSION: asks for the terminal's name and version.
const QUERY_VERSION: &str = "\x1b[>0q";
/// XTWINOPS 16: asks for a cell's size in pixels.
const QUERY_CELL_SIZE: &str = "\x1b[16t";
/// DA1, the primary device attributes. Every terminal replies to this, so it goes last, and its
/// reply shows that no others are coming.
const QUERY_ATTRIBUTES: &str = "\x1b[c";

/// A reply that hasn't come this long after its query is taken never to come.
pub const REPLY_TIMEOUT: Duration = Duration::from_millis(700);

#[derive(Clone, Debug)]
#[cfg_attr(
    not(unix),
    allow(dead_code, reason = "the Windows console isn't asked")
)]
pub enum QueryReply {
    Background([u8; 3]),
    /// In small letters, with its version.
    Name(String),
    /// In pixels.
    CellSize(Size),
    Attributes,
    /// The terminal has changed between dark and light, and says so unasked.
    ColoursChanged,
}

/// All that the terminal has said of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TerminalInfo {
    pub background: Option<[u8; 3]>,
    pub name: Option<String>,
    pub cell_size: Option<Size>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Query {
    Everything,
    Background,
    CellSize,
    /// The attributes alone, to learn when all that was sent before them has been read.
    Nothing,
}

impl Query {
    /// There is no APC or DCS here, which tmux would take for a title and Terminal.app would print.
    const fn sequences(self) -> &'static [&'static str] {
        match self {
            Self::Everything => &[
                QUERY_BACKGROUND,
                QUERY_VERSION,
                QUERY_CELL_SIZE,
                QUERY_ATTRIBUTES,
            ],
            Self::Background => &[QUERY_BACKGROUND, QUERY_ATTRIBUTES],
            Self::CellSize => &[QUERY_CELL_SIZE, QUERY_ATTRIBUTES],
            Self::Nothing => &[QUERY_ATTRIBUTES],
        }
    }
}

#[derive(Default)]
pub struct Queries {
    pub info: TerminalInfo,
    last_asked: Option<Instant>,
    attributes_owed: u32,
    /// GNU screen passes this query on, so its reply comes after the attributes.
    is_background_owed: bool,
}

impl Queries {
    pub fn ask(&mut self, query: Query, out: &mut impl Write) -> io::Result<()> {
        if self.time_left().is_none() {
            self.attributes_owed = 0;
            self.is_background_owed = false;
        }
        self.last_asked = Some(Instant::now());
        self.attributes_owed += 1;
        self.is_background_owed |= matches!(query, Query::Everything | Query::Background);
        out.write_all(query.sequences().concat().as_bytes())?;
        out.flush()
    }

    pub fn take(&mut self, reply: QueryReply) {
        log::info!("the terminal replied: {reply:?}");
        match reply {
            QueryReply::Background(colour) => {
                self.info.background = Some(colour);
                self.is_background_owed = false;
            }
            QueryReply::Name(name) => self.info.name = Some(name),
            QueryReply::CellSize(size) => self.info.cell_size = (size.area() > 0).then_some(size),
            QueryReply::Attributes => self.attributes_owed = self.attributes_owed.saturating_sub(1),
            QueryReply::ColoursChanged => {}
        }
    }

    /// Whether the terminal is in the middle of its replies.
    pub const fn expects_more(&self) -> bool {
        self.attributes_owed > 0
    }

    /// How much longer an reply may take, if one is owed.
    pub fn time_left(&self) -> Option<Duration> {
        let left = REPLY_TIMEOUT.checked_sub(self.last_asked?.elapsed())?;
        (self.expects_more() || self.is_background_owed).then_some(left)
    }
}
