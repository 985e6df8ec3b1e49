//! The disk in the air, at one moment.

use std::time::Duration;

use super::motion::{Motion, Spot};
use crate::puzzle::Peg;

/// The top disk of `peg`, drawn somewhere along `path` instead.
#[derive(Clone)]
pub struct Flight {
    pub peg: Peg,
    /// So many disks hang together.
    pub height: u8,
    pub path: Vec<Spot>,
    pub progress: f32,
    pub shakes: bool,
}

impl Flight {
    pub fn of(motion: &Motion, now: Duration) -> Option<Self> {
        let (leg, progress) = motion.at(now)?;
        Some(Self {
            peg: motion.peg,
            height: motion.height,
            path: leg.path.clone(),
            progress,
            shakes: leg.shakes,
        })
    }
}
