//! All that is stored, behind one type.
//!
//! Changes wait in memory until [`Store::flush`] writes them together, and reading never writes.
//! A file that can't be read costs a warning, and the game goes on.

use std::fmt::{self, Display};
use std::fs::File;
use std::mem::discriminant;
use std::path::PathBuf;
use std::time::Duration;

use etcetera::BaseStrategy;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::error::StoreError;
use super::file::{Condition, Format};
use super::folder::{Folder, Writer};
use super::games::{Games, is_a_win, lines_of};
use super::games_file::{GamesFile, JournalKind};
use super::journal::{Edit, Journal};
use super::saved_games::{Change, GameId, Outcome, SavedGames};
use crate::game::practice::progress::{DatedEntry, Progress, ProgressEntry};
use crate::game::records::record::{Record, SeenScrambles};
use crate::game::tower::Mastery;
use crate::notation::words::counted;
use crate::puzzle::Puzzle;
use crate::settings::Choice;

const GAMES: Format = Format {
    name: "game.txt",
    kind: "game",
    version: 3,
};
const RECORDS: Format = Format {
    name: "records.txt",
    kind: "records",
    version: 1,
};
const PRACTICE: Format = Format {
    name: "practice.txt",
    kind: "practice",
    version: 1,
};
const CHOICES: Format = Format {
    name: "choices.txt",
    kind: "choices",
    version: 1,
};

const RECENT_WINS: usize = 20;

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
    games: Games,
    records: Journal<Record>,
    practice: Journal<DatedEntry>,
    choices: Journal<Choice>,
    practice_lock: Option<File>,
    /// Each is given once, and the first so many have been.
    warnings: Vec<String>,
    warnings_given: usize,
}

/// What the first frame needs from the end of the records.
pub struct RecentWins {
    /// The puzzle of the latest win in Play.
    pub last_won: Option<Puzzle>,
    /// An older win may have earned more, which [`Store::load_mastery`] finds.
    pub mastery: Mastery,
}

/// What a flush couldn't write, and why.
#[derive(Debug)]
pub struct Unsaved {
    what: Vec<String>,
    pub cause: StoreError,
}

