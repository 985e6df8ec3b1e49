//! A lesson of the course. Each step is set again until the player has done it.

use super::activity::{Activity, ActivityEnd, StepMarks};
use super::exercise::{Exercise, Verdict};
use super::menu::Entry;
use crate::app::context::Context;
use crate::app::key_hint::KeyHint;
use crate::app::wording::message::Tone;
use crate::game::Help;
use crate::game::practice::lesson::{Step, course};
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::task::Outcome;
use crate::settings::Action;

pub struct Lesson {
    index: usize,
    step: usize,
    exercise: Exercise,
}

impl Lesson {
    pub fn new(index: usize) -> Self {
        Self::at(index, 0)
    }

    fn at(index: usize, step: usize) -> Self {
        let written = &course()[index].steps[step];
        Self {
            index,
            step,
            exercise: Exercise::new(written.task(), written.say.clone(), course()[index].aid),
        }
    }

    fn steps(&self) -> &'static [Step] {
        &course()[self.index].steps
    }

    fn steps_ahead(&self) -> usize {
        self.steps().len() - self.step - 1
    }
}

impl Activity for Lesson {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn exercise_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }

    fn entry(&self) -> Entry {
        Entry::Lesson(self.index)
    }

    fn marks(&self) -> Option<StepMarks> {
        Some(StepMarks {
            results: vec![true; self.step],
            ahead: self.steps_ahead(),
        })
    }

    fn judge(&mut self, outcome: Outcome, cx: &mut Context) -> Option<Verdict> {
        // Only this attempt's help counts, so a lesson may be tried afresh after a restart.
        if self.exercise.board.game().attempt().help == Some(Help::Solver) {
            let message = Tone::Hint.says("That is how it goes. Now do it yourself.");
            return Some(Verdict::wrong(message));
        }
        if outcome == Outcome::Failed {
            return Some(self.exercise.correction());
        }
        if self.steps_ahead() == 0 {
            cx.remember(ProgressEntry::Passed(course()[self.index].id.clone()));
        }
        Some(Verdict::right(&self.steps()[self.step].then))
    }

    fn go_on(&mut self, _: &mut Context) -> Option<ActivityEnd> {
        let is_done = self
            .exercise
            .verdict
            .as_ref()
            .is_some_and(|verdict| verdict.is_right);
        if is_done && self.steps_ahead() == 0 {
            return Some(ActivityEnd::AfterLesson(self.index));
        }
        *self = Self::at(self.index, self.step + usize::from(is_done));
        None
    }

    fn key_hints_after(&self, verdict: &Verdict) -> Vec<KeyHint> {
        vec![
            KeyHint::key(
                Action::Select,
                if verdict.is_right {
                    "next"
                } else {
                    "try again"
                },
            ),
            KeyHint::key(Action::Undo, "undo")
                .only_if(!verdict.is_right && self.exercise.can_be_undone()),
            KeyHint::key(Action::Back, "menu"),
        ]
    }

    fn allows_after_verdict(&self, action: Action) -> bool {
        matches!(action, Action::Undo | Action::Restart) && self.exercise.can_be_undone()
    }
}
