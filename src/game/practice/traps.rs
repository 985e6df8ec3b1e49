//! Traps: puzzles whose shortest solution is shorter than their obvious plan.
//!
//! The obvious plan brings the largest misplaced disk home as soon as possible, leaves it there,
//! and goes on to the next size. Where that leaves a choice, it takes the best.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use crate::puzzle::{Position, Puzzle, Rng};
use crate::solver::{Solver, solve};

/// A goal costs a search and a start only a look-up, so each goal is tried with many starts.
const STARTS_FOR_A_GOAL: usize = 200;
const KEPT_FOR_A_GOAL: usize = 3;

/// A puzzle that has been measured.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub puzzle: Puzzle,
    pub minimum: u128,
    pub obvious: u128,
}

impl Candidate {
    /// It searches, so the puzzle must be a small one.
    pub fn of(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            minimum: solve(&puzzle).expect("the puzzle is small").len(),
            obvious: obvious_moves(&puzzle),
        }
    }

    pub const fn is_a_trap(&self) -> bool {
        self.minimum < self.obvious
    }
}

/// Endless random puzzles with the rules and the disks of `like`, whose largest disk has to move,
/// and whose minimum is among `lengths`. There must be some.
pub fn candidates(
    like: Puzzle,
    lengths: RangeInclusive<u128>,
    rng: &mut Rng,
) -> impl Iterator<Item = Candidate> {
    let (rules, largest) = (like.rules(), like.disks());
    let for_one_goal = move || {
        let goal = rng.shuffle(rules, &like.goal());
        let puzzle = Puzzle::new(rules, goal, goal).expect("the disks fit the rules");
        let solver = Solver::new(&puzzle);
        let fits = |start: &Position| {
            start.placing(largest) != goal.placing(largest)
                && solver
                    .distance(start)
                    .is_ok_and(|moves| lengths.contains(&moves))
        };
        let starts = (0..STARTS_FOR_A_GOAL).map(|_| rng.shuffle(rules, &goal));
        starts
            .filter(fits)
            .take(KEPT_FOR_A_GOAL)
            .map(|start| puzzle.starting_at(start))
            .collect::<Vec<Puzzle>>()
    };
    std::iter::repeat_with(for_one_goal)
        .flatten()
        .map(Candidate::of)
}

fn obvious_moves(puzzle: &Puzzle) -> u128 {
    // Every position that the plan may have reached, with the fewest moves that lead there.
    let mut reached: HashMap<Position, u128> = HashMap::from([(puzzle.start(), 0)]);
    for size in (1..=puzzle.disks()).rev() {
        let mut next: HashMap<Position, u128> = HashMap::new();
        for (position, moves_so_far) in reached {
            let (moves, ends) = bring_home(size, position, puzzle);
            for end in ends {
                let fewest = next.entry(end).or_insert(moves_so_far + moves);
                *fewest = (*fewest).min(moves_so_far + moves);
            }
        }
        reached = next;
    }
    reached[&puzzle.goal()]
}

/// The fewest moves that bring the disks of one size home while the larger ones stay, and every
/// position in which those moves can end. It is a breadth-first search.
fn bring_home(size: u8, start: Position, puzzle: &Puzzle) -> (u128, Vec<Position>) {
    let is_home = |position: &Position| position.placing(size) == puzzle.goal().placing(size);
    let mut seen: HashSet<Position> = HashSet::from([start]);
    let mut frontier = vec![start];
    let mut moves: u128 = 0;
    while !frontier.iter().any(is_home) {
        for position in std::mem::take(&mut frontier) {
            for (movement, next) in puzzle.rules().moves(&position) {
                let may_move = next
                    .top(movement.to())
                    .is_some_and(|disk| disk.size() <= size);
                if may_move && seen.insert(next) {
                    frontier.push(next);
                }
            }
        }
        moves += 1;
    }
    frontier.retain(is_home);
    (moves, frontier)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::stored::{read_puzzle, write_puzzle};
    use crate::puzzle::Variant;

    #[test]
    fn the_obvious_plan_is_as_long_as_the_ladder_says() {
        let file: toml::Table = include_str!("../../../assets/ladder.toml").parse().unwrap();
        for rung in file["rung"].as_array().unwrap() {
            let puzzle = read_puzzle(rung["puzzle"].as_str().unwrap()).unwrap();
            assert_eq!(
                rung["obvious"].as_integer(),
                Some(obvious_moves(&puzzle) as i64)
            );
        }
    }

    #[test]
    fn only_the_rules_with_a_choice_of_ways_have_traps() {
        for like in [
            "classic 3 AAAA CCCC",
            "classic 4 AAAAA DDDDD",
            "bicolor 3 AbBa BaBa",
            "cyclic 3 AAAA CCCC",
            "adjacent 3 AAAA CCCC",
        ] {
            let like = read_puzzle(like).unwrap();
            let found: Vec<_> = candidates(like, 1..=42, &mut Rng::new(1))
                .take(100)
                .collect();
            assert!(found.iter().all(|it| it.obvious >= it.minimum));
            let has_traps = !matches!(like.rules().variant(), Variant::Cyclic | Variant::Adjacent);
            assert_eq!(found.iter().any(Candidate::is_a_trap), has_traps);
        }
    }

    /// `docs/mathematics.md` says how to run it.
    #[test]
    #[ignore = "it lists candidates for the ladder"]
    fn list_candidates() {
        let like = std::env::var("LIKE").expect("LIKE names a puzzle");
        let like = read_puzzle(&like).expect("LIKE is written as in ladder.toml");
        let mut found: Vec<_> = candidates(like, 1..=42, &mut Rng::new(1))
            .take(2000)
            .collect();
        found.sort_by_key(|it| (it.obvious - it.minimum, it.minimum));
        for Candidate {
            puzzle,
            minimum,
            obvious,
        } in found
        {
            println!(
                "{}: minimum {minimum}, obvious {obvious}",
                write_puzzle(&puzzle)
            );
        }
    }
}
