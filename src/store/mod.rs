//! The saved game, the records and the practice log. `docs/files.md` describes their formats.
//!
//! Nothing here fails: a file that can't be read or written costs a warning, and the game goes on.

mod folder;
mod journal;
mod saved_game;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use etcetera::BaseStrategy;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use self::folder::{Folder, StoredFile, Trouble};
use self::journal::Journal;
use crate::game::Game;
use crate::game::progress::{Deed, Progress};
use crate::game::record::Record;

const GAME: StoredFile = StoredFile {
    name: "game.txt",
    kind: "game",
    version: 1,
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

const INSPECTED_SIZE: u64 = 64 * 1024;

pub fn data_folder() -> Option<PathBuf> {
    Some(
        etcetera::base_strategy::choose_native_strategy()
            .ok()?
            .data_dir()
            .join("hanoi"),
    )
}

pub fn today() -> Date {
    ZonedDateTime::now().date()
}

pub struct Store {
    folder: Folder,
    records: Journal<Record>,
    practice: Journal<Deed>,
    /// The saved game couldn't be read or set aside, so writing over it would destroy it.
    game_is_off_limits: bool,
    warnings: Warnings,
}

/// Each kind of trouble is told once.
#[derive(Default)]
struct Warnings {
    told: Vec<String>,
    waiting: Vec<String>,
}

impl Warnings {
    fn add(&mut self, trouble: Option<Trouble>) {
        let Some(trouble) = trouble else { return };
        let (text, topic) = match trouble {
            Trouble::Unwritable(_) => (trouble.to_string(), "writing".to_owned()),
            _ => (trouble.to_string(), trouble.to_string()),
        };
        if !self.told.contains(&topic) {
            self.told.push(topic);
            self.waiting.push(text);
        }
    }
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let records = Journal::new(RECORDS);
        let practice = Journal::new(PRACTICE);
        Self {
            folder: Folder(folder),
            records,
            practice,
            game_is_off_limits: false,
            warnings: Warnings::default(),
        }
    }

    /// The warnings that have come up since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings.waiting)
    }

    /// The unfinished game, or as much of it as can be read.
    pub fn load_game(&mut self) -> Option<Game> {
        let contents = self.folder.read(GAME).unwrap_or_else(|trouble| {
            self.game_is_off_limits = true;
            self.warnings.add(Some(trouble));
            None
        })?;
        let (game, is_whole) = saved_game::read(&String::from_utf8_lossy(contents.body()));
        if !is_whole || !contents.has_header {
            let repaired = game.as_ref().map(saved_game::write);
            let trouble = self.folder.lock().map_or_else(
                |_| Trouble::DamagedInPlace(GAME.name),
                |folder| folder.repair(GAME, repaired.as_deref()),
            );
            self.game_is_off_limits = matches!(trouble, Trouble::DamagedInPlace(_));
            self.warnings.add(Some(trouble));
        }
        game
    }

    /// Saves `game`, or forgets the saved one if it is finished.
    pub fn save_game(&mut self, game: &Game) {
        if !self.game_is_off_limits {
            let body = (!game.is_solved()).then(|| saved_game::write(game));
            let written = self
                .folder
                .lock()
                .and_then(|folder| folder.replace(GAME, body.as_deref()));
            self.warnings.add(written.err());
        }
    }

    /// Reads the journals for their warnings, unless they are long. Those wait until they are
    /// needed.
    pub fn inspect(&mut self) {
        if self.folder.size(RECORDS) <= INSPECTED_SIZE {
            self.load_records();
        }
        if self.folder.size(PRACTICE) <= INSPECTED_SIZE {
            self.load_progress();
        }
    }

    pub fn add_record(&mut self, mut record: Record) {
        record.finished = ZonedDateTime::now()
            .strftime("%Y-%m-%dT%H:%M:%S%:z")
            .to_string();
        self.warnings
            .add(self.records.append(&self.folder, record).err());
    }

    /// Every record, oldest first.
    pub fn load_records(&mut self) -> Vec<Record> {
        let is_timestamp = |text: &str| text.bytes().all(|byte| b"0123456789T:+-Z".contains(&byte));
        let (records, trouble) = self
            .records
            .load(&self.folder, |record| is_timestamp(&record.finished));
        self.warnings.add(trouble);
        records
    }

    pub fn add_deed(&mut self, deed: Deed) {
        self.warnings
            .add(self.practice.append(&self.folder, deed).err());
    }

    pub fn load_progress(&mut self) -> Progress {
        let is_printable = |deed: &Deed| match deed {
            Deed::Daily { result, .. } => result.bytes().all(|byte| (b' '..=b'~').contains(&byte)),
            _ => true,
        };
        let (deeds, trouble) = self.practice.load(&self.folder, is_printable);
        self.warnings.add(trouble);
        deeds.into_iter().collect()
    }
}
