//! Model players: three simple ways of choosing a move, whose mistakes grade a puzzle.
//!
//! Each is a table of how far it takes every position to be from the goal. It is tempted by the
//! moves that lead to the lowest figure.

use std::collections::VecDeque;

use crate::puzzle::{Position, Puzzle};
use crate::solver::Route;

/// The moves that the look-ahead sees, after the one that it is choosing.
const LOOK_AHEAD: u32 = 2;

#[derive(Clone, Copy)]
pub enum Player {
    /// Follows the obvious plan: it brings the largest misplaced disk home as soon as possible,
    /// leaves it there, and goes on to the next size. Given a choice, it puts another disk home.
    Planner,
    /// Has the same aim, but sees only a few moves ahead.
    LookAhead,
    /// Puts any disk home that can go there now.
    Greedy,
}

/// Every position of some rules and disks, by its index, with those that are one move before it.
pub struct StateGraph {
    predecessors: Vec<Vec<usize>>,
}

impl StateGraph {
    /// The puzzle must be small enough to list its positions.
    pub fn of(like: &Puzzle) -> Self {
        let before = |position: Position| {
            let undone = like.rules().allowed_moves().map(|it| it.reversed());
            undone
                .filter_map(|movement| position.stacked(movement).ok())
                .map(|earlier| like.index_of(&earlier) as usize)
                .collect()
        };
        Self {
            predecessors: like.positions().map(before).collect(),
        }
    }

    /// The fewest moves from each position to the one at `goal`, by a breadth-first search.
    pub fn distances_to(&self, goal: usize) -> Vec<Option<u32>> {
        let mut distances: Vec<Option<u32>> = vec![None; self.predecessors.len()];
        distances[goal] = Some(0);
        let mut queue: VecDeque<(usize, u32)> = VecDeque::from([(goal, 0)]);
        while let Some((index, moves)) = queue.pop_front() {
            for &earlier in &self.predecessors[index] {
                if distances[earlier].is_none() {
                    distances[earlier] = Some(moves + 1);
                    queue.push_back((earlier, moves + 1));
                }
            }
        }
        distances
    }
}

/// What the players make of every position, for one goal.
pub struct Players<'a> {
    puzzle: Puzzle,
    graph: &'a StateGraph,
    /// A bit for each size that isn't home. The smallest size has the lowest bit.
    misplaced: Vec<u32>,
    plan: Vec<Option<Stage>>,
    look_ahead: Vec<u32>,
}

/// Where a position stands in the obvious plan.
#[derive(Clone, Copy)]
struct Stage {
    /// The moves until the largest misplaced size is home.
    moves_to_next: u32,
    /// The moves to the goal, if every choice that the plan leaves open is made well.
    moves_to_goal: u32,
}

impl<'a> Players<'a> {
    pub fn new(puzzle: Puzzle, graph: &'a StateGraph) -> Self {
        let misplaced = misplaced_sizes(&puzzle);
        Self {
            puzzle,
            graph,
            plan: obvious_plan(graph, &misplaced),
            look_ahead: best_in_sight(graph, &misplaced),
            misplaced,
        }
    }

    fn index(&self, position: &Position) -> usize {
        self.puzzle.index_of(position) as usize
    }

    fn stage(&self, index: usize) -> Stage {
        self.plan[index].expect("the plan reaches every position")
    }

    /// The length of the obvious plan.
    pub fn obvious_moves(&self, position: &Position) -> u128 {
        self.stage(self.index(position)).moves_to_goal.into()
    }

    pub fn largest_misplaced(&self, position: &Position) -> u8 {
        largest(self.misplaced[self.index(position)]) as u8
    }

    /// The positions that are worth moving to: not those that were in reach from the `previous` one.
    pub fn options(&self, from: &Position, previous: &Position) -> Vec<Position> {
        let previous = (previous != from).then(|| self.index(previous));
        let is_pointless = |index: usize| {
            previous.is_some_and(|it| it == index || self.graph.predecessors[index].contains(&it))
        };
        let all = self.puzzle.rules().moves(from).map(|(_, next)| next);
        all.filter(|next| !is_pointless(self.index(next))).collect()
    }

