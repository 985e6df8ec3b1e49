//! Playing a route by itself: the solver's, a finished game's or a list's.
//!
//! A playback is a cursor over its route. The game doesn't change until the player takes over.

use std::time::Duration;

use super::request::ModeRequest;
use crate::app::board::animation::motion::Motion;
use crate::app::board::feedback::Feedback;
use crate::app::board::panels::footprints::{self, Footprint};
use crate::app::data::context::Context;
use crate::app::data::handled::Handled;
use crate::app::data::input::Typing;
use crate::app::data::notice::Notice;
use crate::game::Game;
use crate::game::coaching::coach::{self, Mistake};
use crate::notation::diagram::is_triangle;
use crate::puzzle::{Move, Peg, Position, Rules};
use crate::settings::Action;
use crate::solver::trace::Stop;
use crate::solver::{Call, Route, Solver};

/// Moves a second. The steps widen, so that the whole range is a few key presses.
pub const SPEEDS: [f64; 14] = [
    0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 20.0, 100.0, 1e3, 1e6, 1e9, 1e12, 1e15, 1e18,
];

/// Faster than this, a move has too few frames for a disk to be seen flying.
const FASTEST_ANIMATED: f64 = 20.0;
const FASTEST_FOLLOWED: f64 = 4.0;
/// A tower that is moved in less time than this is a blur.
const MIN_SIGHT_SECONDS: f64 = 0.25;
const MAX_FLIGHT_TIME: Duration = Duration::from_millis(1500);
const FLIGHT_BY_HAND: Duration = Duration::from_millis(300);
/// A moment to see the position before it changes.
const LEAD_IN_SECONDS: f64 = 0.25;

pub fn faster(speed: f64) -> f64 {
    SPEEDS
        .into_iter()
        .find(|&next| next > speed)
        .unwrap_or(speed)
}

pub fn slower(speed: f64) -> f64 {
    SPEEDS
        .into_iter()
        .rfind(|&next| next < speed)
        .unwrap_or(speed)
}

/// Moves that aren't the solver's.
#[derive(Clone, Debug)]
pub struct Script {
    pub route: Route,
    /// Why it stops where it does.
    pub ending: Option<String>,
    /// When each move was made, in milliseconds. With these it is played at its own pace.
    pub times: Option<Vec<u32>>,
}

/// How to start playing.
#[derive(Clone, Debug)]
pub struct Playback {
    pub speed: f64,
    pub at: u128,
    pub paused: bool,
    pub script: Option<Script>,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            speed: 2.0,
            at: 0,
            paused: false,
            script: None,
        }
    }
}

/// Whose moves are being played.
#[derive(Debug)]
enum Source {
    Solver,
    Script {
        ending: Option<String>,
        mistakes: Vec<Mistake>,
        footprints: Vec<Footprint>,
    },
}

#[derive(Debug)]
enum CodeLine {
    /// On the line that makes the move, as it is while playing.
    AtTheMove,
    AfterTheMove,
    /// Wherever steps by line have led.
    SteppedTo(Box<Stop>),
}

#[derive(Debug)]
pub struct Autoplay {
    pub route: Route,
    pub speed: f64,
    pub is_paused: bool,
    /// With these, a speed of 1 is the pace at which the moves were made.
    pub times: Option<Vec<u32>>,
    source: Source,
    /// How many of the route's moves have been shown.
    cursor: u128,
    /// Where the solver's code stands among the lines between that move and the next.
    line: CodeLine,
    /// Where those moves lead.
    position: Position,
    /// How many beats of the wait for the next move are over. The speed is in beats a second.
    waited: f64,
    /// When it was last brought up to date, unless it was out of view then.
    last_seen: Option<Duration>,
}

