//! A timed game, move by move: its hesitations, its splits, and the ghost that races it.

use crate::solver::{Route, Solver};

pub const SPLITS: usize = 4;

/// Every time here is in milliseconds.
#[derive(Clone, Debug)]
pub struct Run {
    /// From the first move to each move.
    times: Vec<u32>,
    /// The distance to the goal at the start and after each move, where that is known.
    distances: Option<Vec<u128>>,
}

/// A move that was long in coming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hesitation {
    pub number: u128,
    pub millis: u32,
}

/// How long each move took. The clock starts with the first, which so takes no time.
pub fn durations(times: &[u32]) -> impl Iterator<Item = u32> {
    let before = [0].into_iter().chain(times.iter().copied());
    times
        .iter()
        .zip(before)
        .map(|(time, before)| time.saturating_sub(before))
}

/// The `most` slowest moves, the slowest first.
pub fn hesitations(times: &[u32], most: usize) -> Vec<Hesitation> {
    let numbered = (1..).zip(durations(times));
    let mut moves: Vec<Hesitation> = numbered
        .map(|(number, millis)| Hesitation { number, millis })
        .collect();
    moves.sort_by_key(|hesitation| std::cmp::Reverse(hesitation.millis));
    moves.truncate(most);
    moves
}

impl Run {
    /// `route` must reach the goal. Gives nothing unless each of its moves has a time.
    pub fn of(route: &Route, times: &[u32], solver: &Solver) -> Option<Self> {
        if route.is_empty() || route.len() != times.len() as u128 {
            return None;
        }
        Some(Self {
            times: times.to_vec(),
            distances: distances(route, solver),
        })
    }

    pub fn times(&self) -> &[u32] {
        &self.times
    }

    /// What the move with this index, from 0, has cost.
    pub fn cost(&self, index: usize) -> Option<u128> {
        let distances = self.distances.as_ref()?;
        Some(distances[index + 1] + 1 - distances[index])
    }

    /// When the run first came 0, 1, 2 and more moves nearer to the goal than its start is.
    pub fn ghost(&self) -> Option<Ghost> {
        let distances = self.distances.as_ref()?;
        let mut reached: Vec<u32> = vec![0];
        for (&time, &distance) in self.times.iter().zip(&distances[1..]) {
            if distances[0].saturating_sub(distance) >= reached.len() as u128 {
                reached.push(time);
            }
        }
        Some(Ghost { reached })
    }

    /// How long each quarter of the distance took.
    pub fn splits(&self) -> Option<[u32; SPLITS]> {
        let Ghost { reached } = self.ghost()?;
        let length = reached.len() - 1;
        let end_of = |quarter: usize| reached[(quarter * length).div_ceil(SPLITS)];
        (length >= SPLITS).then(|| {
            std::array::from_fn(|quarter| end_of(quarter + 1).saturating_sub(end_of(quarter)))
        })
    }
}

fn distances(route: &Route, solver: &Solver) -> Option<Vec<u128>> {
    // A shortest route needs no search to say how far each of its positions is.
    if solver.moves_from(&route.start()) == Ok(route.len()) {
        return Some((0..=route.len()).rev().collect());
    }
    let mut position = route.start();
    let mut distances = vec![solver.distance(&position).ok()?];
    for call in route.pieces(|_| false) {
        position = call.apply(&position);
        distances.push(solver.distance(&position).ok()?);
    }
    Some(distances)
}

/// The best run, to race against.
#[derive(Clone, Debug)]
pub struct Ghost {
    reached: Vec<u32>,
}

/// How a race stands.
#[derive(Clone, Copy, Debug)]
pub struct Race {
    /// How much of the distance each has covered, from 0 to 1.
    pub player: f64,
    pub ghost: f64,
    /// How many milliseconds the player is behind.
    pub behind: i64,
}

impl Ghost {
    /// The player is `left` moves from the goal, and has been since `last_move` on the clock.
    pub fn race(&self, left: u128, last_move: u32, now: u32) -> Race {
        let length = self.reached.len() - 1;
        let covered = (length as u128).saturating_sub(left) as usize;
        let at_the_last_move = i64::from(last_move) - i64::from(self.reached[covered]);
        // While the player thinks, the gap grows once the ghost has made the next move.
        let overdue = self
            .reached
            .get(covered + 1)
            .map(|&next| i64::from(now) - i64::from(next));
        let ghost = self.reached[1..].partition_point(|&time| time <= now);
        Race {
            player: covered as f64 / length.max(1) as f64,
            ghost: ghost as f64 / length.max(1) as f64,
            behind: at_the_last_move.max(overdue.unwrap_or(i64::MIN)),
        }
    }
}
