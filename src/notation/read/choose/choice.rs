//! Which of a text's lists is its answer: the last real one. No list wins by being right.

use super::lists::List;
use crate::notation::read::infer::{Outlook, ReadContext, Shape};
use crate::notation::read::scan::Setting;
use crate::puzzle::{Peg, Position};

/// A sentence that quotes more moves than this is a list.
const MOST_QUOTED: u64 = 3;

/// What a list is, beside the answer that came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    Answer,
    /// An example, or a few moves that are quoted.
    Stray,
    /// It may be a new answer, and it may be more of the old one.
    Unclear,
}

pub fn classify(later: &List, earlier: &List, context: &ReadContext) -> ListKind {
    let is_shorter = later.len() < earlier.len();
    let is_small = 2 * later.len() < earlier.len() || later.len() == 1 && is_shorter;
    let is_quoted = later.is_in_prose && later.len() <= MOST_QUOTED;
    let is_example = is_quoted && later.len() == 1 && (is_shorter || !earlier.is_in_prose);
    let is_same_shape = has_same_shape(later, earlier);
    let is_excerpt = is_part_of(later, earlier);
    let is_resumed = later.first_step > Some(2) || continues(later, earlier, context);

    if later.is_complete() && !is_example || !later.has_ended && !is_resumed {
        return ListKind::Answer;
    }
    // With no numbers or brackets to part them, two faulty runs may well be one list.
    let is_far = later.first_line > earlier.lines().end() + 2;
    let is_bracketed = is_code(later)
        || is_far
            && later
                .shape()
                .is_some_and(|shape| shape.model.tokens[0].opens());
    let is_parted = (later.first_step.is_some() || is_bracketed) && !is_small;
    if is_same_shape && !earlier.is_complete() && !is_parted {
        return ListKind::Unclear;
    }
    if is_example || !is_same_shape && is_a_sample(later, earlier) {
        return ListKind::Stray;
    }
    if is_quoted && is_shorter || later.is_patchwork() {
        return if is_small {
            ListKind::Stray
        } else {
            ListKind::Unclear
        };
    }
    if is_resumed {
        let is_repeat = is_excerpt && earlier.is_complete();
        return if is_repeat {
            ListKind::Stray
        } else {
            ListKind::Unclear
        };
    }
    let opens_legally = outlook(later, context.puzzle.start(), context).moves > 0;
    let is_noise = !is_code(later) && (later.len() == 1 || !opens_legally && !is_same_shape);
    if !is_small {
        ListKind::Answer
    } else if is_noise || is_excerpt && !opens_legally {
        ListKind::Stray
    } else if is_same_shape && opens_legally {
        ListKind::Answer
    } else {
        ListKind::Unclear
    }
}

fn outlook(list: &List, position: Position, context: &ReadContext) -> Outlook {
    Outlook::of(&list.opening(), position, &context.puzzle)
}

/// Whether `later` goes better from where `earlier` stopped than from the start.
fn continues(later: &List, earlier: &List, context: &ReadContext) -> bool {
    earlier
        .progress()
        .and_then(|progress| progress.stop())
        .is_some_and(|stop| {
            let onward = outlook(later, stop, context);
            onward.is_clean && onward.beats(&outlook(later, context.puzzle.start(), context))
        })
}

/// Whether `later` picks out a few steps of `earlier`, or gives its first few and "and so on".
fn is_a_sample(later: &List, earlier: &List) -> bool {
    let held = later.moves.len() as u64;
    let breaks_off = later.len() == held + 1 && is_part_of(later, earlier) && !is_code(later);
    let skips_steps = later
        .progress()
        .is_some_and(|progress| progress.skips_steps);
    breaks_off && 2 * held < earlier.len() || skips_steps && 2 * later.len() < earlier.len()
}

fn is_part_of(later: &List, earlier: &List) -> bool {
    let pegs = |list: &List| -> Vec<(Peg, Peg)> {
        list.moves.iter().map(|listed| listed.pegs()).collect()
    };
    let part = pegs(later);
    !part.is_empty()
        && pegs(earlier)
            .windows(part.len())
            .any(|window| window == part)
}

fn has_same_shape(later: &List, earlier: &List) -> bool {
    let shapes = later.shape().zip(earlier.shape());
    shapes.is_some_and(|(later, earlier)| earlier.fits(&later.model))
}

/// Whether it is written as `[[1, 0, 2]]` is, which is a list however short.
fn is_code(list: &List) -> bool {
    list.shape().is_some_and(|Shape { model, slots, .. }| {
        let is_all_slots = model.values().all(|at| slots.contains(at));
        model.tokens[0].opens() && model.setting == Setting::AmongItems && is_all_slots
    })
}
