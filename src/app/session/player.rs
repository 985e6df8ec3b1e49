//! Playing a route by itself: the solver's, a finished game's or a list's.

use std::time::Duration;

use super::{Help, Motion, Purpose, Session};
use crate::app::{Context, Tone};
use crate::game::coach::{self, Mistake};
use crate::notation::words::grouped;
use crate::settings::Action;
use crate::solver::Route;

/// Moves a second. The steps widen, so that the whole range is a few key presses.
pub const SPEEDS: [f64; 14] = [
    0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 20.0, 100.0, 1e3, 1e6, 1e9, 1e12, 1e15, 1e18,
];

/// Faster than this, a move has too few frames for a disk to be seen flying.
const FASTEST_ANIMATED: f64 = 20.0;
const LONGEST_FLIGHT: Duration = Duration::from_millis(1500);
/// A moment to see the position before it changes.
const LEAD_IN_SECONDS: f64 = 0.25;

/// Moves that aren't the solver's.
#[derive(Clone, Debug)]
pub struct Script {
    pub route: Route,
    /// Why it stops where it does.
    pub ending: Option<String>,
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

#[derive(Debug)]
pub struct Player {
    pub route: Route,
    /// How many of the game's moves came before the route.
    pub origin: u128,
    pub speed: f64,
    pub is_paused: bool,
    pub is_scripted: bool,
    pub ending: Option<String>,
    pub mistakes: Vec<Mistake>,
    /// How much of the wait for the next move is over, from 0 to 1.
    waited: f64,
    last_seen: Option<Duration>,
}

impl Player {
    pub const fn last_move(&self) -> u128 {
        self.origin + self.route.len()
    }

    pub fn time_to_next_move(&self) -> Duration {
        Duration::from_secs_f64((1.0 - self.waited).max(0.0) / self.speed)
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.waited = (1.0 - LEAD_IN_SECONDS * self.speed).max(0.0);
    }

    /// Where the calls that are running after `done` moves will end, innermost first.
    fn call_ends(&self, done: u128) -> Vec<u128> {
        let ends_during = |number: u128| -> Vec<u128> {
            let calls = self
                .route
                .stack(number)
                .filter(|placed| placed.call.step().is_none());
            calls
                .map(|placed| placed.ends())
                .filter(|&end| end > done)
                .collect()
        };
        let mut ends = Some(ends_during(done))
            .filter(|ends| !ends.is_empty())
            .unwrap_or_else(|| ends_during(done + 1));
        ends.reverse();
        if ends.is_empty() {
            ends.push(done + 1);
        }
        ends.dedup();
        ends
    }
}

impl Session {
    pub fn is_playing(&self) -> bool {
        self.player
            .as_ref()
            .is_some_and(|player| !player.is_paused && self.game.moves() < player.last_move())
    }

    pub fn pause(&mut self) {
        self.player
            .iter_mut()
            .for_each(|player| player.set_paused(true));
    }

    pub(super) fn start_player(&mut self, cx: &mut Context) {
        let is_scripted = self.playback.script.is_some();
        let (route, ending) = match self.playback.script.take() {
            Some(Script { route, ending }) => (route, ending),
            None => match self.solver.route(&self.game.position()) {
                Ok(route) => (route, None),
                Err(unknown) => return self.cannot("Auto-solve", Action::Solve, unknown),
            },
        };
        if route.is_empty() && !is_scripted && self.game.moves() > 0 {
            return;
        }
        self.note_help(Help::Solver);
        (self.hand.holding, self.hint) = (None, None);
        self.game.plan(route.calls());

        let (
            origin,
            Playback {
                speed, at, paused, ..
            },
        ) = (self.game.moves(), self.playback.clone());
        self.playback = Playback {
            speed,
            ..Playback::default()
        };
        let (mistakes, last_seen) = (Vec::new(), Some(cx.now));
        let mut player = Player {
            route,
            origin,
            speed,
            is_paused: paused,
            is_scripted,
            ending,
            mistakes,
            waited: 0.0,
            last_seen,
        };
        player.set_paused(paused);
        self.player = Some(player);
        self.game.seek(origin + at);
        self.mark_mistakes();
    }

    pub(super) fn mark_mistakes(&mut self) {
        if let Some(player) = self.player.as_mut().filter(|player| player.is_scripted) {
            player.mistakes = coach::mistakes(&player.route, &self.solver).unwrap_or_default();
        }
    }

    /// Hands the board back, and forgets the moves that weren't reached.
    pub fn stop_player(&mut self) {
        if let Some(player) = self.player.take() {
            self.playback.speed = player.speed;
            self.game.plan(&[]);
        }
    }

