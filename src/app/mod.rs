//! What is on screen and what a key does, as a state machine with no I/O and no clock.
//!
//! [`App::update`] takes an input and the time, and gives back effects for the caller to carry out.
//! [`App::next_deadline`] says when it next wants to be told the time, and [`App::content`] says
//! what to draw.

pub mod board;
mod content;
mod context;
mod effect;
mod input;
mod key_hint;
mod launch;
mod list;
mod mouse;
pub mod overlays;
pub mod screens;
mod tab;
mod warnings;
pub mod wording;

use std::time::Duration;

use ratatui::layout::Position as Point;

use self::board::{Board, Event};
pub use self::content::Content;
pub use self::context::Context;
pub use self::effect::{Effect, Request};
pub use self::input::{Input, Mouse, Reply, WindowFit};
pub use self::key_hint::KeyHint;
pub use self::launch::{Launch, Opening};
pub use self::mouse::{Target, Targets};
use self::overlays::{Answer, NewGame, Overlay};
use self::screens::{Screen, Screens};
pub use self::tab::Tab;
use self::warnings::Warnings;
pub use self::wording::message::{Message, Tone};
use crate::game::saved_games::SavedGames;
use crate::notation::diagram;
use crate::settings::{Action, Key, Settings};

pub struct App {
    /// Where things were last drawn.
    targets: Targets,
    screens: Screens,
    tab: Tab,
    overlay: Option<Overlay>,
    warnings: Warnings,
    cx: Context,
    /// What the mouse button went down on, while it is down.
    grabbed: Option<Target>,
    is_suspended: bool,
}

impl App {
    pub fn new(settings: Settings, launch: Launch, saved_games: SavedGames, seed: u64) -> Self {
        let mut cx = Context::new(settings, seed);
        cx.saved_games = saved_games;
        cx.ask(Request::Inspect);
        Self {
            targets: Targets::default(),
            tab: launch.tab(),
            screens: Screens::new(launch, &mut cx),
            overlay: None,
            warnings: Warnings::default(),
            cx,
            grabbed: None,
            is_suspended: false,
        }
    }

    pub fn update(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        // No time passes for this one, or the frame that was just drawn could be out of date.
        if let Input::Drawn(targets) = input {
            self.targets = targets;
            return Vec::new();
        }
        self.cx.now = now;

        // The time up to the input passed on the screen as it was.
        self.tick();
        if input.is_from_the_player() {
            self.cx.is_unseen = false;
            self.warnings.dismiss_if_read(now);
        }
        match input {
            Input::Key(key) => self.press(key),

            Input::Mouse(mouse, at) => self.point(mouse, at),
            Input::Resize(room) => {
                self.cx.window = room;
                self.cx.is_unseen = room.is_too_small;
            }
            Input::Reply(reply) => self.receive(reply),
            Input::Suspend => {
                self.is_suspended = true;
                self.screens.save(&mut self.cx);
            }
            Input::Resume => self.is_suspended = false,
            Input::Quit => self.act(Action::Quit),
            Input::Tick | Input::Drawn(_) => {}
        }
        // The input may have started or stopped a clock.
        self.tick();
        self.screens.steer_search(self.tab, &mut self.cx);
        self.cx.take_effects()
    }

