//! Reading a text file whose first line is `hanoi KIND VERSION`. Nothing here writes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read, Seek, SeekFrom};
use std::path::PathBuf;

use encoding_rs_io::DecodeReaderBytes;

use super::error::StoreError;

/// Room for the records of twenty games a day, for over thirty years.
pub const MAX_FILE_BYTES: u64 = 128 << 20;
/// Room for a game of five million single moves.
pub const MAX_LINE_BYTES: u64 = 16 << 20;
const MAX_HEADER_BYTES: u64 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Format {
    pub name: &'static str,
    pub kind: &'static str,
    pub version: u64,
}

/// Whether every line of a file could be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Whole,
    Damaged,
}

#[derive(Clone)]
pub struct StoredFile {
    pub format: Format,
    /// Missing if the system has no home folder for us.
    pub path: Option<PathBuf>,
}

impl StoredFile {
    pub fn header(&self) -> String {
        format!("hanoi {} {}\n", self.format.kind, self.format.version)
    }

    /// 0 unless there is such a file.
    pub fn size(&self) -> u64 {
        match self.path.as_ref().map(|path| path.metadata()) {
            Some(Ok(metadata)) if metadata.is_file() => metadata.len(),
            _ => 0,
        }
    }

    /// Gives `take` each line after the header. It answers with nothing for a damaged line.
    pub fn read(&self, take: impl FnMut(&str) -> Option<()>) -> Result<Condition, StoreError> {
        match self.body()? {
            Some(body) => read_lines(body, take).map_err(|error| self.unreadable(error)),
            None => Ok(Condition::Whole),
        }
    }

    /// Gives `take` the lines after the first `size` bytes. The first of them may be cut.
    pub fn read_after(&self, size: u64, mut take: impl FnMut(&str)) -> Option<()> {
        let mut file = self.open().ok()??;
        // The decoder needs any byte order mark, and mustn't start in the middle of a UTF-16 unit.
        let mut mark = [0; 2];
        file.read_exact(&mut mark).ok()?;
        file.seek(SeekFrom::Start(size - size % 2)).ok()?;
        let tail = DecodeReaderBytes::new(Cursor::new(mark).chain(file));
        let take = |line: &str| {
            take(line);
            Some(())
        };
        read_lines(BufReader::new(tail), take).ok().map(drop)
    }

    /// What follows the header, as UTF-8. Gives nothing for a file that doesn't exist.
    pub fn body(&self) -> Result<Option<impl BufRead + use<>>, StoreError> {
        let Some(file) = self.open()? else {
            return Ok(None);
        };
        let mut text = DecodeReaderBytes::new(file);
        let mut start: Vec<u8> = Vec::new();
        let read = text.by_ref().take(MAX_HEADER_BYTES).read_to_end(&mut start);
        read.map_err(|error| self.unreadable(error))?;
        let rest = self.after_header(&start)?.to_vec();
        Ok(Some(BufReader::new(Cursor::new(rest).chain(text))))
    }

    fn after_header<'a>(&self, start: &'a [u8]) -> Result<&'a [u8], StoreError> {
        // An empty file has lost nothing, and nor has one that ends within its header.
        if self.header().as_bytes().starts_with(start.trim_ascii()) {
            return Ok(&[]);
        }
        let mut rest = start;
        let mut word = || {
            let text = rest.trim_ascii_start();
            let length = text.iter().position(u8::is_ascii_whitespace);
            let word;
            (word, rest) = text.split_at(length.unwrap_or(text.len()));
            String::from_utf8_lossy(word)
        };
        let is_ours = word() == "hanoi" && word() == self.format.kind;
        match word().parse::<u64>().ok().filter(|_| is_ours) {
            Some(version) if version > self.format.version => {
                Err(StoreError::Newer(self.format.name))
            }
            Some(_) => Ok(rest),
            None => Err(StoreError::Foreign(self.format.name)),
        }
    }

    fn open(&self) -> Result<Option<File>, StoreError> {
        let Some(path) = &self.path else {
            return Ok(None);
        };
        match path.metadata() {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(self.unreadable(error)),
            Ok(metadata) if !metadata.is_file() => Err(StoreError::Foreign(self.format.name)),
            Ok(metadata) if metadata.len() > MAX_FILE_BYTES => {
                Err(StoreError::TooLarge(self.format.name))
            }
            Ok(_) => File::open(path)
                .map(Some)
                .map_err(|error| self.unreadable(error)),
        }
    }

    fn unreadable(&self, error: io::Error) -> StoreError {
        StoreError::Unreadable(self.format.name, error)
    }
}

/// Reads a line at a time, so that memory doesn't grow with the file.
fn read_lines(
    mut text: impl BufRead,
    mut take: impl FnMut(&str) -> Option<()>,
) -> io::Result<Condition> {
    let mut condition = Condition::Whole;
    let mut bytes: Vec<u8> = Vec::new();
    loop {
        bytes.clear();
        let mut limited = text.by_ref().take(MAX_LINE_BYTES);
        match limited.read_until(b'\n', &mut bytes)? as u64 {
            0 => return Ok(condition),
            MAX_LINE_BYTES => {
                condition = Condition::Damaged;
                continue;
            }
            _ => {}
        }
        // An editor may have changed the line ends.
        for line in String::from_utf8_lossy(&bytes).split('\r').map(str::trim) {
            if !line.is_empty() && take(line).is_none() {
                condition = Condition::Damaged;
            }
        }
    }
}
