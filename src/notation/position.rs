//! Positions as peg letters.
//!
//! With two colours each size has two letters: a capital for its light disk and a small letter for
//! its dark one. The light disk comes first, unless it lies on the dark one.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::puzzle::{Peg, Position, Puzzle, PuzzleError, Rules, Twins};

/// Reads back any position that is displayed under `rules`.
///
/// The letters alone don't say what the disks are: `AbBa` is a bicolor position, and it is also
/// four plain disks written in mixed case.
///
/// # Errors
///
/// If the text isn't a position of the disks and the pegs that the rules have.
///
/// ```
/// use hanoi::notation::parse_position;
/// use hanoi::puzzle::{Puzzle, Rules, Variant};
///
/// let bicolor = Rules::new(Variant::Bicolor, 3)?;
/// assert_eq!(parse_position(bicolor, "AbBa")?, Puzzle::standard(bicolor, 2)?.start());
/// assert_eq!(parse_position(Rules::CLASSIC, "AbBa")?.to_string(), "ABBA");
/// assert!(parse_position(Rules::CLASSIC, "AD").is_err());
/// # Ok::<(), hanoi::puzzle::PuzzleError>(())
/// ```
pub fn parse_position(rules: Rules, text: &str) -> Result<Position, PuzzleError> {
    let position = if rules.variant().has_two_colours() {
        parse_two_colours(text)?
    } else {
        text.parse()?
    };
    Ok(Puzzle::new(rules, position, position)?.start())
}

impl FromStr for Position {
    type Err = PuzzleError;

    /// Reads one peg letter for each disk, largest first, in either case. The disks are taken to
    /// be plain ones: for a position that may be bicolor, use [`parse_position`].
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
fn parse_two_colours(text: &str) -> Result<Position, PuzzleError> {
    let twins = |letters: &[u8]| {
        let peg =
            |case: fn(&u8) -> bool| Peg::from_letter(letters.iter().copied().find(case)?.into());
        Some(Twins {
            light: peg(u8::is_ascii_uppercase)?,
            dark: peg(u8::is_ascii_lowercase)?,
            dark_on_top: letters[0].is_ascii_uppercase(),
        })
    };
    let sizes: Option<Vec<Twins>> = text.as_bytes().chunks(2).map(twins).collect();
    Position::from_twins(&sizes.ok_or(PuzzleError::NotTwoColours)?)
}
