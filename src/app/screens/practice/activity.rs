//! What a lesson, a drill and the daily scramble each tell the Practice screen.

use std::time::Duration;

use super::exercise::{Exercise, Verdict};
use super::menu::Entry;
use crate::app::board::Event;
use crate::app::context::Context;
use crate::app::offer::Offer;
use crate::game::task::Outcome;
use crate::settings::Action;

/// A run of exercises.
pub trait Activity {
    fn exercise(&self) -> &Exercise;

    fn exercise_mut(&mut self) -> &mut Exercise;

    fn heading(&self) -> Heading<'_>;

    /// Takes note of an event on the board, before the exercise is judged by it.
    fn note(&mut self, _event: Event, _cx: &mut Context) {}

    /// The exercise has just been done or failed.
    fn judge(&mut self, outcome: Outcome, cx: &mut Context) -> Verdict;

    /// Goes on from a verdict.
    fn go_on(&mut self, cx: &mut Context) -> Next;

    fn offers_after(&self, verdict: &Verdict) -> Vec<Offer>;

    fn allows_after_verdict(&self, _action: Action) -> bool {
        false
    }

    fn is_timed(&self) -> bool {
        false
    }

    /// When the activity next wants to be saved.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    fn save(&mut self, _cx: &mut Context) {}
}

/// Where the Practice screen goes next.
pub enum Next {
    Stay,
    Menu,
    /// The lesson with this index is over.
    AfterLesson(usize),
    Summary(Summary),
}

/// What stands above an exercise's board.
pub struct Heading<'a> {
    pub entry: Entry,
    pub prompt: &'a str,
    /// Missing where there is only one exercise.
    pub marks: Option<Marks>,
}

pub struct Marks {
    /// Whether each earlier exercise was done right.
    pub results: Vec<bool>,
    /// How many are known to come after this one.
    pub ahead: usize,
}

/// How a round of a drill went.
pub struct Summary {
    pub entry: Entry,
    pub results: Vec<bool>,
}
