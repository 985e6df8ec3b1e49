//! Where the disk in the air is.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use super::geometry::{Geometry, HalfCells};
use crate::app::board::animation::motion::{Motion, Spot};
use crate::app::board::mode::hand::Hand;
use crate::puzzle::{Peg, Position};

const SHAKES: f32 = 3.0;
const SHAKE_HALF_CELLS: f32 = 3.0;
/// The part of a flight's time in which the disk has landed, and settles.
const SETTLING: f32 = 0.1;
/// An arc is about this much longer than the straight way across.
const ARC_STRETCH: f32 = 1.2;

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

    /// Where the disk is, and by how many dots its ends are pressed outwards.
    pub fn pose(&self, geometry: &Geometry, position: &Position) -> (HalfCells, i32) {
        let corners: Vec<HalfCells> = self
            .path
            .iter()
            .map(|&spot| self.corner(spot, geometry, position))
            .collect();
        let flying = match self.path[..] {
            [_, .., Spot::Resting(_)] => 1.0 - SETTLING,
            _ => 1.0,
        };
        if self.progress >= flying {
            // It is squashed, hops once, and lies still.
            let rest = corners[corners.len() - 1];
            let is_squashed = self.progress < flying + SETTLING / 2.0;
            let y = rest.y - i32::from(!is_squashed && geometry.disk_rows() > 1);
            return (HalfCells { y, ..rest }, is_squashed.into());
        }
        let mut place = along(&corners, ease(self.progress / flying), geometry);
        if self.shakes {
            place.x += (SHAKE_HALF_CELLS * (self.progress * SHAKES * TAU).sin()).round() as i32;
        }
        (place, 0)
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

/// The place `part` of the way through `corners`. Up and down is straight, and across is an arc.
fn along(corners: &[HalfCells], part: f32, geometry: &Geometry) -> HalfCells {
    let length: f32 = corners
        .windows(2)
        .map(|pair| distance(pair[0], pair[1]))
        .sum();
    let mut to_go = part * length;
    for pair in corners.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let stretch = distance(from, to);
        if to_go >= stretch {
            to_go -= stretch;
            continue;
        }
        let part = to_go / stretch;
        let width = (to.x - from.x) as f32;
        let most_rise = 2.0 * f32::from(geometry.flying_room());
        let rise = (width.abs() / 12.0).min(most_rise) * (part * PI).sin();
        // It leaves and arrives steeply, and is fastest at the top.
        let across = 0.5 * part + 0.25 * (1.0 - (part * PI).cos());
        return HalfCells {
            x: from.x + (width * across).round() as i32,
            y: from.y + ((to.y - from.y) as f32 * part - rise).round() as i32,
        };
    }
    corners[corners.len() - 1]
}

/// A row is about as tall as two columns are wide.
fn distance(from: HalfCells, to: HalfCells) -> f32 {
    ARC_STRETCH * from.x.abs_diff(to.x) as f32 + 2.0 * from.y.abs_diff(to.y) as f32
}

/// Slower at both ends, but never so slow that a frame shows no change.
fn ease(progress: f32) -> f32 {
    let smooth = progress * progress * (3.0 - 2.0 * progress);
    0.55 * progress + 0.45 * smooth
}
