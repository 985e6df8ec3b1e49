//! An append-only file with one JSON value on each line.

use serde::Serialize;

use super::error::StoreError;
use super::file::{Condition, StoredFile};
use super::folder::Writer;

/// The first frame waits for the latest entry, so no more than this is read to find it.
const TAIL_BYTES: u64 = 128 * 1024;

pub struct Journal<T> {
    pub file: StoredFile,
    /// Gives nothing for a damaged line.
    parse: fn(&str) -> Option<T>,
    /// Lines that wait to be written. They count for this run meanwhile.
    pub unwritten: Vec<String>,
    /// As the last read found it.
    condition: Condition,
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
    pub const fn new(file: StoredFile, parse: fn(&str) -> Option<T>) -> Self {
        Self {
            file,
            parse,
            unwritten: Vec::new(),
            condition: Condition::Whole,
        }
    }

    pub fn add(&mut self, entry: &T) {
        self.unwritten.push(line_of(entry));
    }

    pub fn flush(&mut self, writer: &Writer) -> Result<(), StoreError> {
        if !self.unwritten.is_empty() {
            writer.append(&self.file, &(self.unwritten.join("\n") + "\n"))?;
            self.unwritten.clear();
        }
        Ok(())
    }

    /// Gives `visit` every entry that can be read, oldest first, and then those of `more` lines.
    pub fn read(&mut self, more: &[String], mut visit: impl FnMut(T)) -> Result<(), StoreError> {
        let outcome = self.file.read(|line| (self.parse)(line).map(&mut visit));
        let waiting = more.iter().chain(&self.unwritten);
        waiting
            .filter_map(|line| (self.parse)(line))
            .for_each(visit);
        self.condition = outcome?;
        match self.condition {
            Condition::Whole => Ok(()),
            Condition::Damaged => Err(StoreError::Damaged(self.file.format.name)),
        }
    }

    /// The entries near the end of the file, the latest first.
    pub fn latest(&self) -> impl Iterator<Item = T> {
        let mut lines: Vec<String> = Vec::new();
        let start = self.file.size().saturating_sub(TAIL_BYTES);
        self.file
            .read_after(start, |line| lines.push(line.to_owned()));
        lines
            .into_iter()
            .rev()
            .filter_map(|line| (self.parse)(&line))
    }

    /// Drops the damaged lines, if the last read found any. Gives the name of the original.
    pub fn repair(&mut self, writer: &Writer) -> Option<String> {
        if self.condition == Condition::Whole {
            return None;
        }
        self.rewrite(writer, |_| Edit::Keep).ok()?
    }

    /// Rewrites the file atomically. If it was damaged, this gives the name of the original.
    pub fn rewrite(
        &mut self,
        writer: &Writer,
        mut edit: impl FnMut(T) -> Edit<T>,
    ) -> Result<Option<String>, StoreError> {
        let mut body = String::new();
        let condition = self.file.read(|line| {
            match edit((self.parse)(line)?) {
                Edit::Keep => body.extend([line, "\n"]),
                Edit::Replace(entry) => body.extend([&line_of(&entry), "\n"]),
                Edit::Remove => {}
            }
            Some(())
        })?;
        self.condition = Condition::Whole;
        writer.rewrite(&self.file, &body, condition)
    }
}
