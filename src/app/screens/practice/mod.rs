//! The Practice screen: a menu, an activity on the board, and the pages between.

mod activity;
mod daily;
mod exercise;
mod ladder;
mod lesson;
mod menu;
mod quiz;
mod round;
mod rush;

use std::time::Duration;

use jiff::civil::Date;

use self::activity::{Activity, ActivityEnd, Interlude};
pub use self::activity::{Heading, RushResult};
use self::daily::Daily;
pub use self::daily::DailyPage;
use self::exercise::{Phase, Verdict};
use self::ladder::Climb;
use self::lesson::Lesson;
pub use self::menu::Menu;
use self::round::Round;
use self::rush::Rush;
use super::puzzles::Puzzles;
use super::waiting::Waiting;
use super::{Body, Screen};
use crate::app::board::Board;
use crate::app::board::event::Event;
use crate::app::board::snapshot::BoardView;
use crate::app::data::context::Context;
use crate::app::data::effect::Request;
pub use crate::app::data::entry::Entry;
use crate::app::data::handled::Handled;
use crate::app::data::key_hint::KeyHint;
use crate::game::practice::progress::Progress;
use crate::game::practice::task::Outcome;
use crate::game::practice::today;
use crate::settings::Action;

const ELSEWHERE: &str = "Practice is open in another window.\n\
    It opens here once that has left it. Meanwhile, {new-game} starts a game.";

#[derive(Default)]
pub struct Practice {
    menu: Menu,
    page: PracticePage,
    access: Access,
    /// It starts once Practice is this window's.
    wanted: Option<Entry>,
}

/// Only one window at a time has Practice.
#[derive(Default)]
enum Access {
    #[default]
    Unclaimed,
    Claiming,
    Granted,
    Elsewhere(Waiting),
}

#[derive(Default)]
enum PracticePage {
    #[default]
    Menu,
    Activity(Box<dyn Activity>),
    Interlude(Interlude),
    RushResult(RushResult),
    /// The result of a day that has been played.
    DailyResult(Date),
}

impl Practice {
    fn activity(&self) -> Option<&dyn Activity> {
        match &self.page {
            PracticePage::Activity(activity) => Some(activity.as_ref()),
            _ => None,
        }
    }

    fn activity_mut(&mut self) -> Option<&mut dyn Activity> {
        match &mut self.page {
            PracticePage::Activity(activity) => Some(activity.as_mut()),
            _ => None,
        }
    }

    pub fn show_progress(&mut self, cx: &Context) {
        self.menu.suggest(&cx.progress);
    }

    /// Claims Practice while it is on screen or an activity is under way, and no longer.
    pub fn hold(&mut self, is_on_screen: bool, cx: &mut Context) {
        match (&self.access, is_on_screen || self.activity().is_some()) {
            (Access::Unclaimed, true) => {
                self.access = Access::Claiming;
                cx.ask(Request::ClaimPractice);
            }
            (Access::Unclaimed, false) | (_, true) => {}
            (_, false) => {
                (self.access, self.wanted) = (Access::Unclaimed, None);
                cx.ask(Request::ReleasePractice);
            }
        }
    }

    pub fn grant(&mut self, progress: Progress, cx: &mut Context) {
        if !matches!(self.access, Access::Granted) {
            self.access = Access::Granted;
            cx.progress = progress;
            self.show_progress(cx);
            if let Some(entry) = self.wanted.take() {
                self.start(entry, cx);
            }
        }
    }

    pub fn refuse(&mut self, cx: &Context) {
        self.page = PracticePage::Menu;
        self.access = Access::Elsewhere(Waiting::since(cx.now));
    }

    const fn is_elsewhere(&self) -> bool {
        matches!(self.access, Access::Elsewhere(_))
    }

    pub fn start(&mut self, entry: Entry, cx: &mut Context) {
        if !matches!(self.access, Access::Granted) {
            self.wanted = Some(entry);
            return;
        }
        // Whatever was under way is left as Esc would leave it.
        self.save(cx);
        self.menu.choose_entry(entry);
        self.page = PracticePage::Menu;
        match entry {
            Entry::Today => match today::topics(&cx.progress) {
                topics if topics.is_empty() => self.start(Entry::Daily, cx),
                topics => self.run(Round::of(entry, topics, cx)),
            },
            Entry::Course if !entry.is_done(&cx.progress) => {
                let lesson = entry.next_child(&cx.progress);
                self.start(lesson.expect("the course has lessons"), cx);
            }
            Entry::Course | Entry::Ladder | Entry::Chapter(_) => self.menu.open(&cx.progress),
            Entry::Lesson(index) => self.run(Lesson::resumed(index, &cx.progress)),
            Entry::Rung(index) => self.run(Climb::new(index, cx)),
            Entry::Puzzles => self.run(Round::endless(cx)),
            Entry::Rush => self.run(Rush::new(cx)),
            Entry::Daily => match cx.progress.today {
                Some(date) if entry.is_done(&cx.progress) => {
                    self.page = PracticePage::DailyResult(date)
                }
                Some(date) => self.run(Daily::new(date, cx)),
                None => {}
            },
        }
    }

