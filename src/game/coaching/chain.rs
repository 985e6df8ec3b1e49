//! The reasoning behind a best move, from the largest disk down.
//!
//! A disk that has to move tells the smaller ones where to wait. That gives the next disk its
//! target, and so on, until a disk is reached that can move now. The chain is read off a shortest
//! route, so each link is true of that route under any rules.

use std::iter;

use crate::puzzle::{Disk, Move, Peg, Position};
use crate::solver::{PlacedCall, Route};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// Largest first. The last one is the next move.
    pub links: Vec<Link>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub disk: Disk,
    /// Where the disk must be: for a larger disk's move, or else for the goal.
    pub target: Peg,
    /// Missing if the disk can stay where it is.
    pub errand: Option<Errand>,
}

/// A disk's next move, which may be only a stop on the way to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    pub movement: Move,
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

/// A move somewhere along a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planned {
    pub disk: Disk,
    pub movement: Move,
    pub before: Position,
    is_next: bool,
}

impl Planned {
    /// The first move of a disk larger than `size`.
    pub fn first_above(route: &Route, size: u8) -> Option<Self> {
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

    fn errand(&self) -> Errand {
        let smaller_disks = if self.is_next {
            SmallerDisks::AreClear
        } else if let Some(peg) = self.before.gathered(1, self.disk.size() - 1) {
            SmallerDisks::GatherOn(peg)
        } else {
            SmallerDisks::KeepOff
        };
        Errand {
            movement: self.movement,
            smaller_disks,
        }
    }
}

impl Chain {
    /// Gives nothing at the goal.
    pub fn along(route: &Route) -> Option<Self> {
        let start = route.start();
        let mut links: Vec<Link> = Vec::new();
        // Each move here is the first by a disk larger than the one before.
        let mut next = Some(Planned::first_above(route, 0)?);
        while let Some(planned) = next {
            next = Planned::first_above(route, planned.disk.size());
            let needed = next.map_or(route.end(), |larger| larger.before);
            links.push(Link {
                disk: planned.disk,
                target: needed.peg_holding(planned.disk),
                errand: Some(planned.errand()),
            });
            // A size of two colours may be on two pegs, which no one link could say.
            if !start.has_two_colours() {
                let largest_to_stay = next.map_or(start.disks(), |larger| larger.disk.size() - 1);
                for size in planned.disk.size() + 1..=largest_to_stay {
                    links.push(Link {
                        disk: Disk::plain(size),
                        target: start.peg_of(size),
                        errand: None,
                    });
                }
            }
        }
        links.reverse();
        Some(Self { links })
    }

    /// The index of the largest disk that has to move.
    pub fn first_errand(&self) -> usize {
        self.links
            .iter()
            .position(|link| link.errand.is_some())
            .unwrap_or(0)
    }

    /// The index of the link that a wrong move of `disk` goes against. A disk that is too small to
    /// have a link was waiting where the last link wanted it.
    pub fn parting(&self, disk: Disk) -> usize {
        let own = self
            .links
            .iter()
            .position(|link| link.disk.size() == disk.size());
        own.unwrap_or(self.links.len() - 1)
    }
}
