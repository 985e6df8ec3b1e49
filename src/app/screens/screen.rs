//! What the app needs of a screen.

use std::time::Duration;

use super::Body;
use crate::app::board::{Board, Event};
use crate::app::context::Context;
use crate::app::key_hint::KeyHint;
use crate::settings::Action;

/// A screen with no board, no list and no clock needs only the first three methods.
pub trait Screen {
    fn act(&mut self, action: Action, cx: &mut Context);

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a>;

    /// The keys for the footer, the most useful first. Help and quit are always added.
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint>;

    fn board(&self) -> Option<&Board> {
        None
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        None
    }

    /// Decides what an event on the board is worth.
    fn react(&mut self, _event: Event, _cx: &mut Context) {}

    /// Whether the new-game panel may put another puzzle on the board.
    fn chooses_puzzles(&self) -> bool {
        false
    }

    /// A row of the screen's list was clicked.
    fn choose_row(&mut self, _row: usize) {}

    /// Time has passed. The board has been brought up to date already.
    fn tick(&mut self, _in_view: bool, _cx: &mut Context) {}

    /// When the screen next needs a tick, apart from its board's needs.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// The program is about to stop, for a while or for good.
    fn save(&mut self, _cx: &mut Context) {}
}

impl dyn Screen + '_ {
    /// Does something on the screen's board, if it has one, and reacts to what came of it.
    pub fn on_board(
        &mut self,
        cx: &mut Context,
        deed: impl FnOnce(&mut Board, &Context) -> Vec<Event>,
    ) {
        let Some(board) = self.board_mut() else {
            return;
        };
        for event in deed(board, cx) {
            self.react(event, cx);
        }
    }
}
