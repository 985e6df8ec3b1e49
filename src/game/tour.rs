//! The puzzles that the screensaver goes through when it is given none.

use crate::game::scramble;
use crate::puzzle::{Peg, Position, Puzzle, Rng, Rules, Variant};
use crate::solver::Solver;

const MIN_DISKS: u8 = 5;
/// At these speeds, in moves a second, a disk is still seen to fly.
const EASY_SPEED: f64 = 3.0;
const TOP_SPEED: f64 = 10.0;
const MIN_SECONDS: f64 = 60.0;
const MAX_SECONDS: f64 = 115.0;

#[derive(Clone, Copy)]
enum Start {
    Tower,
    Scramble,
}

/// None of these needs a search.
const STOPS: [(Variant, u8, Start); 7] = [
    (Variant::Classic, 3, Start::Tower),
    (Variant::Classic, 4, Start::Tower),
    (Variant::Classic, 3, Start::Scramble),
    (Variant::Cyclic, 3, Start::Tower),
    (Variant::Classic, 5, Start::Tower),
    (Variant::Adjacent, 3, Start::Tower),
    (Variant::Cyclic, 3, Start::Scramble),
];

#[derive(Default)]
pub struct Tour {
    stops_made: usize,
}

impl Tour {
    pub const fn has_begun(&self) -> bool {
        self.stops_made > 0
    }

    /// The next puzzle and its speed. `max_disks` says how many suit the window on so many pegs.
    pub fn next(&mut self, max_disks: impl Fn(u8) -> u8, rng: &mut Rng) -> Option<(Solver, f64)> {
        let (variant, pegs, start) = STOPS[self.stops_made % STOPS.len()];
        self.stops_made += 1;
        let rules = Rules::new(variant, pegs).ok()?;
        let mut fitting: Vec<(Solver, f64)> = Vec::new();
        for disks in MIN_DISKS..=max_disks(pegs).max(MIN_DISKS) {
            let mut puzzle = Puzzle::standard(rules, disks).ok()?;
            if let Start::Scramble = start {
                // Every daily ends on the last peg, so this can never give one away.
                let to_the_middle = Position::tower(disks, Peg::B).ok()?;
                puzzle = scramble::far(
                    &Puzzle::new(rules, puzzle.start(), to_the_middle).ok()?,
                    rng,
                )
                .ok()?;
            }
            let solver = Solver::new(&puzzle);
            let moves = solver.moves_from(&puzzle.start()).ok()? as f64;
            let speed = moves / (moves / EASY_SPEED).clamp(MIN_SECONDS, MAX_SECONDS);
            if speed <= TOP_SPEED {
                fitting.push((solver, speed));
            }
        }
        // One of the three tallest, as those fill the window best.
        fitting
            .into_iter()
            .rev()
            .take(1 + rng.below(3) as usize)
            .last()
    }
}
