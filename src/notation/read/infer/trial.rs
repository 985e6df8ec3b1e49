//! How the opening of a list fares in one shape.

use super::context::ReadContext;
use super::disk;
use super::outlook::{Outlook, nearest};
use super::shape::{Mention, Shape, Slots};
use crate::notation::read::options::Role;
use crate::notation::read::scan::{Item, Label, Token};

const MOST_ROWS: usize = 64;
/// How many items of other shapes may stand between two rows of a sample.
pub const WIDEST_GAP: usize = 16;

pub struct Trial<'a> {
    pub shape: Shape,
    /// The items that fit the shape, and how many of them name two pegs, and two different pegs.
    pub rows: Vec<&'a Item>,
    readable: usize,
    moving: usize,
    pub mentions: Vec<Mention>,
    pub outlook: Outlook,
}

impl<'a> Trial<'a> {
    pub fn run(shape: Shape, ahead: &'a [Item], context: &ReadContext) -> Self {
        let (rows, end) = sample(&shape, ahead);
        let Slots { from, to, .. } = shape.slots;
        let pegs = |row: &&Item| shape.peg_at(row, from).zip(shape.peg_at(row, to));
        let readable = rows.iter().filter_map(pegs);
        let mut trial = Self {
            moving: readable.clone().filter(|(from, to)| from != to).count(),
            readable: readable.count(),
            rows,
            shape,
            mentions: Vec::new(),
            outlook: Outlook::default(),
        };
        if 2 * trial.readable < trial.rows.len() {
            return trial;
        }
        let step = trial.shape.free_slots().find(|&at| trial.counts_up(at));
        trial.shape.slots.step = step;
        let sampled = ahead.iter().take(end + WIDEST_GAP);
        trial.mentions = nearest(sampled.filter_map(|item| context.mention(&trial.shape, item)));
        for mention in &mut trial.mentions {
            mention.listed.disk = None;
        }
        trial.outlook = Outlook::of(&trial.mentions, context.puzzle.start(), &context.puzzle);
        let sample = disk::Sample {
            shape: &trial.shape,
            rows: &trial.rows,
            mentions: &trial.mentions,
        };
        if let Some((slot, sizes)) = disk::find(&sample, context) {
            (trial.shape.slots.disk, trial.shape.sizes) = (Some(slot), sizes);
        }
        trial
    }

    fn counts_up(&self, slot: usize) -> bool {
        let Some(steps) = self.shape.column(&self.rows, slot) else {
            return false;
        };
        let pairs = steps.len() - 1;
        let rises = steps.windows(2).filter(|pair| pair[0] < pair[1]).count();
        match self.shape.model.labels[slot] {
            // Markdown may number every line 1.
            Some(Label::Step) => rises > 0 || pairs == 0,
            // The first two disks to move are 1 and 2 as well.
            None if pairs == 0 || pairs == 1 && slot > 1 => {
                [1, 2].starts_with(&steps) && self.shape.free_slots().count() > 1
            }
            None => 3 * rises > 2 * pairs && (steps[0] <= 1 || pairs > 2),
            Some(_) => false,
        }
    }

    /// Whether English or an arrow joins the two pegs.
    fn is_linked(&self) -> bool {
        let Shape { model, slots, .. } = &self.shape;
        model.labels[slots.to] == Some(Label::To) || model.labels[slots.from] == Some(Label::From)
    }

    fn varies(&self, slot: usize) -> bool {
        let mut column = self.rows.iter().filter_map(|row| row.tokens.get(slot));
        column.any(|token| token.kind != self.shape.model.tokens[slot].kind)
    }

    fn both_pegs_vary(&self) -> bool {
        let slots = self.shape.slots;
        self.rows.len() > 2 && self.varies(slots.from) && self.varies(slots.to)
    }

    /// Whether the rows are states. Each runs from large to small, or there is one
    /// for each peg in turn, as in `rod 1: 3 2`.
    fn is_of_stacks(&self, context: &ReadContext) -> bool {
        let numbers = |row: &&Item| row.tokens.iter().filter_map(Token::number).collect();
        let rows: Vec<Vec<u64>> = self.rows.iter().map(numbers).collect();
        let descends = |row: &Vec<u64>| row.is_sorted_by(|below, above| below > above);
        let a_round_later = rows.iter().skip(context.puzzle.rules().pegs().len());
        let mut rounds = rows.iter().zip(a_round_later);
        let takes_turns = self.rows.iter().all(|row| row.is_state())
            && rounds.all(|(one, other)| one.first() == other.first());
        let are_stacks = takes_turns || rows.iter().all(descends);
        self.shape.naming.first_number().is_some() && rows.len() > 3 && are_stacks
    }

    /// Each row that moves a disk counts once more for each thing that speaks for the shape.
    pub fn score(&self) -> usize {
        let Shape { model, slots, .. } = &self.shape;
        let is_between = |at: usize| slots.first_peg() < at && at < slots.last_peg();

        let signs = [
            (slots.step.is_some(), 2),
            (slots.disk.is_some(), 2),
            (!model.values().any(is_between), 3),
            (self.both_pegs_vary(), 4),
            (self.is_linked() && !model.is_heading(), 4),
        ];
        let weight: usize = signs.iter().filter(|it| it.0).map(|it| it.1).sum();
        2 * (self.readable + self.moving) + self.outlook.moves + weight * self.moving
    }

