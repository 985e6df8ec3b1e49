//! Choosing a dialect by trying them all on the opening of a list.

use super::dialect::{Assembler, Columns, Dialect};
use super::item::Role::{Disk, From, Step, To};
use super::item::{Item, Role};
use super::{ReadError, ReadOptions};
use crate::puzzle::{Peg, Position, Puzzle};

/// Likeliest first, which breaks ties.
const USUAL_COLUMNS: [&[Role]; 11] = [
    &[From, To],
    &[Disk, From, To],
    &[Step, From, To],
    &[From, To, Disk],
    &[From, To, Step],
    &[Step, Disk, From, To],
    &[Step, From, To, Disk],
    &[Disk, Step, From, To],
    &[Disk, From, To, Step],
    &[From, To, Disk, Step],
    &[From, To, Step, Disk],
];

/// How the opening fares in one dialect.
struct Trial {
    dialect: Dialect,
    moves: Vec<(Peg, Peg)>,
    /// The item at which it can't be read, and the one at which it breaks a rule.
    unreadable_at: Option<usize>,
    illegal_at: Option<usize>,
    illegal_line: u64,
}

/// Higher is better, and an earlier field counts for more than all the later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    finds_something: bool,
    readable_until: usize,
    legal_until: usize,
}

/// What sets one reading apart from another, and the flag that asks for it.
struct Difference {
    words: String,
    flag: String,
}

impl Trial {
    fn run(dialect: Dialect, items: &[Item], puzzle: &Puzzle) -> Option<Self> {
        let mut assembler = Assembler::new(dialect.clone(), puzzle);
        let mut trial = Self {
            dialect,
            moves: Vec::new(),
            unreadable_at: None,
            illegal_at: None,
            illegal_line: 0,
        };
        let mut position: Position = puzzle.start();
        for (index, &item) in items.iter().enumerate() {
            let Ok(listed) = assembler.take(item) else {
                // Dialects that fail on the same line fail alike, wherever on it they notice.
                let line_end = items[index..]
                    .iter()
                    .position(|item| matches!(item, Item::Break));
                trial.unreadable_at = Some(index + line_end.unwrap_or(0));
                break;
            };
            let Some(listed) = listed else { continue };
            trial.moves.push(listed.pegs());
            if trial.illegal_at.is_some() {
                continue;
            }
            match listed.apply(puzzle.rules(), &position) {
                Ok((_, next)) => position = next,
                Err(_) => {
                    trial.illegal_at = Some(index);
                    trial.illegal_line = listed.line();
                }
            }
        }
        // Without a disk 0 in the list, counting from 0 would only excuse a wrongly named disk.
        (trial.dialect.first_disk == 1 || assembler.names_disk_zero).then_some(trial)
    }

    fn merit(&self) -> Merit {
        let finds_a_fault = self.unreadable_at.is_some() && !self.dialect.is_packed;
        Merit {
            finds_something: !self.moves.is_empty() || finds_a_fault,
            readable_until: self.unreadable_at.unwrap_or(usize::MAX),
            legal_until: self.illegal_at.unwrap_or(usize::MAX),
        }
    }

    fn reads_whole(&self) -> bool {
        self.unreadable_at.is_none() && !self.moves.is_empty()
    }

    fn against(&self, other: &Self) -> Difference {
        let Dialect {
            columns, first_peg, ..
        } = &self.dialect;
        if *first_peg == other.dialect.first_peg {
            Difference {
                words: format!("with the columns {columns}"),
                flag: format!("--columns {columns}"),
            }
        } else {
            Difference {
                words: format!("with pegs numbered from {first_peg}"),
                flag: format!("--first-peg {first_peg}"),
            }
        }
    }
}

/// The dialect, and what the reader should be told about the choice.
pub fn choose(
    items: &[Item],
    header: Option<&[Role]>,
    puzzle: &Puzzle,
    options: &ReadOptions,
) -> Result<(Dialect, Vec<String>), ReadError> {
    let run = |dialect: Dialect| Trial::run(dialect, items, puzzle);
    let mut trials: Vec<Trial> = candidates(header, options)
        .into_iter()
        .filter_map(run)
        .collect();
    let follows_header = |trial: &Trial| Some(&trial.dialect.columns.0[..]) == header;
    if trials
        .iter()
        .any(|trial| follows_header(trial) && trial.reads_whole())
    {
        trials.retain(follows_header);
    }
    let best = trials
        .iter()
        .enumerate()
        .rev()
        .max_by_key(|(_, trial)| trial.merit());
    let (rank, best) = best.expect("the dialects that count disks from 1 are always tried");

    let mut notes: Vec<String> = Vec::new();
    if best.dialect.first_disk == 0 {
        notes.push("The list numbers disks from 0; this report numbers them from 1.".to_owned());
    }
    let differs = |rival: &Trial| {
        // Whether disks count from 0 is settled by a disk 0, and needs no flag.
        let is_settled =
            rival.dialect.first_disk != best.dialect.first_disk && rival.illegal_at.is_some();
        rival.reads_whole()
            && !is_settled
            && (rival.moves != best.moves || rival.illegal_at != best.illegal_at)
    };
    // A less likely dialect that also does worse is no rival, unless only the peg numbers differ.
    let is_plausible = |place: usize, rival: &Trial| {
        place < rank || rival.illegal_at.is_none() || rival.dialect.columns == best.dialect.columns
    };
    let rivals = trials
        .iter()
        .enumerate()
        .filter(|&(place, rival)| differs(rival) && is_plausible(place, rival));
    if let Some((_, rival)) = rivals.min_by_key(|(_, rival)| rival.illegal_at.is_some()) {
        let Difference {
            words: ours,
            flag: our_flag,
        } = best.against(rival);
        let Difference {
            words: theirs,
            flag: their_flag,
        } = rival.against(best);
        if rival.illegal_at.is_none() {
            return Err(ReadError::Ambiguous(format!(
                "{ours} or {theirs}. Say which with {our_flag} or {their_flag}"
            )));
        }
        let line = rival.illegal_line;
        notes.push(format!(
            "The list can be read two ways. It is read {ours}; \
             {theirs} it is illegal at line {line}. Settle it with {our_flag} or {their_flag}."
        ));
    }
    Ok((best.dialect.clone(), notes))
}

fn candidates(header: Option<&[Role]>, options: &ReadOptions) -> Vec<Dialect> {
    let orders: Vec<&[Role]> = match &options.columns {
        Some(columns) => vec![columns],
        None => header.into_iter().chain(USUAL_COLUMNS).collect(),
    };
    let first_pegs: &[u64] = match options.pegs_from_zero {
        Some(true) => &[0],
        Some(false) => &[1],
        None => &[1, 0],
    };
    let mut dialects: Vec<Dialect> = Vec::new();
    let mut add = |order: &[Role], is_packed: bool| {
        for &first_peg in first_pegs {
            for first_disk in [1, 0] {
                dialects.push(Dialect {
                    columns: Columns(order.to_vec()),
                    is_packed,
                    first_peg,
                    first_disk,
                });
            }
        }
    };
    for order in &orders {
        add(order, false);
    }
    if orders.iter().any(|&order| order == [From, To]) {
        add(&[From, To], true);
    }
    dialects
}
