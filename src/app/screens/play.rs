//! The Play screen: a game that is timed, saved and recorded.

use std::collections::HashSet;
use std::time::Duration;

use super::practice::Entry;
use super::puzzles::{Puzzles, choose_another_puzzle};
use super::timed_game::TimedGame;
use super::{Body, Screen};
use crate::app::board::Board;
use crate::app::board::event::Event;
use crate::app::board::panels::result::{NextStep, ResultView};
use crate::app::board::snapshot::BoardView;
use crate::app::board::snapshot::extras::Extras;
use crate::app::context::Context;
use crate::app::effect::Request;
use crate::app::handled::Handled;
use crate::app::key_hint::KeyHint;
use crate::app::launch::Opening;
use crate::app::wording::message::{Message, Tone};
use crate::app::wording::narration::{self, Narration};
use crate::app::wording::practice::greeting;
use crate::game::records::record::Record;
use crate::game::records::run::{Ghost, Race};
use crate::game::records::tally::{Category, Past};
use crate::game::saved_games::SavedGames;
use crate::game::{Aids, Game, scramble};
use crate::notation::words::counted;
use crate::puzzle::{Puzzle, Rules};
use crate::settings::Action;
use crate::solver::Solver;

pub struct Play {
    board: Board,
    timed: TimedGame,
    /// The category that the store was last asked about, and its best run once that has come.
    rival: Option<(Category, Option<Ghost>)>,
    /// The puzzles in which this window has seen a move or given help.
    tried: HashSet<Puzzle>,
    /// No game had been played when this screen was set up.
    is_first_game: bool,
    card_is_read_at: Duration,
}

impl Play {
    pub fn new(opening: Opening, aids: Aids, cx: &mut Context) -> Self {
        let timed = TimedGame::new(None);
        let (puzzle, saved) = match opening {
            Opening::LastPlayed => (puzzle_to_go_on_with(cx), cx.saved_games.last_played()),
            Opening::Fresh(puzzle) => (puzzle, None),
            Opening::Resumed(puzzle) => (puzzle, timed.saved(puzzle, cx)),
        };
        let mut game = saved.cloned().unwrap_or_else(|| Game::new(puzzle));
        game.aids.coach |= aids.coach;
        game.aids.blind |= aids.blind;
        game.aids.relay = game.aids.relay.max(aids.relay);
        let is_fresh = saved.is_none();
        let mut play = Self {
            board: Board::new(game),
            timed,
            rival: None,
            tried: HashSet::new(),
            card_is_read_at: Duration::ZERO,
            is_first_game: !cx.has_history && cx.saved_games == SavedGames::default(),
        };
        play.timed.touch(&play.board, cx);
        play.ask_for_a_rival(cx);
        if is_fresh {
            play.start_afresh(cx);
            play.explain_fresh_start(opening, cx);
        }
        play
    }

    fn explain_fresh_start(&mut self, opening: Opening, cx: &Context) {
        let text = match (opening, cx.saved_games.unfinished().count()) {
            (Opening::Resumed(_), _) => {
                "This puzzle has no unfinished game, so here is a new one".to_owned()
            }
            (Opening::LastPlayed, games @ 1..) => {
                let games = counted(games as u128, "unfinished game");
                format!("Here is a new game. Press {{new-game}} to see your {games}")
            }
            _ => return,
        };
        self.board.say(Tone::Plain.says(text));
    }

    /// A fresh start at a puzzle goes on top of its unfinished game, and never in its place.
    fn start_afresh(&mut self, cx: &Context) {
        let puzzle = self.board.puzzle();
        let saved = self.timed.saved(puzzle, cx);
        if self.tried.contains(&puzzle) || saved.is_some() {
            self.board.note_earlier_try();
        }
        if let Some(saved) = saved
            && !self.board.game().has_moves_in(&puzzle)
        {
            self.board.keep_behind(saved);
        }
    }

    pub fn resume(&mut self, puzzle: Puzzle, cx: &mut Context) {
        self.save(cx);
        let tried = std::mem::take(&mut self.tried);
        *self = Self {
            tried,
            ..Self::new(Opening::Resumed(puzzle), Aids::default(), cx)
        };
    }

    pub fn is_playing(&self, puzzle: &Puzzle) -> bool {
        self.board.puzzle() == *puzzle || self.board.game().has_moves_in(puzzle)
    }

    pub const fn solver(&self) -> &Solver {
        self.board.solver()
    }

    /// The solver for the Watch screen, which mustn't give away a scramble that is still in play.
    pub fn solver_to_watch(&self) -> Solver {
        self.solver().reused_for(&self.puzzle_to_watch())
    }

    pub fn puzzle_to_watch(&self) -> Puzzle {
        let puzzle = self.board.puzzle();
        if scramble::is_one(&puzzle) && !self.board.game().marks().is_won() {
            self.category().puzzle
        } else {
            puzzle
        }
    }

    fn category(&self) -> Category {
        Category::new(&self.board.puzzle(), self.board.game().aids.blind)
    }

    fn ask_for_a_rival(&mut self, cx: &mut Context) {
        let category = self.category();
        if self
            .rival
            .as_ref()
            .is_none_or(|(asked, _)| *asked != category)
        {
            self.rival = Some((category, None));
            if cx.settings.ghost && !category.is_pool {
                cx.ask(Request::Past(category));
            }
        }
    }

    pub fn settle_win(&mut self, record: &Record) {
        self.timed.settle(record);
    }

