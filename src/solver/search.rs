//! Exact distances by breadth-first search from the goal, for the rules that have no formula.
//! Under all of those a move can be taken back, so the way from the goal is also the way to it.

use std::ops::ControlFlow;

use super::halves::{Cell, Crossing, Index, Small};
use crate::puzzle::{Position, Puzzle};

/// A puzzle with no more positions than this can always be searched.
///
/// Some larger ones can too. Where the goal is one tower, the search reaches 14 disks on four pegs,
/// 12 on five and 11 on six. The classic, cyclic and adjacent rules on three pegs need no search,
/// and have no limit. [`Unknown::TooLarge`](super::Unknown::TooLarge) gives a puzzle's own limit.
pub const SEARCH_LIMIT: u32 = 1 << 22;

/// The most disks that can be searched with the rules and the kind of goal that `puzzle` has.
pub(super) fn max_disks(puzzle: &Puzzle) -> u8 {
    let rules = puzzle.rules();
    match (puzzle.goal().tower_peg(), rules.peg_count()) {
        (Some(_), 4) => 14,
        (Some(_), 5) => 12,
        (Some(_), 6) => 11,
        _ => SEARCH_LIMIT.ilog(rules.placings()) as u8,
    }
}

/// The distance from every position to one goal.
#[derive(Debug)]
pub(super) struct Table {
    index: Index,
    distances: Distances,
}

impl Table {
    /// Tells `progress` each new percentage, and gives nothing if that breaks off.
    pub fn build(puzzle: &Puzzle, mut progress: impl FnMut(u8) -> ControlFlow<()>) -> Option<Self> {
        debug_assert!(puzzle.rules().is_reversible());
        let index = Index::new(puzzle);
        let mut search = Search::new(&index);
        let mut frontier = CellSet::new(&index);
        for cell in index.cells_of(&puzzle.goal()) {
            search.distances.set_if_new(cell, 0);
            search.next.insert(cell);
        }
        let cells = index.blocks() * index.block_size();
        let mut visited = 0;
        let mut percent_told = 0;
        let mut distance = 0;
        while visited < cells {
            std::mem::swap(&mut frontier, &mut search.next);
            distance += 1;
            for block in 0..index.blocks() {
                for small in frontier.drain(block) {
                    search.reach_neighbours(Cell { block, small }, distance);
                    visited += 1;
                }
                let percent = (100 * visited as u64 / cells as u64) as u8;
                if percent > percent_told {
                    percent_told = percent;
                    progress(percent).continue_value()?;
                }
            }
        }
        let distances = search.distances;
        Some(Self { index, distances })
    }

    pub fn distance(&self, position: &Position) -> u128 {
        let cell = self.index.cells_of(position).next();
        self.distances
            .get(cell.expect("every position has a cell"))
            .into()
    }
}

/// What a search needs while it runs.
struct Search {
    small: Vec<Small>,
    renamed: Vec<Vec<u16>>,
    crossings: Vec<Vec<Crossing>>,
    distances: Distances,
    /// The cells that have been reached, and whose neighbours have not been looked at.
    next: CellSet,
}

impl Search {
    fn new(index: &Index) -> Self {
        Self {
            small: index.small_arrangements(),
            renamed: index.renamed_small_arrangements(),
            crossings: (0..index.blocks())
                .map(|block| index.crossings_from(block))
                .collect(),
            distances: Distances::new(index),
            next: CellSet::new(index),
        }
    }

    fn reach_neighbours(&mut self, cell: Cell, distance: u16) {
        let mut reach = |block: usize, small: u16| {
            let cell = Cell {
                block,
                small: small.into(),
            };
            if self.distances.set_if_new(cell, distance) {
                self.next.insert(cell);
            }
        };
        let small = &self.small[cell.small];
        for &neighbour in &small.neighbours {
            reach(cell.block, neighbour);
        }
        for crossing in &self.crossings[cell.block] {
            if crossing.pegs & small.pegs == 0 {
                reach(crossing.block, self.renamed[crossing.renaming][cell.small]);
            }
        }
    }
}

/// A byte for each cell. Only bicolor has distances past 254, and gets a second byte then.
#[derive(Debug)]
struct Distances {
    block_size: usize,
    /// 0 for a cell not yet reached, and otherwise 1 more than the distance, less its laps.
    remainders: Vec<u8>,
    laps: Vec<u8>,
}

impl Distances {
    const LAP: u16 = 255;

    fn new(index: &Index) -> Self {
        let block_size = index.block_size();
        Self {
            block_size,
            remainders: vec![0; index.blocks() * block_size],
            laps: Vec::new(),
        }
    }

    /// Says whether the cell had no distance before.
    fn set_if_new(&mut self, cell: Cell, distance: u16) -> bool {
        let place = cell.block * self.block_size + cell.small;
        if self.remainders[place] != 0 {
            return false;
        }
        self.remainders[place] = (distance % Self::LAP) as u8 + 1;
        if distance >= Self::LAP {
            self.laps.resize(self.remainders.len(), 0);
            self.laps[place] = (distance / Self::LAP) as u8;
        }
        true
    }

    fn get(&self, cell: Cell) -> u16 {
        let place = cell.block * self.block_size + cell.small;
        let laps = self.laps.get(place).copied().unwrap_or(0);
        u16::from(laps) * Self::LAP + u16::from(self.remainders[place]) - 1
    }
}

/// A bit for each cell. Taking them out block by block keeps the search within the cache.
struct CellSet {
    words_per_block: usize,
    words: Vec<u64>,
}

impl CellSet {
    fn new(index: &Index) -> Self {
        let words_per_block = index.block_size().div_ceil(64);
        Self {
            words_per_block,
            words: vec![0; index.blocks() * words_per_block],
        }
    }

    fn insert(&mut self, cell: Cell) {
        self.words[cell.block * self.words_per_block + cell.small / 64] |= 1 << (cell.small % 64);
    }

    /// Takes out the cells of one block.
    fn drain(&mut self, block: usize) -> impl Iterator<Item = usize> {
        let words = &mut self.words[block * self.words_per_block..][..self.words_per_block];
        let nonempty = words.iter_mut().enumerate().filter(|(_, word)| **word != 0);
        nonempty.flat_map(|(index, word)| {
            let mut bits = std::mem::take(word);
            std::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(64 * index + lowest)
            })
        })
    }
}
