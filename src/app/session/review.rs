//! Going back over a game's mistakes.

use super::{Help, Session};
use crate::app::Tone;
use crate::game::Hint;
use crate::game::coach::{self, Mistake};
use crate::puzzle::Position;
use crate::settings::Action;
use crate::solver::{Route, Solver};

pub struct Review {
    pub route: Route,
    pub mistakes: Vec<Mistake>,
    pub index: usize,
    /// What should have been played in place of the chosen mistake.
    pub better: Option<Hint>,
    /// Where there is room for only one, the chart is shown in place of the board.
    pub prefers_chart: bool,
}

impl Review {
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistakes.get(self.index)
    }

    /// The moves made before the chosen mistake, or all of them if there is none.
    pub fn moves(&self) -> u128 {
        self.mistake()
            .map_or(self.route.len(), |mistake| mistake.number - 1)
    }

    pub fn position(&self) -> Position {
        self.route
            .position_after(self.moves())
            .unwrap_or_else(|| self.route.end())
    }

    fn choose(&mut self, index: usize, solver: &Solver) {
        self.index = index.min(self.mistakes.len().saturating_sub(1));
        let route = self
            .mistake()
            .and_then(|_| solver.route(&self.position()).ok());
        self.better = route.as_ref().and_then(Hint::along);
    }
}

impl Session {
    pub(super) fn open_review(&mut self) {
        let script = self.player.as_ref().filter(|player| player.is_scripted);
        let route = script.map_or_else(|| self.game.played(), |player| player.route.clone());
        match coach::mistakes(&route, &self.solver) {
            _ if route.is_empty() => self.say(Tone::Plain, "There are no moves to review yet"),
            Ok(mistakes) => {
                self.note_help(Help::Hint);
                self.pause();
                self.hand.holding = None;
                self.review
                    .insert(Review {
                        route,
                        mistakes,
                        index: 0,
                        better: None,
                        prefers_chart: false,
                    })
                    .choose(0, &self.solver);
            }
            Err(unknown) => self.cannot("The review", Action::Review, unknown),
        }
    }

    /// Says whether the action was the review's to take.
    pub(super) fn act_in_review(&mut self, action: Action) -> bool {
        let Some(review) = &mut self.review else {
            return false;
        };
        match action {
            Action::Left | Action::Up => {
                review.choose(review.index.saturating_sub(1), &self.solver)
            }
            Action::Right | Action::Down => review.choose(review.index + 1, &self.solver),
            Action::Recursion => review.prefers_chart ^= true,
            Action::Start => review.choose(0, &self.solver),
            Action::End => review.choose(usize::MAX, &self.solver),
            Action::Select if !review.mistakes.is_empty() => {
                let moves = review.moves();
                self.game.retry_from(moves);
                self.reset();
                self.say(Tone::Plain, "Try again from here");
            }
            Action::Select | Action::Back | Action::Review => self.review = None,
            Action::Restart | Action::Scramble | Action::MoreDisks | Action::FewerDisks => {
                return false;
            }
            _ => {}
        }
        true
    }

    /// The position that the board shows.
    pub fn shown_position(&self) -> Position {
        self.review
            .as_ref()
            .map_or_else(|| self.game.position(), Review::position)
    }
}
