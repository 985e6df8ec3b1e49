//! A game that counts: it is timed, saved, resumed and recorded. Play and the daily share this.

use std::time::Duration;

use jiff::civil::Date;

use super::autosave::Autosave;
use crate::app::board::Board;
use crate::app::board::event::Event;
use crate::app::board::panels::result::ResultCard;
use crate::app::context::Context;
use crate::game::practice::daily::DailyRun;
use crate::game::practice::progress::ProgressEntry;
use crate::game::records::record::Record;
use crate::game::saved_games::Slot;
use crate::game::win::Win;
use crate::game::{Game, scramble};
use crate::puzzle::Puzzle;

pub struct TimedGame {
    /// The day whose scramble it is. Any other game is saved under its puzzle.
    daily: Option<Date>,
    autosave: Autosave,
    /// The result of the win on the board, until the screen takes it down.
    pub result: Option<ResultCard>,
}

impl TimedGame {
    pub fn new(daily: Option<Date>) -> Self {
        Self {
            daily,
            autosave: Autosave::default(),
            result: None,
        }
    }

    fn slot(&self, puzzle: Puzzle) -> Slot {
        self.daily.map_or(Slot::Puzzle(puzzle), Slot::Daily)
    }

    /// The unfinished game of `puzzle`, if one was saved.
    pub fn saved<'a>(&self, puzzle: Puzzle, cx: &'a Context) -> Option<&'a Game> {
        let saved = cx.saved_games.get(self.slot(puzzle))?;
        (*saved.puzzle() == puzzle).then_some(saved)
    }

    /// Notes that the game on the board may have changed.
    pub fn touch(&mut self, board: &Board, cx: &Context) {
        let has_begun = board.moves() > 0 || board.game().attempt().is_worth_saving();
        if has_begun || self.is_saved_for_help_alone(board.puzzle(), cx) {
            self.autosave.touch(board.puzzle());
        }
    }

    /// A restart wipes out such a game, and so it has to go from the saved ones too. A scramble
    /// stays, as that is how it is known to have been tried.
    fn is_saved_for_help_alone(&self, puzzle: Puzzle, cx: &Context) -> bool {
        let has_no_moves = |saved: &Game| !saved.has_moves_in(&puzzle);
        !scramble::is_one(&puzzle) && self.saved(puzzle, cx).is_some_and(has_no_moves)
    }

    /// Takes note of any event but the win, which the screen brings to `record_win`.
    pub fn react(&mut self, event: Event, board: &Board, cx: &mut Context) {
        self.touch(board, cx);
        match event {
            Event::Slipped(from) => {
                cx.remember(ProgressEntry::Missed(board.puzzle().starting_at(from)))
            }
            Event::ReviewDismissed => {
                if let Some(card) = &mut self.result {
                    card.is_reviewed = true;
                }
            }
            // The next key may be a restart, which would leave no trace of the help.
            Event::Helped(_) => self.save(board, cx),
            _ => {}
        }
    }

    /// Runs the clock while the game is in view and under way, and saves when that is due.
    pub fn tick(&mut self, board: &mut Board, cx: &mut Context) {
        let runs = board.keep_time(cx.now);
        if self.autosave.is_due(cx.now) {
            self.save(board, cx);
        }
        if runs {
            self.autosave.note_running_clock(board.puzzle());
        }
    }

    /// The next save, or the next tenth of a second on the clock if that is shown.
    pub fn deadline(&self, board: &Board, cx: &Context) -> Option<Duration> {
        let next_tenth = board.game().attempt().clock.next_tenth(cx.now);
        let next_tenth = next_tenth.filter(|_| cx.settings.clock);
        self.autosave.deadline().into_iter().chain(next_tenth).min()
    }

    pub fn save(&mut self, board: &Board, cx: &mut Context) {
        let mut game = board.game_so_far();
        game.stop_clock(cx.now);
        for puzzle in self.autosave.take_touched(cx.now) {
            let slot = self.slot(puzzle);
            if let Some(unfinished) = game.unfinished(&puzzle) {
                if self
                    .autosave
                    .has_changed(&unfinished, cx.saved_games.get(slot))
                {
                    cx.save_game(slot, Some(unfinished), None);
                }
            } else if game.latest_win(&puzzle).is_some() || self.is_saved_for_help_alone(puzzle, cx)
            {
                cx.save_game(slot, None, None);
            }
        }
    }

    /// Stores the win atomically with any daily's result, so that a crash can't part the two.
    pub fn record_win(&mut self, board: &Board, daily: Option<DailyRun>, cx: &mut Context) {
        let mut record = Record::of(&board.game_so_far(), board.solver(), cx.now);
        record.daily = self.daily.is_some();
        self.result = Some(ResultCard::of(record.clone(), board.solver()));
        self.autosave.forget(record.puzzle);
        // Games that were played before this win must be saved before it.
        self.save(board, cx);
        cx.save_game(self.slot(record.puzzle), None, Some(Win { record, daily }));
    }

    /// Takes what the store has found against a win. Gives its card, if that is still up.
    pub fn settle(&mut self, stored: &Record) -> Option<&mut ResultCard> {
        let card = self.result.as_mut()?;
        if (card.record.puzzle, card.record.hundredths) != (stored.puzzle, stored.hundredths) {
            return None;
        }
        card.record.settle_as(stored);
        Some(card)
    }
}
