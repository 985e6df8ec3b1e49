//! What the board has to say about the last key. `wording` finds the words.

use crate::app::data::message::Message;
use crate::game::tower::NoTower;
use crate::puzzle::{IllegalMove, Position};
use crate::settings::Action;
use crate::solver::Unknown;

/// What the solver can be asked for.
#[derive(Clone, Copy)]
pub enum Advice {
    Solution,
    Hint,
    Review,
}

pub enum Notice {
    Illegal(IllegalMove),
    /// The coach flags a move that has made the game this much longer.
    Wasted(u128),
    /// The key is one for help, and has to be pressed again.
    HelpWouldAssist(Action),
    /// A held undo has stopped at move 0, short of anything before it.
    UndoStopped,
    NoTower(NoTower),
    NothingToUndo,
    NothingToRedo,
    NothingToReview,
    NoMap,
    SearchStopped,
    /// The solver can't give what was asked for.
    Unavailable(Advice, Unknown),
    CoachOn,
    CoachOff,
    CoachUnavailable(Unknown),
    /// It has left so many moves behind, which an undo brings back.
    Restarted(u128),
    Retrying,
    Preview(Position),
    PlayingItself,
    /// A move was asked for that comes after the last one.
    PastTheEnd {
        last: u128,
    },
    /// A move was asked for that the player made, before the solver took over.
    BeforeTheSolver {
        first: u128,
    },
    /// The screen has words of its own.
    FromScreen(Message),
}
