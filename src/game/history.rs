//! A game: the moves made, and the way back through them.

use std::time::Duration;

use super::marks::Mark;
use super::{Clock, Help, Marks, Relay, scramble};
use crate::puzzle::{IllegalMove, Move, Position, Puzzle};
use crate::solver::{Call, Route};

/// The moves of a longer game aren't timed.
const MAX_TIMED_MOVES: usize = 1 << 16;

/// One try at the puzzle. A restart begins another, and keeps this one to be undone into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub route: Route,
    pub clock: Clock,
    pub marks: Marks,
    pub relay: Option<Relay>,
    /// The clock's milliseconds at each move up to the present one. Missing unless all were timed.
    pub times: Option<Vec<u32>>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        let route = Route::new(puzzle.start());
        Self {
            puzzle,
            route,
            clock: Clock::default(),
            marks: Marks::default(),
            relay: None,
            times: Some(Vec::new()),
        }
    }

    /// Help and thinking time are kept even if no move was made, or quitting would wash them off.
    fn is_worth_saving(&self) -> bool {
        !self.route.is_empty() || self.marks.help().is_some() || self.clock != Clock::default()
    }
}

/// What a restart is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Restart {
    /// It has a fresh clock and no marks.
    #[default]
    NewTry,
    /// The clock and the marks go on.
    SameTry,
}

/// Switches that outlast a restart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub coach: bool,
    pub blind: bool,
    pub relay: Option<Relay>,
}

/// An attempt, counted from 0, and a number of moves into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub attempt: usize,
    pub moves: u128,
}

