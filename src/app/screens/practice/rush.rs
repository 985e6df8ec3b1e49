//! Rush: short scrambles that get longer, against a clock that nothing stops.

use std::iter;
use std::time::Duration;

use super::activity::{Activity, ActivityEnd, Heading, RushResult};
use super::exercise::{Exercise, Phase};
use crate::app::board::Towers;
use crate::app::board::event::{Event, Quality};
use crate::app::board::snapshot::extras::Extras;
use crate::app::data::context::Context;
use crate::app::data::effect::Request;
use crate::app::data::entry::Entry;
use crate::app::data::message::Tone;
use crate::app::data::notice::Notice;
use crate::app::data::sentence::{Sentence, sentence};
use crate::app::wording::practice;
use crate::game::practice::lesson::Aid;
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::rush::{BONUS, PENALTY, RUN_FOR_BONUS, Scoreboard};
use crate::game::practice::task::{Demand, Outcome, Task};
use crate::game::scramble;
use crate::puzzle::Puzzle;
use crate::settings::Action;

pub struct Rush {
    scoreboard: Scoreboard,
    exercise: Exercise,
    misses: Vec<Puzzle>,
    /// When the clock next shows another second.
    next_second: Option<Duration>,
}

fn aim(puzzle: &Puzzle) -> Sentence {
    sentence![practice::aim(puzzle), "."]
}

/// It is never the `last` one again, which would look as if nothing had happened.
fn deal(scoreboard: &Scoreboard, last: Option<Puzzle>, cx: &mut Context) -> Exercise {
    let mut scrambles =
        iter::repeat_with(|| scramble::of_length(scoreboard.scramble_moves(), &mut cx.rng));
    let puzzle = scrambles
        .find(|&puzzle| Some(puzzle) != last)
        .expect("scrambles never end");
    let mut prompt = aim(&puzzle);
    if !scoreboard.has_begun() {
        let penalty = PENALTY.as_secs();
        let clock = " Your first move starts the clock.";
        prompt = sentence![
            prompt,
            clock,
            format!(" A wasted move costs {penalty} seconds.")
        ];
    }
    let mut exercise = Exercise::new(
        Task {
            puzzle,
            demand: Demand::Perfect,
        },
        prompt,
        Aid::Unaided,
    );
    exercise.board.towers = Towers::Off;
    exercise
}

impl Rush {
    pub fn new(cx: &mut Context) -> Self {
        let scoreboard = Scoreboard::default();
        Self {
            exercise: deal(&scoreboard, None, cx),
            scoreboard,
            misses: Vec::new(),
            next_second: None,
        }
    }

    fn end(&mut self, cx: &mut Context) -> ActivityEnd {
        let score = self.scoreboard.score;
        let best_before = cx.progress.best_rush;
        cx.log_progress(ProgressEntry::Rush(score));
        ActivityEnd::RushResult(RushResult {
            score,
            best_before,
            misses: std::mem::take(&mut self.misses),
        })
    }
}

impl Activity for Rush {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn exercise_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }

    fn heading(&self) -> Heading<'_> {
        Heading::new(Entry::Rush, self.exercise(), None)
    }

    fn extras<'a>(&'a self, _: &'a Context) -> Extras<'a> {
        Extras {
            rush: Some(&self.scoreboard),
            ..self.exercise.extras()
        }
    }

    fn refusal(&self, action: Action) -> Option<&'static str> {
        match action {
            Action::Undo | Action::Redo | Action::Restart | Action::Pause => {
                Some("In a rush there is no going back, and no pause")
            }
            _ => self.exercise.refusal(action),
        }
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        let Event::Moved(quality) = event else {
            return;
        };
        // The clock has started, so the word about that goes.
        self.exercise.prompt = aim(&self.exercise.task.puzzle);
        if matches!(quality, Quality::Wasted { .. }) {
            self.scoreboard.add_wasted_move(cx.now);
        } else if self.scoreboard.add_right_move(cx.now) {
            let text = format!(
                "{RUN_FOR_BONUS} right moves in a row: {} seconds more",
                BONUS.as_secs()
            );
            self.exercise.board.feedback_mut().notice =
                Some(Notice::FromScreen(Tone::Good.says(text)));
        }
    }

    fn judge(&mut self, outcome: Outcome, cx: &mut Context) -> Phase {
        let mut message = Tone::Good.says("A point");
        if outcome == Outcome::Done {
            self.scoreboard.score += 1;
        } else if let Some(correction) = self.exercise.correction().correction {
            let puzzle = self.exercise.task.puzzle.starting_at(correction.position);
            cx.log_progress(ProgressEntry::Missed(puzzle));
            self.misses.retain(|miss| *miss != puzzle);
            self.misses.push(puzzle);
            message = Tone::Bad.says(format!("A wasted move: {} seconds less", PENALTY.as_secs()));
        }
        self.exercise = deal(&self.scoreboard, Some(self.exercise.task.puzzle), cx);
        self.exercise.board.say(message);
        if outcome == Outcome::Failed {
            self.exercise.debounce(cx);
        }
        Phase::Open
    }

    fn tick(&mut self, cx: &mut Context) -> Option<ActivityEnd> {
        let left = self.scoreboard.time_left(cx.now);
        if left.is_zero() {
            return Some(self.end(cx));
        }
        let wait = match left.subsec_nanos() {
            0 => Duration::from_secs(1),
            nanos => Duration::new(0, nanos),
        };
        self.next_second = self.scoreboard.has_begun().then_some(cx.now + wait);
        None
    }

    fn deadline(&self, _: &Context) -> Option<Duration> {
        self.next_second
    }

    /// The points so far stand, even if the program ends here.
    fn save(&mut self, cx: &mut Context) {
        if self.scoreboard.score > cx.progress.best_rush.unwrap_or(0) {
            cx.ask(Request::AddProgress(ProgressEntry::Rush(
                self.scoreboard.score,
            )));
        }
    }

    fn leave(&mut self, cx: &mut Context) -> ActivityEnd {
        if self.scoreboard.has_begun() {
            self.end(cx)
        } else {
            ActivityEnd::Menu
        }
    }
}
