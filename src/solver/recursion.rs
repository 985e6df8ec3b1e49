//! How a call divides into smaller calls, and how many moves that comes to.

use std::sync::{LazyLock, OnceLock};

use super::Call;
use crate::puzzle::{MAX_DISKS, Move, Peg, Rules, Variant};

const COUNTS: usize = MAX_DISKS as usize + 1;

/// The parts of a call that is more than one move. Some may have no disks.
pub(super) fn expand(call: Call) -> [Option<Call>; 5] {
    let (from, to) = (call.movement.from(), call.movement.to());
    let spare = call.open_pegs().find(|&peg| !call.movement.touches(peg));
    let spare = spare.expect("a call has at least three open pegs");

    // On three pegs all but the largest disk wait aside; more pegs let more disks stay behind.
    let waiting = best_split(call).waiting;
    let upper = Call {
        largest: call.smallest + waiting - 1,
        ..call
    };
    let lower = Call {
        smallest: upper.largest + 1,
        ..call
    };
    let lower = Call {
        blocked: call.blocked | 1 << spare.index(),
        ..lower
    };
    let go = |part: Call, from: Peg, to: Peg| {
        Some(Call {
            movement: Move::between(from, to),
            ..part
        })
    };

    if call.rules.links(call.movement) {
        [
            go(upper, from, spare),
            go(lower, from, to),
            go(upper, spare, to),
            None,
            None,
        ]
    } else {
        // The largest disk has to stop on the spare peg, and the others dodge it twice.
        [
            go(upper, from, to),
            go(lower, from, spare),
            go(upper, to, from),
            go(lower, spare, to),
            go(upper, from, to),
        ]
    }
}

pub(super) fn length(call: Call) -> u128 {
    if call.rules.peg_count() > 3 {
        return best_split(call).moves;
    }
    let lengths = &tower_lengths(call.rules)[usize::from(call.disks())];
    lengths[call.movement.from().index()][call.movement.to().index()]
}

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
            let moves = |part: Call| match part.largest {
                largest if largest == disks => 1,
                _ => smaller[part.movement.from().index()][part.movement.to().index()],
            };
            let parts = expand(Call::tower(rules, disks, movement))
                .into_iter()
                .flatten();
            table[usize::from(disks)][movement.from().index()][movement.to().index()] =
                parts.map(moves).sum();
        }
    }
    table
}

#[derive(Clone, Copy, Default)]
struct Split {
    /// How many of the smallest disks wait on a spare peg while the rest move.
    waiting: u8,
    moves: u128,
}

/// The Frame–Stewart choice for a call, when any disk may go to any peg.
fn best_split(call: Call) -> Split {
    static BY_EXTRA_PEGS: LazyLock<Vec<[Split; COUNTS]>> = LazyLock::new(frame_stewart);
    match call.open_pegs().count() - 3 {
        0 => three_peg_split(call.disks()),
        extra => BY_EXTRA_PEGS[extra][usize::from(call.disks())],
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
