//! Exact distances for any rule set, by breadth-first search.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use crate::puzzle::{Move, Position, Puzzle};

/// The most positions that a puzzle may have for it to be searched.
pub const SEARCH_LIMIT: u32 = 1 << 22;

const UNSEEN: u32 = u32::MAX;

/// The distance from every position to one goal.
#[derive(Debug)]
pub(super) struct Table(Vec<u32>);

impl Table {
    /// Searches outward from the goal, telling `progress` each new percentage.
    /// Gives nothing if `progress` breaks off.
    pub fn build(
        puzzle: &Puzzle,
        positions: u32,
        mut progress: impl FnMut(u8) -> ControlFlow<()>,
    ) -> Option<Self> {
        let rules = puzzle.rules();
        // The search runs against the direction of play, which matters where moves are one-way.
        let backwards: Vec<Move> = rules.allowed_moves().map(Move::reversed).collect();
        let weights: Vec<u32> = (0..puzzle.disks())
            .map(|i| rules.placings().pow(i.into()))
            .collect();

        let goal = puzzle.index_of(&puzzle.goal());
        let mut distances = vec![UNSEEN; positions as usize];
        distances[goal as usize] = 0;
        let mut frontier = VecDeque::from([goal]);
        let mut visited = 0;
        let one_percent = positions.div_ceil(100);

        while let Some(index) = frontier.pop_front() {
            let position = puzzle.position_at(index);
            let further = distances[index as usize] + 1;
            for &movement in &backwards {
                let Ok(earlier) = position.stacked(movement) else {
                    continue;
                };
                let Some(disk) = earlier.top(movement.to()) else {
                    continue;
                };
                // A move changes one digit of the index, so the rest needn't be worked out again.
                let size = disk.size();
                let weight = weights[usize::from(disk.size()) - 1];
                let index =
                    index - position.placing(size) * weight + earlier.placing(size) * weight;
                if distances[index as usize] == UNSEEN {
                    distances[index as usize] = further;
                    frontier.push_back(index);
                }
            }
            visited += 1;
            if visited % one_percent == 0 && progress((visited / one_percent) as u8).is_break() {
                return None;
            }
        }
        Some(Self(distances))
    }

    pub fn distance(&self, puzzle: &Puzzle, position: &Position) -> u128 {
        self.0[puzzle.index_of(position) as usize].into()
    }
}
