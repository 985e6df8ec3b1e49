//! `hanoi watch --loop`: towers that move for ever, with nothing else in the window.

use std::time::Duration;

use crate::app::board::Board;
use crate::app::board::mode::autoplay::Playback;
use crate::app::data::context::Context;
use crate::app::screens::launch::Looping;
use crate::game::tour::Tour;
use crate::puzzle::{Position, Puzzle};
use crate::solver::Solver;

/// How long a tower stands before it sets off again.
const REST: Duration = Duration::from_millis(600);
/// How long the bars and the figures stay after a key.
const BARS_STAY: Duration = Duration::from_secs(8);

pub struct Screensaver {
    looping: Looping,
    tour: Tour,
    sets_off_at: Option<Duration>,
    hides_bars_at: Option<Duration>,
}

impl Screensaver {
    pub fn new(looping: Looping) -> Self {
        Self {
            looping,
            tour: Tour::default(),
            sets_off_at: None,
            hides_bars_at: None,
        }
    }

    fn set_off(&mut self, board: &mut Board, speed: f64, cx: &mut Context) {
        let window = cx.window;
        let mut on_tour = || self.tour.next(|pegs| window.max_disks(pegs), &mut cx.rng);
        let next = match self.looping {
            Looping::Travel => Some((Solver::new(&next_leg(board.puzzle())), speed)),
            Looping::Tour => on_tour(),
            Looping::TourAtOneSpeed => on_tour().map(|(solver, _)| (solver, speed)),
        };
        if let Some((solver, speed)) = next {
            let playback = Playback {
                speed,
                ..Playback::default()
            };
            *board = Board::playing(solver, playback, board.panels(), cx);
        }
        self.sets_off_at = None;
    }

    /// Each leg gets a new board, so that no history piles up.
    pub fn tick(&mut self, board: &mut Board, in_view: bool, cx: &mut Context) {
        // The first tower of a tour is chosen once the window's size is known.
        if self.looping != Looping::Travel
            && !self.tour.has_begun()
            && cx.window.size.width > 0
            && let Some(speed) = board.mode().solving().map(|autoplay| autoplay.speed)
        {
            self.set_off(board, speed, cx);
        }
        self.hides_bars_at = bars_stay_until(cx).filter(|_| in_view);
        let has_arrived = in_view && board.is_solved() && !board.feedback().animator.is_moving();
        let Some(autoplay) = board
            .mode()
            .solving()
            .filter(|it| has_arrived && !it.is_paused)
        else {
            self.sets_off_at = None;
            return;
        };
        if cx.now >= *self.sets_off_at.get_or_insert(cx.now + REST) {
            let speed = autoplay.speed;
            self.set_off(board, speed, cx);
        }
    }

    pub fn is_bare(&self) -> bool {
        self.looping == Looping::Tour
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.sets_off_at.into_iter().chain(self.hides_bars_at).min()
    }
}

/// Whether the board is playing on by itself, and nobody has touched it lately.
pub fn fills_the_window(board: &Board, cx: &Context) -> bool {
    let mode = board.mode();
    (mode.solving().is_some() || mode.is_waiting())
        && !mode.is_playback_paused()
        && !board.open_panels(cx.window).any()
        && bars_stay_until(cx).is_none()
}

fn bars_stay_until(cx: &Context) -> Option<Duration> {
    let until = cx.last_input? + BARS_STAY;
    (cx.now < until).then_some(until)
}

/// A tower goes on to the next peg. Any other goal is left by going back to the start.
fn next_leg(puzzle: Puzzle) -> Puzzle {
    let pegs = puzzle.rules().pegs();
    let next_tower = puzzle
        .goal()
        .tower_peg()
        .and_then(|peg| Position::tower(puzzle.disks(), pegs[(peg.index() + 1) % pegs.len()]).ok());
    let goal = next_tower.unwrap_or(puzzle.start());
    Puzzle::new(puzzle.rules(), puzzle.goal(), goal).unwrap_or(puzzle)
}