impl Autoplay {
    pub fn of_solution(route: Route, playback: &Playback, cx: &Context) -> Self {
        let mut autoplay = Self {
            cursor: 0,
            line: CodeLine::AfterTheMove,
            position: route.start(),
            route,
            speed: playback.speed,
            is_paused: playback.paused,
            times: None,
            source: Source::Solver,
            waited: 0.0,
            last_seen: Some(cx.now),
        };
        autoplay.seek(playback.at);
        autoplay.lead_in();
        autoplay
    }

    pub fn of_script(script: Script, playback: &Playback, solver: &Solver, cx: &Context) -> Self {
        let mut autoplay = Self::of_solution(script.route, playback, cx);
        autoplay.source = Source::Script {
            ending: script.ending,
            mistakes: Vec::new(),
            footprints: if is_triangle(solver.puzzle().rules()) {
                footprints::of(&autoplay.route)
            } else {
                Vec::new()
            },
        };
        autoplay.times = script.times;
        autoplay.lead_in();
        autoplay.mark_mistakes(solver);
        autoplay
    }

    /// The beats between the cursor and the next move: one, or as many as the seconds it took.
    fn beats_to_next_move(&self) -> f64 {
        let Some(times) = &self.times else { return 1.0 };
        match times.get((self.cursor as usize).saturating_sub(1)..=self.cursor as usize) {
            Some([last, next]) => f64::from(next.saturating_sub(*last)) / 1000.0,
            _ => LEAD_IN_SECONDS,
        }
    }

    pub fn seconds_left(&self) -> f64 {
        let beats = match self.times.as_deref() {
            Some(times @ [.., last]) => {
                let shown = times[(self.cursor as usize).saturating_sub(1)];
                f64::from(last.saturating_sub(shown)) / 1000.0
            }
            _ => self.moves_left() as f64,
        };
        beats / self.speed
    }

    pub const fn cursor(&self) -> u128 {
        self.cursor
    }

    /// Where the recursion stands.
    pub fn stop(&self) -> Option<Stop> {
        match &self.line {
            CodeLine::AtTheMove if self.is_playing() => Stop::at_move(&self.route, self.cursor),
            CodeLine::AtTheMove | CodeLine::AfterTheMove => {
                Stop::after_move(&self.route, self.cursor)
            }
            CodeLine::SteppedTo(stop) => Some(Stop::clone(stop)),
        }
    }

    /// Where a debugger's steps have led, if the last thing done was such a step.
    pub fn stepped_to(&self) -> Option<&Stop> {
        match &self.line {
            CodeLine::SteppedTo(stop) if !self.is_playing() => Some(stop),
            _ => None,
        }
    }

    /// Whether the moves come slowly enough to be followed one by one.
    pub fn can_be_followed(&self) -> bool {
        !self.is_playing() || self.speed <= FASTEST_FOLLOWED
    }

    /// How many of the smallest sizes move so often that they would only flicker.
    pub fn blurred_sizes(&self, rules: Rules) -> u8 {
        if !self.is_playing() || self.speed <= FASTEST_ANIMATED || self.is_scripted() {
            return 0;
        }
        let across = Move::between(Peg::A, rules.last_peg());
        let is_a_blur = |&size: &u8| {
            Call::tower(rules, size, across).len() as f64 <= self.speed * MIN_SIGHT_SECONDS
        };
        (1..=self.position.disks()).take_while(is_a_blur).count() as u8
    }

    pub const fn moves_left(&self) -> u128 {
        self.route.len() - self.cursor
    }

    pub const fn position(&self) -> Position {
        self.position
    }

    pub const fn is_playing(&self) -> bool {
        !self.is_paused && self.moves_left() > 0
    }

    pub const fn is_scripted(&self) -> bool {
        matches!(self.source, Source::Script { .. })
    }

    pub fn ending(&self) -> Option<&str> {
        match &self.source {
            Source::Script { ending, .. } => ending.as_deref(),
            Source::Solver => None,
        }
    }

    pub fn mistakes(&self) -> &[Mistake] {
        match &self.source {
            Source::Script { mistakes, .. } => mistakes,
            Source::Solver => &[],
        }
    }

