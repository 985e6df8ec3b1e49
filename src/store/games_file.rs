//! The text of `game.txt`: the unfinished games, and any wins on their way to the journals.
//!
//! A win must remove its saved game, add a record and perhaps add a daily's result, and a kill may
//! come between any two. So the lines to add first go into this file, in the atomic write that
//! removes the game. Whoever finds one here later can tell from the size noted beside it whether it
//! has reached its journal too.
//!
//! Those lines are `record SIZE JSON` and `practice SIZE JSON`, and `latest won` says that the game
//! played last has ended. The games follow, latest first, each after `game NUMBER` or `daily DATE`.
//! Version 2 gave its games no numbers. Version 1 had one game with no opening line, whose attempts
//! could be at different puzzles, and each of those opens as a game of its own.

use std::fmt::Write;

use super::error::StoreError;
use super::file::{Condition, StoredFile};
use super::game_text;
use super::saved_games::{GameId, SavedGame, SavedGames};
use crate::game::Game;

pub struct GamesFile {
    pub saved_games: SavedGames,
    pub pending: Vec<PendingLine>,
    pub condition: Condition,
}

pub struct PendingLine {
    pub journal: JournalKind,
    /// The size of the journal before this line could have been added.
    pub size: u64,
    pub line: String,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum JournalKind {
    Record,
    Practice,
}

/// The lines of one game. Versions 1 and 2 gave no number to a game of the Play screen.
struct Block {
    id: Option<GameId>,
    text: String,
}

impl Default for GamesFile {
    fn default() -> Self {
        Self {
            saved_games: SavedGames::default(),
            pending: Vec::new(),
            condition: Condition::Whole,
        }
    }
}

impl GamesFile {
    pub fn write(&self) -> String {
        let mut text = String::new();
        if self.saved_games.latest_has_ended {
            text += "latest won\n";
        }
        for pending in &self.pending {
            let (journal, size) = (pending.journal, pending.size);
            let _ = writeln!(text, "{journal} {size} {}", pending.line);
        }
        for saved in &self.saved_games.games {
            let _ = match saved.id {
                GameId::Play(number) => write!(text, "game {number}\n{}", saved.text),
                GameId::Daily(date) => write!(text, "daily {date}\n{}", saved.text),
            };
        }
        text
    }

    /// Reads any version. Damage costs only the rest of the game that it is in.
    pub fn read(file: &StoredFile) -> Result<Self, StoreError> {
        let mut games = Self::default();
        let mut blocks: Vec<Block> = Vec::new();
        games.condition = file.read(|line| {
            let (keyword, value) = line.split_once(' ').unwrap_or((line, ""));
            let mut open = |id: Option<GameId>, text: String| blocks.push(Block { id, text });
            match keyword {
                "game" => open(value.parse().ok().map(GameId::Play), String::new()),
                "daily" => open(value.parse().ok().map(GameId::Daily), String::new()),
                _ => match blocks.last_mut() {
                    Some(block) => block.text.extend([line, "\n"]),
                    // Version 1 has a single game, with no line to open it.
                    None if matches!(keyword, "aids" | "puzzle") => blocks.push(Block {
                        id: None,
                        text: format!("{line}\n"),
                    }),
                    None => return games.take_note(keyword, value),
                },
            }
            Some(())
        })?;
        for block in blocks {
            games.take_block(block);
        }
        Ok(games)
    }

    fn take_note(&mut self, keyword: &str, value: &str) -> Option<()> {
        if (keyword, value) == ("latest", "won") {
            self.saved_games.latest_has_ended = true;
            return Some(());
        }
        let (size, line) = value.split_once(' ')?;
        serde_json::from_str::<serde::de::IgnoredAny>(line).ok()?;
        self.pending.push(PendingLine {
            journal: keyword.parse().ok()?,
            size: size.parse().ok()?,
            line: line.to_owned(),
        });
        Some(())
    }

    fn take_block(&mut self, Block { id, text }: Block) {
        let games = &mut self.saved_games.games;
        if let (Some(id), Some((puzzle, moves))) = (id, game_text::summary(&text)) {
            let text = text.into();
            return games.push(SavedGame {
                id,
                puzzle,
                moves,
                text,
            });
        }
        let read = game_text::read(&text);
        if !read.is_whole {
            self.condition = Condition::Damaged;
        }
        // Every window numbers them alike, and the first write makes the numbers last.
        for game in read.game.iter().flat_map(split_by_puzzle) {
            let id = id.unwrap_or(GameId::Play(games.len() as u64));
            games.push(SavedGame::new(id, &game));
        }
    }
}

/// A game of version 1 may run through several puzzles, and each becomes a game of its own.
fn split_by_puzzle(game: &Game) -> Vec<Game> {
    let mut parts: Vec<Game> = Vec::new();
    let latest_first = game.attempts().iter().rev();
    for attempt in [game.attempt()].into_iter().chain(latest_first) {
        if parts.iter().all(|part| *part.puzzle() != attempt.puzzle) {
            let part = game.filtered(|_, other| other.puzzle == attempt.puzzle);
            parts.extend(part.filter(|part| !part.is_solved()));
        }
    }
    parts
}
