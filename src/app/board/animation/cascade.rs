//! The single moves of a tower that has just been dropped, played in under a second.

use std::time::Duration;

use super::flight::Flight;
use super::motion::Spot::{Above, Resting};
use crate::app::data::context::Context;
use crate::puzzle::{Move, Position};
use crate::settings::Animation;
use crate::solver::{Call, Route};

const MOVE_TIME: Duration = Duration::from_millis(150);
const MAX_TIME: Duration = Duration::from_millis(900);
/// The 15 moves of this many disks can be seen in that time. Any smaller disks are a blur.
const MAX_SEEN_DISKS: u8 = 4;

pub struct Cascade {
    route: Route,
    blurred_sizes: u8,
    began: Duration,
    duration: Duration,
}

/// One frame of a cascade.
pub struct CascadeFrame {
    pub position: Position,
    pub flight: Option<Flight>,
    pub blurred_sizes: u8,
}

impl Cascade {
    /// The tower has gone along `movement`, and left the disks in `end`.
    pub fn new(movement: Move, height: u8, end: &Position, cx: &Context) -> Option<Self> {
        let start = Call::tower_move(height, movement.reversed()).apply(end);
        let route = Route::new(start).with([Call::tower_move(height, movement)]);
        let moves = u32::try_from(route.len()).unwrap_or(u32::MAX);
        let duration = MOVE_TIME.saturating_mul(moves).min(MAX_TIME);
        Some(Self {
            route,
            blurred_sizes: height.saturating_sub(MAX_SEEN_DISKS),
            began: cx.now,
            duration: match cx.settings.animation {
                Animation::Slow | Animation::Normal => duration,
                Animation::Fast => duration / 2,
                Animation::None => return None,
            },
        })
    }

    pub fn ends(&self) -> Duration {
        self.began + self.duration
    }

    pub fn at(&self, now: Duration) -> Option<CascadeFrame> {
        let whole = self.duration.as_micros();
        let elapsed = now.saturating_sub(self.began).as_micros() * self.route.len();
        let number = elapsed / whole + 1;
        let way = self.route.step(number)?.way();
        let (from, to) = (way.from(), way.to());
        let flight = Flight {
            peg: to,
            height: 1,
            path: vec![Resting(from), Above(from), Above(to), Resting(to)],
            progress: (elapsed % whole) as f32 / whole as f32,
            shakes: false,
        };
        Some(CascadeFrame {
            position: self.route.position_after(number)?,
            flight: (self.blurred_sizes == 0).then_some(flight),
            blurred_sizes: self.blurred_sizes,
        })
    }
}
