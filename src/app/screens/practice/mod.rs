//! The Practice screen: a menu, an activity on the board, and a summary.

mod activity;
mod daily;
mod drill;
mod exercise;
mod lesson;
mod menu;
mod quiz;
mod rush;

use std::time::Duration;

use jiff::civil::Date;

use self::activity::{Activity, Next};
pub use self::activity::{Heading, RushResult, Summary};
use self::daily::Daily;
pub use self::daily::{DailyPage, GRID_WIDTH};
use self::drill::Round;
use self::lesson::Lesson;
pub use self::menu::{Column, Entry, Menu};
use self::rush::Rush;
use super::{Body, Screen};
use crate::app::board::{Board, Event};
use crate::app::context::Context;
use crate::app::key_hint::Offer;
use crate::game::practice::lesson::course;
use crate::game::practice::task::Outcome;
use crate::settings::Action;

#[derive(Default)]
pub struct Practice {
    menu: Menu,
    stage: Stage,
    /// The daily scramble was opened before the progress had been read.
    opened_unread: bool,
}

#[derive(Default)]
enum Stage {
    #[default]
    Menu,
    Activity(Box<dyn Activity>),
    Summary(Summary),
    RushResult(RushResult),
    /// The result of a day that has been played.
    DailyResult(Date),
    /// The screen that follows the lesson with this index.
    Closing {
        lesson: usize,
        text: &'static str,
    },
}

impl Practice {
    pub fn show_progress(&mut self, today: Date, cx: &Context) {
        self.menu.suggest(today, &cx.progress);
        // The daily may have been opened before it was known that the day has been played.
        let is_untouched = self
            .board()
            .is_some_and(|board| board.game().attempt().route.is_empty());
        if std::mem::take(&mut self.opened_unread)
            && is_untouched
            && cx.progress.daily_result(today).is_some()
        {
            self.stage = Stage::DailyResult(today);
        }
    }

    pub(super) fn start_daily(&mut self, date: Date, cx: &Context) {
        self.menu.choose_entry(Entry::Daily);
        self.opened_unread = self.menu.today.is_none();
        self.stage = Stage::Activity(Box::new(Daily::new(date, cx)));
    }

    pub(super) fn start(&mut self, entry: Entry, cx: &mut Context) {
        self.menu.choose_entry(entry);
        self.stage = match entry {
            Entry::Lesson(index) => Stage::Activity(Box::new(Lesson::new(index))),
            Entry::Drill(_) | Entry::Missed => match Round::new(entry, cx) {
                Some(round) => Stage::Activity(Box::new(round)),
                None => Stage::Menu,
            },
            Entry::Rush => Stage::Activity(Box::new(Rush::new(cx))),
            Entry::Daily => match self.menu.today {
                Some(date) if cx.progress.daily_result(date).is_some() => Stage::DailyResult(date),
                Some(date) => Stage::Activity(Box::new(Daily::new(date, cx))),
                None => Stage::Menu,
            },
        };
    }

    /// Each lesson leads into the next, and the last one to the daily scramble.
    fn go_past_lesson(&mut self, lesson: usize, cx: &mut Context) {
        self.menu.choose_entry(entry_after(lesson));
        self.stage = Stage::Menu;
        if let next @ Entry::Lesson(_) = self.menu.entry {
            self.start(next, cx);
        }
    }

    fn go_to(&mut self, next: Next, cx: &mut Context) {
        match next {
            Next::Stay => return,
            Next::RushResult(result) => self.stage = Stage::RushResult(result),
            Next::Menu => self.stage = Stage::Menu,
            Next::AfterLesson(lesson) => match &course()[lesson].closing {
                Some(text) => {
                    self.menu.choose_entry(entry_after(lesson));
                    self.stage = Stage::Closing { lesson, text };
                }
                None => self.go_past_lesson(lesson, cx),
            },
            Next::Summary(summary) => self.stage = Stage::Summary(summary),
        }
        self.menu.arrange(&cx.progress);
    }
}

fn entry_after(lesson: usize) -> Entry {
    if lesson + 1 < course().len() {
        Entry::Lesson(lesson + 1)
    } else {
        Entry::Daily
    }
}

fn act_in(activity: &mut dyn Activity, action: Action, cx: &mut Context) -> Next {
    let exercise = activity.exercise();
    if action == Action::Back && !exercise.board.has_something_to_close(cx.room) {
        return activity.leave(cx);
    }
    // Once there is a verdict the board is still, but for the keys that the activity allows.
    let is_allowed =
        matches!(action, Action::Map | Action::Back) || activity.allows_after_verdict(action);
    if let Some(peg) = exercise.answer_in(action) {
        let outcome = activity.exercise_mut().answer(peg);
        conclude(activity, outcome, cx);
    } else if exercise.shown_verdict().is_none() || is_allowed {
        for event in activity.act(action, cx) {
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
        activity.exercise_mut().verdict = activity.judge(outcome, cx);
    }
}

impl Screen for Practice {
    fn act(&mut self, action: Action, cx: &mut Context) {
        match (&mut self.stage, action) {
            (Stage::Activity(activity), _) => {
                let next = act_in(activity.as_mut(), action, cx);
                self.go_to(next, cx);
            }
            (Stage::Menu, Action::Select) => self.start(self.menu.entry, cx),
            (Stage::Summary(summary), Action::Select) => {
                let entry = summary.entry;
                self.start(entry, cx);
            }
            (Stage::RushResult(_), Action::Restart) => self.start(Entry::Rush, cx),
            (Stage::RushResult(result), Action::Review) => {
                let positions = result.misses.iter().map(|miss| miss.puzzle).collect();
                if let Some(round) = Round::of_positions(positions) {
                    self.stage = Stage::Activity(Box::new(round));
                }
            }
            (&mut Stage::DailyResult(date), Action::Restart) => self.start_daily(date, cx),
            (Stage::Menu, _) => self.menu.act(action),
            (&mut Stage::Closing { lesson, .. }, Action::Select) => self.go_past_lesson(lesson, cx),
            (_, Action::Back) | (Stage::DailyResult(_), Action::Select) => self.stage = Stage::Menu,
            _ => {}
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
            Stage::Activity(activity) => activity.body(cx),
            Stage::RushResult(result) => Body::Rush(result),
            Stage::DailyResult(date) => DailyPage::of(*date, None, cx)
                .map_or(Body::Menu(&self.menu, &cx.progress), Body::Daily),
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
            Stage::RushResult(result) => vec![
                Offer::key(Action::Review, "review").only_if(!result.misses.is_empty()),
                Offer::key(Action::Restart, "again"),
                Offer::key(Action::Back, "menu"),
            ],
            Stage::DailyResult(_) => vec![
                Offer::key(Action::Select, "menu"),
                Offer::key(Action::Restart, "practise it"),
            ],
            Stage::Closing { .. } => vec![
                Offer::key(Action::Select, "go on"),
                Offer::key(Action::Back, "menu"),
                Offer::key(Action::NextScreen, "next screen"),
            ],
            Stage::Activity(activity) => {
                let exercise = activity.exercise();
                let Some(verdict) = exercise.shown_verdict() else {
                    return activity.offers(cx);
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
        if let Stage::Activity(activity) = &mut self.stage {
            let next = activity.tick(in_view, cx);
            self.go_to(next, cx);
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
