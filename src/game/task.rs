//! One thing to do on the board, in a lesson or a drill.

use serde::Deserialize;

use super::{Game, coach};
use crate::puzzle::Puzzle;
use crate::solver::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Demand {
    /// Reach the goal anyhow.
    Goal,
    /// Reach the goal without a wasted move.
    Perfect,
    /// Make one move that brings the goal nearer.
    BestMove,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub puzzle: Puzzle,
    pub demand: Demand,
    pub prompt: String,
    /// What to take away, shown when the task is done.
    pub moral: String,
}

impl Task {
    /// Whether `game` has done the task or failed it. Nothing while that is still open.
    pub fn is_met_by(&self, game: &Game, solver: &Solver) -> Option<bool> {
        let wasted = coach::standing(game, solver).ok()?.wasted;
        match self.demand {
            Demand::Perfect | Demand::BestMove if wasted > 0 => Some(false),
            Demand::Goal | Demand::Perfect => game.is_solved().then_some(true),
            Demand::BestMove => (game.moves() > 0).then_some(true),
        }
    }
}
