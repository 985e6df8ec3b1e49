//! Saving games: who may change one, and how a win reaches the records exactly once.

use std::collections::HashMap;
use std::fs::File;
use std::mem;

use super::error::StoreError;
use super::file::{Condition, StoredFile};
use super::folder::Writer;
use super::games_file::{GamesFile, JournalKind, PendingLine};
use super::journal::line_of;
use super::saved_games::{Change, GameId, Outcome, SavedGame};
use crate::game::practice::progress::DatedEntry;

pub struct Games {
    pub file: StoredFile,
    records: StoredFile,
    practice: StoredFile,
    /// They wait to be written. A game has at most one since its latest win.
    pub changes: Vec<Change>,
    /// This window owns each game whose lock it holds.
    locks: HashMap<GameId, File>,
    /// The games whose changes were dropped, as another window had got there first.
    pub refused: Vec<GameId>,
}

impl Games {
    pub fn new(file: StoredFile, records: StoredFile, practice: StoredFile) -> Self {
        Self {
            file,
            records,
            practice,
            changes: Vec::new(),
            locks: HashMap::new(),
            refused: Vec::new(),
        }
    }

    pub fn owns(&self, id: GameId) -> bool {
        self.locks.contains_key(&id)
    }

    pub fn add(&mut self, mut change: Change) {
        let latest = self.changes.iter().rposition(|it| it.id == change.id);
        if let Some(index) = latest.filter(|&index| !is_a_win(&self.changes[index])) {
            change.before = self.changes.remove(index).before;
        }
        self.changes.push(change);
    }

    /// Takes away the wins that wait, for when they can't go by way of the games' file.
    pub fn take_wins(&mut self) -> Vec<Change> {
        self.changes.extract_if(.., |it| is_a_win(it)).collect()
    }

    /// Writes the changes into `stored`, which is the file as it is now. If that was damaged, this
    /// gives the name of the original.
    pub fn commit(
        &mut self,
        writer: &Writer,
        stored: &mut GamesFile,
    ) -> Result<Option<String>, StoreError> {
        for change in self.changes.clone() {
            if self.claim(writer, &change, stored)? {
                self.note_any_win(writer, &change, stored);
                stored.saved_games.apply(&change);
            } else {
                self.changes.retain(|it| it.id != change.id);
                self.refused.push(change.id);
            }
        }
        let condition = mem::replace(&mut stored.condition, Condition::Whole);
        let original = writer.rewrite(&self.file, &stored.write(), condition)?;
        let latest: HashMap<GameId, Outcome> = self
            .changes
            .drain(..)
            .map(|it| (it.id, it.outcome))
            .collect();
        self.locks
            .retain(|id, _| matches!(latest.get(id), None | Some(Outcome::Playing(_))));
        Ok(original)
    }

    /// Says whether this window owns the game, or has been able to take it just as it knew it.
    fn claim(
        &mut self,
        writer: &Writer,
        change: &Change,
        stored: &mut GamesFile,
    ) -> Result<bool, StoreError> {
        if self.owns(change.id) {
            return Ok(true);
        }
        let saved = stored.saved_games.get(change.id);
        // A daily needs no lock of its own, as only one window has Practice.
        if let GameId::Play(number) = change.id {
            match writer.lock_game(number)? {
                Some(lock) if saved == change.before.as_ref() => self.locks.insert(change.id, lock),
                _ => return Ok(false),
            };
        }
        if saved.is_some_and(SavedGame::is_damaged) {
            stored.condition = Condition::Damaged;
        }
        Ok(true)
    }

    fn note_any_win(&self, writer: &Writer, change: &Change, stored: &mut GamesFile) {
        for (journal, line) in lines_of(change) {
            let file = self.journal(journal);
            // Its size must be one that the append won't shrink. Any error will come again then.
            let _ = writer.normalize(file);
            stored.pending.push(PendingLine {
                journal,
                size: file.size(),
                line,
            });
        }
    }

    /// Moves the pending lines on to their journals. Until that works, they are safe where they are.
    pub fn deliver(&self, writer: &Writer, mut stored: GamesFile) -> Result<(), StoreError> {
        if stored.pending.is_empty() {
            return Ok(());
        }
        for journal in [JournalKind::Record, JournalKind::Practice] {
            let lines = self.undelivered(journal, &stored);
            if !lines.is_empty() {
                writer.append(self.journal(journal), &(lines.join("\n") + "\n"))?;
            }
        }
        stored.pending.clear();
        writer.rewrite(&self.file, &stored.write(), stored.condition)?;
        Ok(())
    }

    /// The lines for `journal` that haven't reached it: those in the file, and those that wait.
    pub fn undelivered(&self, journal: JournalKind, stored: &GamesFile) -> Vec<String> {
        let is_missing = |pending: &&PendingLine| {
            let mut is_found = false;
            let look = |line: &str| is_found |= line.ends_with(&pending.line);
            self.journal(journal).read_after(pending.size, look);
            !is_found
        };
        let pending = stored.pending.iter().filter(|it| it.journal == journal);
        let waiting = self.changes.iter().flat_map(lines_of);
        (pending.filter(is_missing).map(|it| it.line.clone()))
            .chain(waiting.filter(|it| it.0 == journal).map(|it| it.1))
            .collect()
    }

    const fn journal(&self, journal: JournalKind) -> &StoredFile {
        match journal {
            JournalKind::Record => &self.records,
            JournalKind::Practice => &self.practice,
        }
    }
}

pub const fn is_a_win(change: &Change) -> bool {
    matches!(change.outcome, Outcome::Won(..))
}

/// What a win adds to the journals.
pub fn lines_of(change: &Change) -> Vec<(JournalKind, String)> {
    let Outcome::Won(record, result) = &change.outcome else {
        return Vec::new();
    };
    let mut lines = vec![(JournalKind::Record, line_of(record))];
    if let Some(entry) = result.clone() {
        let finished = record.finished.as_deref().unwrap_or_default();
        let on = finished.split('T').next().and_then(|day| day.parse().ok());
        lines.push((JournalKind::Practice, line_of(&DatedEntry { entry, on })));
    }
    lines
}
