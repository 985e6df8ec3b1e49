//! Deciding about an item that names two pegs in other words than its list: a move, or a remark?
//!
//! Two things speak for a move: that the item resembles the list, and that it stands in line with
//! it. With both it is taken, even if it is illegal. With one it is taken only if the moves after
//! it need it. With neither it is never taken, and if they do need it, that is a doubt.

use super::scout::{Finding, Scout};
use crate::notation::ReadError;
use crate::notation::read::infer::{Mention, Outlook, Shape};
use crate::notation::read::scan::{Item, Token};

pub fn weigh(scout: &Scout, at: usize, mention: Mention) -> Finding {
    let item = &scout.ahead[at];
    let doubt = Finding::Fault(ReadError::move_or_remark(item.line));
    if mention.step.is_none() && is_between_steps(scout, at) {
        return Finding::Aside;
    }
    let Some(wording) = wording(scout, at, &mention) else {
        return Finding::Aside;
    };
    let take = if scout.ahead[..at].iter().any(|passed| wording.fits(passed)) {
        Finding::Fault(ReadError::move_or_remark(item.line))
    } else {
        Finding::Move(
            wording.read(item).unwrap_or(mention),
            Some(Box::new(wording.clone())),
        )
    };
    if is_second_wording(scout, at, &wording) {
        return take;
    }
    let rest = scout.mentions(at + 1);
    let is_next_step = is_next_step(scout, item, &mention, &rest);
    if !is_next_step && let Some(echo) = echo(scout, at) {
        return Finding::Echo(Box::new(echo));
    }

    let resembles = is_next_step || scout.wordings.main().resembles(item);
    let is_in_line = is_next_step || is_in_line(scout, at, resembles, &rest);
    let Some(position) = scout.progress.position else {
        return if resembles && is_in_line {
            take
        } else {
            Finding::Aside
        };
    };
    let with = Outlook::taking(&mention, &rest, position, &scout.context.puzzle);
    let without = scout.outlook(&rest, position);
    if with.beats(&without) || is_in_line && with > without {
        let is_first_step = scout.progress.moves == 0 && mention.step.is_some();
        return if resembles || is_in_line || is_first_step {
            take
        } else {
            doubt
        };
    }
    if scout.progress.moves == 0 && !is_next_step {
        return if opens_a_wrong_list(scout, resembles, without) {
            take
        } else {
            Finding::Aside
        };
    }
    if !resembles || !is_in_line {
        return Finding::Aside;
    }
    let is_better_without =
        without.is_clean && without.beats(&with) || !with.is_clean && scout.progress.is_complete();
    // Without English or an arrow, we may have taken the wrong values for its pegs.
    let may_be_misread = with.moves == 0
        && item.links == 0
        && item.has(Token::is_unknown_word)
        && Outlook::lacks_one_move(&rest, position, &scout.context.puzzle);
    if is_better_without && !is_next_step || may_be_misread {
        doubt
    } else {
        take
    }
}

/// Whether the list's numbers begin after the item, or go on across it as its moves do.
fn is_between_steps(scout: &Scout, at: usize) -> bool {
    let mut later = scout.ahead[at + 1..].iter();
    let next = later.find_map(|item| scout.wordings.sure_mention(item));
    let rules = scout.context.puzzle.rules();
    let is_before_first = scout.progress.moves == 0
        && scout
            .mentions(at + 1)
            .first()
            .is_some_and(|next| next.step == Some(1));
    is_before_first
        || next.is_some_and(|next| {
            let is_legal = |position| next.listed.apply(rules, &position).is_ok();
            scout.progress.counts_on(next.step) && scout.progress.position.is_none_or(is_legal)
        })
}

