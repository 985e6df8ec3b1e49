//! A game that counts: it is timed, saved and recorded. Play and the daily share this.

use std::time::Duration;

use crate::app::board::event::Event;
use crate::app::board::{Board, ClockStart};
use crate::app::data::context::Context;
use crate::app::data::result::ResultCard;
use crate::game::practice::progress::ProgressEntry;
use crate::game::records::record::Record;
use crate::game::tower::Mastery;
use crate::game::{Aids, Bookmark, Marks, scramble};
use crate::store::{Change, GameId, Outcome, SavedGame};

/// The longest that a change waits to be saved, and the shortest time between two saves.
const AUTOSAVE_INTERVAL: Duration = Duration::from_millis(500);

pub struct TimedGame {
    pub id: GameId,
    /// As it was opened, or last saved.
    pub saved: Option<SavedGame>,
    /// The window has saved it, which a game that is only looked at never is.
    is_owned: bool,
    seen: Fingerprint,
    is_dirty: bool,
    next_save: Duration,
    /// The result of the win on the board, until the screen takes it down.
    pub result: Option<ResultCard>,
}

/// Whatever the player does to a game changes this. The clock doesn't.
#[derive(PartialEq)]
struct Fingerprint(Bookmark, u128, Marks, Aids);

impl Fingerprint {
    fn of(board: &Board) -> Self {
        let game = board.game();
        let marks = game.marks().clone();
        Self(game.bookmark(), board.moves(), marks, game.aids)
    }
}

impl TimedGame {
    /// `board` must have the game on it already.
    pub fn new(id: GameId, board: &Board, cx: &Context) -> Self {
        Self {
            id,
            saved: cx.saved_games.get(id).cloned(),
            is_owned: false,
            seen: Fingerprint::of(board),
            is_dirty: false,
            next_save: Duration::ZERO,
            result: None,
        }
    }

    /// Takes note of any event but the win, which the screen brings to `record_win`.
    pub fn react(&mut self, event: Event, cx: &Context) {
        match event {
            Event::ReviewDismissed => {
                if let Some(card) = &mut self.result {
                    card.is_reviewed = true;
                }
            }
            // The next key may be a restart, which would leave no trace of the help.
            Event::Helped(_) => self.next_save = cx.now,
            _ => {}
        }
    }

    /// Runs the clock while the game is in view and under way, and saves when that is due.
    pub fn tick(&mut self, board: &mut Board, cx: &mut Context) {
        let start = match self.id {
            GameId::Play(_) => ClockStart::FirstMove,
            GameId::Daily(_) => ClockStart::OnSight,
        };
        let runs = board.keep_time(start, cx.now);
        let fingerprint = Fingerprint::of(board);
        self.is_dirty |= fingerprint != self.seen;
        self.seen = fingerprint;
        if cx.now >= self.next_save {
            self.save(board, cx);
        }
        self.is_dirty |= runs && (self.is_owned || start == ClockStart::OnSight);
    }

    /// The next save, or the next tenth of a second on the clock if that is shown.
    pub fn deadline(&self, board: &Board, cx: &Context) -> Option<Duration> {
        let next_tenth = board.game().attempt().clock.next_tenth(cx.now);
        let next_tenth = next_tenth.filter(|_| cx.settings.clock);
        let next_save = self.is_dirty.then_some(self.next_save);
        next_save.into_iter().chain(next_tenth).min()
    }

    pub fn save(&mut self, board: &Board, cx: &mut Context) {
        if std::mem::take(&mut self.is_dirty) {
            self.write(board, Outcome::Playing, cx);
        }
    }

    /// Saves the game for the last time, and lets other windows have it.
    pub fn leave(&mut self, board: &Board, cx: &mut Context) {
        if self.is_dirty || self.is_owned {
            self.write(board, Outcome::Left, cx);
        }
    }

    fn write(&mut self, board: &Board, outcome: fn(SavedGame) -> Outcome, cx: &mut Context) {
        self.next_save = cx.now + AUTOSAVE_INTERVAL;
        let mut game = board.game_so_far();
        game.stop_clock(cx.now);
        // A restart wipes out help that had no move, but a scramble is known to have been tried.
        let is_evidence = scramble::is_one(game.puzzle()) && !game.is_solved();
        match (game.unfinished(), self.saved.clone()) {
            (Some(game), _) => self.change(outcome(SavedGame::new(self.id, &game)), cx),
            (None, Some(saved)) if is_evidence => self.change(outcome(saved), cx),
            (None, Some(_)) => self.change(Outcome::Deleted, cx),
            (None, None) => {}
        }
    }

    fn change(&mut self, outcome: Outcome, cx: &mut Context) {
        self.is_owned = matches!(outcome, Outcome::Playing(_));
        let (id, before) = (self.id, self.saved.take());
        cx.change_game(Change {
            id,
            before,
            outcome,
        });
        self.saved = cx.saved_games.get(id).cloned();
    }

    /// Stores the win atomically with any daily's result, so that a crash can't part the two.
    pub fn record_win(
        &mut self,
        record: Record,
        daily: Option<ProgressEntry>,
        board: &Board,
        cx: &mut Context,
    ) {
        let mut card = ResultCard::of(record.clone(), board.solver());
        let earned = Mastery::earned_by(&record);
        if earned > cx.mastery {
            (cx.mastery, card.earned) = (earned, Some(earned));
        }
        self.result = Some(card);
        self.change(Outcome::Won(Box::new(record), daily), cx);
    }
}
