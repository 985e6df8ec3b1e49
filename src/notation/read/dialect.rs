//! Putting values together into moves, given what a list's bare numbers mean.

use std::fmt;

use strum::EnumCount;

use super::item::{Item, Kind, Label, NO_MIDDLE, Role, Value};
use super::tokens::Number;
use super::{ListedMove, ReadError};
use crate::puzzle::{Peg, Puzzle};

/// One way to understand a list's numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dialect {
    /// The roles of unlabelled values, in the order that they come.
    pub columns: Columns,
    /// Whether two pegs are run together, as in `13`.
    pub is_packed: bool,
    pub first_peg: u64,
    pub first_disk: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(pub Vec<Role>);

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.0.iter().map(Role::to_string).collect();
        f.write_str(&names.join(","))
    }
}

pub struct Assembler {
    dialect: Dialect,
    puzzle: Puzzle,
    slots: [Option<Value>; Role::COUNT],
    last_step: Option<u64>,
    moves: u64,
    pub names_disk_zero: bool,
    pub lines_passed_over: u64,
}

impl Assembler {
    pub const fn new(dialect: Dialect, puzzle: &Puzzle) -> Self {
        Self {
            dialect,
            puzzle: *puzzle,
            slots: [None; _],
            last_step: None,
            moves: 0,
            names_disk_zero: false,
            lines_passed_over: 0,
        }
    }

    /// Gives a move when `item` shows that one is complete.
    pub fn take(&mut self, item: Item) -> Result<Option<ListedMove>, ReadError> {
        match item {
            Item::Lone(value) => self.take_lone(value),
            Item::Value(value) => self.take_value(value),
            Item::Break => self.finish_move(),
            Item::Pegless(line) => Err(incomplete(line)),
            Item::PassedOver(lines) => {
                self.lines_passed_over += lines;
                Ok(None)
            }
        }
    }

    fn take_lone(&mut self, value: Value) -> Result<Option<ListedMove>, ReadError> {
        let Some(number) = value.bare_number() else {
            return self.take_value(value);
        };
        let is_peg = |digit: u64| self.numbered_peg(digit).is_some();
        let is_move = self.dialect.is_packed
            && !number.is_improper
            && number.digits == 2
            && is_peg(number.value / 10)
            && is_peg(number.value % 10);
        // A count comes first, or keeps up with the moves, or at least can't be half of a move.
        let is_count = self.moves == 0
            || number.is_improper
            || (self.moves..=self.moves + 1).contains(&number.value)
            || !self.dialect.is_packed && !is_peg(number.value);
        if is_count && !is_move {
            self.take(Item::PassedOver(1))
        } else {
            self.take_value(value)
        }
    }

    fn take_value(&mut self, value: Value) -> Result<Option<ListedMove>, ReadError> {
        if matches!(
            value.kind,
            Kind::Number(Number {
                is_improper: true,
                ..
            })
        ) {
            return Err(unreadable(
                value.line,
                "pegs, disks and steps are whole numbers, with no sign",
            ));
        }
        let Some(number) = value.bare_number().filter(|_| self.dialect.is_packed) else {
            return self.place(value);
        };
        if number.digits != 2 {
            return Err(unreadable(
                value.line,
                format!(
                    "{} is not two pegs, as the moves before it are",
                    number.value
                ),
            ));
        }
        let finished = if self.slot(Role::From).is_some() {
            self.finish_move()?
        } else {
            None
        };
        for (role, digit) in [
            (Role::From, number.value / 10),
            (Role::To, number.value % 10),
        ] {
            let mut peg = value;
            peg.kind = Kind::Number(Number {
                value: digit,
                ..number
            });
            self.slots[role as usize] = Some(peg);
        }
        Ok(finished)
    }

    /// Puts a value in its slot. If that is taken, the move before is complete.
    fn place(&mut self, value: Value) -> Result<Option<ListedMove>, ReadError> {
        // "C from A" and "C <- A" name the destination first.
        if value.label == Label::Is(Role::From)
            && self.slot(Role::To).is_none()
            && self
                .slot(Role::From)
                .is_some_and(|earlier| earlier.label != value.label)
        {
            self.slots.swap(Role::From as usize, Role::To as usize);
        }
        let finished = if self.free_role(&value).is_none() {
            self.finish_move()?
        } else {
            None
        };
        if let Some(role) = self.free_role(&value) {
            self.slots[role as usize] = Some(value);
        }
        Ok(finished)
    }

