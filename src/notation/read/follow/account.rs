//! What an item is to a list. Only its words and its place decide this, and never whether the list
//! would be legal with it.

use super::scout::{NEAR, Scout};
use crate::notation::ReadError;
use crate::notation::read::error::Doubt;
use crate::notation::read::infer::{Mention, Shape};
use crate::notation::read::scan::{Cue, Item, Label, Meaning, Token};

pub enum Account {
    /// A move in one of the list's wordings, which may be a new one.
    Move(Mention, Option<Box<Shape>>),
    /// A move in words of its own. It is judged, and a rival reading leaves it out.
    Likely(Mention),
    /// A title, an example or a comment that names a move. A rival reading makes that move.
    Remark(Mention),
    /// A remark in a wording that repeats the move beside it.
    Echo(Box<Shape>),
    /// Words that might hide one move. A rival reading makes any.
    Unread,
    /// Words that might hide many, so that the list can't be called wrong.
    Gap(Doubt),
    /// Words such as `Move 2 disks to B`, which may stand for moves that are missing after them.
    Plan,
    /// A state, or anything else that couldn't be a move.
    Aside,
    /// A move that can't be read, so that the list can have no verdict at all.
    Fault(ReadError),
}

/// Where an item stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Zone {
    Before,
    Inside,
    After,
}

pub fn account_for(scout: &Scout, at: usize) -> Account {
    let (item, progress) = (&scout.ahead[at], scout.progress);
    let goes_on = !progress.is_complete() && scout.sure_after(at).is_some();
    let place = match progress.moves {
        0 => Zone::Before,
        _ if goes_on && !scout.is_closed(at) => Zone::Inside,
        _ => Zone::After,
    };
    let is_cut_short = scout.wordings.cuts_short(item);
    // A number alone may be the total.
    let is_a_count = item.tokens.len() == 1 && (place == Zone::Before || progress.is_complete());
    // After its goal and a remark, a move or two may be only a quotation.
    let may_be_quoted = progress.is_complete() && scout.is_break(at) && !scout.has_next_step(item);
    match scout.wordings.read(item) {
        Some(Ok(mention)) if may_be_quoted => Account::Likely(mention),
        Some(Ok(mention)) => Account::Move(mention, None),
        Some(Err(error)) if scout.adjoins_a_move(at) => Account::Fault(error),
        Some(Err(_)) => Account::Unread,
        None if item.is_state() && !is_cut_short || item.is_under_roles() => Account::Aside,
        None => match scout.context.loose_reading(scout.shape(), item) {
            Some((wording, mention)) => reworded(scout, at, place, wording, mention),
            None if is_cut_short && !is_a_count && scout.adjoins_a_move(at) => {
                Account::Fault(Doubt::HalfAMove.about(item))
            }
            None => without_a_move(scout, at, place),
        },
    }
}

/// An item that doesn't name two pegs.
fn without_a_move(scout: &Scout, at: usize, place: Zone) -> Account {
    let item = &scout.ahead[at];
    // After the list, a number at the end of a line is a total.
    let is_a_peg = |slot: usize| {
        let is_last = slot + 1 == item.tokens.len() || item.has_mark(":=");
        let is_a_total = place == Zone::After && is_last && !item.tokens[slot].is_name();
        scout.shape().peg_at(item, slot).is_some() && !is_a_total
    };
    let names_a_peg = item.possible_pegs().any(is_a_peg);
    let is_near = match place {
        Zone::Before => true,
        Zone::Inside => scout.is_break(at + 1) || names_a_peg,
        Zone::After => !scout.is_break(at),
    };
    let is_worded = item.has(Token::is_word) || item.links > 0;
    let is_all_the_disks =
        item.has(|token| token.number() == Some(scout.context.puzzle.disks().into()));
    let is_a_phase = place == Zone::Inside
        || place == Zone::Before && !is_all_the_disks && item.values().count() > 2;
    if item.is_ellipsis() && place != Zone::Before {
        Account::Gap(Doubt::LeftOut)
    } else if item.is_plan && item.links > 0 && is_a_phase {
        Account::Plan
    } else if is_worded && scout.has_next_step(item) {
        Account::Gap(Doubt::Unread)
    } else if item.is_plan || !is_near || !is_worded && !item.has(Token::is_name) {
        Account::Aside
    } else if item.sounds_like_a_move() && place == Zone::After {
        Account::Gap(Doubt::HalfAMove)
    } else if place == Zone::Inside
        || item.sounds_like_a_move()
        || names_a_peg && !item.is_heading()
    {
        Account::Unread
    } else {
        Account::Aside
    }
}

