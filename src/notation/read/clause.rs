//! Cutting a line into clauses, each of which may be one move.

use std::ops::Range;

use super::naming::{Naming, Style};
use super::token::{self, Kind, Token};
use super::vocabulary::Meaning;

/// The line's tokens, without a comment on code, and without any drawing of the pegs.
pub fn tokens_of<'a>(text: &'a str, naming: &Naming) -> Vec<Token<'a>> {
    let slashes = || text.find('/').filter(|&at| text[at..].starts_with("//"));
    let comment = text.find('#').or_else(slashes);
    let is_after_code = |&at: &usize| {
        text[..at]
            .trim_end_matches([' ', ','])
            .ends_with([']', ')'])
    };
    let text = &text[..comment.filter(is_after_code).unwrap_or(text.len())];
    let drawing = bracketed_drawing(text, naming.pegs).unwrap_or(text.len()..text.len());
    let mut tokens = token::tokens(&text[..drawing.start], naming);
    let is_a_label = text[..drawing.start]
        .trim_end_matches([' ', '['])
        .ends_with([':', '=']);
    let has_labels = text[drawing.clone()].contains([':', '=']);
    tokens.pop_if(|_| is_a_label && has_labels);
    tokens.extend(token::tokens(&text[drawing.end..], naming));
    tokens
}

/// As in `[3, 2] [] [1]`: a pair of brackets for each peg, and no disk twice.
fn bracketed_drawing(text: &str, pegs: usize) -> Option<Range<usize>> {
    let group = |(start, _): (usize, &str)| {
        let inside = &text[start + 1..];
        let length = inside.find(|it: char| !it.is_ascii_digit() && !", ".contains(it))?;
        inside[length..]
            .starts_with(']')
            .then_some(start..start + length + 2)
    };
    let groups: Vec<Range<usize>> = text.match_indices('[').filter_map(group).collect();
    let last = groups.get(groups.len().checked_sub(pegs)?..)?;
    let numbers = last
        .iter()
        .flat_map(|it| text[it.clone()].split(|it: char| !it.is_ascii_digit()));
    let mut disks: Vec<&str> = numbers.filter(|it| !it.is_empty()).collect();
    disks.sort_unstable();
    let whole = last[0].start..last[pegs - 1].end;
    let is_plain = !text[whole.clone()].contains(char::is_alphabetic)
        || text[whole.clone()].contains([':', '=']);
    (is_plain && disks.windows(2).all(|pair| pair[0] != pair[1])).then_some(whole)
}

/// A line is cut at punctuation that has two pegs on each side of it.
pub fn clauses<'t, 'a>(tokens: &'t [Token<'a>], naming: &Naming) -> Vec<&'t [Token<'a>]> {
    let mut starts: Vec<usize> = vec![0];
    let has_two_pegs = |clause: &[Token]| pegs_in(clause, naming).nth(1).is_some();
    for index in 1..tokens.len() {
        let clause = &tokens[starts[starts.len() - 1]..index];
        if may_end(clause, &tokens[index])
            && has_two_pegs(clause)
            && (has_two_pegs(&tokens[index..]) || is_a_total(&tokens[index..]))
        {
            starts.push(index);
        }
    }
    starts.push(tokens.len());
    let is_a_filler = |token: &&Token| token.meaning() == Some(Meaning::Filler);
    let clause = |ends: &[usize]| {
        let clause = &tokens[ends[0]..ends[1]];
        &clause[clause.iter().take_while(is_a_filler).count()..]
    };
    starts.windows(2).map(clause).collect()
}

fn is_a_total(rest: &[Token]) -> bool {
    rest[0].gap.contains(". ") && says(rest, Meaning::Counted)
}

fn may_end(clause: &[Token], next: &Token) -> bool {
    // A mark that stands between a clause's own values can't also end it.
    let separates = |mark: &str| {
        next.gap.contains(mark) && !clause[1..].iter().any(|token| token.gap.contains(mark))
    };
    let is_a_tight_move = match clause {
        [_, second] => second.gap.is_empty(),
        [_, arrow, second] => arrow.kind == Kind::Arrow && second.gap.is_empty(),
        _ => false,
    };
    match next.gap {
        "" => false,
        // Columns may be meant to be read down.
        gap if gap.contains("  ") && !gap.contains([',', ';', '.']) => false,
        " " => is_a_tight_move && next.is_value(),
        gap => {
            let closes = gap.contains([']', ')', '}']) && gap.contains(['[', '(', '{', ',']);
            closes || gap.contains(". ") || gap.contains('。') || separates(", ") || separates(";")
        }
    }
}

/// The values that may be pegs. A small number may, unless a word says what it is.
pub fn pegs_in(clause: &[Token], naming: &Naming) -> impl Iterator<Item = Kind> {
    let is_a_peg = move |&index: &usize| match clause[index].kind {
        // It is an article too.
        Kind::Peg(_) if clause[index].text == "a" => {
            let next = clause.get(index + 1).filter(|next| next.gap == " ");
            let is_a_noun = matches!(
                next.and_then(Token::meaning),
                Some(Meaning::Disk | Meaning::Title)
            );
            !is_a_noun || clause.get(index + 2).is_some_and(Token::is_value)
        }
        Kind::Peg(_) => true,
        Kind::Number(Some(number)) if naming.style == Style::Numbered => {
            number <= naming.pegs as u64 && label(clause, index).is_none()
        }
        _ => false,
    };
    (0..clause.len()).filter(is_a_peg).map(|it| clause[it].kind)
}

/// What the words beside a number say that it is: a disk, a step, a count or a spare peg.
pub fn label(clause: &[Token], index: usize) -> Option<Meaning> {
    let is_numbering = |next: &Token| {
        let is_in_brackets =
            next.gap.starts_with("] ") && !next.gap.contains('[') && next.meaning().is_none();
        let ends_it = is_in_brackets
            || next.gap.starts_with(". ")
            || next.gap.starts_with(") ") && !clause[0].gap.contains('(');
        ends_it && clause[0].number().is_some()
    };
    if index == 0 && clause.get(1).is_some_and(is_numbering) {
        return Some(Meaning::Step);
    }
    let is_a_number_sign = |it: &&Token| ["#", "no", "nr", "number"].contains(&it.text);
    let before = clause[..index].iter().rfind(|it| !is_a_number_sign(it));
    let after = clause.get(index + 1).filter(|token| token.gap == " ");
    match (
        before.and_then(Token::meaning),
        after.and_then(Token::meaning),
    ) {
        (label @ Some(Meaning::Disk | Meaning::Step | Meaning::Via), _) => label,
        (_, label @ Some(Meaning::Counted)) => label,
        _ => None,
    }
}

pub fn says(clause: &[Token], meaning: Meaning) -> bool {
    clause.iter().any(|token| token.meaning() == Some(meaning))
}

/// The clause with its values masked.
pub fn shape(clause: &[Token]) -> String {
    let masked = |token: &Token| match token.kind {
        Kind::Word => token.text.to_lowercase() + " ",
        Kind::Number(_) => "NUMBER ".to_owned(),
        Kind::Peg(_) => "PEG ".to_owned(),
        Kind::Arrow => "> ".to_owned(),
        Kind::BackArrow => "< ".to_owned(),
    };
    clause.iter().map(masked).collect()
}
