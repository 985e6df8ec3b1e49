//! When to save a game.

use std::time::Duration;

use crate::game::Game;
use crate::puzzle::Puzzle;

/// The longest that a change waits to be saved, and the shortest time between two saves.
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Autosave {
    /// The games that may have changed since the last save.
    touched: Vec<Puzzle>,
    /// The games in which this window has moved a disk.
    played: Vec<Puzzle>,
    next_save: Duration,
}

impl Autosave {
    pub fn touch(&mut self, puzzle: Puzzle) {
        // The game that was touched last is saved last, and so counts as the latest.
        self.forget(puzzle);
        self.touched.push(puzzle);
    }

    pub fn forget(&mut self, puzzle: Puzzle) {
        self.touched.retain(|&other| other != puzzle);
    }

    pub fn deadline(&self) -> Option<Duration> {
        (!self.touched.is_empty()).then_some(self.next_save)
    }

    pub fn is_due(&self, now: Duration) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
    }

    /// A running clock changes a game, but only one that has been played here is saved for that.
    pub fn note_running_clock(&mut self, puzzle: Puzzle) {
        if self.played.contains(&puzzle) {
            self.touch(puzzle);
        }
    }

    /// Gives the games to save now.
    pub fn take_touched(&mut self, now: Duration) -> Vec<Puzzle> {
        self.next_save = now + INTERVAL;
        std::mem::take(&mut self.touched)
    }

    /// Whether more has happened to `game` since it was saved than that it was looked at.
    pub fn has_changed(&mut self, game: &Game, saved: Option<&Game>) -> bool {
        let puzzle = *game.puzzle();
        let has_new_moves = saved.is_none_or(|saved| !saved.has_the_moves_of(game));
        if has_new_moves && !self.played.contains(&puzzle) {
            self.played.push(puzzle);
        }
        let has_new_marks =
            saved.is_some_and(|saved| saved.aids != game.aids || saved.marks() != game.marks());
        has_new_marks || self.played.contains(&puzzle)
    }
}
