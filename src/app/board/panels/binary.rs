//! How counting in binary names the disks.

use crate::app::board::Board;
use crate::puzzle::Rules;

pub enum Counting {
    /// A move's number in the solution of one classic tower.
    Move { number: u128, disks: u8 },
    /// The moves aren't those of such a solution.
    DoesNotApply,
}

/// Counting applies for as long as the moves are those of the one shortest solution.
pub fn counting(board: &Board) -> Counting {
    let puzzle = board.puzzle();
    let is_one_tower = puzzle.rules() == Rules::CLASSIC
        && puzzle.start().tower_peg().is_some()
        && puzzle.goal().tower_peg().is_some();
    if is_one_tower && board.standing().is_ok_and(|standing| standing.wasted == 0) {
        Counting::Move {
            number: board.moves(),
            disks: puzzle.disks(),
        }
    } else {
        Counting::DoesNotApply
    }
}
