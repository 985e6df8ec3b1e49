//! Versioned files in the data folder, written so that a crash or a second game harms none of them.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use rustix::io::Errno;
use tempfile::NamedTempFile;
use thiserror::Error;

/// The largest file that is read: room for some millions of records.
const SIZE_LIMIT: u64 = 1 << 30;
const HEADER_SIZE: usize = 100;
/// Linux follows no more links than this.
const MOST_LINKS: usize = 40;
/// Another game holds the lock only while it writes. A longer wait is left to the caller.
const WAIT_FOR_THE_LOCK: Duration = Duration::from_secs(1);
const LOCK_POLL: Duration = Duration::from_millis(2);

/// An editor may have changed the line ends.
pub const fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[derive(Debug, Error)]
pub enum Trouble {
    #[error("Progress isn't being saved: {}", without_code(.0))]
    Unwritable(#[from] io::Error),
    #[error("Saving has to wait: another program holds the lock on the data folder")]
    Busy,
    #[error("{0} can't be read, and is left alone: {reason}", reason = without_code(.1))]
    Unreadable(&'static str, io::Error),
    #[error("{0} is from a newer hanoi, and is left alone. Upgrade to use it")]
    Newer(&'static str),
    #[error("{0} was damaged. What could be read is kept, and the original is {1}")]
    SetAside(&'static str, String),
    #[error("{0} is damaged and can't be set aside. What could be read is in use")]
    DamagedInPlace(&'static str),
}

impl Trouble {
    /// The cause alone, as a clause.
    pub fn reason(&self) -> String {
        match self {
            Self::Unwritable(error) => without_code(error),
            Self::Busy => "another program holds the lock on the data folder".to_owned(),
            other => other.to_string(),
        }
    }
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

pub struct Opened {
    /// What follows the header, or everything if there is none.
    pub body: BufReader<File>,
    pub has_header: bool,
}

/// The data folder, if the system has one for us.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    /// Gives nothing for a file that doesn't exist.
    pub fn open(&self, file: StoredFile) -> Result<Option<Opened>, Trouble> {
        match &self.0 {
            Some(folder) => open(folder, file),
            None => Ok(None),
        }
    }

    /// Whether `line` stands in the file after its first `size` bytes.
    pub fn has_line_after(&self, file: StoredFile, size: u64, line: &str) -> bool {
        let Ok(Some(Opened { mut body, .. })) = self.open(file) else {
            return false;
        };
        let is_the_line = |found: Vec<u8>| found.trim_ascii() == line.as_bytes();
        body.seek(SeekFrom::Start(size)).is_ok()
            && body.split(b'\n').map_while(Result::ok).any(is_the_line)
    }

    /// 0 unless there is such a file.
    pub fn size(&self, file: StoredFile) -> u64 {
        let Some(folder) = &self.0 else { return 0 };
        match folder.join(file.name).metadata() {
            Ok(metadata) if metadata.is_file() => metadata.len(),
            _ => 0,
        }
    }

    /// Waits for other games to finish writing, and keeps them out until the result is dropped.
    pub fn lock(&self) -> Result<Locked, Trouble> {
        let Some(folder) = self.0.clone() else {
            return Err(io::Error::other("there is no home folder").into());
        };
        create_private(&folder)?;
        // Windows can't lock a file that is open only for appending.
        let lock = open_to_change(&folder.join("lock"))?;
        let began = Instant::now();
        // Where the file system has no locks, saving without one beats not saving.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            if began.elapsed() > WAIT_FOR_THE_LOCK {
                return Err(Trouble::Busy);
            }
            thread::sleep(LOCK_POLL);
        }
        Ok(Locked {
            folder,
            _lock: lock,
        })
    }
}

/// The XDG specification asks that only their owner can read the folders that are made.
fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Where `path` leads, through any symbolic links. `fs::canonicalize` won't do, as the file at the
/// end needn't exist.
fn behind_links(mut path: PathBuf) -> PathBuf {
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => break,
        }
    }
    path
}

/// Some file servers can't sync, and saving without it beats not saving.
pub(super) fn unless_unsupported(sync: io::Result<()>) -> io::Result<()> {
    match sync {
        // On macOS this has a number of its own, which Rust gives no kind.
        #[cfg(unix)]
        Err(error) if Errno::from_io_error(&error) == Some(Errno::NOTSUP) => Ok(()),
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::Unsupported | ErrorKind::InvalidInput
            ) =>
        {
            Ok(())
        }
        outcome => outcome,
    }
}

fn open_to_change(path: &Path) -> io::Result<File> {
    File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
}

fn open(folder: &Path, file: StoredFile) -> Result<Option<Opened>, Trouble> {
    let unreadable = |error: io::Error| Trouble::Unreadable(file.name, error);
    let path = folder.join(file.name);
    let metadata = match fs::metadata(&path) {
        Ok(metadata) => metadata,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(error) => return Err(unreadable(error)),
    };
    if !metadata.is_file() || metadata.len() > SIZE_LIMIT {
        let reason = "it isn't an ordinary file of at most 1 gigabyte";
        return Err(unreadable(io::Error::other(reason)));
    }
    let mut body = BufReader::new(File::open(path).map_err(unreadable)?);
    let body_start = file.body_start(body.fill_buf().map_err(unreadable)?)?;
    body.consume(body_start.unwrap_or(0));
    Ok(Some(Opened {
        body,
        has_header: body_start.is_some(),
    }))
}

pub struct Locked {
    folder: PathBuf,
    _lock: File,
}

impl Locked {
    /// A newer game may have written the file at any time, so every write looks first.
    fn check_ours(&self, file: StoredFile) -> Result<(), Trouble> {
        open(&self.folder, file)?;
        Ok(())
    }

    /// Replaces the file atomically, or removes it if there is no `body`.
    pub fn replace(&self, file: StoredFile, body: Option<&str>) -> Result<(), Trouble> {
        self.check_ours(file)?;
        let path = behind_links(self.folder.join(file.name));
        let Some(body) = body else {
            if path.exists() {
                fs::remove_file(path)?;
            }
            return Ok(());
        };
        // It has a name of its own, as a link may lead among other people's files.
        let mut draft =
            NamedTempFile::with_prefix_in(".hanoi-", path.parent().unwrap_or(&self.folder))?;
        if let Ok(old) = path.metadata() {
            // Some file systems have no modes to keep.
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        draft.write_all((file.header() + body).as_bytes())?;
        unless_unsupported(draft.as_file().sync_data())?;
        draft.persist(path).map_err(io::Error::from)?;
        Ok(())
    }

    pub fn append(&self, file: StoredFile, lines: &str) -> Result<(), Trouble> {
        self.check_ours(file)?;
        // Windows can't shorten a file that is open only for appending.
        let mut out = open_to_change(&self.folder.join(file.name))?;
        let length = out.metadata()?.len();
        let mut opening = file.header();
        if length > 0 {
            let mut last = [0];
            out.seek(SeekFrom::End(-1))?;
            out.read_exact(&mut last)?;
            // A torn last line must not take the new one down with it.
            opening = if last == *b"\n" { "" } else { "\n" }.to_owned();
        }
        let mut write = || {
            out.write_all(opening.as_bytes())?;
            out.write_all(lines.as_bytes())?;
            unless_unsupported(out.sync_data())
        };
        if let Err(error) = write() {
            // The lines will be tried again, so none of them may stay.
            out.set_len(length)?;
            return Err(error.into());
        }
        Ok(())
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
