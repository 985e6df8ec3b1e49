//! The board's answer to the last key. The next key replaces it.

use super::animation::Animator;
use crate::app::data::notice::Notice;
use crate::puzzle::{Move, Position};

#[derive(Default)]
pub struct Feedback {
    /// Without one, the line under the board describes the board.
    pub notice: Option<Notice>,
    /// The one move that the key made or took back, and how many disks it took.
    pub moved: Option<(Move, u8)>,
    pub animator: Animator,
    /// A position that was clicked on the map, and is drawn in place of the game's.
    pub preview: Option<Position>,
}

impl Feedback {
    /// Takes down all but the celebration of a win, which a stray key mustn't cut short.
    pub fn clear(&mut self) {
        self.notice = None;
        self.moved = None;
        self.preview = None;
        self.animator.motion = None;
        self.animator.cascade = None;
    }

    /// Puts a notice in the place of all the rest.
    pub fn say(&mut self, notice: Notice) {
        self.clear();
        self.notice = Some(notice);
    }
}
