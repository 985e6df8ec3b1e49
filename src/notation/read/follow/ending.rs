//! Where one list ends and a later one begins.

use super::scout::{NEAR, Scout};
use crate::notation::read::infer::{Mention, Outlook, infer, nearest};
use crate::notation::read::scan::common_start;

/// So many moves in a row are no accident.
pub const CONVINCING: usize = 3;

/// Whether the move at `at` belongs to a later list. That takes a sign in the text: a break, or
/// numbers that start again. Phases have such signs too, but they go on from where the list is.
pub fn is_of_later_list(scout: &Scout, at: usize, mention: &Mention) -> bool {
    let (progress, puzzle) = (scout.progress, &scout.context.puzzle);
    let is_break = scout.is_break(at);
    let counts_again = progress.counts_again(mention.step) && (is_break || mention.step <= Some(1));
    let another_begins = || (0..=at).any(|start| begins_another(scout, start));
    if progress.counts_on(mention.step) {
        // A later list may have been passed over as far as the step that this one lacks.
        return at >= CONVINCING && !mention.is_sure && another_begins();
    } else if !counts_again && !is_break {
        return false;
    }
    let mentions = nearest(scout.ahead[at..].iter().filter_map(|it| scout.mention(it)));
    let is_a_list = mentions.len() >= CONVINCING.min(progress.moves as usize);
    if is_a_list && progress.is_complete() && (counts_again || at > 0) {
        return true;
    }
    let rest = mentions.get(1..).unwrap_or_default();
    let afresh = Outlook::taking(mention, rest, puzzle.start(), puzzle);
    let onward = progress
        .position
        .map(|at| Outlook::of(&mentions, at, puzzle));
    let onward = onward.unwrap_or_default();
    let is_convincing = afresh.moves >= CONVINCING || afresh.reaches_goal || counts_again;
    let is_better = afresh.beats(&onward)
        || !mention.is_sure && afresh.moves >= onward.moves && (at > 0 || counts_again);
    is_better && is_convincing || onward.sure_moves < CONVINCING && another_begins()
}

/// Whether a list of another shape begins at `start`, and begins well.
fn begins_another(scout: &Scout, start: usize) -> bool {
    let (item, ahead) = (&scout.ahead[start], &scout.ahead[start..]);
    // Inferring is costly, and only an item whose start comes again can begin such a list.
    let second_value = item.values().nth(1).unwrap_or(usize::MAX);
    let near = ahead.iter().take(NEAR);
    let alike = near.filter(|later| common_start(&item.tokens, &later.tokens) > second_value);
    alike.count() >= CONVINCING
        && infer(ahead, None, scout.context).is_some_and(|found| {
            let is_ours = scout.wordings.sure_mention(&found.shape.model).is_some();
            !is_ours && found.outlook.sure_moves >= CONVINCING && found.shape.fits(item)
        })
}
