//! What goes into the app.

use ratatui::layout::{Position as Point, Size};

use crate::app::data::mouse::{Gesture, Mouse, Targets};
use crate::game::practice::progress::Progress;
use crate::game::records::tally::{Past, Tally};
use crate::game::tower::Mastery;
use crate::puzzle::MAX_DISKS;
use crate::settings::Key;
use crate::solver::Solver;
use crate::store::{GameId, SavedGames};

#[derive(Debug)]
pub enum Input {
    Key(Key),
    Paste(String),
    Mouse(Mouse, Point),
    /// What a typed line asks for.
    Gesture(Gesture),
    Resize(WindowFit),
    /// A frame has been drawn, and this is what can be clicked on it.
    Drawn(Targets),
    Reply(Reply),
    Suspend,
    Resume,
    Quit,
    /// Nothing but time has passed.
    Tick,
}

impl Input {
    pub const fn is_from_the_player(&self) -> bool {
        matches!(self, Self::Key(_) | Self::Mouse(..) | Self::Gesture(_))
    }
}

/// How the player's input comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typing {
    /// A key may be held down, or be on its way before the screen has been read.
    #[default]
    Keys,
    /// Each line is meant, and nothing moves between two of them.
    Lines,
    /// The same, but they may come from a program.
    PipedLines,
}

/// What the window has room for. The view works this out from the window's size.
#[derive(Clone, Copy, Debug, Default)]
pub struct WindowFit {
    pub size: Size,
    pub is_too_small: bool,
    /// A panel has to take the board's place, instead of standing beside it.
    pub is_narrow: bool,
    /// What the code panel leaves for the board.
    pub columns_beside_code: u16,
    pub fits_two_panels: bool,
    /// Two panels fit, and neither is cramped.
    pub has_height_to_spare: bool,
}

impl WindowFit {
    /// How many disks fill the window, if each has a row and is a column wider on each side.
    pub fn max_disks(self, pegs: u8) -> u8 {
        let by_width = (self.size.width / u16::from(pegs) / 2).saturating_sub(2);
        let by_height = self.size.height.saturating_sub(7);
        by_width.min(by_height).min(MAX_DISKS.into()) as u8
    }
}

/// The outcome of an effect.
#[derive(Debug)]
pub enum Reply {
    SavedGames(SavedGames),
    Records(Vec<Tally>),
    Past(Box<Past>),
    Mastery(Mastery),
    /// A change to this game was dropped, as another window has it or has changed it.
    Refused(GameId),
    /// What isn't saved and why, each time that changes.
    Unsaved(Option<String>),
    /// Practice is this window's, and this is how the last window left it.
    PracticeGranted(Box<Progress>, SavedGames),
    PracticeRefused,
    /// This also comes unasked, when a new day begins.
    Progress(Box<Progress>),
    /// The percentage done.
    Searching(u8),
    Searched(Box<Solver>),
    Warning(String),
}