/// An item that names two pegs, in other words than the list's.
fn reworded(scout: &Scout, at: usize, place: Zone, wording: Shape, mention: Mention) -> Account {
    let (item, shape) = (&scout.ahead[at], scout.shape());
    let is_repeat = scout.repeats_a_neighbour(at, &wording);
    let fits_later = |&later: &usize| wording.fits(&scout.ahead[later]);
    let mut again = (at + 1..scout.ahead.len()).take(NEAR).filter(fits_later);
    let next_alike = again.clone().next();
    let is_first_step = place == Zone::Before && mention.step == Some(1);
    let following = scout.sure_after(at).and_then(|next| next.step);
    // Two numbers in unknown words might be a disk and a peg.
    let is_clear = item.tokens[wording.slots.from].is_name() || item.links > 0;
    if (is_first_step || scout.has_next_step(item)) && following != mention.step {
        let is_a_wording = is_clear || item.peg_count() > 2 || item.is_bare();
        return if is_a_wording {
            Account::Move(mention, Some(Box::new(wording)))
        } else {
            Account::Likely(mention)
        };
    }
    let repeats_again = next_alike.is_some_and(|later| scout.repeats_a_neighbour(later, &wording));
    if is_repeat && (repeats_again || scout.wordings.is_echo(item)) && place != Zone::Before {
        return Account::Echo(Box::new(wording));
    }
    let is_alone = next_alike.is_none() && item.labelled(Label::Disk).is_none();
    if place == Zone::Before && is_alone && could_be_a_title(scout, item, mention) {
        // With an odd number of disks it could be the first move, unless the list begins with that.
        if is_repeat {
            return Account::Aside;
        } else if scout.context.puzzle.disks().is_multiple_of(2) {
            return Account::Remark(mention);
        }
    }
    let is_unnumbered = shape.slots.step.is_some() && mention.step.is_none();
    let counts_moves = item.means(Meaning::Moves)
        && mention.listed.disk > Some(scout.context.puzzle.disks().into());
    let is_announced = is_repeat && (is_unnumbered || item.says(Cue::Intent));
    let is_set_apart = counts_moves || item.is_heading() || item.says(Cue::Example) || is_announced;
    if is_set_apart
        || place == Zone::After && scout.is_closed(at)
        || place == Zone::Before && scout.is_opened(at)
    {
        return Account::Remark(mention);
    }

    let is_like_a_move = is_like_a_move(shape, &wording);
    let is_as_full = item.has(Token::is_word)
        && (is_repeat || item.values().count() == shape.model.values().count());
    let could_be_nothing_else = is_clear || is_as_full;
    let goes_on = place == Zone::After && could_be_nothing_else && next_alike == Some(at + 1);
    let is_extra = (is_repeat || goes_on)
        && scout.adjoins_a_move(at)
        && !could_be_a_title(scout, item, mention);
    let is_used = scout.wordings.has_used(&wording);
    let is_a_move = match place {
        Zone::Inside => is_like_a_move || is_used || could_be_nothing_else && !is_unnumbered,
        _ if is_unnumbered && (place == Zone::Before || at > 0) => false,
        _ if is_extra => true,
        Zone::Before => {
            is_like_a_move
                || could_be_nothing_else && again.any(|later| scout.is_among_moves(at, later))
        }
        Zone::After if scout.progress.is_complete() => {
            is_like_a_move && (is_repeat || !item.has(Token::is_unknown_word))
        }
        Zone::After => is_like_a_move || is_used,
    };
    let is_plain_english = item.sounds_like_a_move() && !item.has(Token::is_unknown_word);
    let agrees_on_the_disk = wording.slots.disk.is_some() == shape.slots.disk.is_some();
    let is_a_wording = next_alike.is_some() && (is_clear || is_like_a_move && agrees_on_the_disk)
        || is_plain_english && !is_repeat;
    if !is_a_move {
        Account::Remark(mention)
    } else if is_a_wording && !scout.progress.is_complete() {
        Account::Move(mention, Some(Box::new(wording)))
    } else {
        Account::Likely(mention)
    }
}

/// A title or a closing remark has words, and names the first peg and the goal, but no one disk.
fn could_be_a_title(scout: &Scout, item: &Item, mention: Mention) -> bool {
    let puzzle = &scout.context.puzzle;
    let (from, to) = mention.listed.pegs();
    let names_a_disk = item.peg_count() == 3 && item.has(|token| token.number() == Some(1));
    (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) == (Some(from), Some(to))
        && (!item.is_bare() || item.has_mark(":="))
        && !names_a_disk
}

/// Whether the item that `wording` was made from says as much as a move of the list does.
fn is_like_a_move(shape: &Shape, wording: &Shape) -> bool {
    let item = &wording.model;
    if item.is_bare() {
        let is_as_full = item.values().count() == shape.model.values().count();
        let is_only_the_move = item.values().all(|at| wording.slots.contains(at));
        return is_only_the_move && (item.links > 0 || item.has(Token::is_name) || is_as_full);
    }
    let first_word = item.tokens.iter().find(|token| token.is_word());
    let is_a_command = first_word.is_some_and(|word| word.means(Meaning::Move));
    let has_a_disk = wording.slots.disk.is_some() || item.means(Meaning::Disk);
    (is_a_command || has_a_disk || shape.slots.disk.is_none()) && shape.resembles(item)
}
