//! One call of the recursion.

use strum::{Display, VariantArray};

use super::lengths::{Split, best_split, tower_lengths};
use crate::puzzle::{Move, Peg, Position, Rules};

/// One move of a solution, with the disk that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    disk: u8,
    movement: Move,
}

impl Step {
    /// The size of the disk: 1 is the smallest.
    pub const fn disk(self) -> u8 {
        self.disk
    }

    /// The pegs that it leaves and reaches.
    pub const fn way(self) -> Move {
        self.movement
    }
}

/// "Move disks `smallest` to `largest` from one peg to another." A single legal move is the call
/// that has no parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub rules: Rules,
    pub smallest: u8,
    pub largest: u8,
    pub movement: Move,
    /// A bit for each peg that smaller disks have put out of use.
    pub blocked: u8,
    /// The player made the whole call as one move. The solver's calls are only their steps.
    pub is_tower_move: bool,
}

impl Call {
    /// Moves the `disks` smallest disks.
    pub const fn tower(rules: Rules, disks: u8, movement: Move) -> Self {
        Self {
            rules,
            smallest: 1,
            largest: disks,
            movement,
            blocked: 0,
            is_tower_move: false,
        }
    }

    pub const fn single(rules: Rules, disk: u8, movement: Move) -> Self {
        Self {
            rules,
            smallest: disk,
            largest: disk,
            movement,
            blocked: 0,
            is_tower_move: false,
        }
    }

    /// The player's move of the `disks` smallest disks, under the classic rule.
    pub const fn tower_move(disks: u8, movement: Move) -> Self {
        Self {
            is_tower_move: true,
            ..Self::tower(Rules::CLASSIC, disks, movement)
        }
    }

    /// Moves whichever disk is on top of the first peg of `movement`.
    pub fn of_top(rules: Rules, position: &Position, movement: Move) -> Option<Self> {
        position
            .top(movement.from())
            .map(|disk| Self::single(rules, disk.size(), movement))
    }

    pub const fn disks(self) -> u8 {
        self.largest + 1 - self.smallest
    }

    pub const fn step(self) -> Option<Step> {
        if self.smallest == self.largest && self.rules.links(self.movement) {
            Some(Step {
                disk: self.largest,
                movement: self.movement,
            })
        } else {
            None
        }
    }

    pub fn len(self) -> u128 {
        if self.step().is_some() {
            1
        } else {
            self.tower_length()
        }
    }

    fn tower_length(self) -> u128 {
        if self.rules.peg_count() > 3 {
            return self.split().moves;
        }
        let lengths = &tower_lengths(self.rules)[usize::from(self.disks())];
        lengths[self.movement.from().index()][self.movement.to().index()]
    }

    fn split(self) -> Split {
        best_split(self.open_pegs().count(), self.disks())
    }

    /// The smaller calls that this one makes, in order. A step has none.
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Self> {
        let parts = self.step().is_none().then(|| expand(self));
        parts
            .into_iter()
            .flatten()
            .flatten()
            .filter(|part| part.disks() > 0)
    }

    /// The pegs that the call may use.
    pub fn open_pegs(self) -> impl Iterator<Item = Peg> {
        self.rules
            .pegs()
            .iter()
            .copied()
            .filter(move |peg| self.blocked >> peg.index() & 1 == 0)
    }

    /// The position after the whole call.
    pub fn apply(self, position: &Position) -> Position {
        if self.disks() == 1 {
            position.with_top_moved(self.movement)
        } else {
            position.with_tower_moved(self.smallest, self.largest, self.movement)
        }
    }

    /// Whether every move of the call is legal when it is made from `position`.
    pub fn fits(self, position: &Position) -> bool {
        let top = |peg: Peg| position.top(peg).map(|disk| disk.size());
        if self.step().is_some() {
            return top(self.movement.from()) == Some(self.largest)
                && self.rules.apply(position, self.movement).is_ok();
        }
        (1..=self.largest).contains(&self.smallest)
            && self.largest <= position.disks()
            && position.gathered(self.smallest, self.largest) == Some(self.movement.from())
            && self.open_pegs().count() >= 3
            && self
                .open_pegs()
                .filter(|&peg| self.movement.touches(peg))
                .count()
                == 2
            && self
                .open_pegs()
                .all(|peg| top(peg).is_none_or(|size| size >= self.smallest))
    }
}

/// The parts of a call that is more than one move. Some may have no disks.
fn expand(call: Call) -> [Option<Call>; 5] {
    let (from, to) = (call.movement.from(), call.movement.to());
    let spare = call.open_pegs().find(|&peg| !call.movement.touches(peg));
    let spare = spare.expect("a call has at least three open pegs");

    // On three pegs all but the largest disk wait aside; more pegs let more disks stay behind.
    let waiting = call.split().waiting;
    let upper = Call {
        largest: call.smallest + waiting - 1,
        ..call
    };
    let lower = Call {
        smallest: upper.largest + 1,
        ..call
    };
    let lower = Call {
        blocked: call.blocked | 1 << spare.index(),
        ..lower
    };
    let go = |part: Call, from: Peg, to: Peg| {
        Some(Call {
            movement: Move::between(from, to),
            is_tower_move: false,
            ..part
        })
    };

    if call.rules.links(call.movement) {
        [
            go(upper, from, spare),
            go(lower, from, to),
            go(upper, spare, to),
            None,
            None,
        ]
    } else {
        // The largest disk has to stop on the spare peg, and the others dodge it twice.
        [
            go(upper, from, to),
            go(lower, from, spare),
            go(upper, to, from),
            go(lower, spare, to),
            go(upper, from, to),
        ]
    }
}

/// What a peg is to a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Source,
    Target,
    Spare,
}

impl Role {
    /// A peg that smaller disks have put out of use has none.
    pub fn of(peg: Peg, call: Call) -> Option<Self> {
        if peg == call.movement.from() {
            Some(Self::Source)
        } else if peg == call.movement.to() {
            Some(Self::Target)
        } else {
            call.open_pegs()
                .any(|open| open == peg)
                .then_some(Self::Spare)
        }
    }

    /// The letters of the pegs that have this role.
    pub fn pegs(self, call: Call) -> String {
        let pegs = call
            .open_pegs()
            .filter(|&peg| Self::of(peg, call) == Some(self));
        pegs.map(Peg::letter).collect()
    }
}
