//! Finding a list's shape, by trying each pair of an item's values as the pegs.

use super::context::ReadContext;
use super::naming::Naming;
use super::outlook::Outlook;
use super::shape::{Shape, Sizes, Slots, numbered_columns};
use super::trial::{Trial, WIDEST_GAP};
use crate::notation::ReadError;
use crate::notation::read::options::Role;
use crate::notation::read::scan::{Item, Label, Meaning, Token};

/// The first item of a list may be worded apart, so each of the first few is tried as the model.
const MODELS: usize = 3;

/// A shape that a list can be read in, and what its reader should be told about it.
pub struct Inference {
    pub shape: Shape,
    pub notes: Vec<String>,
    /// Set if another shape does as well.
    pub doubt: Option<ReadError>,
    /// How the list's opening fares, if the disks that it names are ignored.
    pub outlook: Outlook,
}

/// The shape of the list that starts at or just after the first of `ahead`, if there is one.
/// `header` is the item before them.
pub fn infer(ahead: &[Item], header: Option<&Item>, context: &ReadContext) -> Option<Inference> {
    // `1: 1 3` may be a move, but `Peg 1: 3 2` is none.
    let has_values = |at: &usize| {
        let item = &ahead[*at];
        item.values().count() >= 2 && (!item.is_state() || item.tokens[0].number().is_some())
    };
    let models = (0..ahead.len().min(WIDEST_GAP)).filter(has_values);
    let mut trials: Vec<Trial> = Vec::new();
    for at in models.take(MODELS).filter(|&at| !ahead[at].is_plan) {
        for shape in candidates(&ahead[at], header, context) {
            trials.push(Trial::run(shape, ahead, context));
        }
    }
    let credible = trials.iter().filter(|trial| trial.is_credible(context));
    // Of equals, `max_by_key` gives the last, and the likeliest come first.
    let best = credible.rev().max_by_key(|trial| trial.score())?;

    let note = match best.shape.sizes {
        Sizes::Usual => None,
        Sizes::FromZero => Some("The list numbers disks from 0; this report numbers them from 1."),
        Sizes::FromLargest(_) => {
            Some("The list's disk 1 is the largest; in this report it is the smallest.")
        }
    };
    let mut inference = Inference {
        shape: best.shape.clone(),
        notes: Vec::from_iter(note.map(str::to_owned)),
        doubt: None,
        outlook: best.outlook,
    };
    let reversed = best.reversed(ahead, context);
    let others = trials.iter().chain(&reversed);
    for rival in others.filter(|rival| best.is_rivalled_by(rival)) {
        let (ours, our_flag) = best.against(rival);
        let (theirs, their_flag) = rival.against(best);
        if let Some(line) = rival.first_illegal_line() {
            inference.notes.push(format!(
                "The list can be read two ways. It is read {ours}; {theirs} it is illegal at \
                 line {line}. Settle it with {our_flag} or {their_flag}."
            ));
        } else if rival.score() >= best.score() {
            inference.doubt = Some(ReadError::Ambiguous(format!(
                "{ours} or {theirs}. Say which with {our_flag} or {their_flag}"
            )));
        }
    }
    Some(inference)
}

/// Each way to find two pegs in `model`, with no step or disk as yet.
fn candidates(model: &Item, header: Option<&Item>, context: &ReadContext) -> Vec<Shape> {
    let is_a_peg = |role: &&Role| matches!(role, Role::From | Role::To);
    let is_end_first = match &context.options.columns {
        Some(columns) => columns.iter().find(is_a_peg) == Some(&Role::To),
        None => header.is_some_and(names_end_first),
    };
    let mut shapes: Vec<Shape> = Vec::new();
    for naming in &context.namings {
        for (first, second) in peg_pairs(model, naming, context) {
            let is_reversed = model.labels[second] == Some(Label::From)
                || is_end_first && model.labels[first] != Some(Label::From);
            let slots = if is_reversed {
                Slots::of_pegs(second, first)
            } else {
                Slots::of_pegs(first, second)
            };
            shapes.push(Shape {
                model: model.clone(),
                slots,
                naming: naming.clone(),
                sizes: Sizes::Usual,
            });
        }
    }
    shapes
}

/// Whether `header` is a row of headings with `to` before `from`.
fn names_end_first(header: &Item) -> bool {
    let place = |meaning: Meaning| header.tokens.iter().position(|token| token.means(meaning));
    let is_headings = header.values().count() == 0 && !header.has(Token::is_unknown_word);
    is_headings && place(Meaning::To).is_some() && place(Meaning::To) < place(Meaning::From)
}

/// The places of two values that could be the pegs, in the order in which they stand.
fn peg_pairs(model: &Item, naming: &Naming, context: &ReadContext) -> Vec<(usize, usize)> {
    let is_peg = |at: &usize| naming.peg_of(&model.tokens[*at]).is_some();
    let pegs = model.values().filter(is_peg);
    let labelled = |label: Label| pegs.clone().find(|&at| model.labels[at] == Some(label));
    // Among many values, an arrow shows which two are the move.
    let is_crowded = model.values().count() > 4 && context.options.columns.is_none();
    let is_its_tail = |&at: &usize| is_crowded && model.tokens[at + 1].is("→") && is_peg(&at);
    if let Some(to) = labelled(Label::To)
        && let Some(from) = labelled(Label::From).or(to.checked_sub(2).filter(is_its_tail))
    {
        return vec![(from.min(to), from.max(to))];
    }
    let are_numbers = naming.first_number().is_some();
    if let Some(columns) = context.options.columns.as_ref().filter(|_| are_numbers) {
        let pegs = numbered_columns(model, columns, naming);
        let pegs = pegs.filter(|(_, role)| matches!(role, Role::From | Role::To));
        let places: Vec<usize> = pegs.map(|(at, _)| at).collect();
        return places.windows(2).map(|pair| (pair[0], pair[1])).collect();
    }
    // Later values are state, or a comment that repeats the move.
    let is_a_number = |at: usize| !model.tokens[at].is_name();
    let is_of_kind = |&at: &usize| are_numbers && is_a_number(at) || is_peg(&at);
    let early = model.possible_pegs().filter(is_of_kind);
    let pegs = Vec::from_iter(early.take(3 + usize::from(are_numbers)).filter(is_peg));
    let runs = pegs.windows(2).rev().chain(pegs.windows(3).rev());
    let mut pairs = Vec::from_iter(runs.map(|run| (run[0], run[run.len() - 1])));
    if !are_numbers {
        pairs.sort_unstable();
    }
    pairs
}
