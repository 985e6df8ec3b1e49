//! A board's solver, and the search that it may be waiting for.

use super::mode::Mode;
use super::mode::autoplay::Autoplay;
use super::panels::OpenPanels;
use crate::game::Game;
use crate::puzzle::Puzzle;
use crate::solver::Solver;

pub struct BoardSearch {
    solver: Solver,
    /// The player has stopped the search, and has asked for nothing that needs it since.
    is_stopped: bool,
}

impl BoardSearch {
    pub const fn new(solver: Solver) -> Self {
        Self {
            solver,
            is_stopped: false,
        }
    }

    pub const fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Whether something on show, or asked for, has no answer without the search.
    pub fn is_needed(&self, game: &Game, mode: &Mode, panels: OpenPanels) -> bool {
        if !self.solver.awaits_search() || self.is_stopped {
            return false;
        }
        let position = mode.autoplay().map_or(game.position(), Autoplay::position);
        mode.is_waiting()
            || game.aids.coach
            || game.aids.relay.is_some()
            || mode.autoplay().is_some_and(Autoplay::is_scripted)
            || self.solver.moves_from(&game.puzzle().start()).is_err()
            || (panels.recursion && self.solver.route(&position).is_err())
    }

    pub const fn stop(&mut self) {
        self.is_stopped = true;
    }

    pub const fn allow(&mut self) {
        self.is_stopped = false;
    }

    /// Keeps what has been found if it holds for `puzzle` too.
    pub fn turn_to(&mut self, puzzle: &Puzzle) {
        self.is_stopped &= self.solver.serves(puzzle);
        self.solver = self.solver.reused_for(puzzle);
    }

    /// Stores a finished search, and says whether it was the one that was missing.
    pub fn learn(&mut self, searched: &Solver) -> bool {
        let puzzle = *self.solver.puzzle();
        let is_news = self.solver.awaits_search() && searched.serves(&puzzle);
        if is_news {
            self.solver = searched.reused_for(&puzzle);
        }
        is_news
    }
}
