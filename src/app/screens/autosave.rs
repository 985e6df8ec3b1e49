//! When to save the game.

use std::time::Duration;

use crate::app::board::Board;
use crate::app::context::Context;
use crate::app::io::Request;
use crate::game::Game;

/// The longest that a change waits to be saved, and the shortest time between two saves.
const INTERVAL: Duration = Duration::from_millis(500);

pub struct Autosave {
    /// The game as the file has it, or as it would be pointless to write.
    saved: Option<Game>,
    has_saved: bool,
    next_look: Duration,
    may_have_changed: bool,
}

impl Autosave {
    pub const fn new(saved: Option<Game>) -> Self {
        Self {
            may_have_changed: saved.is_none(),
            saved,
            has_saved: false,
            next_look: Duration::ZERO,
        }
    }

    pub const fn touch(&mut self) {
        self.may_have_changed = true;
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.may_have_changed.then_some(self.next_look)
    }

    pub fn tick(&mut self, board: &Board, cx: &mut Context) {
        if self.may_have_changed && cx.now >= self.next_look {
            self.save(board, cx);
        }
        if board.game().attempt().clock.is_running() {
            self.touch();
        }
    }

    pub fn save(&mut self, board: &Board, cx: &mut Context) {
        self.may_have_changed = false;
        self.next_look = cx.now + INTERVAL;
        let mut game = board.game_so_far();
        game.stop_clock(cx.now);
        if self.saved.as_ref() != Some(&game) {
            self.has_saved = true;
            self.saved = Some(game.clone());
            cx.ask(Request::Save(game));
        }
    }

    /// Another game may have saved over ours meanwhile, and the last to leave has the last word.
    pub fn save_on_leaving(&mut self, board: &Board, cx: &mut Context) {
        if self.has_saved && !board.is_solved() {
            self.saved = None;
        }
        self.save(board, cx);
    }
}
