//! A list's shape: one of its items as a model, and which of the model's values play which role.

use super::naming::Naming;
use crate::notation::read::options::Role;
use crate::notation::read::scan::{
    GLUE, Item, Kind, Label, Meaning, STATE, Symbol, Token, common_start, ends_like,
};
use crate::notation::{ListedMove, ReadError};
use crate::puzzle::Peg;

/// Places among the model's tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slots {
    pub step: Option<usize>,
    pub disk: Option<usize>,
    pub from: usize,
    pub to: usize,
}

impl Slots {
    pub fn first_peg(&self) -> usize {
        self.from.min(self.to)
    }

    pub fn last_peg(&self) -> usize {
        self.from.max(self.to)
    }

    pub fn contains(&self, at: usize) -> bool {
        [self.step, self.disk, Some(self.from), Some(self.to)].contains(&Some(at))
    }

    pub const fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            ..self
        }
    }
}

/// How a list numbers its disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes {
    Usual,
    FromZero,
    /// Disk 1 is the largest of this many.
    FromLargest(u8),
}

impl Sizes {
    /// The disk's number as we count, from 1 for the smallest.
    pub fn size(self, number: u64) -> u64 {
        match self {
            Self::Usual => number,
            Self::FromZero => number.saturating_add(1),
            Self::FromLargest(disks) => (u64::from(disks) + 1).saturating_sub(number),
        }
    }
}

/// A move that an item names.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub listed: ListedMove,
    pub step: Option<u64>,
    pub trust: Trust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// The item has the list's very shape.
    Sure,
    /// It is worded otherwise, and may be only a remark.
    Unsure,
    /// This is another way to read the same item as the mention before.
    Alternative,
}

impl Mention {
    pub fn is_sure(&self) -> bool {
        self.trust == Trust::Sure
    }
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub model: Item,
    pub slots: Slots,
    pub naming: Naming,
    pub sizes: Sizes,
}

impl Shape {
    /// The model as far as its second peg. What follows that may be state or comment.
    fn core(&self) -> &[Token] {
        &self.model.tokens[..=self.slots.last_peg()]
    }

    pub fn fits(&self, item: &Item) -> bool {
        common_start(self.core(), &item.tokens) == self.core().len()
    }

    pub fn is_bare(&self) -> bool {
        !self.core().iter().any(Token::is_word)
    }

    /// The number in a slot, if `item` is like the model as far as that.
    pub fn number_at(&self, item: &Item, slot: usize) -> Option<u64> {
        let is_alike = common_start(&self.model.tokens, &item.tokens) > slot;
        is_alike.then(|| item.tokens[slot].number())?
    }

    /// The numbers that `rows` have in a slot, if nearly all of them have one.
    pub fn column(&self, rows: &[&Item], slot: usize) -> Option<Vec<u64>> {
        let numbers: Vec<u64> = rows
            .iter()
            .filter_map(|row| self.number_at(row, slot))
            .collect();
        (4 * numbers.len() > 3 * rows.len()).then_some(numbers)
    }

    /// The model's values that have no role yet, and could have one.
    pub fn free_slots(&self) -> impl Iterator<Item = usize> {
        let model = &self.model;
        model
            .values()
            .filter(move |&at| !self.slots.contains(at) && model.labels[at] != Some(Label::Aside))
    }

    pub fn peg_at(&self, item: &Item, slot: usize) -> Option<Peg> {
        self.naming.peg(item.tokens[slot].symbol()?)
    }