    /// Whether this is a list of moves at all, and not a run of states or remarks. A wrong list
    /// has to be believed too, so being legal is only one way to show it.
    pub fn is_credible(&self, context: &ReadContext) -> bool {
        let Shape { model, slots, .. } = &self.shape;
        let (rows, outlook) = (self.rows.len(), self.outlook);
        let are_names = model.tokens[slots.from].is_name();
        let is_foreign = model.has(Token::is_unknown_word);
        let stands_still = rows > 3
            && !self.varies(slots.from)
            && (is_foreign && !are_names || !self.varies(slots.to) && model.values().count() > 2);
        let seldom_moves = rows >= 3 && 2 * self.moving <= rows;
        let between = slots.first_peg() + 1;
        let is_only_a_pair =
            model.spelling(between).eq_ignore_ascii_case("and") && slots.last_peg() == between + 1;
        if self.readable == 0 || 2 * self.readable < rows {
            return false;
        } else if self.is_linked() {
            return true;
        } else if stands_still || seldom_moves || is_only_a_pair || self.is_of_stacks(context) {
            return false;
        }
        let is_legal =
            outlook.moves >= 3 && outlook.sure_moves >= rows.min(3) || outlook.reaches_goal;
        let is_wording = |slot: usize| rows >= 3 && !self.varies(slot);
        let is_explained = self.shape.free_slots().all(is_wording);
        let is_regular = 4 * self.moving > 3 * rows && self.both_pegs_vary();
        let is_short = (2..=3).contains(&rows) && self.moving == rows;
        let is_plain =
            is_explained && (!is_foreign || are_names || is_short && outlook.sure_moves > 0);
        let is_sound = is_regular && (is_explained || slots.step.is_some())
            || are_names && (is_regular || is_short);
        is_legal || is_plain || is_sound || context.options.columns.is_some()
    }

    /// In a language that we don't know, only the replay can hint that the end comes first.
    pub fn reversed(&self, ahead: &'a [Item], context: &ReadContext) -> Option<Self> {
        let mut shape = self.shape.clone();
        let is_foreign = shape.model.has(Token::is_unknown_word) && shape.model.links == 0;
        if !is_foreign || self.outlook.sure_moves > 0 || context.options.columns.is_some() {
            return None;
        }
        shape.slots = Slots::of_pegs(shape.slots.to, shape.slots.from);
        Some(Self::run(shape, ahead, context)).filter(|trial| trial.outlook.is_clean)
    }

    /// Whether `other` reads the same items, as well, as other moves.
    pub fn is_rivalled_by(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.shape, &other.shape);
        let differs_in_flag = if ours.naming == theirs.naming {
            other.outlook.is_clean && self.columns() != other.columns()
        } else {
            let are_numbered = ours.naming.first_number().and(theirs.naming.first_number());
            are_numbered.is_some()
                && (ours.slots.from, ours.slots.to) == (theirs.slots.from, theirs.slots.to)
        };
        let is_same_item =
            ours.model.line == theirs.model.line && ours.model.text == theirs.model.text;
        let reads_all = other.readable == other.rows.len() && other.readable >= self.readable;
        let pegs = |mention: &Mention| mention.listed.pegs();
        let moves = |trial: &Self| Vec::from_iter(trial.mentions.iter().map(pegs));
        differs_in_flag && is_same_item && reads_all && moves(self) != moves(other)
    }

    pub fn first_illegal_line(&self) -> Option<u64> {
        let mut sure = self.mentions.iter().filter(|mention| mention.is_sure);
        let next = sure.nth(self.outlook.sure_moves)?;
        (!self.outlook.is_clean).then_some(next.listed.line)
    }

    /// What `--columns` would have to say for this shape.
    fn columns(&self) -> String {
        let Shape { model, slots, .. } = &self.shape;
        let role = |at: usize| match at {
            _ if at == slots.from => Some(Role::From),
            _ if at == slots.to => Some(Role::To),
            _ if Some(at) == slots.disk => Some(Role::Disk),
            _ => (at < slots.last_peg() && !model.tokens[at].is_name()).then_some(Role::Step),
        };
        let roles = model.possible_pegs().filter_map(role);
        Vec::from_iter(roles.map(|role| role.to_string())).join(",")
    }

    /// What sets this reading apart from `other`, and the flag that asks for it.
    pub fn against(&self, other: &Self) -> (String, String) {
        let naming = &self.shape.naming;
        let (how, flag, value) = match naming.first_number() {
            Some(first) if *naming != other.shape.naming => {
                ("pegs numbered from", "--first-peg", first.to_string())
            }
            _ => ("the columns", "--columns", self.columns()),
        };
        (format!("with {how} {value}"), format!("{flag} {value}"))
    }
}

/// The first items that fit `shape`, and where they end. Once there are enough to go by, the
/// sample stops at a wider gap than any before, where another list may begin.
fn sample<'a>(shape: &Shape, ahead: &'a [Item]) -> (Vec<&'a Item>, usize) {
    const ENOUGH: usize = 6;
    let mut rows: Vec<&Item> = Vec::new();
    let mut end: usize = 0;
    let mut widest: usize = 0;
    for (at, item) in ahead.iter().enumerate() {
        let gap = at - end;
        if gap > WIDEST_GAP || rows.len() == MOST_ROWS || rows.len() >= ENOUGH && gap > widest {
            break;
        }
        if shape.fits(item) {
            widest = if rows.is_empty() { 0 } else { widest.max(gap) };
            rows.push(item);
            end = at + 1;
        }
    }
    (rows, end)
}
