//! Solutions, ways to spoil them, and a judge that shares nothing with the library.

use crate::dice::Dice;

/// A disk, and the pegs that it goes from and to, counted from 0.
pub type Move = (usize, usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Solved(usize),
    Unsolved(usize),
    Illegal,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Quality {
    Right,
    Spoilt,
}

/// A whole text, and the truth about its last list.
pub struct Answer {
    pub text: String,
    pub disks: usize,
    pub truth: Verdict,
}

fn solution(disks: usize, from: usize, to: usize) -> Vec<Move> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    let mut moves = solution(disks - 1, from, spare);
    moves.push((disks, from, to));
    moves.extend(solution(disks - 1, spare, to));
    moves
}

/// The first move and the last are the easiest to lose, so they are spoilt most often.
pub fn list(disks: usize, quality: Quality, dice: &mut Dice) -> Vec<Move> {
    let mut moves = solution(disks, 0, 2);
    if quality == Quality::Right {
        return moves;
    }
    let last = moves.len() - 1;
    let any = dice.below(moves.len());
    let at = dice.pick(&[0, last, any, any]);
    let (disk, from, to) = moves[at];
    let spare = 3 - from - to;
    match dice.below(8) {
        0 => drop(moves.remove(at)),
        1 => moves.insert(at, moves[at]),
        2 => moves.swap(at, if at == last { at - 1 } else { at + 1 }),
        3 => moves[at] = (disk, to, from),
        4 => moves[at] = (disk, from, spare),
        5 if disks > 2 => moves[at].0 = disk % disks + 1,
        6 => moves.truncate(last - at / 3),
        _ => drop(moves.splice(at..at, [(disk, from, to), (disk, to, from)])),
    }
    moves
}

pub fn start(disks: usize) -> [Vec<usize>; 3] {
    [(1..=disks).rev().collect(), Vec::new(), Vec::new()]
}

/// A template with `{d}`, `{f}` and `{t}` in it, filled in.
pub fn written(template: &str, pegs: [&str; 3], (disk, from, to): Move) -> String {
    let named = template.replace("{f}", pegs[from]).replace("{t}", pegs[to]);
    named.replace("{d}", &disk.to_string())
}

/// `names_disk` says, by its place, whether the text gives a move's disk.
pub fn truth(moves: &[Move], disks: usize, names_disk: impl Fn(usize) -> bool) -> Verdict {
    let mut stacks = start(disks);
    for (at, &(named, from, to)) in moves.iter().enumerate() {
        let Some(disk) = stacks[from].pop() else {
            return Verdict::Illegal;
        };
        let is_covering = stacks[to].last().is_some_and(|&below| below < disk);
        if from == to || is_covering || names_disk(at) && named != disk {
            return Verdict::Illegal;
        }
        stacks[to].push(disk);
    }
    if stacks[2].len() == disks {
        Verdict::Solved(moves.len())
    } else {
        Verdict::Unsolved(moves.len())
    }
}
