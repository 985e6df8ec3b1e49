//! The text of `game.txt`: the unfinished games, and any wins on their way to the journals.
//!
//! A win must remove its saved game, add a record and perhaps add a daily's result, and a kill may
//! come between any two. So the lines to add first go into this file, in the atomic write that
//! removes the game. Whoever finds one here later can tell from the size noted beside it whether it
//! has reached its journal too.

use super::saved_game;
use crate::game::Game;
use crate::game::saved_games::{SavedGame, SavedGames, Slot};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GamesFile {
    pub saved_games: SavedGames,
    pub pending: Vec<PendingLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PendingLine {
    pub journal: JournalKind,
    /// The size of the journal before this line could have been added.
    pub size: u64,
    pub line: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum JournalKind {
    Record,
    Practice,
}

pub struct ReadFile {
    pub file: GamesFile,
    pub is_whole: bool,
}

impl GamesFile {
    /// Gives nothing if there is nothing to keep.
    pub fn write(&self) -> Option<String> {
        if self.saved_games.games.is_empty() && self.pending.is_empty() {
            return None;
        }
        let mut text = String::new();
        if self.saved_games.ends_in_a_win {
            text += "latest won\n";
        }
        for PendingLine {
            journal,
            size,
            line,
        } in &self.pending
        {
            text += &format!("{journal} {size} {line}\n");
        }
        for SavedGame { slot, game } in &self.saved_games.games {
            match slot {
                Slot::Puzzle(_) => text += "game\n",
                Slot::Daily(date) => text += &format!("daily {date}\n"),
            }
            text += &saved_game::write(game);
        }
        Some(text)
    }

    /// Reads any version. Damage costs only the rest of the game that it is in.
    pub fn read(text: &str) -> ReadFile {
        let lines: Vec<&str> = text
            .split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect();
        let mut file = Self::default();
        let mut is_whole = !lines.is_empty();
        let mut rest = &lines[..];
        while let [line, following @ ..] = rest {
            let (keyword, value) = line.split_once(' ').unwrap_or((line, ""));
            // Version 1 has a single game, with no line to open it.
            let opens_a_bare_game = matches!(keyword, "aids" | "puzzle");
            if opens_a_game(line) || opens_a_bare_game {
                let body = if opens_a_bare_game { rest } else { following };
                let length = body.iter().position(|line| opens_a_game(line));
                let (body, later) = body.split_at(length.unwrap_or(body.len()));
                let read = saved_game::read(body);
                is_whole &= read.is_whole;
                match (read.game, value.parse()) {
                    (Some(game), Ok(date)) if keyword == "daily" => {
                        file.save_game(Slot::Daily(date), game)
                    }
                    (Some(game), _) => file.save_by_puzzle(&game),
                    (None, _) => {}
                }
                rest = later;
            } else {
                is_whole &= file.take_note(keyword, value).is_some();
                rest = following;
            }
        }
        ReadFile { file, is_whole }
    }

    fn take_note(&mut self, keyword: &str, value: &str) -> Option<()> {
        match (keyword, value) {
            ("latest", "won") => self.saved_games.ends_in_a_win = true,
            _ => {
                let journal: JournalKind = keyword.parse().ok()?;
                let (size, line) = value.split_once(' ')?;
                match journal {
                    JournalKind::Record => drop(super::read_record(line.as_bytes())?),
                    JournalKind::Practice => drop(super::read_progress_entry(line.as_bytes())?),
                }
                self.pending.push(PendingLine {
                    journal,
                    size: size.parse().ok()?,
                    line: line.to_owned(),
                });
            }
        }
        Some(())
    }

    /// A game of version 1 may run through several puzzles, and each becomes a game of its own.
    fn save_by_puzzle(&mut self, game: &Game) {
        let present = *game.puzzle();
        if let Some(part) = game.filtered(|_, attempt| attempt.puzzle == present) {
            self.save_game(Slot::Puzzle(present), part);
        }
        for attempt in game.attempts().iter().rev() {
            let slot = Slot::Puzzle(attempt.puzzle);
            if self.saved_games.get(slot).is_none()
                && let Some(part) = game.unfinished(&attempt.puzzle)
            {
                self.save_game(slot, part);
            }
        }
    }

    fn save_game(&mut self, slot: Slot, game: Game) {
        if self.saved_games.get(slot).is_none() {
            self.saved_games.games.push(SavedGame { slot, game });
        }
    }
}

fn opens_a_game(line: &str) -> bool {
    line == "game" || line.starts_with("daily ")
}
