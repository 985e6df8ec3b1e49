//! Where the disk in the air is.

use std::f32::consts::{PI, TAU};

use super::geometry::{Geometry, ScreenPoint};
use crate::app::board::animation::flight::Flight;
use crate::app::board::animation::motion::Spot;
use crate::puzzle::Position;

const SHAKES: f32 = 3.0;
const SHAKE_COLUMNS: f32 = 1.5;
/// The part of a flight's time after which the disk has landed, and bounces once.
const LANDING: f32 = 0.86;
/// About how many rows high it bounces.
const BOUNCE: f32 = 0.5;
/// An arc is about this much longer than the straight way across.
const ARC_STRETCH: f32 = 1.2;

pub fn place(flight: &Flight, geometry: &Geometry, position: &Position) -> ScreenPoint {
    let corner = |&spot: &Spot| match spot {
        Spot::Above(peg) => geometry.hovering(peg),
        Spot::Resting(peg) => {
            // The position has the flying disk on its own peg already.
            let beneath = position.height(peg) - u8::from(peg == flight.peg);
            geometry.resting(peg, beneath.into())
        }
    };
    let corners: Vec<ScreenPoint> = flight.path.iter().map(corner).collect();
    if !matches!(flight.path[..], [_, .., Spot::Resting(_)]) {
        let mut place = along(&corners, glide(flight.progress), geometry);
        if flight.shakes {
            place.x += SHAKE_COLUMNS * (flight.progress * SHAKES * TAU).sin();
        }
        return place;
    }
    if flight.progress < LANDING {
        return along(&corners, fall(flight.progress / LANDING), geometry);
    }
    let since_landing = (flight.progress - LANDING) / (1.0 - LANDING);
    let bounce = (since_landing * PI).sin() * (1.0 - since_landing / 2.0);
    let mut place = corners[corners.len() - 1];
    place.y -= bounce * BOUNCE;
    place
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
        let most_rise = f32::from((geometry.hover - geometry.area.y).min(geometry.disk_rows()));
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
fn glide(progress: f32) -> f32 {
    let smooth = progress * progress * (3.0 - 2.0 * progress);
    0.55 * progress + 0.45 * smooth
}

/// Slow at first, and at full speed when it lands.
fn fall(progress: f32) -> f32 {
    progress * (0.6 + 0.4 * progress)
}
