//! The router: it gives each input to the overlay, the screen or the board, in one fixed order.

use std::time::Duration;

use super::board::Board;
use super::content::Content;
use super::data::context::{Context, Redirect};
use super::data::effect::{Effect, Request};
use super::data::handled::Handled;
use super::data::input::{Input, Reply, Typing};
use super::data::key_hint::KeyHint;
use super::data::message::Tone;
use super::data::mouse::Gesture;
use super::data::mouse::Pointer;
use super::data::tab::Tab;
use super::data::warnings::Warnings;
use super::overlays::{NewGame, Overlay, Submission};
use super::screens::launch::{Launch, Stored};
use super::screens::{Screen, Screens};
use crate::game::tower::Mastery;
use crate::notation::diagram;
use crate::settings::{Action, Choice, Key, Settings};

pub struct App {
    screens: Screens,
    tab: Tab,
    overlay: Option<Overlay>,
    warnings: Warnings,
    cx: Context,
    pointer: Pointer,
    is_suspended: bool,
}

impl App {
    pub fn new(settings: Settings, launch: Launch, stored: Stored, seed: u64) -> Self {
        let mut cx = Context::new(settings, seed);
        cx.saved_games = stored.saved_games;
        cx.has_history = stored.has_history;
        cx.last_won = stored.last_won;
        cx.next_game_number = stored.first_game_number;
        cx.mastery = stored.mastery;
        if cx.mastery < Mastery::ANY {
            cx.ask(Request::Mastery);
        }
        cx.ask(Request::Progress);
        Self {
            tab: launch.tab(),
            screens: Screens::new(launch, stored.practice, &mut cx),
            overlay: None,
            warnings: Warnings::default(),
            cx,
            pointer: Pointer::default(),
            is_suspended: false,
        }
    }

    pub const fn set_typing(&mut self, typing: Typing) {
        self.cx.typing = typing;
    }

    pub fn update(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        // No time passes for this one, or the frame that was just drawn could be out of date.
        if let Input::Drawn(targets) = input {
            self.pointer.targets = targets;
            return Vec::new();
        }
        self.cx.now = now;

        // The time up to the input passed on the screen as it was.
        self.tick();
        let input = match input {
            Input::Key(_) if self.screen().ends_at_any_key(&self.cx) => Input::Quit,
            other => other,
        };
        if input.is_from_the_player() {
            self.cx.last_input = Some(now);
            self.cx.is_unseen = false;
            self.warnings.dismiss_if_read(now);
        }
        match input {
            Input::Key(key) => self.press(key),
            Input::Paste(text) => self.paste(&text),
            Input::Mouse(mouse, at) => {
                if let Some(gesture) = self.pointer.follow(mouse, at) {
                    self.handle_gesture(gesture);
                }
            }
            Input::Gesture(gesture) => self.handle_gesture(gesture),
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
            Input::Quit => {
                self.route(Action::Quit);
            }
            Input::Tick | Input::Drawn(_) => {}
        }
        match self.cx.redirect.take() {
            Some(Redirect::Practice(entry)) => {
                self.show(Tab::Practice);
                self.screens.practice.start(entry, &mut self.cx);
            }
            Some(Redirect::Debugger) => {
                self.screens.open_debugger(&self.cx);
                self.tab = Tab::Watch;
            }
            None => {}
        }
        super::screens::report_events(self.screens.get_mut(self.tab), &mut self.cx);
        // The input may have started or stopped a clock.
        self.tick();
        let is_on_practice = self.tab == Tab::Practice;
        self.screens.practice.hold(is_on_practice, &mut self.cx);
        self.screens.update_search(self.tab, &mut self.cx);
        self.cx.take_effects()
    }

