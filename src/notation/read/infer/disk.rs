//! Finding the slot that names the disk, and how the list numbers its disks.

use super::context::ReadContext;
use super::outlook::Outlook;
use super::shape::{Mention, Shape, Sizes, numbered_columns};
use crate::notation::read::options::Role;
use crate::notation::read::scan::{Item, Label};
use crate::puzzle::Puzzle;

/// The opening of a list, read in one shape.
pub struct Sample<'a> {
    pub shape: &'a Shape,
    pub rows: &'a [&'a Item],
    pub mentions: &'a [Mention],
}

/// A slot with a number in nearly every row.
struct Column {
    slot: usize,
    /// Whether it varies, and stays among the sizes of the disks.
    is_in_range: bool,
    /// Whether it mostly names the disk that moves.
    agrees: bool,
    sizes: Sizes,
}

/// A disk agrees with the replay. A number before the pegs that could be one is taken for one even
/// if it doesn't, since to ignore it would excuse a list that names the wrong disks.
pub fn find(sample: &Sample, context: &ReadContext) -> Option<(usize, Sizes)> {
    let (shape, model) = (sample.shape, &sample.shape.model);
    let moved = moved_disks(sample, &context.puzzle);
    let column = |slot: usize| Column::new(slot, sample, &moved, context.puzzle.disks());
    let is_unclaimed = |&slot: &usize| matches!(model.labels[slot], None | Some(Label::Disk));
    let slots = shape.free_slots().filter(is_unclaimed);
    let columns: Vec<Column> = slots.filter_map(column).collect();

    let given = context.options.columns.as_ref().and_then(|roles| {
        let mut roles = numbered_columns(model, roles, &shape.naming);
        column(roles.find(|&(_, role)| role == Role::Disk)?.0)
    });
    let early = || columns.iter().filter(|it| it.slot < shape.slots.last_peg());
    let is_only_hope = |it: &&Column| moved.is_empty() && columns.len() == 1 && it.is_in_range;
    let found = given
        .as_ref()
        .or(early().find(|column| model.labels[column.slot].is_some()))
        .or(columns.iter().find(|column| column.agrees))
        .or(early().rfind(|column| column.is_in_range))
        .or(columns.first().filter(is_only_hope))?;
    Some((found.slot, found.sizes))
}

impl Column {
    fn new(slot: usize, sample: &Sample, moved: &[(&Item, u64)], disks: u8) -> Option<Self> {
        let shape = sample.shape;
        let numbers = shape.column(sample.rows, slot)?;
        let is_early = slot < shape.slots.last_peg();
        let agreement = |sizes: Sizes| {
            let named = |row: &Item| Some(sizes.size(shape.number_at(row, slot)?));
            let agrees = |&&(row, size): &&(&Item, u64)| named(row) == Some(size);
            moved.iter().filter(agrees).count()
        };
        let (zero, largest) = (Sizes::FromZero, Sizes::FromLargest(disks));
        let sizes = if numbers.contains(&0) && agreement(zero) >= agreement(Sizes::Usual) {
            zero
        } else if is_early && moved.len() >= 3 && disks > 1 && agreement(largest) == moved.len() {
            largest
        } else {
            Sizes::Usual
        };
        // A number that never changes is part of the wording, as in "move 1 disk". One that
        // heads its line or is a field of its own is less likely to be.
        let fewest_rows = match shape.model.tokens.get(slot + 1) {
            Some(next) if next.is(":") => usize::MAX,
            Some(next) if !next.is(",") => 2,
            _ => 4,
        };
        let varies = numbers.len() < fewest_rows || numbers.iter().any(|&it| it != numbers[0]);
        let in_range = numbers.iter().filter(|&&it| it <= disks.into()).count();
        let agrees = if shape.model.labels[slot] == Some(Label::Disk) {
            2 * agreement(sizes) >= moved.len() || moved.len() < 3
        } else if !is_early && shape.free_slots().count() > 1 {
            // Among the numbers of a state, one may agree for a while by chance.
            agreement(sizes) == moved.len() && moved.len() >= 7
        } else {
            3 * agreement(sizes) >= 2 * moved.len().max(1)
        };
        Some(Self {
            slot,
            is_in_range: varies && 4 * in_range > 3 * numbers.len(),
            agrees: varies && agrees,
            sizes,
        })
    }
}

/// The rows up to the first illegal one, each with the size of the disk that it moves.
fn moved_disks<'a>(sample: &Sample<'a>, puzzle: &Puzzle) -> Vec<(&'a Item, u64)> {
    let mut position = puzzle.start();
    let is_read = |row: &&&Item| sample.shape.read(row).is_ok();
    let mut rows = sample.rows.iter().filter(is_read);
    let mut moved: Vec<(&Item, u64)> = Vec::new();
    for (index, mention) in sample.mentions.iter().enumerate() {
        let rest = &sample.mentions[index + 1..];
        let with = || Outlook::taking(mention, rest, position, puzzle);
        if !mention.is_sure && with() <= Outlook::of(rest, position, puzzle) {
            continue;
        }
        let Ok((_, next)) = mention.listed.apply(puzzle.rules(), &position) else {
            break;
        };
        if let (true, Some(disk)) = (mention.is_sure, position.top(mention.listed.from)) {
            moved.extend(rows.next().map(|&row| (row, disk.size().into())));
        }
        position = next;
    }
    moved
}
