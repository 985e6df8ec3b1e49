//! Drills: questions made up on the spot, as hard as the player's accuracy allows.

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::task::{Demand, Task};
use crate::game::scramble::far;
use crate::puzzle::{Dice, Move, Position, Puzzle, Rules};
use crate::solver::solve;

pub const TOP_LEVEL: u8 = 8;
/// Right answers in a row that raise the level.
const RUN_TO_RISE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "kebab-case")]
pub enum Drill {
    FirstMove,
    Chain,
    BestMove,
    Finish,
}

impl Drill {
    pub const fn questions(self) -> usize {
        if matches!(self, Self::Chain | Self::Finish) {
            5
        } else {
            10
        }
    }

    /// Whether a position that was missed before could have been one of this drill's questions.
    pub fn fits(self, level: u8, missed: &Puzzle) -> bool {
        let is_a_tower = missed.start().tower_peg().is_some();
        let is_of_its_kind = match self {
            Self::FirstMove => is_a_tower,
            Self::BestMove => !is_a_tower,
            // These ask for more than one move.
            Self::Chain | Self::Finish => false,
        };
        is_of_its_kind
            && missed.rules() == Rules::CLASSIC
            && missed.goal().tower_peg().is_some()
            && missed.disks() <= level + 2
    }

    pub fn task(self, level: u8, dice: &mut Dice) -> Task {
        let movement = any_move(dice);
        match self {
            Self::FirstMove => Task {
                puzzle: tower(level + 1 + dice.roll(2) as u8, movement),
                demand: Demand::BestMove,
            },
            Self::BestMove => Task {
                puzzle: scramble(level + 2, movement, dice),
                demand: Demand::BestMove,
            },
            Self::Chain => Task {
                puzzle: scramble(level / 2 + 4, movement, dice),
                demand: Demand::Chain,
            },
            Self::Finish => {
                let whole = scramble(level / 2 + 3, movement, dice);
                Task {
                    puzzle: shortened(&whole, 2 * u128::from(level) + 3),
                    demand: Demand::Perfect,
                }
            }
        }
    }
}

/// The last `most` moves of a puzzle, or all of a shorter one, and how many that is.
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

/// Rises after a run of right answers and falls after a wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub level: u8,
    run: u8,
}

impl Difficulty {
    pub fn new(level: u8) -> Self {
        Self {
            level: level.clamp(1, TOP_LEVEL),
            run: 0,
        }
    }

    pub fn after(self, right: bool) -> Self {
        let run = self.run + 1;
        if !right {
            Self::new(self.level - 1)
        } else if run == RUN_TO_RISE {
            Self::new(self.level + 1)
        } else {
            Self { run, ..self }
        }
    }
}
