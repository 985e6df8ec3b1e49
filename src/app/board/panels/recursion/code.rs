//! The function that the code panel shows, from the programs in `assets/code/`.

use clap::ValueEnum;
use strum::{Display, VariantArray};

use crate::puzzle::{Rules, Variant};
use crate::solver::trace::{Frame, Line};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, ValueEnum, VariantArray)]
pub enum Language {
    #[default]
    Python,
    Java,
    C,
    Rust,
}

impl Language {
    pub fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }

    const fn program(self) -> Program {
        let (text, rows) = match self {
            Self::Python => (
                include_str!("../../../../../assets/code/hanoi.py"),
                RowNumbers::PYTHON,
            ),
            Self::Java => (
                include_str!("../../../../../assets/code/Hanoi.java"),
                RowNumbers::BRACES,
            ),
            Self::C => (
                include_str!("../../../../../assets/code/hanoi.c"),
                RowNumbers::BRACES,
            ),
            Self::Rust => (
                include_str!("../../../../../assets/code/hanoi.rs"),
                RowNumbers::BRACES,
            ),
        };
        Program { text, rows }
    }
}

struct Program {
    text: &'static str,
    rows: RowNumbers,
}

impl Program {
    const EXTRA_PEGS: Self = Self {
        text: include_str!("../../../../../assets/code/extra-pegs.txt"),
        rows: RowNumbers::EXTRA_PEGS,
    };
    const CYCLIC: Self = Self {
        text: include_str!("../../../../../assets/code/cyclic.txt"),
        rows: RowNumbers::TWO_WAYS,
    };
    const ADJACENT: Self = Self {
        text: include_str!("../../../../../assets/code/adjacent.txt"),
        rows: RowNumbers::TWO_WAYS,
    };
}

/// Where a function does each thing, counted from its heading.
#[derive(Clone, Copy)]
struct RowNumbers {
    test: usize,
    base_move: usize,
    base_return: usize,
    /// Only some recursions have a choice to make.
    choice: Option<usize>,
    /// The calls and the moves, where a disk may go straight to the target, and where it may not.
    direct_parts: &'static [usize],
    indirect_parts: &'static [usize],
}

impl RowNumbers {
    const PYTHON: Self = Self {
        test: 1,
        base_move: 2,
        base_return: 3,
        choice: None,
        direct_parts: &[4, 5, 6],
        indirect_parts: &[],
    };
    const BRACES: Self = Self {
        test: 2,
        base_move: 3,
        base_return: 4,
        direct_parts: &[6, 7, 8],
        ..Self::PYTHON
    };
    const EXTRA_PEGS: Self = Self {
        base_return: 2,
        choice: Some(3),
        ..Self::PYTHON
    };
    const TWO_WAYS: Self = Self {
        indirect_parts: &[8, 9, 10, 11, 12],
        ..Self::EXTRA_PEGS
    };
}

pub struct SourceCode {
    /// Missing for pseudocode.
    pub language: Option<Language>,
    pub rows: Vec<&'static str>,
    numbers: RowNumbers,
}

impl SourceCode {
    /// Gives nothing for the rules that are solved by a search, and not by a recursion.
    pub fn of(rules: Rules, language: Language) -> Option<Self> {
        let (program, language) = match rules.variant() {
            Variant::Classic if rules.peg_count() == 3 => (language.program(), Some(language)),
            Variant::Classic => (Program::EXTRA_PEGS, None),
            Variant::Cyclic => (Program::CYCLIC, None),
            Variant::Adjacent => (Program::ADJACENT, None),
            Variant::Bicolor | Variant::BicolorEasy => return None,
        };
        // The function runs from its heading to the next blank line.
        let from_heading = program
            .text
            .lines()
            .skip_while(|row| !row.contains("hanoi("));
        let function: Vec<&str> = from_heading.take_while(|row| !row.is_empty()).collect();
        let indent = function[0].len() - function[0].trim_start().len();
        let rows = function.iter().map(|row| &row[indent..]).collect();
        Some(Self {
            language,
            rows,
            numbers: program.rows,
        })
    }

    /// The row that `frame` is running, unless it is a move outside the function.
    pub fn row_of(&self, frame: &Frame) -> Option<usize> {
        let (numbers, call) = (self.numbers, frame.call());
        let parts = if call.rules.links(call.movement) {
            numbers.direct_parts
        } else {
            numbers.indirect_parts
        };
        match frame.line() {
            _ if frame.is_bare_move() => None,
            Line::Entering => Some(0),
            Line::Testing => Some(numbers.test),
            Line::Moving(_) if call.disks() == 1 => Some(numbers.base_move),
            Line::Leaving if call.disks() > 1 => parts.last().copied(),
            Line::Returning | Line::Leaving => Some(numbers.base_return),
            Line::Choosing => numbers.choice,
            Line::Calling(part) | Line::Moving(part) => parts.get(part).copied(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_row_numbers_point_at_the_rows_that_they_name() {
        let classic = Language::VARIANTS
            .iter()
            .map(|&language| (Variant::Classic, 3, language));
        let others = [
            (Variant::Classic, 4),
            (Variant::Cyclic, 3),
            (Variant::Adjacent, 3),
        ];
        for (variant, pegs, language) in
            classic.chain(others.map(|(variant, pegs)| (variant, pegs, Language::C)))
        {
            let SourceCode { rows, numbers, .. } =
                SourceCode::of(Rules::new(variant, pegs).unwrap(), language).unwrap();
            assert!(rows[numbers.test].contains("n == 1"));
            assert!(rows[numbers.base_move].contains("move"));
            assert!(rows[numbers.base_return].contains("return"));
            let is_part = |&row: &usize| {
                ["hanoi(", "move"]
                    .iter()
                    .any(|word| rows[row].trim().starts_with(word))
            };
            let parts: Vec<usize> = (numbers.base_return + 1..rows.len())
                .filter(is_part)
                .collect();
            assert_eq!(
                parts,
                [numbers.direct_parts, numbers.indirect_parts].concat()
            );
        }
    }
}
