//! Which of a text's lists is its answer: the last real one. No list wins by being right.

use super::lists::List;
use crate::notation::ListedMove;
use crate::notation::read::infer::{Mention, Outlook, ReadContext, nearest};
use crate::notation::read::scan::Setting;
use crate::puzzle::Position;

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
    let sure = |&listed: &ListedMove| Mention::sure(listed, None);
    let opening = nearest(later.moves.iter().map(sure));
    let outlook = |from: Position| Outlook::of(&opening, from, &context.puzzle);
    let afresh = outlook(context.puzzle.start());
    let onward = earlier.progress().and_then(|it| it.stop()).map(outlook);
    let is_resumed = later.first_step > Some(2)
        || onward.is_some_and(|onward| onward.is_clean && onward.beats(&afresh));
    let shapes = later.shape().zip(earlier.shape());
    let is_same_shape = shapes.is_some_and(|(later, earlier)| earlier.fits(&later.model));
    let is_small = 2 * later.len() < earlier.len() || later.len() == 1;
    let is_code = setting_of_brackets(later) == Some(Setting::AmongItems);
    let is_quoted =
        (later.is_in_prose || later.has_no_shape() && !is_code) && later.len() <= MOST_QUOTED;
    let is_excerpt = is_part_of(later, earlier);
    // It picks out a few steps, or gives the first few and "and so on".
    let skips_steps = later.progress().is_some_and(|it| it.skips_steps);
    let is_a_sample = skips_steps || is_excerpt && later.error.is_some() && !is_code;
    let is_noise =
        !is_code && (later.len() == 1 || afresh.moves == 0 && (is_excerpt || !is_same_shape));
    // With no numbers or brackets to part them, two faulty runs may well be one list.
    let is_parted =
        !is_small && (later.first_step.is_some() || setting_of_brackets(later).is_some());

    if later.is_complete() && !(later.is_in_prose && later.len() == 1 && !earlier.is_in_prose)
        || !later.has_ended && !is_resumed
    {
        ListKind::Answer
    } else if is_same_shape && !is_parted && !earlier.is_complete() {
        ListKind::Unclear
    } else if is_small && (is_quoted || is_a_sample && !is_same_shape)
        || is_resumed && is_excerpt && earlier.is_complete()
    {
        ListKind::Stray
    } else if is_resumed
        || is_quoted
        || setting_of_brackets(later) == Some(Setting::InProse) && earlier.is_complete()
    {
        ListKind::Unclear
    } else if !is_small {
        ListKind::Answer
    } else if is_noise && !is_same_shape {
        ListKind::Stray
    } else {
        ListKind::Unclear
    }
}

fn is_part_of(later: &List, earlier: &List) -> bool {
    let pegs = |list: &List| Vec::from_iter(list.moves.iter().map(ListedMove::pegs));
    let (part, whole) = (pegs(later), pegs(earlier));
    !part.is_empty() && whole.windows(part.len()).any(|window| window == part)
}

/// Where its first move stands, if that is in brackets. `[[1, 0, 2]]` is a list however short.
fn setting_of_brackets(list: &List) -> Option<Setting> {
    let first = list.progress()?.first.as_ref()?;
    first.tokens[0].opens().then_some(first.setting)
}
