//! The reader: it looks at the start of a text, and then streams the rest.

use std::io::Read;
use std::ops::RangeInclusive;

use super::error::ReadError;
use super::lines::{Line, Lines};
use super::list::List;
use super::listed::ListedMove;
use super::options::ReadOptions;
use super::reading::Reading;
use super::region;
use crate::puzzle::Puzzle;

/// This much is read before any move is handed on. A longer text is judged whole.
const SAMPLE_BYTES: usize = 256 << 10;
/// A text with no move in so many lines may never end.
const MAX_LINES_WITHOUT_A_MOVE: u64 = 1 << 16;
/// Nor may a list that has gone wrong, so the rest of it is looked at only this far.
const MAX_MOVES_AFTER_A_FAULT: usize = 1 << 18;
const MAX_LEFT_OUT: usize = 20;

/// The moves of a text's list, in UTF-8 or UTF-16, read in constant memory. It ends after an error.
///
/// A doubt about the first 256 KiB comes before any move. A later one comes where it arises.
pub struct MoveReader<R> {
    lines: Lines<R>,
    list: Option<List>,
    error: Option<ReadError>,
    has_ended: bool,
    other_lists: Vec<RangeInclusive<u64>>,
    passed_over: u64,
    left_out: Vec<RangeInclusive<u64>>,
    lines_since_a_move: u64,
}

impl<R: Read> MoveReader<R> {
    /// Finds the list of moves for `puzzle` in a text, and works out how it is written.
    ///
    /// # Errors
    ///
    /// [`ReadError::Ambiguous`] if that can't be told, [`ReadError::BadPegNames`] unless the
    /// options have a name for every peg or for none, or the input's own error.
    pub fn new(input: R, puzzle: &Puzzle, options: &ReadOptions) -> Result<Self, ReadError> {
        if ![0, puzzle.rules().pegs().len()].contains(&options.peg_names.len()) {
            return Err(ReadError::BadPegNames);
        }
        let mut reader = Self {
            lines: Lines::new(input, options),
            list: None,
            error: None,
            has_ended: false,
            other_lists: Vec::new(),
            passed_over: 0,
            left_out: Vec::new(),
            lines_since_a_move: 0,
        };
        match reader.read_sample(puzzle, options) {
            Err(error @ (ReadError::Ambiguous(_) | ReadError::Io(_))) => return Err(error),
            Err(error) => (reader.list, reader.error, reader.has_ended) = (None, Some(error), true),
            Ok(()) => {}
        }
        Ok(reader)
    }

    fn read_sample(&mut self, puzzle: &Puzzle, options: &ReadOptions) -> Result<(), ReadError> {
        let (mut sample, mut bytes): (Vec<Line>, usize) = (Vec::new(), 0);
        while bytes < SAMPLE_BYTES
            && let Some(line) = self.lines.next()?
        {
            bytes += line.text.len() + size_of::<Line>() / 4;
            sample.push(line);
        }
        let is_whole = bytes < SAMPLE_BYTES;
        let mut chosen = 0..sample.len();
        if is_whole {
            (chosen, self.other_lists) = region::choose(&sample, puzzle, options)?;
        }
        let reading = Reading::of(&sample[chosen.clone()], puzzle, options)?;
        self.list = reading.map(|it| List::new(it, puzzle, options.pattern.is_some()));
        self.has_ended = self.list.is_none();
        for (index, line) in sample.iter().enumerate() {
            if chosen.contains(&index) {
                self.add_line(line)?;
            } else {
                self.leave_out(line.number);
            }
        }
        if is_whole { self.read_line() } else { Ok(()) }
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        match self.lines.next()? {
            Some(line) => self.add_line(&line),
            None => {
                self.has_ended = true;
                self.list.as_mut().map_or(Ok(()), List::finish)
            }
        }
    }

    fn add_line(&mut self, line: &Line) -> Result<(), ReadError> {
        if let Some(list) = &mut self.list {
            list.take(line)?;
        }
        self.lines_since_a_move += 1;
        if self
            .lines()
            .is_some_and(|lines| *lines.end() == line.number)
        {
            self.lines_since_a_move = 0;
        } else if self.lines_since_a_move > MAX_LINES_WITHOUT_A_MOVE {
            let reason =
                "the text goes on and on without a move; say where the list is with --lines";
            return Err(ReadError::at(line.number, reason));
        } else {
            self.leave_out(line.number);
        }
        Ok(())
    }

    fn leave_out(&mut self, line: u64) {
        self.passed_over += 1;
        let last_move = self.lines().map_or(0, |lines| *lines.end());
        let is_full = self.left_out.len() == MAX_LEFT_OUT;
        match self.left_out.last_mut() {
            Some(run) if *run.end() > last_move => *run = *run.start()..=line,
            _ if is_full => {}
            _ => self.left_out.push(line..=line),
        }
    }

    /// How many lines so far, blank ones aside, held none of the list's moves.
    pub const fn lines_passed_over(&self) -> u64 {
        self.passed_over
    }

    /// The first twenty runs of such lines.
    pub fn left_out(&self) -> &[RangeInclusive<u64>] {
        &self.left_out
    }

    /// Sentences on how the list is read, where it could have been read otherwise.
    pub fn notes(&self) -> &[String] {
        self.list.as_ref().map_or(&[], |list| &list.reading.notes)
    }

    /// The wording of a move, as [`ReadOptions::pattern`] takes it. A second is a base case's.
    pub fn patterns(&self) -> Vec<String> {
        let patterns = self.list.iter().flat_map(|list| &list.reading.patterns);
        patterns.map(ToString::to_string).collect()
    }

    /// The lines from the list's first move to the last one so far.
    pub fn lines(&self) -> Option<RangeInclusive<u64>> {
        self.list.as_ref()?.lines.clone()
    }

    /// The lines of the text's earlier lists in code, or of the latest twenty.
    pub fn other_lists(&self) -> &[RangeInclusive<u64>] {
        &self.other_lists
    }

    /// Reads on past an illegal move, which is no verdict if a doubt follows. Gives the number of
    /// moves in the list, as far as that went.
    pub(crate) fn finish(&mut self) -> Result<u64, ReadError> {
        self.by_ref()
            .take(MAX_MOVES_AFTER_A_FAULT)
            .try_for_each(|it| it.map(drop))?;
        self.list
            .as_mut()
            .map_or(Ok(0), |list| list.finish().map(|()| list.count))
    }
}

impl<R: Read> Iterator for MoveReader<R> {
    type Item = Result<ListedMove, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(listed) = self.list.as_mut().and_then(|list| list.moves.pop_front()) {
                return Some(Ok(listed));
            }
            if self.has_ended {
                return self.error.take().map(Err);
            }
            self.error = self.read_line().err();
            self.has_ended |= self.error.is_some();
        }
    }
}