    /// The footprints of a script's first `moves` moves.
    pub fn footprints(&self, moves: u128) -> &[Footprint] {
        let Source::Script { footprints, .. } = &self.source else {
            return &[];
        };
        &footprints[..footprints.partition_point(|footprint| footprint.number <= moves)]
    }

    pub fn mark_mistakes(&mut self, solver: &Solver) {
        if let Source::Script { mistakes, .. } = &mut self.source {
            *mistakes = coach::mistakes(&self.route, solver).unwrap_or_default();
        }
    }

    /// Adds the moves that have been shown to `game`.
    pub fn hand_over(&self, game: &mut Game) {
        if self.cursor > 0 {
            let mut shown = self.route.clone();
            shown.truncate(self.cursor);
            game.follow(shown.calls());
        }
    }

    pub fn time_to_next_move(&self) -> Option<Duration> {
        let seconds = (self.beats_to_next_move() - self.waited).max(0.0) / self.speed;
        self.is_playing().then(|| Duration::from_secs_f64(seconds))
    }

    pub fn tick(&mut self, in_view: bool, feedback: &mut Feedback, cx: &Context) {
        // Whoever types lines asks for each move.
        self.is_paused |= cx.typing != Typing::Keys;
        if let Some(last_seen) = self.last_seen
            && self.is_playing()
        {
            self.waited += cx.now.saturating_sub(last_seen).as_secs_f64() * self.speed;
            self.make_due_moves(feedback, cx);
        }
        self.last_seen = in_view.then_some(cx.now);
    }

