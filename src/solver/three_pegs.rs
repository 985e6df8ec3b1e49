//! The shortest way between any two positions on three pegs, under any rule, in O(disks).
//!
//! Look at the largest disk. If it starts where it should end, it stays there. Otherwise it goes
//! straight there while the smaller disks wait on the spare peg, or it stops on the spare peg and
//! the smaller disks dodge it twice. Either way, what is left is the same question for one disk
//! fewer, between ends that are the start, the goal or a tower. So the answers are worked out from
//! the smallest disk up. `docs/mathematics.md` says how much of this is proved.

use super::Call;
use super::lengths::{TowerLengths, tower_lengths};
use crate::puzzle::{Move, Peg, Position, Rules};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

pub(super) fn distance(rules: Rules, start: &Position, goal: &Position) -> u128 {
    let journey = Journey { rules, start, goal };
    let mut level = Level::no_disks(rules);
    for disk in 1..=start.disks() {
        level = journey.add_disk(disk, &level);
    }
    level.start_to_goal
}

pub(super) fn calls(rules: Rules, start: &Position, goal: &Position) -> Vec<Call> {
    let journey = Journey { rules, start, goal };
    let mut levels = vec![Level::no_disks(rules)];
    for disk in 1..=start.disks() {
        levels.push(journey.add_disk(disk, &levels[usize::from(disk) - 1]));
    }
    let mut calls: Vec<Call> = Vec::new();
    journey.write(&levels, End::Given, End::Given, &mut calls);
    calls
}

/// Where some of the smallest disks begin or end.
#[derive(Clone, Copy)]
enum End {
    /// As they are in the start, or in the goal.
    Given,
    Tower(Peg),
}

/// The fewest moves for some of the smallest disks, between any two ends.
struct Level {
    start_to_goal: u128,
    start_to_tower: [u128; 3],
    tower_to_goal: [u128; 3],
    /// The first is for this level's disks, and the rest for the levels above it.
    towers: &'static [TowerLengths],
}

impl Level {
    fn no_disks(rules: Rules) -> Self {
        Self {
            start_to_goal: 0,
            start_to_tower: [0; 3],
            tower_to_goal: [0; 3],
            towers: tower_lengths(rules),
        }
    }

    const fn moves(&self, from: End, to: End) -> u128 {
        match (from, to) {
            (End::Given, End::Given) => self.start_to_goal,
            (End::Given, End::Tower(to)) => self.start_to_tower[to.index()],
            (End::Tower(from), End::Given) => self.tower_to_goal[from.index()],
            (End::Tower(from), End::Tower(to)) => self.towers[0][from.index()][to.index()],
        }
    }
}

/// What the largest disk does.
#[derive(Clone, Copy)]
enum Path {
    Stays,
    Straight(Move),
    ByTheSpare(Move),
}

struct Journey<'a> {
    rules: Rules,
    start: &'a Position,
    goal: &'a Position,
}

impl Journey<'_> {
    fn add_disk(&self, disk: u8, smaller: &Level) -> Level {
        let first = self.start.peg_of(disk);
        let last = self.goal.peg_of(disk);
        let moves = |from: End, to: End| self.best([first, last], from, to, smaller).0;
        Level {
            start_to_goal: moves(End::Given, End::Given),
            start_to_tower: PEGS.map(|peg| moves(End::Given, End::Tower(peg))),
            tower_to_goal: PEGS.map(|peg| moves(End::Tower(peg), End::Given)),
            towers: &smaller.towers[1..],
        }
    }

    /// The fewest moves between two ends, and how the largest disk goes then. `given` has that
    /// disk's pegs in the start and in the goal.
    fn best(&self, given: [Peg; 2], from: End, to: End, smaller: &Level) -> (u128, Path) {
        let first = if let End::Tower(peg) = from {
            peg
        } else {
            given[0]
        };
        let last = if let End::Tower(peg) = to {
            peg
        } else {
            given[1]
        };
        let Ok(movement) = Move::new(first, last) else {
            return (smaller.moves(from, to), Path::Stays);
        };
        let spare = first.third(last);
        let straight = self.rules.links(movement).then(|| {
            let waiting = End::Tower(spare);
            smaller.moves(from, waiting) + 1 + smaller.moves(waiting, to)
        });
        let can_go_round = self.rules.links(Move::between(first, spare))
            && self.rules.links(Move::between(spare, last));
        let round = can_go_round.then(|| {
            let (ahead, behind) = (End::Tower(last), End::Tower(first));
            smaller.moves(from, ahead)
                + 1
                + smaller.moves(ahead, behind)
                + 1
                + smaller.moves(behind, to)
        });
        match (straight, round) {
            (Some(straight), Some(round)) if round < straight => {
                (round, Path::ByTheSpare(movement))
            }
            (Some(straight), _) => (straight, Path::Straight(movement)),
            (None, Some(round)) => (round, Path::ByTheSpare(movement)),
            (None, None) => unreachable!("every rule has a way between any two pegs"),
        }
    }

    /// Adds the calls for the disks of the last of `levels`.
    fn write(&self, levels: &[Level], from: End, to: End, calls: &mut Vec<Call>) {
        let [.., smaller, _] = levels else { return };
        let disk = levels.len() as u8 - 1;
        let rest = &levels[..levels.len() - 1];
        // Between two towers one call does it all, and shows as the recursion that it is.
        if let (Some(first), Some(last)) = (
            tower_peg(from, self.start, disk),
            tower_peg(to, self.goal, disk),
        ) {
            if let Ok(movement) = Move::new(first, last) {
                calls.push(Call::tower(self.rules, disk, movement));
            }
            return;
        }
        let step = |from: Peg, to: Peg| Call::single(self.rules, disk, Move::between(from, to));
        let given = [self.start.peg_of(disk), self.goal.peg_of(disk)];
        match self.best(given, from, to, smaller).1 {
            Path::Stays => self.write(rest, from, to, calls),
            Path::Straight(movement) => {
                let spare = End::Tower(movement.from().third(movement.to()));
                self.write(rest, from, spare, calls);
                calls.push(step(movement.from(), movement.to()));
                self.write(rest, spare, to, calls);
            }
            Path::ByTheSpare(movement) => {
                let (first, last) = (movement.from(), movement.to());
                let spare = first.third(last);
                self.write(rest, from, End::Tower(last), calls);
                calls.push(step(first, spare));
                self.write(rest, End::Tower(last), End::Tower(first), calls);
                calls.push(step(spare, last));
                self.write(rest, End::Tower(first), to, calls);
            }
        }
    }
}

/// The peg that holds all of the `disks` smallest disks at an end, if one does.
fn tower_peg(end: End, given: &Position, disks: u8) -> Option<Peg> {
    match end {
        End::Given => given.gathered(1, disks),
        End::Tower(peg) => Some(peg),
    }
}
