//! A game: the moves made, and the way back through them.

use std::time::Duration;

use super::Clock;
use crate::puzzle::{IllegalMove, Move, Position, Puzzle};
use crate::solver::{Call, Route};

/// One try at one puzzle. A restart begins another, and keeps this one to be undone into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub route: Route,
    pub clock: Clock,
    pub assisted: bool,
    pub undone: bool,
    /// It has reached the goal before, so reaching it again is no second win.
    pub won: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        let route = Route::new(puzzle.start());
        Self {
            puzzle,
            route,
            clock: Clock::default(),
            assisted: false,
            undone: false,
            won: false,
        }
    }
}

/// Switches that outlast a restart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub coach: bool,
    pub blind: bool,
}

/// An attempt, counted from 0, and a number of moves into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub attempt: usize,
    pub moves: u128,
}

/// What an undo or a redo did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Moved(Move),
    OtherAttempt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    attempts: Vec<Attempt>,
    current: usize,
    /// How far along the current attempt's route the board is. The rest can be redone.
    moves: u128,
    pub aids: Aids,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            attempts: vec![Attempt::new(puzzle)],
            current: 0,
            moves: 0,
            aids: Aids::default(),
        }
    }

    /// A game at `place`, if the attempts have such a place.
    pub fn resumed(attempts: Vec<Attempt>, place: Place, aids: Aids) -> Option<Self> {
        if place.moves > attempts.get(place.attempt)?.route.len() {
            return None;
        }
        Some(Self {
            attempts,
            current: place.attempt,
            moves: place.moves,
            aids,
        })
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub const fn place(&self) -> Place {
        Place {
            attempt: self.current,
            moves: self.moves,
        }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempts[self.current]
    }

    pub fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.attempts[self.current]
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.attempt().puzzle
    }

    pub const fn moves(&self) -> u128 {
        self.moves
    }

    pub fn position(&self) -> Position {
        let route = &self.attempt().route;
        route
            .position_after(self.moves)
            .unwrap_or_else(|| route.end())
    }

    pub fn is_solved(&self) -> bool {
        self.position() == self.puzzle().goal()
    }

    /// The moves up to the present position.
    pub fn played(&self) -> Route {
        let mut route = self.attempt().route.clone();
        route.truncate(self.moves);
        route
    }

    /// Runs the clock if the board is in view and the game is under way, and stops it otherwise.
    pub fn start_clock(&mut self, now: Duration) {
        self.stop_clock(now);
        self.attempt_mut().clock.start(now);
    }

    /// Stops every attempt's clock, as an undo or a restart may have left one behind.
    pub fn stop_clock(&mut self, now: Duration) {
        for attempt in &mut self.attempts {
            attempt.clock.stop(now);
        }
    }

    pub fn play(&mut self, movement: Move) -> Result<(), IllegalMove> {
        let rules = self.puzzle().rules();
        let position = self.position();
        rules.apply(&position, movement)?;
        self.extend(Call::of_top(rules, &position, movement).as_slice());
        Ok(())
    }

    /// Makes the moves of `calls` from the present position, in place of whatever could be redone.
    pub fn extend(&mut self, calls: &[Call]) {
        self.attempts.truncate(self.current + 1);
        let route = &mut self.attempts[self.current].route;
        route.truncate(self.moves);
        for &call in calls {
            route.push(call);
        }
        self.moves = route.len();
    }

    pub fn undo(&mut self) -> Option<Change> {
        let change = match self.attempt().route.step(self.moves) {
            Some(step) => {
                self.moves -= 1;
                Change::Moved(step.way().reversed())
            }
            None => {
                let later = self.current;
                self.current = later.checked_sub(1)?;
                self.moves = self.attempt().route.len();
                // Help taken after a restart is still help when the restart is undone.
                let later = &self.attempts[later];
                let helped = later.assisted && later.puzzle == *self.puzzle();
                self.attempt_mut().assisted |= helped;
                Change::OtherAttempt
            }
        };
        self.attempt_mut().undone = true;
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        if let Some(step) = self.attempt().route.step(self.moves + 1) {
            self.moves += 1;
            return Some(Change::Moved(step.way()));
        }
        self.attempts.get(self.current + 1)?;
        self.current += 1;
        self.moves = 0;
        Some(Change::OtherAttempt)
    }

    /// Starts `puzzle`, which may be the same one again. Says whether that left a game behind
    /// which an undo brings back.
    pub fn begin(&mut self, puzzle: Puzzle) -> bool {
        self.push(Attempt::new(puzzle))
    }

    /// Starts again from where this attempt stood after `moves` moves.
    pub fn retry_from(&mut self, moves: u128) {
        let mut route = self.attempt().route.clone();
        route.truncate(moves);
        let moves = route.len();
        self.push(Attempt {
            route,
            assisted: true,
            won: false,
            ..*self.attempt()
        });
        self.moves = moves;
    }

    fn push(&mut self, attempt: Attempt) -> bool {
        self.extend(&[]);
        let is_done_with = self.is_solved() && attempt.puzzle != *self.puzzle();
        let keeps = !is_done_with && self.moves > 0;
        if is_done_with {
            self.attempts.clear();
        } else if !keeps {
            self.attempts.pop();
        }
        self.current = self.attempts.len();
        self.moves = 0;
        self.attempts.push(attempt);
        keeps
    }
}
