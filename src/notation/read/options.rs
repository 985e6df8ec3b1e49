//! What the reader can be told instead of working it out.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use strum::{Display, EnumString};

use super::ReadError;

/// The part that a value plays in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Role {
    Step,
    Disk,
    From,
    To,
}

/// What the reader is told instead of working it out.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) first_peg: Option<u64>,
    pub(super) columns: Option<Vec<Role>>,
    pub(super) peg_names: Vec<String>,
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
        let count = |role: Role| columns.iter().filter(|&&column| column == role).count();
        let has_pegs = count(Role::From) == 1 && count(Role::To) == 1;
        if !has_pegs || count(Role::Step) > 1 || count(Role::Disk) > 1 {
            return Err(ReadError::BadColumns);
        }
        self.columns = Some(columns);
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
