//! Parting a line into items. Most lines are one, but `A C, A B` and `[[1, 3], [1, 2]]` are more.

use std::collections::HashSet;

use super::token::{Kind, Meaning, STATE, Token, count_values, ends_like};

/// A place where a line might be cut. They are tried in this order.
#[derive(Clone, Copy)]
enum Cut {
    BetweenBrackets,
    Semicolon,
    BeforeSentence,
    CommaAndSpace,
    EndOfSentence,
    AnyComma,
}

impl Cut {
    const ALL: [Self; 6] = [
        Self::BetweenBrackets,
        Self::Semicolon,
        Self::BeforeSentence,
        Self::CommaAndSpace,
        Self::EndOfSentence,
        Self::AnyComma,
    ];

    /// Whether to cut after the first of `rest`, which is inside `depth` brackets.
    fn falls_after(self, rest: &[Token], depth: usize) -> bool {
        let [token, next, further @ ..] = rest else {
            return false;
        };
        match self {
            Self::BetweenBrackets => {
                let is_more = |token: &Token| token.opens() || token.is(".…");
                let opens_after_comma = next.is(",;") && further.first().is_some_and(is_more);
                token.closes() && (next.opens() || opens_after_comma)
            }
            Self::Semicolon => token.is(";"),
            Self::BeforeSentence => token.is(".!") && next.is_word(),
            Self::CommaAndSpace => token.is(",") && next.follows_space && depth == 0,
            Self::EndOfSentence => token.is(".!?") || token.means(Meaning::Then),
            Self::AnyComma => token.is(","),
        }
    }

    fn apply(self, tokens: &[Token]) -> Vec<&[Token]> {
        let mut depth: usize = 0;
        cut_where(tokens, |rest| {
            depth += usize::from(rest[0].opens());
            depth = depth.saturating_sub(rest[0].closes().into());
            self.falls_after(rest, depth)
        })
    }
}

