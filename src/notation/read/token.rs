//! A line as words, numbers, pegs and arrows. Punctuation is only the gap between them.

use super::naming::{Naming, Style};
use super::vocabulary::{self, Meaning};
use crate::puzzle::Peg;

const PUNCTUATION: &str = ".,;:!?'\"`*_()[]{}|$=-+/\\&«»“”‘’：。，、；？！（）–—•";
const ARROWS: [char; 9] = ['>', '→', '⟶', '►', '▶', '⇒', '➔', '➜', '➡'];
const BACK_ARROWS: [char; 6] = ['<', '←', '⟵', '◄', '◀', '⇐'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// It has no value if it is negative, a fraction, a time or huge.
    Number(Option<u64>),
    Peg(Peg),
    Arrow,
    BackArrow,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The spaces and punctuation before it.
    pub gap: &'a str,
}

impl Token<'_> {
    pub const fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Peg(_))
    }

    pub const fn number(&self) -> Option<u64> {
        match self.kind {
            Kind::Number(number) => number,
            _ => None,
        }
    }

    pub fn meaning(&self) -> Option<Meaning> {
        match self.kind {
            Kind::Word => vocabulary::meaning(self.text),
            Kind::Arrow => Some(Meaning::To),
            Kind::BackArrow => Some(Meaning::From),
            Kind::Number(_) | Kind::Peg(_) => None,
        }
    }
}

pub fn tokens<'a>(mut rest: &'a str, naming: &Naming) -> Vec<Token<'a>> {
    let mut tokens: Vec<Token> = Vec::with_capacity(16);
    while let Some((start, _)) = rest.char_indices().find(|&(at, _)| !is_gap(rest, at)) {
        let mut gap;
        (gap, rest) = rest.split_at(start);
        let is_negative = gap.ends_with(" -") || gap == "-" && tokens.is_empty();
        let next = match pegs_at(rest, naming) {
            [None, _] => [Some(other_at(rest, is_negative)), None],
            pegs => pegs.map(|peg| peg.map(|(length, peg)| (length, Kind::Peg(peg)))),
        };
        for (length, kind) in next.into_iter().flatten() {
            let text;
            (text, rest) = rest.split_at(length);
            let gap = std::mem::take(&mut gap);
            tokens.push(Token { kind, text, gap });
        }
    }
    tokens
}

fn is_gap(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    let is_an_ellipsis = rest.starts_with("...") && before.ends_with([' ', ',']);
    let is_drawn = |symbol: char| ('\u{2500}'..='\u{259f}').contains(&symbol);
    let is_a_mark = |it: char| it.is_whitespace() || is_drawn(it) || PUNCTUATION.contains(it);
    rest.starts_with(|it: char| !it.is_ascii_alphanumeric() && is_a_mark(it)) && !is_an_ellipsis
}

/// The one peg, or the two joined pegs, that make up the word at the start of `text`.
fn pegs_at(text: &str, naming: &Naming) -> [Option<(usize, Peg)>; 2] {
    for first @ (length, _) in naming.at_start_of(text) {
        if naming.style != Style::Joined && is_boundary(text, length) {
            return [Some(first), None];
        }
        let ends_the_word = |second: &(usize, Peg)| is_boundary(text, length + second.0);
        let second = naming.at_start_of(&text[length..]).find(ends_the_word);
        if second.is_some() && naming.style != Style::Named {
            return [Some(first), second];
        }
    }
    [None, None]
}

fn other_at(text: &str, is_negative: bool) -> (usize, Kind) {
    let mut pairs = text.chars().zip(text.char_indices().skip(1));
    let end = pairs.find(|&(last, (_, next))| ends_a_word(last, next));
    let length = end.map_or(text.len(), |(_, (at, _))| at);
    match &text[..length] {
        "." if text.starts_with("...") => (3, Kind::Word),
        "rightarrow" | "longrightarrow" => (length, Kind::Arrow),
        word if word.starts_with(ARROWS) => (length, Kind::Arrow),
        word if word.starts_with(BACK_ARROWS) => (length, Kind::BackArrow),
        word if word.starts_with(|it: char| it.is_ascii_digit()) => {
            let more = fraction_or_time(&text[length..]);
            let is_whole = !is_negative && ["", ".0"].contains(&more);
            let value = word.parse().ok().filter(|_| is_whole);
            (length + more.len(), Kind::Number(value))
        }
        _ => (length, Kind::Word),
    }
}

/// What belongs to a number after its digits, as in `1.5` or `12:00:01`.
fn fraction_or_time(text: &str) -> &str {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    match text.as_bytes() {
        [b'.', b'0'..=b'9', ..] => &text[..1 + digits(&text[1..])],
        [
            b':',
            b'0'..=b'5',
            b'0'..=b'9',
            b':',
            b'0'..=b'5',
            b'0'..=b'9',
            ..,
        ] => &text[..6],
        _ => "",
    }
}

#[derive(PartialEq)]
enum Script {
    Digits,
    Latin,
    Other,
}

fn is_boundary(text: &str, at: usize) -> bool {
    let around = text[..at]
        .chars()
        .next_back()
        .zip(text[at..].chars().next());
    around.is_none_or(|(last, next)| ends_a_word(last, next))
}

/// A word ends where its script changes, and before a capital, as in `towerA`. Scripts that have
/// no spaces are taken a character at a time.
fn ends_a_word(last: char, next: char) -> bool {
    let script = |symbol: char| match symbol {
        '0'..='9' => Some(Script::Digits),
        '\u{2e80}'.. => None,
        _ if !symbol.is_alphabetic() => None,
        ..'\u{250}' | '\u{1e00}'..='\u{1eff}' => Some(Script::Latin),
        _ => Some(Script::Other),
    };
    script(last).is_none()
        || script(last) != script(next)
        || last.is_lowercase() && next.is_uppercase()
}
