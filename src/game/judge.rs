//! Replaying someone's move list through the rules.

use std::io::Read;

use crate::notation::{ListedMove, MoveReader, ReadError};
use crate::puzzle::{IllegalMove, Move, Position};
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
    /// The error says why the solver can't tell.
    pub first_waste: Result<Option<Numbered>, Unknown>,
    pub illegal: Option<(Numbered, IllegalMove)>,
}

/// Replays up to the end of the list or its first illegal move. `each` is given every legal move
/// with the position before it, and may stop the replay with an error of its own.
pub fn replay<E: From<ReadError>>(
    reader: &mut MoveReader<impl Read>,
    solver: &Solver,
    mut each: impl FnMut(&Position, Move) -> Result<(), E>,
) -> Result<Replay, E> {
    let rules = solver.puzzle().rules();
    let start = solver.puzzle().start();
    let mut finder = WasteFinder {
        solver,
        minimum: solver.distance(&start),
        batch: Vec::new(),
        first: None,
    };
    let mut moves: u128 = 0;
    let mut position = start;
    let mut illegal: Option<(Numbered, IllegalMove)> = None;
    for listed in reader {
        let numbered = Numbered {
            number: moves + 1,
            listed: listed?,
        };
        match numbered.listed.apply(rules, &position) {
            Ok((movement, next)) => {
                each(&position, movement)?;
                moves = numbered.number;
                position = next;
                finder.add(numbered, next);
            }
            Err(rule) => {
                illegal = Some((numbered, rule));
                break;
            }
        }
    }
    finder.search_batch();
    Ok(Replay {
        moves,
        position,
        first_waste: finder.minimum.map(|_| finder.first),
        illegal,
    })
}

/// Waste is never won back, so a batch of moves can be searched by halves, and most positions
/// needn't be measured.
struct WasteFinder<'a> {
    solver: &'a Solver,
    minimum: Result<u128, Unknown>,
    batch: Vec<(Numbered, Position)>,
    first: Option<Numbered>,
}

impl WasteFinder<'_> {
    const BATCH: usize = 1024;

    fn add(&mut self, numbered: Numbered, after: Position) {
        self.batch.push((numbered, after));
        if self.batch.len() == Self::BATCH {
            self.search_batch();
        }
    }

    fn search_batch(&mut self) {
        let is_on_course = |(numbered, after): &(Numbered, Position)| {
            self.solver
                .distance(after)
                .map(|left| left + numbered.number)
                == self.minimum
        };
        let waste = self.batch.get(self.batch.partition_point(is_on_course));
        self.first = self.first.or(waste.map(|&(numbered, _)| numbered));
        self.batch.clear();
    }
}
