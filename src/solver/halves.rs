//! Every move of a large puzzle, looked up in tables for two small ones.
//!
//! A position is an arrangement of the larger half of the disks, and one of the smaller half. The
//! small disks move as if the large ones weren't there. The large ones move as if the small ones
//! weren't there, but only between pegs that hold no small disk. Both tables are filled by asking
//! the [`Rules`](crate::puzzle::Rules), so the search can't disagree with them.
//!
//! Arrangements of the large disks that differ only by a [`Renaming`] share a *block*, which has
//! a cell for each arrangement of the small disks.

use super::symmetry::Renaming;
use crate::puzzle::{Peg, Position, Puzzle};

/// A position's place in the table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub block: usize,
    pub small: usize,
}

/// An arrangement of the small disks.
pub(super) struct Small {
    /// A bit for each peg that holds any of them.
    pub pegs: u8,
    pub neighbours: Vec<u16>,
}

/// A move of a large disk.
pub(super) struct Crossing {
    /// A bit for each of its two pegs.
    pub pegs: u8,
    pub block: usize,
    /// What turns the new arrangement into its block's own. The small disks need it too.
    pub renaming: usize,
}

/// Finds the cell of any position.
#[derive(Debug)]
pub(super) struct Index {
    puzzle: Puzzle,
    large_disks: u8,
    small_disks: u8,
    renamings: Vec<Renaming>,
    /// For each arrangement of the large disks.
    block_of: Vec<usize>,
    /// For each block, the arrangement that it stands for.
    arrangements: Vec<u32>,
}

impl Index {
    pub fn new(puzzle: &Puzzle) -> Self {
        let small_disks = puzzle.disks() / 2;
        let large_disks = puzzle.disks() - small_disks;
        let renamings = Renaming::all(puzzle);
        let count = puzzle.rules().placings().pow(large_disks.into());
        let mut block_of: Vec<Option<usize>> = vec![None; count as usize];
        let mut arrangements: Vec<u32> = Vec::new();
        for large in 0..count {
            if block_of[large as usize].is_none() {
                for renaming in &renamings {
                    block_of[renaming.apply(large, large_disks) as usize] =
                        Some(arrangements.len());
                }
                arrangements.push(large);
            }
        }
        let block_of = block_of
            .into_iter()
            .map(|block| block.expect("one renaming leaves an arrangement as it is"))
            .collect();
        Self {
            puzzle: *puzzle,
            large_disks,
            small_disks,
            renamings,
            block_of,
            arrangements,
        }
    }

    pub const fn blocks(&self) -> usize {
        self.arrangements.len()
    }

    pub fn block_size(&self) -> usize {
        self.puzzle.rules().placings().pow(self.small_disks.into()) as usize
    }

    /// The cells of a position. There are several where its large disks leave interchangeable pegs
    /// empty, and all of them have the same distance.
    pub fn cells_of(&self, position: &Position) -> impl Iterator<Item = Cell> {
        let index = self.puzzle.index_of(position);
        let large = index / self.block_size() as u32;
        let small = index % self.block_size() as u32;
        self.renamings_into_its_block(large)
            .map(move |renaming| Cell {
                block: self.block_of[large as usize],
                small: self.renamings[renaming].apply(small, self.small_disks) as usize,
            })
    }

    fn renamings_into_its_block(&self, large: u32) -> impl Iterator<Item = usize> {
        let own = self.arrangements[self.block_of[large as usize]];
        (0..self.renamings.len())
            .filter(move |&index| self.renamings[index].apply(large, self.large_disks) == own)
    }

    /// The puzzle of one half on its own.
    fn half(&self, disks: u8) -> Puzzle {
        Puzzle::standard(self.puzzle.rules(), disks).expect("half of the disks fit")
    }

    pub fn small_arrangements(&self) -> Vec<Small> {
        let half = self.half(self.small_disks);
        let rules = half.rules();
        let describe = |position: Position| Small {
            pegs: bits(
                rules
                    .pegs()
                    .iter()
                    .copied()
                    .filter(|&peg| position.height(peg) > 0),
            ),
            neighbours: rules
                .moves(&position)
                .map(|(_, next)| half.index_of(&next) as u16)
                .collect(),
        };
        half.positions().map(describe).collect()
    }

    /// For each renaming, what it makes of each arrangement of the small disks.
    pub fn renamed_small_arrangements(&self) -> Vec<Vec<u16>> {
        let all = |renaming: &Renaming| {
            (0..self.block_size() as u32)
                .map(|small| renaming.apply(small, self.small_disks) as u16)
                .collect()
        };
        self.renamings.iter().map(all).collect()
    }

    pub fn crossings_from(&self, block: usize) -> Vec<Crossing> {
        let half = self.half(self.large_disks);
        let position = half.position_at(self.arrangements[block]);
        let mut crossings: Vec<Crossing> = Vec::new();
        for (movement, next) in half.rules().moves(&position) {
            let large = half.index_of(&next);
            crossings.extend(
                self.renamings_into_its_block(large)
                    .map(|renaming| Crossing {
                        pegs: bits([movement.from(), movement.to()]),
                        block: self.block_of[large as usize],
                        renaming,
                    }),
            );
        }
        crossings
    }
}

fn bits(pegs: impl IntoIterator<Item = Peg>) -> u8 {
    pegs.into_iter().map(|peg| 1 << peg.index()).sum()
}
