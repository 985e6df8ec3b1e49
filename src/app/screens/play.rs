//! The Play screen: a game that is timed, saved and recorded.

use std::collections::HashSet;
use std::time::Duration;

use super::puzzles::{Puzzles, refuse_another_puzzle};
use super::screen::choose_another_puzzle;
use super::timed_game::TimedGame;
use super::waiting::Waiting;
use super::{Body, Screen};
use crate::app::board::Board;
use crate::app::board::event::Event;
use crate::app::board::narration::{self, Narration};
use crate::app::board::snapshot::BoardView;
use crate::app::board::snapshot::extras::Extras;
use crate::app::data::context::{Context, Redirect};
use crate::app::data::effect::Request;
use crate::app::data::entry::Entry;
use crate::app::data::handled::Handled;
use crate::app::data::input::Typing;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::message::{Message, Tone};
use crate::app::data::result::{NextStep, ResultView};
use crate::app::data::sentence::sentence;
use crate::app::screens::launch::Opening;
use crate::app::wording::practice::{aim, greeting};
use crate::app::wording::towers;
use crate::game::practice::progress::ProgressEntry;
use crate::game::records::record::Record;
use crate::game::records::run::{Ghost, Race};
use crate::game::records::tally::{Category, Past};
use crate::game::{Aids, Game, scramble};
use crate::notation::words::{command, counted};
use crate::puzzle::{MAX_DISKS, Puzzle, Rules};
use crate::settings::Action;
use crate::solver::Solver;
use crate::store::{Change, GameId, Outcome, SavedGame};

const ELSEWHERE: &str = "This game is open in another window. {new-game} starts a new one";
const DAMAGED: &str = "This game was damaged in its file, and goes on from before the damage";

pub struct Play {
    board: Board,
    timed: TimedGame,
    /// Another window owns the game, and this one waits for it.
    elsewhere: Option<Waiting>,
    /// The unfinished games that an undo at move 0 leads back to, the nearest last.
    left_behind: Vec<GameId>,
    /// The category that the store was last asked about, and its best run once that has come.
    rival: Option<(Category, Option<Ghost>)>,
    /// The puzzles in which this window has seen a move or given help.
    tried: HashSet<Puzzle>,
    /// No game had been played when this screen was set up.
    pub is_first_game: bool,
    card_is_read_at: Duration,
}

impl Play {
    pub fn new(opening: Opening, aids: Aids, cx: &mut Context) -> Self {
        let (puzzle, saved) = match opening {
            Opening::LastPlayed => (puzzle_to_go_on_with(cx), cx.saved_games.last_played()),
            Opening::Fresh(puzzle) => (puzzle, None),
            Opening::Resumed(puzzle) => (puzzle, cx.saved_games.latest_of(puzzle)),
        };
        let saved = saved.cloned();
        let board = Board::new(Game::new(puzzle));
        let mut play = Self {
            timed: TimedGame::new(cx.new_game_id(), &board, cx),
            board,
            elsewhere: None,
            left_behind: Vec::new(),
            rival: None,
            tried: HashSet::new(),
            card_is_read_at: Duration::ZERO,
            is_first_game: !cx.has_history && cx.saved_games.games.is_empty(),
        };
        match saved {
            Some(saved) => play.open(&saved, aids, cx),
            None => {
                let earlier = cx.saved_games.latest_of(puzzle).cloned();
                play.start(puzzle, aids, cx);
                play.explain_fresh_start(opening, earlier, cx);
            }
        }
        play
    }

    fn explain_fresh_start(&mut self, opening: Opening, earlier: Option<SavedGame>, cx: &Context) {
        let text = match (opening, earlier, cx.saved_games.unfinished().count()) {
            (Opening::Fresh(_), Some(earlier), _) => return self.offer_way_back(&earlier),
            (Opening::Resumed(_), ..) => {
                "This puzzle has no unfinished game, so here is a new one".to_owned()
            }
            (Opening::LastPlayed, _, games @ 1..) => {
                let games = counted(games as u128, "unfinished game");
                format!("Here is a new game. Press {{new-game}} to see your {games}")
            }
            _ => return,
        };
        self.board.say(Tone::Plain.says(text));
    }

    fn offer_way_back(&mut self, earlier: &SavedGame) {
        self.left_behind.push(earlier.id);
        let moves = counted(earlier.moves, "move");
        let text = format!("New game. {{undo}} brings back your unfinished game of {moves}");
        self.board.say(Tone::Plain.says(text));
    }

    /// Puts a new game on the board. It never takes the place of a saved one.
    fn start(&mut self, puzzle: Puzzle, aids: Aids, cx: &mut Context) {
        self.board.load(Game::new(puzzle).with_aids(aids));
        self.note_any_earlier_try(cx);
        self.take_up(cx.new_game_id(), cx);
    }

