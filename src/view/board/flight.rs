//! Where the disk in the air is.

use std::f32::consts::TAU;
use std::time::Duration;

use super::disks::HalfCells;
use super::geometry::Geometry;
use crate::app::session::{Hand, Motion, Spot};
use crate::puzzle::{Peg, Position};

const SHAKES: f32 = 3.0;
const SHAKE_HALF_CELLS: f32 = 3.0;

/// The top disk of `peg`, drawn somewhere along `path` instead.
pub struct Flight {
    pub peg: Peg,
    path: Vec<Spot>,
    progress: f32,
    shakes: bool,
}

impl Flight {
    pub fn of(motion: Option<&Motion>, hand: Hand, now: Duration) -> Option<Self> {
        let moving = motion.and_then(|motion| {
            let (leg, progress) = motion.at(now)?;
            Some(Self {
                peg: motion.peg,
                path: leg.path.clone(),
                progress,
                shakes: leg.shakes,
            })
        });
        let hovering = |peg: Peg| Self {
            peg,
            path: vec![Spot::Above(hand.cursor)],
            progress: 0.0,
            shakes: false,
        };
        moving.or_else(|| hand.holding.map(hovering))
    }

    pub(super) fn place(&self, geometry: &Geometry, position: &Position) -> HalfCells {
        let point = |spot: &Spot| {
            let (peg, row) = match *spot {
                Spot::Above(peg) => (peg, geometry.sky),
                Spot::Resting(peg) => (
                    peg,
                    geometry.row_above((position.height(peg) - u8::from(peg == self.peg)).into()),
                ),
            };
            (2.0 * f32::from(geometry.centre(peg)), 2.0 * f32::from(row))
        };
        let points: Vec<(f32, f32)> = self.path.iter().map(point).collect();
        // A row is about as tall as two columns are wide.
        let length = |pair: &[(f32, f32)]| {
            (pair[1].0 - pair[0].0).abs() + 2.0 * (pair[1].1 - pair[0].1).abs()
        };

        let mut ahead = ease(self.progress) * points.windows(2).map(length).sum::<f32>();
        let (mut x, mut y) = points[0];
        for pair in points.windows(2).filter(|pair| length(pair) > 0.0) {
            let part = (ahead / length(pair)).clamp(0.0, 1.0);
            (x, y) = (
                x + (pair[1].0 - pair[0].0) * part,
                y + (pair[1].1 - pair[0].1) * part,
            );
            ahead -= length(pair);
        }
        if self.shakes {
            x += SHAKE_HALF_CELLS * (self.progress * SHAKES * TAU).sin();
        }
        (x.round() as i32, y.round() as i32)
    }
}

/// Slower at both ends, but never so slow that a frame shows no change.
fn ease(progress: f32) -> f32 {
    let smooth = progress * progress * (3.0 - 2.0 * progress);
    0.55 * progress + 0.45 * smooth
}
