//! What a board tells its screen.

use crate::game::Help;
use crate::game::coaching::coach;
use crate::puzzle::Position;
use crate::solver::{Call, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player made a move.
    Moved(Quality),
    /// The position before a wasted move, unless the last was wasted too. It precedes `Moved`.
    Slipped(Position),
    /// The player went back, by an undo or by a retry from the review.
    Undone,
    /// An undo found nothing in this game to take back.
    UndoneTooFar,
    Redone,
    /// A playback shows another position than it did.
    PlaybackMoved,
    /// The game has had more help than it had.
    Helped(Help),
    /// The review was closed with Esc.
    ReviewDismissed,
    /// The search has ended, so what the moves so far have cost is known at last.
    Searched,
    /// A new attempt began.
    Restarted,
    /// The screen has put another game on the board.
    Loaded,
    /// Follows the event that brought the board to its goal.
    Solved,
    /// The same, when this attempt had been there before.
    SolvedAgain,
}

/// What a move was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    Best,
    /// It has made the game this much longer.
    Wasted {
        cost: u128,
    },
    /// The solver can't tell without a search.
    Unknown,
}

impl Quality {
    pub fn of(before: &Position, call: Call, solver: &Solver) -> Self {
        match coach::cost(solver, before, call) {
            Ok(0) => Self::Best,
            Ok(cost) => Self::Wasted { cost },
            Err(_) => Self::Unknown,
        }
    }
}
