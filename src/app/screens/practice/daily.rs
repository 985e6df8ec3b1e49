//! The daily scramble. It has one attempt that counts, and ends in a line to share.

use std::time::Duration;

use jiff::civil::Date;

use super::activity::{Activity, ActivityEnd, Heading, Summary};
use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::event::Event;
use crate::app::board::snapshot::extras::Extras;
use crate::app::data::context::Context;
use crate::app::data::effect::Effect;
use crate::app::data::entry::Entry;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::message::Tone;
use crate::app::data::result::ResultView;
use crate::app::data::sentence::sentence;
use crate::app::screens::timed_game::TimedGame;
use crate::app::wording::practice::daily_line;
use crate::game::Game;
use crate::game::coaching::coach;
use crate::game::practice::daily::{self, DailyRun, GRID_WIDTH};
use crate::game::practice::lesson::Aid;
use crate::game::practice::progress::{DailyResult, Progress};
use crate::game::practice::task::{Demand, Outcome};
use crate::game::records::record::Record;
use crate::settings::Action;
use crate::store::{GameId, SavedGame};

/// The grid of a longer game shows only its opening.
const GRID_MOVES: u128 = 5 * GRID_WIDTH as u128;

pub struct Daily {
    /// A scramble that is under way at midnight keeps its date.
    date: Date,
    exercise: Exercise,
    timed: TimedGame,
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
            "Today's result stands, so this game is only practice. Build the tower on C.".into()
        } else {
            let rest = ", and one try counts. Build the tower on C.";
            sentence!["The same scramble for everyone on ", date, rest]
        };
        let id = GameId::Daily(date);
        let saved = cx.saved_games.get(id).map(SavedGame::replay);
        let game = saved.unwrap_or_else(|| Game::new(puzzle)).into_one_try();
        let exercise = Exercise::with_game(game, Demand::Goal, prompt, Aid::Uncoached);
        let timed = TimedGame::new(id, &exercise.board, cx);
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
    fn record_win(&mut self, cx: &mut Context) {
        let is_first = cx.progress.daily_result(self.date).is_none();
        if !is_first {
            self.exercise.board.note_earlier_try();
        }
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
        self.timed.record_win(record, entry, board, cx);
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
                streak: Some(cx.progress.streak()),
            });
            let shared = cx.progress.daily_result(self.date);
            extras.message = shared.map(|result| Tone::Good.says(daily_line(&result.line)));
        }
        extras
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        self.timed.react(event, &self.exercise.board, cx);
        if event == Event::Solved {
            self.record_win(cx);
        }
    }

    fn judge(&mut self, _: Outcome, cx: &mut Context) -> Phase {
        self.exercise.debounce(cx);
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
