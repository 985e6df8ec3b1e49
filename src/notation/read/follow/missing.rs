//! Moves that may be in the text and weren't read. A list that fails for want of one is refused,
//! and not called wrong.

use super::scout::Scout;
use crate::notation::ReadError;
use crate::notation::read::infer::{Mention, Outlook};
use crate::notation::read::scan::{Item, Token};

/// An error, if the list is about to break a rule at `mention` and what was passed over may be why.
pub fn before(scout: &Scout, at: usize, mention: &Mention) -> Option<ReadError> {
    let position = scout.progress.position?;
    let is_break = at > 0 && scout.is_break(at);
    if !is_break && !scout.progress.has_leftovers {
        return None;
    }
    let passed = &scout.ahead[..at];
    let mentions = scout.mentions(at);
    let outlook = scout.outlook(&mentions, position);
    let skips_a_step = is_break && scout.progress.skips_to(mention.step);
    if skips_a_step
        && let Some(item) = passed.iter().find(|item| scout.has_next_step(item))
        && (item.sounds_like_a_move() || !outlook.is_clean)
    {
        return Some(ReadError::half_a_move(item.line));
    }
    let fullest = passed.iter().max_by_key(|item| item.values().count());
    let line = fullest
        .filter(|_| is_break)
        .map_or(scout.progress.last_line, |item| item.line);
    let lacks_one_move = Outlook::lacks_one_move(&mentions, position, &scout.context.puzzle);
    if outlook.is_clean {
        return lacks_one_move.then(|| ReadError::unread_move(line));
    }
    if let Some(item) = passed.iter().find(|item| is_half_a_move(scout, item)) {
        return Some(ReadError::half_a_move(item.line));
    }
    let stands_for_more =
        |item: &&Item| item.is_ellipsis() || item.is_plan && item.links > 0 && outlook.moves == 0;
    if let Some(item) = passed.iter().find(stands_for_more) {
        return Some(ReadError::left_out(item.line));
    }
    (skips_a_step || lacks_one_move).then(|| ReadError::unread_move(line))
}

/// The line of an item before `at` that was passed over, and might have been a move.
pub fn suspect(scout: &Scout, at: usize) -> Option<u64> {
    let is_numbered = scout.wordings.main().slots.step.is_some();
    let might_be_a_move = |item: &&Item| {
        if is_numbered {
            scout.has_next_step(item)
                && item.possible_pegs().count() >= 2
                && item.has(Token::is_word)
        } else {
            !item.is_heading() && !scout.readings(item).is_empty()
        }
    };
    scout.ahead[..at]
        .iter()
        .find(might_be_a_move)
        .map(|item| item.line)
}

/// An error and its item's place, if the list stops short at an item that may be more of it.
pub fn at_the_end(scout: &Scout) -> Option<(usize, ReadError)> {
    let position = scout.progress.stop().filter(|_| scout.progress.moves > 0)?;
    let usual = scout.progress.usual_gap.map_or(0, |gap| gap.items);
    let is_one_short = Outlook::lacks_one_move(&[], position, &scout.context.puzzle);
    let error = |at: usize, item: &Item| {
        let is_near = !scout.is_break(at);
        let is_peg = |slot: usize| {
            item.tokens[slot].is_name() && scout.wordings.main().peg_at(item, slot).is_some()
        };
        let may_be_the_last = is_one_short
            && is_near
            && at == usual
            && item.possible_pegs().any(is_peg)
            && !item.is_plan;
        if item.is_ellipsis() {
            Some(ReadError::left_out(item.line))
        } else if is_near && is_half_a_move(scout, item) {
            Some(ReadError::half_a_move(item.line))
        } else if may_be_the_last || scout.has_next_step(item) && scout.readings(item).is_empty() {
            Some(ReadError::unread_move(item.line))
        } else {
            None
        }
    };
    let mut next = scout.ahead.iter().enumerate().take(usual + 1);
    next.find_map(|(at, item)| Some((at, error(at, item)?)))
}

fn is_half_a_move(scout: &Scout, item: &Item) -> bool {
    item.sounds_like_a_move() && scout.readings(item).is_empty()
}