/// What an undo or a redo did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// So many disks went this way.
    Moved(Move, u8),
    OtherAttempt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    attempts: Vec<Attempt>,
    current: usize,
    /// How far along the current attempt's route the board is. The rest can be redone.
    moves: u128,
    restart: Restart,
    pub aids: Aids,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            attempts: vec![Attempt::new(puzzle)],
            current: 0,
            moves: 0,
            restart: Restart::NewTry,
            aids: Aids::default(),
        }
    }

    /// A game at `bookmark`, if the attempts reach that far.
    pub fn resumed(attempts: Vec<Attempt>, bookmark: Bookmark, aids: Aids) -> Option<Self> {
        if bookmark.moves > attempts.get(bookmark.attempt)?.route.len() {
            return None;
        }
        Some(Self {
            attempts,
            current: bookmark.attempt,
            moves: bookmark.moves,
            restart: Restart::NewTry,
            aids,
        })
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    pub const fn bookmark(&self) -> Bookmark {
        Bookmark {
            attempt: self.current,
            moves: self.moves,
        }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempts[self.current]
    }

    fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.attempts[self.current]
    }

    pub fn marks(&self) -> &Marks {
        &self.attempt().marks
    }

    /// The coach is on, or the moves come from a program.
    pub fn note_assistance(&mut self) {
        let marks = &mut self.attempt_mut().marks;
        marks.add_if(Mark::Assisted, !marks.is_won());
    }

    /// Says whether this is more help than the game had had. At the goal, nothing is help.
    pub fn note_help(&mut self, help: Help) -> bool {
        let is_more = !self.is_solved() && Some(help) > self.marks().help();
        if is_more {
            self.attempt_mut().marks.add_help(help);
        }
        is_more
    }

    /// The player has tried this puzzle before, which counts only against a scramble.
    pub fn note_earlier_try(&mut self) {
        let is_a_scramble = scramble::is_one(self.puzzle());
        self.attempt_mut()
            .marks
            .add_if(Mark::Repeated, is_a_scramble);
    }

    /// The goal has been reached. Says whether that is the first time in this attempt.
    pub fn note_win(&mut self) -> bool {
        let is_first_time = !self.marks().is_won();
        self.attempt_mut().marks.add(Mark::Won);
        // Even a game of one try is over now.
        self.restart = Restart::NewTry;
        is_first_time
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

    /// Moves one disk, or a tower of `height` disks that `tower::tallest` has allowed.
    pub fn play(&mut self, movement: Move, height: u8, now: Duration) -> Result<Call, IllegalMove> {
        let rules = self.puzzle().rules();
        let position = self.position();
        rules.apply(&position, movement)?;
        let call = match height {
            1 => Call::of_top(rules, &position, movement).expect("the move is legal"),
            _ => Call::tower_move(height, movement),
        };
        let aids = self.aids;
        let attempt = self.attempt_mut();
        if !aids.blind {
            attempt.marks.remove(Mark::Blind);
        } else if attempt.route.is_empty() {
            attempt.marks.add(Mark::Blind);
        }
        attempt.relay = attempt.relay.max(aids.relay);
        self.extend([call]);
        self.time_the_move(call, now);
        Ok(call)
    }

    /// Makes moves that the player only watched, and that have no times.
    pub fn follow(&mut self, calls: impl IntoIterator<Item = Call>) {
        self.extend(calls);
        self.attempt_mut().times = None;
    }

    /// The moves in a tower have no times of their own.
    fn time_the_move(&mut self, call: Call, now: Duration) {
        let attempt = self.attempt_mut();
        let millis = u32::try_from(attempt.clock.elapsed(now).as_millis());
        match (&mut attempt.times, millis) {
            (Some(times), Ok(millis)) if call.len() == 1 && times.len() < MAX_TIMED_MOVES => {
                times.push(millis)
            }
            _ => attempt.times = None,
        }
    }

    pub const fn with_aids(mut self, aids: Aids) -> Self {
        self.aids = aids;
        self
    }

    pub const fn restart_kind(&self) -> Restart {
        self.restart
    }

    /// Goes back to the start. Says whether that left an attempt behind which an undo brings back.
    pub fn restart(&mut self) -> bool {
        match self.restart {
            Restart::NewTry => self.push(Attempt::new(*self.puzzle())),
            Restart::SameTry => {
                self.rewind();
                false
            }
        }
    }

    fn rewind(&mut self) {
        if !self.attempt().route.is_empty() {
            self.moves = 0;
            let attempt = self.attempt_mut();
            attempt.marks.add(Mark::Rewound);
            attempt.times = Some(Vec::new());
        }
    }

    /// Makes the moves of `calls` from the present position, in place of whatever could be redone.
    fn extend(&mut self, calls: impl IntoIterator<Item = Call>) {
        self.attempts.truncate(self.current + 1);
        let route = &mut self.attempts[self.current].route;
        route.truncate(self.moves);
        for call in calls {
            route.push(call);
        }
        self.moves = route.len();
    }

    /// What holds the move with this number: a tower move, or else the move itself.
    fn decision(&self, number: u128) -> Option<Call> {
        let mut calls = self.attempt().route.stack(number).map(|placed| placed.call);
        calls.find(|call| call.is_tower_move || call.step().is_some())
    }

    pub fn undo(&mut self) -> Option<Change> {
        if let Some(call) = self.decision(self.moves) {
            self.moves = self.moves.saturating_sub(call.len());
            let attempt = self.attempt_mut();
            attempt.marks.add(Mark::Undone);
            if let Some(times) = &mut attempt.times {
                times.pop();
            }
            return Some(Change::Moved(call.movement.reversed(), call.disks()));
        }
        let later = self.marks().clone();
        self.current = self.current.checked_sub(1)?;
        self.moves = self.attempt().route.len();
        // Help taken and moves tried after a restart still count when the restart is undone.
        let marks = &mut self.attempt_mut().marks;
        marks.copy_from(&later, &Mark::HELP);
        marks.copy_from(&later, &[Mark::Undone]);
        Some(Change::OtherAttempt)
    }

    /// Makes an unfinished game one try: every restart so far, and every later one, is part of it.
    pub fn into_one_try(mut self) -> Self {
        let mut shared = Marks::default();
        shared.add_if(Mark::Rewound, self.attempts.len() > 1);
        for attempt in &self.attempts {
            shared.copy_from(&attempt.marks, &Mark::HELP);
        }
        for attempt in &mut self.attempts {
            attempt.marks.extend(&shared);
            // An older release could save a daily again after its win.
            attempt.marks.remove(Mark::Won);
        }
        self.restart = Restart::SameTry;
        self
    }

    /// The game with only the attempts that `keeps` accepts, given each with its index. If the
    /// present one isn't among them, it stands at the end of the last before that, or else at the
    /// start of the first.
    pub fn filtered(&self, keeps: impl Fn(usize, &Attempt) -> bool) -> Option<Self> {
        let mut attempts: Vec<Attempt> = Vec::new();
        let mut bookmark = Bookmark {
            attempt: 0,
            moves: 0,
        };
        for (index, attempt) in self.attempts.iter().enumerate() {
            if !keeps(index, attempt) {
                continue;
            }
            if index <= self.current {
                let moves = if index == self.current {
                    self.moves
                } else {
                    attempt.route.len()
                };
                bookmark = Bookmark {
                    attempt: attempts.len(),
                    moves,
                };
            }
            attempts.push(attempt.clone());
        }
        Self::resumed(attempts, bookmark, self.aids)
    }

    /// The index of the latest attempt that stands at the goal.
    fn latest_win(&self) -> Option<usize> {
        (0..=self.current).rfind(|&index| {
            let attempt = &self.attempts[index];
            let position = if index == self.current {
                self.position()
            } else {
                attempt.route.end()
            };
            position == attempt.puzzle.goal() && attempt.marks.is_won()
        })
    }

    /// What has been played since the latest win, if anything has.
    pub fn unfinished(&self) -> Option<Self> {
        let first = self.latest_win().map_or(0, |win| win + 1);
        self.filtered(|index, attempt| index >= first && attempt.is_worth_saving())
    }

    pub fn redo(&mut self, now: Duration) -> Option<Change> {
        if let Some(call) = self.decision(self.moves + 1) {
            self.moves = self.attempt().route.len().min(self.moves + call.len());
            self.time_the_move(call, now);
            return Some(Change::Moved(call.movement, call.disks()));
        }
        self.attempts.get(self.current + 1)?;
        self.current += 1;
        self.moves = 0;
        Some(Change::OtherAttempt)
    }

    /// Starts again from where this attempt stood after `moves` moves.
    pub fn retry_from(&mut self, moves: u128) {
        let mut route = self.attempt().route.clone();
        route.truncate(moves);
        let moves = route.len();
        let mut marks = self.attempt().marks.clone();
        marks.add(Mark::Assisted);
        marks.add_if(Mark::Rewound, self.restart == Restart::SameTry);
        marks.remove(Mark::Won);
        self.push(Attempt {
            route,
            marks,
            times: None,
            ..*self.attempt()
        });
        self.moves = moves;
    }

    fn push(&mut self, attempt: Attempt) -> bool {
        self.extend([]);
        let keeps = self.moves > 0;
        if !keeps {
            self.attempts.pop();
        }
        self.current = self.attempts.len();
        self.moves = 0;
        self.attempts.push(attempt);
        keeps
    }
}
