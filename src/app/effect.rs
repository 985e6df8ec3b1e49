//! What the app asks its caller to do.

use crate::game::practice::progress::ProgressEntry;
use crate::game::records::record::Record;
use crate::game::records::tally::Category;
use crate::game::saved_games::Update;
use crate::puzzle::Puzzle;
use crate::settings::Choice;

/// Work for the store, which is done in order.
#[derive(Debug)]
pub enum Request {
    /// A game has changed, or has been won.
    Save(Box<Update>),
    SavedGames,
    AddProgress(ProgressEntry),
    AddChoice(Choice),
    DeleteRecord(Box<Record>),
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
    Quit,
}
