//! The shortest way between any two positions of the classic puzzle, in O(disks).
//!
//! Disks larger than the largest misplaced one never move. That one moves either once, while the
//! smaller disks wait on the third peg, or twice, by way of the third peg. Nothing else can be
//! shortest, so it is enough to measure both.

use super::Call;
use crate::puzzle::{Move, Peg, Position, Rules};

pub(super) fn distance(start: &Position, goal: &Position) -> u128 {
    Plan::best(start, goal).map_or(0, |(moves, _)| moves)
}

pub(super) fn calls(start: &Position, goal: &Position) -> Vec<Call> {
    let Some((
        _,
        Plan {
            disk,
            movement,
            twice,
        },
    )) = Plan::best(start, goal)
    else {
        return Vec::new();
    };
    let from = movement.from();
    let to = movement.to();
    let third = movement.from().third(movement.to());
    let (first_wait, last_wait) = if twice { (to, from) } else { (third, third) };
    let mut calls: Vec<Call> = Vec::new();

    let gathering: Vec<(u8, Move)> = misplaced(start, disk - 1, first_wait).collect();
    for &(size, movement) in gathering.iter().rev() {
        let spare = movement.from().third(movement.to());
        push(&mut calls, single(size, movement.from(), movement.to()));
        push(&mut calls, tower(size - 1, spare, movement.to()));
    }
    if twice {
        for call in [
            single(disk, from, third),
            tower(disk - 1, to, from),
            single(disk, third, to),
        ] {
            push(&mut calls, call);
        }
    } else {
        push(&mut calls, single(disk, from, to));
    }
    // Spreading a tower out into the goal is gathering the goal into that tower, backwards.
    for (size, movement) in misplaced(goal, disk - 1, last_wait) {
        let spare = movement.from().third(movement.to());
        push(&mut calls, tower(size - 1, movement.to(), spare));
        push(&mut calls, single(size, movement.to(), movement.from()));
    }
    fold_towers(calls)
}

/// How the largest misplaced disk gets home.
struct Plan {
    disk: u8,
    movement: Move,
    twice: bool,
}

impl Plan {
    fn best(start: &Position, goal: &Position) -> Option<(u128, Self)> {
        let disk = (1..=start.disks())
            .rev()
            .find(|&size| start.peg_of(size) != goal.peg_of(size))?;
        let (from, to) = (start.peg_of(disk), goal.peg_of(disk));
        let gather = |position: &Position, peg: Peg| -> u128 {
            misplaced(position, disk - 1, peg)
                .map(|(size, _)| 1 << (size - 1))
                .sum()
        };
        let once = gather(start, from.third(to)) + 1 + gather(goal, from.third(to));
        let crossing = (1 << (disk - 1)) + 1;
        let twice = if crossing < once {
            gather(start, to) + crossing + gather(goal, from)
        } else {
            once
        };
        Some((
            once.min(twice),
            Self {
                disk,
                movement: Move::between(from, to),
                twice: twice < once,
            },
        ))
    }
}

/// The disks that must move, largest first, to gather the `disks` smallest on `peg`.
fn misplaced(position: &Position, disks: u8, mut peg: Peg) -> impl Iterator<Item = (u8, Move)> {
    (1..=disks).rev().filter_map(move |size| {
        let movement = Move::new(position.peg_of(size), peg).ok()?;
        peg = movement.from().third(peg);
        Some((size, movement))
    })
}

fn single(disk: u8, from: Peg, to: Peg) -> Call {
    Call::single(Rules::CLASSIC, disk, Move::between(from, to))
}

fn tower(disks: u8, from: Peg, to: Peg) -> Call {
    Call::tower(Rules::CLASSIC, disks, Move::between(from, to))
}

fn push(calls: &mut Vec<Call>, call: Call) {
    if call.disks() > 0 {
        calls.push(call);
    }
}

/// Joins each "aside, largest, back" into the one call that it is, so that the call stack shows
/// the recursion and not its unrolling.
fn fold_towers(calls: Vec<Call>) -> Vec<Call> {
    let mut folded: Vec<Call> = Vec::new();
    for call in calls {
        folded.push(call);
        while let [.., aside, largest, back] = folded[..] {
            let whole = Call::tower(Rules::CLASSIC, largest.largest, largest.movement);
            let same = |(a, b): (Call, Call)| Call { blocked: 0, ..a } == b;
            if whole.disks() < 2 || !whole.parts().zip([aside, largest, back]).all(same) {
                break;
            }
            folded.truncate(folded.len() - 3);
            folded.push(whole);
        }
    }
    folded
}
