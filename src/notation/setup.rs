//! Making a puzzle from what the player asks for, on the command line or in the new-game panel.

use thiserror::Error;

use super::position::parse_position;
use crate::puzzle::{Peg, Position, Puzzle, PuzzleError, Rules, Variant};

#[derive(Debug, Error, PartialEq, Eq)]
pub enum SetupError {
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error("the {0} is empty: write one peg letter for each disk, largest first, as in ACB")]
    Empty(&'static str),
    #[error(
        "the {end} has {found} disks, not {disks}: \
         give one peg letter for each disk, or one for all"
    )]
    WrongLength {
        end: &'static str,
        found: u8,
        disks: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub disks: Option<u8>,
    pub variant: Variant,
    pub pegs: u8,
    pub from: Option<String>,
    pub to: Option<String>,
}

impl Setup {
    /// `usual_disks` counts only if nothing else says how many there are.
    pub fn puzzle(&self, usual_disks: u8) -> Result<Puzzle, SetupError> {
        let rules = Rules::new(self.variant, self.pegs)?;
        let (from, to) = (
            read("start", self.from.as_deref(), rules)?,
            read("goal", self.to.as_deref(), rules)?,
        );
        let spelt_out = |end: &Option<Position>| {
            end.filter(|position| !is_a_peg(position))
                .map(|position| position.disks())
        };
        if let (Some(start), Some(goal)) = (spelt_out(&from), spelt_out(&to))
            && start != goal
        {
            return Err(PuzzleError::DifferentLengths { start, goal }.into());
        }
        let disks = self
            .disks
            .or(spelt_out(&from))
            .or(spelt_out(&to))
            .unwrap_or(usual_disks);
        let standard = Puzzle::standard(rules, disks)?;
        let end = |end: &'static str, given: Option<Position>, usual: Position| match given {
            None => Ok(usual),
            Some(single) if is_a_peg(&single) => Ok(Position::tower(disks, single.peg_of(1))?),
            Some(position) if position.disks() == disks => Ok(position),
            Some(position) => Err(SetupError::WrongLength {
                end,
                found: position.disks(),
                disks,
            }),
        };
        Ok(Puzzle::new(
            rules,
            end("start", from, standard.start())?,
            end("goal", to, standard.goal())?,
        )?)
    }
}

/// One letter stands for a whole tower on that peg.
const fn is_a_peg(position: &Position) -> bool {
    position.total_disks() == 1
}

/// Reads a position. The pegs of plain disks may be digits as well as letters.
fn read(
    end: &'static str,
    text: Option<&str>,
    rules: Rules,
) -> Result<Option<Position>, SetupError> {
    let Some(text) = text else { return Ok(None) };
    let numbered = |digit: char| Peg::new(digit.to_digit(10)?.checked_sub(1)? as usize);
    let letters: String = text
        .chars()
        .map(|c| numbered(c).map_or(c, Peg::letter))
        .collect();
    if letters.is_empty() {
        return Err(SetupError::Empty(end));
    }
    if rules.variant().has_two_colours() {
        return Ok(Some(parse_position(rules, text)?));
    }
    Ok(Some(letters.parse()?))
}
