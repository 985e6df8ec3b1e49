//! What is on screen and what a key does, as a state machine with no I/O and no clock.
//!
//! [`App::update`] takes an input and the time, and gives back effects for the caller to carry out.
//! [`App::next_deadline`] says when it next wants to be told the time.

mod autosave;
mod dispatch;
pub mod exercise;
pub mod footer;
mod io;
mod launch;
mod layout;
mod message;
pub mod new_game;
pub mod practice;
pub mod records;
pub mod session;

use std::time::Duration;

use ratatui::layout::Size;

use self::autosave::Autosave;
pub use self::io::{Context, Effect, Input, Mouse, Reply, Request};
pub use self::launch::Launch;
pub use self::layout::{Layout, Target};
pub use self::message::{Message, Tone};
use self::new_game::NewGame;
use self::practice::Practice;
use self::records::Records;
use self::session::Session;
use crate::puzzle::Puzzle;
use crate::settings::Settings;

pub const LEAST_SIZE: Size = Size::new(30, 10);
const WIDTH_FOR_PANEL: u16 = 66;

/// A warning stays at least this long, so that a quick typist doesn't wipe it unread.
const WARNING_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Watch,
    Practice,
    Records,
}

impl Screen {
    pub const ALL: [Self; 4] = [Self::Play, Self::Watch, Self::Practice, Self::Records];

    pub const fn title(self) -> &'static str {
        ["Play", "Watch", "Practice", "Records"][self as usize]
    }
}

/// A page or a prompt that takes the keys while it is open.
#[derive(Debug)]
pub enum Overlay {
    Help { scroll: u16 },
    Legend { scroll: u16 },
    NewGame(NewGame),
    GoTo { typed: String },
}

pub struct App {
    pub settings: Settings,
    pub screen: Screen,
    pub overlay: Option<Overlay>,
    pub practice: Practice,
    pub records: Records,
    /// Trouble with the stored files, oldest first.
    pub warnings: Vec<String>,
    /// Where things were last drawn.
    pub layout: Layout,
    play: Session,
    /// The Watch screen, and the puzzle that Play had when it was opened.
    watch: Option<(Session, Puzzle)>,
    cx: Context,
    autosave: Autosave,
    warning_shown: Duration,
    /// The puzzle being searched, and the percentage done.
    search: Option<(Puzzle, u8)>,
    /// What the mouse button went down on, while it is down.
    grabbed: Option<Target>,
    is_suspended: bool,
}

impl App {
    pub fn update(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        self.cx.now = now;
        let is_players_doing = matches!(input, Input::Key(_) | Input::AltKey(_) | Input::Mouse(..));
        if is_players_doing && self.screen == Screen::Play
            || self.play.game.attempt().clock.is_running()
        {
            self.autosave.touch();
        }
        if is_players_doing && !self.warnings.is_empty() && now >= self.warning_shown + WARNING_TIME
        {
            self.warnings.remove(0);
            self.warning_shown = now;
        }

        self.advance();
        self.cx.is_unseen &= !is_players_doing;
        match input {
            Input::Key(key) => self.press(key),
            Input::AltKey(key) => self.press_after_escape(key),
            Input::Mouse(mouse, at) => self.point(mouse, at),
            Input::Resize(size) => {
                self.cx.size = size;
                self.cx.is_unseen = self.is_too_small();
            }
            Input::Reply(reply) => self.receive(reply),
            Input::Suspend => self.is_suspended = true,
            Input::Resume => self.is_suspended = false,
            Input::Quit => self.cx.effects.push(Effect::Quit),
            Input::Tick => {}
        }
        self.advance();
        self.practice.judge(&mut self.cx);
        self.ask_for_search();

        let is_leaving = self.is_suspended
            || self
                .cx
                .effects
                .iter()
                .any(|effect| matches!(effect, Effect::Quit));
        let save = self.autosave.due(&self.play.game, now, is_leaving);
        save.into_iter()
            .for_each(|game| self.cx.ask(Request::Save(game)));
        let effects = std::mem::take(&mut self.cx.effects);
        for effect in &effects {
            if let Effect::Store(Request::AddEvent(event)) = effect {
                self.practice.progress.note(event.clone());
            }
        }
        effects
    }

