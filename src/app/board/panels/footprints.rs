//! Where a list of moves goes on the map. It is worked out once, so that a frame costs no more for
//! a long list than for a short one.

use std::collections::HashSet;

use crate::puzzle::{Move, Position};
use crate::solver::Route;

/// The widest window tells positions apart by no more than this many of the largest disks.
const MAPPED_DISKS: u8 = 9;

/// The first time that a route takes one edge of the map.
#[derive(Debug)]
pub struct Footprint {
    /// The number of the move.
    pub number: u128,
    pub disk: u8,
    pub from: Position,
    pub to: Position,
}

pub fn of(route: &Route) -> Vec<Footprint> {
    let disks = route.start().disks();
    let hidden = disks.saturating_sub(MAPPED_DISKS);
    let mut seen: HashSet<(u32, Move)> = HashSet::new();
    let mut footprints: Vec<Footprint> = Vec::new();
    let mut from = route.start();
    let mut number: u128 = 0;
    for call in route.pieces(|call| call.largest <= hidden) {
        let to = call.apply(&from);
        number += call.len();
        if call.largest > hidden {
            let node = (hidden + 1..=disks).fold(0, |node, size| 3 * node + from.placing(size));
            if seen.insert((node, call.movement)) {
                footprints.push(Footprint {
                    number,
                    disk: call.largest,
                    from,
                    to,
                });
            }
        }
        from = to;
    }
    footprints
}
