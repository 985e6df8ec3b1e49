//! An append-only file with one JSON value on each line.

use std::io::{BufRead, Read, Seek, SeekFrom};

use serde::Serialize;

use super::folder::{Folder, Locked, StoredFile, Trouble, is_line_end};

/// The first frame waits for the latest entry, so no more than this is read to find it.
const TAIL_SIZE: u64 = 128 * 1024;

pub struct Journal<T> {
    pub file: StoredFile,
    /// Gives nothing for a damaged line.
    read_entry: fn(&[u8]) -> Option<T>,
    /// Lines that wait to be written. They count for this run meanwhile.
    pub unwritten: String,
}

/// What becomes of an entry when its journal is rewritten.
pub enum Edit<T> {
    Keep,
    Replace(T),
    Remove,
}

pub fn line_of(entry: &impl Serialize) -> String {
    serde_json::to_string(entry).expect("an entry is plain data")
}

impl<T: Serialize> Journal<T> {
    pub const fn new(file: StoredFile, read_entry: fn(&[u8]) -> Option<T>) -> Self {
        Self {
            file,
            read_entry,
            unwritten: String::new(),
        }
    }

    pub fn add(&mut self, entry: &T) {
        self.unwritten.extend([&line_of(entry), "\n"]);
    }

    pub fn flush(&mut self, folder: &Locked) -> Result<(), Trouble> {
        if !self.unwritten.is_empty() {
            folder.append(self.file, &self.unwritten)?;
            self.unwritten.clear();
        }
        Ok(())
    }

    /// Gives `visit` every entry that can be read, oldest first. It takes no lock.
    pub fn read(&self, folder: &Folder, mut visit: impl FnMut(T)) -> Result<(), Trouble> {
        let outcome = self.scan(folder, |entry, _| visit(entry));
        self.unwritten
            .lines()
            .filter_map(|line| (self.read_entry)(line.as_bytes()))
            .for_each(visit);
        outcome
    }

    /// As [`Self::read`], and then repairs the file if need be.
    pub fn visit(&self, folder: &Folder, visit: impl FnMut(T)) -> Result<(), Trouble> {
        match self.read(folder, visit) {
            Err(Trouble::DamagedInPlace(_)) => self.repair(folder),
            other => other,
        }
    }

    /// The latest entry that `is_it`, among those near the end of the file.
    pub fn find_latest(&self, folder: &Folder, is_it: impl Fn(&T) -> bool) -> Option<T> {
        let mut body = folder.open(self.file).ok()??.body;
        let start = folder.size(self.file).saturating_sub(TAIL_SIZE);
        body.seek(SeekFrom::Start(start)).ok()?;
        let mut tail: Vec<u8> = Vec::new();
        body.read_to_end(&mut tail).ok()?;
        tail.rsplit(is_line_end)
            .filter_map(self.read_entry)
            .find(is_it)
    }

    /// Rewrites the file atomically. One that can't be read whole is left alone.
    pub fn rewrite(
        &self,
        folder: &Folder,
        locked: &Locked,
        mut edit: impl FnMut(T) -> Edit<T>,
    ) -> Result<(), Trouble> {
        let mut lines = String::new();
        self.scan(folder, |entry, line| match edit(entry) {
            Edit::Keep => lines.extend([&String::from_utf8_lossy(line), "\n"]),
            Edit::Replace(entry) => lines.extend([&line_of(&entry), "\n"]),
            Edit::Remove => {}
        })?;
        locked.replace(self.file, Some(&lines))
    }

    /// What looked like damage may have been another game's write in progress, so this looks again
    /// under the lock.
    fn repair(&self, folder: &Folder) -> Result<(), Trouble> {
        let Ok(locked) = folder.lock() else {
            return Err(Trouble::DamagedInPlace(self.file.name));
        };
        let mut good_lines = String::new();
        let keep = |_: T, line: &[u8]| good_lines.extend([&String::from_utf8_lossy(line), "\n"]);
        match self.scan(folder, keep) {
            Err(Trouble::DamagedInPlace(_)) => Err(locked.repair(self.file, Some(&good_lines))),
            other => other,
        }
    }

    /// Reads a line at a time, so that memory doesn't grow with the file.
    fn scan(&self, folder: &Folder, mut visit: impl FnMut(T, &[u8])) -> Result<(), Trouble> {
        let Some(opened) = folder.open(self.file)? else {
            return Ok(());
        };
        let mut is_whole = true;
        for chunk in opened.body.split(b'\n') {
            let chunk = chunk.map_err(|error| Trouble::Unreadable(self.file.name, error))?;
            for line in chunk.split(is_line_end).map(<[u8]>::trim_ascii) {
                if line.is_empty() {
                    continue;
                }
                match (self.read_entry)(line) {
                    Some(entry) => visit(entry, line),
                    None => is_whole = false,
                }
                is_whole &= opened.has_header;
            }
        }
        if is_whole {
            Ok(())
        } else {
            Err(Trouble::DamagedInPlace(self.file.name))
        }
    }
}