    /// When something will next change by itself, if anything will.
    pub fn next_deadline(&self) -> Option<Duration> {
        let session = self.session().filter(|_| self.board_is_in_view());
        let is_timed = self.play.game.attempt().clock.is_running();
        let deadlines = [
            session.and_then(|session| session.next_deadline(self.cx.now)),
            self.autosave.deadline(is_timed),
        ];
        deadlines.into_iter().flatten().min()
    }

    pub const fn now(&self) -> Duration {
        self.cx.now
    }

    pub const fn size(&self) -> Size {
        self.cx.size
    }

    /// Whether a panel has to take the board's place, instead of standing beside it.
    pub const fn is_narrow(&self) -> bool {
        self.cx.size.width < WIDTH_FOR_PANEL
    }

    pub const fn is_too_small(&self) -> bool {
        self.cx.size.width < LEAST_SIZE.width || self.cx.size.height < LEAST_SIZE.height
    }

    /// The board of the present screen, if it has one.
    pub fn session(&self) -> Option<&Session> {
        match self.screen {
            Screen::Play => Some(&self.play),
            Screen::Watch => self.watch.as_ref().map(|(session, _)| session),
            Screen::Practice => self.practice.exercise().map(|exercise| &exercise.session),
            Screen::Records => self.records.viewer.as_ref(),
        }
    }

    /// How far the search for the present board has come, while there is one.
    pub fn search_progress(&self) -> Option<u8> {
        let solver = &self.session()?.solver;
        self.search
            .filter(|(puzzle, _)| solver.awaits_search() && solver.serves(puzzle))
            .map(|(_, percent)| percent)
    }

    /// Runs `act` on every screen's board, telling it which screen that is.
    fn each_session(&mut self, mut act: impl FnMut(Screen, &mut Session, &mut Context)) {
        let watch = self.watch.as_mut().map(|(session, _)| session);
        let sessions = [
            Some(&mut self.play),
            watch,
            self.practice.session_mut(),
            self.records.viewer.as_mut(),
        ];
        for (screen, session) in Screen::ALL.into_iter().zip(sessions) {
            if let Some(session) = session {
                act(screen, session, &mut self.cx);
            }
        }
    }

    fn with_session(&mut self, mut act: impl FnMut(&mut Session, &mut Context)) {
        let present = self.screen;
        self.each_session(|screen, session, cx| {
            if screen == present {
                act(session, cx);
            }
        });
    }

    fn board_is_in_view(&self) -> bool {
        !self.is_suspended && matches!(self.overlay, None | Some(Overlay::GoTo { .. }))
    }

    /// Brings every board up to the present time. Those out of view stand still.
    fn advance(&mut self) {
        let in_view = self.board_is_in_view().then_some(self.screen);
        self.each_session(|screen, session, cx| session.advance(in_view == Some(screen), cx));
    }

    fn ask_for_search(&mut self) {
        let waiting = self
            .session()
            .map(|session| &session.solver)
            .filter(|solver| solver.awaits_search());
        if let Some(puzzle) = waiting
            .map(|solver| *solver.puzzle())
            .filter(|_| self.search_progress().is_none())
        {
            self.search = Some((puzzle, 0));
            self.cx.effects.push(Effect::Search(puzzle));
        }
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Records(tallies) => {
                self.play.announce_best(&tallies);
                if self.screen == Screen::Records {
                    self.records.show(tallies);
                }
            }
            Reply::Progress(progress, today) => self.practice.show(*progress, today),
            Reply::Searching(percent) => {
                self.search = self.search.map(|(puzzle, _)| (puzzle, percent))
            }
            Reply::Searched(solver) => {
                self.search.take_if(|(puzzle, _)| solver.serves(puzzle));
                self.each_session(|_, session, cx| session.learn(&solver, cx));
            }
            Reply::Warning(warning) => {
                if self.warnings.is_empty() {
                    self.warning_shown = self.cx.now;
                }
                self.warnings.push(warning);
            }
        }
    }
}
