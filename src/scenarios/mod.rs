//! The app and its view, driven by keys and made-up time, and read as a player would read them.

mod debugger;
mod events;
mod fair_play;
mod look;
mod play;
mod practice;
mod puzzles;
mod results;
mod robustness;
mod saving;
mod screens;
mod today;
mod towers;
mod watch;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use jiff::civil::{Date, date};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use crate::app::board::Board;
use crate::app::board::mode::autoplay::Playback;
use crate::app::data::entry::Entry;
use crate::app::screens::Body;
use crate::app::{
    App, Effect, Input, Launch, Looping, Mouse, Opening, Reply, Request, Stored, Tab,
};
use crate::game::practice::daily;
use crate::game::practice::progress::{DatedEntry, Progress, ProgressEntry};
use crate::game::records::record::{Record, SeenScrambles};
use crate::game::records::tally::{Past, Tally};
use crate::game::tower::Mastery;
use crate::game::{Aids, Game, Relay};
use crate::notation::stored::read_puzzle;
use crate::puzzle::{Puzzle, Rules, Variant};
use crate::settings::{Key, Settings, ThemeName};
use crate::solver::Solver;
use crate::store::{Change, GameId, Outcome, SavedGame, SavedGames};
use crate::view::theme::background::{Background, DEFAULT_DARK};
use crate::view::{self, Depth, Glyphs, Theme};

const THREE_DISKS: &str = "13123213212313";

fn classic(disks: u8) -> Puzzle {
    standard(Variant::Classic, 3, disks)
}

fn standard(variant: Variant, pegs: u8, disks: u8) -> Puzzle {
    Puzzle::standard(Rules::new(variant, pegs).unwrap(), disks).unwrap()
}

fn between(from: &str, to: &str) -> Puzzle {
    read_puzzle(&format!("classic 3 {from} {to}")).unwrap()
}

/// That of the day on which each rig begins.
fn the_daily() -> Puzzle {
    daily::puzzle(Files::default().today).puzzle
}

fn to_play(opening: Opening) -> Launch {
    let aids = Aids::default();
    Launch::Play { opening, aids }
}

fn to_watch(puzzle: Puzzle, playback: Playback, looping: Option<Looping>) -> Launch {
    Launch::Watch {
        solver: Solver::new(&puzzle),
        playback,
        code: None,
        looping,
    }
}

fn theme(background: Background, depth: Depth, glyphs: Glyphs) -> Theme {
    Theme::new(ThemeName::Default, background, depth, glyphs)
}

struct Files {
    saved_games: SavedGames,
    log: Vec<DatedEntry>,
    today: Date,
    /// Which window holds each lock. Practice has the one with no game.
    locks: HashMap<Option<GameId>, u64>,
    windows: u64,
}

impl Default for Files {
    fn default() -> Self {
        Self {
            saved_games: SavedGames::default(),
            log: Vec::new(),
            today: date(2026, 12, 25),
            locks: HashMap::new(),
            windows: 0,
        }
    }
}

impl Files {
    fn progress(&self) -> Progress {
        let mut progress = Progress::on(self.today);
        for entry in &self.log {
            progress.note(entry.clone());
        }
        progress
    }

    fn lock(&mut self, what: Option<GameId>, window: u64) -> bool {
        *self.locks.entry(what).or_insert(window) == window
    }

    fn games_for(&self, window: u64) -> SavedGames {
        let others = self.locks.iter().filter(|(_, owner)| **owner != window);
        SavedGames {
            open_elsewhere: others.filter_map(|(id, _)| *id).collect(),
            ..self.saved_games.clone()
        }
    }

    fn add(&mut self, entry: ProgressEntry) {
        let on = Some(self.today);
        self.log.push(DatedEntry { entry, on });
    }
}

