//! The daily scramble. It has one attempt that counts, and ends in a line to share.

use std::time::Duration;

use jiff::civil::Date;

use super::activity::{Activity, ActivityEnd, Heading, Summary};
use super::entry::Entry;
use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::event::Event;
use crate::app::board::panels::result::ResultView;
use crate::app::board::snapshot::extras::Extras;
use crate::app::context::Context;
use crate::app::effect::Request;
use crate::app::key_hint::KeyHint;
use crate::app::screens::timed_game::TimedGame;
use crate::app::wording::message::Tone;
use crate::game::Game;
use crate::game::coaching::coach;
use crate::game::practice::daily::{self, DailyRun, GRID_WIDTH};
use crate::game::practice::lesson::Aid;
use crate::game::practice::progress::{DailyResult, Progress};
use crate::game::practice::task::{Demand, Outcome};
use crate::game::records::record::Record;
use crate::settings::Action;

/// The grid of a longer game shows only its opening.
const GRID_MOVES: u128 = 5 * GRID_WIDTH as u128;

pub struct Daily {
    /// A scramble that is under way at midnight keeps its date.
    date: Date,
    exercise: Exercise,
    timed: TimedGame,
    /// The line to share, as it seemed at the win. The card needn't wait for the store's own.
    line: Option<String>,
}

/// The day's result, among those of recent weeks.
pub struct DailyPage<'a> {
    pub date: Date,
    pub result: &'a DailyResult,
    pub progress: &'a Progress,
}

impl<'a> DailyPage<'a> {
    pub(super) fn of(date: Date, cx: &'a Context) -> Option<Self> {
        let progress = &cx.progress;
        Some(Self {
            date,
            result: progress.daily_result(date)?,
            progress,
        })
    }
}

impl Daily {
    /// Goes on with the day's unfinished game, if there is one.
    pub fn new(date: Date, cx: &Context) -> Self {
        let puzzle = daily::puzzle(date);
        let prompt = if cx.progress.daily_result(date).is_some() {
            "Today's result stands, so this game is only practice. Build the tower on C.".to_owned()
        } else if cx.progress.was_rehearsed(date) {
            "You have rehearsed this scramble, and your result will say so. Build the tower on C."
                .to_owned()
        } else {
            format!(
                "The same scramble for everyone on {date}, and one try counts. \
                 Build the tower on C."
            )
        };
        let timed = TimedGame::new(Some(date));
        let saved = timed.saved(puzzle, cx).cloned();
        let game = saved.unwrap_or_else(|| Game::new(puzzle)).into_one_try();
        let exercise = Exercise::with_game(game, Demand::Goal, prompt, Aid::Uncoached);
        Self {
            date,
            exercise,
            timed,
            line: None,
        }
    }

    fn grid(&self) -> String {
        let board = &self.exercise.board;
        let route = board.game().played();
        let is_wasted = |number: u128| coach::was_wasted(&route, number, board.solver());
        (1..=route.len().min(GRID_MOVES))
            .map(|number| if is_wasted(number) { 'x' } else { 'o' })
            .collect()
    }

    fn record_win(&mut self, cx: &mut Context) {
        // The store has the last word on this, but the card needn't wait for it.
        if cx.progress.daily_result(self.date).is_some() || cx.progress.was_rehearsed(self.date) {
            self.exercise.board.note_earlier_try();
        }
        let run = DailyRun {
            date: self.date,
            marks: self.exercise.board.game().marks().clone(),
            grid: self.grid(),
        };
        self.timed
            .record_win(&self.exercise.board, Some(run.clone()), cx);
        self.line = self
            .timed
            .result
            .as_ref()
            .map(|card| run.line(&card.record));
        cx.ask(Request::Progress);
    }
}

impl Activity for Daily {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn exercise_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }

    fn heading(&self) -> Heading<'_> {
        Heading::new(Entry::Daily, self.exercise(), None)
    }

    fn extras<'a>(&'a self, cx: &'a Context) -> Extras<'a> {
        let mut extras = Extras {
            is_timed: true,
            ..self.exercise.extras()
        };
        if let (Some(_), Some(card)) = (self.exercise.shown_verdict(), &self.timed.result) {
            extras.result = Some(ResultView {
                card,
                next_step: card.step_to_the_review(),
                streak: Some(cx.progress.streak_with(self.date)),
            });
            let shared = cx.progress.daily_result(self.date);
            let line = shared.map(|result| &result.line).or(self.line.as_ref());
            extras.message = line.map(|line| Tone::Good.says(line));
        }
        extras
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        self.timed.react(event, &self.exercise.board, cx);
        if event == Event::Solved {
            self.record_win(cx);
        }
    }

    fn settle_win(&mut self, record: &Record) {
        self.timed.settle(record);
    }

    fn judge(&mut self, _: Outcome, cx: &mut Context) -> Phase {
        self.exercise.wait_for_a_look(cx);
        Phase::Judged(Verdict::right("Solved"))
    }

    /// After the questions, the daily is the last part of Today.
    fn go_on(&mut self, cx: &mut Context) -> Option<ActivityEnd> {
        Some(if cx.progress.has_drilled_today() {
            ActivityEnd::Summary(Summary {
                entry: Entry::Today,
                results: Vec::new(),
                next: None,
            })
        } else {
            ActivityEnd::Menu
        })
    }

    fn after_verdict(&self, _: &Verdict) -> Vec<KeyHint> {
        vec![
            KeyHint::key(Action::Select, "next"),
            KeyHint::key(Action::Review, "review"),
        ]
    }

    fn tick(&mut self, cx: &mut Context) -> Option<ActivityEnd> {
        self.timed.tick(&mut self.exercise.board, cx);
        None
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        self.timed.deadline(&self.exercise.board, cx)
    }

    fn save(&mut self, cx: &mut Context) {
        self.timed.save(&self.exercise.board, cx);
    }
}
