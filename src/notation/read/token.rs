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
    let mut tokens: Vec<Token> = Vec::with_capacity(rest.len().min(16));
    loop {
        let mut gap;
        (gap, rest) = rest.split_at(gap_length(rest));
        if rest.is_empty() {
            return tokens;
        }
        let is_negative = gap.ends_with(" -") || gap == "-" && tokens.is_empty();
        let [first, second] = pegs_at(rest, naming);
        let first = first.unwrap_or_else(|| other_at(rest, is_negative));
        for (length, kind) in std::iter::once(first).chain(second) {
            let text;
            (text, rest) = rest.split_at(length);
            let gap = std::mem::take(&mut gap);
            tokens.push(Token { kind, text, gap });
        }
    }
}

fn gap_length(text: &str) -> usize {
    let ends_the_gap = |&(at, symbol): &(usize, char)| match symbol {
        '0'..='9' | 'A'..='Z' | 'a'..='z' => true,
        // An ellipsis is a word.
        '.' => text[at..].starts_with("...") && text[..at].ends_with([' ', ',']),
        // These draw boxes.
        '\u{2500}'..='\u{259f}' => false,
        _ => !symbol.is_whitespace() && !PUNCTUATION.contains(symbol),
    };
    let end = text.char_indices().find(ends_the_gap);
    end.map_or(text.len(), |(at, _)| at)
}

/// The one peg, or the two joined pegs, that make up the word at the start of `text`.
fn pegs_at(text: &str, naming: &Naming) -> [Option<(usize, Kind)>; 2] {
    let names_at = |at: usize| {
        naming
            .at_start_of(&text[at..])
            .map(|(length, peg)| (length, Kind::Peg(peg)))
    };
    for first @ (length, _) in names_at(0) {
        if naming.style != Style::Joined && is_boundary(text, length) {
            return [Some(first), None];
        }
        let ends_the_word = |second: &(usize, Kind)| is_boundary(text, length + second.0);
        let second = names_at(length).find(ends_the_word);
        if second.is_some() && naming.style != Style::Named {
            return [Some(first), second];
        }
    }
    [None, None]
}

fn other_at(text: &str, is_negative: bool) -> (usize, Kind) {
    let length = word_length(text);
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

/// Scripts that have no spaces have none here, and so are taken a character at a time.
fn script(symbol: char) -> Option<Script> {
    match symbol {
        '0'..='9' => Some(Script::Digits),
        '\u{2e80}'.. => None,
        _ if !symbol.is_alphabetic() => None,
        ..'\u{250}' | '\u{1e00}'..='\u{1eff}' => Some(Script::Latin),
        _ => Some(Script::Other),
    }
}

/// A word ends where its script changes, and before a capital, as in `towerA`.
fn word_length(text: &str) -> usize {
    let own = text.chars().next().and_then(script);
    let mut was_small = false;
    for (at, symbol) in text.char_indices() {
        if at > 0 && (own.is_none() || script(symbol) != own || was_small && symbol.is_uppercase())
        {
            return at;
        }
        was_small = symbol.is_lowercase();
    }
    text.len()
}

fn is_boundary(text: &str, at: usize) -> bool {
    let last = text[..at].char_indices().next_back().map_or(0, |it| it.0);
    last + word_length(&text[last..]) == at
}
