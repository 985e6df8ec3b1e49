//! Hints. Each is read off a shortest route from the position, so it is true of that position.

use std::iter;

use crate::puzzle::{Disk, Move, Peg, Position};
use crate::solver::{PlacedCall, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub aim: Aim,
    /// The next move, and the disk that makes it.
    pub disk: Disk,
    pub movement: Move,
    pub reason: Reason,
}

/// The next move of the largest disk that still has to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub disk: Disk,
    pub movement: Move,
    /// The disk's peg in the goal.
    pub home: Peg,
    pub smaller_disks: SmallerDisks,
}

/// What the smaller disks must do before a larger one can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SmallerDisks {
    AreClear,
    GatherOn(Peg),
    /// They wait on more than one peg.
    KeepOff,
}

/// Why a disk makes its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No larger disk has to move, and this one is bound for its peg in the goal.
    BoundFor {
        home: Peg,
    },
    /// It has to wait on another peg than the one that it reaches now.
    PassesThrough {
        wait: Peg,
        larger: Planned,
    },
    Frees(Planned),
    ClearsFor(Planned),
    WaitsFor(Planned),
}

/// A move somewhere along a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planned {
    pub disk: Disk,
    pub movement: Move,
    before: Position,
    is_next: bool,
}

impl Hint {
    /// Gives nothing at the goal.
    pub fn along(route: &Route) -> Option<Self> {
        let first = Planned::first_above(route, 0)?;
        let largest = route.calls().map(|call| call.largest).max()?;
        Some(Self {
            aim: aim(&Planned::first_above(route, largest - 1)?, &route.end()),
            disk: first.disk,
            movement: first.movement,
            reason: reason(&first, route),
        })
    }
}

impl Planned {
    /// The first move of a disk larger than `size`.
    fn first_above(route: &Route, size: u8) -> Option<Self> {
        let is_above = |placed: &PlacedCall| placed.call.largest > size;
        let outermost = route.placed_calls().find(is_above);
        let placed = iter::successors(outermost, |placed| placed.parts().find(is_above)).last()?;
        let movement = placed.call.movement;
        Some(Self {
            disk: placed.position.top(movement.from())?,
            movement,
            before: placed.position,
            is_next: placed.begins == 0,
        })
    }
}

fn aim(largest: &Planned, goal: &Position) -> Aim {
    let smaller_disks = if largest.is_next {
        SmallerDisks::AreClear
    } else if let Some(peg) = largest.before.gathered(1, largest.disk.size() - 1) {
        SmallerDisks::GatherOn(peg)
    } else {
        SmallerDisks::KeepOff
    };
    Aim {
        disk: largest.disk,
        movement: largest.movement,
        home: goal.peg_holding(largest.disk),
        smaller_disks,
    }
}

fn reason(first: &Planned, route: &Route) -> Reason {
    let Some(larger) = Planned::first_above(route, first.disk.size()) else {
        return Reason::BoundFor {
            home: route.end().peg_holding(first.disk),
        };
    };
    let wait = larger.before.peg_holding(first.disk);
    if wait != first.movement.to() {
        Reason::PassesThrough { wait, larger }
    } else if first.movement.from() == larger.movement.from() {
        Reason::Frees(larger)
    } else if first.movement.from() == larger.movement.to() {
        Reason::ClearsFor(larger)
    } else {
        Reason::WaitsFor(larger)
    }
}
