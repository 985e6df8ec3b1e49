//! The start of a run: reading as much as the first screen needs.

use crate::app::{App, Launch, Stored, Tab};
use crate::settings::Settings;
use crate::store::{self, Store};

pub fn load(settings: Settings, launch: Launch, seed: u64) -> (App, Store) {
    let mut store = Store::new(store::data_folder());
    let stored = Stored {
        saved_games: store.load_saved_games(),
        last_won: store.last_won(),
        has_history: store.has_history(),
        // Practice opens on it. Any other screen is drawn first.
        progress: (launch.tab() == Tab::Practice).then(|| store.load_progress()),
    };
    let app = App::new(settings, launch, stored, seed);

    (app, store)
}
