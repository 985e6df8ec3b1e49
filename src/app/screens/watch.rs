//! The Watch screen: a board that plays itself, and leaves no record.

use super::puzzles::Puzzles;
use super::{Body, Screen};
use crate::app::board::{Board, Event, Panels, Playback, Report};
use crate::app::context::Context;
use crate::app::offer::Offer;
use crate::game::Game;
use crate::puzzle::{Puzzle, Rules};
use crate::settings::Action;
use crate::solver::Solver;

pub struct Watch {
    board: Board,
    /// The puzzle that Play had when this board was set up. Missing until it is first shown.
    followed: Option<Puzzle>,
}

impl Default for Watch {
    fn default() -> Self {
        let puzzle = Puzzle::standard(Rules::CLASSIC, 1).expect("one disk fits");
        Self {
            board: Board::new(Game::new(puzzle)),
            followed: None,
        }
    }
}

impl Watch {
    /// Shows the solution of Play's puzzle, if Play has gone on to another since the last look.
    pub fn follow(&mut self, solver: Solver, cx: &Context) {
        let puzzle = *solver.puzzle();
        if self.followed != Some(puzzle) {
            self.show(solver, Playback::default(), puzzle, cx);
        }
    }

    /// A board that will never be shown again mustn't keep a search's table in memory.
    pub fn let_go_unless_it_follows(&mut self, played: &Puzzle) {
        if self.followed.is_some_and(|followed| followed != *played) {
            *self = Self::default();
        }
    }

    pub fn show(&mut self, solver: Solver, playback: Playback, played: Puzzle, cx: &Context) {
        self.board = Board::playing(solver, playback, Panels::RECURSION_WITH_THE_SOLVER, cx);
        self.followed = Some(played);
    }
}

impl Screen for Watch {
    fn act(&mut self, action: Action, cx: &mut Context) {
        // A stray key or click on a peg mustn't call off the show before it has begun.
        if self.board.is_waiting() && matches!(action, Action::Peg(_) | Action::Move(_)) {
            return;
        }
        for event in Puzzles::Free.act(&mut self.board, action, cx) {
            self.react(event, cx);
        }
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Restarted {
            self.board.act(Action::Solve, cx);
        }
    }

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a> {
        let message = Puzzles::Free.message(&self.board, "");
        Body::Board(Report::of(&self.board, message, cx))
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        Puzzles::Free.offers(&self.board, cx)
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn chooses_puzzles(&self) -> bool {
        true
    }
}
