//! The ladder of puzzles, which is written in `assets/ladder.toml`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::game::records::record::stored_puzzle;
use crate::puzzle::Puzzle;

pub const RUNGS_IN_A_CHAPTER: usize = 10;

#[derive(Debug, Deserialize)]
pub struct Rung {
    pub name: String,
    #[serde(with = "stored_puzzle")]
    pub puzzle: Puzzle,
    pub minimum: u64,
    /// The length of the obvious plan.
    pub obvious: u64,
    /// How many shortest solutions it has.
    pub solutions: usize,
    pub grade: u32,
    /// What makes it come out. It is a secret until a hint or a perfect solve.
    pub idea: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stars {
    Solved = 1,
    /// In the fewest moves.
    Perfect = 2,
    /// In the fewest moves, with no help and no undo.
    Unaided = 3,
}

#[derive(Deserialize)]
struct Ladder {
    chapters: Vec<String>,
    rung: Vec<Rung>,
}

static LADDER: LazyLock<Ladder> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/ladder.toml")).expect("the ladder is valid")
});

pub fn ladder() -> &'static [Rung] {
    &LADDER.rung
}

/// Their names.
pub fn chapters() -> &'static [String] {
    &LADDER.chapters
}
