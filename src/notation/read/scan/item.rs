//! A line, or a part of one, that might be a move.

use std::ops::Range;
use std::sync::Arc;

use super::english;
use super::labels::{Label, count_possible_pegs, labels, may_be_a_peg};
use super::token::{Cue, Meaning, Symbol, Token, count, has_cue};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Alone,
    AmongItems,
    /// Other items, and a sentence's worth of words.
    InProse,
}

impl Item {
    /// `tokens` must not be empty.
    pub fn new(line_text: &str, tokens: &[Token], setting: Setting) -> Self {
        let (first, last) = (&tokens[0], &tokens[tokens.len() - 1]);
        let span = match setting {
            Setting::Alone => 0..line_text.len(),
            Setting::AmongItems | Setting::InProse => first.span.start..last.span.end,
        };
        let rebased = |token: &Token| token.at(token.span.start - span.start);
        let labels = labels(tokens);
        let first_value = tokens.iter().find(|token| token.is_value());
        Self {
            links: count(&tokens[1..], Token::is_link),
            is_plan: is_plan(tokens, &labels),
            text: line_text[span.clone()].into(),
            tokens: tokens.iter().map(rebased).collect(),
            labels: labels.into(),
            line: first_value.unwrap_or(first).line,
            last_line: last.line,
            setting,
        }
    }

    /// Some of its tokens, as an item of their own.
    pub fn part(&self, tokens: Range<usize>) -> Self {
        let setting = self.setting.max(Setting::AmongItems);
        Self::new(&self.text, &self.tokens[tokens], setting)
    }

    /// This item and the next, as one.
    pub fn joined(&self, next: &Self) -> Self {
        let shift = self.text.len() + 1;
        let shifted = |token: &Token| token.at(token.span.start + shift);
        let mut tokens = self.tokens.to_vec();
        tokens.extend(next.tokens.iter().map(shifted));
        let text = format!("{}\n{}", self.text, next.text);
        Self::new(&text, &tokens, Setting::AmongItems)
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
        self.values().filter(|&at| may_be_a_peg(self.labels[at]))
    }

    pub fn labelled(&self, label: Label) -> Option<usize> {
        self.labels.iter().position(|&found| found == Some(label))
    }

    pub fn has(&self, test: impl Fn(&Token) -> bool) -> bool {
        self.tokens.iter().any(test)
    }

    pub fn has_mark(&self, marks: &str) -> bool {
        self.has(|token| token.is(marks))
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        self.has(|token| token.means(meaning))
    }

    pub fn says(&self, cue: Cue) -> bool {
        has_cue(&self.tokens, cue)
    }

    pub fn peg_count(&self) -> usize {
        self.possible_pegs().count()
    }

    /// Whether it has no words but those that lead from one peg to another.
    pub fn is_bare(&self) -> bool {
        !self.has(|token| token.is_word() && !token.is_link())
    }

    /// Whether it closes or opens brackets that reach beyond it.
    pub fn is_an_edge(&self) -> bool {
        self.tokens[0].closes() || self.tokens[self.tokens.len() - 1].opens()
    }

    /// How many lines lie between `line` and this, or how many items if that is more.
    pub fn gap_after(&self, line: u64, items: usize) -> u64 {
        let lines = self.tokens[0].line.saturating_sub(line + 1);
        lines.max(items as u64)
    }

    /// Whether it is worded as a move in English or with an arrow, whatever it names.
    pub fn sounds_like_a_move(&self) -> bool {
        let is_one = self.means(Meaning::Move) || self.tokens.len() <= 4 && self.has_mark("→←");
        is_one && self.links > 0 && !self.is_plan && !self.is_heading()
    }

    pub fn is_heading(&self) -> bool {
        let is_no_step = |second: &Token| second.follows_space || !second.is_value();
        let starts_as_one = self.tokens[0].is("#/") && self.tokens.get(1).is_some_and(is_no_step);
        let last = self.tokens.iter().rfind(|token| !token.is(")"));
        starts_as_one || last.is_some_and(|last| last.is(":"))
    }

    /// Whether it draws or tells where the disks are, as `A: 3 2` and `C is empty` do.
    pub fn is_state(&self) -> bool {
        let first = self.values().next().unwrap_or(0);
        let (head, stack) = (&self.tokens[first], &self.tokens[first + 1..]);
        let has_colon = stack.first().is_some_and(|mark| mark.is(":=|"));
        let is_bracketed = has_colon && head.is_name() && stack.get(1).is_some_and(|it| it.is("["));
        let is_a_stack = !stack
            .iter()
            .any(|it| it.is_word() || it.is_name() && !is_bracketed);
        let is_a_peg = !matches!(self.labels[first], Some(Label::Step | Label::Disk));
        let is_headed = is_a_peg && is_a_stack && (has_colon || first == 0 && head.is_name());
        let is_told = self.says(Cue::State) && self.labelled(Label::From).is_none();
        let picture = self.tokens.iter().position(Token::is_picture);
        let is_drawn = picture.is_some_and(|at| count_possible_pegs(&self.tokens[..at]) < 2);
        self.links == 0 && !self.means(Meaning::Move) && (is_headed || is_told || is_drawn)
    }

    /// Whether it has only numbers under the pegs' roles, as `Source: 3 2` has.
    pub fn is_under_roles(&self) -> bool {
        let is_a_role = |at: usize| english::peg(&self.spelling(at).to_lowercase()).is_some();
        let is_contents = |at: usize| !self.tokens[at].is_word() && !self.tokens[at].is_name();
        let is_headed = is_a_role(0) && self.has_mark(":=") && !self.has_mark("→←");
        is_headed && (1..self.tokens.len()).all(|at| is_a_role(at) || is_contents(at))
    }

    /// Whether it stands for moves that were left out.
    pub fn is_ellipsis(&self) -> bool {
        (self.text.contains("...") || self.has_mark("…⋮")) && self.links == 0
    }
}

fn is_plan(tokens: &[Token], labels: &[Option<Label>]) -> bool {
    use Meaning::{From, Many, Move, Moves, Of, Peg};
    let (mut is_plan, mut has_verb, mut has_value) = (false, false, false);
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1).and_then(Token::meaning);
        let is_a_tower = matches!(next, Some(From | Of | Move | Moves | Meaning::Cue(_)));
        match token.meaning() {
            Some(Many) => is_plan = true,
            Some(Move) => has_verb = true,
            Some(Moves) => is_plan |= at > 0 && labels[at - 1] == Some(Label::Aside),
            Some(Peg) => is_plan |= is_a_tower && !has_value,
            // What comes before the colon was a prompt.
            _ if token.is(":?.=") && !has_verb => is_plan = false,
            _ if labels[at] == Some(Label::To) => break,
            _ if token.symbol() == Some(Symbol::Letter('a')) => {}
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
