//! What goes into the app and what comes out.

use jiff::civil::Date;
use ratatui::layout::Position as Point;

use crate::game::practice::progress::{Progress, ProgressEntry};
use crate::game::records::record::Record;
use crate::game::records::tally::{Category, Past, Tally};
use crate::game::saved_games::{SavedGames, Update};
use crate::puzzle::Puzzle;
use crate::settings::Key;
use crate::solver::Solver;

#[derive(Debug)]
pub enum Input {
    Key(Key),

    Mouse(Mouse, Point),
    Resize(WindowFit),
    Reply(Reply),
    Suspend,
    Resume,
    Quit,
    /// Nothing but time has passed.
    Tick,
}

impl Input {
    pub const fn is_from_the_player(&self) -> bool {
        matches!(self, Self::Key(_) | Self::Mouse(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Press,
    Drag,
    Release,
    WheelUp,
    WheelDown,
}

/// What the window has room for. The view works this out from the window's size.
#[derive(Clone, Copy, Debug, Default)]
pub struct WindowFit {
    pub is_too_small: bool,
    /// A panel has to take the board's place, instead of standing beside it.
    pub is_narrow: bool,
    /// The most pegs that fit beside the recursion panel.
    pub pegs_beside_recursion: u16,
    /// What the code panel leaves for the board.
    pub columns_beside_code: u16,
    pub fits_two_panels: bool,
    /// Two panels fit, and neither is cramped.
    pub has_height_to_spare: bool,
}

/// The outcome of an [`Effect`].
#[derive(Debug)]
pub enum Reply {
    SavedGames(SavedGames),
    Records(Vec<Tally>),
    Past(Box<Past>),
    /// The progress so far, and today's date.
    Progress(Box<Progress>, Date),
    /// The percentage done.
    Searching(u8),
    Searched(Box<Solver>),
    Warning(String),
}

/// Work for the store, which is done in order.
#[derive(Debug)]
pub enum Request {
    /// A game has changed. If it was won, its record comes too, so that the two are saved as one.
    Save(Box<Update>, Option<Box<Record>>),
    SavedGames,
    AddProgress(ProgressEntry),
    Records,
    /// The records of one category, summed up.
    Past(Category),
    Progress,
    /// Look for damage, so that it is told of at the start.
    Inspect,
}

#[derive(Debug)]
pub enum Effect {
    Store(Request),
    /// Takes the place of any search that is running.
    Search(Puzzle),
    StopSearching,
    /// A line to print once the screen is restored, where it can be copied.
    Keep(String),
    Quit,
}
