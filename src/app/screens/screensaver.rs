//! `hanoi watch --loop`: a tower that travels for ever, with nothing else in the window.

use std::time::Duration;

use crate::app::board::Board;
use crate::app::board::mode::autoplay::Playback;
use crate::app::context::Context;
use crate::puzzle::{Position, Puzzle};
use crate::solver::Solver;

/// How long a tower stands before it sets off again.
const REST: Duration = Duration::from_millis(600);
/// How long the bars and the figures stay after a key.
const BARS_STAY: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Screensaver {
    sets_off_at: Option<Duration>,
    hides_bars_at: Option<Duration>,
}

impl Screensaver {
    /// Each leg gets a new board, so that no history piles up.
    pub fn tick(&mut self, board: &mut Board, in_view: bool, cx: &Context) {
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
            let playback = Playback {
                speed: autoplay.speed,
                ..Playback::default()
            };
            let solver = Solver::new(&next_leg(board.puzzle()));
            *board = Board::playing(solver, playback, board.panels(), cx);
            self.sets_off_at = None;
        }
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
