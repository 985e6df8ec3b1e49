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
    let (rules, start) = (solver.puzzle().rules(), solver.puzzle().start());
    let minimum = solver.distance(&start);
    let mut replay = Replay { moves: 0, position: start, first_waste: minimum.map(|_| None), illegal: None };
    for listed in reader {
        let numbered = Numbered { number: replay.moves + 1, listed: listed? };
        let (way, next) = match numbered.listed.apply(rules, &replay.position) {
            Ok(legal) => legal,
            Err(rule) => return Ok(Replay { illegal: Some((numbered, rule)), ..replay }),
        };
        each(&replay.position, way)?;
        (replay.moves, replay.position) = (numbered.number, next);
        if matches!(replay.first_waste, Ok(None))
            && solver.distance(&next).map(|left| left + replay.moves) != minimum
        {
            replay.first_waste = Ok(Some(numbered));
        }
    }
    Ok(replay)
}
