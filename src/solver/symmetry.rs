//! Pegs that the goal leaves empty are interchangeable: swapping two of them changes no distance.

use crate::puzzle::{Peg, Puzzle};

/// A new name for each placing of a disk, which for plain disks is its peg.
#[derive(Clone, Debug)]
pub(super) struct Renaming(Vec<u32>);

impl Renaming {
    /// Every renaming that leaves the goal as it is. The first changes nothing.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let rules = puzzle.rules();
        let goal = puzzle.goal();
        let mut renamings = vec![Self((0..rules.placings()).collect())];
        if goal.has_two_colours() || rules.restricts_moves() {
            return renamings;
        }
        let empty: Vec<Peg> = rules
            .pegs()
            .iter()
            .copied()
            .filter(|&peg| goal.height(peg) == 0)
            .collect();
        // Each order of the pegs so far gives more orders, by a swap with the next peg.
        for (count, peg) in empty.iter().enumerate() {
            for renaming in renamings.clone() {
                for earlier in &empty[..count] {
                    let mut swapped = renaming.clone();
                    swapped.0.swap(peg.index(), earlier.index());
                    renamings.push(swapped);
                }
            }
        }
        renamings
    }

    /// The number of a position of `disks` disks once its pegs are renamed.
    pub fn apply(&self, mut index: u32, disks: u8) -> u32 {
        let base = self.0.len() as u32;
        let mut renamed = 0;
        let mut weight = 1;
        for _ in 0..disks {
            renamed += weight * self.0[(index % base) as usize];
            index /= base;
            weight *= base;
        }
        renamed
    }
}
