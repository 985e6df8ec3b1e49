//! A puzzle of the ladder, which is played to its end and earns stars.

use super::activity::{Activity, ActivityEnd, Heading};
use super::entry::Entry;
use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::event::Event;
use crate::app::context::Context;
use crate::app::key_hint::KeyHint;
use crate::app::wording::message::Tone;
use crate::app::wording::narration;
use crate::app::wording::practice;
use crate::game::Help;
use crate::game::practice::ladder::{Stars, ladder};
use crate::game::practice::lesson::Aid;
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::task::{Demand, Outcome, Task};
use crate::game::records::grade::Grade;
use crate::notation::words::counted;
use crate::puzzle::Variant;
use crate::settings::Action;

pub struct Climb {
    index: usize,
    exercise: Exercise,
}

impl Climb {
    pub fn new(index: usize) -> Self {
        let rung = &ladder()[index];
        let task = Task {
            puzzle: rung.puzzle,
            demand: Demand::Goal,
        };
        let (idea, aim) = (&rung.idea, narration::aim(&rung.puzzle));
        let prompt = match rung.puzzle.rules().variant() {
            Variant::Classic => format!("{idea}\n{aim}."),
            variant if variant.has_two_colours() => format!(
                "{idea}\n{aim}. The two disks of a size are twins, and may rest on each other."
            ),
            variant => format!("{idea}\n{aim}: {}.", variant.rule()),
        };
        let exercise = Exercise::new(task, prompt, Aid::Uncoached);
        Self { index, exercise }
    }
}

impl Activity for Climb {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn exercise_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }

    fn heading(&self) -> Heading<'_> {
        Heading::new(Entry::Rung(self.index), self.exercise(), None)
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        self.exercise.remember_any_slip(event, cx);
    }

    fn judge(&mut self, _: Outcome, cx: &mut Context) -> Phase {
        self.exercise.wait_for_a_look(cx.now);
        let board = &self.exercise.board;
        if board.game().marks().help() == Some(Help::Solver) {
            let message =
                Tone::Hint.says("That is how it goes. Press {restart} to do it yourself.");
            return Phase::Judged(Verdict::wrong(message));
        }
        let wasted = board.standing().map_or(0, |standing| standing.wasted);
        let (stars, words) = if wasted > 0 {
            (
                Stars::Solved,
                format!("Solved, with {} wasted.", counted(wasted, "move")),
            )
        } else if Grade::of(board.game(), board.minimum().ok()).is_perfect() {
            (Stars::Unaided, "Perfect, and all by yourself.".to_owned())
        } else {
            (
                Stars::Perfect,
                "Perfect. The last star is for no help and no undo.".to_owned(),
            )
        };
        let puzzle = board.puzzle();
        cx.remember(ProgressEntry::Climbed { puzzle, stars });
        Phase::Judged(Verdict::right(format!(
            "{} {words}",
            practice::stars(Some(stars))
        )))
    }

    fn go_on(&mut self, _: &mut Context) -> Option<ActivityEnd> {
        let next = self.index + 1;
        Some(if next < ladder().len() {
            ActivityEnd::Next(Entry::Rung(next))
        } else {
            ActivityEnd::Menu
        })
    }

    fn after_verdict(&self, _: &Verdict) -> Vec<KeyHint> {
        vec![
            KeyHint::key(Action::Select, "next"),
            KeyHint::key(Action::Restart, "again"),
            KeyHint::key(Action::Review, "review"),
            KeyHint::key(Action::Back, "menu"),
        ]
    }
}
