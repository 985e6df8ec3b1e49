//! When to save a game.

use std::time::Duration;

use crate::app::board::Board;
use crate::app::context::Context;
use crate::game::saved_games::Slot;
use crate::game::{Game, Mark};

/// The longest that a change waits to be saved, and the shortest time between two saves.
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Autosave {
    /// The games that may have changed since the last save.
    touched: Vec<Slot>,
    /// The games in which this window has moved a disk.
    played: Vec<Slot>,
    next_save: Duration,
}

impl Autosave {
    pub fn touch(&mut self, slot: Slot) {
        // The game that was touched last is saved last, and so counts as the latest.
        self.forget(slot);
        self.touched.push(slot);
    }

    pub fn forget(&mut self, slot: Slot) {
        self.touched.retain(|&other| other != slot);
    }

    pub fn deadline(&self) -> Option<Duration> {
        (!self.touched.is_empty()).then_some(self.next_save)
    }

    pub fn is_due(&self, now: Duration) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
    }

    /// A running clock changes a game, but only one that has been played here is saved for that.
    pub fn note_running_clock(&mut self, slot: Slot) {
        if self.played.contains(&slot) {
            self.touch(slot);
        }
    }

    /// Gives the games to save now.
    pub fn take_touched(&mut self, now: Duration) -> Vec<Slot> {
        self.next_save = now + INTERVAL;
        std::mem::take(&mut self.touched)
    }

    /// Saves `game` unless all that has happened to it is that it was looked at.
    pub fn save(&mut self, slot: Slot, game: Game, cx: &mut Context) {
        let saved = cx.saved_games.get(slot);
        let has_new_moves = saved.is_none_or(|saved| !saved.has_the_moves_of(&game));
        if has_new_moves && !self.played.contains(&slot) {
            self.played.push(slot);
        }
        let has_new_marks = saved.is_some_and(|saved| {
            let (old, new) = (saved.attempt(), game.attempt());
            saved.aids != game.aids
                || old.marks.has(Mark::Assisted) != new.marks.has(Mark::Assisted)
                || old.help != new.help
        });
        if has_new_marks || self.played.contains(&slot) {
            cx.save_game(slot, Some(game), None);
        }
    }
}

/// Runs the clock while the game is in view and under way.
pub fn keep_time(board: &mut Board, in_view: bool, cx: &Context) {
    let mode = board.mode();
    let has_begun = !board.game().attempt().route.is_empty() || mode.autoplay().is_some();
    let is_under_way =
        has_begun && !board.is_solved() && mode.review().is_none() && !mode.is_paused();
    if is_under_way && in_view && !cx.is_unseen {
        board.game_mut().start_clock(cx.now);
    } else {
        board.game_mut().stop_clock(cx.now);
    }
}
