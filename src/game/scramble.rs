//! Scrambles that are worth playing.

use crate::puzzle::{Peg, Position, Puzzle, PuzzleError, Rng, Rules};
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

/// A classic scramble that is exactly `moves` from a tower, for 3 or more. It is never a tower itself.
pub fn of_length(moves: u32, rng: &mut Rng) -> Puzzle {
    let (disks, home) = (moves.ilog2() as u8 + 1, Peg::ALL[rng.below(3) as usize]);
    let goal = Position::tower(disks, home).expect("32 disks fit");
    loop {
        // In binary, the distance has a 1 for each disk that is off its target.
        let (mut pegs, mut target) = (Vec::new(), home);
        for bit in (0..disks).rev() {
            if moves >> bit & 1 == 0 {
                pegs.push(target);
            } else {
                let peg = Peg::ALL[(target.index() + 1 + rng.below(2) as usize) % 3];
                pegs.push(peg);
                target = peg.third(target);
            }
        }
        let start = Position::from_pegs(&pegs).expect("32 disks fit");
        if start.tower_peg().is_none() {
            return Puzzle::new(Rules::CLASSIC, start, goal).expect("the disks match");
        }
    }
}
