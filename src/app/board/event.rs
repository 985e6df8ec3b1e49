//! What a board tells its screen.

use crate::game::Help;
use crate::puzzle::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player made a move. Its cost is 0 if it wasted nothing, or if that isn't known.
    Moved {
        from: Position,
        cost: u128,
    },
    /// Comes before the `Moved` of a wasted move, unless the move before was wasted too.
    Slipped {
        from: Position,
    },
    /// The player went back, by an undo or by a retry from the review.
    Undone,
    Redone,
    /// A playback shows another position than it did.
    PlaybackMoved,
    Helped(Help),
    /// The search has ended, so what the moves so far have cost is known at last.
    Searched,
    /// A new attempt began, at this puzzle or at another.
    Restarted,
    /// Follows the event that brought the board to its goal.
    Solved {
        is_first_time: bool,
    },
}
