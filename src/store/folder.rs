//! The data folder: its locks, and writes that neither a crash nor another window can spoil.
//!
//! Every lock is the system's own on an open file, so it ends when its process does.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::error::StoreError;
use super::file::{Condition, Format, MAX_FILE_BYTES, MAX_LINE_BYTES, StoredFile};

/// Linux follows no more links than this.
const MAX_LINKS: usize = 40;
/// Another window holds the folder only while it writes. A longer wait is left to the caller.
const WRITE_LOCK_TIMEOUT: Duration = Duration::from_secs(1);
/// A window that only asks who owns a game holds its lock for an instant.
const OWNER_LOCK_TIMEOUT: Duration = Duration::from_millis(20);
const LOCK_POLL: Duration = Duration::from_millis(2);
const DRAFT_PREFIX: &str = ".hanoi-";
const GAME_LOCK_PREFIX: &str = "lock-game-";

/// The data folder, if the system has one for us.
pub struct Folder(pub Option<PathBuf>);

impl Folder {
    pub fn file(&self, format: Format) -> StoredFile {
        let path = self.0.as_ref().map(|folder| folder.join(format.name));
        StoredFile { format, path }
    }

    /// Waits for other windows to finish writing, and keeps them out until the result is dropped.
    pub fn lock(&self) -> Result<Writer, StoreError> {
        let folder = self.create()?;
        let lock = acquire(&folder.join("lock"), WRITE_LOCK_TIMEOUT)?;
        let writer = Writer {
            folder,
            _lock: lock.ok_or(StoreError::Busy)?,
        };
        writer.remove_leftovers();
        Ok(writer)
    }

    /// Gives nothing if another window has Practice.
    pub fn lock_practice(&self) -> io::Result<Option<File>> {
        acquire(&self.create()?.join("lock-practice"), Duration::ZERO)
    }

    /// The numbers of the games that some window owns.
    pub fn locked_games(&self) -> Vec<u64> {
        let number = |(name, path): (String, PathBuf)| {
            let number = name.strip_prefix(GAME_LOCK_PREFIX)?.parse().ok()?;
            is_locked(&path).then_some(number)
        };
        let entries = self.0.iter().flat_map(|folder| entries(folder));
        entries.filter_map(number).collect()
    }

    /// The XDG specification asks that only their owner can read the folders that are made.
    fn create(&self) -> io::Result<PathBuf> {
        let no_home = || io::Error::other("there is no home folder");
        let folder = self.0.clone().ok_or_else(no_home)?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&folder)?;
        Ok(folder)
    }
}

/// Whoever has this may write to the folder.
pub struct Writer {
    folder: PathBuf,
    _lock: File,
}

impl Writer {
    /// Gives nothing if another window owns the game.
    pub fn lock_game(&self, number: u64) -> io::Result<Option<File>> {
        let path = self.folder.join(format!("{GAME_LOCK_PREFIX}{number}"));
        acquire(&path, OWNER_LOCK_TIMEOUT)
    }

    /// Nobody else is writing, so any draft was left by a kill, and nobody is about to lock a game.
    fn remove_leftovers(&self) {
        for (name, path) in entries(&self.folder) {
            let is_unused_lock = name.starts_with(GAME_LOCK_PREFIX) && !is_locked(&path);
            if is_unused_lock || name.starts_with(DRAFT_PREFIX) {
                let _ = fs::remove_file(path);
            }
        }
    }

