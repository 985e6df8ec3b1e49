//! Telling which slot of a pattern is the step, the disk and each peg, from words and values.

use super::clause::{label, says};
use super::naming::{Naming, Style};
use super::pattern::{Pattern, Role};
use super::token::{Kind, Token};
use super::vocabulary::Meaning;

const MIN_TELLING_ROWS: usize = 4;

/// Clauses of one shape.
pub struct Table<'t, 'a> {
    pub rows: Vec<&'t [Token<'a>]>,
    pub naming: &'t Naming,
    pub disks: u64,
}

impl Table<'_, '_> {
    /// Fails with what the reader should be told. `columns` are the roles that it has been told.
    pub fn pattern(&self, columns: Option<&[Role]>) -> Result<Pattern, String> {
        let first = self.rows[0];
        let slots: Vec<usize> = (0..first.len())
            .filter(|&it| first[it].is_value())
            .collect();
        let mut roles: Vec<Option<Role>> = vec![None; first.len()];
        let bare: Vec<usize> = slots
            .iter()
            .copied()
            .filter(|&it| self.is_bare(it))
            .collect();
        let stated = columns.and_then(|columns| {
            let slots = [&slots, &bare]
                .into_iter()
                .find(|it| it.len() == columns.len());
            Some(slots?.iter().zip(columns))
        });
        match (stated, self.pegs(&slots)) {
            (Some(stated), _) => stated.for_each(|(&slot, &role)| roles[slot] = Some(role)),
            _ if columns.is_some() => return Err("Give --columns a name for each value".into()),
            (None, Some([from, to])) => {
                (roles[from], roles[to]) = (Some(Role::From), Some(Role::To))
            }
            (None, None) if slots.len() == 2 && self.rows.len() > 2 => {
                return Err("If both values are pegs, add --columns from,to".into());
            }
            (None, None) => return Err("Say which values are its pegs, with --pattern".into()),
        }
        // A slot that is called the disk has the first claim.
        let (named, others): (Vec<usize>, Vec<usize>) = slots
            .iter()
            .partition(|&&it| label(first, it) == Some(Meaning::Disk));
        for slot in named.into_iter().chain(others) {
            if roles[slot].is_none() {
                let unclear = "Say whether its other value is the {disk} or {_}, with --pattern";
                roles[slot] = Some(self.other_role(slot, &roles).ok_or(unclear)?);
            }
        }
        Ok(Pattern::of(first, &roles))
    }

    /// Whether the words say which way the disk goes.
    pub fn has_direction(&self) -> bool {
        says(self.rows[0], Meaning::To) || says(self.rows[0], Meaning::From)
    }

    fn column(&self, slot: usize) -> Vec<Kind> {
        self.rows.iter().map(|row| row[slot].kind).collect()
    }

    fn numbers(&self, slot: usize) -> Vec<u64> {
        self.rows
            .iter()
            .filter_map(|row| row[slot].number())
            .collect()
    }

    fn is_constant(&self, slot: usize) -> bool {
        self.column(slot).windows(2).all(|pair| pair[0] == pair[1])
    }

    fn is_bare(&self, slot: usize) -> bool {
        label(self.rows[0], slot).is_none()
    }

    /// A list may skip or repeat a step, so most must count up, and not all.
    fn counts_up(&self, slot: usize) -> bool {
        let numbers = self.numbers(slot);
        let rises = numbers
            .windows(2)
            .filter(|it| it[1].checked_sub(it[0]) == Some(1))
            .count();
        rises > 0 && 4 * rises >= 3 * (numbers.len() - 1)
    }

    /// The slots of the peg that a move leaves and the peg that it reaches.
    fn pegs(&self, slots: &[usize]) -> Option<[usize; 2]> {
        let first = self.rows[0];
        let is_numbered = self.naming.style == Style::Numbered;
        let is_small = |slot: usize| {
            let is_in_range = |number: &&u64| **number <= self.naming.pegs as u64;
            4 * self.numbers(slot).iter().filter(is_in_range).count() >= 3 * self.rows.len()
        };
        let mut found = slots.to_vec();
        found.retain(|&it| is_numbered || matches!(first[it].kind, Kind::Peg(_)));
        found.retain(|&it| self.is_bare(it));
        // In a few rows, a peg may well stay the same or count up.
        let is_short = self.rows.len() < MIN_TELLING_ROWS;
        let narrowings: [&dyn Fn(usize) -> bool; 4] = [
            &|it| !is_numbered || is_small(it),
            &|it| !self.counts_up(it) || it != slots[0] || self.rows.len() < 3,
            &|it| !self.is_constant(it) || is_short && first[it].text != "a",
            &|it| is_short || (0..it).all(|earlier| self.column(earlier) != self.column(it)),
        ];
        for keeps in narrowings {
            let kept: Vec<usize> = found.iter().copied().filter(|&it| keeps(it)).collect();
            if kept.len() >= 2 {
                found = kept;
            }
        }
        // Two pegs differ in nearly every move, which a disk and a peg don't.
        let likelihood = |&[one, other]: &[usize; 2]| {
            let differ = self
                .rows
                .iter()
                .filter(|row| row[one].kind != row[other].kind);
            let is_set_apart = first[one + 1..=other]
                .iter()
                .any(|it| it.gap.contains(" ("));
            (
                !is_set_apart,
                differ.count(),
                says(&first[one..other], Meaning::To) && other == one + 2,
            )
        };
        let [one, other] = match found[..] {
            [one, other] => [one, other],
            [a, b, c] if is_numbered => [[a, c], [a, b], [b, c]]
                .into_iter()
                .max_by_key(likelihood)?,
            _ => return None,
        };
        let link = &first[one..other];
        let is_backwards = says(link, Meaning::From) && !says(link, Meaning::To);
        Some(if is_backwards {
            [other, one]
        } else {
            [one, other]
        })
    }

    /// Gives nothing for a number that may be a wrong disk, or something else.
    fn other_role(&self, slot: usize, roles: &[Option<Role>]) -> Option<Role> {
        let numbers = self.numbers(slot);
        let is_free = |role: Role| !roles.contains(&Some(role));
        let count = |number: &u64| numbers.iter().filter(|&it| it == number).count();
        let commonest = numbers.iter().map(count).max().unwrap_or(0);
        // The smallest disk makes every other move.
        let is_like_disks = 3 * commonest > numbers.len() && !self.is_constant(slot);
        let next = self.rows[0].get(slot + 1).and_then(Token::meaning);
        Some(match label(self.rows[0], slot) {
            _ if numbers.len() < self.rows.len() => Role::Neither,
            Some(Meaning::Disk) if is_free(Role::Disk) => Role::Disk,
            Some(Meaning::Step) if is_free(Role::Step) => Role::Step,
            Some(_) => Role::Neither,
            None if self.counts_up(slot) && is_free(Role::Step) => Role::Step,
            None if is_like_disks && is_free(Role::Disk) => Role::Disk,
            None if next == Some(Meaning::Disk) || numbers.iter().any(|&it| it > self.disks) => {
                Role::Neither
            }
            None if numbers == [1] && is_free(Role::Disk) => Role::Disk,
            None => return None,
        })
    }
}
