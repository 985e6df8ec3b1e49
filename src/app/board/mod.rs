//! A game on the table.
//!
//! A [`Board`] knows nothing of records, lessons or the screen that it is on. What happens on it
//! becomes [`Event`]s, and its screen decides what they are worth.

mod advisor;
pub mod animation;
pub mod event;
mod feedback;
mod last_key;
pub mod mode;
pub mod narration;
pub mod panels;
mod search;
pub mod sight;
pub mod snapshot;

use std::mem;
use std::time::Duration;

use self::advisor::Advisor;
use self::animation::cascade::Cascade;
use self::animation::motion::Motion;
use self::event::{Event, Quality};
use self::feedback::Feedback;
use self::last_key::LastKey;
use self::mode::Mode;
use self::mode::autoplay::{Autoplay, Playback};
use self::mode::hand::Hand;
use self::mode::request::ModeRequest;
use self::panels::{OpenPanels, Panels};
use self::search::BoardSearch;
use self::sight::Disks;
use crate::app::data::context::Context;
use crate::app::data::handled::Handled;
use crate::app::data::input::{Typing, WindowFit};
use crate::app::data::message::Message;
use crate::app::data::notice::Notice;
use crate::game::coaching::coach::{self, Standing};
use crate::game::tower::{self, Mastery, NoTower};
use crate::game::{Change, Game, Help, Restart};
use crate::puzzle::{Move, Peg, Position, Puzzle};
use crate::settings::Action;
use crate::solver::{Solver, Unknown};

/// Which towers may be moved on a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Towers {
    Earned,
    /// A lesson lets the player try them.
    Lent(Mastery),
    Off,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClockStart {
    FirstMove,
    /// The planning is timed too.
    OnSight,
}

pub struct Board {
    pub towers: Towers,
    game: Game,
    search: BoardSearch,
    mode: Mode,
    feedback: Feedback,
    panels: Panels,
    is_in_view: bool,
    /// Moves a second for the next playback.
    speed: f64,
    last_key: LastKey,
    /// What has happened since the screen was last told.
    events: Vec<Event>,
}

impl Board {
    pub fn new(game: Game) -> Self {
        let solver = Solver::new(game.puzzle());
        Self::with(game, solver, Panels::default())
    }

    /// A board that plays itself.
    pub fn playing(solver: Solver, playback: Playback, panels: Panels, cx: &Context) -> Self {
        let mut board = Self::with(Game::new(*solver.puzzle()), solver, panels);
        board.advisor().start_playback(playback, cx);
        board
    }

    fn with(game: Game, solver: Solver, panels: Panels) -> Self {
        Self {
            towers: Towers::Earned,
            game,
            search: BoardSearch::new(solver),
            mode: Mode::default(),
            feedback: Feedback::default(),
            panels,
            is_in_view: true,
            speed: Playback::default().speed,
            last_key: LastKey::default(),
            events: Vec::new(),
        }
    }

    // Its parts, and what follows from them.