/// Stands in for the terminal, the store and the search thread.
struct Rig {
    /// Boxed, or a gallery of these would overflow a test's stack.
    app: Box<App>,
    theme: Theme,
    now: Duration,
    size: Size,
    /// The latest frame.
    buffer: Buffer,
    /// Replies that a slow store has yet to give. A quick one has no queue.
    slow_store: Option<Vec<Reply>>,
    /// Shared by the windows that are open at once.
    files: Rc<RefCell<Files>>,
    window: u64,
    saves: usize,
    records: Vec<Record>,
    kept: Vec<String>,
    search: Option<Puzzle>,
}

impl Rig {
    fn new(settings: Settings, launch: Launch, files: Rc<RefCell<Files>>) -> Self {
        let mut rig = Self::unopened(settings, launch, files);
        rig.resize(80, 24);
        rig
    }

    fn unopened(settings: Settings, launch: Launch, files: Rc<RefCell<Files>>) -> Self {
        files.borrow_mut().windows += 1;
        let window = files.borrow().windows;
        let has_practice = launch.tab() == Tab::Practice && files.borrow_mut().lock(None, window);
        let stored = Stored {
            saved_games: files.borrow().games_for(window),
            has_history: !files.borrow().log.is_empty(),
            mastery: Mastery::default(),
            last_won: None,
            practice: has_practice.then(|| files.borrow().progress()),
            first_game_number: window << 32,
        };
        Self {
            app: Box::new(App::new(settings, launch, stored, 7)),
            theme: theme(Background::Dark(DEFAULT_DARK), Depth::True, Glyphs::Unicode),
            now: Duration::ZERO,
            size: Size::ZERO,
            buffer: Buffer::default(),
            slow_store: None,
            files,
            window,
            saves: 0,
            records: Vec::new(),
            kept: Vec::new(),
            search: None,
        }
    }

    fn launch(launch: Launch) -> Self {
        Self::new(Settings::default(), launch, Rc::default())
    }

    fn play(puzzle: Puzzle) -> Self {
        Self::launch(to_play(Opening::Fresh(puzzle)))
    }

    fn watch(puzzle: Puzzle, at: u128) -> Self {
        let playback = Playback {
            at,
            paused: true,
            ..Playback::default()
        };
        Self::launch(to_watch(puzzle, playback, None))
    }

    fn relay(puzzle: Puzzle) -> Self {
        let (opening, mut aids) = (Opening::Fresh(puzzle), Aids::default());
        aids.relay = Relay::of(3);
        Self::launch(Launch::Play { opening, aids })
    }

    fn practice() -> Self {
        Self::launch(Launch::Practice(None))
    }

    fn start(entry: Entry) -> Self {
        Self::launch(Launch::Practice(Some(entry)))
    }

    /// Another window with the same data folder, on an entry of the Practice menu.
    fn beside_on(&self, entry: Entry) -> Self {
        let launch = Launch::Practice(Some(entry));
        Self::new(Settings::default(), launch, self.files.clone())
    }

    /// A later run, for which no earlier window has Practice.
    fn reopened_on(&self, entry: Entry) -> Self {
        self.files.borrow_mut().locks.remove(&None);
        self.beside_on(entry)
    }

    /// Adds entries as an earlier release wrote them, with no dates.
    fn with_old_log(&mut self, entries: impl IntoIterator<Item = ProgressEntry>) -> &mut Self {
        let undated = entries
            .into_iter()
            .map(|entry| DatedEntry { entry, on: None });
        self.files.borrow_mut().log.extend(undated);
        self.input(Input::Reply(Reply::Progress(Box::new(self.progress()))))
    }

    fn wait_days(&mut self, days: i32) -> &mut Self {
        self.files.borrow_mut().today += jiff::ToSpan::days(days);
        self.with_old_log([])
    }

    /// Quits, and opens the game again with no arguments.
    fn reopened(&mut self) -> Self {
        self.keys("q").beside(Opening::LastPlayed)
    }

    /// Another window with the same data folder.
    fn beside(&self, opening: Opening) -> Self {
        let launch = to_play(opening);
        let mut rig = Self::unopened(Settings::default(), launch, self.files.clone());
        rig.records = self.records.clone();
        rig.resize(80, 24);
        rig
    }

