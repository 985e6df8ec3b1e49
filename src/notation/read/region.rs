//! Choosing the part of an answer to judge: its last `moves = [...]` or code block with moves.

use std::ops::{Range, RangeInclusive};

use super::error::ReadError;
use super::lines::Line;
use super::listed::{ListedMove, replay};
use super::options::ReadOptions;
use super::reading::Reading;
use crate::puzzle::Puzzle;

/// Only so many of the latest blocks are looked at.
const MAX_BLOCKS: usize = 20;

/// The lines to judge, as indices, and the line numbers of the blocks with other lists.
pub fn choose(
    lines: &[Line],
    puzzle: &Puzzle,
    options: &ReadOptions,
) -> Result<(Range<usize>, Vec<RangeInclusive<u64>>), ReadError> {
    let moves_in = |lines: &[Line]| match Reading::of(lines, puzzle, options) {
        Ok(Some(reading)) => reading.moves(lines),
        _ => Vec::new(),
    };
    let blocks = blocks(lines).into_iter().rev().take(MAX_BLOCKS).rev();
    let mut lists: Vec<(Range<usize>, Vec<ListedMove>)> = blocks
        .map(|it| (it.clone(), moves_in(&lines[it])))
        .collect();
    // A program has a few lines that look like moves, among many that don't.
    lists.retain(|(block, moves)| 3 * moves.len() >= block.len() && moves.len() > 1);
    let (chosen, moves) = lists
        .pop()
        .unwrap_or_else(|| (0..lines.len(), moves_in(lines)));
    let Some(own) = span(&moves) else {
        return Ok((chosen, Vec::new()));
    };

    // What follows may be the real answer, and what went before may be its first part.
    let rest = &lines[lines.partition_point(|line| line.number <= *own.end())..];
    if let (Err(ReadError::Ambiguous(_)), [first, .., last]) =
        (Reading::of(rest, puzzle, options), rest)
    {
        return Err(ReadError::two_lists(&own, &(first.number..=last.number)));
    }
    let later = moves_in(rest);
    let outcome = |moves: &[ListedMove]| (moves.len(), replay(puzzle, moves));
    let is_a_rival = later.len() > 1 && 3 * later.len() >= moves.len();
    if let Some(later) = span(&later).filter(|_| is_a_rival && outcome(&later) != outcome(&moves)) {
        return Err(ReadError::two_lists(&own, &later));
    }
    let earlier = lists
        .last()
        .map_or_else(|| moves_in(&lines[..chosen.start]), |it| it.1.clone());
    let (legal, solves) = replay(puzzle, &earlier);
    let is_an_excerpt = solves && 2 * moves.len() < earlier.len();
    let goes_on = replay(puzzle, &[&earlier[..], &moves].concat()).0 > earlier.len().max(legal + 1);
    if let Some(earlier) = span(&earlier).filter(|_| {
        (is_an_excerpt || goes_on || replay(puzzle, &moves).0 == 0) && !replay(puzzle, &moves).1
    }) {
        return Err(ReadError::two_lists(&earlier, &own));
    }
    Ok((chosen, lists.iter().filter_map(|it| span(&it.1)).collect()))
}

fn span(moves: &[ListedMove]) -> Option<RangeInclusive<u64>> {
    Some(moves.first()?.line..=moves.last()?.line)
}

/// In the order of their starts. The last of them may never be closed.
fn blocks(lines: &[Line]) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    let mut is_in_code = false;
    let is_a_fence = |line: &Line| line.text.trim_start().starts_with("```");
    for (index, line) in lines.iter().enumerate() {
        let name = line
            .text
            .split_once('[')
            .map(|it| it.0.trim_end().strip_suffix('='));
        if is_a_fence(line) {
            is_in_code = !is_in_code;
            let length = lines[index + 1..]
                .iter()
                .take_while(|it| !is_a_fence(it))
                .count();
            blocks.extend(is_in_code.then_some(index + 1..index + 1 + length));
        } else if name
            .flatten()
            .is_some_and(|it| it.trim_end().ends_with("moves"))
        {
            let mut depth: usize = 0;
            let is_open = |line: &&Line| {
                let code = line.text.split('#').next().unwrap_or_default();
                depth =
                    (depth + code.matches('[').count()).saturating_sub(code.matches(']').count());
                depth > 0 && !is_a_fence(line)
            };
            let end = lines
                .len()
                .min(index + 1 + lines[index..].iter().take_while(is_open).count());
            blocks.pop_if(|code| code.contains(&index));
            blocks.push(index..end);
        }
    }
    blocks
}
