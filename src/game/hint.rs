//! Hints. Each sentence is read off a shortest route from the position, so it is true of it.

use std::iter;

use crate::notation::words::{capitalised, disk_range};
use crate::puzzle::{Disk, Move, Position};
use crate::solver::{PlacedCall, Route};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What the largest disk that still moves needs.
    pub sub_goal: String,
    pub disk: Disk,
    pub movement: Move,
    /// Why that move, as a clause.
    pub reason: String,
}

impl Hint {
    /// Gives nothing at the goal.
    pub fn along(route: &Route) -> Option<Self> {
        let first = Planned::first_above(route, 0)?;
        let largest = route.calls().iter().map(|call| call.largest).max()?;
        let sub_goal = sub_goal(&Planned::first_above(route, largest - 1)?, &route.end());
        Some(Self {
            sub_goal,
            disk: first.disk,
            movement: first.movement,
            reason: reason(&first, route),
        })
    }
}

/// A move somewhere along a route.
struct Planned {
    disk: Disk,
    movement: Move,
    before: Position,
    is_next: bool,
}

impl Planned {
    /// The first move of a disk larger than `size`.
    fn first_above(route: &Route, size: u8) -> Option<Self> {
        let is_above = |placed: &PlacedCall| placed.call.largest > size;
        let placed = iter::successors(route.placed_calls().find(is_above), |placed| {
            placed.parts().find(is_above)
        })
        .last()?;
        let movement = placed.call.movement;
        let before = placed.position;
        Some(Self {
            disk: before.top(movement.from())?,
            movement,
            before,
            is_next: placed.begins == 0,
        })
    }
}

fn sub_goal(key: &Planned, goal: &Position) -> String {
    let from = key.movement.from();
    let to = key.movement.to();
    let home = goal.peg_holding(key.disk);
    let aim = match home {
        _ if home == to => format!("must reach {home}"),
        _ if home == from => format!("steps aside to {to}"),
        _ => format!("must reach {home}, best by way of {to}"),
    };
    let smaller = key.disk.size() - 1;
    let clearing = match key.before.gathered(1, smaller) {
        _ if key.is_next => "and nothing is in its way".to_owned(),
        Some(peg) => {
            format!(
                "so {} {} to {peg}",
                disk_range(1, smaller),
                if smaller == 1 { "goes" } else { "go" }
            )
        }
        None => format!("so the smaller disks keep off {from} and {to}"),
    };
    format!("{} {aim}, {clearing}", capitalised(key.disk))
}

fn reason(first: &Planned, route: &Route) -> String {
    let (from, to) = (first.movement.from(), first.movement.to());
    let Some(next) = Planned::first_above(route, first.disk.size()) else {
        return match route.end().peg_holding(first.disk) {
            home if home == to => "that is its peg in the goal".to_owned(),
            home if home == from => format!("it makes way, and comes back to {home}"),
            home => format!("it is on its way to {home}, its peg in the goal"),
        };
    };
    let larger = next.disk;
    let passage = next.movement;
    match next.before.peg_holding(first.disk) {
        wait if wait != to => {
            format!("it is on its way to {wait}, to let {larger} go from {passage}")
        }
        _ if from == passage.from() => format!("it frees {larger} to go to {}", passage.to()),
        _ if from == passage.to() => format!("it clears {from} for {larger}"),
        _ => format!("it waits there while {larger} goes from {passage}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Peg, Puzzle, Rules, Variant};
    use crate::solver::{Solver, solve};

    fn said(variant: Variant, pegs: u8, from: &str, to: &str) -> String {
        let puzzle = Puzzle::new(
            Rules::new(variant, pegs).unwrap(),
            from.parse().unwrap(),
            to.parse().unwrap(),
        );
        let hint = Hint::along(&solve(&puzzle.unwrap()).unwrap()).unwrap();
        format!(
            "{}. {} {}: {}",
            hint.sub_goal, hint.disk, hint.movement, hint.reason
        )
    }

    #[test]
    fn hints_explain_the_position() {
        let classic = |from, to| said(Variant::Classic, 3, from, to);
        assert_eq!(
            classic("AAAA", "CCCC"),
            "Disk 4 must reach C, so disks 1–3 go to B. disk 1 A to B: it frees disk 2 to go to C"
        );
        assert_eq!(
            classic("ABC", "CCC"),
            "Disk 3 must reach C, so disks 1–2 go to B. disk 1 C to B: it clears C for disk 3"
        );
        assert_eq!(
            classic("ABB", "BAA"),
            "Disk 3 must reach B, best by way of C, and nothing is in its way. disk 3 A to C: it is on its way to B, its peg in the goal"
        );
        assert_eq!(
            said(Variant::Cyclic, 3, "AA", "BB"),
            "Disk 2 must reach B, so disk 1 goes to C. disk 1 A to B: it is on its way to C, to let disk 2 go from A to B"
        );
        assert_eq!(
            said(Variant::Classic, 4, "AAA", "DDD"),
            "Disk 3 must reach D, so the smaller disks keep off A and D. disk 1 A to B: it frees disk 2 to go to C"
        );
    }

    /// Reads each claim back out of its sentence and holds it to the position.
    #[test]
    fn every_hint_is_a_best_move_with_a_true_reason() {
        let peg = |text: &str| Peg::from_letter(text.chars().next().unwrap()).unwrap();
        let sets = [
            (Variant::Classic, 3, 5),
            (Variant::Classic, 4, 4),
            (Variant::Cyclic, 3, 4),
            (Variant::Adjacent, 3, 4),
            (Variant::Bicolor, 3, 3),
        ];
        for (variant, pegs, disks) in sets {
            let puzzle = Puzzle::standard(Rules::new(variant, pegs).unwrap(), disks).unwrap();
            let solver = Solver::new(&puzzle);
            for position in puzzle.positions() {
                let Some(hint) = Hint::along(&solver.route(&position).unwrap()) else {
                    assert_eq!(position, puzzle.goal());
                    continue;
                };
                assert!(
                    solver
                        .best_moves(&position)
                        .unwrap()
                        .contains(&hint.movement)
                );
                assert_eq!(position.top(hint.movement.from()), Some(hint.disk));
                if let Some(rest) = hint.reason.strip_prefix("it frees ") {
                    let beneath = position
                        .stack(hint.movement.from())
                        .find(|disk| disk.size() > hint.disk.size());
                    assert!(
                        rest.starts_with(&beneath.unwrap().to_string()),
                        "{position}: {hint:?}"
                    );
                }
                if let Some(rest) = hint.reason.strip_prefix("it clears ") {
                    assert_eq!(peg(rest), hint.movement.from());
                }
                if let Some((disk, rest)) = hint.sub_goal.split_once(" must reach ") {
                    let is_it = |other: Disk| capitalised(other) == disk;
                    assert!(
                        puzzle.goal().stack(peg(rest)).any(is_it),
                        "{position}: {hint:?}"
                    );
                }
            }
        }
    }
}
