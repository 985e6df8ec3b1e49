//! The daily puzzle. It has one attempt that counts, and ends in a line to share.

use std::time::Duration;

use jiff::civil::Date;

use super::activity::{Activity, ActivityEnd, Heading};
use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::ClockStart;
use crate::app::board::event::Event;
use crate::app::board::snapshot::extras::Extras;
use crate::app::data::context::Context;
use crate::app::data::effect::Effect;
use crate::app::data::entry::Entry;
use crate::app::data::message::Tone;
use crate::app::data::sentence::sentence;
use crate::app::screens::timed_game::TimedGame;
use crate::app::wording::practice;
use crate::game::Game;
use crate::game::coaching::coach;
use crate::game::practice::daily::{self, DailyRun, GRID_WIDTH};
use crate::game::practice::progress::{DailyResult, Progress, ProgressEntry};
use crate::game::practice::task::Outcome;
use crate::game::records::record::Record;
use crate::store::{GameId, SavedGame};

/// The grid of a longer game shows only its opening.
const GRID_MOVES: u128 = 5 * GRID_WIDTH as u128;

pub struct Daily {
    /// A puzzle that is under way at midnight keeps its date.
    date: Date,
    exercise: Exercise,
    /// Missing once the day has its result, as any further try is only practice.
    timed: Option<TimedGame>,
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
        let (id, result) = (GameId::Daily(date), cx.progress.daily_result(date));
        let saved = cx.saved_games.get(id).map(SavedGame::replay);
        let is_timed = saved.is_some() || result.is_none();
        let puzzle = || {
            result
                .and_then(|it| it.puzzle)
                .unwrap_or_else(|| daily::puzzle(date).puzzle)
        };
        let mut game = saved.unwrap_or_else(|| Game::new(puzzle()));
        let mut lead = "The day's result stands, so this is only practice. ";
        if result.is_none() {
            (game, lead) = (game.into_one_try(), "One try counts. ");
        }
        let prompt = sentence![lead, practice::challenge(game.puzzle())];
        let mut exercise = Exercise::to_commit_to(game, prompt);
        exercise.hides_minimum = result.is_none();
        let timed = is_timed.then(|| TimedGame::new(id, &exercise.board, cx));
        Self {
            date,
            exercise,
            timed,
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

    /// Only the day's first win has a result.
    fn record_win(&mut self, mut timed: TimedGame, cx: &mut Context) {
        let is_first = cx.progress.daily_result(self.date).is_none();
        let board = &self.exercise.board;
        let mut record = Record::of(&board.game_so_far(), board.solver(), cx.now);
        record.daily = true;
        let run = DailyRun {
            date: self.date,
            marks: board.game().marks().clone(),
            grid: self.grid(),
        };
        let entry = is_first.then(|| run.entry(&record));
        if let Some(entry) = entry.clone() {
            cx.note_progress(entry);
            cx.emit(Effect::PrintAtExit(run.lines(&record)));
        }
        if !record.is_perfect() {
            cx.log_progress(ProgressEntry::MissedWhole(record.puzzle));
        }
        timed.record_win(record, entry, board, cx);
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
        let mut extras = self.exercise.extras();
        extras.is_timed = self.timed.is_some()
            || extras
                .result
                .is_some_and(|it| it.card.record.hundredths > 0);
        if extras.result.is_some() {
            let shared = cx.progress.daily_result(self.date);
            extras.message = shared.map(|result| Tone::Good.says(&result.line));
        }
        extras
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        if let Some(timed) = &mut self.timed {
            timed.react(event, cx);
        }
    }

    fn judge(&mut self, _: Outcome, cx: &mut Context) -> Phase {
        self.exercise.debounce(cx);
        let mut card = self.exercise.card(cx);
        if let Some(timed) = self.timed.take() {
            self.exercise.board.keep_time(ClockStart::OnSight, cx.now);
            self.record_win(timed, cx);
            card.awards
                .push(Tone::Gold.says(format!("Streak {}", cx.progress.streak())));
        } else if self.exercise.was_auto_solved() {
            return Phase::Judged(Verdict::of_the_solver());
        }
        Phase::Judged(Verdict::with_card(card, None))
    }

    fn go_on(&mut self, _: &mut Context) -> Option<ActivityEnd> {
        Some(ActivityEnd::DailyResult(self.date))
    }

    fn tick(&mut self, cx: &mut Context) -> Option<ActivityEnd> {
        match &mut self.timed {
            Some(timed) => timed.tick(&mut self.exercise.board, cx),
            None => self.exercise.watch_for_help(cx),
        }
        None
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        self.timed.as_ref()?.deadline(&self.exercise.board, cx)
    }

    fn save(&mut self, cx: &mut Context) {
        if let Some(timed) = &mut self.timed {
            timed.save(&self.exercise.board, cx);
        }
    }
}
