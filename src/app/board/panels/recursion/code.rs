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

    const fn program(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../../../../assets/code/hanoi.py"),
            Self::Java => include_str!("../../../../../assets/code/Hanoi.java"),
            Self::C => include_str!("../../../../../assets/code/hanoi.c"),
            Self::Rust => include_str!("../../../../../assets/code/hanoi.rs"),
        }
    }
}

pub struct SourceCode {
    /// Missing for pseudocode.
    pub language: Option<Language>,
    pub rows: Vec<&'static str>,
}

impl SourceCode {
    /// Gives nothing for the rules that are solved by a search, and not by a recursion.
    pub fn of(rules: Rules, language: Language) -> Option<Self> {
        let (program, language) = match rules.variant() {
            Variant::Classic if rules.peg_count() == 3 => (language.program(), Some(language)),
            Variant::Classic => (
                include_str!("../../../../../assets/code/extra-pegs.txt"),
                None,
            ),
            Variant::Cyclic => (include_str!("../../../../../assets/code/cyclic.txt"), None),
            Variant::Adjacent => (
                include_str!("../../../../../assets/code/adjacent.txt"),
                None,
            ),
            Variant::Bicolor | Variant::BicolorEasy => return None,
        };
        // The function runs from its heading to the next blank line.
        let from_heading = program.lines().skip_while(|row| !row.contains("hanoi("));
        let function: Vec<&str> = from_heading.take_while(|row| !row.is_empty()).collect();
        let indent = function[0].len() - function[0].trim_start().len();
        let rows = function.iter().map(|row| &row[indent..]).collect();
        Some(Self { language, rows })
    }

    /// The row that `frame` is running, unless it is a move outside the function.
    pub fn row_of(&self, frame: &Frame) -> Option<usize> {
        let row_with = |text: &str| self.rows.iter().position(|row| row.contains(text));
        let (test, return_) = (row_with("n == 1")?, row_with("return")?);
        let call = frame.call();
        match frame.line() {
            _ if frame.is_bare_move() => None,
            Line::Entering => Some(0),
            Line::Testing => Some(test),
            Line::Moved(_) if call.disks() == 1 => Some(test + 1),
            Line::Returning => Some(return_),
            Line::Choosing => Some(return_ + 1),
            Line::Calling(part) | Line::Returned(part) | Line::Moved(part) => {
                // Where the way isn't open, the three rows of the direct way are passed over.
                let passed = if call.rules.links(call.movement) {
                    0
                } else {
                    3
                };
                let is_part = |&index: &usize| {
                    let row = self.rows[index].trim_start();
                    row.starts_with("hanoi(") || row.starts_with("move")
                };
                (return_ + 1..self.rows.len())
                    .filter(is_part)
                    .nth(passed + part)
            }
        }
    }
}
