//! A chain of reasoning, as far as it is shown.

use crate::game::coaching::chain::Chain;
use crate::game::coaching::coach::{Mistake, MistakeKind};
use crate::game::coaching::hint::Hint;
use crate::puzzle::{Move, Position};
use crate::solver::{Route, Solver};

pub struct Reasoning<'a> {
    pub chain: &'a Chain,
    /// How many links the player has worked out, while the next is being asked for.
    pub answered: Option<usize>,
    pub parting: Option<Parting>,
}

/// The link that the player went against, and how.
pub struct Parting {
    pub link: usize,
    pub words: String,
}

impl<'a> Reasoning<'a> {
    pub const fn of(chain: &'a Chain) -> Self {
        Self {
            chain,
            answered: None,
            parting: None,
        }
    }
}

/// A mistake, beside what should have been played.
pub struct Correction {
    /// The position before the mistake.
    pub position: Position,
    pub played: Move,
    pub kind: Option<MistakeKind>,
    pub better: Hint,
}

impl Correction {
    pub fn of(mistake: &Mistake, route: &Route, solver: &Solver) -> Option<Self> {
        let position = route.position_after(mistake.number - 1)?;
        let better = Hint::at(&position, solver)
            .ok()??
            .or_tower(&position, mistake.height, solver);

        Some(Self {
            position,
            played: mistake.played,
            kind: mistake.kind(solver.puzzle(), route, &better.chain),
            better,
        })
    }

    pub fn reasoning(&self) -> Reasoning<'_> {
        let chain = &self.better.chain;
        let parting = self.position.top(self.played.from()).map(|disk| Parting {
            link: chain.parting(disk),
            words: format!("you moved {disk} to {}", self.played.to()),
        });
        Reasoning {
            parting,
            ..Reasoning::of(chain)
        }
    }
}
