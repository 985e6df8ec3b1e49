//! What a screen adds to the snapshot of its board.

use crate::app::board::Board;
use crate::app::board::panels::chain::{Correction, Reasoning};
use crate::app::data::message::Message;
use crate::app::data::result::ResultView;
use crate::game::practice::rush::Scoreboard;
use crate::game::records::run::Race;

#[derive(Default)]
pub struct Extras<'a> {
    pub message: Option<Message>,
    /// The screen times its game.
    pub is_timed: bool,
    pub asks_one_move: bool,
    /// It would tell whether the puzzle is a trap.
    pub hides_minimum: bool,
    pub rating: Option<u32>,
    pub result: Option<ResultView<'a>>,
    pub race: Option<Race>,
    pub rush: Option<&'a Scoreboard>,
    pub has_gold_disks: bool,
    /// A mistake, whose position is shown in place of the board's own.
    pub correction: Option<&'a Correction>,
    pub reasoning: Option<Reasoning<'a>>,
}

impl<'a> Extras<'a> {
    pub fn saying(message: Option<Message>) -> Self {
        Self {
            message,
            ..Self::default()
        }
    }

    /// Where the screen has no reasoning to show, a review or a hint may have.
    pub(super) fn with_the_boards_own(mut self, board: &'a Board) -> Self {
        if self.reasoning.is_some() {
            return self;
        }
        if let Some(review) = board.mode().review() {
            if board.feedback().preview.is_none() {
                self.correction = review.correction.as_deref();
                self.reasoning = review.reasoning();
            }
        } else if let Some(hand) = board.mode().hand() {
            self.reasoning = hand.reasoning();
        }
        self
    }
}