    fn saved(&self) -> Option<Game> {
        self.files
            .borrow()
            .saved_games
            .last_played()
            .map(SavedGame::replay)
    }

    fn input(&mut self, input: Input) -> &mut Self {
        for effect in self.app.update(input, self.now) {
            match effect {
                Effect::Store(Request::Save(change)) => self.save(&change),
                Effect::Store(Request::Past(category)) => {
                    let mut past = Past::new(category);
                    for record in &self.records {
                        past.add(record.clone());
                    }
                    self.reply(Reply::Past(Box::new(past)));
                }
                Effect::Store(Request::SavedGames) => {
                    let saved_games = self.files.borrow().games_for(self.window);
                    self.reply(Reply::SavedGames(saved_games));
                }
                Effect::Store(Request::AddProgress(entry)) => self.files.borrow_mut().add(entry),
                Effect::Store(Request::DeleteRecord(record)) => {
                    self.records.retain(|it| *it != *record)
                }
                Effect::Store(Request::Mastery) => {
                    let earned = self.records.iter().map(Mastery::earned_by).max();
                    self.reply(Reply::Mastery(earned.unwrap_or_default()));
                }
                Effect::Store(Request::Records) => {
                    self.reply(Reply::Records(Tally::all(self.records.clone())))
                }
                Effect::Store(Request::Progress) => {
                    self.reply(Reply::Progress(Box::new(self.progress())))
                }
                Effect::Search(puzzle) => self.search = Some(puzzle),
                Effect::StopSearching => self.search = None,
                Effect::Store(Request::ClaimPractice) => {
                    let is_granted = self.files.borrow_mut().lock(None, self.window);
                    let games = self.files.borrow().games_for(self.window);
                    self.reply(match is_granted {
                        true => Reply::PracticeGranted(Box::new(self.progress()), games),
                        false => Reply::PracticeRefused,
                    });
                }
                Effect::Store(Request::ReleasePractice) => self.unlock(Option::is_none),
                Effect::Quit => self.unlock(|_| true),
                Effect::PrintAtExit(lines) => self.kept.extend(lines),
                Effect::Store(Request::AddChoice(_)) => {}
            }
        }
        self
    }

    fn reply(&mut self, reply: Reply) {
        match &mut self.slow_store {
            Some(queue) => queue.push(reply),
            None => {
                self.input(Input::Reply(reply));
            }
        }
    }

    fn catch_up(&mut self) -> &mut Self {
        for reply in self.slow_store.replace(Vec::new()).unwrap_or_default() {
            self.input(Input::Reply(reply));
        }
        self
    }

    fn progress(&self) -> Progress {
        self.files.borrow().progress()
    }

    fn unlock(&self, is_it: impl Fn(&Option<GameId>) -> bool) {
        let locks = &mut self.files.borrow_mut().locks;
        locks.retain(|what, owner| *owner != self.window || !is_it(what));
    }

    fn save(&mut self, change: &Change) {
        self.saves += 1;
        let mut files = self.files.borrow_mut();
        let is_current = files.saved_games.get(change.id) == change.before.as_ref();
        if !is_current || !files.lock(Some(change.id), self.window) {
            drop(files);
            return self.reply(Reply::Refused(change.id));
        }
        files.saved_games.apply(change);
        if !matches!(change.outcome, Outcome::Playing(_)) {
            files.locks.remove(&Some(change.id));
        }
        let Outcome::Won(mut record, result) = change.outcome.clone() else {
            return;
        };
        if let Some(entry) = result {
            files.add(entry);
        }
        record.finished = Some("2026-12-25T10:00:00+00:00".to_owned());
        self.records.push(*record);
        let mut seen = SeenScrambles::default();
        for record in &mut self.records {
            seen.mark(record);
        }
    }