    /// The move of an item that [fits](Self::fits).
    pub fn read(&self, item: &Item) -> Result<Mention, ReadError> {
        let peg = |slot: usize| {
            self.peg_at(item, slot).ok_or_else(|| {
                let symbol = item.tokens[slot].symbol().unwrap_or(Symbol::Improper);
                ReadError::at(
                    item.line,
                    self.naming.complaint(symbol, item.spelling(slot)),
                )
            })
        };
        let (from, to) = (peg(self.slots.from)?, peg(self.slots.to)?);
        let is_overfull = self.is_bare()
            && item.links <= 1
            && self.model.values().all(|at| self.slots.contains(at))
            && matches!(
                item.tokens.get(self.model.values().last().unwrap_or(0) + 1..),
                Some([next, ..] | [_, next, ..]) if next.is_value()
            );
        if is_overfull && !item.has(Token::is_word) {
            return Err(ReadError::at(
                item.line,
                "this has more values than the other moves",
            ));
        }
        let number = |slot: Option<usize>| self.number_at(item, slot?);
        let disk = number(self.slots.disk).map(|number| self.sizes.size(number));
        Ok(Mention {
            listed: ListedMove {
                line: item.line,
                from,
                to,
                disk,
            },
            step: number(self.slots.step),
            trust: Trust::Sure,
        })
    }

    /// The shapes in which an item that is worded otherwise names two pegs of `naming`.
    pub fn adapted_to(&self, item: &Item, naming: &Naming) -> Vec<Self> {
        // A total such as 31 is no move unless the list is written so.
        if item.has(|token| token.kind == Kind::Mark(GLUE)) && naming.first_number().is_some() {
            return Vec::new();
        }
        let step = self.step_of(item);
        let is_peg = |&at: &usize| {
            Some(at) != step
                && item.tokens[at]
                    .symbol()
                    .and_then(|s| naming.peg(s))
                    .is_some()
        };
        let pegs: Vec<usize> = item.possible_pegs().filter(is_peg).collect();
        let pegs = self.of_our_case(item, pegs);
        let pairs = self.pairs_among(item, &pegs);
        let is_disk_among_pegs = pairs.len() > 1;
        let shape = |(from, to): (usize, usize)| {
            // A number after the pegs may be another disk, such as the one that is covered.
            let mut early = item
                .values()
                .filter(|&at| at < from.min(to) && Some(at) != step);
            let disk = early.find(|&at| {
                item.labels[at] == Some(Label::Disk)
                    || self
                        .slots
                        .disk
                        .is_some_and(|slot| self.has_lead_of(slot, item, at))
            });
            let third = pegs.iter().copied().find(|&at| at != from && at != to);
            let disk = if is_disk_among_pegs { third } else { disk };
            Self {
                model: item.clone(),
                slots: Slots {
                    step,
                    disk,
                    from,
                    to,
                },
                naming: naming.clone(),
                sizes: self.sizes,
            }
        };
        pairs.into_iter().map(shape).collect()
    }

    /// Where `item` has a step number, if this is a numbered list.
    pub fn step_of(&self, item: &Item) -> Option<usize> {
        let slot = self.slots.step?;
        let is_in_place = self.number_at(item, slot).is_some();
        is_in_place.then_some(slot).or(item.labelled(Label::Step))
    }

    /// Among capital pegs, a small `a` is a word.
    fn of_our_case(&self, item: &Item, pegs: Vec<usize>) -> Vec<usize> {
        let is_small = |token: &Token| matches!(token.symbol(), Some(Symbol::Letter('a'..='z')));
        let ours = is_small(&self.model.tokens[self.slots.from]);
        let alike: Vec<usize> = pegs
            .iter()
            .copied()
            .filter(|&at| is_small(&item.tokens[at]) == ours)
            .collect();
        if alike.len() >= 2 { alike } else { pegs }
    }

    /// Whether the value at `at` follows the word that the model has before `slot`.
    fn has_lead_of(&self, slot: usize, item: &Item, at: usize) -> bool {
        match (self.model.tokens[..slot].last(), item.tokens[..at].last()) {
            (Some(ours), Some(theirs)) => ours.is_word() && ours.is_like(theirs),
            _ => false,
        }
    }

