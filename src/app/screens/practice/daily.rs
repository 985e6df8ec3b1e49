//! The daily scramble. It has one attempt that counts, and ends in a line to share.

use std::time::Duration;

use jiff::civil::Date;

use super::activity::{Activity, Ending};
use super::exercise::{Exercise, Verdict};
use super::menu::Entry;
use crate::app::board::Board;
use crate::app::board::event::Event;
use crate::app::board::panels::result::ResultCard;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::handled::Handled;
use crate::app::key_hint::KeyHint;
use crate::app::screens::Body;
use crate::app::screens::autosave::{Autosave, keep_time};
use crate::game::coaching::coach;
use crate::game::practice::daily;
use crate::game::practice::lesson::Aid;
use crate::game::practice::progress::{DailyResult, Progress, ProgressEntry};
use crate::game::practice::task::{Demand, Outcome, Task};
use crate::game::records::grade::Grade;
use crate::game::records::record::Record;
use crate::game::saved_games::Slot;
use crate::game::{Help, Mark};
use crate::notation::words::{counted, stopwatch};
use crate::settings::Action;

pub const GRID_WIDTH: usize = 13;
/// The grid of a longer game shows only its opening.
const GRID_MOVES: u128 = 5 * GRID_WIDTH as u128;

pub struct Daily {
    /// A scramble that is under way at midnight keeps its date.
    date: Date,
    exercise: Exercise,
    autosave: Autosave,
    card: Option<ResultCard>,
}

/// The day's result, among those of recent weeks.
pub struct DailyPage<'a> {
    pub date: Date,
    pub result: &'a DailyResult,
    pub progress: &'a Progress,
    /// For the game that has just ended, if one has.
    pub card: Option<&'a ResultCard>,
}

impl<'a> DailyPage<'a> {
    pub(super) fn of(date: Date, card: Option<&'a ResultCard>, cx: &'a Context) -> Option<Self> {
        let progress = &cx.progress;
        Some(Self {
            date,
            result: progress.daily_result(date)?,
            progress,
            card,
        })
    }
}

impl Daily {
    /// Goes on with the day's unfinished game, if there is one.
    pub fn new(date: Date, cx: &Context) -> Self {
        let task = Task {
            puzzle: daily::puzzle(date),
            demand: Demand::Goal,
        };
        let prompt = if cx.progress.daily_result(date).is_some() {
            "Today's result stands, so this game is only practice. Build the tower on C.".to_owned()
        } else {
            format!(
                "The same scramble for everyone on {date}, and one try counts. \
                 Build the tower on C."
            )
        };
        let mut exercise = Exercise::new(task, prompt, Aid::Uncoached);
        if let Some(saved) = cx.saved_games.get(Slot::Daily(date))
            && *saved.puzzle() == task.puzzle
        {
            exercise.board = Board::new(saved.clone().into_one_try());
        }
        Self {
            date,
            exercise,
            autosave: Autosave::default(),
            card: None,
        }
    }

    /// One line to share, which says what help was taken.
    fn line(&self, cx: &Context) -> String {
        let board = &self.exercise.board;
        let game = board.game();
        let mut remarks = String::new();
        match game.help() {
            Some(Help::Hint) => remarks += ", with hints",
            Some(Help::Solver) => remarks += ", auto-solved",
            None => {}
        }
        if game.attempt().marks.has(Mark::Undone) {
            remarks += ", with undo";
        }
        if game.attempt().marks.has(Mark::Rewound) || game.attempts().len() > 1 {
            remarks += ", restarted";
        }
        let wasted = board.standing().map_or(0, |standing| standing.wasted);
        let score = if self.is_perfect() {
            "perfect".to_owned()
        } else {
            format!("+{wasted}")
        };
        let moves = counted(game.moves(), "move");
        let time = stopwatch(game.attempt().clock.elapsed(cx.now));
        format!(
            "hanoi daily {}: {moves} ({score}) in {time}{remarks}",
            self.date
        )
    }

    fn is_perfect(&self) -> bool {
        let board = &self.exercise.board;
        Grade::of(board.game(), board.minimum().ok()).is_perfect()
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
        let board = &self.exercise.board;
        let record = Record::of(&board.game_so_far(), board.solver(), cx.now);
        self.card = Some(ResultCard::of(record.clone(), board.solver()));
        cx.save_game(Slot::Daily(self.date), None, Some(record));
    }
}

impl Activity for Daily {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn exercise_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }

    fn entry(&self) -> Entry {
        Entry::Daily
    }

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a> {
        if self.exercise.shown_verdict().is_some()
            && let Some(page) = DailyPage::of(self.date, self.card.as_ref(), cx)
        {
            return Body::Daily(page);
        }
        Body::Exercise(self.heading(), self.exercise.report(cx).with_time())
    }

    /// A restart is a part of the one attempt, and not a new one.
    fn act(&mut self, action: Action) -> Handled<Ending> {
        if action != Action::Restart {
            return Handled::No;
        }
        self.exercise.board.rewind();
        Handled::Yes
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        self.autosave.touch(Slot::Daily(self.date));
        match event {
            Event::Slipped { from } => cx.remember(ProgressEntry::Missed(
                self.exercise.task.puzzle.starting_at(from),
            )),
            Event::Solved {
                is_first_time: true,
            } => self.record_win(cx),
            _ => {}
        }
    }

    fn judge(&mut self, _: Outcome, cx: &mut Context) -> Option<Verdict> {
        if cx.progress.daily_result(self.date).is_some() {
            self.exercise
                .board
                .game_mut()
                .attempt_mut()
                .marks
                .add(Mark::Repeated);
        } else {
            let result = self.line(cx);
            let grid = self.grid();
            cx.emit(Effect::Keep(result.clone()));
            for row in grid.as_bytes().chunks(GRID_WIDTH) {
                cx.emit(Effect::Keep(String::from_utf8_lossy(row).into_owned()));
            }
            cx.remember(ProgressEntry::Daily {
                date: self.date.to_string(),
                result,
                grid,
                perfect: Some(self.is_perfect()),
            });
        }
        Some(Verdict::right("Solved"))
    }

    fn key_hints_after(&self, _: &Verdict) -> Vec<KeyHint> {
        vec![
            KeyHint::key(Action::Select, "menu"),
            KeyHint::key(Action::Review, "review"),
        ]
    }

    fn allows_after_verdict(&self, action: Action) -> bool {
        action == Action::Review
    }

    fn tick(&mut self, in_view: bool, cx: &mut Context) -> Option<Ending> {
        keep_time(&mut self.exercise.board, in_view, cx);
        if self.autosave.is_due(cx.now) {
            self.save(cx);
        }
        if self.exercise.board.game().attempt().clock.is_running() {
            self.autosave.note_running_clock(Slot::Daily(self.date));
        }
        None
    }

    fn deadline(&self) -> Option<Duration> {
        self.autosave.deadline()
    }

    /// Help is saved even before the first move, as the result has to name it.
    fn save(&mut self, cx: &mut Context) {
        let slot = Slot::Daily(self.date);
        let mut game = self.exercise.board.game_so_far();
        game.stop_clock(cx.now);
        self.autosave.take_touched(cx.now);
        if game.is_solved() {
            cx.save_game(slot, None, None);
        } else if game.has_moves_in(game.puzzle()) || game.help().is_some() {
            self.autosave.save(slot, game, cx);
        }
    }
}
