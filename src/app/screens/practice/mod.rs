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

use self::activity::{Activity, ActivityEnd};
pub use self::activity::{Heading, RushResult, Summary};
use self::daily::Daily;
pub use self::daily::{DailyPage, GRID_WIDTH};
use self::drill::Round;
use self::lesson::Lesson;
pub use self::menu::{Column, Entry, Menu};
use self::rush::Rush;
use super::{Body, Screen};
use crate::app::board::Board;
use crate::app::board::event::Event;
use crate::app::context::Context;
use crate::app::handled::Handled;
use crate::app::key_hint::KeyHint;
use crate::game::practice::lesson::course;
use crate::game::practice::task::Outcome;
use crate::settings::Action;

#[derive(Default)]
pub struct Practice {
    menu: Menu,
    page: PracticePage,
    /// The daily scramble was opened before the progress had been read.
    opened_unread: bool,
}

#[derive(Default)]
enum PracticePage {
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
            self.page = PracticePage::DailyResult(today);
        }
    }

    pub(super) fn start_daily(&mut self, date: Date, cx: &Context) {
        self.menu.choose_entry(Entry::Daily);
        self.opened_unread = self.menu.today.is_none();
        self.page = PracticePage::Activity(Box::new(Daily::new(date, cx)));
    }

    pub(super) fn start(&mut self, entry: Entry, cx: &mut Context) {
        self.menu.choose_entry(entry);
        self.page = match entry {
            Entry::Lesson(index) => PracticePage::Activity(Box::new(Lesson::new(index))),
            Entry::Drill(_) | Entry::Missed => match Round::new(entry, cx) {
                Some(round) => PracticePage::Activity(Box::new(round)),
                None => PracticePage::Menu,
            },
            Entry::Rush => PracticePage::Activity(Box::new(Rush::new(cx))),
            Entry::Daily => match self.menu.today {
                Some(date) if cx.progress.daily_result(date).is_some() => {
                    PracticePage::DailyResult(date)
                }
                Some(date) => PracticePage::Activity(Box::new(Daily::new(date, cx))),
                None => PracticePage::Menu,
            },
        };
    }

    /// Each lesson leads into the next, and the last one to the daily scramble.
    fn go_past_lesson(&mut self, lesson: usize, cx: &mut Context) {
        self.menu.choose_entry(entry_after(lesson));
        self.page = PracticePage::Menu;
        if let next @ Entry::Lesson(_) = self.menu.entry {
            self.start(next, cx);
        }
    }

    fn end_activity(&mut self, ending: ActivityEnd, cx: &mut Context) {
        match ending {
            ActivityEnd::RushResult(result) => self.page = PracticePage::RushResult(result),
            ActivityEnd::Menu => self.page = PracticePage::Menu,
            ActivityEnd::AfterLesson(lesson) => match &course()[lesson].closing {
                Some(text) => {
                    self.menu.choose_entry(entry_after(lesson));
                    self.page = PracticePage::Closing { lesson, text };
                }
                None => self.go_past_lesson(lesson, cx),
            },
            ActivityEnd::Summary(summary) => self.page = PracticePage::Summary(summary),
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

fn act_in(activity: &mut dyn Activity, action: Action, cx: &mut Context) -> Handled<ActivityEnd> {
    if let Some(peg) = activity.exercise().answer_in(action) {
        let outcome = activity.exercise_mut().answer(peg);
        conclude(activity, outcome, cx);
        return Handled::Yes;
    }
    if activity.exercise().shown_verdict().is_none() {
        return activity.act(action, cx);
    }
    // Once there is a verdict the board is still, but for the keys that the activity allows.
    match action {
        Action::Map => Handled::No,
        _ if activity.allows_after_verdict(action) => Handled::No,
        Action::Select => activity.go_on(cx).map_or(Handled::Yes, Handled::Asking),
        Action::Hint => {
            activity.exercise_mut().toggle_why();
            Handled::Yes
        }
        _ => Handled::Yes,
    }
}

fn conclude(activity: &mut dyn Activity, outcome: Option<Outcome>, cx: &mut Context) {
    if let Some(outcome) = outcome {
        activity.exercise_mut().verdict = activity.judge(outcome, cx);
    }
}

impl Screen for Practice {
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        match (&mut self.page, action) {
            (PracticePage::Activity(activity), _) => match act_in(activity.as_mut(), action, cx) {
                Handled::Yes => {}
                Handled::No => return Handled::No,
                Handled::Asking(ending) => self.end_activity(ending, cx),
            },
            (PracticePage::Menu, Action::Select) => self.start(self.menu.entry, cx),
            (PracticePage::Summary(summary), Action::Select) => {
                let entry = summary.entry;
                self.start(entry, cx);
            }
            (PracticePage::RushResult(_), Action::Restart) => self.start(Entry::Rush, cx),
            (PracticePage::RushResult(result), Action::Review) => {
                let positions = result.misses.iter().map(|miss| miss.puzzle).collect();
                if let Some(round) = Round::of_positions(positions) {
                    self.page = PracticePage::Activity(Box::new(round));
                }
            }
            (&mut PracticePage::DailyResult(date), Action::Restart) => self.start_daily(date, cx),
            (PracticePage::Menu, _) => self.menu.act(action),
            (&mut PracticePage::Closing { lesson, .. }, Action::Select) => {
                self.go_past_lesson(lesson, cx)
            }
            (PracticePage::DailyResult(_), Action::Select) => self.page = PracticePage::Menu,
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn refusal(&self, action: Action) -> Option<&'static str> {
        match &self.page {
            PracticePage::Activity(activity) => activity.refusal(action),
            _ => None,
        }
    }

    fn close(&mut self, cx: &mut Context) -> Handled {
        match &mut self.page {
            PracticePage::Menu => return Handled::No,
            PracticePage::Activity(activity) => {
                let ending = activity.leave(cx);
                self.end_activity(ending, cx);
            }
            _ => self.page = PracticePage::Menu,
        }
        Handled::Yes
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        if let PracticePage::Activity(activity) = &mut self.page {
            activity.note(event, cx);
            let outcome = activity.exercise_mut().follow(event);
            conclude(activity.as_mut(), outcome, cx);
        }
    }

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a> {
        match &self.page {
            PracticePage::Menu => Body::Menu(&self.menu, &cx.progress),
            PracticePage::Summary(summary) => Body::Summary(summary, &cx.progress),
            PracticePage::Closing { text, .. } => Body::Closing(text),
            PracticePage::Activity(activity) => activity.body(cx),
            PracticePage::RushResult(result) => Body::Rush(result),
            PracticePage::DailyResult(date) => {
                DailyPage::of(*date, cx).map_or(Body::Menu(&self.menu, &cx.progress), Body::Daily)
            }
        }
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        match &self.page {
            PracticePage::Menu => vec![
                KeyHint::key(Action::Select, "start"),
                KeyHint::keys(&[Action::Up, Action::Down], "choose"),
                KeyHint::key(Action::NextScreen, "next screen"),
            ],
            PracticePage::Summary(_) => vec![
                KeyHint::key(Action::Select, "again"),
                KeyHint::key(Action::Back, "menu"),
            ],
            PracticePage::RushResult(result) => vec![
                KeyHint::key(Action::Review, "review").only_if(!result.misses.is_empty()),
                KeyHint::key(Action::Restart, "again"),
                KeyHint::key(Action::Back, "menu"),
            ],
            PracticePage::DailyResult(_) => vec![
                KeyHint::key(Action::Select, "menu"),
                KeyHint::key(Action::Restart, "practise it"),
            ],
            PracticePage::Closing { .. } => vec![
                KeyHint::key(Action::Select, "go on"),
                KeyHint::key(Action::Back, "menu"),
                KeyHint::key(Action::NextScreen, "next screen"),
            ],
            PracticePage::Activity(activity) => {
                let exercise = activity.exercise();
                let Some(verdict) = exercise.shown_verdict() else {
                    return exercise.key_hints(cx);
                };
                let mut key_hints = activity.key_hints_after(verdict);
                key_hints.insert(1, exercise.why_key_hint());
                key_hints
            }
        }
    }

    fn board(&self) -> Option<&Board> {
        match &self.page {
            PracticePage::Activity(activity) => Some(&activity.exercise().board),
            _ => None,
        }
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        match &mut self.page {
            PracticePage::Activity(activity) => Some(&mut activity.exercise_mut().board),
            _ => None,
        }
    }

    fn choose_row(&mut self, row: usize) {
        self.menu.choose(row);
    }

    fn tick(&mut self, in_view: bool, cx: &mut Context) {
        if let PracticePage::Activity(activity) = &mut self.page
            && let Some(ending) = activity.tick(in_view, cx)
        {
            self.end_activity(ending, cx);
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        match &self.page {
            PracticePage::Activity(activity) => activity.deadline(cx),
            _ => None,
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if let PracticePage::Activity(activity) = &mut self.page {
            activity.save(cx);
        }
    }
}
