//! Tower moves: whoever has solved a tower perfectly may move such a tower in one go.

use super::Game;
use super::coaching::coach;
use super::records::record::Record;
use crate::puzzle::{MAX_DISKS, Move, Peg, Position, Rules};
use crate::solver::{Call, Solver};

/// A perfect win of this many disks earns towers of any height.
const INDUCTION: u8 = 5;

/// The height of the tallest tower that may be moved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
pub struct Mastery(pub u8);

impl Mastery {
    pub const FIRST: Self = Self(3);
    pub const ANY: Self = Self(MAX_DISKS);

    pub fn earned_by(record: &Record) -> Self {
        let puzzle = &record.puzzle;
        let [start, goal] = [puzzle.start(), puzzle.goal()].map(|end| end.tower_peg());
        let is_a_tower = puzzle.rules() == Rules::CLASSIC && start.is_some() && goal.is_some();
        match puzzle.disks() {
            _ if !is_a_tower || !record.is_perfect() => Self::default(),
            disks if disks < Self::FIRST.0 => Self::default(),
            INDUCTION.. => Self::ANY,
            disks => Self(disks),
        }
    }
}

/// The steps of a tower that was solved as the function solves it: aside, across and back.
pub fn three_steps(record: &Record) -> Option<[Call; 3]> {
    if record.tower_moves != 2 || record.wasted() != Some(0) {
        return None;
    }
    let calls: Vec<Call> = record.route().route.calls().take(4).collect();
    let steps: [Call; 3] = calls.try_into().ok()?;
    let smaller = record.puzzle.disks() - 1;
    (steps.map(|call| call.disks()) == [smaller, 1, smaller]).then_some(steps)
}

/// Why there is no tower to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoTower {
    OtherRules,
    /// In a rush, a relay, a blind game, or where one move is asked for.
    OffHere,
    NotEarned,
    /// Disk 1 has to be taken, and is on this peg.
    NotDiskOne(Peg),
    /// Disk 2 isn't under disk 1.
    Alone,
    /// Disk 2 is the largest, which always moves by itself.
    TooFewDisks,
    /// The player has asked for more disks than may go, and only this many may.
    AtMost(u8),
}

/// The height of the tallest tower on `peg` that may go. With no `mastery`, tower moves are off.
pub fn tallest(game: &Game, peg: Peg, mastery: Option<Mastery>) -> Result<u8, NoTower> {
    if game.puzzle().rules() != Rules::CLASSIC {
        return Err(NoTower::OtherRules);
    }
    let is_single_handed = !game.aids.blind && game.aids.relay.is_none();
    let mastery = mastery
        .filter(|_| is_single_handed)
        .ok_or(NoTower::OffHere)?;
    let position = game.position();
    match height_on(&position, peg) {
        _ if mastery == Mastery::default() => Err(NoTower::NotEarned),
        _ if position.disks() < 3 => Err(NoTower::TooFewDisks),
        0 => Err(NoTower::NotDiskOne(position.peg_of(1))),
        1 => Err(NoTower::Alone),
        height => Ok(height.min(mastery.0)),
    }
}

/// How many of the smallest disks lie together on `peg`, short of the largest.
pub fn height_on(position: &Position, peg: Peg) -> u8 {
    let on_the_peg = (1..position.disks()).take_while(|&size| position.peg_of(size) == peg);
    on_the_peg.count() as u8
}

/// The tallest tower move, of at most `height` disks, that is part of a shortest solution.
pub fn best(position: &Position, height: u8, solver: &Solver) -> Option<Call> {
    moves_in(position, height).find(|&call| coach::cost(solver, position, call) == Ok(0))
}

/// Every tower move of at most `height` disks, the tallest first.
pub fn moves_in(position: &Position, height: u8) -> impl Iterator<Item = Call> {
    let from = position.peg_of(1);
    let ways = move |height: u8| {
        let others = Rules::CLASSIC.pegs().iter().filter(move |&&to| to != from);
        others.map(move |&to| Call::tower_move(height, Move::between(from, to)))
    };
    (2..=height.min(height_on(position, from)))
        .rev()
        .flat_map(ways)
}
