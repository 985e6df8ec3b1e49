//! What the reader can be told instead of working it out.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::error::ReadError;
use super::pattern::{Pattern, Role};

/// What the reader is told instead of working it out.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) first_peg: Option<u64>,
    pub(super) columns: Option<Vec<Role>>,
    pub(super) peg_names: Vec<String>,
    pub(super) pattern: Option<Pattern>,
    lines: Option<RangeInclusive<u64>>,
    skipped: Vec<RangeInclusive<u64>>,
}

impl ReadOptions {
    /// Says whether the first peg is numbered 0 or 1.
    #[must_use]
    pub fn pegs_from_zero(mut self, from_zero: bool) -> Self {
        self.first_peg = Some(u64::from(!from_zero));
        self
    }

    /// Says what a move's bare values are, in order, as in `step,disk,from,to`.
    ///
    /// # Errors
    ///
    /// [`ReadError::BadColumns`] unless `from` and `to` are named, and nothing is unknown or twice.
    pub fn columns(mut self, names: &str) -> Result<Self, ReadError> {
        let role = |name: &str| name.trim().parse().map_err(|_| ReadError::BadColumns);
        let columns: Vec<Role> = names.split(',').map(role).collect::<Result<_, _>>()?;
        if !Role::make_a_move(&columns) {
            return Err(ReadError::BadColumns);
        }
        self.columns = Some(columns);
        Ok(self)
    }

    /// Says how a move is worded, as in `Move {disk} from {from} to {to}`. `{step}` is its number,
    /// and `{_}` is anything. Nothing else in the text is then a move.
    ///
    /// # Errors
    ///
    /// [`ReadError::BadPattern`] unless it has `{from}` and `{to}`, and nothing unknown or twice.
    pub fn pattern(mut self, pattern: &str) -> Result<Self, ReadError> {
        self.pattern = Some(Pattern::parse(pattern).ok_or(ReadError::BadPattern)?);
        Ok(self)
    }

    /// Says what the list calls the pegs, from the left, as in `Oslo,Bern,Riga`.
    ///
    /// # Errors
    ///
    /// [`ReadError::BadPegNames`] if a name is empty or comes twice.
    pub fn peg_names(self, names: &str) -> Result<Self, ReadError> {
        let peg_names = Vec::from_iter(names.split(',').map(|name| name.trim().to_owned()));
        let mut seen: HashSet<String> = HashSet::new();
        let is_new = |name: &String| !name.is_empty() && seen.insert(name.to_lowercase());
        if !peg_names.iter().all(is_new) {
            return Err(ReadError::BadPegNames);
        }
        Ok(Self { peg_names, ..self })
    }

    /// Reads only these lines, counted from 1.
    #[must_use]
    pub fn lines(mut self, lines: RangeInclusive<u64>) -> Self {
        self.lines = Some(lines);
        self
    }

    /// Skips these lines, as well as any that were named before.
    #[must_use]
    pub fn skip(mut self, lines: RangeInclusive<u64>) -> Self {
        self.skipped.push(lines);
        self
    }

    pub(super) fn covers(&self, line: u64) -> bool {
        let has_it = |lines: &RangeInclusive<u64>| lines.contains(&line);
        self.lines.as_ref().is_none_or(has_it) && !self.skipped.iter().any(has_it)
    }

    pub(super) fn ends_before(&self, line: u64) -> bool {
        self.lines.as_ref().is_some_and(|lines| *lines.end() < line)
    }
}