    /// When something will next change by itself, if anything will.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.screens.deadline(self.tab_in_view(), self.cx.now)
    }

    /// Everything that the next frame shows. The solver is asked here, so the view needn't ask it.
    pub fn content(&self) -> Content<'_> {
        Content {
            tab: self.tab,
            body: self.screen().body(&self.cx),
            overlay: self.overlay.as_ref(),
            puzzle: self.board().map(Board::puzzle),
            warning: self.warnings.oldest(),
            key_hints: self.screen().key_hints(&self.cx),
            keymap: &self.cx.settings.keymap,
        }
    }

    /// The settings in force, some of which the player can change in the game.
    pub const fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    pub fn warn(&mut self, warning: String) {
        self.warnings.add(warning, self.cx.now);
    }

    /// The board of the present screen, if it has one.
    pub fn board(&self) -> Option<&Board> {
        self.screen().board()
    }

    fn screen(&self) -> &dyn Screen {
        self.screens.get(self.tab)
    }

    fn tab_in_view(&self) -> Option<Tab> {
        let is_covered = self
            .overlay
            .as_ref()
            .is_some_and(Overlay::covers_the_screen);
        (!is_covered && !self.is_suspended).then_some(self.tab)
    }

    fn tick(&mut self) {
        self.screens.tick(self.tab_in_view(), &mut self.cx);
    }

    /// Does something on the present board, and tells its screen what came of it.
    fn on_board(&mut self, deed: impl FnOnce(&mut Board, &Context) -> Vec<Event>) {
        self.screens.get_mut(self.tab).on_board(&mut self.cx, deed);
    }

    fn show(&mut self, tab: Tab) {
        self.tab = tab;
        self.overlay = None;
        self.screens.open(tab, &mut self.cx);
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::SavedGames(stored) => {
                self.screens.refresh_saved_games(stored, &mut self.cx);
                if let Some(Overlay::NewGame(panel)) = &mut self.overlay
                    && self.tab == Tab::Play
                {
                    panel.list(&self.cx.saved_games);
                }
            }
            Reply::Records(tallies) => self.screens.show_records(tallies),
            Reply::Past(past) => self.screens.show_past(*past, &self.cx),
            Reply::Progress(progress, today) => {
                self.cx.progress = *progress;
                self.screens.practice.show_progress(today, &self.cx);
            }
            Reply::Searching(percent) => self.cx.note_search_progress(percent),
            Reply::Searched(solver) => {
                self.cx.end_search(&solver);
                self.screens.learn(&solver, &mut self.cx);
            }
            Reply::Warning(warning) => self.warn(warning),
        }
    }

    fn press(&mut self, key: Key) {
        if let Some(overlay) = &mut self.overlay
            && overlay.type_key(key)
        {
            return;
        }
        if let Some(action) = self.cx.settings.keymap.action(key) {
            self.act(action);
        }
    }

    /// Takes the keys that work everywhere, and hands on the rest.
    fn act(&mut self, action: Action) {
        if self
            .overlay
            .as_ref()
            .is_some_and(|overlay| overlay.is_closed_by(action))
        {
            self.overlay = None;
            return;
        }
        match action {
            Action::Quit => {
                self.screens.save(&mut self.cx);
                self.cx.emit(Effect::Quit);
            }
            Action::NextScreen => self.show(self.tab.next()),
            Action::PreviousScreen => self.show(self.tab.previous()),
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::Legend => self.overlay = Some(Overlay::Legend { scroll: 0 }),
            other => match &mut self.overlay {
                Some(overlay) => {
                    let limit = self.targets.scroll_limit;
                    if let Some(answer) = overlay.act(other, limit, &mut self.cx.dice) {
                        self.take_answer(answer);
                    }
                    self.try_the_panels_settings();
                }
                None => self.act_on_screen(other),
            },
        }
    }

    fn try_the_panels_settings(&mut self) {
        if let Some(Overlay::NewGame(panel)) = &self.overlay {
            self.cx.settings.theme = panel.theme;
            if panel.preset != self.cx.settings.preset {
                self.cx.settings.choose_preset(panel.preset);
            }
        }
    }

    fn act_on_screen(&mut self, action: Action) {
        if action == Action::NewGame && self.board().is_none() {
            self.show(Tab::Play);
        }
        let screen = self.screens.get_mut(self.tab);
        let chooses_puzzles = screen.chooses_puzzles();
        match (action, screen.board_mut()) {
            (Action::NewGame, Some(board)) if chooses_puzzles => {
                let mut panel = NewGame::like(board.game(), &self.cx.settings);
                if self.tab == Tab::Play {
                    self.screens.save(&mut self.cx);
                    panel.list(&self.cx.saved_games);
                    // Another window may have saved or won a game since the start.
                    self.cx.ask(Request::SavedGames);
                }
                self.overlay = Some(Overlay::NewGame(panel));
            }
            (Action::GoTo, Some(board)) if board.autoplay().is_some() => {
                board.pause();
                self.overlay = Some(Overlay::GoTo {
                    typed: String::new(),
                });
            }
            _ => screen.act(action, &mut self.cx),
        }
    }

    /// Closes the overlay, and does what it was opened to ask.
    fn take_answer(&mut self, answer: Answer) {
        self.overlay = None;
        match answer {
            Answer::Nothing => {}
            Answer::GoTo(number) => self.on_board(|board, cx| board.go_to(number, cx)),
            Answer::NewGame { puzzle, aids } => {
                self.on_board(|board, cx| board.begin(puzzle, aids, cx))
            }
            Answer::Resume(puzzle) => self.screens.resume(puzzle, &mut self.cx),
            Answer::JoinThePriests => {
                self.screens.join_the_priests(&self.cx);
                self.tab = Tab::Watch;
            }
        }
    }

    fn point(&mut self, mouse: Mouse, at: Point) {
        let under = self.targets.at(at);
        match mouse {
            Mouse::WheelUp => self.act(Action::Up),
            Mouse::WheelDown => self.act(Action::Down),
            Mouse::Press => {
                self.grabbed = under;
                if let Some(target) = under {
                    self.click(target, at);
                }
            }
            Mouse::Drag => match (self.grabbed, under) {
                (Some(timeline @ Target::Timeline(_)), _) => self.click(timeline, at),
                (Some(Target::Peg(_)), Some(Target::Peg(peg))) => {
                    self.on_board(|board, cx| board.carry_to(peg, cx))
                }
                _ => {}
            },
            Mouse::Release => {
                // Letting go where the button went down is a click, and the disk stays in hand.
                if let Some(Target::Peg(from)) = self.grabbed.take()
                    && let Some(Target::Peg(to)) = under
                    && from != to
                    && self.board().is_some_and(Board::is_holding)
                {
                    self.act(Action::Peg(to));
                }
            }
        }
    }

    fn click(&mut self, target: Target, at: Point) {
        match target {
            Target::Peg(peg) => self.act(Action::Peg(peg)),
            Target::Tab(tab) => self.show(tab),
            Target::Action(action) => self.act(action),
            Target::Command(action) => {
                self.overlay = None;
                self.act(action);
            }
            Target::Timeline(track) => {
                let whole = track.width.saturating_sub(1).max(1);
                let part = at.x.saturating_sub(track.x).min(whole);
                self.on_board(|board, cx| board.scrub(part, whole, cx));
            }
            Target::Map { triangle, depth } => {
                let part = |cells: u16, of: u16| (f64::from(cells) + 0.5) / f64::from(of);
                let across = part(at.x.saturating_sub(triangle.x), triangle.width);
                let down = part(at.y.saturating_sub(triangle.y), triangle.height);
                if let Some(board) = self.screens.get_mut(self.tab).board_mut() {
                    board.preview(diagram::nearest(
                        board.puzzle().disks(),
                        depth,
                        across,
                        down,
                    ));
                }
            }
            Target::Row { row, then } => {
                match &mut self.overlay {
                    Some(overlay) => overlay.choose_row(row),
                    None => self.screens.get_mut(self.tab).choose_row(row),
                }
                if let Some(action) = then {
                    self.act(action);
                }
            }
        }
    }
}
