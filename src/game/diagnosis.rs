//! Telling from a program's output what is wrong with its recursion.
//!
//! This is mutation testing in reverse. A small model of the textbook function is run with each
//! single mistake in it, beside the list, and a mutant drops out at the first move that differs.

use strum::VariantArray;

use crate::notation::ListedMove;
use crate::puzzle::{Peg, Puzzle, Variant};
use crate::solver::Role::{self, Source, Spare, Target};

/// Every order of the three. A move takes the first two, as its start and its end.
const ORDERS: [[Role; 3]; 6] = [
    [Source, Target, Spare],
    [Source, Spare, Target],
    [Target, Source, Spare],
    [Target, Spare, Source],
    [Spare, Source, Target],
    [Spare, Target, Source],
];

/// The lines of the function that take pegs, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Line {
    BaseCase,
    FirstCall,
    Move,
    SecondCall,
}

impl Line {
    /// What the textbook passes.
    pub const fn roles(self) -> [Role; 3] {
        match self {
            Self::BaseCase | Self::Move => [Source, Target, Spare],
            Self::FirstCall => [Source, Spare, Target],
            Self::SecondCall => [Spare, Target, Source],
        }
    }
}

/// Why a list is what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It is the right solution for this other number of disks.
    Disks(u8),
    /// It is the right solution to this other peg.
    Goal(Peg),
    Pegs(Line, [Role; 3]),
    LeftOut(Line),
    MoveFirst,
    MoveLast,
    /// The base case goes on, and a call for no disks does nothing.
    NoReturn,
    /// The base case goes on, and nothing stops the calls before the stack overflows.
    Overflow,
}

impl Cause {
    fn mistakes() -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for &line in Line::VARIANTS {
            let others = ORDERS.into_iter().filter(|&order| order != line.roles());
            all.extend(others.map(|order| Self::Pegs(line, order)));
            all.push(Self::LeftOut(line));
        }
        all.extend([
            Self::MoveFirst,
            Self::MoveLast,
            Self::NoReturn,
            Self::Overflow,
        ]);
        all
    }

    /// The function's lines in the order in which they run, each with what it passes.
    fn function(self) -> Vec<(Line, [Role; 3])> {
        let mut lines: Vec<(Line, [Role; 3])> = Line::VARIANTS
            .iter()
            .map(|&line| (line, line.roles()))
            .collect();
        match self {
            Self::Pegs(line, order) => lines[line as usize].1 = order,
            Self::LeftOut(line) => drop(lines.remove(line as usize)),
            Self::MoveFirst => lines.swap(Line::Move as usize, Line::FirstCall as usize),
            Self::MoveLast => lines.swap(Line::Move as usize, Line::SecondCall as usize),
            Self::Disks(_) | Self::Goal(_) | Self::NoReturn | Self::Overflow => {}
        }
        lines
    }
}

/// A call that is under way.
struct Frame {
    disks: u8,
    pegs: [Peg; 3],
    next_line: usize,
}

/// The function with one change, as an iterator over the disks and pegs that it prints.
struct Mutant {
    cause: Cause,
    lines: Vec<(Line, [Role; 3])>,
    stack: Vec<Frame>,
}

impl Mutant {
    fn new(cause: Cause, disks: u8, source: Peg, target: Peg) -> Self {
        Self {
            cause,
            lines: cause.function(),
            stack: vec![Frame {
                disks,
                pegs: [source, target, source.third(target)],
                next_line: 0,
            }],
        }
    }
}

impl Iterator for Mutant {
    type Item = (u8, (Peg, Peg));

    fn next(&mut self) -> Option<Self::Item> {
        let returns = !matches!(self.cause, Cause::NoReturn | Cause::Overflow);
        loop {
            let frame = self.stack.last_mut()?;
            let Some(&(line, roles)) = self.lines.get(frame.next_line) else {
                self.stack.pop();
                continue;
            };
            frame.next_line += 1;
            let disks = frame.disks;
            let pegs = roles.map(|role| frame.pegs[role as usize]);
            match line {
                Line::BaseCase if disks > 1 => {}
                Line::BaseCase => return Some((disks, (pegs[0], pegs[1]))),
                _ if disks == 1 && returns => drop(self.stack.pop()),
                Line::Move => return Some((disks, (pegs[0], pegs[1]))),
                Line::FirstCall | Line::SecondCall if disks > 1 => self.stack.push(Frame {
                    disks: disks - 1,
                    pegs,
                    next_line: 0,
                }),
                _ if self.cause == Cause::Overflow => self.stack.clear(),
                _ => {}
            }
        }
    }
}

/// The mutants that have printed a list's every move so far.
pub struct Diagnosis {
    disks: u8,
    moves: u128,
    mutants: Vec<Mutant>,
}

impl Diagnosis {
    /// It finds nothing unless the puzzle is a classic tower on three pegs.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (rules, disks) = (puzzle.rules(), puzzle.disks());
        let is_classic = rules.variant() == Variant::Classic && rules.peg_count() == 3;
        let towers = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg());
        let mut mutants: Vec<Mutant> = Vec::new();
        if let Some((source, target)) = towers.filter(|(from, to)| is_classic && from != to) {
            // A solution begins with that for two disks fewer, so two stand for every size.
            for tallest in [63, 64] {
                mutants.push(Mutant::new(Cause::Disks(tallest), tallest, source, target));
            }
            let spare = source.third(target);
            mutants.push(Mutant::new(Cause::Goal(spare), disks, source, spare));
            let mistakes = Cause::mistakes().into_iter();
            mutants.extend(mistakes.map(|cause| Mutant::new(cause, disks, source, target)));
        }
        Self {
            disks,
            moves: 0,
            mutants,
        }
    }

    /// Takes the list's next move, legal or not.
    pub fn add(&mut self, listed: &ListedMove) {
        self.moves += 1;
        self.mutants.retain_mut(|mutant| {
            mutant.next().is_some_and(|(disk, pegs)| {
                pegs == listed.pegs() && listed.disk().is_none_or(|named| named == u64::from(disk))
            })
        });
    }

    pub fn is_open(&self) -> bool {
        !self.mutants.is_empty()
    }

    /// The causes that would give exactly this list, the simplest first. A right list has none.
    pub fn finish(self) -> Vec<Cause> {
        let size = (self.moves + 1).ilog2() as u8;
        let is_a_solution_long = (self.moves + 1).is_power_of_two() && size > 0;
        let mut causes: Vec<Cause> = Vec::new();
        for mut mutant in self.mutants {
            let has_ended = mutant.next().is_none();
            match mutant.cause {
                Cause::Disks(tallest) if is_a_solution_long && size % 2 == tallest % 2 => {
                    causes.push(Cause::Disks(size));
                }
                cause if has_ended => causes.push(cause),
                _ => {}
            }
        }
        if causes.contains(&Cause::Disks(self.disks)) {
            causes.clear();
        }
        causes
    }
}