    pub(super) fn advance_player(&mut self, in_view: bool, cx: &Context) {
        let is_playing = self.is_playing();
        let Some(player) = &mut self.player else {
            return;
        };
        let last_seen = std::mem::replace(&mut player.last_seen, in_view.then_some(cx.now));
        let Some(last_seen) = last_seen.filter(|_| is_playing) else {
            return;
        };

        player.waited += cx.now.saturating_sub(last_seen).as_secs_f64() * player.speed;
        let due = player.waited.floor();
        player.waited -= due;
        if due >= 1.0 {
            let (period, late) = (1.0 / player.speed, player.waited / player.speed);
            let is_animated = due == 1.0 && player.speed <= FASTEST_ANIMATED;
            self.message = None;
            self.game
                .seek(self.game.moves().saturating_add(due as u128));
            let step = self
                .game
                .attempt()
                .route
                .step(self.game.moves())
                .filter(|_| is_animated);
            let began = cx.now.saturating_sub(Duration::from_secs_f64(late));
            let flight = Duration::from_secs_f64(period).min(LONGEST_FLIGHT);
            self.motion = step
                .and_then(|step| Motion::whole_move(step.way(), cx))
                .map(|motion| motion.timed(began, flight));
        }
    }

    /// Says whether the action was the player's to take.
    pub(super) fn act_in_player(&mut self, action: Action, cx: &Context) -> bool {
        let (moves, is_playing) = (self.game.moves(), self.is_playing());
        let Some(player) = &mut self.player else {
            return false;
        };
        let (origin, last) = (player.origin, player.last_move());
        match action {
            Action::Select if moves == last && self.purpose != Purpose::Play => {
                player.set_paused(false);
                self.game.seek(origin);
            }
            Action::Select => player.set_paused(is_playing),
            Action::Up => {
                player.speed = SPEEDS
                    .into_iter()
                    .find(|&speed| speed > player.speed)
                    .unwrap_or(player.speed)
            }
            Action::Down => {
                player.speed = SPEEDS
                    .into_iter()
                    .rfind(|&speed| speed < player.speed)
                    .unwrap_or(player.speed)
            }
            Action::Left => self.jump(moves.saturating_sub(1), cx),
            Action::Right => self.jump(moves + 1, cx),
            Action::Start => self.jump(origin, cx),
            Action::Restart if player.is_scripted => self.jump(origin, cx),
            Action::End => self.jump(last, cx),
            Action::StepOver | Action::StepOut => {
                let end = player
                    .call_ends(moves - origin)
                    .get(usize::from(action == Action::StepOut))
                    .copied();
                self.jump(end.map_or(last, |end| origin + end), cx);
            }
            Action::Peg(_) | Action::Move(_) if !self.game.is_solved() => {
                self.say(
                    Tone::Plain,
                    "The board is playing itself: {solve} takes over",
                );
            }
            Action::Solve => self.stop_player(),
            Action::Undo | Action::Hint => {
                self.stop_player();
                return false;
            }
            Action::Redo => self.jump(moves + 1, cx),
            _ => return false,
        }
        true
    }

    /// Pauses at a move of the route. The way to a neighbouring move is shown.
    fn jump(&mut self, moves: u128, cx: &Context) {
        let Some(player) = &mut self.player else {
            return;
        };
        player.set_paused(true);
        let (from, to) = (
            self.game.moves(),
            moves.clamp(player.origin, player.last_move()),
        );
        self.game.seek(to);
        let step = self
            .game
            .attempt()
            .route
            .step(from.max(to))
            .filter(|_| from.abs_diff(to) == 1);
        let movement = step.map(|step| {
            if to > from {
                step.way()
            } else {
                step.way().reversed()
            }
        });
        self.motion = movement.and_then(|movement| Motion::whole_move(movement, cx));
    }

    pub fn go_to(&mut self, number: u128, cx: &Context) {
        let Some((first, last)) = self
            .player
            .as_ref()
            .map(|player| (player.origin, player.last_move()))
        else {
            return;
        };
        self.message = None;
        if number > last {
            self.say(
                Tone::Bad,
                format!("That is past the end: the last move is {}", grouped(last)),
            );
        } else if number < first {
            self.say(
                Tone::Bad,
                format!(
                    "The solver began after move {}: {{undo}} goes further back",
                    grouped(first)
                ),
            );
        } else {
            self.jump(number, cx);
        }
    }

    /// Goes to `part` of `whole` along the route.
    pub fn scrub(&mut self, part: u16, whole: u16, cx: &Context) {
        let Some(player) = &self.player else { return };
        let (length, part, whole) = (player.route.len(), u128::from(part), u128::from(whole));
        // The length is divided first, as it may be too great to multiply.
        let target =
            player.origin + length / whole * part + (length % whole * part + whole / 2) / whole;
        if target != self.game.moves() {
            self.message = None;
            self.jump(target, cx);
        }
    }
}
