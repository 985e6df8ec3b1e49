//! What a game's moves have cost, measured by the solver's exact distance.

use super::chain::Chain;
use crate::puzzle::{Move, Peg, Position, Puzzle, Rules};
use crate::solver::{Call, Route, Solver, Unknown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The fewest moves from here.
    pub left: u128,
    pub wasted: u128,
}

/// How a game stands that has reached `position` in `moves` moves.
pub fn standing(solver: &Solver, position: &Position, moves: u128) -> Result<Standing, Unknown> {
    let left = solver.distance(position)?;
    let minimum = solver.distance(&solver.puzzle().start())?;
    Ok(Standing {
        left,
        wasted: moves + left - minimum,
    })
}

/// How much longer a move has made the game. Where moves are one-way, that can be far more than 2.
pub fn cost(solver: &Solver, before: &Position, call: Call) -> Result<u128, Unknown> {
    Ok(solver.distance(&call.apply(before))? + call.len() - solver.distance(before)?)
}

/// Whether `route` has a move with this number, counted from 1, that is known to be wasted.
pub fn was_wasted(route: &Route, number: u128, solver: &Solver) -> bool {
    let last = route.stack(number).last();
    last.is_some_and(|placed| matches!(cost(solver, &placed.position, placed.call), Ok(1..)))
}

/// A run of moves none of which brought the goal nearer. One slip leads to all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The numbers of its first and last moves, counted from 1.
    pub number: u128,
    pub last: u128,
    /// Its first move.
    pub played: Move,
    /// How many disks that took.
    pub height: u8,
    /// What all its moves cost together.
    pub cost: u128,
}

/// The mistakes that have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// The `disks` smallest disks were gathered on one peg, and were needed on another.
    WrongPeg {
        disks: u8,
        built: Peg,
        needed: Peg,
    },
    TakenBack,
    WrongFirstMove {
        disks: u8,
    },
    SameDiskTwice,
}

impl Mistake {
    /// `chain` is the reasoning in the position before the mistake.
    pub fn kind(&self, puzzle: &Puzzle, route: &Route, chain: &Chain) -> Option<MistakeKind> {
        let previous = route.step(self.number - 1).map(|step| step.way());
        let following = route.step(self.number + 1).map(|step| step.way());
        let reverse = Some(self.played.reversed());
        let is_a_tower = route.position_after(self.number - 1)?.tower_peg().is_some();
        let is_classic = puzzle.rules() == Rules::CLASSIC;
        if let Some(kind) = self.wrong_peg(route, chain)
            && puzzle.rules().peg_count() == 3
        {
            Some(kind)
        } else if self.height > 1 {
            None
        } else if previous == reverse || following == reverse {
            Some(MistakeKind::TakenBack)
        } else if is_classic && is_a_tower && puzzle.goal().tower_peg().is_some() {
            Some(MistakeKind::WrongFirstMove {
                disks: puzzle.disks(),
            })
        } else if !puzzle.rules().restricts_moves() && previous?.to() == self.played.from() {
            // Under the other rules a disk often has to move twice in a row.
            Some(MistakeKind::SameDiskTwice)
        } else {
            None
        }
    }

    fn wrong_peg(&self, route: &Route, chain: &Chain) -> Option<MistakeKind> {
        let before = route.position_after(self.number - 1)?;
        let after = route.position_after(self.last)?;
        if before.has_two_colours() {
            return None;
        }
        let disks =
            (2..=before.disks()).rfind(|&size| before.peg_of(size) != after.peg_of(size))?;
        let built = after.gathered(1, disks)?;
        let link = chain.links.iter().find(|link| link.disk.size() == disks)?;
        let is_on_its_way = link
            .errand
            .is_some_and(|errand| errand.movement.to() == built);
        (link.target != built && !is_on_its_way).then_some(MistakeKind::WrongPeg {
            disks,
            built,
            needed: link.target,
        })
    }
}

/// Every mistake on `route`. A tower move is one decision, and so at most one mistake.
pub fn mistakes(route: &Route, solver: &Solver) -> Result<Vec<Mistake>, Unknown> {
    let mut before = solver.distance(&route.start())?;
    let mut mistakes: Vec<Mistake> = Vec::new();
    for placed in route.placed_calls() {
        let after = solver.distance(&placed.call.apply(&placed.position))?;
        let cost = after + placed.call.len() - before;
        if cost > 0 {
            match mistakes.last_mut() {
                Some(run) if run.last == placed.begins => {
                    run.last = placed.ends();
                    run.cost += cost;
                }
                _ => mistakes.push(Mistake {
                    number: placed.begins + 1,
                    last: placed.ends(),
                    played: placed.call.movement,
                    height: placed.call.disks(),
                    cost,
                }),
            }
        }
        before = after;
    }
    Ok(mistakes)
}
