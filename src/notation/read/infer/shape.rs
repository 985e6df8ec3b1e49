//! A list's shape: one of its items as a model, and which of the model's values play which role.

use super::naming::Naming;
use crate::notation::read::options::Role;
use crate::notation::read::scan::{
    GLUE, Item, Kind, Label, Meaning, Symbol, Token, common_start, count,
};
use crate::notation::{ListedMove, ReadError};
use crate::puzzle::Peg;

/// A sentence with more words than these, beyond those of a move, is about something else.
const MOST_OTHER_WORDS: usize = 5;

/// Places among the model's tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    pub fn of_pegs(from: usize, to: usize) -> Self {
        Self {
            from,
            to,
            ..Self::default()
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
    /// The item has the list's very shape. Any other may be only a remark.
    pub is_sure: bool,
}

impl Mention {
    pub const fn sure(listed: ListedMove, step: Option<u64>) -> Self {
        Self {
            listed,
            step,
            is_sure: true,
        }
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
    pub fn core(&self) -> &[Token] {
        &self.model.tokens[..=self.slots.last_peg()]
    }

    /// The core without its step's number, and the marks after that.
    pub fn body(&self) -> &[Token] {
        let step = self.slots.step.filter(|&at| at < self.slots.first_peg());
        let rest = &self.core()[step.map_or(0, |at| at + 1)..];
        &rest[rest.iter().position(Token::is_content).unwrap_or(0)..]
    }

    pub fn fits(&self, item: &Item) -> bool {
        common_start(self.core(), &item.tokens) == self.core().len()
    }

    /// The number in a slot, if `item` is like the model as far as that.
    pub fn number_at(&self, item: &Item, slot: usize) -> Option<u64> {
        let is_alike = common_start(&self.model.tokens, &item.tokens) > slot;
        is_alike.then(|| item.tokens[slot].number())?
    }

    /// The numbers that `rows` have in a slot, if nearly all of them have one.
    pub fn column(&self, rows: &[&Item], slot: usize) -> Option<Vec<u64>> {
        let numbers = Vec::from_iter(rows.iter().filter_map(|row| self.number_at(row, slot)));
        (4 * numbers.len() > 3 * rows.len()).then_some(numbers)
    }

    /// The model's values that have no role yet, and could have one.
    pub fn free_slots(&self) -> impl Iterator<Item = usize> {
        let is_aside = |at: usize| self.model.labels[at] == Some(Label::Aside);
        let values = self.model.values();
        values.filter(move |&at| !self.slots.contains(at) && !is_aside(at))
    }

    pub fn peg_at(&self, item: &Item, slot: usize) -> Option<Peg> {
        self.naming.peg_of(&item.tokens[slot])
    }

    /// The move of an item that [fits](Self::fits).
    pub fn read(&self, item: &Item) -> Result<Mention, ReadError> {
        let line = item.line;
        let complaint = |slot: usize| ReadError::at(line, self.naming.complaint(item, slot));
        let peg = |slot: usize| self.peg_at(item, slot).ok_or_else(|| complaint(slot));
        let (from, to) = (peg(self.slots.from)?, peg(self.slots.to)?);
        let end = self.model.values().last().unwrap_or(0) + 1;
        let has_more = item.tokens.iter().skip(end).take(2).any(Token::is_value);
        let is_all_slots = self.model.values().all(|at| self.slots.contains(at));
        if has_more && is_all_slots && item.links <= 1 && !item.has(Token::is_word) {
            let reason = "this has more values than the other moves";
            return Err(ReadError::at(line, reason));
        }
        let number = |slot: Option<usize>| self.number_at(item, slot?);
        let disk = number(self.slots.disk).map(|number| self.sizes.size(number));
        let listed = ListedMove {
            line,
            from,
            to,
            disk,
        };
        Ok(Mention::sure(listed, number(self.slots.step)))
    }

    /// The shape in which an item that is worded otherwise names two pegs of `naming`.
    pub fn adapted_to(&self, item: &Item, naming: &Naming) -> Option<Self> {
        // A total such as 31 is no move unless the list is written so.
        if item.has(|token| token.kind == Kind::Mark(GLUE)) && naming.first_number().is_some() {
            return None;
        }
        let step = self.step_of(item);
        let is_peg = |&at: &usize| Some(at) != step && naming.peg_of(&item.tokens[at]).is_some();
        let pegs: Vec<usize> = item.possible_pegs().filter(is_peg).collect();
        let (from, to) = self.pair_among(item, &self.of_our_case(item, pegs))?;
        let mut slots = Slots::of_pegs(from, to);
        slots.step = step;
        // A number after the pegs may be another disk, such as the one that is covered.
        let ours_is_early = self.slots.disk < Some(self.slots.last_peg());
        let is_a_disk = |&at: &usize| {
            let is_early = at < slots.last_peg();
            let is_called_one = item.labels[at] == Some(Label::Disk);
            let is_in_words = item.tokens.get(at + 1).is_some_and(Token::is_word);
            let is_unlabelled =
                item.labels[at].is_none() && (is_in_words || self.slots.disk.is_some());
            let is_like_ours = ours_is_early == is_early && (is_called_one || is_unlabelled);
            let is_plain = is_called_one && (is_early || item.tokens[at.saturating_sub(2)].opens());
            !slots.contains(at) && item.tokens[at].number().is_some() && (is_like_ours || is_plain)
        };
        let disks = item.values().filter(is_a_disk);
        slots.disk = disks.min_by_key(|&at| at.abs_diff(slots.first_peg()));
        Some(Self {
            model: item.clone(),
            slots,
            naming: naming.clone(),
            sizes: self.sizes,
        })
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
        let mut alike = pegs.clone();
        alike.retain(|&at| is_small(&item.tokens[at]) == ours);
        if alike.len() >= 2 { alike } else { pegs }
    }

    /// Which of `pegs` are the start and the end: by English, by the model's words, or by order.
    fn pair_among(&self, item: &Item, pegs: &[usize]) -> Option<(usize, usize)> {
        let is_end = |&at: &usize| item.labels[at] == Some(Label::To);
        if let Some(&from) = pegs
            .iter()
            .find(|&&at| item.labels[at] == Some(Label::From))
        {
            let others = pegs.iter().copied().filter(|&at| at != from);
            let to = others.min_by_key(|at| (!is_end(at), !is_end(at) && *at < from))?;
            return Some((from, to));
        } else if let Some(pair) = pegs.windows(2).find(|pair| is_end(&pair[1])) {
            return Some((pair[0], pair[1]));
        }
        let after_lead = |slot: usize, taken: Option<usize>| {
            let lead = self.model.tokens[..slot].last().filter(|it| it.is_word())?;
            let mut free = pegs.iter().copied().filter(|&at| Some(at) != taken);
            free.find(|&at| at > 0 && item.tokens[at - 1].is_like(lead))
        };
        let from = after_lead(self.slots.from, None);
        if let Some(pair) = from.zip(after_lead(self.slots.to, from)) {
            return Some(pair);
        }
        let are_numbers = pegs.iter().all(|&at| item.tokens[at].number().is_some());
        let is_disk_last = self.slots.disk > Some(self.slots.last_peg())
            && self.model.labelled(Label::Disk).is_none();
        let mut pair = match *pegs {
            [first, second] => [first, second],
            // The third number is the disk, at the same end as ours.
            [first, second, _] if are_numbers && is_disk_last => [first, second],
            [_, first, second] if are_numbers => [first, second],
            _ => return None,
        };
        let Slots { from, to, .. } = self.slots;
        if to < from && self.model.labels[from] != Some(Label::From) {
            pair.reverse();
        }
        Some(pair.into())
    }

    /// Whether an item that doesn't fit has enough of the list's wording to be one of its moves.
    pub fn resembles(&self, item: &Item) -> bool {
        let is_shared = |word: &Token| word.is_word() && item.has(|token| token.is_like(word));
        let is_telling = |it: &Token| is_shared(it) && !it.is_link() && !it.means(Meaning::From);
        let core = self.core();
        let shares_words = 2 * count(core, is_shared) >= count(core, Token::is_word)
            && core.iter().any(is_telling);
        let slots = self.model.values().filter(|&at| self.slots.contains(at));
        let has_same_values = self.slots.disk.is_some() && item.values().count() == slots.count();
        let is_brief = count(&item.tokens, Token::is_unknown_word) <= MOST_OTHER_WORDS;
        let is_english = item.labelled(Label::Disk).is_some() || item.sounds_like_a_move();
        shares_words || has_same_values || is_brief && item.links <= 1 && is_english
    }

    /// Whether `item` begins as our moves do, as far as the first peg, and then breaks off.
    pub fn is_cut_short(&self, item: &Item) -> bool {
        let alike = common_start(self.core(), &item.tokens);
        let peg = self.slots.first_peg();
        let has_a_peg = alike > peg && self.peg_at(item, peg).is_some();
        let goes_on = item.tokens[alike..].iter().any(Token::is_content);
        let is_spoilt = alike == self.slots.last_peg().max(2);
        has_a_peg && !item.is_heading() && (is_spoilt || !goes_on)
    }
}

/// The numbers of `model` that no word explains, each with the column that falls to it.
pub fn numbered_columns(
    model: &Item,
    columns: &[Role],
    naming: &Naming,
) -> impl Iterator<Item = (usize, Role)> {
    let is_open = move |role: &Role| match role {
        Role::Step => model.labelled(Label::Step).is_none(),
        Role::Disk => model.labelled(Label::Disk).is_none(),
        Role::From | Role::To => naming.first_number().is_some(),
    };
    let is_a_number = |&at: &usize| !model.tokens[at].is_name();
    let numbers = model.possible_pegs().filter(is_a_number);
    numbers.zip(columns.iter().copied().filter(is_open))
}