    /// Replaces all that follows the header, atomically.
    fn replace(&self, file: &StoredFile, body: &str) -> Result<(), StoreError> {
        // A newer hanoi may have written the file at any time, so every write looks first.
        file.body()?;
        check_size(file, 0, body)?;
        let path = follow_links(self.folder.join(file.format.name));
        let draft = path.with_file_name(format!("{DRAFT_PREFIX}{}", file.format.name));
        let write = || {
            let mut out = private_file().write(true).create_new(true).open(&draft)?;
            if let Ok(old) = path.metadata() {
                // Some file systems have no modes to keep.
                let _ = out.set_permissions(old.permissions());
            }
            out.write_all((file.header() + body).as_bytes())?;
            sync(&out)?;
            fs::rename(&draft, &path)
        };
        // A link may lead to a folder that isn't swept.
        let _ = fs::remove_file(&draft);
        write().inspect_err(|_| drop(fs::remove_file(&draft)))?;
        // The rename is done and mustn't be tried again, so an error is of no use. Windows can't
        // open a folder at all.
        let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Makes sure that the file exists in our own encoding, whatever an editor has saved it as.
    pub fn normalize(&self, file: &StoredFile) -> Result<(), StoreError> {
        let body = file.body()?;
        let mut start = vec![0; file.header().len()];
        let raw = File::open(self.folder.join(file.format.name));
        let read = raw.and_then(|mut raw| raw.read_exact(&mut start));
        if read.is_ok() && start == file.header().as_bytes() {
            return Ok(());
        }
        let mut bytes: Vec<u8> = Vec::new();
        if let Some(mut body) = body {
            body.read_to_end(&mut bytes)?;
        }
        self.replace(file, String::from_utf8_lossy(&bytes).trim_start())
    }

    pub fn append(&self, file: &StoredFile, lines: &str) -> Result<(), StoreError> {
        self.normalize(file)?;
        check_size(file, file.size(), lines)?;
        // Windows can't shorten a file that is open only for appending.
        let path = self.folder.join(file.format.name);
        let mut out = File::options().read(true).write(true).open(path)?;
        let length = out.seek(SeekFrom::End(-1))? + 1;
        let mut last = [0];
        out.read_exact(&mut last)?;
        // A torn last line must not take the new one down with it.
        let opening = if last == *b"\n" { "" } else { "\n" };
        let written = out.write_all([opening, lines].concat().as_bytes());
        if let Err(error) = written.and_then(|()| sync(&out)) {
            // The lines will be tried again, so none of them may stay.
            out.set_len(length)?;
            return Err(error.into());
        }
        Ok(())
    }

    /// As [`Self::replace`], but a damaged original is kept beside it. Gives the name of that.
    pub fn rewrite(
        &self,
        file: &StoredFile,
        body: &str,
        condition: Condition,
    ) -> Result<Option<String>, StoreError> {
        if condition == Condition::Whole {
            return self.replace(file, body).map(|()| None);
        }
        let name = (1..)
            .map(|number: u64| format!("{}.damaged-{number}", file.format.name))
            .find(|name| !self.folder.join(name).exists())
            .unwrap_or_default();
        let copy = self.folder.join(&name);
        fs::copy(self.folder.join(file.format.name), &copy)
            .map_err(StoreError::from)
            .and_then(|_| self.replace(file, body))
            .inspect_err(|_| drop(fs::remove_file(&copy)))?;
        Ok(Some(name))
    }
}

/// Nothing is written that couldn't be read back.
fn check_size(file: &StoredFile, size: u64, lines: &str) -> Result<(), StoreError> {
    let has_long_line = lines
        .lines()
        .any(|line| line.len() as u64 + 1 >= MAX_LINE_BYTES);
    if has_long_line {
        return Err(io::Error::other("a game has too many moves to store").into());
    }
    if size + (file.header().len() + lines.len()) as u64 > MAX_FILE_BYTES {
        return Err(StoreError::TooLarge(file.format.name));
    }
    Ok(())
}

/// Gives nothing if somebody else still holds the lock after `timeout`.
fn acquire(path: &Path, timeout: Duration) -> io::Result<Option<File>> {
    // Windows can't lock a file that is open only for appending.
    let lock = private_file().write(true).create(true).open(path)?;
    let began = Instant::now();
    // Where the file system has no locks, saving without one beats not saving.
    while let Err(TryLockError::WouldBlock) = lock.try_lock() {
        if began.elapsed() >= timeout {
            return Ok(None);
        }
        thread::sleep(LOCK_POLL);
    }
    Ok(Some(lock))
}

fn is_locked(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn private_file() -> fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true);
    options
}

/// The name and the path of each thing in `folder`.
fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
}

/// `fs::canonicalize` won't do, as the file at the end needn't exist.
fn follow_links(mut path: PathBuf) -> PathBuf {
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => break,
        }
    }
    path
}

fn sync(file: &File) -> io::Result<()> {
    match file.sync_data() {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

/// Some file servers can't sync, and saving without it beats not saving.
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    // On macOS this has a number of its own, which Rust gives no kind.
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP) {
        return true;
    }
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput
    )
}
