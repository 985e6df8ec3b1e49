//! What a game's moves have cost, measured by the solver's exact distance.

use crate::puzzle::{Move, Position};
use crate::solver::{Route, Solver, Unknown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The fewest moves from here.
    pub left: u128,
    pub wasted: u128,
}

/// How a game stands that has reached `position` in `moves` moves.
pub fn standing(solver: &Solver, position: &Position, moves: u128) -> Result<Standing, Unknown> {
    let left = solver.distance(position)?;
    let minimum = solver.distance(&solver.puzzle().start())?;
    Ok(Standing {
        left,
        wasted: moves + left - minimum,
    })
}

/// How much longer a move has made the game. Where moves are one-way, that can be far more than 2.
pub fn cost(solver: &Solver, before: &Position, after: &Position) -> Result<u128, Unknown> {
    Ok(solver.distance(after)? + 1 - solver.distance(before)?)
}

/// A move that didn't bring the goal nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from 1.
    pub number: u128,
    pub played: Move,
    pub cost: u128,
}

/// Every mistake on `route`. Only a single step can be one: longer calls are the solver's own.
pub fn mistakes(route: &Route, solver: &Solver) -> Result<Vec<Mistake>, Unknown> {
    let mut before = solver.distance(&route.start())?;
    let mut mistakes: Vec<Mistake> = Vec::new();
    for placed in route.placed_calls() {
        let after = solver.distance(&placed.call.apply(&placed.position))?;
        if after >= before
            && let Some(step) = placed.call.step()
        {
            mistakes.push(Mistake {
                number: placed.ends(),
                played: step.way(),
                cost: after + 1 - before,
            });
        }
        before = after;
    }
    Ok(mistakes)
}
