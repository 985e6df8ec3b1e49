//! A game on the table.
//!
//! A [`Board`] knows nothing of records, lessons or the screen that it is on. Everything that is
//! done to it gives back [`Event`]s, and its screen decides what they are worth.

mod animation;
mod event;
mod feedback;
mod last_key;
pub mod mode;
pub mod panels;
mod snapshot;

use std::mem;
use std::time::Duration;

pub use self::animation::motion::{Motion, Spot};
pub use self::event::Event;
use self::feedback::Feedback;
use self::last_key::LastKey;
use self::mode::Mode;
pub use self::mode::autoplay::{Autoplay, Playback, SPEEDS, Script};
pub use self::mode::hand::{Hand, HintLevel};
use self::mode::request::ModeRequest;
pub use self::mode::review::{Front, Review};
use self::mode::waiting::Awaited;
pub use self::panels::chain::{Correction, Parting, Reasoning};
pub use self::panels::recursion::code::{Language, SourceCode};
pub use self::panels::{Panels, Shown};
pub use self::snapshot::{BoardView, Counting, Distances, MapContent, Trail};
use super::context::Context;
use super::input::WindowFit;
use super::wording::message::{Message, Tone};
use super::wording::narration;
use crate::game::coaching::coach::{self, Standing};
use crate::game::coaching::hint::Hint;
use crate::game::{Aids, Change, Game, Help, Mark};
use crate::notation::words::{command, counted};
use crate::puzzle::{Move, Peg, Position, Puzzle};
use crate::settings::Action;
use crate::solver::{Solver, Unknown};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const TENTH: Duration = Duration::from_millis(100);

