//! Scrambles that are worth playing.

use crate::puzzle::{Position, Puzzle, PuzzleError, Rng};
use crate::solver::Solver;

/// About half of all starts are far enough. Some goals have none, and get the farthest of these.
const TRIES: usize = 100;

/// Whether the start is one that a player can't have learnt by heart.
pub fn is_one(puzzle: &Puzzle) -> bool {
    let start = puzzle.start();
    start.tower_peg().is_none() && !start.has_two_colours()
}

/// The goal of `puzzle` from a random start. Where distances are known at once, the start is at
/// least half as far away as that of the standard puzzle.
pub fn far(puzzle: &Puzzle, rng: &mut Rng) -> Result<Puzzle, PuzzleError> {
    let mut farthest = puzzle.scrambled(rng.seed())?;
    let standard = Puzzle::standard(puzzle.rules(), puzzle.disks())?;
    let solver = Solver::new(puzzle);
    let usual = solver.reused_for(&standard).moves_from(&standard.start());
    let (Ok(usual), Ok(mut greatest)) = (usual, solver.distance(&farthest.start())) else {
        return Ok(farthest);
    };
    for _ in 0..TRIES {
        if 2 * greatest >= usual {
            break;
        }
        let next = puzzle.scrambled(rng.seed())?;
        if let Ok(distance) = solver.distance(&next.start())
            && distance > greatest
        {
            greatest = distance;
            farthest = next;
        }
    }
    Ok(farthest)
}

/// A puzzle of the same kind with another number of disks.
pub fn resized(puzzle: &Puzzle, disks: u8, rng: &mut Rng) -> Result<Puzzle, PuzzleError> {
    let rules = puzzle.rules();
    let Some(goal) = puzzle.goal().tower_peg() else {
        return Puzzle::standard(rules, disks);
    };
    let goal = Position::tower(disks, goal)?;
    match puzzle.start().tower_peg() {
        Some(peg) => Puzzle::new(rules, Position::tower(disks, peg)?, goal),
        None => far(&Puzzle::new(rules, goal, goal)?, rng),
    }
}