    /// Puts a saved game on the board, with any `aids` that it hasn't got.
    fn open(&mut self, saved: &SavedGame, aids: Aids, cx: &mut Context) {
        let mut game = saved.replay();
        game.aids.coach |= aids.coach;
        game.aids.blind |= aids.blind;
        game.aids.relay = game.aids.relay.max(aids.relay);
        self.board.load(game);
        self.take_up(saved.id, cx);
        if saved.is_damaged() {
            self.board.say(Tone::Bad.says(DAMAGED));
        }
    }

    fn take_up(&mut self, id: GameId, cx: &mut Context) {
        self.timed = TimedGame::new(id, &self.board, cx);
        let is_elsewhere = cx.saved_games.open_elsewhere.contains(&id);
        self.elsewhere = is_elsewhere.then(|| Waiting::since(cx.now));
        self.ask_for_a_rival(cx);
    }

    fn note_any_earlier_try(&mut self, cx: &Context) {
        let puzzle = self.board.puzzle();
        if self.tried.contains(&puzzle) || cx.saved_games.latest_of(puzzle).is_some() {
            self.board.note_earlier_try();
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if self.elsewhere.is_none() {
            self.timed.leave(&self.board, cx);
        }
    }

    pub fn resume(&mut self, id: GameId, cx: &mut Context) {
        if id != self.timed.id
            && let Some(saved) = cx.saved_games.get(id).cloned()
        {
            self.leave(cx);
            self.open(&saved, Aids::default(), cx);
        }
    }

    pub fn delete(&mut self, id: GameId, cx: &mut Context) {
        let before = cx.saved_games.get(id).cloned();
        if id == self.timed.id {
            self.start(self.board.puzzle(), self.board.game().aids, cx);
        }
        let outcome = Outcome::Deleted;
        cx.change_game(Change {
            id,
            before,
            outcome,
        });
    }

    /// The store has refused a change to this game.
    pub fn give_up(&mut self, id: GameId, cx: &Context) {
        if id == self.timed.id {
            self.elsewhere = Some(Waiting::since(cx.now));
            // Whatever the store says next must take the place of what is on the board.
            self.timed.saved = None;
        }
    }

    /// Shows a game that is waited for as the other window has saved it.
    pub fn follow_other_window(&mut self, cx: &mut Context) {
        if self.elsewhere.is_none() {
            return;
        }
        let is_free = !cx.saved_games.open_elsewhere.contains(&self.timed.id);
        let text = match cx.saved_games.get(self.timed.id).cloned() {
            Some(saved) if is_free || self.timed.saved.as_ref() != Some(&saved) => {
                self.open(&saved, Aids::default(), cx);
                "This is where the other window left the game. You can go on"
            }
            Some(_) => return,
            None => {
                self.start(self.board.puzzle(), self.board.game().aids, cx);
                "The other window ended that game, so here is a new one"
            }
        };
        self.board.say(Tone::Plain.says(text));
    }

    pub const fn game_id(&self) -> GameId {
        self.timed.id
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

    /// Completes the card, and takes up the best run as the ghost.
    pub fn show_past(&mut self, past: Past, cx: &Context) {
        // Only the records know of a scramble that was finished in an earlier run.
        if let (Some(latest), Some(card)) = (&past.latest, &mut self.timed.result)
            && (card.record.puzzle, card.record.hundredths) == (latest.puzzle, latest.hundredths)
        {
            card.record.repeated |= latest.repeated;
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
        let cascade = self.board.feedback().animator.cascade.as_ref();
        let card_comes_in = cascade.map_or(Duration::ZERO, |it| it.ends() - cx.now);
        self.card_is_read_at = cx.debounce_deadline() + card_comes_in;
        let record = Record::of(&self.board.game_so_far(), self.board.solver(), cx.now);
        let category = Category::of(&record);
        self.timed.record_win(record, None, &self.board, cx);
        cx.ask(Request::Past(category));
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
            next_step: card.next_step(!Entry::Course.is_done(&cx.progress)),
        })
    }

    /// The line under the board. Until the first key, a returning player is told what is due.
    fn message(&self, cx: &Context) -> Option<Message> {
        if self.elsewhere.is_some() {
            return Some(Tone::Hint.says(ELSEWHERE));
        }
        let narration = narration::of(&self.board);
        // The accessible mode has an opening of its own, with no keys in it.
        if cx.typing != Typing::Keys
            && matches!(narration, Narration::Opening(_) | Narration::Silence)
        {
            return None;
        }
        let is_greeted = !self.is_first_game && cx.last_input.is_none();
        let footnote = is_greeted.then(|| greeting(&cx.progress)).flatten();
        let message = match (&narration, self.board.tallest_tower(cx)) {
            (Narration::Opening(_), Ok(height)) => {
                let lift = towers::how_to_lift(self.board.position().peg_of(1), height);
                Some(Tone::Plain.says(sentence![aim(&self.board.puzzle()), ". ", lift]))
            }
            _ => Puzzles::Free.message(&self.board),
        };
        match (narration, footnote) {
            (Narration::Win(_), _)
                if self.result(cx).is_some() && !self.board.open_panels(cx.window).any() =>
            {
                None
            }
            (Narration::Opening(_), Some(footnote)) => Some(message?.with_footnote(footnote)),
            (Narration::Silence, Some(footnote)) => Some(Tone::Quiet.says(footnote)),
            _ => message,
        }
    }

    /// Does what a win's card offers, where the key would otherwise do something else.
    fn follow_the_card(&mut self, action: Action, cx: &mut Context) -> Handled {
        let Some(result) = self.result(cx) else {
            return Handled::No;
        };
        match (action, result.next_step) {
            (Action::Select, _) if cx.now < self.card_is_read_at => {}
            (Action::Select, NextStep::COURSE) => {
                cx.redirect = Some(Redirect::Practice(Entry::Course))
            }
            (Action::Select, NextStep::LEGEND) => {
                let legend = Puzzle::standard(Rules::CLASSIC, MAX_DISKS).expect("64 disks fit");
                self.begin(legend, Aids::default(), cx);
            }
            (Action::Recursion, _) if result.card.three_steps.is_some() => {
                cx.redirect = Some(Redirect::Debugger)
            }
            _ => return Handled::No,
        }
        Handled::Yes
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
    scramble::far(&puzzle, &mut cx.rng).unwrap_or(puzzle)
}

impl Screen for Play {
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        if action == Action::Select && self.is_solved_by_playback() {
            return Handled::Yes;
        }
        if self.follow_the_card(action, cx) == Handled::Yes {
            return Handled::Yes;
        }
        choose_another_puzzle(self, action, cx)
    }

    fn refusal(&self, action: Action) -> Option<&'static str> {
        let leaves = refuse_another_puzzle(action).is_some() || action == Action::NextScreen;
        (self.elsewhere.is_some() && !leaves).then_some(ELSEWHERE)
    }

