//! Parting a line into items. Most lines are one, but `A C, A B` and `[[1, 3], [1, 2]]` are more.

use super::clauses::{ends_a_prompt, ends_a_sentence, is_a_joint};
use super::labels::count_possible_pegs;
use super::token::{Token, common_start, count, count_values, is_open};

/// No wording has more tokens than this.
const LONGEST_MOVE: usize = 32;

/// Whether to cut between two runs of tokens. The first begins where the last cut fell.
type Cut = fn(&[Token], &[Token]) -> bool;

/// The ways to part terse moves, in the order in which they are tried.
const TERSE_CUTS: [Cut; 5] = [
    |left, right| right[0].follows_gap && !left[left.len() - 1].is("|"),
    is_between_brackets,
    |left, _| left[left.len() - 1].is(";"),
    |left, right| left[left.len() - 1].is(",") && right[0].follows_space && !is_open(left),
    |left, _| left[left.len() - 1].is(","),
];

/// The items of a line.
pub fn items(tokens: &[Token]) -> Vec<&[Token]> {
    let pieces = cut(tokens, is_at_outer_bracket).into_iter();
    let sentences = pieces.flat_map(|piece| cut(piece, is_between_sentences));
    let clauses = sentences.flat_map(|sentence| cut(sentence, is_between_clauses));
    clauses.flat_map(terse_moves).collect()
}

