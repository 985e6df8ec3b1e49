//! The recursion as a tree, of which any part can be had without the rest.

use std::collections::HashMap;

use super::trace::{Frame, Line};
use super::{Call, PlacedCall};

/// One thing that a call does.
#[derive(Clone, Copy)]
pub enum Part {
    Call(PlacedCall),
    Move(PlacedCall),
}

/// What a call does, in order.
pub fn parts(placed: PlacedCall) -> Vec<Part> {
    let frame = Frame::new(placed);
    let part = |line: &Line| match *line {
        Line::Calling(index) => frame.part(index).map(Part::Call),
        Line::Moving(index) => Some(Part::Move(frame.part(index).unwrap_or(placed))),
        _ => None,
    };
    frame.lines.iter().filter_map(part).collect()
}

/// How many moves the calls at each depth make themselves, for at most so many `levels`.
/// A level has few different calls, so each is opened once and counted.
pub fn moves_by_depth(root: PlacedCall, levels: usize) -> Vec<u128> {
    let mut level: HashMap<Call, u128> = HashMap::from([(root.call, 1)]);
    let mut counts: Vec<u128> = Vec::new();
    while !level.is_empty() && counts.len() < levels {
        let mut moves: u128 = 0;
        for (call, times) in std::mem::take(&mut level) {
            for part in parts(PlacedCall { call, ..root }) {
                match part {
                    Part::Call(callee) => *level.entry(callee.call).or_default() += times,
                    Part::Move(_) => moves += times,
                }
            }
        }
        counts.push(moves);
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Puzzle, Rules, Variant};
    use crate::solver::solve;

    #[test]
    fn the_levels_add_up_to_the_whole_solution() {
        for (variant, pegs) in [
            (Variant::Classic, 3),
            (Variant::Classic, 6),
            (Variant::Cyclic, 3),
            (Variant::Adjacent, 3),
        ] {
            let puzzle = Puzzle::standard(Rules::new(variant, pegs).unwrap(), 64).unwrap();
            for root in solve(&puzzle).unwrap().placed_calls() {
                let counts = moves_by_depth(root, 64);
                assert_eq!(counts.iter().sum::<u128>(), root.call.len());
                assert_eq!(counts[..3] == [1, 2, 4], puzzle.rules() == Rules::CLASSIC);
            }
        }
    }
}
