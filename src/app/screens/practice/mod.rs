//! The Practice screen: a menu, an activity on the board, and a summary.

mod activity;
mod daily;
mod drill;
mod exercise;
mod lesson;
mod menu;
mod quiz;

use std::time::Duration;

use jiff::civil::Date;

use self::activity::{Activity, Next};
pub use self::activity::{Heading, Summary};
use self::daily::Daily;
use self::drill::Round;
use self::lesson::Lesson;
pub use self::menu::{Entry, Menu};

use super::{Body, Screen};
use crate::app::board::{Board, Event};
use crate::app::context::Context;
use crate::app::offer::Offer;
use crate::game::lesson::course;
use crate::game::task::Outcome;
use crate::settings::Action;

#[derive(Default)]
pub struct Practice {
    menu: Menu,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    Menu,
    Activity(Box<dyn Activity>),
    Summary(Summary),
    /// The screen that follows the lesson with this index.
    Closing {
        lesson: usize,
        text: &'static str,
    },
}

impl Practice {
    pub fn show_progress(&mut self, today: Date, cx: &Context) {
        self.menu.today = Some(today);
        self.menu.suggest(&cx.progress);
    }

    pub(super) fn start_daily(&mut self, date: Date, cx: &Context) {
        self.menu.choose_entry(Entry::Daily);
        self.stage = Stage::Activity(Box::new(Daily::new(date, cx)));
    }

    fn start(&mut self, entry: Entry, cx: &mut Context) {
        self.menu.choose_entry(entry);
        self.stage = match entry {
            Entry::Lesson(index) => Stage::Activity(Box::new(Lesson::new(index))),
            Entry::Drill(_) | Entry::Missed => match Round::new(entry, cx) {
                Some(round) => Stage::Activity(Box::new(round)),
                None => Stage::Menu,
            },
            Entry::Daily => match self.menu.today {
                Some(date) => Stage::Activity(Box::new(Daily::new(date, cx))),
                None => Stage::Menu,
            },
        };
    }

    /// Each lesson leads into the next, and the last one to the drills.
    fn go_past_lesson(&mut self, lesson: usize, cx: &mut Context) {
        self.menu.choose(lesson + 1);
        self.stage = Stage::Menu;
        if let next @ Entry::Lesson(_) = self.menu.entry() {
            self.start(next, cx);
        }
    }

    fn go_to(&mut self, next: Next, cx: &mut Context) {
        match next {
            Next::Stay => {}
            Next::Menu => self.stage = Stage::Menu,
            Next::AfterLesson(lesson) => match &course()[lesson].closing {
                Some(text) => {
                    self.menu.choose(lesson + 1);
                    self.stage = Stage::Closing { lesson, text };
                }
                None => self.go_past_lesson(lesson, cx),
            },
            Next::Summary(summary) => self.stage = Stage::Summary(summary),
        }
    }
}

fn act_in(activity: &mut dyn Activity, action: Action, cx: &mut Context) -> Next {
    let exercise = activity.exercise();
    if action == Action::Back && !exercise.board.has_something_to_close(cx.room) {
        activity.save(cx);
        return Next::Menu;
    }
    // Once there is a verdict the board is still, but for the keys that the activity allows.
    let is_allowed =
        matches!(action, Action::Map | Action::Back) || activity.allows_after_verdict(action);
    if let Some(peg) = exercise.answer_in(action) {
        let outcome = activity.exercise_mut().answer(peg);
        conclude(activity, outcome, cx);
    } else if exercise.shown_verdict().is_none() || is_allowed {
        for event in activity.exercise_mut().act(action, cx) {
            react_in(activity, event, cx);
        }
    } else if action == Action::Hint {
        activity.exercise_mut().toggle_why();
    } else if action == Action::Select {
        return activity.go_on(cx);
    }
    Next::Stay
}

fn react_in(activity: &mut dyn Activity, event: Event, cx: &mut Context) {
    activity.note(event, cx);
    let outcome = activity.exercise_mut().follow(event);
    conclude(activity, outcome, cx);
}

fn conclude(activity: &mut dyn Activity, outcome: Option<Outcome>, cx: &mut Context) {
    if let Some(outcome) = outcome {
        activity.exercise_mut().verdict = Some(activity.judge(outcome, cx));
    }
}

impl Screen for Practice {
    fn act(&mut self, action: Action, cx: &mut Context) {
        match (&mut self.stage, action) {
            (Stage::Activity(activity), _) => {
                let next = act_in(activity.as_mut(), action, cx);
                self.go_to(next, cx);
            }
            (Stage::Menu | Stage::Summary(_), Action::Select) => self.start(self.menu.entry(), cx),
            (Stage::Menu, _) => self.menu.act(action),
            (&mut Stage::Closing { lesson, .. }, Action::Select) => self.go_past_lesson(lesson, cx),
            (_, Action::Back) => self.stage = Stage::Menu,
            (Stage::Summary(_) | Stage::Closing { .. }, _) => {}
        }
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        if let Stage::Activity(activity) = &mut self.stage {
            react_in(activity.as_mut(), event, cx);
        }
    }

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a> {
        match &self.stage {
            Stage::Menu => Body::Menu(&self.menu, &cx.progress),
            Stage::Summary(summary) => Body::Summary(summary, &cx.progress),
            Stage::Closing { text, .. } => Body::Closing(text),
            Stage::Activity(activity) => {
                let report = activity.exercise().report(cx);
                let report = if activity.is_timed() {
                    report.with_time()
                } else {
                    report
                };
                Body::Exercise(activity.heading(), report)
            }
        }
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        match &self.stage {
            Stage::Menu => vec![
                Offer::key(Action::Select, "start"),
                Offer::keys(&[Action::Up, Action::Down], "choose"),
                Offer::key(Action::NextScreen, "next screen"),
            ],
            Stage::Summary(_) => vec![
                Offer::key(Action::Select, "again"),
                Offer::key(Action::Back, "menu"),
            ],
            Stage::Closing { .. } => vec![
                Offer::key(Action::Select, "go on"),
                Offer::key(Action::Back, "menu"),
                Offer::key(Action::NextScreen, "next screen"),
            ],
            Stage::Activity(activity) => {
                let exercise = activity.exercise();
                let Some(verdict) = exercise.shown_verdict() else {
                    return exercise.offers(cx);
                };
                let mut offers = activity.offers_after(verdict);
                offers.insert(1, exercise.offer_why(cx));
                offers
            }
        }
    }

    fn board(&self) -> Option<&Board> {
        match &self.stage {
            Stage::Activity(activity) => Some(&activity.exercise().board),
            _ => None,
        }
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        match &mut self.stage {
            Stage::Activity(activity) => Some(&mut activity.exercise_mut().board),
            _ => None,
        }
    }

    fn choose_row(&mut self, row: usize) {
        self.menu.choose(row);
    }

    fn tick(&mut self, in_view: bool, cx: &mut Context) {
        if let Stage::Activity(activity) = &mut self.stage
            && activity.is_timed()
        {
            activity.exercise_mut().board.keep_time(in_view, cx);
        }
        if self.deadline().is_some_and(|deadline| cx.now >= deadline) {
            self.save(cx);
        }
    }

    fn deadline(&self) -> Option<Duration> {
        match &self.stage {
            Stage::Activity(activity) => activity.deadline(),
            _ => None,
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if let Stage::Activity(activity) = &mut self.stage {
            activity.save(cx);
        }
    }
}
