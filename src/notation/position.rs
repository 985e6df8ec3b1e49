//! Positions as peg letters.
//!
//! With two colours each size has two letters: a capital for its light disk and a small letter for
//! its dark one. The light disk comes first, unless it lies on the dark one.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::puzzle::{Peg, Position, PuzzleError, Twins};

impl FromStr for Position {
    type Err = PuzzleError;

    /// Reads one peg letter for each disk, largest first, in either case.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let peg = |letter: char| Peg::from_letter(letter).ok_or(PuzzleError::NotAPeg(letter));
        Self::from_pegs(&text.chars().map(peg).collect::<Result<Vec<Peg>, _>>()?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for size in (1..=self.disks()).rev() {
            if !self.has_two_colours() {
                f.write_char(self.peg_of(size).letter())?;
                continue;
            }
            let Twins {
                light,
                dark,
                dark_on_top,
            } = self.twins(size);
            let mut letters = [light.letter(), dark.letter().to_ascii_lowercase()];
            if light == dark && !dark_on_top {
                letters.reverse();
            }
            for letter in letters {
                f.write_char(letter)?;
            }
        }
        Ok(())
    }
}

/// Reads a position of two colours, exactly as it is displayed.
pub(super) fn parse_two_colours(text: &str) -> Option<Position> {
    let twins = |letters: &[u8]| {
        let peg =
            |case: fn(&u8) -> bool| Peg::from_letter(letters.iter().copied().find(case)?.into());
        let light = peg(u8::is_ascii_uppercase)?;
        let dark = peg(u8::is_ascii_lowercase)?;
        Some(Twins {
            light,
            dark,
            dark_on_top: letters[0].is_ascii_uppercase(),
        })
    };
    Position::from_twins(
        &text
            .as_bytes()
            .chunks(2)
            .map(twins)
            .collect::<Option<Vec<_>>>()?,
    )
    .ok()
}
