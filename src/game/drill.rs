//! Drills: questions made up on the spot, as hard as the player's accuracy allows.

use serde::{Deserialize, Serialize};

use super::task::{Demand, Task};
use crate::notation::words::{counted, size_and_rules};
use crate::puzzle::{Dice, Move, Position, Puzzle, Rules};
use crate::solver::Solver;

pub const TOP_LEVEL: u8 = 8;
/// Right answers in a row that raise the level.
const RUN_TO_RISE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Drill {
    FirstMove,
    BestMove,
    Finish,
}

impl Drill {
    pub const ALL: [Self; 3] = [Self::FirstMove, Self::BestMove, Self::Finish];

    pub const fn title(self) -> &'static str {
        match self {
            Self::FirstMove => "Which first move?",
            Self::BestMove => "Find the best move",
            Self::Finish => "Finish a scramble",
        }
    }

    pub const fn questions(self) -> usize {
        if matches!(self, Self::Finish) { 5 } else { 10 }
    }

    pub fn task(self, level: u8, dice: &mut Dice) -> Task {
        let ways: Vec<Move> = Rules::CLASSIC.allowed_moves().collect();
        let movement = ways[dice.roll(ways.len() as u32) as usize];
        let disks = match self {
            Self::FirstMove => level + 1 + dice.roll(2) as u8,
            Self::BestMove => level + 2,
            Self::Finish => level / 2 + 3,
        };
        let tower = |peg| Position::tower(disks, peg).expect("a drill has few disks");
        let towers = Puzzle::new(Rules::CLASSIC, tower(movement.from()), tower(movement.to()))
            .expect("the towers match");
        let scramble = |dice: &mut Dice| towers.scrambled(dice.seed()).unwrap_or(towers);
        let goal = movement.to();
        let (puzzle, demand, prompt) = match self {
            Self::FirstMove => (
                towers,
                Demand::BestMove,
                format!("{disks} disks go from {movement}. Make the first move."),
            ),
            Self::BestMove => (
                scramble(dice),
                Demand::BestMove,
                format!("Every disk must reach {goal}. Make the best move."),
            ),
            Self::Finish => {
                let (puzzle, moves) = shortened(&scramble(dice), 2 * u128::from(level) + 3);
                (
                    puzzle,
                    Demand::Perfect,
                    format!("Build the tower on {goal} in {}.", counted(moves, "move")),
                )
            }
        };
        Task {
            puzzle,
            demand,
            prompt,
            moral: String::new(),
        }
    }
}

/// The last `most` moves of a puzzle, or all of a shorter one, and how many that is.
fn shortened(puzzle: &Puzzle, most: u128) -> (Puzzle, u128) {
    let route = Solver::new(puzzle)
        .route(&puzzle.start())
        .expect("classic puzzles need no search");
    let start = route
        .position_after(route.len().saturating_sub(most))
        .unwrap_or(puzzle.start());
    (puzzle.starting_at(start), route.len().min(most))
}

/// A position that the player got wrong before.
pub fn comeback(puzzle: Puzzle) -> Task {
    let prompt = format!(
        "You missed this one before ({}). Make the best move.",
        size_and_rules(&puzzle)
    );
    Task {
        puzzle,
        demand: Demand::BestMove,
        prompt,
        moral: String::new(),
    }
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
        match self.run + 1 {
            _ if !right => Self::new(self.level - 1),
            RUN_TO_RISE => Self::new(self.level + 1),
            run => Self { run, ..self },
        }
    }
}
