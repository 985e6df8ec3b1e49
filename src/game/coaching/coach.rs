//! What a game's moves have cost, measured by the solver's exact distance.

use super::chain::Chain;
use crate::puzzle::{Move, Peg, Position, Puzzle, Rules};
use crate::solver::{Route, Solver, Unknown};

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
pub fn cost(solver: &Solver, before: &Position, after: &Position) -> Result<u128, Unknown> {
    Ok(solver.distance(after)? + 1 - solver.distance(before)?)
}

/// Whether `route` has a move with this number, counted from 1, that is known to be wasted.
pub fn was_wasted(route: &Route, number: u128, solver: &Solver) -> bool {
    let before = number
        .checked_sub(1)
        .and_then(|moves| route.position_after(moves));
    let (Some(before), Some(after)) = (before, route.position_after(number)) else {
        return false;
    };
    matches!(cost(solver, &before, &after), Ok(1..))
}

/// A run of moves none of which brought the goal nearer. One slip leads to all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The numbers of its first and last moves, counted from 1.
    pub number: u128,
    pub last: u128,
    /// Its first move.
    pub played: Move,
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

/// Every mistake on `route`. Only a single step can be one: longer calls are the solver's own.
pub fn mistakes(route: &Route, solver: &Solver) -> Result<Vec<Mistake>, Unknown> {
    let mut before = solver.distance(&route.start())?;
    let mut mistakes: Vec<Mistake> = Vec::new();
    for placed in route.placed_calls() {
        let after = solver.distance(&placed.call.apply(&placed.position))?;
        if after >= before
            && let Some(step) = placed.call.step()
        {
            let number = placed.ends();
            let cost = after + 1 - before;
            match mistakes.last_mut() {
                Some(run) if run.last + 1 == number => {
                    run.last = number;
                    run.cost += cost;
                }
                _ => mistakes.push(Mistake {
                    number,
                    last: number,
                    played: step.way(),
                    cost,
                }),
            }
        }
        before = after;
    }
    Ok(mistakes)
}
