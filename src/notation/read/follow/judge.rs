//! Telling a list's next move from an aside, or from the start of another list.

use super::reworded;
use super::scout::{Finding, NEAR, Scout};
use crate::notation::ReadError;
use crate::notation::read::infer::{Mention, Outlook, infer};
use crate::notation::read::scan::{Item, common_start};

/// So many legal moves in a row are no accident.
const CONVINCING: usize = 3;

/// What the item at `at` is to the list.
pub fn judge(scout: &Scout, at: usize) -> Finding {
    let item = &scout.ahead[at];
    let reading = scout
        .wordings
        .read(item)
        .or_else(|| likeliest(scout, at).map(Ok));
    let garbled = || is_cut_short(scout, item).then(|| Err(ReadError::half_a_move(item.line)));
    match reading.or_else(garbled) {
        Some(Err(error)) if is_inside(scout, at) => Finding::Fault(error),
        None | Some(Err(_)) => Finding::Aside,
        Some(Ok(mention)) if may_be_one_too_many(scout, at, &mention) => {
            let onward = scout.outlook(&scout.mentions(at), scout.context.puzzle.goal());
            if onward.reaches_goal {
                Finding::Move(mention, None)
            } else {
                Finding::Fault(ReadError::move_or_remark(item.line))
            }
        }
        Some(Ok(mention)) if is_of_later_list(scout, at, &mention) => Finding::End,
        Some(Ok(mention)) if mention.is_sure() => Finding::Move(mention, None),
        Some(Ok(mention)) => reworded::weigh(scout, at, mention),
    }
}

/// Of the ways to read an item, the one that the replay favours.
fn likeliest(scout: &Scout, at: usize) -> Option<Mention> {
    let readings = scout.readings(&scout.ahead[at]);
    let Some(position) = scout.progress.position.filter(|_| readings.len() > 1) else {
        return readings.first().copied();
    };
    let rest = scout.mentions(at + 1);
    let outlook =
        |mention: &Mention| Outlook::taking(mention, &rest, position, &scout.context.puzzle);
    readings.into_iter().rev().max_by_key(outlook)
}

/// A number alone may be a count: the total, or how many moves there have been.
fn is_cut_short(scout: &Scout, item: &Item) -> bool {
    let moves = scout.progress.moves;
    let is_count = match &item.tokens[..] {
        [only] => only.number().is_some_and(|count| {
            moves == 0 || scout.progress.is_complete() || (moves..=moves + 1).contains(&count)
        }),
        _ => false,
    };
    !is_count
        && scout
            .wordings
            .all()
            .iter()
            .any(|shape| shape.is_cut_short(item))
}

/// Whether the item comes right after one of the list's moves, or right before one.
fn is_inside(scout: &Scout, at: usize) -> bool {
    let follows_move = scout.progress.moves > 0 && !scout.is_break(at);
    let next = scout
        .ahead
        .get(at + 1)
        .and_then(|next| scout.wordings.sure_mention(next));
    follows_move
        || next.is_some()
            && !scout.progress.is_complete()
            && !another_begins(scout, at, Outlook::default())
}

/// Whether the list has reached the goal, and after a mere comment goes on for a move or two
/// that couldn't begin another.
fn may_be_one_too_many(scout: &Scout, at: usize, mention: &Mention) -> bool {
    let puzzle = &scout.context.puzzle;
    let has_no_blank_line = scout.ahead[at].line == scout.progress.last_line + at as u64 + 1;
    let sure_moves = || {
        scout
            .mentions(at)
            .iter()
            .filter(|later| later.is_sure())
            .count()
    };
    scout.progress.is_complete()
        && mention.is_sure()
        && mention.step.is_none()
        && (1..=2).contains(&at)
        && has_no_blank_line
        && !scout.ahead[at - 1].is_heading()
        && scout.is_break(at)
        && mention
            .listed
            .apply(puzzle.rules(), &puzzle.start())
            .is_err()
        && sure_moves() < CONVINCING
}

/// After a break, a move begins a later list if the moves from there go better from the start
/// than from where this list has got to. Otherwise it begins a later phase of this one.
fn is_of_later_list(scout: &Scout, at: usize, mention: &Mention) -> bool {
    let is_break = scout.is_break(at);
    let counts_again = scout.progress.counts_again(mention.step);
    let is_wording_changed = at > 0 && !mention.is_sure() && has_no_sure_move_soon(scout, at);
    if scout.progress.counts_on(mention.step) {
        // A later list may have been passed over as far as the step that this one lacks.
        return at >= CONVINCING
            && !mention.is_sure()
            && another_begins(scout, at - 1, Outlook::default());
    }
    if !(is_break || counts_again || is_wording_changed) {
        return false;
    }
    let is_marked = counts_again || is_break && at > 0;
    let is_correction = is_break && counts_again && mention.is_sure() && mention.step > Some(1);
    if is_marked && scout.progress.is_complete() || is_correction {
        return true;
    }
    let puzzle = &scout.context.puzzle;
    let mentions = scout.mentions(at);
    let could_open = |reading: &Mention| {
        reading
            .listed
            .apply(puzzle.rules(), &puzzle.start())
            .is_ok()
    };
    let afresh = if scout.readings(&scout.ahead[at]).iter().any(could_open) {
        scout.outlook(&mentions, puzzle.start())
    } else {
        Outlook::default()
    };
    let onward = scout
        .progress
        .position
        .map(|position| scout.outlook(&mentions, position));
    let onward = onward.unwrap_or_default();
    let is_convincing = if mention.is_sure() {
        afresh.sure_moves >= CONVINCING || afresh.reaches_goal && is_marked || counts_again
    } else {
        afresh.moves >= CONVINCING || afresh.reaches_goal
    };
    let is_reworded = is_marked && !mention.is_sure();
    let is_better = afresh.beats(&onward)
        || afresh.is_clean && afresh.moves > onward.moves + 1
        || is_reworded && afresh.moves >= onward.moves;
    is_better && is_convincing
        || onward.sure_moves < CONVINCING && another_begins(scout, at, onward)
}

fn has_no_sure_move_soon(scout: &Scout, at: usize) -> bool {
    const SOON: usize = 8;
    let mut soon = scout.ahead[at..].iter().take(SOON);
    soon.all(|item| scout.wordings.sure_mention(item).is_none())
}

/// Whether a list of another shape begins by `at`, and does as well as going `onward`.
fn another_begins(scout: &Scout, at: usize, onward: Outlook) -> bool {
    let begins_at = |start: usize| {
        infer(&scout.ahead[start..], None, scout.context).is_some_and(|found| {
            let is_ours = found.shape.naming == scout.wordings.main().naming
                && scout.wordings.read(&found.shape.model).is_some();
            let does_well =
                found.outlook.sure_moves >= CONVINCING && found.outlook.moves >= onward.moves;
            !is_ours && does_well && found.shape.fits(&scout.ahead[start])
        })
    };
    // Inferring is costly, and only an item whose start comes again can begin such a list.
    let recurs = |&start: &usize| {
        let item = &scout.ahead[start];
        let Some(second_value) = item.values().nth(1) else {
            return false;
        };
        let later = scout.ahead[start + 1..].iter().take(NEAR);
        let alike = later.filter(|later| common_start(&item.tokens, &later.tokens) > second_value);
        alike.count() + 1 >= CONVINCING
    };
    scout.progress.moves > 0 && (0..=at).filter(recurs).any(begins_at)
}
