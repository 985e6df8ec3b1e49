//! What the app asks its caller to do.

use crate::game::practice::progress::ProgressEntry;
use crate::game::records::record::Record;
use crate::game::records::tally::Category;
use crate::puzzle::Puzzle;
use crate::settings::Choice;
use crate::store::Change;

/// Work for the store, which is done in order.
#[derive(Debug)]
pub enum Request {
    Save(Box<Change>),
    SavedGames,
    AddProgress(ProgressEntry),
    AddChoice(Choice),
    DeleteRecord(Box<Record>),
    Records,
    /// The records of one category, summed up.
    Past(Category),
    Progress,
    Mastery,
    /// Only one window at a time has Practice.
    ClaimPractice,
    ReleasePractice,
}

#[derive(Debug)]
pub enum Effect {
    Store(Request),
    /// Takes the place of any search that is running.
    Search(Puzzle),
    StopSearching,
    /// Lines for standard output, once the screen is restored.
    PrintAtExit(Vec<String>),
    Quit,
}