/// The shape in which the item gives `mention`. An unexplained number before its pegs is the disk
/// if it agrees with the replay, or goes up and down in later items as disks do.
fn wording(scout: &Scout, at: usize, mention: &Mention) -> Option<Shape> {
    let item = &scout.ahead[at];
    let mut readings = scout
        .context
        .loose_readings(scout.wordings.main(), item)
        .into_iter();
    let (mut shape, _) = readings.find(|(_, found)| found.listed == mention.listed)?;
    let moved = scout
        .progress
        .position
        .and_then(|position| position.top(mention.listed.from));
    let is_disk = |&slot: &usize| {
        let size = item.tokens[slot]
            .number()
            .map(|number| shape.sizes.size(number));
        let agrees = size.is_some() && size == moved.map(|disk| disk.size().into());
        let alike = scout.ahead[at..].iter().filter(|later| shape.fits(later));
        let numbers: Vec<u64> = alike
            .filter_map(|later| shape.number_at(later, slot))
            .collect();
        let is_like_disks = numbers.len() >= 3
            && numbers
                .iter()
                .all(|&number| number <= scout.context.puzzle.disks().into())
            && !numbers.is_sorted();
        slot < shape.slots.first_peg() && !shape.slots.contains(slot) && (agrees || is_like_disks)
    };
    shape.slots.disk = shape.slots.disk.or(item.possible_pegs().find(is_disk));
    Some(shape)
}

/// Whether `wording` comes again, and the list is sound with all of those items as moves. Programs
/// often word the smallest disk's move apart.
fn is_second_wording(scout: &Scout, at: usize, wording: &Shape) -> bool {
    const LONG_ENOUGH: usize = 8;
    let Some(position) = scout.progress.position else {
        return false;
    };
    let mut wordings = scout.wordings.clone();
    wordings.learn(wording.clone());
    let items = &scout.ahead[at..];
    let outlook = scout.outlook(&wordings.mentions(items, scout.context), position);
    let moves = items
        .iter()
        .filter(|item| wordings.sure_mention(item).is_some());
    let recurs = moves
        .take(outlook.sure_moves)
        .filter(|item| wording.fits(item))
        .count()
        >= 2;
    recurs && (outlook.is_clean || outlook.sure_moves >= LONG_ENOUGH)
}

/// The item's wording, if it and the next item in that wording only repeat moves beside them.
fn echo(scout: &Scout, at: usize) -> Option<Shape> {
    let ahead = scout.ahead;
    let repeats = |wording: &Shape, at: usize| {
        let sure = |item: &Item| scout.wordings.sure_mention(item);
        let before = ahead[..at]
            .iter()
            .rev()
            .find_map(sure)
            .or(scout.progress.last);
        let after = ahead[at + 1..].iter().find_map(sure);
        let pegs = wording.read(&ahead[at]).ok().map(|echo| echo.listed.pegs());
        before
            .iter()
            .chain(&after)
            .any(|beside| Some(beside.listed.pegs()) == pegs)
    };
    let is_echo = |wording: &Shape| {
        let next = (at + 1..ahead.len()).find(|&later| wording.fits(&ahead[later]));
        repeats(wording, at) && next.is_some_and(|next| repeats(wording, next))
    };
    let readings = scout
        .context
        .loose_readings(scout.wordings.main(), &ahead[at]);
    readings
        .into_iter()
        .map(|(wording, _)| wording)
        .find(is_echo)
}

/// Whether the item has the list's next step number, and the move after it has another.
fn is_next_step(scout: &Scout, item: &Item, mention: &Mention, rest: &[Mention]) -> bool {
    let following = rest.first().and_then(|next| next.step);
    if scout.progress.moves == 0 {
        mention.step == Some(1) && following == Some(2)
    } else {
        scout.has_next_step(item) && following != mention.step
    }
}

/// Whether the item stands where the next move of an unnumbered list would. After the last move,
/// only a plain one does, since a closing remark often names two pegs.
fn is_in_line(scout: &Scout, at: usize, resembles: bool, rest: &[Mention]) -> bool {
    let item = &scout.ahead[at];
    let is_no_remark = if scout.progress.is_complete() {
        resembles && !item.has(Token::is_unknown_word) && item.possible_pegs().count() == 2
    } else {
        resembles || !rest.is_empty()
    };
    let is_numbered = scout.wordings.main().slots.step.is_some();
    scout.progress.moves > 0
        && is_no_remark
        && !is_numbered
        && !scout.is_break(at)
        && !item.is_heading()
}

/// Whether the first item is no title, though the list is no better with it: the list is wrong
/// from its start either way, or the same line comes twice.
fn opens_a_wrong_list(scout: &Scout, resembles: bool, without: Outlook) -> bool {
    let [item, next, ..] = scout.ahead else {
        return false;
    };
    let is_wrong_anyway = !without.is_clean && without.sure_moves == 0;
    next.text == item.text
        || resembles && is_wrong_anyway && !item.is_heading() && scout.wordings.main().fits(next)
}