fn cut(tokens: &[Token], falls: Cut) -> Vec<&[Token]> {
    let mut pieces: Vec<&[Token]> = Vec::new();
    let mut start: usize = 0;
    for end in 1..=tokens.len() {
        if end == tokens.len() || falls(&tokens[start..end], &tokens[end..]) {
            pieces.push(trimmed(&tokens[start..end]));
            start = end;
        }
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// Without separators at either end, or an opening bracket that is never closed.
fn trimmed(mut piece: &[Token]) -> &[Token] {
    loop {
        let begins_a_pair = piece.get(2).is_some_and(|third| third.is(","));
        piece = match piece {
            [first, rest @ ..] if first.is(",;") => rest,
            [first, rest @ ..] if first.opens() && !begins_a_pair && is_open(piece) => rest,
            [rest @ .., last] if last.is(",;") => rest,
            _ => return piece,
        };
    }
}

fn is_at_outer_bracket(left: &[Token], right: &[Token]) -> bool {
    let (last, next) = (&left[left.len() - 1], &right[0]);
    last.opens() && next.opens() || (last.closes() || last.is(",")) && next.closes()
}

fn is_between_brackets(left: &[Token], right: &[Token]) -> bool {
    let is_more = |token: &Token| token.opens() || token.is(".…");
    let opens = right[0].opens() || right[0].is(",;") && right.get(1).is_some_and(is_more);
    // The bracket of `1)` closes nothing.
    left[left.len() - 1].closes() && opens && left.iter().any(Token::opens)
}

/// Two sentences that each hold half a move are left together.
fn is_between_sentences(left: &[Token], right: &[Token]) -> bool {
    let next_sentence = || (1..right.len()).find(|&at| ends_a_sentence(&right[..at], &right[at]));
    let halves = || [left, &right[..next_sentence().unwrap_or(right.len())]];
    ends_a_sentence(left, &right[0]) && halves().map(count_possible_pegs) != [1, 1]
}

/// Whether this is after a prompt and before the first step, or has a move on either side.
fn is_between_clauses(left: &[Token], right: &[Token]) -> bool {
    if left.len() > 2 * LONGEST_MOVE {
        return false;
    } else if let [one, mark, next, ..] = right
        && one.number() == Some(1)
        && mark.is(".)")
        && next.follows_space
        && ends_a_prompt(left)
    {
        return !is_open(left);
    }
    let sides = [left, &right[..right.len().min(LONGEST_MOVE)]];
    let has_a_move = |side: &[Token]| count_possible_pegs(side) >= 2;
    if !is_a_joint(left, &right[0]) || is_open(left) || !sides.into_iter().all(has_a_move) {
        return false;
    }
    let [names, links, words] = [Token::is_name, Token::is_link, Token::is_word]
        .map(|test| sides.map(|side| count(side, test)));
    // A comma between numbers in unknown words may only part the step and the disk from the pegs.
    let is_clear =
        names[0] >= 2 || links != [0, 0] || right[0].follows_gap || common_start(left, right) > 2;
    let is_worded = links != [0, 0] || words != [0, 0];
    (names[0] >= 2) == (names[1] >= 2) && (left[left.len() - 1].is(";.") || is_worded && is_clear)
}

/// Cuts in the first way that gives mostly moves, and leaves anything else whole.
fn terse_moves(tokens: &[Token]) -> Vec<&[Token]> {
    if count_values(tokens) < 4 {
        return vec![tokens];
    }
    let mut ways = TERSE_CUTS.into_iter().map(|way| cut(tokens, way));
    match ways.find(|pieces| are_mostly_moves(pieces)) {
        Some(pieces) => pieces.into_iter().flat_map(terse_moves).collect(),
        None => repeats(tokens).unwrap_or_else(|| vec![tokens]),
    }
}

fn are_mostly_moves(pieces: &[&[Token]]) -> bool {
    let mut valued = pieces.to_vec();
    valued.retain(|piece| count_values(piece) > 0);
    // The first may carry a prompt, and the last a remark.
    let are_alike = |pair: &[&[Token]]| {
        let length = pair[0].len().min(pair[1].len());
        common_start(&pair[0][pair[0].len() - length..], pair[1]) == length
            && count_values(&pair[1][..length]) >= 2
    };
    let is_move = |&index: &usize| {
        let around = &valued[index.saturating_sub(1)..valued.len().min(index + 2)];
        let is_linked = count(&valued[index][1..], Token::is_link) > 0;
        count_values(valued[index]) >= 2 && (is_linked || around.windows(2).any(are_alike))
    };
    let moves = (0..valued.len()).filter(is_move).count();
    moves >= 2 && 2 * moves > valued.len()
}

/// Cuts a line that repeats one shape with nothing between, as `1-3 1-2 3-2` does.
fn repeats(tokens: &[Token]) -> Option<Vec<&[Token]>> {
    let middle = tokens.len() / 2;
    for period in 1..=LONGEST_MOVE.min(middle + 1) {
        let seed = middle.saturating_sub(period);
        let echoes = |&at: &usize| tokens[at].is_like(&tokens[at + period]);
        let start = seed - (0..seed).rev().take_while(echoes).count();
        let end = seed + period + common_start(&tokens[seed..], &tokens[seed + period..]);
        let stretch = &tokens[start..end];
        let (inside, each) = (count_values(stretch), count_values(&stretch[..period]));
        let spare_values = if inside >= 3 * each.max(2) { 2 } else { 0 };
        if each > 0 && inside >= 2 * each && count_values(tokens) <= inside + spare_values {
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
    let prompt = tokens.iter().rposition(Token::is_word).unwrap_or(0);
    let is_value = |&at: &usize| tokens[at].is_value();
    let values: Vec<usize> = (prompt..tokens.len()).filter(is_value).collect();
    let run = &tokens[*values.first()?..=*values.last()?];
    if !run.iter().all(|it| it.is_like(&run[0]) || it.is(",;")) {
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
    let moves = values.chunks((2..=4).find(fits)?);
    let moves = moves.map(|values| &tokens[values[0]..=values[values.len() - 1]]);
    let pieces = [&tokens[..values[0]]].into_iter().chain(moves);
    Some(pieces.filter(|piece| !piece.is_empty()).collect())
}

/// Drops a comment that follows a move, as in `[1, 0, 2],  # disk 1 from 0 to 2`.
pub fn drop_comment(tokens: &mut Vec<Token>) {
    let is_comment = |&at: &usize| {
        let (before, mark, next) = (&tokens[at - 1], &tokens[at], &tokens[at + 1]);
        let is_marked =
            mark.is("#") && (next.follows_space || next.is_word()) || mark.is("/") && next.is("/");
        let could_end_a_move = before.is_value() || before.closes() || before.is(",;");
        is_marked && could_end_a_move && count_values(&tokens[..at]) >= 2
    };
    if let Some(at) = (1..tokens.len().saturating_sub(1)).find(is_comment) {
        tokens.truncate(at);
    }
}
