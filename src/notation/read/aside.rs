//! The rules that account for a clause which isn't a move.

use super::clause::{label, pegs_in, says};
use super::naming::{Naming, Style};
use super::token::{Kind, Token};
use super::vocabulary::Meaning;

/// A title in unknown words has at least this many. A shorter one is too like a move.
const MIN_TITLE_WORDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// Where the disks are, or mere decoration.
    Drawing,
    /// It names no two pegs, or speaks of several disks at once.
    Prose,
    /// It names the start and the goal, and no disk.
    Title,
    Ellipsis,
    HalfAMove,
    MaybeAMove,
}

/// `ends` are the start and the goal, as the list writes them.
pub fn classify(clause: &[Token], naming: &Naming, ends: Option<[Kind; 2]>) -> Aside {
    if clause.is_empty() {
        return Aside::Drawing;
    }
    let mut pegs: Vec<Kind> = pegs_in(clause, naming).collect();
    let mentions = pegs.len();
    pegs.dedup();
    let is_a_disk =
        |index: usize| clause[index].is_value() && label(clause, index) == Some(Meaning::Disk);
    let names_a_disk = (0..clause.len()).any(is_a_disk);
    let is_plain = |it: &&Token| {
        it.kind == Kind::Word
            && !matches!(
                it.meaning(),
                Some(Meaning::From | Meaning::To | Meaning::Filler)
            )
    };
    let words = clause.iter().filter(is_plain).count();
    let has_link = says(clause, Meaning::To);
    let is_each_peg_once = mentions == naming.pegs
        && pegs.len() == mentions
        && pegs
            .iter()
            .all(|it| pegs.iter().filter(|&other| other == it).count() == 1);
    let is_numbered = naming.style == Style::Numbered;
    let has_a_count = says(clause, Meaning::Counted);
    let first_peg = clause.iter().rposition(|it| pegs.first() == Some(&it.kind));
    let has_a_prompt = clause[..=first_peg.unwrap_or(0)]
        .iter()
        .any(|it| it.gap.contains([':', '?']));
    let ends_like_a_move = clause
        .iter()
        .rev()
        .take(2)
        .any(|it| matches!(it.meaning(), Some(Meaning::To | Meaning::Peg)));
    let is_of_the_tower =
        says(clause, Meaning::Title) || clause.iter().any(|it| it.text == "tower");

    if is_a_pile(clause)
        || words == 0 && pegs.is_empty()
        || is_each_peg_once && !has_link && !is_numbered && !names_a_disk
    {
        Aside::Drawing
    } else if says(clause, Meaning::Ellipsis) && pegs.len() < 2 {
        Aside::Ellipsis
    } else if has_a_count && !names_a_disk && (pegs.len() < 2 || !has_a_prompt) {
        Aside::Prose
    } else if pegs.len() < 2 {
        let is_cut = has_link
            && (pegs.len() == 1 && ends_like_a_move
                || says(clause, Meaning::From) && !is_of_the_tower);
        if names_a_disk || is_cut {
            Aside::HalfAMove
        } else {
            Aside::Prose
        }
    } else if is_each_peg_once
        && (ends.is_none_or(|ends| pegs[0] == ends[0]) || !has_link)
        && words > 0
        && !is_numbered
        && (!says(clause, Meaning::Disk) || clause[0].gap.contains('|') && !names_a_disk)
    {
        Aside::Prose
    } else if says(clause, Meaning::Disk) {
        Aside::MaybeAMove
    } else if ends
        .is_some_and(|ends| pegs.ends_with(&ends) && pegs.len() <= 2 + usize::from(is_numbered))
        && (words >= MIN_TITLE_WORDS || says(clause, Meaning::Title) || is_a_form(clause))
    {
        Aside::Title
    } else {
        Aside::MaybeAMove
    }
}

/// As in `Source: A, Target: C`.
pub fn is_a_form(clause: &[Token]) -> bool {
    matches!(clause, [_, from, _, to] if from.gap == ": " && to.gap == ": ")
}

/// As in `Rod 1: 3 2` or `B: 3 2`.
pub fn is_a_pile(clause: &[Token]) -> bool {
    let disks = match clause {
        [noun, _, disks @ ..] if noun.meaning() == Some(Meaning::Peg) => disks,
        [name, disks @ ..]
            if matches!(name.kind, Kind::Peg(_))
                || matches!(
                    name.meaning(),
                    Some(Meaning::From | Meaning::To | Meaning::Via)
                ) =>
        {
            disks
        }
        _ => return false,
    };
    disks
        .first()
        .is_some_and(|disk| disk.gap.contains([':', '=', '|']))
        && disks.iter().all(|disk| disk.number().is_some())
}
