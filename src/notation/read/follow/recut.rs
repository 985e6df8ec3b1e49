//! Finding a known wording wherever it stands in the stream of words: after a prompt, after another
//! move, or across the end of a line.

use std::io::Read;

use super::progress::ListProgress;
use super::wordings::Wordings;
use crate::notation::read::infer::{ReadContext, Shape};
use crate::notation::read::scan::{
    Cue, Item, Items, Label, Meaning, Token, common_start, count_possible_pegs, has_cue,
};

/// A move may be spread over this many lines.
const MOST_JOINED: usize = 4;

/// Cuts the item at `at` to begin and end where a move does. Gives nothing at the end of the text.
pub fn recut(
    items: &mut Items<impl Read>,
    at: usize,
    wordings: &Wordings,
    progress: &ListProgress,
    context: &ReadContext,
) -> Option<()> {
    loop {
        let item = items.ahead(at + 1).get(at)?.clone();
        let cut = |at: usize| vec![item.part(0..at), item.part(at..item.tokens.len())];
        let prompt = end_of_prompt(&item, context.puzzle.disks()).filter(|_| progress.moves == 0);
        let (count, parts) = if let Some(shape) = wordings.fitting(&item) {
            let Some(end) = end_of_move(&item, shape, wordings) else {
                return Some(());
            };
            (1, cut(end))
        } else if let Some(start) = start_of_move(&item, wordings).or(prompt) {
            // A lead that could hold no move is of no more interest.
            let is_dropped = count_possible_pegs(&item.tokens[..start]) < 2;
            (1, cut(start).split_off(is_dropped.into()))
        } else if let Some((count, whole)) = joined(&items.ahead(at + MOST_JOINED)[at..], wordings)
        {
            (count, vec![whole])
        } else if let Some((shape, _)) = context.loose_reading(wordings.main(), &item)
            && let Some(end) = end_of_move(&item, &shape, wordings)
        {
            (1, cut(end))
        } else {
            return Some(());
        };
        items.replace(at..at + count, parts);
    }
}

/// Where a prompt and its echoed answer end, if a move in any words may follow them.
fn end_of_prompt(item: &Item, disks: u8) -> Option<usize> {
    let words = &item.tokens[..item.values().next()?];
    let lead = words.iter().rposition(|token| token.is(":?="));
    let (lead, rest) = item.tokens.split_at(lead.map_or(0, |mark| mark + 1));
    let is_typed = |token: &Token| disks > 1 && token.number() == Some(disks.into());
    let begins_a_move = |it: &Token| it.is_word() && !it.is_link() || it.is_name() || it.opens();
    let is_echoed = matches!(rest, [typed, next, ..] if is_typed(typed) && begins_a_move(next));
    let end = lead.len() + usize::from(is_echoed);
    let leads_on = |token: &Token| token.is_link() || token.means(Meaning::From);
    let is_no_prompt = has_cue(lead, Cue::Example) || lead.iter().any(leads_on);
    let is_a_key = item.labels[lead.len()] == Some(Label::Step);
    let is_a_move = count_possible_pegs(&item.tokens[end..]) >= 2 && !item.is_plan;
    (end > 0 && is_a_move && !is_no_prompt && !is_a_key).then_some(end)
}

/// Where a known wording begins inside the item, unless the words before it make it no move.
fn start_of_move(item: &Item, wordings: &Wordings) -> Option<usize> {
    (1..item.tokens.len()).find(|&at| {
        let (lead, rest) = item.tokens.split_at(at);
        let is_meant = has_cue(lead, Cue::Intent) && !lead[at - 1].is(":?");
        let is_set_apart = is_meant || has_cue(lead, Cue::Example) || lead[0].is("#/");
        wordings.begins(rest) && !is_set_apart
    })
}

/// Whether words that we don't know lead up to a known wording. They may deny its move.
pub fn has_a_preface(item: &Item, wordings: &Wordings) -> bool {
    let (shape, body) = (wordings.main(), wordings.main().body());
    let is_new = |word: &Token| word.is_unknown_word() && !shape.model.has(|it| it.is_like(word));
    let is_prefaced = |at: usize| {
        let (lead, rest) = item.tokens.split_at(at);
        (wordings.begins(rest) || common_start(body, rest) == body.len()) && lead.iter().any(is_new)
    };
    wordings.fitting(item).is_none() && (1..item.tokens.len()).any(is_prefaced)
}

/// Where an item that begins with a move has to be cut, if it goes on to what could be another.
/// What is cut off is accounted for like any other item, so a needless cut does no harm.
fn end_of_move(item: &Item, shape: &Shape, wordings: &Wordings) -> Option<usize> {
    let tokens = &item.tokens;
    let tail = shape.core().len()..tokens.len();
    let begins_a_move = |&at: &usize| {
        let has_a_peg =
            |shape: &Shape| common_start(shape.core(), &tokens[at..]) > shape.slots.first_peg();
        wordings.distinctive().any(has_a_peg)
    };
    let could_be_a_move = |&at: &usize| {
        let is_telling = |token: &Token| token.is_word() || token.is_link() || token.is_name();
        count_possible_pegs(&tokens[at..]) >= 2 && tokens[at..].iter().any(is_telling)
    };
    let link = tail.clone().find(|&at| tokens[at].is_link());
    let is_a_joint = |&at: &usize| tokens[at - 1].is(",;.") && tokens[at].follows_space;
    let joint = (tail.start..link.unwrap_or(tail.end)).find(is_a_joint);
    let another = joint.or(link.and(Some(tail.start))).filter(could_be_a_move);
    let known = tail.clone().find(begins_a_move);
    known.into_iter().chain(another).min()
}

/// The first few items as one, if a wording begins in the first of them and ends in the last.
fn joined(items: &[Item], wordings: &Wordings) -> Option<(usize, Item)> {
    let mut whole = items[0].clone();
    let length = whole.tokens.len();
    for (count, next) in (2..).zip(&items[1..]) {
        // A whole move after a broken one is no part of it.
        if wordings.fitting(next).is_some() || next.tokens[0].line > whole.last_line + 1 {
            return None;
        }
        whole = whole.joined(next);
        let spans_the_break = |shape: &Shape| {
            let core = shape.core();
            let mut starts = (length + 1).saturating_sub(core.len())..length;
            starts.any(|at| common_start(core, &whole.tokens[at..]) == core.len())
        };
        let is_worded = |shape: &Shape| shape.core().iter().any(|token| !token.is_value());
        if wordings.distinctive().any(spans_the_break)
            || wordings.fitting(&whole).is_some_and(is_worded)
        {
            return Some((count, whole));
        }
    }
    None
}
