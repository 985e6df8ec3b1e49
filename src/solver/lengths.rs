//! How many moves a tower takes, and where it is best split.

use std::sync::{LazyLock, OnceLock};

use crate::puzzle::{MAX_DISKS, Peg, Rules, Variant};

const COUNTS: usize = MAX_DISKS as usize + 1;

/// The moves that a tower takes, by its first peg and its last.
pub(super) type TowerLengths = [[u128; 3]; 3];

/// For each number of disks from 0, under rules with three pegs.
pub(super) fn tower_lengths(rules: Rules) -> &'static [TowerLengths] {
    static TABLES: [OnceLock<Vec<TowerLengths>>; Variant::ALL.len()] =
        [const { OnceLock::new() }; _];
    TABLES[rules.variant() as usize].get_or_init(|| three_peg_lengths(rules))
}

fn three_peg_lengths(rules: Rules) -> Vec<TowerLengths> {
    let mut table: Vec<TowerLengths> = vec![[[0; 3]; 3]; COUNTS];
    for disks in 1..=MAX_DISKS {
        for movement in rules.pairs() {
            let smaller = table[usize::from(disks) - 1];
            let moves = |from: Peg, to: Peg| smaller[from.index()][to.index()];
            let (from, to) = (movement.from(), movement.to());
            let spare = from.third(to);
            table[usize::from(disks)][from.index()][to.index()] = if rules.links(movement) {
                moves(from, spare) + 1 + moves(spare, to)
            } else {
                moves(from, to) + 1 + moves(to, from) + 1 + moves(from, to)
            };
        }
    }
    table
}

#[derive(Clone, Copy, Default)]
pub(super) struct Split {
    /// How many of the smallest disks wait on a spare peg while the rest move.
    pub waiting: u8,
    pub moves: u128,
}

/// The Frame–Stewart choice, when any disk may go to any peg.
pub(super) fn best_split(pegs: usize, disks: u8) -> Split {
    static BY_EXTRA_PEGS: LazyLock<Vec<[Split; COUNTS]>> = LazyLock::new(frame_stewart);
    match pegs - 3 {
        0 => three_peg_split(disks),
        extra => BY_EXTRA_PEGS[extra][usize::from(disks)],
    }
}

const fn three_peg_split(disks: u8) -> Split {
    Split {
        waiting: disks.saturating_sub(1),
        moves: (1 << disks) - 1,
    }
}

fn frame_stewart() -> Vec<[Split; COUNTS]> {
    let mut tables = vec![std::array::from_fn(|disks| three_peg_split(disks as u8))];
    for extra in 1..=Peg::ALL.len() - 3 {
        let one_peg_fewer: [Split; COUNTS] = tables[extra - 1];
        let mut table = [Split::default(); COUNTS];
        for disks in 1..COUNTS {
            let split = |waiting: usize| Split {
                waiting: waiting as u8,
                moves: 2 * table[waiting].moves + one_peg_fewer[disks - waiting].moves,
            };
            // Of equal splits the largest is taken, so that two disks or more always divide.
            let best = (0..disks).rev().map(split).min_by_key(|split| split.moves);
            table[disks] = best.unwrap_or_default();
        }
        tables.push(table);
    }
    tables
}
