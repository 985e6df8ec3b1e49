//! The saved games, the records and the practice log. `docs/files.md` describes their formats.
//!
//! Changes wait in memory until [`Store::flush`] writes them together. Nothing here fails: a file
//! that can't be read or written costs a warning, and the game goes on.
//!
//! A win is settled under the lock, against what is on disk. It is committed when the games' file
//! is replaced, and until then no part of it is written anywhere.

mod folder;
mod games_file;
mod journal;
mod saved_game;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::mem::discriminant;
use std::path::PathBuf;
use std::time::Duration;

use etcetera::BaseStrategy;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use self::folder::{Folder, Locked, StoredFile, Trouble};
use self::games_file::{GamesFile, JournalKind, PendingLine, ReadFile};
use self::journal::{Edit, Journal, line_of};
use crate::game::practice::progress::{DatedEntry, Progress, ProgressEntry};
use crate::game::records::record::{Record, SeenScrambles};
use crate::game::saved_games::{SavedGames, Update};
use crate::game::win::Win;
use crate::puzzle::Puzzle;
use crate::settings::Choice;

const GAMES: StoredFile = StoredFile {
    name: "game.txt",
    kind: "game",
    version: 2,
};
const RECORDS: StoredFile = StoredFile {
    name: "records.txt",
    kind: "records",
    version: 1,
};
const PRACTICE: StoredFile = StoredFile {
    name: "practice.txt",
    kind: "practice",
    version: 1,
};

const CHOICES: StoredFile = StoredFile {
    name: "choices.txt",
    kind: "choices",
    version: 1,
};

const INSPECTED_SIZE: u64 = 64 * 1024;

pub fn data_folder() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.data_dir().join("hanoi"))
}

pub fn today() -> Date {
    ZonedDateTime::now().date()
}

pub fn time_to_the_next_minute() -> Duration {
    Duration::from_secs(60 - u64::from(ZonedDateTime::now().second().unsigned_abs()))
}

pub struct Store {
    folder: Folder,
    /// At most one for each game since its latest win.
    updates: Vec<Update>,
    /// The wins of this run that have been committed.
    wins: Vec<Win>,
    records: Journal<Record>,
    practice: Journal<DatedEntry>,
    choices: Journal<Choice>,
    /// The games as they were last read or written, so that they needn't be replayed for each save.
    known: Option<Known>,
    warnings: StoreWarnings,
}

struct Known {
    text: String,
    file: GamesFile,
}

struct Updated {
    file: GamesFile,
    wins: Vec<Win>,
}

/// What a flush couldn't write, and why.
#[derive(Debug)]
pub struct Unsaved {
    pub games: usize,
    pub records: usize,
    pub has_practice: bool,
    pub has_choices: bool,
    pub reason: String,
    /// Another program is in the way, and may not be for long.
    pub is_busy: bool,
}

/// Each kind of trouble is told once.
#[derive(Default)]
struct StoreWarnings {
    told: Vec<String>,
    waiting: Vec<String>,
}

