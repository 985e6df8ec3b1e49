//! What the app asks its caller to do.

use crate::game::practice::progress::ProgressEntry;
use crate::game::records::tally::Category;
use crate::game::saved_games::{Update, Win};
use crate::puzzle::Puzzle;

/// Work for the store, which is done in order.
#[derive(Debug)]
pub enum Request {
    /// A game has changed. If it was won, its win comes too, so that the two are saved as one.
    Save(Box<Update>, Option<Box<Win>>),
    SavedGames,
    AddProgress(ProgressEntry),
    Records,
    /// The records of one category, summed up.
    Past(Category),
    Progress,
    /// Look for damage, so that it is told of at the start.
    Inspect,
}

#[derive(Debug)]
pub enum Effect {
    Store(Request),
    /// Takes the place of any search that is running.
    Search(Puzzle),
    StopSearching,
    /// A line to print once the screen is restored, where it can be copied.
    Keep(String),
    Quit,
}
