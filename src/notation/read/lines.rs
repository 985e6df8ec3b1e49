//! From bytes to lines of plain text, none of them longer than the limit.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::error::{MOVE_TEXT_LIMIT, ReadError};
use super::options::ReadOptions;

/// Where a long line may be broken, the safest place first.
const BREAKS: [&str; 6] = ["},", "],", "),", ". ", "; ", ", "];
/// A move in brackets may run over this many lines, as it does in indented JSON.
const MAX_JOINED_LINES: usize = 8;

pub struct Line {
    /// Counted from 1. The pieces of a long line share it.
    pub number: u64,
    pub text: String,
}

pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    options: ReadOptions,
    /// What has been read of the present line.
    bytes: Vec<u8>,
    number: u64,
    is_after_return: bool,
    read_ahead: VecDeque<Line>,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, options: &ReadOptions) -> Self {
        Self {
            input: BufReader::new(DecodeReaderBytes::new(input)),
            options: options.clone(),
            bytes: Vec::new(),
            number: 1,
            is_after_return: false,
            read_ahead: VecDeque::new(),
        }
    }

    /// The next line that isn't blank or left out by the options.
    pub fn next(&mut self) -> Result<Option<Line>, ReadError> {
        self.peek(0)?;
        let Some(mut line) = self.read_ahead.pop_front() else {
            return Ok(None);
        };
        let is_a_bracket = |symbol: &char| matches!(symbol, '(' | ')' | '[' | ']' | '{' | '}');
        if let Some('(' | '[' | '{') = line.text.chars().rfind(is_a_bracket) {
            for index in 0..MAX_JOINED_LINES {
                match self.peek(index)?.map(|it| it.chars().find(is_a_bracket)) {
                    Some(None) => continue,
                    Some(Some(')' | ']' | '}')) => {
                        let rest = self.read_ahead.drain(..=index);
                        line.text.extend(rest.map(|it| format!(" {}", it.text)));
                    }
                    _ => {}
                }
                break;
            }
        }
        Ok(Some(line))
    }

    fn peek(&mut self, index: usize) -> Result<Option<&str>, ReadError> {
        while self.read_ahead.len() <= index && !self.options.ends_before(self.number) {
            let number = self.number;
            let Some(bytes) = self.read_piece()? else {
                break;
            };
            if !self.options.covers(number) {
                continue;
            }
            if bytes.iter().any(|byte| matches!(byte, 0..=6 | 14..=25)) {
                let reason = "this is not text; save the list as UTF-8";
                return Err(ReadError::at(number, reason));
            }
            let text: String =
                anstream::adapter::strip_str(&String::from_utf8_lossy(&bytes)).collect();
            if !text.trim().is_empty() {
                self.read_ahead.push_back(Line { number, text });
            }
        }
        Ok(self.read_ahead.get(index).map(|line| line.text.as_str()))
    }

    /// Up to the next line end of any kind, or to a break in a line that is too long.
    fn read_piece(&mut self) -> Result<Option<Vec<u8>>, ReadError> {
        while self.bytes.len() <= MOVE_TEXT_LIMIT {
            let buffer = self.input.fill_buf()?;
            let room = buffer.len().min(MOVE_TEXT_LIMIT + 1 - self.bytes.len());
            if room == 0 {
                return Ok(Some(std::mem::take(&mut self.bytes)).filter(|it| !it.is_empty()));
            }
            if std::mem::take(&mut self.is_after_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer[..room]
                .iter()
                .position(|it| matches!(it, b'\r' | b'\n'));
            self.bytes.extend(&buffer[..end.unwrap_or(room)]);
            self.is_after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.input.consume(end.map_or(room, |end| end + 1));
            if end.is_some() {
                self.number += 1;
                return Ok(Some(std::mem::take(&mut self.bytes)));
            }
        }
        let end = last_break(&self.bytes).ok_or(ReadError::TooLong { line: self.number })?;
        Ok(Some(self.bytes.drain(..end).collect()))
    }
}

fn last_break(bytes: &[u8]) -> Option<usize> {
    let after = |mark: &&str| Some(bytes.windows(2).rposition(|it| it == mark.as_bytes())? + 2);
    // A list such as `ac ab cb` has only spaces.
    let is_a_pair = |it: &[u8]| matches!(it, [b' ', first, _, b' '] if *first != b' ');
    let after_a_pair = || Some(bytes.windows(4).rposition(is_a_pair)? + 4);
    BREAKS.iter().find_map(after).or_else(after_a_pair)
}
