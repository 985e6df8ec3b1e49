//! One thing to do on the board, in a lesson or a puzzle.

use serde::Deserialize;

use crate::game::coaching::coach::Standing;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Demand {
    /// Reach the goal anyhow.
    Goal,
    /// Reach the goal without a wasted move.
    Perfect,
    /// Make one move that brings the goal nearer.
    BestMove,
    /// Say where each disk must go, link by link, and then make the best move.
    Chain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub puzzle: Puzzle,
    pub demand: Demand,
}

impl Task {
    /// Gives nothing while the task is still open.
    pub fn outcome(&self, moves: u128, standing: Standing) -> Option<Outcome> {
        if self.demand != Demand::Goal && standing.wasted > 0 {
            return Some(Outcome::Failed);
        }
        let is_done = match self.demand {
            Demand::Goal | Demand::Perfect => standing.left == 0,
            Demand::BestMove | Demand::Chain => moves > 0,
        };
        is_done.then_some(Outcome::Done)
    }
}