    fn free_role(&self, value: &Value) -> Option<Role> {
        let is_free = |role: &Role| self.slot(*role).is_none();
        if let Label::Is(role) = value.label {
            return Some(role).filter(is_free);
        }
        let columns = self.dialect.columns.0.iter().copied();
        columns
            .filter(|role| role.is_peg() || !value.is_peg())
            .find(is_free)
    }

    const fn slot(&self, role: Role) -> Option<&Value> {
        self.slots[role as usize].as_ref()
    }

    fn finish_move(&mut self) -> Result<Option<ListedMove>, ReadError> {
        let slots = std::mem::take(&mut self.slots);
        let [step, disk, Some(from), Some(to)] = slots else {
            let Some(value) = slots.iter().flatten().next() else {
                return Ok(None);
            };
            let pegs = slots[Role::From as usize..].iter().flatten();
            // A peg that doesn't exist is the more useful thing to report.
            for peg in pegs.filter(|peg| peg.is_peg()) {
                self.peg(peg)?;
            }
            return Err(incomplete(value.line));
        };
        let line = from.line.min(to.line);
        if from.is_name() != to.is_name() {
            return Err(unreadable(
                line,
                "one peg is a letter and the other a number; write both the same way",
            ));
        }
        let (from, to) = (self.peg(&from)?, self.peg(&to)?);
        // A bare number may be the disk, so it passes for a step only by counting up.
        if let Some(step) = step
            .and_then(|step| step.bare_number())
            .filter(|_| disk.is_none())
        {
            if self
                .last_step
                .map_or(step.value > 1, |last| step.value != last + 1)
            {
                return Err(unreadable(
                    line,
                    format!("{} is neither the next step nor the disk", step.value),
                ));
            }
            self.last_step = Some(step.value);
        } else if let Some(Value {
            kind: Kind::Number(step),
            ..
        }) = step
        {
            self.last_step = Some(step.value.min(u64::MAX - 1));
        }
        let disk = disk.map(|disk| self.disk(&disk)).transpose()?;
        self.moves += 1;
        Ok(Some(ListedMove {
            line,
            from,
            to,
            disk,
        }))
    }

    fn disk(&mut self, value: &Value) -> Result<u64, ReadError> {
        let Kind::Number(number) = value.kind else {
            return Err(unreadable(value.line, "a disk is named by its number"));
        };
        self.names_disk_zero |= number.value == 0;
        let disk = number.value.saturating_add(1 - self.dialect.first_disk);
        if value.label == Label::None && disk > self.puzzle.disks().into() {
            return Err(unreadable(
                value.line,
                format!("there is no disk {}", number.value),
            ));
        }
        Ok(disk)
    }

    fn numbered_peg(&self, number: u64) -> Option<Peg> {
        let index = usize::try_from(number.checked_sub(self.dialect.first_peg)?).ok()?;
        self.puzzle.rules().pegs().get(index).copied()
    }

    fn peg(&self, value: &Value) -> Result<Peg, ReadError> {
        let rules = self.puzzle.rules();
        let first = self.dialect.first_peg;
        let peg = match value.kind {
            Kind::Name(letter) => rules
                .pegs()
                .get(usize::from(letter.wrapping_sub(b'A')))
                .copied(),
            Kind::Number(number) => self.numbered_peg(number.value),
        };
        peg.ok_or_else(|| {
            let last = first + u64::from(rules.peg_count()) - 1;
            let reason = match value.kind {
                Kind::Name(NO_MIDDLE) => "this board has no middle peg; use letters".to_owned(),
                Kind::Name(letter) => {
                    format!(
                        "there is no peg {}; the pegs are A to {}",
                        letter as char,
                        rules.last_peg()
                    )
                }
                Kind::Number(number) => {
                    format!(
                        "there is no peg {}; the pegs are {first} to {last}",
                        number.value
                    )
                }
            };
            unreadable(value.line, reason)
        })
    }
}

fn unreadable(line: u64, reason: impl Into<String>) -> ReadError {
    ReadError::Unreadable {
        line,
        reason: reason.into(),
    }
}

fn incomplete(line: u64) -> ReadError {
    unreadable(
        line,
        "this looks like a move, but it doesn't name two pegs, as in A to C",
    )
}
