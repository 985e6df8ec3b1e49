//! What counts as help, and so makes a game assisted.

use super::mode::Mode;
use super::panels::OpenPanels;
use crate::game::{Game, Help, Mark};
use crate::solver::Solver;

/// The help that a board is giving at one moment.
pub struct HelpInUse {
    coach: bool,
    help: Option<Help>,
}

impl HelpInUse {
    pub fn of(game: &Game, mode: &Mode, panels: OpenPanels, solver: &Solver) -> Self {
        let shows_hint = mode.hand().is_some_and(|hand| hand.hint.is_some());
        let help = if mode.autoplay().is_some() {
            Some(Help::Solver)
        } else if shows_hint || mode.review().is_some() || panels.any() {
            Some(Help::Hint)
        } else {
            None
        };
        Self {
            // A coach that has no answers is no help.
            coach: game.aids.coach && solver.has_distances(),
            help,
        }
    }

    /// Marks the game, unless it is over already. Gives the help if the game had had less.
    pub fn mark(&self, game: &mut Game) -> Option<Help> {
        let help = self.help.filter(|_| !game.is_solved());
        let attempt = game.attempt_mut();
        let is_coached = self.coach && !attempt.marks.has(Mark::Won);
        attempt
            .marks
            .add_if(Mark::Assisted, is_coached || help.is_some());
        let more_help = help.filter(|_| help > attempt.help);
        attempt.help = attempt.help.max(help);
        more_help
    }
}
