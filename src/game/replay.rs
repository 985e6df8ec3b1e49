//! Replaying someone's move list through the rules.

use std::io::Read;
use std::ops::ControlFlow;

use super::diagnosis::{Cause, Diagnosis};
use crate::notation::{ListedMove, MoveReader};
use crate::puzzle::{IllegalMove, Move, Position, Puzzle};
use crate::solver::{Solver, Unknown};

/// A move of a list, and its number there.
#[derive(Clone, Copy, Debug)]
pub struct Numbered {
    pub number: u128,
    pub listed: ListedMove,
}

#[derive(Clone, Debug)]
pub struct Replay {
    /// How many moves were legal, and where they led.
    pub moves: u128,
    pub position: Position,
    pub illegal: Option<(Numbered, IllegalMove)>,
    /// The bugs that would give exactly this list.
    pub causes: Vec<Cause>,
}

/// Whoever wants to be told of a list's legal moves.
pub trait ReplayObserver {
    /// Takes a move and the position after it. An error stops the replay.
    fn add(&mut self, numbered: Numbered, movement: Move, after: &Position) -> anyhow::Result<()>;
}

/// Replays the list, up to its end or its first illegal move.
pub fn replay(
    reader: &mut MoveReader<impl Read>,
    puzzle: &Puzzle,
    observer: &mut impl ReplayObserver,
) -> anyhow::Result<Replay> {
    let mut replay = Replay {
        moves: 0,
        position: puzzle.start(),
        illegal: None,
        causes: Vec::new(),
    };
    let mut diagnosis = Diagnosis::new(puzzle);
    for listed in reader.by_ref() {
        let numbered = Numbered {
            number: replay.moves + 1,
            listed: listed?,
        };
        diagnosis.add(&numbered.listed);
        match numbered.listed.apply(puzzle.rules(), &replay.position) {
            Ok((movement, next)) => {
                observer.add(numbered, movement, &next)?;
                replay.moves = numbered.number;
                replay.position = next;
            }
            Err(rule) => {
                replay.illegal = Some((numbered, rule));
                break;
            }
        }
    }
    // The verdict is settled, but a cause has to explain the rest of the list too.
    while diagnosis.is_open()
        && let Some(listed) = reader.next()
    {
        diagnosis.add(&listed?);
    }
    replay.causes = diagnosis.finish();
    Ok(replay)
}

/// Finds the first wasted move of a list. Waste is never won back, so a batch of moves can be
/// searched by halves, and most positions needn't be measured.
pub struct WasteFinder<'a> {
    solver: &'a mut Solver,
    minimum: Result<u128, Unknown>,
    batch: Vec<(Numbered, Position)>,
    /// The error says why the solver can't tell.
    first: Result<Option<Numbered>, Unknown>,
}

impl<'a> WasteFinder<'a> {
    const BATCH: usize = 1024;

    pub fn new(solver: &'a mut Solver) -> Self {
        let minimum = solver.solution().map(|route| route.len());
        Self {
            solver,
            minimum,
            batch: Vec::new(),
            first: Ok(None),
        }
    }

    pub fn finish(mut self) -> Result<Option<Numbered>, Unknown> {
        match self.first {
            Ok(None) => self.first_in_batch(),
            found => found,
        }
    }

    fn first_in_batch(&mut self) -> Result<Option<Numbered>, Unknown> {
        let minimum = self.minimum?;
        // A list that is still on a shortest route needs no search to say so.
        if let Some((last, after)) = self.batch.last()
            && self.solver.is_proven()
            && self
                .solver
                .moves_from(after)
                .is_ok_and(|left| last.number + left == minimum)
        {
            return Ok(None);
        }
        self.solver.search(|_| ControlFlow::Continue(()));
        self.solver.distance(&self.solver.puzzle().start())?;
        let is_on_course = |(numbered, after): &(Numbered, Position)| {
            self.solver
                .distance(after)
                .is_ok_and(|left| numbered.number + left == minimum)
        };
        let waste = self.batch.get(self.batch.partition_point(is_on_course));
        Ok(waste.map(|&(numbered, _)| numbered))
    }
}

impl ReplayObserver for WasteFinder<'_> {
    fn add(&mut self, numbered: Numbered, _: Move, after: &Position) -> anyhow::Result<()> {
        if matches!(self.first, Ok(None)) {
            self.batch.push((numbered, *after));
            if self.batch.len() == Self::BATCH {
                self.first = self.first_in_batch();
                self.batch.clear();
            }
        }
        Ok(())
    }
}