    /// Those of the `options` that a player is tempted by.
    pub fn tempting(&self, player: Player, mut options: Vec<Position>) -> Vec<Position> {
        let estimate = |position: &Position| self.estimate(player, self.index(position));
        let lowest = options.iter().map(estimate).min();
        options.retain(|option| Some(estimate(option)) == lowest);
        options
    }

    /// Each figure settles a tie in those before it.
    fn estimate(&self, player: Player, index: usize) -> [u32; 3] {
        let misplaced = self.misplaced[index];
        let count = misplaced.count_ones();
        match player {
            Player::Planner => [largest(misplaced), self.stage(index).moves_to_next, count],
            Player::LookAhead => [self.look_ahead[index], 0, 0],
            Player::Greedy => [count, 0, 0],
        }
    }
}

/// Whether each move of `route` is one that the obvious plan allows.
pub fn follows_the_obvious_plan(puzzle: Puzzle, route: &Route) -> bool {
    let graph = StateGraph::of(&puzzle);
    let players = Players::new(puzzle, &graph);
    let work_left = |position: Position| {
        let stage = players.stage(players.index(&position));
        (players.largest_misplaced(&position), stage.moves_to_next)
    };
    (0..=route.len())
        .filter_map(|moves| route.position_after(moves))
        .map(work_left)
        .is_sorted_by(|earlier, later| earlier > later)
}

/// The largest size in a set of them, or 0 if it is empty.
const fn largest(sizes: u32) -> u32 {
    u32::BITS - sizes.leading_zeros()
}

/// An index has a digit for each size, so the table grows by one size at a time.
fn misplaced_sizes(puzzle: &Puzzle) -> Vec<u32> {
    let mut table: Vec<u32> = vec![0];
    for size in 1..=puzzle.disks() {
        let home = puzzle.goal().placing(size);
        let bits = (0..puzzle.rules().placings()).map(|it| u32::from(it != home) << (size - 1));
        table = bits
            .flat_map(|bit| table.iter().map(move |smaller| smaller | bit))
            .collect();
    }
    table
}

/// A breadth-first search for each size, back from the positions in which that size is home.
fn obvious_plan(graph: &StateGraph, misplaced: &[u32]) -> Vec<Option<Stage>> {
    let at_the_goal = Stage {
        moves_to_next: 0,
        moves_to_goal: 0,
    };
    let start = |&sizes: &u32| (sizes == 0).then_some(at_the_goal);
    let mut plan: Vec<Option<Stage>> = misplaced.iter().map(start).collect();
    for size in 1..=largest(misplaced.iter().copied().max().unwrap_or(0)) {
        let done = (0..plan.len()).filter(|&index| plan[index].is_some());
        let mut queue: VecDeque<(usize, u32)> = done.map(|index| (index, 0)).collect();
        while let Some((index, moves)) = queue.pop_front() {
            let found = Stage {
                moves_to_next: moves + 1,
                moves_to_goal: plan[index].map_or(0, |it| it.moves_to_goal) + 1,
            };
            for &earlier in &graph.predecessors[index] {
                match &mut plan[earlier] {
                    _ if largest(misplaced[earlier]) != size => {}
                    None => {
                        plan[earlier] = Some(found);
                        queue.push_back((earlier, moves + 1));
                    }
                    Some(known) if known.moves_to_next == found.moves_to_next => {
                        known.moves_to_goal = known.moves_to_goal.min(found.moves_to_goal);
                    }
                    Some(_) => {}
                }
            }
        }
    }
    plan
}

/// The best position within the look-ahead: the larger disks count most, and then the fewer moves.
fn best_in_sight(graph: &StateGraph, misplaced: &[u32]) -> Vec<u32> {
    let mut best: Vec<u32> = misplaced.iter().map(|it| it * (LOOK_AHEAD + 1)).collect();
    for _ in 0..LOOK_AHEAD {
        for (predecessors, later) in graph.predecessors.iter().zip(best.clone()) {
            for &earlier in predecessors {
                best[earlier] = best[earlier].min(later + 1);
            }
        }
    }
    best
}
