//! A game in which several players take turns, one move each.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Relay(u8);

impl Relay {
    pub const MAX_PLAYERS: u8 = 6;

    /// Gives nothing for one player alone, or for too many.
    pub fn of(players: u8) -> Option<Self> {
        (2..=Self::MAX_PLAYERS)
            .contains(&players)
            .then_some(Self(players))
    }

    pub const fn players(self) -> u8 {
        self.0
    }

    /// Who makes the move that follows `moves` others, counted from 1.
    pub fn turn_after(self, moves: u128) -> u8 {
        (moves % u128::from(self.0)) as u8 + 1
    }
}

impl TryFrom<u8> for Relay {
    type Error = &'static str;

    fn try_from(players: u8) -> Result<Self, Self::Error> {
        Self::of(players).ok_or("a relay has 2 to 6 players")
    }
}