    /// Each character is a key, and so is a name in angle brackets.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for (index, part) in keys.split(['<', '>']).enumerate() {
            let keys: Vec<Key> = if index % 2 == 1 {
                vec![Key::named(part).unwrap()]
            } else {
                part.chars().map(Key::typing).collect()
            };
            for key in keys {
                self.input(Input::Key(key));
            }
        }
        self
    }

    fn mouse(&mut self, mouse: Mouse, x: u16, y: u16) -> &mut Self {
        self.draw();
        self.input(Input::Mouse(mouse, Position::new(x, y)))
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let (x, y) = self.find(text);
        self.mouse(Mouse::Press, x, y).mouse(Mouse::Release, x, y)
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.input(Input::Resize(view::window_fit(self.size)))
    }

    /// Lets time pass, waking the app only when it has asked to be woken.
    fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(millis);
        while let Some(deadline) = self.app.next_deadline().filter(|&deadline| deadline <= end) {
            self.now = self.now.max(deadline);
            self.input(Input::Tick);
            assert!(
                self.app.next_deadline().is_none_or(|next| next > self.now),
                "the loop would spin"
            );
        }
        self.now = end;
        self.input(Input::Tick)
    }

    fn finish_search(&mut self) -> &mut Self {
        let mut solver = Solver::new(&self.search.take().unwrap());
        solver.search(|_| ControlFlow::Continue(()));
        self.input(Input::Reply(Reply::Searched(Box::new(solver))))
    }

    fn board(&self) -> &Board {
        self.app.board().unwrap()
    }

    fn solver(&self) -> Solver {
        Solver::new(&self.board().puzzle())
    }

    fn is_playing(&self) -> bool {
        let autoplay = self.app.board().and_then(|board| board.mode().autoplay());
        autoplay.is_some_and(|autoplay| autoplay.is_playing())
    }

    fn position(&self) -> String {
        self.board().position().to_string()
    }

    /// The keys of the next `moves` best moves.
    fn best_keys(&self, moves: usize) -> String {
        let route = self.solver().route(&self.board().position()).unwrap();
        route
            .steps()
            .take(moves)
            .flat_map(|step| [step.way().from().letter(), step.way().to().letter()])
            .collect()
    }

    fn play_best(&mut self, moves: usize) -> &mut Self {
        self.keys(&self.best_keys(moves))
    }

    /// Plays the best moves, each after its own wait.
    fn play_timed(&mut self, waits: &[u64]) -> &mut Self {
        for &millis in waits {
            self.wait(millis).play_best(1);
        }
        self
    }

    fn draw(&mut self) {
        let backend = TestBackend::new(self.size.width, self.size.height);
        let mut terminal = Terminal::new(backend).unwrap();
        let content = self.app.content();
        let mut targets = Default::default();
        terminal
            .draw(|frame| targets = view::draw(frame, &content, &self.theme, None))
            .unwrap();
        self.input(Input::Drawn(targets));
        self.buffer = terminal.backend().buffer().clone();
    }

    fn screen(&mut self) -> String {
        self.draw();
        let row = |row: Rect| {
            row.positions()
                .map(|at| self.buffer[at].symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        self.buffer.area.rows().map(row).collect()
    }

    fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let place =
            |(row, line): (u16, &str)| Some((line[..line.find(text)?].chars().count() as u16, row));
        (0..)
            .zip(screen.lines())
            .find_map(place)
            .unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    /// The colour behind a disk's number.
    fn colour_of_disk(&mut self, number: &str) -> Color {
        self.draw();
        let mut cells = self.buffer.content.iter().skip(self.size.width.into());
        cells
            .find(|cell| cell.symbol() == number && cell.bg != Color::Reset)
            .unwrap()
            .bg
    }

    /// Looks for `text` as whole words, however the lines are broken.
    fn has(&mut self, text: &str) -> bool {
        let words = self
            .screen()
            .replace('│', " ")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        words
            .match_indices(text)
            .any(|(at, _)| !words[at + text.len()..].starts_with(char::is_alphanumeric))
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} in\n{}", self.screen());
        self
    }
}
