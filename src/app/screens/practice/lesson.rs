//! A lesson of the course. Each step is set again until the player has done it.

use super::activity::{Activity, ActivityEnd, Heading, Interlude, StepMarks};
use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::Towers;
use crate::app::data::context::Context;
use crate::app::data::entry::Entry;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::message::Tone;
use crate::game::practice::lesson::{Step, course};
use crate::game::practice::progress::{Progress, ProgressEntry};
use crate::game::practice::task::Outcome;
use crate::game::{Game, Help};
use crate::settings::Action;

/// A slip in a long step goes back only to a multiple of this many moves or tower moves.
const CHECKPOINT_EVERY: usize = 8;

pub struct Lesson {
    index: usize,
    step: usize,
    exercise: Exercise,
}

fn exercise_with(game: Game, index: usize, step: usize) -> Exercise {
    let lesson = &course()[index];
    let written = &lesson.steps[step];
    let mut exercise = Exercise::with_game(
        game,
        written.task().demand,
        (&written.say).into(),
        lesson.aid,
    );
    exercise.board.towers = written.towers.map_or(Towers::Off, Towers::Lent);
    exercise
}

impl Lesson {
    /// Opens at the step where it was left.
    pub fn resumed(index: usize, progress: &Progress) -> Self {
        let lesson = &course()[index];
        Self::at(
            index,
            progress.steps_done(&lesson.id).min(lesson.steps.len() - 1),
        )
    }

    fn at(index: usize, step: usize) -> Self {
        let game = Game::new(course()[index].steps[step].task().puzzle);
        Self {
            index,
            step,
            exercise: exercise_with(game, index, step),
        }
    }

    fn steps(&self) -> &'static [Step] {
        &course()[self.index].steps
    }

    /// Sets the step again, with the player's own right moves made up to the last checkpoint.
    fn try_again(&mut self) {
        let game = self.exercise.board.game();
        let mut kept = game.played();
        let right_steps = match game.marks().help() {
            Some(Help::Solver) => 0,
            _ => kept.call_count().saturating_sub(1),
        };
        let checkpoint = kept
            .placed_calls()
            .nth(right_steps - right_steps % CHECKPOINT_EVERY);
        kept.truncate(checkpoint.map_or(0, |placed| placed.begins));
        let mut game = Game::new(*game.puzzle());
        game.follow(kept.calls());
        self.exercise = exercise_with(game, self.index, self.step);
        if !kept.is_empty() {
            let text = format!("Your first {} moves stand. Go on from here.", kept.len());
            self.exercise.board.say(Tone::Plain.says(text));
        }
    }

    /// Each lesson leads into the next, and the last one into Today.
    fn ending(&self) -> ActivityEnd {
        let next = match self.index + 1 {
            index if index < course().len() => Entry::Lesson(index),
            _ => Entry::Today,
        };
        match course()[self.index].closing.clone() {
            Some(text) => ActivityEnd::Interlude(Interlude {
                title: Entry::Course.title(),
                text,
                next: Some(next),
            }),
            None => ActivityEnd::Next(next),
        }
    }

    /// A lesson that ends with a question of one move has no win for a card to tell of.
    fn say_it_is_finished(&self, verdict: &mut Verdict, cx: &Context) {
        let words = format!("Lesson {} is finished", self.index + 1);
        if self.exercise.board.is_solved() {
            let mut card = self.exercise.card(cx);
            // The coach is part of a lesson, and the lesson's words take the place of the function.
            card.record.assisted = self.exercise.board.game().marks().help().is_some();
            card.three_steps = None;
            card.awards.push(Tone::Gold.says(words));
            verdict.card = Some(Box::new(card));
        } else if let Some(message) = &mut verdict.message {
            message.footnote = Some(words.into());
        }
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

    fn heading(&self) -> Heading<'_> {
        let marks = StepMarks {
            results: vec![true; self.step],
            ahead: self.steps_ahead(),
        };
        Heading::new(Entry::Lesson(self.index), self.exercise(), Some(marks))
    }

    fn judge(&mut self, outcome: Outcome, cx: &mut Context) -> Phase {
        // Only this attempt's help counts, so a lesson may be tried afresh after a restart.
        if self.exercise.was_auto_solved() {
            return Phase::Judged(Verdict::of_the_solver());
        }
        if outcome == Outcome::Failed {
            return Phase::Judged(self.exercise.correction());
        }
        let (lesson, step) = (course()[self.index].id.clone(), self.step + 1);
        cx.log_progress(match self.steps_ahead() {
            0 => ProgressEntry::Passed(lesson),
            _ => ProgressEntry::Reached { lesson, step },
        });
        let mut verdict = Verdict::right(&self.steps()[self.step].then);
        if self.steps_ahead() == 0 {
            self.say_it_is_finished(&mut verdict, cx);
        }
        Phase::Judged(verdict)
    }

    fn go_on(&mut self, _: &mut Context) -> Option<ActivityEnd> {
        let is_done = self
            .exercise
            .verdict()
            .is_some_and(|verdict| verdict.is_right);
        if !is_done {
            self.try_again();
        } else if self.steps_ahead() > 0 {
            *self = Self::at(self.index, self.step + 1);
        } else {
            return Some(self.ending());
        }
        None
    }

    fn after_verdict(&self, verdict: &Verdict) -> Vec<KeyHint> {
        if verdict.is_right {
            return vec![
                KeyHint::key(Action::Select, "next"),
                KeyHint::key(Action::Back, "menu"),
            ];
        }
        let can_go_back = self.exercise.can_be_undone();
        vec![
            KeyHint::key(Action::Select, "try again"),
            KeyHint::key(Action::Undo, "undo").only_if(can_go_back),
            KeyHint::key(Action::Back, "menu"),
            KeyHint::key(Action::Restart, "restart").only_if(can_go_back),
        ]
    }
}
