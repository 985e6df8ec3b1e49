//! Where the disk in the air is.

use std::f32::consts::{PI, TAU};

use super::geometry::{Geometry, ScreenPoint};
use crate::app::board::animation::flight::Flight;
use crate::app::board::animation::motion::Spot;
use crate::puzzle::Position;

const SHAKES: f32 = 3.0;
const SHAKE_COLUMNS: f32 = 1.5;
/// The part of a flight's time in which the disk has landed, and settles.
const SETTLING: f32 = 0.1;
/// An arc is about this much longer than the straight way across.
const ARC_STRETCH: f32 = 1.2;

/// Where the disk is, and by how many columns its ends are pressed outwards.
pub fn pose(flight: &Flight, geometry: &Geometry, position: &Position) -> (ScreenPoint, f32) {
    let corner = |&spot: &Spot| match spot {
        Spot::Above(peg) => ScreenPoint::of_cell(geometry.centre(peg), geometry.sky),
        Spot::Resting(peg) => {
            // The position has the flying disk on its own peg already.
            let beneath = position.height(peg) - u8::from(peg == flight.peg);
            ScreenPoint::of_cell(geometry.centre(peg), geometry.row_above(beneath.into()))
        }
    };
    let corners: Vec<ScreenPoint> = flight.path.iter().map(corner).collect();
    let flying = match flight.path[..] {
        [_, .., Spot::Resting(_)] => 1.0 - SETTLING,
        _ => 1.0,
    };
    if flight.progress >= flying {
        // It is squashed, hops once, and lies still.
        let mut rest = corners[corners.len() - 1];
        if flight.progress < flying + SETTLING / 2.0 {
            return (rest, 0.5);
        }
        if geometry.disk_rows() > 1 {
            rest.y -= 0.5;
        }
        return (rest, 0.0);
    }
    let mut place = along(&corners, ease(flight.progress / flying), geometry);
    if flight.shakes {
        place.x += SHAKE_COLUMNS * (flight.progress * SHAKES * TAU).sin();
    }
    (place, 0.0)
}

/// The place `part` of the way through `corners`. Up and down is straight, and across is an arc.
fn along(corners: &[ScreenPoint], part: f32, geometry: &Geometry) -> ScreenPoint {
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
        let width = to.x - from.x;
        let most_rise = f32::from(geometry.flying_room());
        let rise = (width.abs() / 12.0).min(most_rise) * (part * PI).sin();
        // It leaves and arrives steeply, and is fastest at the top.
        let across = 0.5 * part + 0.25 * (1.0 - (part * PI).cos());
        return ScreenPoint {
            x: from.x + width * across,
            y: from.y + (to.y - from.y) * part - rise,
        };
    }
    corners[corners.len() - 1]
}

/// A row is about as tall as two columns are wide.
fn distance(from: ScreenPoint, to: ScreenPoint) -> f32 {
    ARC_STRETCH * (to.x - from.x).abs() + 2.0 * (to.y - from.y).abs()
}

/// Slower at both ends, but never so slow that a frame shows no change.
fn ease(progress: f32) -> f32 {
    let smooth = progress * progress * (3.0 - 2.0 * progress);
    0.55 * progress + 0.45 * smooth
}
