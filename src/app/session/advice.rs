//! The coach and the hints.

use super::{Help, Session};
use crate::app::{Context, Request, Tone};
use crate::game::progress::Event;
use crate::game::{Hint, coach};
use crate::notation::words::counted;
use crate::puzzle::Position;
use crate::settings::Action;
use crate::solver::Unknown;

/// The sub-goal, the disk, and the move.
const HINT_LEVELS: u8 = 3;

impl Session {
    /// Marks the game as assisted, unless it is over already.
    pub(super) fn note_help(&mut self, help: Help) {
        if !self.game.is_solved() {
            self.help = self.help.max(help);
            self.game.attempt_mut().assisted = true;
        }
    }

    /// Says why a feature has no answer. If the search will bring one, `action` is done then.
    pub(super) fn cannot(&mut self, feature: &str, action: Action, unknown: Unknown) {
        if unknown == Unknown::NotSearched {
            self.awaited = Some(action);
            self.say(Tone::Plain, format!("{feature} is waiting for the search"));
        } else {
            self.say(Tone::Plain, format!("{feature} is off here: {unknown}"));
        }
    }

    pub(super) fn give_hint(&mut self) {
        if let Some((_, level)) = &mut self.hint {
            *level = HINT_LEVELS.min(*level + 1);
            return;
        }
        // A hint claims to be best, which a route that is only the best known can't.
        let position = self.game.position();
        let proof = if self.solver.is_proven() {
            Ok(0)
        } else {
            self.solver.distance(&position)
        };
        match proof.and_then(|_| self.solver.route(&position)) {
            Ok(route) => {
                self.hint = Hint::along(&route).map(|hint| (hint, 1));
                self.note_help(Help::Hint);
            }
            Err(unknown) => self.cannot("The hint", Action::Hint, unknown),
        }
    }

    pub(super) fn toggle_coach(&mut self) {
        match self.solver.distance(&self.game.position()) {
            _ if self.purpose.is_practice() => {
                self.say(Tone::Plain, "The coach stays on in Practice")
            }
            _ if self.game.aids.coach => {
                self.game.aids.coach = false;
                self.say(Tone::Plain, "Coach off");
            }
            Err(unknown @ Unknown::TooLarge { .. }) => {
                self.cannot("The coach", Action::Coach, unknown)
            }
            _ => {
                self.game.aids.coach = true;
                self.say(
                    Tone::Plain,
                    "Coach on: it flags every wasted move. A coached game sets no best",
                );
            }
        }
    }

    /// Remembers the move just made if it was a mistake, and flags it if the coach is on.
    pub(super) fn weigh_move(&mut self, before: &Position, cx: &mut Context) {
        let Ok(cost @ 1..) = coach::cost(&self.solver, before, &self.game.position()) else {
            return;
        };
        if self.purpose.remembers_mistakes() {
            cx.ask(Request::AddEvent(Event::Missed(
                self.game.puzzle().starting_at(*before),
            )));
        }
        if self.game.aids.coach {
            let advice = self
                .misplaced_tower()
                .unwrap_or_else(|| "{undo} takes it back".to_owned());
            self.say(
                Tone::Bad,
                format!("That costs {}. {advice}", counted(cost, "move")),
            );
        }
    }
}