impl StoreWarnings {
    fn add(&mut self, trouble: &Trouble) {
        let topic = match trouble {
            Trouble::Unwritable(_) => "writing".to_owned(),
            _ => trouble.to_string(),
        };
        if !self.told.contains(&topic) {
            self.told.push(topic);
            self.waiting.push(trouble.to_string());
        }
    }
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder: Folder(folder),
            updates: Vec::new(),
            wins: Vec::new(),
            records: Journal::new(RECORDS, read_record),
            practice: Journal::new(PRACTICE, read_progress_entry),
            choices: Journal::new(CHOICES, |line| serde_json::from_slice(line).ok()),
            known: None,
            warnings: StoreWarnings::default(),
        }
    }

    /// The warnings that have come up since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings.waiting)
    }

    pub fn update_game(&mut self, mut update: Update) {
        if let Some(win) = &mut update.win {
            let now = ZonedDateTime::now();
            win.record.finished = Some(now.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string());
        }
        let latest = self
            .updates
            .iter()
            .rposition(|waiting| waiting.slot == update.slot);
        if let Some(index) = latest.filter(|&index| self.updates[index].win.is_none()) {
            update.before = self.updates.remove(index).before;
        }
        self.updates.push(update);
    }

    /// Whether anything has been won or practised.
    pub fn has_history(&self) -> bool {
        self.folder.size(RECORDS) > 0 || self.folder.size(PRACTICE) > 0
    }

    /// The wins of this run. One that is still waiting is settled as if it were written now.
    pub fn wins(&mut self) -> Vec<Win> {
        let file = self.load_games();
        let mut wins = self.wins.clone();
        wins.extend(self.apply_updates(file).wins);
        wins
    }

    /// The games' file after the waiting updates, with their wins among its pending lines.
    fn apply_updates(&self, mut file: GamesFile) -> Updated {
        let mut wins: Vec<Win> = Vec::new();
        for update in &self.updates {
            if let Some(win) = file
                .saved_games
                .settle_win(update, || self.read_progress(&file))
            {
                file.pending
                    .push(self.pending(JournalKind::Record, line_of(&win.record)));
                if let Some(entry) = win.progress_entry() {
                    file.pending
                        .push(self.pending(JournalKind::Practice, line_of(&dated(entry))));
                }
                wins.push(win);
            }
            file.saved_games.apply(update);
        }
        Updated { file, wins }
    }

    pub fn add_progress(&mut self, entry: ProgressEntry) {
        self.practice.add(&dated(entry));
    }

    pub fn add_choice(&mut self, choice: Choice) {
        self.choices.add(&choice);
    }

    /// Later games of the same scramble stay repeats, and every other line stays as it was.
    pub fn delete_record(&mut self, record: &Record) {
        let deleted = self.folder.lock().and_then(|folder| {
            // A win on its way notes the size of the records, which is about to change.
            self.write_games(&folder)?;
            let games = self.read_and_repair_games(&folder)?;
            self.deliver_wins(&folder, games)?;
            let mut is_found = false;
            self.records.rewrite(&self.folder, &folder, |mut other| {
                if !is_found && other.is_the_game_of(record) {
                    is_found = true;
                    Edit::Remove
                } else if is_found && other.repeats(record) && !other.repeated {
                    other.repeated = true;
                    Edit::Replace(other)
                } else {
                    Edit::Keep
                }
            })
        });
        if let Err(trouble) = deleted {
            let reason = trouble.reason();
            self.warnings
                .waiting
                .push(format!("The game wasn't deleted: {reason}"));
        }
    }

    fn has_unsaved(&self) -> bool {
        !self.updates.is_empty()
            || !self.practice.unwritten.is_empty()
            || !self.choices.unwritten.is_empty()
    }

    /// Writes all that is waiting: the games and their wins first. What fails goes on waiting.
    pub fn flush(&mut self) -> Result<(), Unsaved> {
        if !self.has_unsaved() {
            return Ok(());
        }
        let outcomes = match self.folder.lock() {
            Ok(folder) => vec![
                self.write_games(&folder),
                self.practice.flush(&folder),
                self.choices.flush(&folder),
            ],
            Err(trouble) => vec![Err(trouble)],
        };
        let troubles: Vec<Trouble> = outcomes.into_iter().filter_map(Result::err).collect();
        for trouble in &troubles {
            self.warnings.add(trouble);
        }
        match troubles.first() {
            Some(trouble) if self.has_unsaved() => Err(Unsaved {
                games: self
                    .updates
                    .iter()
                    .filter(|update| update.after.is_some())
                    .count(),
                records: self
                    .updates
                    .iter()
                    .filter(|update| update.win.is_some())
                    .count(),
                has_practice: !self.practice.unwritten.is_empty(),
                has_choices: !self.choices.unwritten.is_empty(),
                reason: trouble.reason(),
                is_busy: matches!(trouble, Trouble::Busy),
            }),
            _ => Ok(()),
        }
    }

    /// Saves the games, and takes each win through their file to the journals.
    fn write_games(&mut self, folder: &Locked) -> Result<(), Trouble> {
        if self.updates.is_empty() {
            return Ok(());
        }
        let stored = self.read_and_repair_games(folder)?;
        let Updated { file, wins } = self.apply_updates(stored);
        self.replace_games(folder, &file)?;
        self.updates.clear();
        self.wins.extend(wins);
        self.deliver_wins(folder, file)
    }

    fn pending(&self, journal: JournalKind, line: String) -> PendingLine {
        let size = self.folder.size(file_of(journal));
        PendingLine {
            journal,
            size,
            line,
        }
    }

    fn deliver_wins(&mut self, folder: &Locked, mut file: GamesFile) -> Result<(), Trouble> {
        if file.pending.is_empty() {
            return Ok(());
        }
        for journal in [JournalKind::Record, JournalKind::Practice] {
            let lines = self.undelivered(journal, &file);
            if !lines.is_empty() {
                folder.append(file_of(journal), &lines)?;
            }
        }
        file.pending.clear();
        self.replace_games(folder, &file)
    }

    /// The lines that wait in the games' file, and haven't reached `journal`.
    fn undelivered(&self, journal: JournalKind, file: &GamesFile) -> String {
        let is_missing = |pending: &&PendingLine| {
            pending.journal == journal
                && !self
                    .folder
                    .has_line_after(file_of(journal), pending.size, &pending.line)
        };
        file.pending
            .iter()
            .filter(is_missing)
            .map(|pending| format!("{}\n", pending.line))
            .collect()
    }

    fn replace_games(&mut self, folder: &Locked, file: &GamesFile) -> Result<(), Trouble> {
        let text = file.write();
        if text.as_ref() != self.known.as_ref().map(|known| &known.text) {
            folder.replace(GAMES, text.as_deref())?;
            self.known = text.map(|text| Known {
                text,
                file: file.clone(),
            });
        }
        Ok(())
    }

    fn read_games(&mut self) -> Result<ReadFile, Trouble> {
        let known = self.known.take();
        let Some(mut opened) = self.folder.open(GAMES)? else {
            return Ok(ReadFile {
                file: GamesFile::default(),
                is_whole: true,
            });
        };
        let mut bytes: Vec<u8> = Vec::new();
        opened
            .body
            .read_to_end(&mut bytes)
            .map_err(|error| Trouble::Unreadable(GAMES.name, error))?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let mut read = match known {
            Some(known) if known.text == text => ReadFile {
                file: known.file,
                is_whole: true,
            },
            _ => GamesFile::read(&text),
        };
        read.is_whole &= opened.has_header;
        if read.is_whole {
            self.known = Some(Known {
                text,
                file: read.file.clone(),
            });
        }
        Ok(read)
    }

    /// Fails if the file is damaged and can't be set aside, as writing over it would destroy it.
    fn read_and_repair_games(&mut self, folder: &Locked) -> Result<GamesFile, Trouble> {
        let ReadFile { file, is_whole } = self.read_games()?;
        if !is_whole {
            match folder.repair(GAMES, file.write().as_deref()) {
                trouble @ Trouble::SetAside(..) => self.warnings.add(&trouble),
                trouble => return Err(trouble),
            }
            // What is known must match the file, and that has just been rewritten.
            self.read_games()?;
        }
        Ok(file)
    }

    /// The games' file, after mending whatever damage or a kill has left in it.
    fn load_games(&mut self) -> GamesFile {
        let mut read = match self.read_games() {
            Ok(read) => read,
            Err(trouble) => {
                self.warnings.add(&trouble);
                return GamesFile::default();
            }
        };
        if read.is_whole && read.file.pending.is_empty() {
            return read.file;
        }
        let mended = self.folder.lock().and_then(|folder| {
            let file = self.read_and_repair_games(&folder)?;
            self.deliver_wins(&folder, file)
        });
        match mended {
            Ok(()) => read.file.pending.clear(),
            Err(_) if !read.is_whole => self.warnings.add(&Trouble::DamagedInPlace(GAMES.name)),
            Err(trouble) => self.warnings.add(&trouble),
        }
        read.file
    }

    /// The games' file as it will be once all that is waiting has been written.
    fn load_updated_games(&mut self) -> GamesFile {
        let file = self.load_games();
        self.apply_updates(file).file
    }

    /// The unfinished games, or as much of them as can be read.
    pub fn load_saved_games(&mut self) -> SavedGames {
        self.load_updated_games().saved_games
    }

    /// Reads the records for their warnings, unless they are many: those wait until needed.
    pub fn inspect(&mut self) {
        if self.folder.size(RECORDS) <= INSPECTED_SIZE {
            self.visit_records(drop);
        }
    }

    /// Gives `visit` every record, oldest first.
    pub fn visit_records(&mut self, mut visit: impl FnMut(Record)) {
        let mut seen = SeenScrambles::default();
        let mut visit = |mut record: Record| {
            seen.mark(&mut record);
            visit(record);
        };
        let games = self.load_updated_games();
        let waiting = self.undelivered(JournalKind::Record, &games);
        if let Err(trouble) = self.records.visit(&self.folder, &mut visit) {
            self.warnings.add(&trouble);
        }
        for line in waiting.lines() {
            if let Some(record) = read_record(line.as_bytes()) {
                visit(record);
            }
        }
    }

    pub fn load_records(&mut self) -> Vec<Record> {
        let mut records: Vec<Record> = Vec::new();
        self.visit_records(|record| records.push(record));
        records
    }

    /// The puzzle of the latest win in Play.
    pub fn last_won(&self) -> Option<Puzzle> {
        let record = self
            .records
            .find_latest(&self.folder, |record| !record.daily)?;
        Some(record.puzzle)
    }

    /// The latest choice of each kind.
    pub fn load_choices(&mut self) -> Vec<Choice> {
        let mut latest: Vec<Choice> = Vec::new();
        let read = self.choices.visit(&self.folder, |choice| {
            latest.retain(|earlier| discriminant(earlier) != discriminant(&choice));
            latest.push(choice);
        });
        if let Err(trouble) = read {
            self.warnings.add(&trouble);
        }
        latest
    }

    pub fn load_progress(&mut self) -> Progress {
        let games = self.load_updated_games();
        let mut progress = Progress::on(today());
        if let Err(trouble) = self
            .practice
            .visit(&self.folder, |entry| progress.note(entry))
        {
            self.warnings.add(&trouble);
        }
        self.with_waiting_results(progress, &games)
    }

    /// As [`Self::load_progress`], for use under the lock. Damage is left for that one to repair.
    fn read_progress(&self, games: &GamesFile) -> Progress {
        let mut progress = Progress::on(today());
        let _ = self
            .practice
            .read(&self.folder, |entry| progress.note(entry));
        self.with_waiting_results(progress, games)
    }

    fn with_waiting_results(&self, mut progress: Progress, games: &GamesFile) -> Progress {
        for line in self.undelivered(JournalKind::Practice, games).lines() {
            if let Some(entry) = read_progress_entry(line.as_bytes()) {
                progress.note(entry);
            }
        }
        progress
    }
}

fn dated(entry: ProgressEntry) -> DatedEntry {
    DatedEntry {
        entry,
        on: Some(today()),
    }
}

const fn file_of(journal: JournalKind) -> StoredFile {
    match journal {
        JournalKind::Record => RECORDS,
        JournalKind::Practice => PRACTICE,
    }
}

/// Stored text is shown on screen and printed, so these two let no control code through.
fn read_record(line: &[u8]) -> Option<Record> {
    let record: Record = serde_json::from_slice(line).ok()?;
    let is_timestamp = record
        .finished
        .as_ref()?
        .bytes()
        .all(|byte| b"0123456789T:+-Z".contains(&byte));
    is_timestamp.then_some(record)
}

fn read_progress_entry(line: &[u8]) -> Option<DatedEntry> {
    let entry: DatedEntry = serde_json::from_slice(line).ok()?;
    match &entry.entry {
        ProgressEntry::Daily { result, grid, .. }
            if !result
                .bytes()
                .chain(grid.bytes())
                .all(|byte| (b' '..=b'~').contains(&byte)) =>
        {
            None
        }
        _ => Some(entry),
    }
}
