//! Hints as sentences.

use crate::game::hint::{Aim, Hint, Reason, SmallerDisks};
use crate::notation::words::{capitalised, disk_range};

/// As in "Disk 4 must reach C, so disks 1–3 go to B".
pub fn aim(aim: &Aim) -> String {
    let (from, to) = (aim.movement.from(), aim.movement.to());
    let errand = if aim.home == to {
        format!("must reach {to}")
    } else if aim.home == from {
        format!("steps aside to {to}")
    } else {
        format!("must reach {}, best by way of {to}", aim.home)
    };
    let smaller = aim.disk.size() - 1;
    let clearing = match aim.smaller_disks {
        SmallerDisks::AreClear => "and nothing is in its way".to_owned(),
        SmallerDisks::GatherOn(peg) if smaller == 1 => format!("so disk 1 goes to {peg}"),
        SmallerDisks::GatherOn(peg) => format!("so {} go to {peg}", disk_range(1, smaller)),
        SmallerDisks::KeepOff => format!("so the smaller disks keep off {from} and {to}"),
    };
    format!("{} {errand}, {clearing}", capitalised(aim.disk))
}

/// Why the hint's move is made, as a clause.
pub fn reason(hint: &Hint) -> String {
    let (from, to) = (hint.movement.from(), hint.movement.to());
    match hint.reason {
        Reason::BoundFor { home } if home == to => "that is its peg in the goal".to_owned(),
        Reason::BoundFor { home } if home == from => {
            format!("it makes way, and comes back to {home}")
        }
        Reason::BoundFor { home } => format!("it is on its way to {home}, its peg in the goal"),
        Reason::PassesThrough { wait, larger } => format!(
            "it is on its way to {wait}, to let {} go from {}",
            larger.disk, larger.movement
        ),
        Reason::Frees(larger) => {
            format!("it frees {} to go to {}", larger.disk, larger.movement.to())
        }
        Reason::ClearsFor(larger) => format!("it clears {from} for {}", larger.disk),
        Reason::WaitsFor(larger) => format!(
            "it waits there while {} goes from {}",
            larger.disk, larger.movement
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Disk, Peg, Puzzle, Rules, Variant};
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
            aim(&hint.aim),
            hint.disk,
            hint.movement,
            reason(&hint)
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
            "Disk 3 must reach B, best by way of C, and nothing is in its way. disk 3 A to C: \
             it is on its way to B, its peg in the goal"
        );
        assert_eq!(
            said(Variant::Cyclic, 3, "AA", "BB"),
            "Disk 2 must reach B, so disk 1 goes to C. disk 1 A to B: it is on its way to C, to \
             let disk 2 go from A to B"
        );
        assert_eq!(
            said(Variant::Classic, 4, "AAA", "DDD"),
            "Disk 3 must reach D, so the smaller disks keep off A and D. disk 1 A to B: it \
             frees disk 2 to go to C"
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
                if let Some(rest) = reason(&hint).strip_prefix("it frees ") {
                    let beneath = position
                        .stack(hint.movement.from())
                        .find(|disk| disk.size() > hint.disk.size());
                    assert!(
                        rest.starts_with(&beneath.unwrap().to_string()),
                        "{position}: {hint:?}"
                    );
                }
                if let Some(rest) = reason(&hint).strip_prefix("it clears ") {
                    assert_eq!(peg(rest), hint.movement.from());
                }
                if let Some((disk, rest)) = aim(&hint.aim).split_once(" must reach ") {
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
