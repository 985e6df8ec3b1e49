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
        let pegs = |row: &&Item| {
            Some((
                shape.peg_at(row, shape.slots.from)?,
                shape.peg_at(row, shape.slots.to)?,
            ))
        };
        let mut trial = Self {
            readable: rows.iter().filter_map(pegs).count(),
            moving: rows
                .iter()
                .filter_map(pegs)
                .filter(|(from, to)| from != to)
                .count(),
            rows,
            shape,
            mentions: Vec::new(),
            outlook: Outlook::default(),
        };
        if 2 * trial.readable < trial.rows.len() {
            return trial;
        }
        trial.shape.slots.step = trial.step_slot();
        let sampled = &ahead[..ahead.len().min(end + WIDEST_GAP)];
        let mentions = sampled
            .iter()
            .flat_map(|item| context.mentions(&trial.shape, item));
        trial.mentions = nearest(mentions);
        for mention in &mut trial.mentions {
            mention.listed.disk = None;
        }
        trial.outlook = Outlook::of(&trial.mentions, context.puzzle.start(), &context.puzzle);
        if let Some((slot, sizes)) = disk::find(&trial.shape, &trial.rows, &trial.mentions, context)
        {
            trial.shape.slots.disk = Some(slot);
            trial.shape.sizes = sizes;
        }
        trial
    }

    /// A step counts up.
    fn step_slot(&self) -> Option<usize> {
        self.shape.free_slots().find(|&slot| {
            let Some(steps) = self.shape.column(&self.rows, slot) else {
                return false;
            };
            let pairs = steps.len() - 1;
            let rises = steps.windows(2).filter(|pair| pair[0] < pair[1]).count();
            match self.shape.model.labels[slot] {
                // Markdown may number every line 1.
                Some(Label::Step) => rises > 0 || pairs == 0,
                None if pairs == 0 => steps == [1] && self.shape.free_slots().count() > 1,
                None => 3 * rises > 2 * pairs && (steps[0] <= 1 || pairs > 2),
                Some(_) => false,
            }
        })
    }

    /// Whether English or an arrow joins the two pegs.
    fn is_linked(&self) -> bool {
        let Shape { model, slots, .. } = &self.shape;
        model.labels[slots.to] == Some(Label::To) || model.labels[slots.from] == Some(Label::From)
    }

    fn varies(&self, slot: usize) -> bool {
        let first = self.shape.model.tokens[slot].kind;
        let differs = |row: &&Item| {
            row.tokens
                .get(slot)
                .is_some_and(|token| token.kind != first)
        };
        self.rows.iter().any(differs)
    }

    /// Whether the rows are states with a line for each peg, as in `rod 1: 3 2`.
    fn is_peg_by_peg(&self, context: &ReadContext) -> bool {
        let model = &self.shape.model;
        let pegs = context.puzzle.rules().pegs().len();
        let Some(slot) = model.values().next() else {
            return false;
        };
        let number = |row: &&Item| self.shape.number_at(row, slot);
        let heads: Vec<u64> = self.rows.iter().filter_map(number).collect();
        let is_round = |round: &[u64]| {
            round
                .windows(2)
                .all(|pair| pair[0].checked_add(1) == Some(pair[1]))
        };
        let repeats = heads.len() > pegs && heads.iter().zip(&heads[pegs..]).all(|(a, b)| a == b);
        let is_called_peg = model.labels[slot] == Some(Label::Peg);
        model
            .tokens
            .get(slot + 1)
            .is_some_and(|next| next.is(":=|"))
            && (is_called_peg && model.values().count() > 2
                || repeats && heads.windows(pegs).any(is_round))
    }

    /// Each row that moves a disk counts once more for each thing that speaks for the shape.
    pub fn score(&self) -> usize {
        let Shape { model, slots, .. } = &self.shape;
        let is_between = |at: usize| slots.first_peg() < at && at < slots.last_peg();
        let are_neighbours = !model.values().any(is_between);
        let signs = [
            (slots.step.is_some(), 2),
            (slots.disk.is_some(), 2),
            (are_neighbours, 3),
            (self.varies(slots.from) && self.varies(slots.to), 4),
            (self.is_linked() && !model.is_heading(), 4),
        ];
        let weight: usize = signs
            .iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, weight)| weight)
            .sum();
        2 * (self.readable + self.moving + self.outlook.moves) + weight * self.moving
    }

    /// Whether this is a list of moves at all, and not a run of states or remarks. A wrong list
    /// has to be believed too, so being legal is only one way to show it.
    pub fn is_credible(&self, context: &ReadContext) -> bool {
        let Shape { model, slots, .. } = &self.shape;
        let rows = self.rows.len();
        if self.readable == 0 || 2 * self.readable < rows {
            return false;
        }
        let varies = |slot: usize| self.varies(slot);
        let stands_still =
            rows >= 3 && !varies(slots.from) && !varies(slots.to) && model.values().count() > 2;
        let seldom_moves = rows >= 3 && 2 * self.moving <= rows;
        let is_only_a_pair = slots.last_peg() == slots.first_peg() + 2
            && model
                .spelling(slots.first_peg() + 1)
                .eq_ignore_ascii_case("and");
        let is_no_list =
            stands_still || seldom_moves || is_only_a_pair || self.is_peg_by_peg(context);
        if is_no_list && !self.is_linked() {
            return false;
        }
        let is_legal = self.outlook.moves >= 3 && self.outlook.sure_moves >= rows.min(3)
            || self.outlook.reaches_goal && self.outlook.sure_moves > 0;

        let is_wording = |slot: usize| rows >= 3 && !varies(slot);
        let is_explained = self.shape.free_slots().all(is_wording);
        let are_names = model.tokens[slots.from].is_name();
        let is_regular =
            rows >= 3 && varies(slots.from) && varies(slots.to) && 4 * self.moving > 3 * rows;
        let is_short_and_sound = (2..=3).contains(&rows)
            && self.moving == rows
            && (are_names || is_explained && self.outlook.sure_moves > 0);
        is_legal
            || is_short_and_sound
            || self.is_linked()
            || context.options.given_columns().is_some()
            || is_explained && (!model.has(Token::is_unknown_word) || are_names && self.moving > 0)
            || is_regular && (is_explained || are_names || slots.step.is_some())
    }

    /// In a language that we don't know, only the replay can hint that the end comes first.
    pub fn reversed(&self, ahead: &'a [Item], context: &ReadContext) -> Option<Self> {
        let model = &self.shape.model;
        let is_open = self.outlook.sure_moves == 0
            && model.has(Token::is_unknown_word)
            && model.links == 0
            && context.options.given_columns().is_none();
        let slots = Slots {
            disk: None,
            ..self.shape.slots.reversed()
        };
        let trial = is_open.then(|| {
            Self::run(
                Shape {
                    slots,
                    ..self.shape.clone()
                },
                ahead,
                context,
            )
        });
        trial.filter(|trial| trial.outlook.is_clean)
    }

    /// Whether `other` reads the same items, as well, as other moves.
    pub fn is_rivalled_by(&self, other: &Self) -> bool {
        let pegs =
            |trial: &Self| -> Vec<_> { trial.mentions.iter().map(|m| m.listed.pegs()).collect() };
        let (ours, theirs) = (&self.shape, &other.shape);
        let differs_in_flag = if ours.naming == theirs.naming {
            other.outlook.is_clean && self.columns() != other.columns()
        } else {
            let are_numbered = ours
                .naming
                .first_number()
                .and(theirs.naming.first_number())
                .is_some();
            are_numbered && (ours.slots.from, ours.slots.to) == (theirs.slots.from, theirs.slots.to)
        };
        differs_in_flag
            && ours.model.line == theirs.model.line
            && ours.model.text == theirs.model.text
            && other.readable == other.rows.len()
            && other.readable >= self.readable
            && pegs(self) != pegs(other)
    }

    pub fn first_illegal_line(&self) -> Option<u64> {
        if self.outlook.is_clean {
            return None;
        }
        let mut sure = self.mentions.iter().filter(|mention| mention.is_sure());
        Some(sure.nth(self.outlook.sure_moves)?.listed.line)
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
        let names: Vec<String> = model
            .possible_pegs()
            .filter_map(role)
            .map(|role| role.to_string())
            .collect();
        names.join(",")
    }

    /// What sets this reading apart from `other`, and the flag that asks for it.
    pub fn against(&self, other: &Self) -> (String, String) {
        match self.shape.naming.first_number() {
            Some(first) if self.shape.naming != other.shape.naming => (
                format!("with pegs numbered from {first}"),
                format!("--first-peg {first}"),
            ),
            _ => {
                let columns = self.columns();
                (
                    format!("with the columns {columns}"),
                    format!("--columns {columns}"),
                )
            }
        }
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
