//! Drills: questions made up on the spot, at the player's level.
//!
//! A higher level has more disks to think about, and only a few more moves to make.

use super::skill::{Drill, Skill};
use super::task::{Demand, Task};
use super::traps::candidates;
use crate::game::coaching::chain::Chain;
use crate::game::scramble::far;
use crate::puzzle::{Move, Position, Puzzle, Rng, Rules, Variant};
use crate::solver::solve;

/// From this level up, half the puzzles are traps, where the rules have any.
pub const FIRST_LEVEL_WITH_TRAPS: u8 = 7;
/// So many scrambles are looked at, to find one whose chain is of the right length.
const SAMPLES: usize = 20;

pub fn question(skill: Skill, level: u8, rng: &mut Rng) -> (Drill, Task) {
    let (drill, variant, pegs) = match skill {
        Skill::BestMove => return one_move(level, rng),
        Skill::AnyGoal => (Drill::AnyGoal, Variant::Classic, 3),
        Skill::OneWay if rng.below(2) == 0 => (Drill::Adjacent, Variant::Adjacent, 3),
        Skill::OneWay => (Drill::Cyclic, Variant::Cyclic, 3),
        Skill::FourPegs => (Drill::FourPegs, Variant::Classic, 4),
        Skill::Bicolor => (Drill::Bicolor, Variant::Bicolor, 3),
    };
    let (disks, moves) = match (skill, level) {
        (Skill::FourPegs, ..=3) => (3, level + 2),
        (Skill::FourPegs, 4..=7) => (4, level / 2 + 3),
        (Skill::FourPegs, 8..=11) => (5, level - 1),
        (Skill::FourPegs, _) => (6, level - 2),
        (Skill::Bicolor, ..=9) => (2, level / 2 + 3 + level / 4),
        (Skill::Bicolor, _) => (3, level),
        (Skill::OneWay, ..=2) => (2, level + 2),
        (Skill::AnyGoal, ..=4) | (Skill::OneWay, 3..=9) => (3, level + 2),
        (Skill::AnyGoal, 14..) => (5, level + 3),
        _ => (4, level + 1 + u8::from(level < 9)),
    };
    let rules = Rules::new(variant, pegs).expect("a drill's rules are valid");
    let like = Puzzle::standard(rules, disks).expect("a drill has few disks");
    let is_a_trap = level >= FIRST_LEVEL_WITH_TRAPS && skill != Skill::OneWay && rng.below(2) == 0;
    let lengths = u128::from(moves)..=u128::from(moves) + 1;
    let found = candidates(like, lengths, rng).find(|found| found.is_a_trap() == is_a_trap);
    let (puzzle, demand) = (found.expect("candidates never end").puzzle, Demand::Perfect);
    (drill, Task { puzzle, demand })
}

/// The low levels ask for a tower's first move, or for the chain link by link. All ask for the best
/// move in a scramble, with a chain that grows longer.
fn one_move(level: u8, rng: &mut Rng) -> (Drill, Task) {
    let movement = any_move(rng);
    let (drill, demand) = match (level, rng.below(3)) {
        (..=3, 0) => (Drill::FirstMove, Demand::BestMove),
        (4..=6, 0) => (Drill::Chain, Demand::Chain),
        _ => (Drill::BestMove, Demand::BestMove),
    };
    let puzzle = if drill == Drill::FirstMove {
        tower(3 + rng.below(5) as u8, movement)
    } else {
        let scrambles = (0..SAMPLES).map(|_| scramble(3 + level / 2, movement, rng));
        let wanted = usize::from(2 + level.div_ceil(2));
        scrambles
            .min_by_key(|puzzle| turns_of_the_chain(puzzle).abs_diff(wanted))
            .expect("there are samples")
    };
    (drill, Task { puzzle, demand })
}

/// How many links of the chain give the next disk a new target.
fn turns_of_the_chain(puzzle: &Puzzle) -> usize {
    let chain = solve(puzzle).ok().and_then(|route| Chain::along(&route));
    chain.map_or(0, |chain| {
        chain
            .links
            .iter()
            .filter(|link| link.errand.is_some())
            .count()
    })
}

/// A classic scramble that is exactly `moves` from its goal, on as few disks as allow that.
pub fn scramble_of_length(moves: u32, rng: &mut Rng) -> Puzzle {
    // A scramble is at least half as long as a tower, which takes 2^disks - 1 moves.
    let disks = (2 * moves).next_power_of_two().ilog2() as u8;
    let movement = any_move(rng);
    shortened(&scramble(disks, movement, rng), moves.into())
}

fn any_move(rng: &mut Rng) -> Move {
    let moves: Vec<Move> = Rules::CLASSIC.allowed_moves().collect();
    moves[rng.below(moves.len() as u32) as usize]
}

fn tower(disks: u8, movement: Move) -> Puzzle {
    let on = |peg| Position::tower(disks, peg).expect("a drill has few disks");
    Puzzle::new(Rules::CLASSIC, on(movement.from()), on(movement.to())).expect("the towers match")
}

fn scramble(disks: u8, movement: Move, rng: &mut Rng) -> Puzzle {
    far(&tower(disks, movement), rng).expect("classic puzzles can be scrambled")
}

/// The last `most` moves of a puzzle, or all of a shorter one.
fn shortened(puzzle: &Puzzle, most: u128) -> Puzzle {
    let route = solve(puzzle).expect("classic puzzles need no search");
    let start = route.position_after(route.len().saturating_sub(most));
    puzzle.starting_at(start.unwrap_or(puzzle.start()))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::game::practice::lesson::course;
    use crate::game::practice::skill::TOP_LEVEL;
    use crate::game::practice::traps::Candidate;

    fn puzzles(skill: Skill, level: u8) -> Vec<Puzzle> {
        let mut rng = Rng::new(level.into());
        (0..12)
            .map(|_| question(skill, level, &mut rng).1.puzzle)
            .collect()
    }

    #[test]
    fn every_skill_has_its_lessons_and_keeps_getting_harder() {
        for &skill in Skill::VARIANTS {
            for (id, _) in skill.lessons() {
                assert!(course().iter().any(|lesson| lesson.id == *id));
            }
            let size = |puzzle: &Puzzle| solve(puzzle).unwrap().len();
            let sizes = [4, 7, 10, 13, TOP_LEVEL]
                .map(|level| puzzles(skill, level).iter().map(size).sum::<u128>());
            assert!(sizes.is_sorted_by(|a, b| a < b), "{skill:?} {sizes:?}");
        }
    }

    #[test]
    fn from_the_middle_levels_up_traps_come_among_their_look_alikes() {
        for skill in [
            Skill::AnyGoal,
            Skill::OneWay,
            Skill::FourPegs,
            Skill::Bicolor,
        ] {
            for level in 1..=TOP_LEVEL {
                let dealt: Vec<_> = puzzles(skill, level)
                    .into_iter()
                    .map(Candidate::of)
                    .collect();
                let has_traps = level >= FIRST_LEVEL_WITH_TRAPS && skill != Skill::OneWay;
                assert_eq!(
                    dealt.iter().any(Candidate::is_a_trap),
                    has_traps,
                    "{skill:?} {level}"
                );
                assert!(!dealt.iter().all(Candidate::is_a_trap), "{skill:?} {level}");
                assert!(dealt.iter().all(|it| (3..=20).contains(&it.minimum)));
            }
        }
    }
}
