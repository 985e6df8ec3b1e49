//! The daily scramble, which is timed and ends in a line to share.

use std::time::Duration;

use jiff::civil::Date;

use super::activity::{Activity, Heading, Next};
use super::exercise::{Exercise, Verdict};
use super::menu::Entry;
use crate::app::board::{Board, Event};
use crate::app::context::Context;
use crate::app::io::Effect;
use crate::app::offer::Offer;
use crate::app::screens::autosave::Autosave;
use crate::game::Help;
use crate::game::daily;
use crate::game::lesson::Aid;
use crate::game::progress::Deed;
use crate::game::record::Record;
use crate::game::shelf::Slot;
use crate::game::task::{Demand, Outcome, Task};
use crate::notation::words::{counted, stopwatch};
use crate::settings::Action;

pub struct Daily {
    /// A scramble that is under way at midnight keeps its date.
    date: Date,
    exercise: Exercise,
    autosave: Autosave,
}

impl Daily {
    /// Goes on with the day's unfinished game, if there is one.
    pub fn new(date: Date, cx: &Context) -> Self {
        let task = Task {
            puzzle: daily::puzzle(date),
            demand: Demand::Goal,
        };
        let prompt = format!("The same scramble for everyone on {date}. Build the tower on C.");
        let mut exercise = Exercise::new(task, prompt, Aid::Coached);
        if let Some(saved) = cx.shelf.get(Slot::Daily(date))
            && *saved.puzzle() == task.puzzle
        {
            exercise.board = Board::new(saved.clone());
        }
        Self {
            date,
            exercise,
            autosave: Autosave::default(),
        }
    }

    /// One line to share, which says what help was taken.
    fn result(&self, cx: &Context) -> String {
        let board = &self.exercise.board;
        let game = board.game();
        let mut remarks = String::new();
        match game.help() {
            Some(Help::Hint) => remarks += ", with hints",
            Some(Help::Solver) => remarks += ", auto-solved",
            None => {}
        }
        if game.attempt().undone {
            remarks += ", with undo";
        }
        if game.attempts().len() > 1 {
            remarks += ", restarted";
        }
        let wasted = board.standing().map_or(0, |standing| standing.wasted);
        let score = if wasted == 0 && remarks.is_empty() {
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
}

impl Activity for Daily {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn exercise_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }

    fn heading(&self) -> Heading<'_> {
        Heading {
            entry: Entry::Daily,
            prompt: &self.exercise.prompt,
            marks: None,
        }
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        let board = &self.exercise.board;
        let slot = Slot::Daily(self.date);
        self.autosave.touch(slot);
        match event {
            Event::Slipped { from } => cx.remember(Deed::Missed(board.puzzle().starting_at(from))),
            Event::Solved {
                is_first_time: true,
            } => {
                let record = Record::of(&board.game_so_far(), board.minimum().ok(), cx.now);
                cx.shelve(slot, None, Some(record));
            }
            _ => {}
        }
    }

    fn judge(&mut self, _: Outcome, cx: &mut Context) -> Verdict {
        let result = self.result(cx);
        cx.emit(Effect::Keep(result.clone()));
        cx.remember(Deed::Daily {
            date: self.date.to_string(),
            result: result.clone(),
        });
        Verdict::right(format!("Solved. {result}"))
    }

    fn go_on(&mut self, _: &mut Context) -> Next {
        Next::Menu
    }

    fn offers_after(&self, _: &Verdict) -> Vec<Offer> {
        vec![
            Offer::key(Action::Select, "menu"),
            Offer::key(Action::Review, "review"),
        ]
    }

    fn allows_after_verdict(&self, action: Action) -> bool {
        action == Action::Review
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn deadline(&self) -> Option<Duration> {
        self.autosave.deadline()
    }

    /// Every attempt is kept, even an empty one, as the result names restarts and help.
    fn save(&mut self, cx: &mut Context) {
        let slot = Slot::Daily(self.date);
        let mut game = self.exercise.board.game_so_far();
        let is_running = game.attempt().clock.is_running();
        game.stop_clock(cx.now);
        self.autosave.take_touched(cx.now);
        if game.is_solved() {
            cx.shelve(slot, None, None);
        } else if game.has_moves_in(game.puzzle()) {
            self.autosave.save(slot, game, cx);
        }
        if is_running {
            self.autosave.note_running_clock(slot);
        }
    }
}