    fn run(&mut self, activity: impl Activity + 'static) {
        self.page = PracticePage::Activity(Box::new(activity));
    }

    fn end_activity(&mut self, ending: ActivityEnd, cx: &mut Context) {
        match ending {
            ActivityEnd::RushResult(result) => self.page = PracticePage::RushResult(result),
            ActivityEnd::Menu => self.page = PracticePage::Menu,
            ActivityEnd::Next(entry) => self.start(entry, cx),
            ActivityEnd::DailyResult(date) => self.page = PracticePage::DailyResult(date),
            ActivityEnd::Interlude(interlude) => {
                self.menu
                    .choose_entry(interlude.next.unwrap_or(self.menu.entry));
                self.page = PracticePage::Interlude(interlude);
            }
        }
    }
}

/// The one list of what works after a verdict, which feeds the refusals and the footer.
fn keys_after(verdict: &Verdict, activity: &dyn Activity) -> Vec<KeyHint> {
    let [why, map] = activity.exercise().keys_to_study_it();
    let mut keys = activity.after_verdict(verdict);
    keys.insert(1, why);
    keys.extend(activity.own_keys());
    keys.push(map);
    keys
}

fn refusal_in(activity: &dyn Activity, action: Action) -> Option<&'static str> {
    if activity
        .own_keys()
        .iter()
        .any(|key| key.actions.contains(&action))
    {
        return None;
    }
    let Phase::Judged(verdict) = &activity.exercise().phase else {
        return activity.refusal(action);
    };
    // A review's own keys only look, except for those that play the game again.
    let wanted = match activity.exercise().board.mode().review() {
        Some(review) if review.is_played_again_by(action) => Action::Restart,
        Some(_) => return None,
        None => action,
    };
    let keys = keys_after(verdict, activity);
    let is_listed = keys.iter().any(|key| key.actions.contains(&wanted));
    (!is_listed).then_some("This result stands. {back} goes back to it")
}

fn act_in(activity: &mut dyn Activity, action: Action, cx: &mut Context) -> Handled<ActivityEnd> {
    if activity.act(action, cx) == Handled::Yes {
        return Handled::Yes;
    }
    let exercise = activity.exercise_mut();
    if exercise.is_too_early_for(action, cx.now) {
        // Whoever is still typing moves hasn't looked up yet.
        if exercise.verdict().is_none() {
            exercise.debounce(cx);
        }
    } else if let Some(peg) = exercise.answer_in(action) {
        let outcome = exercise.answer(peg);
        conclude(activity, outcome, cx);
    } else {
        match (exercise.shown_verdict(), action) {
            (None, Action::Hint) if exercise.has_a_first_hint() => exercise.give_first_hint(),
            (Some(_), Action::Hint) => exercise.toggle_why(),
            // The way is shown from the start. The board then takes the key as usual.
            (Some(_), Action::Solve) => {
                exercise.board.act(Action::Restart, cx);
                return Handled::No;
            }
            (Some(_), Action::Select) => {
                return activity.go_on(cx).map_or(Handled::Yes, Handled::Asking);
            }
            _ => return Handled::No,
        }
    }
    Handled::Yes
}

fn conclude(activity: &mut dyn Activity, outcome: Option<Outcome>, cx: &mut Context) {
    if let Some(outcome) = outcome {
        activity.exercise_mut().phase = activity.judge(outcome, cx);
    }
}