    /// Which of `pegs` may be the start and the end: by English, by the model's words, or by order.
    fn pairs_among(&self, item: &Item, pegs: &[usize]) -> Vec<(usize, usize)> {
        let labelled = |label: Label, skipped: usize| {
            (skipped..pegs.len()).find(|&rank| item.labels[pegs[rank]] == Some(label))
        };
        if let Some(from) = labelled(Label::From, 0) {
            let others = (0..pegs.len()).filter(|&rank| rank != from);
            let is_end = |&rank: &usize| item.labels[pegs[rank]] == Some(Label::To);
            let to = others
                .clone()
                .find(is_end)
                .or(others.min_by_key(|&rank| rank < from));
            return to.map(|to| (pegs[from], pegs[to])).into_iter().collect();
        }
        if let Some(to) = labelled(Label::To, 1) {
            return vec![(pegs[to - 1], pegs[to])];
        }
        let after_lead = |slot: usize, taken: Option<usize>| {
            let mut free = pegs.iter().copied().filter(|&at| Some(at) != taken);
            free.find(|&at| self.has_lead_of(slot, item, at))
        };
        if let Some(from) = after_lead(self.slots.from, None)
            && let Some(to) = after_lead(self.slots.to, Some(from))
        {
            return vec![(from, to)];
        }
        let are_numbers = pegs.iter().all(|&at| item.tokens[at].number().is_some());
        let pairs = match *pegs {
            [first, second] => vec![(first, second)],
            // The third number is the disk, at one end or the other.
            [first, second, third] if are_numbers => vec![(second, third), (first, second)],
            _ => Vec::new(),
        };
        let in_our_order = |(first, second): (usize, usize)| {
            if self.slots.from < self.slots.to {
                (first, second)
            } else {
                (second, first)
            }
        };
        pairs.into_iter().map(in_our_order).collect()
    }

    /// Whether an item that doesn't fit has enough of the list's wording to be one of its moves.
    pub fn resembles(&self, item: &Item) -> bool {
        let ends_as_ours =
            (1..=item.tokens.len()).any(|end| ends_like(&item.tokens[..end], self.core()));
        let words: Vec<&Token> = self.core().iter().filter(|token| token.is_word()).collect();
        let shared = words
            .iter()
            .filter(|word| item.has(|token| token.is_like(word)));
        let is_telling = |word: &&&Token| !word.is_link() && !word.means(Meaning::From);
        let shares_words =
            2 * shared.clone().count() >= words.len() && shared.filter(is_telling).count() > 0;
        let slots = self.model.values().filter(|&at| self.slots.contains(at));
        let has_same_values = self.slots.disk.is_some() && item.values().count() == slots.count();
        let is_plain = item
            .tokens
            .iter()
            .all(|token| !token.is_word() || token.is_link());
        let is_english = item.labelled(Label::Disk).is_some() || item.sounds_like_a_move();
        let is_comment_in_code = self.is_bare() && item.is_heading();
        let has_prompt = ends_as_ours && (!self.is_bare() || item.has(|token| token.is(":?=")));
        !is_comment_in_code
            && (has_prompt || shares_words || has_same_values || is_plain || is_english)
    }

    /// Whether `item` begins as our moves do, as far as the first peg, and then breaks off.
    pub fn is_cut_short(&self, item: &Item) -> bool {
        let alike = common_start(self.core(), &item.tokens);
        let first_peg = self.slots.first_peg();
        let rest = &item.tokens[alike..];
        let breaks_off = rest
            .iter()
            .all(|token| !token.is_word() && !token.is_value());
        let is_spoilt_at_end =
            alike == self.slots.last_peg() && item.tokens.len() <= self.model.tokens.len();
        alike > first_peg
            && self.peg_at(item, first_peg).is_some()
            && !item.is_heading()
            && (breaks_off && !item.has(|token| token.kind == Kind::Mark(STATE))
                || is_spoilt_at_end && alike > 1)
    }
}

/// The numbers of `model` that no word explains, each with the column that falls to it.
pub fn numbered_columns(
    model: &Item,
    columns: &[Role],
    has_numbered_pegs: bool,
) -> impl Iterator<Item = (usize, Role)> {
    let is_open = move |role: &Role| match role {
        Role::Step => model.labelled(Label::Step).is_none(),
        Role::Disk => model.labelled(Label::Disk).is_none(),
        Role::From | Role::To => has_numbered_pegs,
    };
    let numbers = model
        .possible_pegs()
        .filter(|&at| !model.tokens[at].is_name());
    numbers.zip(columns.iter().copied().filter(is_open))
}
