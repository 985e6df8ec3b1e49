//! The app, with the threads that carry out its effects. Each of the two loops drives one.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::event::{LoopEvent, LoopEvents};
use super::shutdown::Shutdown;
use super::uptime::Uptime;
use super::workers::search::SearchWorker;
use super::workers::store::StoreWorker;
use crate::app::{App, Effect, Input, Launch, Stored, Tab};
use crate::settings::Settings;
use crate::store::{self, Store};

/// Reads only as much of the store as the first screen needs.
pub fn load(settings: Settings, launch: Launch, seed: u64) -> (App, Store) {
    let mut store = Store::new(store::data_folder());
    // Practice opens on the progress. Any other screen is drawn first.
    let has_practice = launch.tab() == Tab::Practice && store.claim_practice();
    let recent = store.recent_wins();
    let stored = Stored {
        saved_games: store.load_saved_games(),
        last_won: recent.last_won,
        mastery: recent.mastery,
        has_history: store.has_history(),
        practice: has_practice.then(|| store.load_progress()),
        first_game_number: RandomState::new().hash_one(()) >> 1,
    };
    (App::new(settings, launch, stored, seed), store)
}

pub struct Runner {
    pub app: App,
    pub store: StoreWorker,
    pub search: Option<SearchWorker>,
    pub events: LoopEvents,
    pub uptime: Uptime,
    pub shutdown: Shutdown,
    pub is_over: bool,
}

impl Runner {
    pub fn new(app: App, store: Store) -> Self {
        let events = LoopEvents::new();
        Self {
            app,
            store: StoreWorker::new(store, events.sender.clone()),
            search: None,
            events,
            uptime: Uptime::start(),
            shutdown: Shutdown::default(),
            is_over: false,
        }
    }

    /// Sleeps until the next event, and gives nothing if the deadline comes first.
    pub fn next_event(&mut self, deadline: Option<Duration>) -> Option<LoopEvent> {
        match self.uptime.expect(deadline) {
            Some(wait) => self.events.receiver.recv_timeout(wait).ok(),
            None => self.events.receiver.recv().ok(),
        }
    }

    pub fn update(&mut self, input: Input) {
        let effects = self.app.update(input, self.uptime.now());
        self.perform(effects);
    }

    pub fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(request) => self.store.ask(request),
                Effect::Search(puzzle) => {
                    self.search = Some(SearchWorker::start(puzzle, self.events.sender.clone()))
                }
                Effect::StopSearching => self.search = None,
                Effect::PrintAtExit(lines) => self.shutdown.kept.extend(lines),
                Effect::Quit => self.is_over = true,
            }
        }
    }

    pub const fn end(&mut self, code: u8) {
        self.shutdown.code = code;
        self.is_over = true;
    }

    /// Waits for the last save. The terminal must have been restored.
    pub fn finish(mut self) -> Shutdown {
        let events = &self.events.receiver;
        self.shutdown.wait_for_saving(&mut self.store, events);
        self.shutdown
    }
}
