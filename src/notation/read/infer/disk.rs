//! Finding the slot that names the disk, and how the list numbers its disks.

use super::context::ReadContext;
use super::outlook::Outlook;
use super::shape::{Mention, Shape, Sizes, Trust, numbered_columns};
use crate::notation::read::options::Role;
use crate::notation::read::scan::{Item, Label};

/// A slot with a number in nearly every row.
struct Column {
    slot: usize,
    is_before_pegs: bool,
    is_labelled: bool,
    /// Whether it varies, and stays among the sizes of the disks.
    is_in_range: bool,
    /// Whether it mostly names the disk that moves.
    agrees: bool,
    sizes: Sizes,
}

/// A disk agrees with the replay. A number before the pegs that could be one is taken for one even
/// if it doesn't, since to ignore it would excuse a list that names the wrong disks.
pub fn find(
    shape: &Shape,
    rows: &[&Item],
    mentions: &[Mention],
    context: &ReadContext,
) -> Option<(usize, Sizes)> {
    let model = &shape.model;
    let moved = moved_disks(shape, rows, mentions, context);
    let column = |slot: usize| Column::new(slot, shape, rows, &moved, context.puzzle.disks());
    let is_unclaimed = |&slot: &usize| matches!(model.labels[slot], None | Some(Label::Disk));
    let columns: Vec<Column> = shape
        .free_slots()
        .filter(is_unclaimed)
        .filter_map(column)
        .collect();

    let given = context.options.given_columns().and_then(|roles| {
        let has_numbered_pegs = shape.naming.first_number().is_some();
        let mut roles = numbered_columns(model, roles, has_numbered_pegs);
        column(roles.find(|&(_, role)| role == Role::Disk)?.0)
    });
    let early = || columns.iter().filter(|column| column.is_before_pegs);
    let is_only_hope = moved.is_empty() && columns.len() == 1;
    let found = given
        .as_ref()
        .or(early().find(|column| column.is_labelled))
        .or(columns.iter().find(|column| column.agrees))
        .or(early().rfind(|column| column.is_in_range))
        .or(columns
            .first()
            .filter(|column| is_only_hope && column.is_in_range))?;
    Some((found.slot, found.sizes))
}

impl Column {
    fn new(
        slot: usize,
        shape: &Shape,
        rows: &[&Item],
        moved: &[(&Item, u64)],
        disks: u8,
    ) -> Option<Self> {
        let numbers = shape.column(rows, slot)?;
        let is_before_pegs = slot < shape.slots.last_peg();
        let agreement = |sizes: Sizes| {
            let named = |row: &Item| Some(sizes.size(shape.number_at(row, slot)?));
            moved
                .iter()
                .filter(|&&(row, size)| named(row) == Some(size))
                .count()
        };
        let is_reversed = is_before_pegs
            && moved.len() >= 3
            && disks > 1
            && agreement(Sizes::FromLargest(disks)) == moved.len();
        let sizes = if numbers.contains(&0) && agreement(Sizes::FromZero) >= agreement(Sizes::Usual)
        {
            Sizes::FromZero
        } else if is_reversed {
            Sizes::FromLargest(disks)
        } else {
            Sizes::Usual
        };
        // A number that never changes is part of the wording, as in "move 1 disk". One that
        // heads its line or is a field of its own is less likely to be.
        let fewest_rows = match shape.model.tokens.get(slot + 1) {
            Some(next) if next.is(":") => None,
            Some(next) if !next.is(",") => Some(2),
            _ => Some(4),
        };
        let is_constant = fewest_rows.is_some_and(|fewest| numbers.len() >= fewest)
            && numbers.iter().all(|&number| number == numbers[0]);
        let in_range = numbers
            .iter()
            .filter(|&&number| number <= disks.into())
            .count();
        let is_labelled = shape.model.labels[slot] == Some(Label::Disk);
        let agrees = if is_labelled {
            2 * agreement(sizes) >= moved.len() || moved.len() < 3 && numbers.len() > 1
        } else if !is_before_pegs && shape.free_slots().count() > 1 {
            // Among the numbers of a state, one may agree for a while by chance.
            agreement(sizes) == moved.len() && moved.len() >= 7
        } else {
            3 * agreement(sizes) >= 2 * moved.len().max(1)
        };
        Some(Self {
            slot,
            is_before_pegs,
            is_labelled,
            is_in_range: !is_constant && 4 * in_range > 3 * numbers.len(),
            agrees: !is_constant && agrees,
            sizes,
        })
    }
}

/// The rows up to the first illegal one, each with the size of the disk that it moves.
fn moved_disks<'a>(
    shape: &Shape,
    rows: &[&'a Item],
    mentions: &[Mention],
    context: &ReadContext,
) -> Vec<(&'a Item, u64)> {
    let puzzle = &context.puzzle;
    let mut position = puzzle.start();
    let mut rows = rows.iter().filter(|row| shape.read(row).is_ok());
    let mut moved: Vec<(&Item, u64)> = Vec::new();
    let mut was_taken = false;
    for (index, mention) in mentions.iter().enumerate() {
        let rest = &mentions[index + 1..];
        let helps = || {
            Outlook::taking(mention, rest, position, puzzle) > Outlook::of(rest, position, puzzle)
        };
        was_taken = match mention.trust {
            Trust::Sure => true,
            Trust::Unsure => helps(),
            Trust::Alternative => !was_taken && helps(),
        };
        if !was_taken {
            continue;
        }
        let Ok((_, next)) = mention.listed.apply(puzzle.rules(), &position) else {
            break;
        };
        if let Some(disk) = position
            .top(mention.listed.from)
            .filter(|_| mention.is_sure())
        {
            moved.extend(rows.next().map(|&row| (row, disk.size().into())));
        }
        position = next;
    }
    moved
}