    fn begin(&mut self, puzzle: Puzzle, aids: Aids, cx: &mut Context) {
        self.leave(cx);
        let earlier = match cx.saved_games.get(self.timed.id) {
            Some(left) => Some(left.clone()),
            None => cx.saved_games.latest_of(puzzle).cloned(),
        };
        self.start(puzzle, aids, cx);
        if let Some(earlier) = earlier {
            self.offer_way_back(&earlier);
        } else if !puzzle.is_standard() && cx.typing == Typing::Keys {
            let text = format!("To play this one again: {}", command(&puzzle));
            self.board.say(Tone::Plain.says(text));
        }
    }

    fn close(&mut self, _: &mut Context) -> Handled {
        Handled::when(self.timed.result.take().is_some())
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        self.timed.react(event, cx);
        match event {
            Event::Restarted => self.note_any_earlier_try(cx),
            Event::Searched | Event::Loaded | Event::UndoneTooFar => {}
            _ => drop(self.tried.insert(self.board.puzzle())),
        }
        match event {
            Event::Solved if self.elsewhere.is_none() => self.record_win(cx),
            Event::Slipped(from) => {
                cx.log_progress(ProgressEntry::Missed(self.board.puzzle().starting_at(from)))
            }
            Event::UndoneTooFar => {
                if let Some(id) = self.left_behind.pop() {
                    self.resume(id, cx);
                }
            }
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
            Puzzles::Free.key_hints_at_the_goal(&self.board)
        } else {
            Puzzles::Free.key_hints(&self.board, cx)
        };
        // The card names the next step, so the footer needn't.
        if let Some(step) = self.result(cx).map(|result| result.next_step) {
            key_hints.retain(|key_hint| key_hint.actions != [step.action]);
        }
        if self
            .result(cx)
            .is_some_and(|result| result.card.three_steps.is_some())
        {
            key_hints.insert(0, KeyHint::key(Action::Recursion, "step through it"));
        }
        key_hints
    }

    fn help(&self, cx: &Context) -> Vec<KeyHint> {
        Puzzles::Free.help(&self.board, cx)
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn tick(&mut self, _: bool, cx: &mut Context) {
        match &mut self.elsewhere {
            Some(waiting) => waiting.ask_if_due(Request::SavedGames, cx),
            None => self.timed.tick(&mut self.board, cx),
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        match &self.elsewhere {
            Some(waiting) => Some(waiting.deadline()),
            None => self.timed.deadline(&self.board, cx),
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if self.elsewhere.is_none() {
            self.timed.save(&self.board, cx);
        }
    }
}
