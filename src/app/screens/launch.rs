//! What the command line asked for.

use crate::app::board::mode::autoplay::Playback;
use crate::app::board::panels::recursion::code::Language;
use crate::app::data::entry::Entry;
use crate::app::data::tab::Tab;
use crate::game::Aids;
use crate::game::practice::progress::Progress;
use crate::game::tower::Mastery;
use crate::puzzle::Puzzle;
use crate::solver::Solver;
use crate::store::SavedGames;

#[derive(Debug)]
pub enum Launch {
    Play {
        opening: Opening,
        aids: Aids,
    },
    Watch {
        solver: Solver,
        playback: Playback,
        /// Opens the code panel.
        code: Option<Language>,
        looping: Option<Looping>,
    },
    /// The menu, or straight to one of its entries.
    Practice(Option<Entry>),
}

/// The game that the Play screen opens on.
#[derive(Clone, Copy, Debug)]
pub enum Opening {
    LastPlayed,
    Fresh(Puzzle),
    /// The latest unfinished game of this puzzle, if there is one.
    Resumed(Puzzle),
}

/// What earlier runs have left, as far as the first frame needs it.
#[derive(Clone, Default)]
pub struct Stored {
    pub saved_games: SavedGames,
    /// Something has been won or practised.
    pub has_history: bool,
    pub mastery: Mastery,
    pub last_won: Option<Puzzle>,
    /// Missing unless the first frame needs it, and no other window has Practice.
    pub practice: Option<Progress>,
    /// New games are numbered from here. No other window begins anywhere near it.
    pub first_game_number: u64,
}

impl Launch {
    pub const fn tab(&self) -> Tab {
        match self {
            Self::Play { .. } => Tab::Play,
            Self::Watch { .. } => Tab::Watch,
            Self::Practice(_) => Tab::Practice,
        }
    }
}

/// How a screensaver goes on for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Looping {
    /// The one puzzle travels from peg to peg.
    Travel,
    /// Puzzles follow each other, each at a speed that suits it.
    Tour,
    TourAtOneSpeed,
}
