//! The ladder of graded puzzles, which is written in `assets/ladder.toml`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::game::records::record::stored_puzzle;
use crate::puzzle::Puzzle;

#[derive(Debug, Deserialize)]
pub struct Rung {
    pub name: String,
    #[serde(with = "stored_puzzle")]
    pub puzzle: Puzzle,
    /// The one thing that it teaches.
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

pub fn ladder() -> &'static [Rung] {
    #[derive(Deserialize)]
    struct Ladder {
        rung: Vec<Rung>,
    }
    static LADDER: LazyLock<Ladder> = LazyLock::new(|| {
        toml::from_str(include_str!("../../../assets/ladder.toml")).expect("the ladder is valid")
    });
    &LADDER.rung
}
