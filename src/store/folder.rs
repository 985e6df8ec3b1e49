//! Versioned files in the data folder, written so that a crash or a second game harms none of them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use thiserror::Error;

/// The largest file that is read: room for some millions of records.
const SIZE_LIMIT: u64 = 1 << 30;
const HEADER_SIZE: usize = 100;

/// An editor may have changed the line ends.
pub const fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[derive(Debug, Error)]
pub enum Trouble {
    #[error("Progress isn't being saved: {}", without_code(.0))]
    Unwritable(#[from] io::Error),
    #[error("{0} can't be read, and is left alone: {reason}", reason = without_code(.1))]
    Unreadable(&'static str, io::Error),
    #[error("{0} is from a newer hanoi, and is left alone. Upgrade to use it")]
    Newer(&'static str),
    #[error("{0} was damaged. What could be read is kept, and the original is {1}")]
    SetAside(&'static str, String),
    #[error("{0} is damaged and can't be set aside. What could be read is in use")]
    DamagedInPlace(&'static str),
}

fn without_code(error: &io::Error) -> String {
    error
        .to_string()
        .split(" (os error")
        .next()
        .unwrap_or_default()
        .to_lowercase()
}

/// A file whose first line is `hanoi KIND VERSION`.
#[derive(Clone, Copy)]
pub struct StoredFile {
    pub name: &'static str,
    pub kind: &'static str,
    pub version: u64,
}

impl StoredFile {
    fn header(self) -> String {
        format!("hanoi {} {}\n", self.kind, self.version)
    }

    /// Where the body begins, if the header is there.
    fn body_start(self, bytes: &[u8]) -> Result<Option<usize>, Trouble> {
        let line = bytes
            .split_inclusive(is_line_end)
            .next()
            .unwrap_or_default();
        let text = String::from_utf8_lossy(&line[..line.len().min(HEADER_SIZE)]);
        let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
        if (words.next(), words.next()) != (Some("hanoi"), Some(self.kind)) {
            return Ok(None);
        }
        match words.next().and_then(|version| version.parse::<u64>().ok()) {
            Some(version) if version > self.version => Err(Trouble::Newer(self.name)),
            Some(1..) if words.next().is_none() && line.len() <= HEADER_SIZE => {
                Ok(Some(line.len()))
            }
            _ => Ok(None),
        }
    }
}

pub struct Contents {
    bytes: Vec<u8>,
    body_start: usize,
    pub has_header: bool,
}

impl Contents {
    pub fn body(&self) -> &[u8] {
        &self.bytes[self.body_start..]
    }
}

/// The data folder, if the system has one for us.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    /// Gives nothing for a file that doesn't exist.
    pub fn read(&self, file: StoredFile) -> Result<Option<Contents>, Trouble> {
        let Some(folder) = &self.0 else {
            return Ok(None);
        };
        let Some(bytes) = read_opening(folder, file, SIZE_LIMIT)? else {
            return Ok(None);
        };
        let body_start = file.body_start(&bytes)?;
        Ok(Some(Contents {
            bytes,
            body_start: body_start.unwrap_or(0),
            has_header: body_start.is_some(),
        }))
    }

    pub fn size(&self, file: StoredFile) -> u64 {
        self.0
            .as_ref()
            .and_then(|folder| folder.join(file.name).metadata().ok())
            .map_or(0, |metadata| metadata.len())
    }

    /// Waits for other games to finish writing, and keeps them out until the result is dropped.
    pub fn lock(&self) -> Result<Locked<'_>, Trouble> {
        let folder = self
            .0
            .as_deref()
            .ok_or_else(|| io::Error::other("there is no home folder"))?;
        fs::create_dir_all(folder)?;
        let lock = File::options()
            .append(true)
            .create(true)
            .open(folder.join("lock"))?;
        // Where the file system has no locks, saving without one beats not saving.
        let _ = lock.lock();
        Ok(Locked {
            folder,
            _lock: lock,
        })
    }
}

fn read_opening(folder: &Path, file: StoredFile, most: u64) -> Result<Option<Vec<u8>>, Trouble> {
    let read = |path: &Path| -> io::Result<Vec<u8>> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() || metadata.len() > SIZE_LIMIT {
            return Err(io::Error::other(
                "it isn't an ordinary file of at most 1 gigabyte",
            ));
        }
        let mut bytes: Vec<u8> = Vec::with_capacity(metadata.len().min(most) as usize);
        File::open(path)?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    match read(&folder.join(file.name)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        bytes => bytes
            .map(Some)
            .map_err(|error| Trouble::Unreadable(file.name, error)),
    }
}

pub struct Locked<'a> {
    folder: &'a Path,
    _lock: File,
}

impl Locked<'_> {
    /// A newer game may have written the file at any time, so every write looks first.
    fn check_ours(&self, file: StoredFile) -> Result<(), Trouble> {
        file.body_start(&read_opening(self.folder, file, HEADER_SIZE as u64)?.unwrap_or_default())
            .map(drop)
    }

    /// Replaces the file at one stroke, or removes it if there is no `body`.
    pub fn replace(&self, file: StoredFile, body: Option<&str>) -> Result<(), Trouble> {
        self.check_ours(file)?;
        let path = self.folder.join(file.name);
        let Some(body) = body else {
            if path.exists() {
                fs::remove_file(path)?;
            }
            return Ok(());
        };
        let draft_path = path.with_extension("new");
        let write = || {
            let mut draft = File::create(&draft_path)?;
            draft.write_all((file.header() + body).as_bytes())?;
            draft.sync_data()?;
            fs::rename(&draft_path, path)
        };
        Ok(write().inspect_err(|_| drop(fs::remove_file(&draft_path)))?)
    }

    pub fn append(&self, file: StoredFile, lines: &str) -> Result<(), Trouble> {
        self.check_ours(file)?;
        let mut out = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(self.folder.join(file.name))?;
        let length = out.metadata()?.len();
        let mut last = [b'\n'];
        if length > 0 {
            out.seek(SeekFrom::End(-1))?;
            out.read_exact(&mut last)?;
        }
        // A torn last line must not take the new one down with it.
        let opening = match (length, last) {
            (0, _) => file.header(),
            (_, [b'\n']) => String::new(),
            _ => "\n".to_owned(),
        };
        out.write_all((opening + lines).as_bytes())
            .and_then(|()| out.sync_data())
            .map_err(|error| {
                // The lines will be tried again, so none of them may stay.
                let _ = out.set_len(length);
                error.into()
            })
    }

    /// Keeps a damaged file under another name, and puts what could be read in its place.
    pub fn repair(&self, file: StoredFile, body: Option<&str>) -> Trouble {
        let names = (1..).map(|number: u64| format!("{}.damaged-{number}", file.name));
        let name = names
            .into_iter()
            .find(|name| !self.folder.join(name).exists())
            .unwrap_or_default();
        let path = self.folder.join(file.name);
        let aside = self.folder.join(&name);
        if fs::copy(&path, &aside).is_ok() && self.replace(file, body).is_ok() {
            return Trouble::SetAside(file.name, name);
        }
        let _ = fs::remove_file(aside);
        Trouble::DamagedInPlace(file.name)
    }
}
