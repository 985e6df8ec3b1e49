//! Where the disk in the air is.

use std::f32::consts::TAU;
use std::time::Duration;

use super::geometry::{Geometry, HalfCells};
use crate::app::board::{Hand, Motion, Spot};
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
    /// The disk that is moving, or else the one that is held.
    pub fn of(motion: Option<&Motion>, hand: Option<&Hand>, now: Duration) -> Option<Self> {
        if let Some(motion) = motion
            && let Some((leg, progress)) = motion.at(now)
        {
            return Some(Self {
                peg: motion.peg,
                path: leg.path.clone(),
                progress,
                shakes: leg.shakes,
            });
        }
        let hand = hand?;
        Some(Self {
            peg: hand.holding?,
            path: vec![Spot::Above(hand.cursor)],
            progress: 0.0,
            shakes: false,
        })
    }

    pub(super) fn place(&self, geometry: &Geometry, position: &Position) -> HalfCells {
        let corners: Vec<HalfCells> = self
            .path
            .iter()
            .map(|&spot| self.corner(spot, geometry, position))
            .collect();
        let length: f32 = corners
            .windows(2)
            .map(|pair| distance(pair[0], pair[1]))
            .sum();
        let mut to_go = ease(self.progress) * length;
        let mut x = corners[0].x as f32;
        let mut y = corners[0].y as f32;
        for pair in corners.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let stretch = distance(from, to);
            if stretch > 0.0 {
                let part = (to_go / stretch).clamp(0.0, 1.0);
                x += (to.x - from.x) as f32 * part;
                y += (to.y - from.y) as f32 * part;
                to_go -= stretch;
            }
        }
        if self.shakes {
            x += SHAKE_HALF_CELLS * (self.progress * SHAKES * TAU).sin();
        }
        HalfCells {
            x: x.round() as i32,
            y: y.round() as i32,
        }
    }

    fn corner(&self, spot: Spot, geometry: &Geometry, position: &Position) -> HalfCells {
        match spot {
            Spot::Above(peg) => HalfCells::of_cell(geometry.centre(peg), geometry.sky),
            Spot::Resting(peg) => {
                // The position has the flying disk on its own peg already.
                let beneath = position.height(peg) - u8::from(peg == self.peg);
                HalfCells::of_cell(geometry.centre(peg), geometry.row_above(beneath.into()))
            }
        }
    }
}

/// A row is about as tall as two columns are wide.
fn distance(from: HalfCells, to: HalfCells) -> f32 {
    (from.x.abs_diff(to.x) + 2 * from.y.abs_diff(to.y)) as f32
}

/// Slower at both ends, but never so slow that a frame shows no change.
fn ease(progress: f32) -> f32 {
    let smooth = progress * progress * (3.0 - 2.0 * progress);
    0.55 * progress + 0.45 * smooth
}
