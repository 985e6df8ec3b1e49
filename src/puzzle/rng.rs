//! A seeded random generator.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

use super::{Position, Rules};

/// Random numbers that a seed fixes on every platform and in every release.
///
/// Seeds and dailies are shared between people, so the generator, its stream and the way
/// a number is cut down to a range must never change.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1883))
    }

    /// A number from 0 up to, and not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A seed that is short enough to type.
    pub fn seed(&mut self) -> u64 {
        self.below(1_000_000_000).into()
    }

    /// The disks of `position`, placed at random.
    pub fn shuffle(&mut self, rules: Rules, position: &Position) -> Position {
        position.rearranged(|| self.below(rules.placings()))
    }
}