/// Cuts after each token for which `falls`, given the tokens from that one on, says so.
fn cut_where(tokens: &[Token], mut falls: impl FnMut(&[Token]) -> bool) -> Vec<&[Token]> {
    let mut pieces: Vec<&[Token]> = Vec::new();
    let mut start: usize = 0;
    for end in 1..=tokens.len() {
        if end == tokens.len() || falls(&tokens[end - 1..]) {
            pieces.push(trimmed(&tokens[start..end]));
            start = end;
        }
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// Without separators at either end, or an opening bracket that is never closed.
fn trimmed(mut piece: &[Token]) -> &[Token] {
    let count =
        |piece: &[Token], test: fn(&Token) -> bool| piece.iter().filter(|t| test(t)).count();
    while let [first, rest @ ..] = piece
        && (first.is(",;")
            || first.opens()
                && !rest.get(1).is_some_and(|second| second.is(","))
                && count(piece, Token::opens) > count(piece, Token::closes))
    {
        piece = rest;
    }
    while let [rest @ .., last] = piece
        && last.is(",;")
    {
        piece = rest;
    }
    piece
}

/// The items of a line.
pub fn items(tokens: &[Token]) -> Vec<&[Token]> {
    let at_outer_brackets = cut_where(tokens, |rest| match rest {
        [token, next, ..] if token.opens() => next.opens(),
        [token, next, ..] => (token.closes() || token.is(",")) && next.closes(),
        _ => false,
    });
    at_outer_brackets.into_iter().flat_map(moves_of).collect()
}

pub fn sentences(tokens: &[Token]) -> Vec<&[Token]> {
    Cut::EndOfSentence.apply(tokens)
}

/// Cuts in the first way that gives mostly moves, and leaves anything else whole.
fn moves_of(tokens: &[Token]) -> Vec<&[Token]> {
    if count_values(tokens) < 4 {
        return vec![tokens];
    }
    let cuts = Cut::ALL.into_iter().map(|cut| cut.apply(tokens));
    match cuts.into_iter().find(|pieces| are_mostly_moves(pieces)) {
        Some(pieces) => pieces.into_iter().flat_map(moves_of).collect(),
        None => repeats(tokens).unwrap_or_else(|| vec![tokens]),
    }
}

fn are_mostly_moves(pieces: &[&[Token]]) -> bool {
    let valued: Vec<&[Token]> = pieces
        .iter()
        .copied()
        .filter(|piece| count_values(piece) > 0)
        .collect();
    // The first may carry a prompt, and the last a remark.
    let are_alike = |earlier: &[Token], later: &[Token]| {
        ends_like(earlier, later)
            || later
                .get(..earlier.len())
                .is_some_and(|start| ends_like(start, earlier))
    };
    let is_move = |&index: &usize| {
        let piece = valued[index];
        let is_like_last = index > 0 && are_alike(valued[index - 1], piece);
        let is_like_next = valued
            .get(index + 1)
            .is_some_and(|next| are_alike(piece, next));
        let is_one_of_many = valued.len() >= 4 && piece.iter().any(Token::is_word);
        let is_linked = piece.iter().skip(1).any(Token::is_link);
        count_values(piece) >= 2 && (is_like_last || is_like_next || is_linked || is_one_of_many)
    };
    let moves = (0..valued.len()).filter(is_move).count();
    moves >= 2 && 2 * moves > valued.len()
}

/// Cuts a line that repeats one shape with nothing between, as `1-3 1-2 3-2` does.
fn repeats(tokens: &[Token]) -> Option<Vec<&[Token]>> {
    const LONGEST_SHAPE: usize = 32;
    let values = count_values(tokens);
    let middle = tokens.len() / 2;
    for period in 1..=LONGEST_SHAPE.min(middle + 1) {
        let echoes = |&at: &usize| {
            tokens
                .get(at + period)
                .is_some_and(|t| t.is_like(&tokens[at]))
        };
        let seed = middle.saturating_sub(period);
        let start = seed - (0..seed).rev().take_while(echoes).count();
        let end =
            (seed + (seed..tokens.len()).take_while(echoes).count() + period).min(tokens.len());
        let stretch = &tokens[start..end];
        let inside = count_values(stretch);
        let each = count_values(&stretch[..period.min(stretch.len())]);
        let spare_values = if inside >= 3 * each.max(2) { 2 } else { 0 };
        if each > 0 && inside >= 2 * each && values <= inside + spare_values {
            let pieces = [&tokens[..start]].into_iter().chain(stretch.chunks(period));
            let pieces = pieces.chain([&tokens[end..]]).map(trimmed);
            return (each >= 2).then(|| pieces.filter(|piece| !piece.is_empty()).collect());
        }
    }
    None
}

/// Cuts bare values with nothing to group them, as in `1 3 1 2 3 2`, into the shortest moves in
/// which the last two values could be two pegs.
pub fn bare_run(tokens: &[Token], pegs: u8) -> Option<Vec<&[Token]>> {
    let prompt = tokens
        .iter()
        .rposition(Token::is_word)
        .map_or(0, |last| last + 1);
    let values: Vec<usize> = (prompt..tokens.len())
        .filter(|&at| tokens[at].is_value())
        .collect();
    let mut marks = tokens[*values.first()?..*values.last()?]
        .iter()
        .filter(|t| !t.is_value());
    let are_alike = values
        .iter()
        .all(|&at| tokens[at].is_like(&tokens[values[0]]));
    if !are_alike || !marks.all(|mark| mark.is(",;")) {
        return None;
    }
    let fits = |&width: &usize| {
        let moves = values.chunks_exact(width);
        let could_be_peg = |at: usize| tokens[at].number().is_none_or(|peg| peg <= pegs.into());
        let is_move = |values: &&[usize]| {
            let (from, to) = (values[width - 2], values[width - 1]);
            could_be_peg(from) && could_be_peg(to) && tokens[from].kind != tokens[to].kind
        };
        moves.len() >= 2 && 10 * moves.clone().filter(is_move).count() > 9 * moves.len()
    };
    let width = (2..=4).find(fits)?;
    let moves = values
        .chunks(width)
        .map(|values| &tokens[values[0]..=values[values.len() - 1]]);
    let pieces = [&tokens[..values[0]]].into_iter().chain(moves);
    Some(pieces.filter(|piece| !piece.is_empty()).collect())
}

/// Drops a comment that follows a move, as in `[1, 0, 2],  # disk 1 from 0 to 2`.
pub fn drop_comment(tokens: &mut Vec<Token>) {
    let is_comment = |&at: &usize| match &tokens[at..] {
        [mark, next, ..] if mark.is("#") => next.follows_space || next.is_word(),
        [mark, next, ..] => mark.is("/") && next.is("/"),
        _ => false,
    };
    let follows_move = |&at: &usize| {
        let before = &tokens[at - 1];
        (before.is_value() || before.closes() || before.is(",;"))
            && count_values(&tokens[..at]) >= 2
    };
    if let Some(at) = (1..tokens.len()).filter(is_comment).find(follows_move) {
        tokens.truncate(at);
    }
}

/// Replaces each picture of the pegs with one mark, so that its disks aren't taken for pegs.
pub fn hide_states(tokens: &mut Vec<Token>, pegs: u8) {
    let is_all_stacks = has_a_stack_for_each_peg(tokens, pegs);
    let mut at: usize = 0;
    while at < tokens.len() {
        let (stacks, length) = number_groups(&tokens[at..]);
        let is_state = match &stacks[..] {
            [] => false,
            [stack] => (is_all_stacks || follows_peg(&tokens[..at])) && is_stack(stack),
            _ => stacks.len() == usize::from(pegs) && could_be_stacks(&stacks),
        };
        if is_state {
            let is_wrapped = at > 0
                && tokens[at - 1].opens()
                && tokens.get(at + length).is_some_and(Token::closes);
            let end = at + length + usize::from(is_wrapped);
            at -= usize::from(is_wrapped);
            tokens[at].kind = Kind::Mark(STATE);
            tokens[at].span.end = tokens[end - 1].span.end;
            tokens.drain(at + 1..end);
        }
        at += if is_state { 1 } else { length.max(1) };
    }
}

fn is_stack(disks: &[u64]) -> bool {
    disks.is_sorted_by(|below, above| below > above)
}

/// As in `0:[3] 1:[2, 1] 2:[]`.
fn has_a_stack_for_each_peg(tokens: &[Token], pegs: u8) -> bool {
    let after_colons = (1..tokens.len()).filter(|&at| tokens[at - 1].is(":="));
    let groups: Vec<Vec<u64>> = after_colons
        .flat_map(|at| number_groups(&tokens[at..]).0)
        .collect();
    groups.len() == usize::from(pegs) && groups.iter().all(|group| is_stack(group))
}

/// The run of bracketed numbers that `tokens` begins with, and how many tokens it has.
fn number_groups(tokens: &[Token]) -> (Vec<Vec<u64>>, usize) {
    let mut groups: Vec<Vec<u64>> = Vec::new();
    let mut length: usize = 0;
    loop {
        let has_comma = length > 0 && tokens.get(length).is_some_and(|next| next.is(",|"));
        let start = length + usize::from(has_comma);
        let Some([open, rest @ ..]) = tokens.get(start..) else {
            break;
        };
        if !open.opens() {
            break;
        }
        let is_inside = |token: &&Token| token.number().is_some() || token.is(",");
        let inside = rest.iter().take_while(is_inside).count();
        if !rest.get(inside).is_some_and(Token::closes) {
            break;
        }
        groups.push(rest[..inside].iter().filter_map(Token::number).collect());
        length = start + inside + 2;
    }
    (groups, length)
}

/// Moves are all of one length, and name some peg twice. Stacks name no disk twice.
fn could_be_stacks(groups: &[Vec<u64>]) -> bool {
    let mut seen: HashSet<u64> = HashSet::new();
    let are_distinct = groups
        .iter()
        .flatten()
        .all(|&disk| disk == 0 || seen.insert(disk));
    let is_short = |group: &Vec<u64>| group.len() < 2;
    are_distinct || groups.iter().any(is_short)
}

/// Whether `tokens` ends as `A:` or `peg 0 =` does.
fn follows_peg(tokens: &[Token]) -> bool {
    let tokens = match tokens {
        [rest @ .., last] if last.is(":=") => rest,
        _ => return false,
    };
    match tokens {
        [.., before, _] if before.is_link() => false,
        [.., before, peg] if before.means(Meaning::Peg) => peg.is_value(),
        [.., peg] => peg.is_name(),
        [] => false,
    }
}