    /// Completes the card, and takes up the best run as the ghost.
    pub fn show_past(&mut self, past: Past, cx: &Context) {
        // Only the records know of a scramble that was finished in an earlier run.
        if let Some(latest) = &past.latest
            && let Some(card) = self.timed.settle(latest)
        {
            card.compare_with(&past.earlier);

            if latest.repeated {
                self.board.note_earlier_try();
            }
        }
        let category = past.category;
        if category == self.category() && cx.settings.ghost {
            let best = past.into_rivals().best_run;
            let ghost = best.and_then(|record| record.run(self.solver())?.ghost());
            self.rival = Some((category, ghost));
        }
    }

    fn race(&self, now: Duration) -> Option<Race> {
        let (category, ghost) = self.rival.as_ref()?;
        let game = self.board.game();
        let is_racing = self.board.mode().hand().is_some()
            && !self.board.is_solved()
            && game.aids.relay.is_none();
        if !is_racing || *category != self.category() {
            return None;
        }
        let ghost = ghost.as_ref()?;
        let last_move = game.attempt().times.as_ref()?.last().copied().unwrap_or(0);
        let left = self.solver().moves_from(&self.board.position()).ok()?;
        let elapsed = game.attempt().clock.elapsed(now).as_millis();
        Some(ghost.race(left, last_move, u32::try_from(elapsed).ok()?))
    }

    fn record_win(&mut self, cx: &mut Context) {
        self.card_is_read_at = cx.after_a_look();
        self.timed.record_win(&self.board, None, cx);
        if let Some(result) = &self.timed.result {
            cx.ask(Request::Past(Category::of(&result.record)));
        }
        // The solver's win is nothing to show off.
        self.timed
            .result
            .take_if(|_| self.board.mode().autoplay().is_some());
    }

    /// The card of the win on the board, unless a review is open.
    fn result(&self, cx: &Context) -> Option<ResultView<'_>> {
        let card = self.timed.result.as_ref()?;
        self.board.mode().review().is_none().then(|| ResultView {
            card,
            next_step: Some(card.next_step(!Entry::Course.is_done(&cx.progress))),
            streak: None,
        })
    }

    /// The line under the board. Until the first key, a returning player is told what is due.
    fn message(&self, cx: &Context) -> Option<Message> {
        let is_greeted = !self.is_first_game && cx.last_input.is_none();
        let footnote = is_greeted.then(|| greeting(&cx.progress)).flatten();
        let message = Puzzles::Free.message(&self.board);
        match (narration::of(&self.board), footnote) {
            (Narration::Win(_), _) if self.result(cx).is_some() => None,
            (Narration::Opening(_), Some(footnote)) => Some(message?.with_footnote(footnote)),
            (Narration::Silence, Some(footnote)) => Some(Tone::Quiet.says(footnote)),
            _ => message,
        }
    }

    /// The solver has finished the game, which is then over like any other.
    fn is_solved_by_playback(&self) -> bool {
        self.board.mode().autoplay().is_some()
            && self.board.mode().review().is_none()
            && self.board.is_solved()
    }
}

/// The puzzle that was won last. A scramble is dealt anew, as the same one wouldn't count.
fn puzzle_to_go_on_with(cx: &mut Context) -> Puzzle {
    let usual = Puzzle::standard(Rules::CLASSIC, cx.settings.disks)
        .expect("the settings allow no more than fit");
    let puzzle = cx.last_won.unwrap_or(usual);
    if !scramble::is_one(&puzzle) {
        return puzzle;
    }
    scramble::far(&puzzle, &mut cx.dice).unwrap_or(puzzle)
}

impl Screen for Play {
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        if action == Action::Select && self.is_solved_by_playback() {
            return Handled::Yes;
        }
        let next_step = self.result(cx).and_then(|result| result.next_step);
        if next_step == Some(NextStep::COURSE) && action == NextStep::COURSE.action {
            if cx.now >= self.card_is_read_at {
                cx.referral = Some(Entry::Course);
            }
            return Handled::Yes;
        }
        // The key may take this game off the board.
        self.timed.touch(&self.board, cx);
        choose_another_puzzle(&mut self.board, action, &mut cx.dice)
    }

    fn close(&mut self, _: &mut Context) -> Handled {
        Handled::when(self.timed.result.take().is_some())
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        self.timed.react(event, &self.board, cx);
        if event == Event::Restarted {
            self.start_afresh(cx);
        } else if event != Event::Searched {
            self.tried.insert(self.board.puzzle());
        }
        match event {
            Event::Solved => self.record_win(cx),
            Event::Undone | Event::Redone | Event::Restarted => {
                self.timed.result = None;
                self.ask_for_a_rival(cx);
            }
            _ => {}
        }
    }

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a> {
        let extras = Extras {
            is_timed: true,
            result: self.result(cx),
            race: self.race(cx.now).filter(|_| cx.settings.clock),
            ..Extras::saying(self.message(cx))
        };
        Body::Board(BoardView::of(&self.board, extras, cx))
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let mut key_hints = if self.is_solved_by_playback() {
            Puzzles::Free.key_hints_at_the_goal()
        } else {
            Puzzles::Free.key_hints(&self.board, cx)
        };
        // The card names the next step, so the footer needn't.
        if let Some(step) = self.result(cx).and_then(|result| result.next_step) {
            key_hints.retain(|key_hint| key_hint.actions != [step.action]);
        }
        key_hints
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn tick(&mut self, _: bool, cx: &mut Context) {
        self.timed.tick(&mut self.board, cx);
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        self.timed.deadline(&self.board, cx)
    }

    fn save(&mut self, cx: &mut Context) {
        self.timed.save(&self.board, cx);
    }
}