    fn make_due_moves(&mut self, feedback: &mut Feedback, cx: &Context) {
        let before = self.cursor;
        if self.times.is_none() {
            let due = self.waited.floor();
            self.waited -= due;
            self.cursor = self.cursor.saturating_add(due as u128);
        } else {
            while self.moves_left() > 0 && self.waited >= self.beats_to_next_move() {
                self.waited -= self.beats_to_next_move();
                self.cursor += 1;
            }
        }
        if self.cursor == before {
            return;
        }
        self.seek(self.cursor);
        if self.moves_left() > 0 {
            self.line = CodeLine::AtTheMove;
        }
        *feedback = Feedback::default();
        if self.cursor == before + 1
            && self.speed <= FASTEST_ANIMATED
            && let Some(step) = self.route.step(self.cursor)
        {
            // The flight began when the move fell due, however late this frame is.
            let began = cx
                .now
                .saturating_sub(Duration::from_secs_f64(self.waited / self.speed));
            let longest = if self.times.is_some() {
                FLIGHT_BY_HAND
            } else {
                MAX_FLIGHT_TIME
            };
            let flight =
                Duration::from_secs_f64(self.beats_to_next_move() / self.speed).min(longest);
            feedback.animator.motion =
                Motion::whole_move(step.way(), cx).map(|motion| motion.timed(began, flight));
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        game: &Game,
        feedback: &mut Feedback,
        cx: &Context,
    ) -> Handled<ModeRequest> {
        match action {
            Action::Select | Action::Pause if self.is_playing() => self.pause(),
            Action::Pause if self.moves_left() == 0 => {}
            Action::Select | Action::Pause => self.play(),
            Action::Up => self.speed = faster(self.speed),
            Action::Down => self.speed = slower(self.speed),
            Action::Left => self.jump(self.cursor.saturating_sub(1), feedback, cx),
            Action::Right | Action::Redo => self.jump(self.cursor + 1, feedback, cx),
            Action::Start => self.jump(0, feedback, cx),
            Action::Restart if self.is_scripted() => self.jump(0, feedback, cx),
            Action::End => self.jump(self.route.len(), feedback, cx),
            // A list has no calls and no lines.
            Action::StepOver | Action::StepInto if self.is_scripted() => {
                self.jump(self.cursor + 1, feedback, cx)
            }
            Action::StepBack if self.is_scripted() => {
                self.jump(self.cursor.saturating_sub(1), feedback, cx)
            }
            Action::StepOut if self.is_scripted() => self.jump(self.route.len(), feedback, cx),
            Action::EnterCall { first_move, depth } => {
                self.stop_at(Stop::at_call(&self.route, first_move, depth), feedback, cx);
            }
            Action::StepInto => self.step(Stop::step, feedback, cx),
            Action::StepBack => self.step(Stop::step_back, feedback, cx),
            Action::StepOver => self.step(Stop::step_over, feedback, cx),
            Action::StepOut => self.step(Stop::step_out, feedback, cx),
            Action::Peg(_) | Action::Move(_) if self.position() != game.puzzle().goal() => {
                feedback.notice = Some(Notice::PlayingItself);
            }
            Action::Solve => return Handled::Asking(ModeRequest::Leave),
            Action::Undo | Action::Hint => return Handled::Asking(ModeRequest::LeaveAndPass),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    pub const fn pause(&mut self) {
        self.is_paused = true;
    }

    /// Plays on, or from the start if the end has been reached.
    fn play(&mut self) {
        if self.moves_left() == 0 {
            self.seek(0);
        }
        self.is_paused = false;
        self.lead_in();
    }

    fn lead_in(&mut self) {
        self.waited = (self.beats_to_next_move() - LEAD_IN_SECONDS * self.speed).max(0.0);
    }

    pub fn seek(&mut self, cursor: u128) {
        self.cursor = cursor.min(self.route.len());
        self.line = CodeLine::AfterTheMove;
        self.position = self
            .route
            .position_after(self.cursor)
            .unwrap_or(self.route.end());
    }

    /// Pauses at a move of the route. If that is one move away, the disk is seen to fly.
    fn jump(&mut self, cursor: u128, feedback: &mut Feedback, cx: &Context) {
        let before = self.cursor;
        self.pause();
        self.seek(cursor);
        *feedback = Feedback::default();
        if self.cursor.abs_diff(before) == 1
            && let Some(step) = self.route.step(self.cursor.max(before))
        {
            let movement = if self.cursor > before {
                step.way()
            } else {
                step.way().reversed()
            };
            feedback.moved = Some((movement, 1));
            feedback.animator.motion = Motion::whole_move(movement, cx);
        }
    }

    /// Goes to a move of a game that had `moves_before` moves when the playback began.
    pub fn go_to(
        &mut self,
        number: u128,
        moves_before: u128,
        feedback: &mut Feedback,
        cx: &Context,
    ) {
        let last = moves_before + self.route.len();
        let refusal = if number > last {
            Notice::PastTheEnd { last }
        } else if number < moves_before {
            Notice::BeforeTheSolver {
                first: moves_before,
            }
        } else {
            return self.jump(number - moves_before, feedback, cx);
        };
        feedback.notice = Some(refusal);
    }

    pub fn scrub(&mut self, part: u16, whole: u16, feedback: &mut Feedback, cx: &Context) {
        let length = self.route.len();
        let part = u128::from(part);
        let whole = u128::from(whole);
        // The length is divided first, as it may be too great to multiply.
        let cursor = length / whole * part + (length % whole * part + whole / 2) / whole;
        if cursor != self.cursor {
            self.jump(cursor, feedback, cx);
        }
    }

    /// Pauses where one of a debugger's steps leads.
    fn step(&mut self, step: fn(&mut Stop, &Route), feedback: &mut Feedback, cx: &Context) {
        let mut stop = self.stop();
        if let Some(stop) = &mut stop {
            step(stop, &self.route);
        }
        self.stop_at(stop, feedback, cx);
    }

    fn stop_at(&mut self, stop: Option<Stop>, feedback: &mut Feedback, cx: &Context) {
        if let Some(stop) = stop {
            self.jump(stop.moves(), feedback, cx);
            self.line = CodeLine::SteppedTo(Box::new(stop));
        }
    }
}
