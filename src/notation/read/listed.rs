//! One move of a list.

use crate::puzzle::{IllegalMove, Move, Peg, Position, Puzzle, Rules};

/// A move as a list gives it, before the rules have been asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedMove {
    pub(super) line: u64,
    pub(super) from: Peg,
    pub(super) to: Peg,
    pub(super) disk: Option<u64>,
}

impl ListedMove {
    /// The line that it is on, counted from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The peg that it starts from and the peg that it goes to, which may be the same.
    pub const fn pegs(&self) -> (Peg, Peg) {
        (self.from, self.to)
    }

    /// The disk that it names, if it names one.
    pub(crate) const fn disk(&self) -> Option<u64> {
        self.disk
    }

    /// The move, and the position after it.
    ///
    /// # Errors
    ///
    /// The rule that it breaks. A disk that it names must be the one that moves.
    #[inline]
    pub fn apply(
        &self,
        rules: Rules,
        position: &Position,
    ) -> Result<(Move, Position), IllegalMove> {
        let movement = Move::new(self.from, self.to)?;
        if let (Some(named), Some(top)) = (self.disk, position.top(self.from))
            && named != u64::from(top.size())
        {
            return Err(IllegalMove::WrongDisk {
                named,
                top: top.size(),
                peg: self.from,
            });
        }
        Ok((movement, rules.apply(position, movement)?))
    }
}

/// How many of the moves are legal, and whether all are and solve the puzzle.
pub fn replay(puzzle: &Puzzle, moves: &[ListedMove]) -> (usize, bool) {
    let mut position = puzzle.start();
    for (index, listed) in moves.iter().enumerate() {
        match listed.apply(puzzle.rules(), &position) {
            Ok((_, next)) => position = next,
            Err(_) => return (index, false),
        }
    }
    (moves.len(), position == puzzle.goal())
}