    /// The game without the moves of a playback that is running.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn mode(&self) -> &Mode {
        &self.mode
    }

    pub const fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    pub const fn feedback_mut(&mut self) -> &mut Feedback {
        &mut self.feedback
    }

    pub const fn solver(&self) -> &Solver {
        self.search.solver()
    }

    pub const fn panels(&self) -> Panels {
        self.panels
    }

    pub fn open_panels(&self, window: WindowFit) -> OpenPanels {
        self.panels.open(&self.mode, self.game.puzzle(), window)
    }

    /// The game as it would be if the player took over now.
    pub fn game_so_far(&self) -> Game {
        let mut game = self.game.clone();
        if let Some(autoplay) = self.mode.autoplay() {
            autoplay.hand_over(&mut game);
        }
        game
    }

    pub fn puzzle(&self) -> Puzzle {
        *self.game.puzzle()
    }

    pub fn moves(&self) -> u128 {
        self.game.moves() + self.mode.autoplay().map_or(0, Autoplay::cursor)
    }

    pub fn position(&self) -> Position {
        match self.mode.autoplay() {
            Some(autoplay) => autoplay.position(),
            None => self.game.position(),
        }
    }

    /// As much of the position as the player may see.
    pub fn disks(&self) -> Disks {
        match self.mode.hand() {
            _ if self.is_hidden() => Disks::hidden(&self.position()),
            Some(hand) => Disks::in_play(&self.game, hand.holding.is_some()),
            None => Disks::Shown(self.position()),
        }
    }

    /// Both the clock and the picture go by this, so a position is never studied for free.
    const fn is_hidden(&self) -> bool {
        !self.is_in_view || self.mode.is_paused()
    }

    /// Missing where tower moves are off.
    const fn mastery(&self, cx: &Context) -> Option<Mastery> {
        match self.towers {
            Towers::Earned => Some(cx.mastery),
            Towers::Lent(mastery) => Some(mastery),
            Towers::Off => None,
        }
    }

    /// The height of the tallest tower that may be moved now.
    pub fn tallest_tower(&self, cx: &Context) -> Result<u8, NoTower> {
        tower::tallest(&self.game, self.game.position().peg_of(1), self.mastery(cx))
    }

    /// Whether the up key would take a tower now.
    pub fn can_take_a_tower(&self, cx: &Context) -> bool {
        let in_reach = |hand: &Hand| {
            hand.tower_in_reach(&self.game, self.mastery(cx), cx)
                .is_ok()
        };
        self.mode.hand().is_some_and(in_reach)
    }

    pub fn is_solved(&self) -> bool {
        self.position() == self.game.puzzle().goal()
    }

    pub fn minimum(&self) -> Result<u128, Unknown> {
        self.solver().moves_from(&self.puzzle().start())
    }

    pub fn standing(&self) -> Result<Standing, Unknown> {
        coach::standing(self.solver(), &self.position(), self.moves())
    }

    pub fn needs_search(&self, window: WindowFit) -> bool {
        self.search
            .is_needed(&self.game, &self.mode, self.open_panels(window))
    }

    /// When the picture next changes by itself.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let next_frame = animation::next_frame(now);
        if self.feedback.animator.is_moving() {
            return Some(next_frame);
        }
        let wait = self.mode.autoplay()?.time_to_next_move()?;
        Some(next_frame.max(now + wait))
    }

    // The way in.

    /// The board is the last in line, so every key that comes this far counts as handled.
    pub fn act(&mut self, action: Action, cx: &Context) -> Handled {
        match (action, &mut self.mode) {
            // A drag comes as many small actions, which leave the animation and the notice alone.
            (Action::CarryTo(peg), Mode::Hand(hand)) => hand.carry_to(peg, &mut self.feedback, cx),
            (Action::Scrub { part, whole }, _) => self.steer(cx, |autoplay, feedback| {
                autoplay.scrub(part, whole, feedback, cx)
            }),
            (Action::Preview(position), _) => self.preview(position, cx),
            (Action::CarryTo(_), _) => {}
            _ => self.press(action, cx),
        }
        Handled::Yes
    }

    fn press(&mut self, action: Action, cx: &Context) {
        self.feedback.clear();
        if matches!(action, Action::Coach | Action::Recursion | Action::Language) {
            self.search.allow();
        }
        if self
            .last_key
            .wants_a_second_press(action, self.game.attempt(), cx)
        {
            self.feedback.say(Notice::HelpWouldAssist(action));
        } else if self.mode.is_paused()
            || self
                .panels
                .act(action, &self.mode, self.game.puzzle(), cx.window)
                == Handled::No
        {
            self.act_in_mode(action, cx);
        }
        self.last_key = LastKey::new(action, cx.now);
    }

    /// The board's part of what Esc closes.
    pub fn close_topmost(&mut self, cx: &Context) -> Handled {
        self.last_key = LastKey::default();
        let had_preview = mem::take(&mut self.feedback).preview.is_some();
        Handled::when(had_preview)
            .or_else(|| self.close_mode(cx))
            .or_else(|| self.panels.close_last(self.open_panels(cx.window)))
    }

    pub fn stop_search(&mut self, cx: &Context) -> Handled {
        let is_searching = self.needs_search(cx.window);
        if is_searching {
            self.mode.end_wait();
            self.search.stop();
            self.feedback.say(Notice::SearchStopped);
        }
        Handled::when(is_searching)
    }

    /// Puts another game on the board. The panels, the speed and any search that fits it stay.
    pub fn load(&mut self, game: Game) {
        self.take_over();
        self.game = game;
        self.last_key = LastKey::default();
        self.clear(Event::Loaded);
    }

    pub fn note_help(&mut self, help: Help) {
        if self.game.note_help(help) {
            self.events.push(Event::Helped(help));
        }
    }

    pub fn note_earlier_try(&mut self) {
        self.game.note_earlier_try();
    }

    /// For a screen that times its game. Says whether the clock runs now.
    pub fn keep_time(&mut self, start: ClockStart, now: Duration) -> bool {
        let has_begun = start == ClockStart::OnSight
            || !self.game.attempt().route.is_empty()
            || self.mode.autoplay().is_some();
        let is_under_way = has_begun && !self.is_solved() && self.mode.review().is_none();
        let runs = is_under_way && !self.is_hidden();
        if runs {
            self.game.start_clock(now);
        } else {
            self.game.stop_clock(now);
        }
        runs
    }

    /// Answers a key that the screen has kept from the board.
    pub fn say(&mut self, message: Message) {
        self.feedback.say(Notice::FromScreen(message));
    }

    /// Answers the hint key with the screen's own words, which count as a hint.
    pub fn tip(&mut self, message: Message) {
        self.say(message);
        self.note_help(Help::Hint);
    }

    /// Takes down the notice and the hint, after a key that the screen has answered itself.
    pub fn clear_feedback(&mut self) {
        self.feedback = Feedback::default();
        self.mode.empty_hand();
    }

    /// Shows another position until the next key, and changes nothing.
    fn preview(&mut self, position: Position, cx: &Context) {
        self.steer(cx, |autoplay, _| autoplay.pause());
        self.feedback.say(Notice::Preview(position));
        self.feedback.preview = Some(position);
    }

    /// Does something to the playback, if there is one, and reports where that has led.
    pub fn steer(&mut self, cx: &Context, steer: impl FnOnce(&mut Autoplay, &mut Feedback)) {
        if let Some(autoplay) = self.mode.autoplay_mut() {
            let cursor = autoplay.cursor();
            steer(autoplay, &mut self.feedback);
            self.report_seeking(Some(cursor), cx);
        }
    }

    /// Ends a playback, and makes the moves that it has shown the game's own.
    pub fn take_over(&mut self) {
        while !matches!(self.mode, Mode::Hand(_)) {
            self.leave_mode();
        }
    }

    /// Stores a finished search, if it is for this board, and does what was waiting for it.
    pub fn learn(&mut self, searched: &Solver, cx: &Context) {
        if self.search.learn(searched) {
            self.events.push(Event::Searched);
            self.advisor().end_wait(cx);
        }
    }

    /// Brings the board up to the present time. Out of view, it stands still.
    pub fn tick(&mut self, in_view: bool, cx: &Context) {
        self.is_in_view = in_view && !cx.is_unseen;
        self.steer(cx, |autoplay, feedback| {
            autoplay.tick(in_view, feedback, cx)
        });
        self.feedback.animator.expire(cx.now);
    }

    // The way out.

    /// What has happened since the last call. Help is noted here, before anything can show it.
    pub fn take_events(&mut self, window: WindowFit) -> Vec<Event> {
        // A coach that has no answers is no help.
        if self.game.aids.coach && self.solver().has_distances() {
            self.game.note_assistance();
        }
        if let Some(help) = self.help_in_use(window) {
            self.note_help(help);
        }
        mem::take(&mut self.events)
    }

    /// The help that is on screen. At the goal it leaves no mark on the game.
    pub fn help_in_use(&self, window: WindowFit) -> Option<Help> {
        if self.mode.autoplay().is_some() {
            return Some(Help::Solver);
        }
        let shows_hint = self.mode.hand().is_some_and(|hand| hand.hint.is_some());
        let shows_more = self.mode.review().is_some() || self.open_panels(window).any();
        (shows_hint || shows_more).then_some(Help::Hint)
    }

    // How it is done.

    fn restart(&mut self) {
        self.take_over();
        let moves = self.game.moves();
        let can_go_back = self.game.restart();
        self.last_key = LastKey::default();
        self.clear(match self.game.restart_kind() {
            Restart::NewTry => Event::Restarted,
            Restart::SameTry => Event::Undone,
        });
        if can_go_back {
            self.feedback.say(Notice::Restarted(moves));
        }
    }

    const fn advisor(&mut self) -> Advisor<'_> {
        Advisor {
            game: &mut self.game,
            search: &mut self.search,
            mode: &mut self.mode,
            feedback: &mut self.feedback,
        }
    }

    /// Gives the action to the mode, and does what the mode asks of the board.
    fn act_in_mode(&mut self, action: Action, cx: &Context) {
        let cursor = self.mode.autoplay().map(Autoplay::cursor);
        let mastery = self.mastery(cx);
        let handled = self.mode.act(
            action,
            &self.game,
            self.search.solver(),
            mastery,
            &mut self.feedback,
            cx,
        );
        self.report_seeking(cursor, cx);
        match handled {
            Handled::Yes => {}
            Handled::No => self.act_in_any_mode(action, cx),
            Handled::Asking(ModeRequest::Leave) => self.leave_mode(),
            Handled::Asking(ModeRequest::LeaveAndPass) => {
                self.leave_mode();
                self.act_in_mode(action, cx);
            }
            Handled::Asking(ModeRequest::Move {
                movement,
                height,
                held_over,
            }) => self.make_move(movement, height, held_over, cx),
            Handled::Asking(ModeRequest::RetryFrom(moves)) => self.retry_from(moves),
        }
    }

    fn act_in_any_mode(&mut self, action: Action, cx: &Context) {
        match action {
            Action::Undo if self.game.moves() == 0 && self.last_key.is_held(action, cx) => {
                self.feedback.say(Notice::UndoStopped)
            }
            Action::Undo => match self.game.undo() {
                Some(change) => self.show_change(change, Event::Undone, cx),
                None => {
                    self.feedback.say(Notice::NothingToUndo);
                    self.events.push(Event::UndoneTooFar);
                }
            },
            Action::Redo => match self.game.redo(cx.now) {
                Some(change) => self.show_change(change, Event::Redone, cx),
                None => self.feedback.say(Notice::NothingToRedo),
            },
            Action::Restart => self.restart(),
            Action::Solve => {
                let playback = Playback {
                    speed: self.speed,
                    ..Playback::default()
                };
                self.advisor().start_playback(playback, cx);
            }
            Action::Pause if !self.is_solved() => self.mode.pause(),
            Action::Hint => {
                let height = self.tallest_tower(cx).unwrap_or(1);
                self.advisor().give_hint(height);
            }
            Action::Coach => self.advisor().toggle_coach(),
            Action::Review => self.advisor().open_review(),
            Action::Map => self.feedback.say(Notice::NoMap),
            _ => {}
        }
    }

    fn close_mode(&mut self, cx: &Context) -> Handled {
        match &mut self.mode {
            Mode::Hand(hand) if hand.holding.is_some() => hand.put_back(&mut self.feedback, cx),
            Mode::Hand(_) | Mode::Autoplay { .. } => return Handled::No,
            Mode::Waiting { .. } => return self.stop_search(cx),
            Mode::Paused { .. } => self.leave_mode(),
            Mode::Review { .. } => {
                self.leave_mode();
                self.events.push(Event::ReviewDismissed);
            }
        }
        Handled::Yes
    }

    fn leave_mode(&mut self) {
        if let Some(autoplay) = self.mode.autoplay() {
            self.speed = autoplay.speed;
        }
        self.mode.leave(&mut self.game);
    }

    fn report_seeking(&mut self, cursor_before: Option<u128>, cx: &Context) {
        if self.mode.autoplay().map(Autoplay::cursor) != cursor_before {
            self.events.push(Event::PlaybackMoved);
            self.report_any_win(cx);
        }
    }

    /// Follows every change of position, so that no win goes unreported.
    fn report_any_win(&mut self, cx: &Context) {
        if self.moves() == 0 || !self.is_solved() {
            return;
        }
        if !self.game.note_win() {
            return self.events.push(Event::SolvedAgain);
        }
        self.events.push(Event::Solved);
        if self.mode.hand().is_some() {
            self.feedback.animator.celebrate(cx);
        }
    }

    /// Makes a move or refuses it. `held_over` is where the disk hangs, if it has been lifted.
    fn make_move(&mut self, movement: Move, height: u8, held_over: Option<Peg>, cx: &Context) {
        let from = self.game.position();
        let call = match self.game.play(movement, height, cx.now) {
            Ok(call) => call,
            Err(rule) => {
                self.feedback.say(Notice::Illegal(rule));
                if from.top(movement.from()).is_some() {
                    self.feedback.animator.motion = Motion::refusal(movement, held_over, cx);
                }
                return;
            }
        };
        let quality = Quality::of(&from, call, self.solver());
        if let Quality::Wasted { cost } = quality {
            let route = &self.game.attempt().route;
            if !coach::was_wasted(route, self.game.moves() - call.len(), self.solver()) {
                self.events.push(Event::Slipped(from));
            }
            if self.game.aids.coach {
                self.feedback.say(Notice::Wasted(cost));
            }
        }
        self.show_move(movement, height, held_over, cx);
        if cx.typing == Typing::PipedLines {
            self.game.note_assistance();
        }
        self.events.push(Event::Moved(quality));
        self.report_any_win(cx);
    }

    fn show_move(&mut self, movement: Move, height: u8, held_over: Option<Peg>, cx: &Context) {
        self.mode.empty_hand();
        self.feedback.moved = Some((movement, height));
        let animator = &mut self.feedback.animator;
        match (height, held_over) {
            (1, Some(peg)) => animator.motion = Motion::put_down(peg, movement.to(), cx),
            (1, None) => animator.motion = Motion::whole_move(movement, cx),
            _ => animator.cascade = Cascade::new(movement, height, &self.game.position(), cx),
        }
    }

    fn show_change(&mut self, change: Change, event: Event, cx: &Context) {
        match change {
            Change::Moved(movement, height) => {
                self.show_move(movement, height, None, cx);
                self.events.push(event);
            }
            Change::OtherAttempt => self.clear(event),
        }
        self.report_any_win(cx);
    }

    fn retry_from(&mut self, moves: u128) {
        self.leave_mode();
        if let Some(autoplay) = self.mode.autoplay_mut()
            && autoplay.is_scripted()
        {
            // The review was of the whole list, which may go further than the playback has.
            autoplay.seek(moves.max(autoplay.cursor()));
        }
        self.take_over();
        self.game.retry_from(moves);
        self.clear(Event::Undone);
        self.feedback.say(Notice::Retrying);
    }

    /// Clears away whatever belonged to the attempt that was on the board before `event`.
    fn clear(&mut self, event: Event) {
        self.mode = Mode::default();
        self.feedback = Feedback::default();
        self.search.turn_to(self.game.puzzle());
        self.events.push(event);
    }
}
