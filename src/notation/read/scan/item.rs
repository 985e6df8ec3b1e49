//! A line, or a part of one, that might be a move.

use std::sync::Arc;

use super::token::{Kind, Meaning, STATE, Symbol, Token};

/// Every shape that is tried keeps a copy of one, so its parts are shared.
#[derive(Clone, Debug)]
pub struct Item {
    /// The text that the tokens' spans point into.
    pub text: Arc<str>,
    pub tokens: Arc<[Token]>,
    /// For each token that is a value, what the words before it say that it is.
    pub labels: Arc<[Option<Label>]>,
    pub line: u64,
    pub last_line: u64,
    pub setting: Setting,
    /// How many of its words and arrows lead from one peg to another.
    pub links: usize,
    /// Whether it speaks of several disks or of the whole task, as `Move 2 disks from A to B` does.
    pub is_plan: bool,
}

/// What else is on an item's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Alone,
    AmongItems,
    /// Other items, and a sentence's worth of words.
    InProse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Step,
    Disk,
    /// A peg, but not which.
    Peg,
    From,
    To,
    /// A count, or the spare peg.
    Aside,
}

impl Item {
    /// `tokens` must not be empty.
    pub fn new(line_text: &str, tokens: &[Token], setting: Setting) -> Self {
        let (first, last) = (&tokens[0], &tokens[tokens.len() - 1]);
        let span = match setting {
            Setting::Alone => 0..line_text.len(),
            Setting::AmongItems | Setting::InProse => first.span.start..last.span.end,
        };
        let rebased = |token: &Token| Token {
            span: token.span.start - span.start..token.span.end - span.start,
            ..token.clone()
        };
        let labels = labels(tokens);
        Self {
            links: tokens[1..].iter().filter(|token| token.is_link()).count(),
            is_plan: is_plan(tokens, &labels),
            text: line_text[span.clone()].into(),
            tokens: tokens.iter().map(rebased).collect(),
            labels: labels.into(),
            line: tokens
                .iter()
                .find(|token| token.is_value())
                .unwrap_or(first)
                .line,
            last_line: last.line,
            setting,
        }
    }

    pub fn spelling(&self, at: usize) -> &str {
        &self.text[self.tokens[at].span.clone()]
    }

    /// The places of the values among the tokens.
    pub fn values(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.tokens.len()).filter(|&at| self.tokens[at].is_value())
    }

    /// The values that no word has called something other than a peg.
    pub fn possible_pegs(&self) -> impl Iterator<Item = usize> + Clone {
        self.values().filter(|&at| {
            !matches!(
                self.labels[at],
                Some(Label::Step | Label::Disk | Label::Aside)
            )
        })
    }

    pub fn labelled(&self, label: Label) -> Option<usize> {
        self.labels.iter().position(|&found| found == Some(label))
    }

    pub fn has(&self, test: impl Fn(&Token) -> bool) -> bool {
        self.tokens.iter().any(test)
    }

    /// Whether it is worded as a move in English or with an arrow, whatever it names.
    pub fn sounds_like_a_move(&self) -> bool {
        let has_verb = self.has(|token| token.means(Meaning::Move));
        let is_short = self.tokens.len() <= 4 && self.has(|token| token.is("→←"));
        self.links > 0 && (has_verb || is_short) && !self.is_plan && !self.is_heading()
    }

    pub fn is_heading(&self) -> bool {
        let starts_as_one = matches!(
            &self.tokens[..],
            [first, second, ..] if first.is("#/") && (second.follows_space || !second.is_value())
        );
        let last = self.tokens.iter().rfind(|token| !token.is(")"));
        starts_as_one || last.is_some_and(|last| last.is(":"))
    }

    /// Whether it stands for moves that were left out.
    pub fn is_ellipsis(&self) -> bool {
        (self.text.contains("...") || self.has(|token| token.is("…⋮"))) && self.links == 0
    }
}

fn is_plan(tokens: &[Token], labels: &[Option<Label>]) -> bool {
    let mut is_plan = false;
    let mut has_verb = false;
    let mut has_value = false;
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1).and_then(Token::meaning);
        match token.meaning() {
            Some(Meaning::Many) => is_plan = true,
            Some(Meaning::Move) => has_verb = true,
            Some(Meaning::Moves) => is_plan |= at > 0 && labels[at - 1] == Some(Label::Aside),
            Some(Meaning::Peg) if !has_value => {
                is_plan |= matches!(next, Some(Meaning::From | Meaning::Of));
            }
            // What comes before the colon was a prompt.
            _ if token.is(":?.") && !has_verb => is_plan = false,
            _ if labels[at] == Some(Label::To) => break,
            _ => has_value |= token.is_value() && labels[at] != Some(Label::Step),
        }
    }
    is_plan
}