impl Screen for Practice {
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        if self.is_elsewhere() {
            return Handled::No;
        }
        match (&mut self.page, action) {
            (PracticePage::Activity(activity), _) => match act_in(activity.as_mut(), action, cx) {
                Handled::Yes => {}
                Handled::No => return Handled::No,
                Handled::Asking(ending) => self.end_activity(ending, cx),
            },
            (PracticePage::Menu, Action::Select) => self.start(self.menu.entry, cx),
            (&mut PracticePage::Interlude(Interlude { next, .. }), Action::Select) => {
                self.end_activity(next.map_or(ActivityEnd::Menu, ActivityEnd::Next), cx);
            }
            (PracticePage::RushResult(_), Action::Restart) => self.start(Entry::Rush, cx),
            (PracticePage::RushResult(result), Action::Review) if !result.misses.is_empty() => {
                let round = Round::after_a_rush(&result.misses, cx);
                self.run(round);
            }
            (&mut PracticePage::DailyResult(date), Action::Restart) => {
                self.run(Daily::new(date, cx))
            }
            (PracticePage::Menu, _) => self.menu.act(action, &cx.progress),
            (PracticePage::DailyResult(_), Action::Select) => self.page = PracticePage::Menu,
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn refusal(&self, action: Action) -> Option<&'static str> {
        refusal_in(self.activity()?, action)
    }

    fn close(&mut self, cx: &mut Context) -> Handled {
        match &mut self.page {
            PracticePage::Menu => return self.menu.close(),
            PracticePage::Activity(activity) => {
                let ending = activity.leave(cx);
                self.end_activity(ending, cx);
            }
            _ => self.page = PracticePage::Menu,
        }
        Handled::Yes
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        if let Some(activity) = self.activity_mut() {
            activity.note(event, cx);
            let outcome = activity.exercise_mut().follow(event);
            conclude(activity, outcome, cx);
        }
    }

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a> {
        match &self.page {
            _ if self.is_elsewhere() => Body::Notice("Practice", ELSEWHERE),
            PracticePage::Menu => Body::Menu(&self.menu, &cx.progress),
            PracticePage::Interlude(it) => Body::Notice(&it.title, &it.text),
            PracticePage::Activity(activity) => {
                let board = BoardView::of(&activity.exercise().board, activity.extras(cx), cx);
                Body::Exercise(activity.heading(), board)
            }
            PracticePage::RushResult(result) => Body::Rush(result),
            PracticePage::DailyResult(date) => {
                DailyPage::of(*date, cx).map_or(Body::Menu(&self.menu, &cx.progress), Body::Daily)
            }
        }
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        match &self.page {
            _ if self.is_elsewhere() => vec![
                KeyHint::key(Action::NewGame, "new game"),
                KeyHint::key(Action::NextScreen, "next screen"),
            ],
            PracticePage::Menu => self.menu.key_hints(),
            PracticePage::RushResult(result) => vec![
                KeyHint::key(Action::Review, "review").only_if(!result.misses.is_empty()),
                KeyHint::key(Action::Restart, "again"),
                KeyHint::key(Action::Back, "menu"),
            ],
            PracticePage::DailyResult(_) => vec![
                KeyHint::key(Action::Select, "menu"),
                KeyHint::key(Action::Restart, "practise it"),
            ],
            PracticePage::Interlude(_) => vec![
                KeyHint::key(Action::Select, "go on"),
                KeyHint::key(Action::Back, "menu"),
                KeyHint::key(Action::NextScreen, "next screen"),
            ],
            PracticePage::Activity(activity) => match activity.exercise().shown_verdict() {
                Some(verdict) => keys_after(verdict, activity.as_ref()),
                None => {
                    let mut keys = activity.exercise().key_hints(cx);
                    let place = keys.iter().position(|key| key.actions == [Action::Back]);
                    let place = place.unwrap_or(keys.len());
                    keys.splice(place..place, activity.own_keys());
                    keys
                }
            },
        }
    }

    fn help(&self, cx: &Context) -> Vec<KeyHint> {
        match self
            .activity()
            .filter(|it| it.exercise().verdict().is_none() && !it.exercise().is_asking())
        {
            Some(activity) => {
                let mut keys = Puzzles::Set.help(&activity.exercise().board, cx);
                keys.splice(1..1, activity.own_keys());
                keys
            }
            None => self.key_hints(cx),
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.activity()?.exercise().board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.activity_mut()?.exercise_mut().board)
    }

    fn choose_row(&mut self, row: usize) {
        self.menu.choose(row);
    }

    fn tick(&mut self, _: bool, cx: &mut Context) {
        if let Access::Elsewhere(waiting) = &mut self.access {
            waiting.ask_if_due(Request::ClaimPractice, cx);
        }
        if let Some(ending) = self.activity_mut().and_then(|it| it.tick(cx)) {
            self.end_activity(ending, cx);
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        match &self.access {
            Access::Elsewhere(waiting) => Some(waiting.deadline()),
            _ => self.activity()?.deadline(cx),
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if let Some(activity) = self.activity_mut() {
            activity.save(cx);
        }
    }
}
