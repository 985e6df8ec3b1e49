//! Pictures of the pegs, whose disks must not be taken for pegs.

use std::collections::HashSet;

use super::token::{Kind, Meaning, STATE, Token, count, count_values};

/// Replaces each picture with one mark.
pub fn hide(tokens: &mut Vec<Token>, pegs: u8) {
    if is_a_row_of_stacks(tokens) {
        tokens[0].kind = Kind::Mark(STATE);
        return tokens.truncate(1);
    }
    let is_all_stacks = is_all_stacks(tokens, pegs);
    let mut at: usize = 0;
    while at < tokens.len() {
        let (stacks, length) = number_groups(&tokens[at..]);
        let is_state = match &stacks[..] {
            // In `A to C (1)`, it is the disk.
            [_] if length == 3 && tokens[at].is("(") && !is_all_stacks => false,
            [stack] => (is_all_stacks || follows_peg(&tokens[..at])) && is_stack(stack),
            _ => stacks.len() == usize::from(pegs) && could_be_stacks(&stacks),
        };
        if is_state {
            let is_closed = tokens.get(at + length).is_some_and(Token::closes);
            let wrapping = usize::from(at > 0 && tokens[at - 1].opens() && is_closed);
            let end = at + length + wrapping;
            at -= wrapping;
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

/// As in `3 | 2 1 |`.
fn is_a_row_of_stacks(tokens: &[Token]) -> bool {
    let mut disks: Vec<u64> = tokens.iter().filter_map(Token::number).collect();
    disks.sort_unstable();
    let is_each_once = disks.iter().copied().eq(1..=disks.len() as u64);
    let bars = count(tokens, |token| token.is("|"));
    let has_a_pile = tokens.windows(2).any(|pair| count_values(pair) == 2);
    bars > 0 && has_a_pile && bars + disks.len() == tokens.len() && is_each_once
}

/// As in `0:[3] 1:[2, 1] 2:[]`, and in `from [3, 2] to [1]`, which shows a peg by what is on it.
fn is_all_stacks(tokens: &[Token], pegs: u8) -> bool {
    let groups_after = |lead: fn(&Token) -> bool| -> Vec<Vec<u64>> {
        let is_linked =
            |at: usize| tokens[at - 1].is(":") && tokens.get(at + 3).is_some_and(Token::is_link);
        let starts = (1..tokens.len()).filter(|&at| lead(&tokens[at - 1]) && !is_linked(at));
        starts
            .flat_map(|at| number_groups(&tokens[at..]).0)
            .collect()
    };
    let (named, worded) = (groups_after(|it| it.is(":=")), groups_after(Token::is_word));
    let are_stacks = |groups: &[Vec<u64>]| groups.iter().all(|group| is_stack(group));
    let are_uneven = matches!(&worded[..], [one, other] if one.len() != other.len());
    named.len() == usize::from(pegs) && are_stacks(&named) || are_uneven && are_stacks(&worded)
}

/// The run of bracketed numbers that `tokens` begins with, and how many tokens it has.
fn number_groups(tokens: &[Token]) -> (Vec<Vec<u64>>, usize) {
    let mut groups: Vec<Vec<u64>> = Vec::new();
    let (mut start, mut length) = (0, 0);
    let ends_it = |token: &Token| token.number().is_none() && !token.is(",");
    while let Some([open, rest @ ..]) = tokens.get(start..)
        && open.opens()
        && let Some(end) = rest.iter().position(ends_it)
        && rest[end].closes()
    {
        groups.push(rest[..end].iter().filter_map(Token::number).collect());
        length = start + end + 2;
        start = length + usize::from(tokens.get(length).is_some_and(|next| next.is(",|")));
    }
    (groups, length)
}

/// Moves are all of one length, and name some peg twice. Stacks name no disk twice.
fn could_be_stacks(groups: &[Vec<u64>]) -> bool {
    let mut seen: HashSet<u64> = HashSet::new();
    let is_new = |&disk: &u64| disk == 0 || seen.insert(disk);
    groups.iter().flatten().all(is_new) || groups.iter().any(|group| group.len() < 2)
}

/// Whether `tokens` ends as `A`, `A:` or `peg 0 =` does.
fn follows_peg(tokens: &[Token]) -> bool {
    let has_colon = tokens.last().is_some_and(|last| last.is(":="));
    match &tokens[..tokens.len() - usize::from(has_colon)] {
        [.., before, _] if before.is_link() => false,
        [.., before, peg] if before.means(Meaning::Peg) && has_colon => peg.is_value(),
        [.., peg] => peg.is_name() && (has_colon || peg.span.len() == 1),
        [] => false,
    }
}