pub struct Board {
    game: Game,
    solver: Solver,
    mode: Mode,
    feedback: Feedback,
    panels: Panels,
    /// Moves a second for the next playback.
    speed: f64,
    /// The player has stopped the search, and has asked for nothing that needs it since.
    has_given_up_the_search: bool,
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
        board.start_playback(playback, cx);
        board
    }

    fn with(game: Game, solver: Solver, panels: Panels) -> Self {
        let mut board = Self {
            game,
            solver,
            mode: Mode::default(),
            feedback: Feedback::default(),
            panels,
            speed: Playback::default().speed,
            has_given_up_the_search: false,
            last_key: LastKey::default(),
            events: Vec::new(),
        };
        board.note_coaching();
        board
    }

    // What the board shows.

    /// The game without the moves of a playback that is running.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game as it would be if the player took over now.
    pub fn game_so_far(&self) -> Game {
        let mut game = self.game.clone();
        if let Some(autoplay) = self.autoplay() {
            autoplay.hand_over(&mut game);
        }
        game
    }

    pub fn puzzle(&self) -> Puzzle {
        *self.game.puzzle()
    }

    pub fn moves(&self) -> u128 {
        self.game.moves() + self.autoplay().map_or(0, Autoplay::cursor)
    }

    pub fn position(&self) -> Position {
        match self.autoplay() {
            Some(autoplay) => autoplay.position(),
            None => self.game.position(),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.position() == self.game.puzzle().goal()
    }

    pub const fn mode(&self) -> &Mode {
        &self.mode
    }

    pub const fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    pub fn hand(&self) -> Option<&Hand> {
        self.mode.hand()
    }

    pub fn autoplay(&self) -> Option<&Autoplay> {
        self.mode.autoplay()
    }

    pub const fn review(&self) -> Option<&Review> {
        self.mode.review()
    }

    pub const fn is_waiting(&self) -> bool {
        matches!(self.mode, Mode::Waiting { .. })
    }

    pub const fn is_paused(&self) -> bool {
        matches!(self.mode, Mode::Paused { .. })
    }

    /// Whose move it is in a relay, counted from 1.
    pub fn turn(&self) -> Option<u8> {
        let is_in_play = self.hand().is_some() && !self.is_solved();
        let relay = self.game.aids.relay.filter(|_| is_in_play)?;
        Some(relay.turn_after(self.moves()))
    }

    pub const fn is_animating(&self) -> bool {
        self.feedback.is_moving()
    }

    pub fn is_holding(&self) -> bool {
        self.hand().is_some_and(|hand| hand.holding.is_some())
    }

    pub const fn panels(&self) -> Panels {
        self.panels
    }

    pub fn shown(&self, window: WindowFit) -> Shown {
        self.panels.shown(&self.mode, self.game.puzzle(), window)
    }

    /// Whether Esc has anything to do on this board.
    pub fn has_something_to_close(&self, window: WindowFit) -> bool {
        self.mode.can_be_closed() || self.shown(window).any()
    }

    /// Blind play shows a scramble until the first lift, or there would be nothing to remember.
    pub fn hides_disks(&self) -> bool {
        let is_untouched = self.game.attempt().route.is_empty() && !self.is_holding();
        let is_studying = is_untouched && !self.puzzle().is_standard();
        self.game.aids.blind && self.hand().is_some() && !is_studying && !self.is_solved()
    }

    // What the solver says of it. The view gets these in a `BoardView`.

    pub(super) const fn solver(&self) -> &Solver {
        &self.solver
    }

    pub(super) fn minimum(&self) -> Result<u128, Unknown> {
        self.solver.moves_from(&self.puzzle().start())
    }

    pub(super) fn standing(&self) -> Result<Standing, Unknown> {
        coach::standing(&self.solver, &self.position(), self.moves())
    }

    /// Whether something on show, or asked for, has no answer without the search.
    pub(super) fn needs_search(&self, window: WindowFit) -> bool {
        if !self.solver.awaits_search() || self.has_given_up_the_search {
            return false;
        }
        let is_off_the_known_route = || self.solver.route(&self.position()).is_err();
        self.is_waiting()
            || self.game.aids.coach
            || self.game.aids.relay.is_some()
            || self.autoplay().is_some_and(Autoplay::is_scripted)
            || self.minimum().is_err()
            || (self.shown(window).recursion && is_off_the_known_route())
    }

    // What can be done to it.

    pub fn act(&mut self, action: Action, cx: &Context) -> Vec<Event> {
        let was_previewing = mem::take(&mut self.feedback).preview.is_some();
        if was_previewing && action == Action::Back {
            return Vec::new();
        }
        if matches!(action, Action::Coach | Action::Recursion | Action::Language) {
            self.has_given_up_the_search = false;
        }
        let stops_the_search = action == Action::Back
            && self.needs_search(cx.window)
            && (self.is_waiting() || !self.has_something_to_close(cx.window));
        if self
            .last_key
            .wants_a_second_press(action, self.game.attempt(), cx)
        {
            let text = format!(
                "Help would make this game assisted. Press {{{}}} again if you want it",
                action.name()
            );
            self.say(Tone::Plain.says(text));
        } else if self.is_paused() {
            self.act_in_mode(action, cx);
        } else if stops_the_search {
            self.give_up_the_search();
        } else if !self
            .panels
            .act(action, &self.mode, self.game.puzzle(), cx.window)
        {
            self.act_in_mode(action, cx);
        }
        self.last_key = LastKey::new(action, cx.now);
        self.take_events(cx)
    }

    /// Starts `puzzle`, which may be the same one again.
    pub fn begin(&mut self, puzzle: Puzzle, aids: Aids, cx: &Context) -> Vec<Event> {
        self.game.aids = aids;
        self.last_key = LastKey::default();
        self.start_attempt(puzzle);
        self.take_events(cx)
    }

    /// Goes back to the start within the same attempt, so that its clock and its marks go on.
    pub fn rewind(&mut self) -> Vec<Event> {
        self.take_over();
        self.game.rewind();
        self.clear_table();
        vec![Event::Undone]
    }

    /// The puzzle is a scramble that has been tried before.
    pub fn mark_as_repeated(&mut self) {
        self.game.attempt_mut().marks.add(Mark::Repeated);
    }

    /// Puts an earlier game behind this one, where undo will reach it.
    pub fn put_behind(&mut self, earlier: Game) {
        let moves = counted(earlier.moves(), "move");
        let was_alone = self.game.attempts().len() == 1;
        self.game.put_behind(earlier.into_played());
        if was_alone && self.game.undo_would_cross() {
            let text =
                format!("A fresh start. {{undo}} brings back your unfinished game of {moves}");
            self.say(Tone::Plain.says(text));
        }
    }

    /// Answers a key that the screen has kept from the board.
    pub fn say(&mut self, message: Message) {
        self.feedback = Feedback::saying(message);
    }

    /// Adds a word on what has just happened, and lets the disk fly on.
    pub fn remark(&mut self, message: Message) {
        self.feedback.message = Some(message);
    }

    /// Takes down the message and the hint, after a key that the screen has answered itself.
    pub fn hush(&mut self) {
        self.feedback = Feedback::default();
        self.mode.empty_hand();
    }

    /// Follows the mouse while it drags a disk.
    pub fn carry_to(&mut self, peg: Peg, cx: &Context) -> Vec<Event> {
        if let Mode::Hand(hand) = &mut self.mode {
            hand.carry_to(peg, &mut self.feedback, cx);
        }
        self.take_events(cx)
    }

    pub fn pause(&mut self) {
        if let Some(autoplay) = self.mode.autoplay_mut() {
            autoplay.pause();
        }
    }

    /// Shows another position until the next key, and changes nothing.
    pub fn preview(&mut self, position: Position) {
        self.pause();
        self.say(narration::of_preview(self, &position));
        self.feedback.preview = Some(position);
    }

    /// Pauses the playback at a move of the whole game.
    pub fn go_to(&mut self, number: u128, cx: &Context) -> Vec<Event> {
        let moves_before = self.game.moves();
        self.steer(cx, |autoplay, feedback| {
            autoplay.go_to(number, moves_before, feedback, cx)
        });
        self.take_events(cx)
    }

    /// Pauses the playback at `part` of `whole` along its route.
    pub fn scrub(&mut self, part: u16, whole: u16, cx: &Context) -> Vec<Event> {
        self.steer(cx, |autoplay, feedback| {
            autoplay.scrub(part, whole, feedback, cx)
        });
        self.take_events(cx)
    }

    /// Ends a playback, and makes the moves that it has shown the game's own.
    pub fn take_over(&mut self) {
        while !matches!(self.mode, Mode::Hand(_)) {
            self.leave_mode();
        }
    }

    /// Takes up a finished search, if it is for this board, and does what was waiting for it.
    pub fn learn(&mut self, searched: &Solver, cx: &Context) -> Vec<Event> {
        if !self.solver.awaits_search() || !searched.serves(self.game.puzzle()) {
            return Vec::new();
        }
        self.solver = searched.reused_for(self.game.puzzle());
        self.events.push(Event::Searched);
        if let Some(autoplay) = self.mode.autoplay_mut() {
            autoplay.mark_mistakes(&self.solver);
        }
        match self.mode.end_wait() {
            Some(Awaited::Solve(playback)) => self.start_playback(playback, cx),
            Some(Awaited::Hint) => self.give_hint(),
            Some(Awaited::Review) => self.open_review(),
            None => {}
        }
        self.take_events(cx)
    }

    /// Brings the board up to the present time. Out of view, it stands still.
    pub fn tick(&mut self, in_view: bool, cx: &Context) -> Vec<Event> {
        self.steer(cx, |autoplay, feedback| {
            autoplay.tick(in_view, feedback, cx)
        });
        self.feedback.expire(cx.now);
        mem::take(&mut self.events)
    }

    /// For a screen that times its game: runs the clock while the game is in view and under way.
    pub fn keep_time(&mut self, in_view: bool, cx: &Context) {
        let has_begun = !self.game.attempt().route.is_empty() || self.autoplay().is_some();
        let is_under_way =
            has_begun && !self.is_solved() && self.review().is_none() && !self.is_paused();
        if is_under_way && in_view && !cx.is_unseen {
            self.game.start_clock(cx.now);
        } else {
            self.game.stop_clock(cx.now);
        }
    }

    /// When the picture next changes by itself.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        // Frames fall on a fixed grid, so that a late one doesn't delay the rest.
        let into_frame = Duration::from_nanos((now.as_nanos() % FRAME.as_nanos()) as u64);
        let next_frame = now + FRAME - into_frame;
        let clock = self.game.attempt().clock;
        let into_tenth = Duration::new(0, clock.elapsed(now).subsec_nanos() % TENTH.subsec_nanos());
        let next_tenth = now + TENTH - into_tenth;
        let next_move = self.autoplay().and_then(Autoplay::time_to_next_move);
        let deadlines = [
            self.feedback.is_moving().then_some(next_frame),
            clock.is_running().then_some(next_tenth),
            next_move.map(|wait| next_frame.max(now + wait)),
        ];
        deadlines.into_iter().flatten().min()
    }

    // How it is done.

    fn take_events(&mut self, cx: &Context) -> Vec<Event> {
        self.note_coaching();
        if self.shown(cx.window).any() {
            self.note_help(Help::Hint);
        }
        mem::take(&mut self.events)
    }

    /// Gives the action to the mode, and does what the mode asks of the board.
    fn act_in_mode(&mut self, action: Action, cx: &Context) {
        let cursor = self.autoplay().map(Autoplay::cursor);
        let request = match &mut self.mode {
            Mode::Hand(hand) => hand.act(action, &self.game, &mut self.feedback, cx),
            Mode::Autoplay { autoplay, .. } => {
                autoplay.act(action, &self.game, &mut self.feedback, cx)
            }
            Mode::Waiting { awaited, .. } => awaited.act(action),
            Mode::Review { review, .. } => review.act(action, &self.solver),
            Mode::Paused { .. } => match action {
                Action::Pause | Action::Select | Action::Back => ModeRequest::Leave,
                _ => ModeRequest::Nothing,
            },
        };
        self.report_seeking(cursor, cx);
        match request {
            ModeRequest::Nothing => {}
            ModeRequest::Pass => self.act_in_any_mode(action, cx),
            ModeRequest::Leave => self.leave_mode(),
            ModeRequest::LeaveAndPass => {
                self.leave_mode();
                self.act_in_mode(action, cx);
            }
            ModeRequest::Move {
                movement,
                held_over,
            } => self.make_move(movement, held_over, cx),
            ModeRequest::RetryFrom(moves) => self.retry_from(moves),
        }
    }

    fn act_in_any_mode(&mut self, action: Action, cx: &Context) {
        match action {
            Action::Undo
                if self.game.undo_would_cross() && self.last_key.is_held(action, cx.now) =>
            {
                let text = "This is move 0. Wait a moment, and {undo} brings back the game before";
                self.say(Tone::Plain.says(text));
            }
            Action::Undo => match self.game.undo() {
                Some(change) => self.show_change(change, Event::Undone, cx),
                None => self.say(Tone::Plain.says("Nothing to undo")),
            },
            Action::Redo => match self.game.redo(cx.now) {
                Some(change) => self.show_change(change, Event::Redone, cx),
                None => self.say(Tone::Plain.says("Nothing to redo")),
            },
            Action::Restart => self.start_attempt(self.puzzle()),
            Action::Solve => self.start_playback(
                Playback {
                    speed: self.speed,
                    ..Playback::default()
                },
                cx,
            ),
            Action::Pause if !self.is_solved() => self.mode.pause(),
            Action::Hint => self.give_hint(),
            Action::Coach => self.toggle_coach(),
            Action::Review => self.open_review(),
            Action::Map => self.say(narration::no_map(self.puzzle().rules())),
            _ => {}
        }
    }

    fn give_up_the_search(&mut self) {
        self.mode.end_wait();
        self.has_given_up_the_search = true;
        let text = "The search is stopped. A hint, the coach or the solver starts it again";
        self.say(Tone::Plain.says(text));
    }

    fn leave_mode(&mut self) {
        self.mode = match mem::take(&mut self.mode) {
            Mode::Autoplay { autoplay, beneath } => {
                self.speed = autoplay.speed;
                autoplay.hand_over(&mut self.game);
                *beneath
            }
            Mode::Waiting { beneath, .. }
            | Mode::Review { beneath, .. }
            | Mode::Paused { beneath } => *beneath,
            hand @ Mode::Hand(_) => hand,
        };
    }

    fn steer(&mut self, cx: &Context, steer: impl FnOnce(&mut Autoplay, &mut Feedback)) {
        if let Some(autoplay) = self.mode.autoplay_mut() {
            let cursor = autoplay.cursor();
            steer(autoplay, &mut self.feedback);
            self.report_seeking(Some(cursor), cx);
        }
    }

    fn report_seeking(&mut self, cursor_before: Option<u128>, cx: &Context) {
        if self.autoplay().map(Autoplay::cursor) != cursor_before {
            self.report_new_position(Event::PlaybackMoved, cx);
        }
    }

    /// Every change of position comes through here, so no win goes unreported.
    fn report_new_position(&mut self, event: Event, cx: &Context) {
        self.events.push(event);
        if self.moves() == 0 || !self.is_solved() {
            return;
        }
        let is_first_time = !self.game.attempt().marks.has(Mark::Won);
        self.game.attempt_mut().marks.add(Mark::Won);
        self.events.push(Event::Solved { is_first_time });
        if is_first_time && self.hand().is_some() {
            self.feedback.celebrate(cx);
        }
    }

    /// Makes a move or refuses it. `held_over` is where the disk hangs, if it has been lifted.
    fn make_move(&mut self, movement: Move, held_over: Option<Peg>, cx: &Context) {
        let from = self.game.position();
        if let Err(rule) = self.game.play(movement, cx.now) {
            self.say(Tone::Bad.says(rule.to_string()));
            if from.top(movement.from()).is_some() {
                self.feedback.motion = Motion::refusal(movement, held_over, cx);
            }
            return;
        }
        let cost = coach::cost(&self.solver, &from, &self.game.position()).unwrap_or(0);
        if cost > 0
            && !coach::was_wasted(
                &self.game.attempt().route,
                self.game.moves() - 1,
                &self.solver,
            )
        {
            self.events.push(Event::Slipped { from });
        }
        if cost > 0 && self.game.aids.coach {
            self.say(narration::cost(self, cost));
        }
        self.feedback.motion = match held_over {
            Some(peg) => Motion::put_down(peg, movement.to(), cx),
            None => Motion::whole_move(movement, cx),
        };
        self.mode.empty_hand();
        self.report_new_position(Event::Moved { from, cost }, cx);
    }

    fn show_change(&mut self, change: Change, event: Event, cx: &Context) {
        match change {
            Change::Moved(movement) => {
                self.mode.empty_hand();
                self.feedback.motion = Motion::whole_move(movement, cx);
            }
            Change::OtherAttempt => self.clear_table(),
        }
        self.report_new_position(event, cx);
    }

    fn start_attempt(&mut self, puzzle: Puzzle) {
        self.take_over();
        let is_restart = puzzle == self.puzzle();
        let moves = counted(self.game.moves(), "move");
        let can_go_back = self.game.begin(puzzle);
        self.clear_table();
        if can_go_back {
            let opening = if is_restart { "Restarted" } else { "New game" };
            self.say(Tone::Plain.says(format!("{opening}. {{undo}} brings back your {moves}")));
        } else if !is_restart && !puzzle.is_standard() {
            self.say(Tone::Plain.says(format!("To play this one again: {}", command(&puzzle))));
        }
        self.events.push(Event::Restarted);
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
        self.clear_table();
        self.say(Tone::Plain.says("Try again from here"));
        self.events.push(Event::Undone);
    }

    /// Clears away whatever belonged to the attempt that was on the board before.
    fn clear_table(&mut self) {
        self.mode = Mode::default();
        self.feedback = Feedback::default();
        self.has_given_up_the_search &= self.solver.serves(self.game.puzzle());
        self.solver = self.solver.reused_for(self.game.puzzle());
    }

    fn start_playback(&mut self, mut playback: Playback, cx: &Context) {
        let autoplay = match playback.script.take() {
            Some(script) => Autoplay::of_script(script, &playback, &self.solver, cx),
            None => match self.solver.route(&self.game.position()) {
                Ok(route) if route.is_empty() && self.game.moves() > 0 => return,
                Ok(route) => Autoplay::of_solution(route, &playback, cx),
                Err(unknown) => return self.wait_or_refuse(Awaited::Solve(playback), unknown),
            },
        };
        self.note_help(Help::Solver);
        self.feedback = Feedback::default();
        self.mode.start_playback(autoplay);
    }

    fn give_hint(&mut self) {
        match Hint::at(&self.position(), &self.solver) {
            Ok(hint) => {
                if let Mode::Hand(hand) = &mut self.mode
                    && let Some(hint) = hint
                {
                    hand.show_hint(hint);
                }
                self.note_help(Help::Hint);
            }
            Err(unknown) => self.wait_or_refuse(Awaited::Hint, unknown),
        }
    }

    fn open_review(&mut self) {
        let route = match self.autoplay() {
            Some(autoplay) if autoplay.is_scripted() => autoplay.route.clone(),
            _ => self.game_so_far().played(),
        };
        if route.is_empty() {
            return self.say(Tone::Plain.says("There are no moves to review yet"));
        }
        let times = match self.autoplay() {
            Some(autoplay) => autoplay.times.as_deref(),
            None => self.game.attempt().times.as_deref(),
        };
        match Review::of(route, times.unwrap_or_default(), &self.solver) {
            Ok(review) => {
                self.note_help(Help::Hint);
                self.mode.open_review(review);
            }
            Err(unknown) => self.wait_or_refuse(Awaited::Review, unknown),
        }
    }

    /// Waits if the search will bring an answer, and otherwise says why there is none.
    fn wait_or_refuse(&mut self, awaited: Awaited, unknown: Unknown) {
        if unknown == Unknown::NotSearched {
            self.has_given_up_the_search = false;
            self.mode.wait_for(awaited);
        } else {
            self.say(Tone::Plain.says(format!("{} is off here: {unknown}", awaited.name())));
        }
    }

    fn toggle_coach(&mut self) {
        let text = if self.game.aids.coach {
            self.game.aids.coach = false;
            "Coach off".to_owned()
        } else if let Err(unknown @ Unknown::TooLarge { .. }) = self.standing() {
            format!("The coach is off here: {unknown}")
        } else {
            self.game.aids.coach = true;
            "Coach on: it flags every wasted move. A coached game sets no best".to_owned()
        };
        self.say(Tone::Plain.says(text));
    }

    fn note_coaching(&mut self) {
        // A coach that has no answers is no help.
        if self.game.aids.coach
            && self.solver.has_distances()
            && !self.game.attempt().marks.has(Mark::Won)
        {
            self.game.attempt_mut().marks.add(Mark::Assisted);
        }
    }

    /// Marks the game as assisted, unless it is over already.
    fn note_help(&mut self, help: Help) {
        if !self.is_solved() {
            let attempt = self.game.attempt_mut();
            attempt.marks.add(Mark::Assisted);
            attempt.help = attempt.help.max(Some(help));
            self.events.push(Event::Helped(help));
        }
    }
}
