//! The disk in the air, at one moment.

use std::time::Duration;

use super::motion::{Motion, Spot};
use crate::app::board::mode::hand::Hand;
use crate::puzzle::Peg;

/// The top disk of `peg`, drawn somewhere along `path` instead.
#[derive(Clone)]
pub struct Flight {
    pub peg: Peg,
    pub path: Vec<Spot>,
    pub progress: f32,
    pub shakes: bool,
}

impl Flight {
    /// The disk that is moving, or else the one that is held.
    pub fn of(motion: Option<&Motion>, hand: Option<&Hand>, now: Duration) -> Option<Self> {
        if let Some(motion) = motion
            && let Some((leg, progress)) = motion.at(now)
        {
            return Some(Self {
                peg: motion.peg,
                path: leg.path.clone(),
                progress,
                shakes: leg.shakes,
            });
        }
        let hand = hand?;
        Some(Self {
            peg: hand.holding?,
            path: vec![Spot::Above(hand.cursor)],
            progress: 0.0,
            shakes: false,
        })
    }
}