    /// When something will next change by itself, if anything will.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.screens.deadline(self.tab_in_view(), &self.cx)
    }

    /// Everything that the next frame shows. The solver is asked here, so the view needn't ask it.
    pub fn content(&self) -> Content<'_> {
        let screen = self.screen();
        let allowed = |mut hints: Vec<KeyHint>| {
            let is_allowed = |&action: &Action| screen.refusal(action).is_none();
            hints.retain(|hint| !hint.actions.is_empty() && hint.actions.iter().all(is_allowed));
            hints
        };
        let mut help: Vec<KeyHint> = Vec::new();
        if matches!(self.overlay, Some(Overlay::Help { .. })) || self.cx.typing != Typing::Keys {
            help = allowed(screen.help(&self.cx));
            help.retain(|hint| hint.actions != [Action::NextScreen]);
            help.extend([
                KeyHint::key(Action::NextScreen, "go to the next screen"),
                KeyHint::key(Action::Legend, "read the old story"),
                KeyHint::key(Action::Quit, "save and quit"),
            ]);
        }
        Content {
            tab: self.tab,
            body: screen.body(&self.cx),
            overlay: self.overlay.as_ref(),
            puzzle: self.board().map(Board::puzzle),
            unsaved: self.warnings.unsaved(),
            warning: self.warnings.oldest(),
            key_hints: allowed(screen.key_hints(&self.cx)),
            help,
            keymap: &self.cx.settings.keymap,
        }
    }

    /// The settings in force, some of which the player can change in the game.
    pub const fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    /// Nothing had been played before this run.
    pub const fn is_new_to_the_player(&self) -> bool {
        self.screens.play.is_first_game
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

    /// Gives something to the present board to handle, if there is one.
    fn on_board(&mut self, handle: impl FnOnce(&mut Board, &Context) -> Handled) -> Handled {
        match self.screens.get_mut(self.tab).board_mut() {
            Some(board) => handle(board, &self.cx),
            None => Handled::No,
        }
    }

    fn show(&mut self, tab: Tab) {
        self.tab = tab;
        self.overlay = None;
        self.screens.open(tab, &mut self.cx);
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::SavedGames(stored) => {
                if self.cx.take_saved_games(stored) == Handled::Yes {
                    self.screens.play.follow_other_window(&mut self.cx);
                    self.list_saved_games();
                }
            }
            Reply::Refused(id) => {
                self.screens.play.give_up(id, &self.cx);
                self.cx.ask(Request::SavedGames);
            }
            Reply::Unsaved(unsaved) => self.warnings.set_unsaved(unsaved),
            Reply::PracticeGranted(progress, saved_games) => {
                self.cx.saved_games = saved_games;
                self.screens.practice.grant(*progress, &mut self.cx);
            }
            Reply::PracticeRefused => self.screens.practice.refuse(&self.cx),
            Reply::Records(tallies) => self.screens.show_records(tallies),
            Reply::Past(past) => self.screens.play.show_past(*past, &self.cx),
            Reply::Progress(progress) => {
                self.cx.take_progress(*progress);
                self.screens.practice.show_progress(&self.cx);
            }
            Reply::Mastery(mastery) => self.cx.mastery = self.cx.mastery.max(mastery),
            Reply::Searching(percent) => self.cx.note_search_progress(percent),
            Reply::Searched(solver) => {
                self.cx.end_search(&solver);
                self.screens.learn(&solver, &mut self.cx);
            }
            Reply::Warning(warning) => self.warn(warning),
        }
    }

    fn press(&mut self, key: Key) {
        let typed = self
            .overlay
            .as_mut()
            .map_or(Handled::No, |overlay| overlay.type_key(key.half_width()));
        if typed == Handled::No
            && let Some(action) = self.cx.settings.keymap.action(key)
        {
            self.route(action);
        }
    }

    /// Pasted text goes into the open field for as long as it fits there, and is never a command.
    fn paste(&mut self, text: &str) {
        let Some(overlay) = &mut self.overlay else {
            return;
        };
        for character in text.trim().chars() {
            if overlay.type_key(Key::Char(character).half_width()) == Handled::No {
                return;
            }
        }
    }

    /// The one way in: each of these gets the action in turn, until one has handled it.
    fn route(&mut self, action: Action) -> Handled {
        if action == Action::Back {
            return self.close_topmost();
        }
        self.act_in_overlay(action)
            .or_else(|| self.act_everywhere(action))
            .or_else(|| self.open_overlay(action))
            .or_else(|| self.act_in_pause(action))
            .or_else(|| self.refuse(action))
            .or_else(|| self.screens.get_mut(self.tab).act(action, &mut self.cx))
            .or_else(|| self.on_board(|board, cx| board.act(action, cx)))
    }

    /// Esc closes the first of these that is open.
    fn close_topmost(&mut self) -> Handled {
        let question = self.overlay.as_mut().map_or(Handled::No, Overlay::cancel);
        question
            .or_else(|| Handled::when(self.overlay.take().is_some()))
            .or_else(|| self.on_board(Board::close_topmost))
            .or_else(|| self.screens.get_mut(self.tab).close(&mut self.cx))
            .or_else(|| self.on_board(Board::stop_search))
    }

    fn act_in_overlay(&mut self, action: Action) -> Handled {
        let Some(overlay) = &mut self.overlay else {
            return Handled::No;
        };
        match overlay.act(action, self.pointer.targets.scroll_limit, &mut self.cx.rng) {
            Handled::Yes => self.take_the_panels_settings(),
            Handled::No => return Handled::No,
            Handled::Asking(Submission::Delete(id)) => {
                self.screens.play.delete(id, &mut self.cx);
                self.list_saved_games();
            }
            Handled::Asking(submission) => self.submit(submission),
        }
        Handled::Yes
    }

    fn act_everywhere(&mut self, action: Action) -> Handled {
        match action {
            Action::Quit => {
                self.screens.save(&mut self.cx);
                self.cx.emit(Effect::Quit);
            }
            Action::NextScreen => self.show(self.tab.next()),
            Action::PreviousScreen => self.show(self.tab.previous()),
            Action::Help => self.overlay = Some(Overlay::Help { page: 0, scroll: 0 }),
            Action::Legend => self.overlay = Some(Overlay::Legend { scroll: 0 }),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    /// A paused board takes every key, so that no screen can act behind its back.
    fn act_in_pause(&mut self, action: Action) -> Handled {
        self.on_board(|board, cx| {
            if board.mode().is_paused() {
                board.act(action, cx)
            } else {
                Handled::No
            }
        })
    }

    fn refuse(&mut self, action: Action) -> Handled {
        let Some(reason) = self.screen().refusal(action.by_key()) else {
            return Handled::No;
        };
        if let Some(board) = self.screens.get_mut(self.tab).board_mut() {
            board.say(Tone::Plain.says(reason));
        }
        Handled::Yes
    }

    fn take_the_panels_settings(&mut self) {
        let Some(Overlay::NewGame(panel)) = &self.overlay else {
            return;
        };
        let cx = &mut self.cx;
        if let Some(chosen) = panel.theme.filter(|_| panel.theme != cx.settings.theme) {
            let in_file = cx.settings.theme_in_file;
            cx.choose(Choice::Theme { chosen, in_file });
        }
        if panel.preset != cx.settings.preset {
            let (chosen, in_file) = (panel.preset, cx.settings.preset_in_file);
            cx.choose(Choice::Preset { chosen, in_file });
        }
    }

    fn open_overlay(&mut self, action: Action) -> Handled {
        if self.screen().refusal(action).is_some() {
            return Handled::No;
        }
        if action == Action::NewGame && self.board().is_none() {
            self.show(Tab::Play);
        }
        match (action, self.screens.get_mut(self.tab).board_mut()) {
            (Action::NewGame, Some(board)) => {
                self.overlay = Some(Overlay::NewGame(NewGame::like(
                    board.game(),
                    &self.cx.settings,
                )));
                if self.tab == Tab::Play {
                    self.screens.save(&mut self.cx);
                    self.list_saved_games();
                    // Another window may have saved or won a game since the start.
                    self.cx.ask(Request::SavedGames);
                }
            }
            (Action::GoTo, Some(board)) if board.mode().autoplay().is_some() => {
                board.steer(&self.cx, |autoplay, _| autoplay.pause());
                self.overlay = Some(Overlay::GoTo {
                    typed: String::new(),
                });
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn list_saved_games(&mut self) {
        if let Some(Overlay::NewGame(panel)) = &mut self.overlay
            && self.tab == Tab::Play
        {
            panel.list(&self.cx.saved_games, self.screens.play.game_id());
        }
    }

    /// Closes the overlay, and does what it was opened to ask.
    fn submit(&mut self, submission: Submission) {
        self.overlay = None;
        let cx = &self.cx;
        match (submission, self.screens.get_mut(self.tab).board_mut()) {
            (Submission::GoTo(number), Some(board)) => {
                let moves_before = board.game().moves();
                board.steer(cx, |autoplay, feedback| {
                    autoplay.go_to(number, moves_before, feedback, cx)
                });
            }
            (Submission::NewGame { puzzle, aids }, _) => {
                let screen = self.screens.get_mut(self.tab);
                screen.begin(puzzle, aids, &mut self.cx);
            }
            (Submission::Resume(id), _) => self.screens.play.resume(id, &mut self.cx),
            (Submission::WatchLegend, _) => {
                self.screens.watch_legend(cx);
                self.tab = Tab::Watch;
            }
            _ => {}
        }
    }

    fn handle_gesture(&mut self, gesture: Gesture) {
        let action = match gesture {
            Gesture::Act(action) => Some(action),
            Gesture::CloseAndAct(action) => {
                self.overlay = None;
                Some(action)
            }
            Gesture::Show(tab) => return self.show(tab),
            Gesture::Practise(entry) => {
                self.cx.redirect = Some(Redirect::Practice(entry));
                None
            }
            Gesture::ChooseRow { row, then } => {
                match &mut self.overlay {
                    Some(overlay) => overlay.choose_row(row),
                    None => self.screens.get_mut(self.tab).choose_row(row),
                }
                then
            }
            Gesture::Drop(peg) => {
                let is_holding = self.board().is_some_and(|board| board.mode().is_holding());
                is_holding.then_some(Action::Peg(peg))
            }
            Gesture::PointAtMap {
                depth,
                across,
                down,
            } => self.board().map(|board| {
                Action::Preview(diagram::nearest(
                    board.puzzle().disks(),
                    depth,
                    across,
                    down,
                ))
            }),
        };
        if let Some(action) = action {
            self.route(action);
        }
    }
}
