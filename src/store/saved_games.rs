//! The unfinished games, and the changes that a window makes to them.

use std::sync::Arc;

use jiff::civil::Date;

use super::game_text;
use crate::game::Game;
use crate::game::practice::progress::ProgressEntry;
use crate::game::records::record::Record;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameId {
    Play(u64),
    Daily(Date),
}

/// A game as its text. It is replayed only when it is opened, so thousands cost little.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub puzzle: Puzzle,
    pub moves: u128,
    pub(super) text: Arc<str>,
}

impl SavedGame {
    /// The clock must be stopped.
    pub fn new(id: GameId, game: &Game) -> Self {
        Self {
            id,
            puzzle: *game.puzzle(),
            moves: game.moves(),
            text: game_text::write(game).into(),
        }
    }

    /// The game, up to any damage.
    pub fn replay(&self) -> Game {
        let game = game_text::read(&self.text).game;
        game.unwrap_or_else(|| Game::new(self.puzzle))
    }

    pub fn is_damaged(&self) -> bool {
        !game_text::read(&self.text).is_whole
    }
}

/// What a window has done to one game.
#[derive(Clone, Debug)]
pub struct Change {
    pub id: GameId,
    /// The game as the window last knew it. If it is no longer so, the change is refused.
    pub before: Option<SavedGame>,
    pub outcome: Outcome,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    /// The window owns the game from now on.
    Playing(SavedGame),
    /// Any window may go on with it.
    Left(SavedGame),
    Deleted,
    /// The record takes the game's place in one atomic write, with a daily's result.
    Won(Box<Record>, Option<ProgressEntry>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames {
    /// The one that was played last comes first.
    pub games: Vec<SavedGame>,
    /// The game that was played last has ended.
    pub latest_has_ended: bool,
    /// The games that other windows own.
    pub open_elsewhere: Vec<GameId>,
}

impl SavedGames {
    pub fn get(&self, id: GameId) -> Option<&SavedGame> {
        self.games.iter().find(|saved| saved.id == id)
    }

    /// The games of the Play screen, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &SavedGame> {
        let is_in_play = |saved: &&SavedGame| matches!(saved.id, GameId::Play(_));
        self.games.iter().filter(is_in_play)
    }

    /// The game to go on with when none is named.
    pub fn last_played(&self) -> Option<&SavedGame> {
        self.unfinished().next().filter(|_| !self.latest_has_ended)
    }

    pub fn latest_of(&self, puzzle: Puzzle) -> Option<&SavedGame> {
        self.unfinished().find(|saved| saved.puzzle == puzzle)
    }

    pub fn apply(&mut self, change: &Change) {
        let was_latest = self.last_played().map(|saved| saved.id) == Some(change.id);
        self.games.retain(|saved| saved.id != change.id);
        let has_ended = match &change.outcome {
            Outcome::Playing(saved) | Outcome::Left(saved) => {
                self.games.insert(0, saved.clone());
                false
            }
            Outcome::Deleted => was_latest || self.latest_has_ended,
            Outcome::Won(..) => true,
        };
        if let GameId::Play(_) = change.id {
            self.latest_has_ended = has_ended;
        }
    }
}
