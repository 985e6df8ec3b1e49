//! What the command line asked for.

use jiff::civil::Date;

use super::board::mode::autoplay::Playback;
use super::board::panels::recursion::code::Language;
use super::tab::Tab;
use crate::game::Aids;
use crate::game::saved_games::SavedGames;
use crate::puzzle::Puzzle;
use crate::solver::Solver;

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
        /// The tower travels on for ever.
        loops: bool,
    },
    Practice,
    Daily(Date),
    Rush,
}

/// The game that the Play screen opens on.
#[derive(Clone, Copy, Debug)]
pub enum Opening {
    LastPlayed,
    Fresh(Puzzle),
    /// The unfinished game of this puzzle, if there is one.
    Resumed(Puzzle),
}

/// What earlier runs have left, as far as the first frame needs it.
#[derive(Clone, Default)]
pub struct Stored {
    pub saved_games: SavedGames,
    /// Something has been won or practised.
    pub has_history: bool,
}

impl Launch {
    pub const fn tab(&self) -> Tab {
        match self {
            Self::Play { .. } => Tab::Play,
            Self::Watch { .. } => Tab::Watch,
            Self::Practice | Self::Daily(_) | Self::Rush => Tab::Practice,
        }
    }
}
