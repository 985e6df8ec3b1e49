//! What a lesson, a rung, a round, the daily and a rush each tell the Practice screen.

use std::time::Duration;

use jiff::civil::Date;

use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::event::Event;
use crate::app::board::snapshot::extras::Extras;
use crate::app::data::context::Context;
use crate::app::data::entry::Entry;
use crate::app::data::handled::Handled;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::sentence::Sentence;
use crate::game::practice::task::Outcome;
use crate::puzzle::Puzzle;
use crate::settings::Action;

/// A run of exercises.
pub trait Activity {
    fn exercise(&self) -> &Exercise;

    fn exercise_mut(&mut self) -> &mut Exercise;

    fn heading(&self) -> Heading<'_>;

    /// The exercise has just been done or failed. It stays open if another has taken its place.
    fn judge(&mut self, outcome: Outcome, cx: &mut Context) -> Phase;

    /// The keys that work after a verdict. The footer shows them, and the others are refused.
    fn after_verdict(&self, verdict: &Verdict) -> Vec<KeyHint> {
        let mut keys = vec![
            KeyHint::key(Action::Select, "next"),
            KeyHint::key(Action::Restart, "try again"),
            KeyHint::key(Action::Solve, "see the way"),
            KeyHint::key(Action::Review, "review").only_if(self.exercise().board.is_solved()),
            KeyHint::key(Action::Back, "menu"),
        ];
        if !verdict.is_right {
            keys.swap(0, 1);
        }
        keys
    }

    /// Takes any keys of the activity's own, which work before a verdict and after it.
    fn act(&mut self, _action: Action, _cx: &mut Context) -> Handled {
        Handled::No
    }

    fn own_keys(&self) -> Vec<KeyHint> {
        Vec::new()
    }

    /// Goes on from a verdict. Gives nothing if the activity has more to do.
    fn go_on(&mut self, _cx: &mut Context) -> Option<ActivityEnd> {
        Some(ActivityEnd::Menu)
    }

    /// What the activity adds to the snapshot of its board.
    fn extras<'a>(&'a self, _cx: &'a Context) -> Extras<'a> {
        self.exercise().extras()
    }

    /// What is refused while the exercise is open.
    fn refusal(&self, action: Action) -> Option<&'static str> {
        self.exercise().refusal(action)
    }

    /// Takes note of an event on the board, before the exercise is judged by it.
    fn note(&mut self, _event: Event, _cx: &mut Context) {}

    fn tick(&mut self, _cx: &mut Context) -> Option<ActivityEnd> {
        None
    }

    fn deadline(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    fn save(&mut self, _cx: &mut Context) {}

    /// The player has pressed Esc.
    fn leave(&mut self, cx: &mut Context) -> ActivityEnd {
        self.save(cx);
        ActivityEnd::Menu
    }
}

/// Where the Practice screen goes when an activity is over.
pub enum ActivityEnd {
    Menu,
    Next(Entry),
    Interlude(Interlude),
    RushResult(RushResult),
    DailyResult(Date),
}

/// What stands above an exercise's board.
pub struct Heading<'a> {
    pub entry: Entry,
    pub prompt: &'a Sentence,
    /// A quiz always has a question to show, so the prompt comes with the first one.
    pub opens_a_quiz: bool,
    /// The answer is a peg, and not a move.
    pub asks_for_a_peg: bool,
    /// Missing where the exercises aren't counted.
    pub marks: Option<StepMarks>,
}

impl<'a> Heading<'a> {
    pub fn new(entry: Entry, exercise: &'a Exercise, marks: Option<StepMarks>) -> Self {
        Self {
            entry,
            prompt: &exercise.prompt,
            opens_a_quiz: exercise.opens_a_quiz(),
            asks_for_a_peg: exercise.is_asking(),
            marks,
        }
    }
}

pub struct StepMarks {
    /// Whether each earlier exercise was done right.
    pub results: Vec<bool>,
    /// How many are known to come after this one.
    pub ahead: usize,
}

/// A few words between two activities.
pub struct Interlude {
    pub title: String,
    /// A paragraph on each line.
    pub text: String,
    /// Missing where it leads back to the menu.
    pub next: Option<Entry>,
}

pub struct RushResult {
    pub score: u32,
    pub best_before: Option<u32>,
    /// Each starts where a wrong move was made, and is here once.
    pub misses: Vec<Puzzle>,
}
