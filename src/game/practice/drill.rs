//! Drills: questions made up on the spot, as hard as the player's accuracy allows.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::task::{Demand, Task};
use crate::game::scramble::far;
use crate::puzzle::{Dice, Move, Position, Puzzle, Rules, Variant};
use crate::solver::{Solver, solve};

pub const TOP_LEVEL: u8 = 16;
/// So many random starts are looked at, to find one at the right distance.
const SAMPLES: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Drill {
    FirstMove,
    BestMove,
    Chain,
    Finish,
    AnyGoal,
    Adjacent,
    Cyclic,
    FourPegs,
    Bicolor,
}

impl Drill {
    pub const fn questions(self) -> usize {
        match self {
            Self::FirstMove | Self::BestMove => 10,
            _ => 5,
        }
    }

    /// The id of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        match self {
            Self::FirstMove => "first-move",
            Self::BestMove => "recovering",
            Self::Chain | Self::Finish => "chain",
            Self::AnyGoal => "twice",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
            Self::FourPegs => "four-pegs",
            Self::Bicolor => "bicolor",
        }
    }

    pub fn task(self, level: u8, dice: &mut Dice) -> Task {
        let movement = any_move(dice);
        let moves = 2 * u128::from(level) + 3;
        let puzzle = match self {
            Self::FirstMove => tower(level + 1 + dice.roll(2) as u8, movement),
            Self::BestMove => scramble(level + 2, movement, dice),
            Self::Chain => scramble(level / 2 + 4, movement, dice),
            Self::Finish => about(moves, tower_for(Variant::Classic, 3, moves), dice),
            Self::AnyGoal => {
                let tower = tower_for(Variant::Classic, 3, moves);
                let goal = far(&tower, dice)
                    .expect("classic puzzles can be scrambled")
                    .start();
                let puzzle = Puzzle::new(Rules::CLASSIC, goal, goal).expect("the disks match");
                about(moves, puzzle, dice)
            }
            Self::Adjacent => about(moves, tower_for(Variant::Adjacent, 3, moves), dice),
            Self::Cyclic => about(moves, tower_for(Variant::Cyclic, 3, moves), dice),
            Self::Bicolor => about(moves, tower_for(Variant::Bicolor, 3, moves), dice),
            Self::FourPegs => {
                // Each move takes more thought here, and far fewer are needed.
                let moves = u128::from(level) + 4;
                about(moves, tower_for(Variant::Classic, 4, moves), dice)
            }
        };
        let demand = match self {
            Self::FirstMove | Self::BestMove => Demand::BestMove,
            Self::Chain => Demand::Chain,
            _ => Demand::Perfect,
        };
        Task { puzzle, demand }
    }
}

/// The smallest standard puzzle that takes more than `moves`.
fn tower_for(variant: Variant, pegs: u8, moves: u128) -> Puzzle {
    let rules = Rules::new(variant, pegs).expect("a drill's rules are valid");
    let mut towers = (2..).map_while(|disks| Puzzle::standard(rules, disks).ok());
    towers
        .find(|tower| solve(tower).is_ok_and(|route| route.len() > moves))
        .expect("a few disks take that long")
}

/// The goal of `puzzle`, from a random start that is about `moves` away.
fn about(moves: u128, puzzle: Puzzle, dice: &mut Dice) -> Puzzle {
    let solver = Solver::new(&puzzle);
    let distance = |start: &Position| {
        solver
            .distance(start)
            .expect("a drill needs no long search")
    };
    let start = (0..SAMPLES)
        .map(|_| dice.shuffle(puzzle.rules(), &puzzle.goal()))
        .min_by_key(|start| distance(start).abs_diff(moves));
    puzzle.starting_at(start.expect("there are samples"))
}

/// A classic scramble that is exactly `moves` from its goal, on as few disks as allow that.
pub fn scramble_of_length(moves: u32, dice: &mut Dice) -> Puzzle {
    // A scramble is at least half as long as a tower, which takes 2^disks - 1 moves.
    let disks = (2 * moves).next_power_of_two().ilog2() as u8;
    let movement = any_move(dice);
    shortened(&scramble(disks, movement, dice), moves.into())
}

fn any_move(dice: &mut Dice) -> Move {
    let moves: Vec<Move> = Rules::CLASSIC.allowed_moves().collect();
    moves[dice.roll(moves.len() as u32) as usize]
}

fn tower(disks: u8, movement: Move) -> Puzzle {
    let on = |peg| Position::tower(disks, peg).expect("a drill has few disks");
    Puzzle::new(Rules::CLASSIC, on(movement.from()), on(movement.to())).expect("the towers match")
}

fn scramble(disks: u8, movement: Move, dice: &mut Dice) -> Puzzle {
    far(&tower(disks, movement), dice).expect("classic puzzles can be scrambled")
}

/// The last `most` moves of a puzzle, or all of a shorter one.
fn shortened(puzzle: &Puzzle, most: u128) -> Puzzle {
    let route = solve(puzzle).expect("classic puzzles need no search");
    let start = route.position_after(route.len().saturating_sub(most));
    puzzle.starting_at(start.unwrap_or(puzzle.start()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::practice::lesson::course;

    #[test]
    fn every_drill_has_its_lesson_and_keeps_getting_harder() {
        let mut dice = Dice::new(1);
        for &drill in Drill::VARIANTS {
            assert!(course().iter().any(|lesson| lesson.id == drill.lesson()));
            let mut moves_at = |level| {
                let puzzles = (0..8).map(|_| drill.task(level, &mut dice).puzzle);
                let lengths = puzzles.map(|puzzle| solve(&puzzle).unwrap().len());
                lengths.inspect(|&moves| assert!(moves > 1)).sum::<u128>()
            };
            let lengths = [1, 4, 7, 10, 13, TOP_LEVEL].map(&mut moves_at);
            assert!(lengths.is_sorted_by(|a, b| a < b), "{drill:?} {lengths:?}");
        }
    }
}
