//! The chart of the distance to the goal over a game.

use crate::solver::{Route, Solver, Unknown};

/// A chart has no room for more points than this.
const SAMPLES: u128 = 256;

/// The distance to the goal over a game. A point is a number of moves and the distance after them.
pub struct Distances {
    pub minimum: f64,
    pub played: Vec<(f64, f64)>,
    pub here: Option<(f64, f64)>,
}

/// `here` is the number of moves at which the chart has its dot.
pub fn distances(route: &Route, here: u128, solver: &Solver) -> Result<Distances, Unknown> {
    let minimum = solver.distance(&route.start())?;
    let point = |moves: u128| {
        let distance = solver.distance(&route.position_after(moves)?).ok()?;
        Some((moves as f64, distance as f64))
    };

    let length = route.len();
    let samples = length.clamp(1, SAMPLES);
    // The length is divided first, as it may be too great to multiply.
    let moves =
        (0..=samples).map(|index| length / samples * index + length % samples * index / samples);
    Ok(Distances {
        minimum: minimum as f64,
        played: moves.filter_map(point).collect(),
        here: point(here),
    })
}
