//! When to save the game.

use std::time::Duration;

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

    pub fn deadline(&self, clock_is_running: bool) -> Option<Duration> {
        (self.may_have_changed || clock_is_running).then_some(self.next_look)
    }

    /// The game with its clock stopped, if it should be saved now.
    pub fn due(&mut self, game: &Game, now: Duration, is_leaving: bool) -> Option<Game> {
        // A win is saved at once, or a crash could bring the game back to be recorded again.
        let is_urgent = is_leaving || game.is_solved();
        if !(is_leaving || self.may_have_changed && (is_urgent || now >= self.next_look)) {
            return None;
        }
        (self.may_have_changed, self.next_look) = (false, now + INTERVAL);
        let mut snapshot = game.clone();
        snapshot.run_clock(false, now);
        // Another game may have saved over ours meanwhile, and the last to leave has the last word.
        let reclaims = is_leaving && self.has_saved && !game.is_solved();
        if self.saved.as_ref() == Some(&snapshot) && !reclaims {
            return None;
        }
        self.has_saved = true;
        Some(self.saved.insert(snapshot).clone())
    }
}
