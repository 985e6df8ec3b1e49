//! Bytes in UTF-8 or UTF-16, handed on a line at a time.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::notation::MOVE_TEXT_LIMIT;

/// A longer line comes in pieces, so that a list on one line can be of any length.
pub const PIECE: usize = 4 * MOVE_TEXT_LIMIT;
const BUFFER_SIZE: usize = 1 << 16;

/// What stopped [`Text::read_line`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Line,
    Piece,
    Input,
}

type Decoded<R> = DecodeReaderBytes<io::Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

pub struct Text<R>(BufReader<Decoded<R>>);

impl<R: Read> Text<R> {
    pub fn new(mut input: R) -> io::Result<Self> {
        let mut opening: Vec<u8> = Vec::new();
        input.by_ref().take(2).read_to_end(&mut opening)?;
        // UTF-16 without a byte-order mark shows in the zero beside its first letter.
        let encoding = match opening[..] {
            [1..=255, 0] => Some(UTF_16LE),
            [0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let input = DecodeReaderBytesBuilder::new()
            .encoding(encoding)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(opening).chain(input));
        Ok(Self(BufReader::with_capacity(BUFFER_SIZE, input)))
    }

    /// The bytes that have arrived and are not yet read.
    pub fn waiting(&self) -> &[u8] {
        self.0.buffer()
    }

    pub fn skip(&mut self, bytes: usize) {
        self.0.consume(bytes);
    }

    /// Adds the next line to `line`, without its ending.
    pub fn read_line(&mut self, line: &mut Vec<u8>) -> io::Result<Ending> {
        while let Some(byte) = self.peek()? {
            self.skip(1);
            if byte == b'\r' && self.peek()? == Some(b'\n') {
                continue;
            }
            if byte == b'\r' || byte == b'\n' {
                let is_last = self.peek()?.is_none();
                return Ok(if is_last { Ending::Input } else { Ending::Line });
            }
            line.push(byte);
            // A piece ends between words if it can.
            let is_gap = matches!(byte, b' ' | b'\t' | b',' | b';');
            if line.len() >= 2 * PIECE || line.len() >= PIECE && is_gap {
                return Ok(Ending::Piece);
            }
        }
        Ok(Ending::Input)
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        loop {
            match self.0.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                waiting => return Ok(waiting?.first().copied()),
            }
        }
    }
}