/// Whether there are more words than a prompt or a variable's name would have.
pub fn is_prose(tokens: &[Token]) -> bool {
    let words = tokens.iter().filter(|token| token.is_word());
    words.map(|word| word.span.len()).sum::<usize>() > 20
}

fn labels(tokens: &[Token]) -> Vec<Option<Label>> {
    let mut labels: Vec<Option<Label>> = vec![None; tokens.len()];
    let mut pending: Option<Label> = None;
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        let follows_number = before.last().is_some_and(|last| last.number().is_some());
        let leads_to_peg = matches!(pending, Some(Label::From | Label::To));
        pending = match token.kind {
            Kind::Value(symbol) => {
                labels[at] = label_of_value(symbol, pending, before, after);
                None
            }
            Kind::Mark('→') => Some(Label::To),
            Kind::Mark('←') if before.last().is_some_and(Token::is_value) => Some(Label::From),
            Kind::Mark('/') if follows_number && labels[at - 1] == Some(Label::Step) => {
                Some(Label::Aside)
            }
            Kind::Mark('[' | '(') if pending == Some(Label::Step) => None,
            Kind::Mark(_) => pending,
            Kind::Word { meaning, .. } => match meaning {
                Some(Meaning::Step) => Some(Label::Step),
                Some(Meaning::Disk) => Some(Label::Disk),
                Some(Meaning::From) => Some(Label::From),
                Some(Meaning::To) => Some(Label::To),
                Some(Meaning::Via) => Some(Label::Aside),
                Some(Meaning::Of) if follows_number => Some(Label::Aside),
                Some(Meaning::Many) if !follows_number => Some(Label::Aside),
                Some(Meaning::Peg) if leads_to_peg || pending == Some(Label::Aside) => pending,
                Some(Meaning::Peg) => Some(Label::Peg),
                Some(Meaning::Of | Meaning::Filler) => pending,
                None if leads_to_peg => pending,
                _ => None,
            },
        };
    }
    labels
}

fn label_of_value(
    symbol: Symbol,
    pending: Option<Label>,
    before: &[Token],
    after: &[Token],
) -> Option<Label> {
    let next = after.first().and_then(Token::meaning);
    let further = after.get(1);
    let heads_a_stack =
        matches!(after, [colon, stack, ..] if colon.is(":=") && stack.kind == Kind::Mark(STATE));
    let stacks = before
        .iter()
        .chain(after)
        .filter(|token| token.kind == Kind::Mark(STATE));
    if heads_a_stack && (pending == Some(Label::Peg) || pending.is_none() && stacks.count() > 1) {
        return Some(Label::Aside);
    }
    if symbol.is_name() {
        return match pending {
            Some(Label::Disk) if next == Some(Meaning::From) => pending,
            Some(Label::Aside) if before.iter().any(Token::is_name) => pending,
            Some(Label::Step | Label::Disk | Label::Aside) => None,
            _ => pending,
        };
    }
    let is_ordinal = !before
        .iter()
        .any(|token| token.is_value() || token.is_word() || token.opens())
        && after.first().is_some_and(|mark| mark.is(".)"));
    let is_count = match next {
        Some(Meaning::Many) => true,
        // In `2 moves from A to B`, the 2 may be a disk.
        Some(Meaning::Moves) => {
            pending.is_none() && !further.is_some_and(|t| t.means(Meaning::From))
        }
        Some(Meaning::Disk) => {
            pending.is_none()
                && symbol == Symbol::Number(1)
                && !further.is_some_and(Token::is_value)
                && before.last().is_some_and(Token::is_word)
        }
        _ => false,
    };
    let is_power = [before.last(), after.first()]
        .into_iter()
        .flatten()
        .any(|token| token.is("^"));
    if is_count || is_power {
        Some(Label::Aside)
    } else if pending == Some(Label::Aside) && before.last().is_some_and(|last| last.is(":?=")) {
        // After a prompt such as `How many disks?`, a move may follow in place of the count.
        let starts_move = after
            .first()
            .is_some_and(|next| next.is_link() || next.number().is_some());
        pending.filter(|_| !starts_move)
    } else if is_ordinal {
        Some(Label::Step)
    } else {
        pending
    }
}
