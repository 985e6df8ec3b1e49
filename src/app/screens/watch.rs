//! The Watch screen: a board that plays itself, and leaves no record.

use std::time::Duration;

use super::puzzles::Puzzles;
use super::screen::choose_another_puzzle;
use super::screensaver::{self, Screensaver};
use super::{Body, Screen};
use crate::app::board::Board;
use crate::app::board::event::Event;
use crate::app::board::mode::autoplay::Playback;
use crate::app::board::panels::Panels;
use crate::app::board::panels::recursion::code::Language;
use crate::app::board::snapshot::BoardView;
use crate::app::board::snapshot::extras::Extras;
use crate::app::board::snapshot::picture::PictureView;
use crate::app::data::context::Context;
use crate::app::data::handled::Handled;
use crate::app::data::key_hint::KeyHint;
use crate::app::screens::launch::Looping;
use crate::game::{Aids, Game};
use crate::puzzle::{MAX_DISKS, Puzzle, Rules};
use crate::settings::Action;
use crate::solver::Solver;

pub struct Watch {
    board: Board,
    /// The puzzle that Play had when this board was set up. Missing until it is first shown.
    followed: Option<Puzzle>,
    /// The board is the priests' in the legend.
    is_legend: bool,
    screensaver: Option<Screensaver>,
}

impl Default for Watch {
    fn default() -> Self {
        let puzzle = Puzzle::standard(Rules::CLASSIC, 1).expect("one disk fits");
        Self {
            board: Board::new(Game::new(puzzle)),
            followed: None,
            is_legend: false,
            screensaver: None,
        }
    }
}

impl Watch {
    /// Shows the solution of Play's puzzle, if Play has gone on to another since the last look.
    pub fn follow(&mut self, solver: Solver, cx: &Context) {
        let puzzle = *solver.puzzle();
        if self.followed != Some(puzzle) {
            self.show(solver, Playback::default(), None, puzzle, cx);
        }
    }

    /// A board that will never be shown again mustn't keep a search's table in memory.
    pub fn drop_if_stale(&mut self, played: &Puzzle) {
        if self.followed.is_some_and(|followed| followed != *played) {
            *self = Self::default();
        }
    }

    /// `code` opens the code panel in that language.
    pub fn show(
        &mut self,
        solver: Solver,
        playback: Playback,
        code: Option<Language>,
        played: Puzzle,
        cx: &Context,
    ) {
        let panels = Panels::with_code(code);
        self.board = Board::playing(solver, playback, panels, cx);
        self.followed = Some(played);
        self.is_legend = false;
    }

    /// From now on, each tower that arrives sets off again.
    pub fn start_looping(&mut self, looping: Looping) {
        self.screensaver = Some(Screensaver::new(looping));
    }

    /// Starts the legend's tower, at the priests' pace.
    pub fn watch_legend(&mut self, played: Puzzle, cx: &Context) {
        let tower = Puzzle::standard(Rules::CLASSIC, MAX_DISKS).expect("the most disks fit");
        let playback = Playback {
            speed: 1.0,
            ..Playback::default()
        };
        self.board = Board::playing(Solver::new(&tower), playback, Panels::default(), cx);
        self.followed = Some(played);
        self.is_legend = true;
    }
}

impl Screen for Watch {
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        // A stray key or click on a peg mustn't call off the show before it has begun.
        if self.board.mode().is_waiting() && matches!(action, Action::Peg(_) | Action::Move(_)) {
            return Handled::Yes;
        }
        choose_another_puzzle(self, action, cx)
    }

    /// The next puzzle waits to be played if the last one did.
    fn begin(&mut self, puzzle: Puzzle, aids: Aids, cx: &mut Context) {
        let was_paused = self.board.mode().is_playback_paused();
        self.board.load(Game::new(puzzle).with_aids(aids));
        self.board.act(Action::Solve, cx);
        if was_paused {
            self.board.act(Action::Pause, cx);
        }
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Restarted {
            self.board.act(Action::Solve, cx);
        }
    }

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a> {
        let message = Puzzles::Free.message(&self.board);
        let extras = Extras {
            has_gold_disks: self.is_legend && self.board.puzzle().disks() == MAX_DISKS,
            ..Extras::saying(message)
        };
        if self.screensaver.is_some() && screensaver::fills_the_window(&self.board, cx) {
            return Body::Screensaver(PictureView::of(&self.board, &extras, cx));
        }
        Body::Board(BoardView::of(&self.board, extras, cx))
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        Puzzles::Free.key_hints(&self.board, cx)
    }

    fn help(&self, cx: &Context) -> Vec<KeyHint> {
        Puzzles::Free.help(&self.board, cx)
    }

    fn ends_at_any_key(&self, cx: &Context) -> bool {
        self.screensaver.as_ref().is_some_and(Screensaver::is_bare)
            && screensaver::fills_the_window(&self.board, cx)
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn tick(&mut self, in_view: bool, cx: &mut Context) {
        if let Some(screensaver) = &mut self.screensaver {
            screensaver.tick(&mut self.board, in_view, cx);
        }
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.screensaver.as_ref()?.deadline()
    }
}
