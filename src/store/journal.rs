//! An append-only file with one JSON value on each line.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::folder::{Folder, StoredFile, Trouble, is_line_end};

pub struct Journal<T> {
    file: StoredFile,
    /// Entries that couldn't be written. They count for this run, and are tried again with the
    /// next.
    unwritten: Vec<T>,
}

impl<T: Clone + Serialize + DeserializeOwned> Journal<T> {
    pub const fn new(file: StoredFile) -> Self {
        Self {
            file,
            unwritten: Vec::new(),
        }
    }

    pub fn append(&mut self, folder: &Folder, entry: T) -> Result<(), Trouble> {
        self.unwritten.push(entry);
        let lines = self
            .unwritten
            .iter()
            .filter_map(|entry| serde_json::to_string(entry).ok());
        folder.lock()?.append(
            self.file,
            &lines.map(|line| line + "\n").collect::<String>(),
        )?;
        self.unwritten.clear();
        Ok(())
    }

    /// Every entry that can be read and `is_sound`, and what was wrong with the rest.
    pub fn load(
        &self,
        folder: &Folder,
        is_sound: impl Fn(&T) -> bool,
    ) -> (Vec<T>, Option<Trouble>) {
        let (mut entries, mut trouble) = self.read(folder, &is_sound, None);
        // What looks like damage may be another game's write in progress, so look again under the
        // lock.
        if matches!(trouble, Some(Trouble::DamagedInPlace(_)))
            && let Ok(locked) = folder.lock()
        {
            let mut good_lines = String::new();
            (entries, trouble) = self.read(folder, &is_sound, Some(&mut good_lines));
            if matches!(trouble, Some(Trouble::DamagedInPlace(_))) {
                trouble = Some(locked.repair(self.file, Some(&good_lines)));
            }
        }
        entries.extend_from_slice(&self.unwritten);
        (entries, trouble)
    }

    fn read(
        &self,
        folder: &Folder,
        is_sound: impl Fn(&T) -> bool,
        mut good_lines: Option<&mut String>,
    ) -> (Vec<T>, Option<Trouble>) {
        let contents = match folder.read(self.file) {
            Ok(Some(contents)) => contents,
            other => return (Vec::new(), other.err()),
        };
        let mut entries: Vec<T> = Vec::new();
        let mut is_whole = contents.has_header || contents.body().is_empty();
        for line in contents
            .body()
            .split(is_line_end)
            .map(<[u8]>::trim_ascii)
            .filter(|line| !line.is_empty())
        {
            let Some(entry) = serde_json::from_slice(line).ok().filter(&is_sound) else {
                is_whole = false;
                continue;
            };
            entries.push(entry);
            if let Some(good_lines) = &mut good_lines {
                good_lines.extend([&String::from_utf8_lossy(line), "\n"]);
            }
        }
        (
            entries,
            (!is_whole).then_some(Trouble::DamagedInPlace(self.file.name)),
        )
    }
}