impl Display for Unsaved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} not saved: {}", self.what.join(" and "), self.cause)
    }
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let folder = Folder(folder);
        let (records, practice) = (folder.file(RECORDS), folder.file(PRACTICE));
        Self {
            games: Games::new(folder.file(GAMES), records.clone(), practice.clone()),
            records: Journal::new(records, parse_record),
            practice: Journal::new(practice, parse_progress_entry),
            choices: Journal::new(folder.file(CHOICES), |line| serde_json::from_str(line).ok()),
            folder,
            practice_lock: None,
            warnings: Vec::new(),
            warnings_given: 0,
        }
    }

    /// The warnings that have come up since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let first = std::mem::replace(&mut self.warnings_given, self.warnings.len());
        self.warnings[first..].to_vec()
    }

    /// The games whose changes were dropped since the last call, as another window had them.
    pub fn take_refused(&mut self) -> Vec<GameId> {
        std::mem::take(&mut self.games.refused)
    }

    fn warn(&mut self, warning: impl Display) {
        let warning = warning.to_string();
        if !self.warnings.contains(&warning) {
            log::warn!("{warning}");
            self.warnings.push(warning);
        }
    }

    fn warn_of_repair(&mut self, original: Option<String>) {
        if let Some(name) = original {
            self.warn(format!("The damaged file is kept as {name}"));
        }
    }

    // Writing.

    /// Says whether this window may have Practice. Where no lock can be made, it may.
    pub fn claim_practice(&mut self) -> bool {
        if self.practice_lock.is_none() {
            match self.folder.lock_practice() {
                Ok(None) => return false,
                lock => self.practice_lock = lock.ok().flatten(),
            }
        }
        true
    }

    pub fn release_practice(&mut self) {
        self.practice_lock = None;
    }

    pub fn change_game(&mut self, mut change: Change) {
        if let Outcome::Won(record, _) = &mut change.outcome {
            let now = ZonedDateTime::now();
            record.finished = Some(now.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string());
        }
        self.games.add(change);
    }

    pub fn add_progress(&mut self, entry: ProgressEntry) {
        let on = Some(today());
        self.practice.add(&DatedEntry { entry, on });
    }

    pub fn add_choice(&mut self, choice: Choice) {
        self.choices.add(&choice);
    }

    /// Writes all that is waiting: the games and their wins first. What fails goes on waiting.
    pub fn flush(&mut self) -> Result<(), Unsaved> {
        if self.waiting().is_empty() {
            return Ok(());
        }
        let outcome = self.folder.lock().and_then(|writer| {
            let games = self.write_games(&writer);
            let records = self.records.flush(&writer);
            let practice = self.practice.flush(&writer);
            let choices = self.choices.flush(&writer);
            records.and(practice).and(choices).and(games)
        });
        match (outcome, self.waiting()) {
            (Err(cause), what) if !what.is_empty() => {
                log::error!("{what:?} not saved: {cause:?}");
                return Err(Unsaved { what, cause });
            }
            (Err(error), _) => self.warn(error),
            (Ok(()), _) => {}
        }
        Ok(())
    }

    /// What hasn't been written yet, in words.
    fn waiting(&self) -> Vec<String> {
        let changes = &self.games.changes;
        let wins = changes.iter().filter(|change| is_a_win(change)).count();
        let (games, wins) = (changes.len() - wins, wins + self.records.unwritten.len());
        let has_progress = !self.practice.unwritten.is_empty();
        let has_choices = !self.choices.unwritten.is_empty();
        let parts = [
            (games > 0).then(|| counted(games as u128, "game")),
            (wins > 0).then(|| counted(wins as u128, "win")),
            has_progress.then(|| "practice".to_owned()),
            has_choices.then(|| "theme or keys".to_owned()),
        ];
        parts.into_iter().flatten().collect()
    }

    fn write_games(&mut self, writer: &Writer) -> Result<(), StoreError> {
        let mut stored = GamesFile::read(&self.games.file).inspect_err(|_| {
            // No game can be resumed from that file, so a win has none to remove.
            for (journal, line) in self.games.take_wins().iter().flat_map(lines_of) {
                match journal {
                    JournalKind::Record => self.records.unwritten.push(line),
                    JournalKind::Practice => self.practice.unwritten.push(line),
                }
            }
        })?;
        if !self.games.changes.is_empty() || stored.condition == Condition::Damaged {
            let original = self.games.commit(writer, &mut stored)?;
            self.warn_of_repair(original);
        }
        self.games.deliver(writer, stored)?;
        // A repair changes a journal's size, so it waits until no line is on its way there.
        let originals = [
            self.records.repair(writer),
            self.practice.repair(writer),
            self.choices.repair(writer),
        ];
        for original in originals {
            self.warn_of_repair(original);
        }
        Ok(())
    }

    /// Later games of the same scramble stay repeats, and every other line stays as it was.
    pub fn delete_record(&mut self, record: &Record) {
        let mut is_found = false;
        let edit = |mut other: Record| {
            if !is_found && other.is_the_game_of(record) {
                is_found = true;
                Edit::Remove
            } else if is_found && other.repeats(record) && !other.repeated {
                other.repeated = true;
                Edit::Replace(other)
            } else {
                Edit::Keep
            }
        };
        let deleted = self.folder.lock().and_then(|writer| {
            // A win on its way notes the size of the records, which is about to change.
            self.write_games(&writer)?;
            self.records.rewrite(&writer, edit)
        });
        match deleted {
            Ok(original) => self.warn_of_repair(original),
            Err(error) => self.warn(format!("The game wasn't deleted: {error}")),
        }
    }

    // Reading. What waits to be written counts as if it had been.

    /// Whether anything has been won or practised.
    pub fn has_history(&self) -> bool {
        self.records.file.size() > 0 || self.practice.file.size() > 0
    }

    fn read_games(&mut self) -> GamesFile {
        let stored = GamesFile::read(&self.games.file).unwrap_or_else(|error| {
            self.warn(error);
            GamesFile::default()
        });
        if stored.condition == Condition::Damaged {
            self.warn(StoreError::Damaged(GAMES.name));
        }
        stored
    }

    pub fn load_saved_games(&mut self) -> SavedGames {
        // Whoever leaves a game saves it first, so the locks must be looked at first.
        let locked = self.folder.locked_games().into_iter().map(GameId::Play);
        let open_elsewhere = locked.filter(|&id| !self.games.owns(id)).collect();
        let mut saved_games = SavedGames {
            open_elsewhere,
            ..self.read_games().saved_games
        };
        for change in &self.games.changes {
            saved_games.apply(change);
        }
        saved_games
    }

    /// Gives `visit` every record, oldest first.
    pub fn visit_records(&mut self, mut visit: impl FnMut(Record)) {
        let stored = self.read_games();
        let undelivered = self.games.undelivered(JournalKind::Record, &stored);
        let mut seen = SeenScrambles::default();
        let read = self.records.read(&undelivered, |mut record| {
            seen.mark(&mut record);
            visit(record);
        });
        read.unwrap_or_else(|error| self.warn(error));
    }

    pub fn load_records(&mut self) -> Vec<Record> {
        let mut records: Vec<Record> = Vec::new();
        self.visit_records(|record| records.push(record));
        records
    }

    pub fn recent_wins(&self) -> RecentWins {
        let mut records = self.records.latest();
        let recent: Vec<Record> = records.by_ref().take(RECENT_WINS).collect();
        let mastery = recent.iter().map(Mastery::earned_by).max();
        let last_in_play = recent.into_iter().chain(records).find(|it| !it.daily);
        RecentWins {
            last_won: last_in_play.map(|record| record.puzzle),
            mastery: mastery.unwrap_or_default(),
        }
    }

    pub fn load_mastery(&mut self) -> Mastery {
        let mut mastery = Mastery::default();
        self.visit_records(|record| mastery = mastery.max(Mastery::earned_by(&record)));
        mastery
    }

    /// The latest choice of each kind.
    pub fn load_choices(&mut self) -> Vec<Choice> {
        let mut latest: Vec<Choice> = Vec::new();
        let read = self.choices.read(&[], |choice| {
            latest.retain(|earlier| discriminant(earlier) != discriminant(&choice));
            latest.push(choice);
        });
        read.unwrap_or_else(|error| self.warn(error));
        latest
    }

    pub fn load_progress(&mut self) -> Progress {
        let stored = self.read_games();
        let undelivered = self.games.undelivered(JournalKind::Practice, &stored);
        let mut progress = Progress::on(today());
        let read = self.practice.read(&undelivered, |it| progress.note(it));
        read.unwrap_or_else(|error| self.warn(error));
        progress
    }
}

/// Stored text is shown on screen and printed, so these two let no control code through.
fn parse_record(line: &str) -> Option<Record> {
    let record: Record = serde_json::from_str(line).ok()?;
    let is_in_a_timestamp = |symbol: char| "0123456789T:+-Z".contains(symbol);
    let is_plain = record.finished.as_ref()?.chars().all(is_in_a_timestamp);
    is_plain.then_some(record)
}

fn parse_progress_entry(line: &str) -> Option<DatedEntry> {
    let entry: DatedEntry = serde_json::from_str(line).ok()?;
    let is_plain = |text: &str| text.chars().all(|symbol| (' '..='~').contains(&symbol));
    match &entry.entry {
        ProgressEntry::Daily { result, grid, .. } if !is_plain(result) || !is_plain(grid) => None,
        _ => Some(entry),
    }
}
