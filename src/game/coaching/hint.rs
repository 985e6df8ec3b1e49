//! Hints. Each is read off a shortest route from the position, so it is true of that position.

use super::chain::{Chain, Planned};
use crate::game::tower;
use crate::puzzle::{Disk, Move, Peg, Position};
use crate::solver::{Route, Solver, Unknown};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub chain: Chain,
    /// The next move, and the disk that makes it.
    pub disk: Disk,
    pub movement: Move,
    pub reason: Reason,
    /// How many disks go. `disk` is the lowest of them.
    pub height: u8,
}

/// Why a disk makes its move. Most reasons are the next move of a larger disk.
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
    /// It lay on the larger disk, which can then move at once.
    Frees(Planned),
    /// It was the last disk in the way on the peg that the larger one needs.
    ClearsFor(Planned),
    /// It was one of the disks in the way.
    MakesWayFor(Planned),
    WaitsFor(Planned),
}

impl Hint {
    /// Gives nothing at the goal. A hint claims to be best, so a route that is only the best known
    /// gives none.
    pub fn at(position: &Position, solver: &Solver) -> Result<Option<Self>, Unknown> {
        if !solver.is_proven() {
            solver.distance(position)?;
        }
        Ok(Self::along(&solver.route(position)?))
    }

    /// Suggests a tower of at most `height` disks instead, if that is on a shortest way.
    pub fn or_tower(self, position: &Position, height: u8, solver: &Solver) -> Self {
        let tower = || {
            let call = tower::best(position, height, solver)?;
            let route = solver.route(position).ok()?;
            let lowest = Planned::first_above(&route, call.disks() - 1)
                .filter(|lowest| lowest.movement == call.movement)?;
            Some(Self {
                chain: self.chain.clone(),
                disk: lowest.disk,
                movement: call.movement,
                reason: reason(&lowest, &route),
                height: call.disks(),
            })
        };
        tower().unwrap_or(self)
    }

    fn along(route: &Route) -> Option<Self> {
        let first = Planned::first_above(route, 0)?;
        Some(Self {
            chain: Chain::along(route)?,
            disk: first.disk,
            movement: first.movement,
            reason: reason(&first, route),
            height: 1,
        })
    }
}

fn reason(first: &Planned, route: &Route) -> Reason {
    let Some(larger) = Planned::first_above(route, first.disk.size()) else {
        return Reason::BoundFor {
            home: route.end().peg_holding(first.disk),
        };
    };
    let wait = larger.before.peg_holding(first.disk);
    let left = first.movement.from();
    let after = first.before.with_top_moved(first.movement);
    let is_uncovered = after.top(left) == Some(larger.disk);
    let has_a_place = after
        .top(larger.movement.to())
        .is_none_or(|top| top.size() >= larger.disk.size());
    if wait != first.movement.to() {
        Reason::PassesThrough { wait, larger }
    } else if is_uncovered && has_a_place {
        Reason::Frees(larger)
    } else if left == larger.movement.to() && has_a_place {
        Reason::ClearsFor(larger)
    } else if larger.movement.touches(left) {
        Reason::MakesWayFor(larger)
    } else {
        Reason::WaitsFor(larger)
    }
}
