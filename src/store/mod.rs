//! The saved games, the records and the practice log. `docs/files.md` gives an outline.

mod data;
mod error;
mod file;
mod folder;
mod game_text;
mod games;
mod games_file;
mod journal;
mod saved_games;
#[cfg(test)]
mod tests;

pub use self::data::{Store, Unsaved, data_folder, time_to_the_next_minute, today};
pub use self::error::StoreError;
pub use self::saved_games::{Change, GameId, Outcome, SavedGame, SavedGames};
