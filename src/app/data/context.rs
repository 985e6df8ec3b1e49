//! What every part of the app needs while it handles an input.

use std::time::Duration;

use crate::app::data::effect::{Effect, Request};
use crate::app::data::entry::Entry;
use crate::app::data::handled::Handled;
use crate::app::data::input::{Typing, WindowFit};
use crate::game::practice::progress::{DatedEntry, Progress, ProgressEntry};
use crate::game::tower::Mastery;
use crate::puzzle::{Puzzle, Rng};
use crate::settings::{Choice, Settings};
use crate::solver::Solver;
use crate::store::{Change, GameId, SavedGames};

pub struct Context {
    pub now: Duration,
    /// When the player last pressed a key or clicked.
    pub last_input: Option<Duration>,
    pub typing: Typing,
    pub window: WindowFit,
    /// The window has become too small for a board, and nobody has played on in it.
    pub is_unseen: bool,
    pub settings: Settings,
    pub rng: Rng,
    pub progress: Progress,
    pub mastery: Mastery,
    /// The unfinished games, as this window knows them.
    pub saved_games: SavedGames,
    /// Something had been won or practised before this run.
    pub has_history: bool,
    /// The puzzle of the latest win before this run.
    pub last_won: Option<Puzzle>,
    /// An entry has been made since the progress last came from the store.
    has_remembered: bool,
    /// The same for a game.
    has_saved: bool,
    pub next_game_number: u64,
    pub redirect: Option<Redirect>,
    search: Option<RunningSearch>,
    effects: Vec<Effect>,
}

/// Where one screen sends the player, in another.
pub enum Redirect {
    Practice(Entry),
    /// Watch, with the code of the solver for Play's puzzle.
    Debugger,
}

/// The search that is running.
struct RunningSearch {
    puzzle: Puzzle,
    percent: u8,
}

impl Context {
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self {
            now: Duration::ZERO,
            last_input: None,
            typing: Typing::Keys,
            window: WindowFit::default(),
            is_unseen: false,
            settings,
            rng: Rng::new(seed),
            progress: Progress::default(),
            saved_games: SavedGames::default(),
            mastery: Mastery::default(),
            has_history: false,
            last_won: None,
            has_remembered: false,
            has_saved: false,
            next_game_number: 0,
            redirect: None,
            search: None,
            effects: Vec::new(),
        }
    }

    /// A key before this time comes too soon for the screen to have been read.
    pub fn debounce_deadline(&self) -> Duration {
        match self.typing {
            Typing::Keys => self.now + Duration::from_millis(700),
            Typing::Lines | Typing::PipedLines => self.now,
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn ask(&mut self, request: Request) {
        self.emit(Effect::Store(request));
    }

    pub const fn new_game_id(&mut self) -> GameId {
        self.next_game_number += 1;
        GameId::Play(self.next_game_number)
    }

    pub fn change_game(&mut self, change: Change) {
        self.saved_games.apply(&change);
        self.has_saved = true;
        self.ask(Request::Save(Box::new(change)));
    }

    /// Takes the games that the store has read, or asks again if they may lack the latest change.
    pub fn take_saved_games(&mut self, saved_games: SavedGames) -> Handled {
        if std::mem::take(&mut self.has_saved) {
            self.ask(Request::SavedGames);
            return Handled::No;
        }
        self.saved_games = saved_games;
        Handled::Yes
    }

    /// Counts an entry towards the player's progress, now and in later runs.
    pub fn log_progress(&mut self, entry: ProgressEntry) {
        self.ask(Request::AddProgress(entry.clone()));
        self.note_progress(entry);
    }

    /// Counts an entry that is stored by another way.
    pub fn note_progress(&mut self, entry: ProgressEntry) {
        let on = self.progress.today;
        self.progress.note(DatedEntry { entry, on });
        self.has_remembered = true;
    }

    /// Takes the progress that the store has read, or asks again if that may lack the latest entry.
    pub fn take_progress(&mut self, progress: Progress) {
        if std::mem::take(&mut self.has_remembered) {
            self.ask(Request::Progress);
        } else {
            self.progress = progress;
        }
    }

    /// Changes a setting, now and in later runs.
    pub fn choose(&mut self, choice: Choice) {
        self.settings.take(choice);
        self.ask(Request::AddChoice(choice));
    }

    /// Starts the search that `solver` needs, unless it is running.
    pub fn search_for(&mut self, solver: &Solver) {
        if self.search_progress(solver).is_none() {
            let puzzle = *solver.puzzle();
            self.search = Some(RunningSearch { puzzle, percent: 0 });
            self.emit(Effect::Search(puzzle));
        }
    }

    pub fn stop_searching(&mut self) {
        if self.search.take().is_some() {
            self.emit(Effect::StopSearching);
        }
    }

    /// How far the search has come, if it is the one that `solver` needs.
    pub fn search_progress(&self, solver: &Solver) -> Option<u8> {
        let search = self.search.as_ref()?;
        (solver.awaits_search() && solver.serves(&search.puzzle)).then_some(search.percent)
    }

    pub fn note_search_progress(&mut self, percent: u8) {
        if let Some(search) = &mut self.search {
            search.percent = percent;
        }
    }

    pub fn end_search(&mut self, searched: &Solver) {
        self.search
            .take_if(|search| searched.serves(&search.puzzle));
    }
}
