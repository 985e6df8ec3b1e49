//! What the player may see of a position.

use crate::game::Game;
use crate::puzzle::Position;

/// A position that is hidden isn't in here, so no widget can give it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disks {
    Shown(Position),
    /// How many sizes and how many disks there are is no secret, and sets the size of the board.
    Hidden {
        sizes: u8,
        count: u8,
    },
}

impl Disks {
    pub fn hidden(position: &Position) -> Self {
        Self::Hidden {
            sizes: position.disks(),
            count: position.total_disks(),
        }
    }

    /// For a game that is being played by hand. Blind play shows a scramble until the first lift,
    /// or there would be nothing to remember.
    pub fn in_play(game: &Game, is_holding: bool) -> Self {
        let is_untouched = game.attempt().route.is_empty() && !is_holding;
        let is_studying = is_untouched && !game.puzzle().is_standard();
        if game.aids.blind && !is_studying && !game.is_solved() {
            Self::hidden(&game.position())
        } else {
            Self::Shown(game.position())
        }
    }

    pub const fn position(&self) -> Option<&Position> {
        match self {
            Self::Shown(position) => Some(position),
            Self::Hidden { .. } => None,
        }
    }

    pub fn sizes(&self) -> u8 {
        match self {
            Self::Shown(position) => position.disks(),
            Self::Hidden { sizes, .. } => *sizes,
        }
    }

    pub fn count(&self) -> u8 {
        match self {
            Self::Shown(position) => position.total_disks(),
            Self::Hidden { count, .. } => *count,
        }
    }
}
