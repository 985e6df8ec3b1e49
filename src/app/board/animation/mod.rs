//! What is moving on a board. It is only a picture: the next key ends it, and loses nothing.

pub mod cascade;
pub mod flight;
pub mod motion;

use std::time::Duration;

use self::cascade::Cascade;
use self::motion::Motion;
use crate::app::data::context::Context;
use crate::settings::Animation;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const CELEBRATION: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Animator {
    pub motion: Option<Motion>,
    pub cascade: Option<Cascade>,
    celebration_began: Option<Duration>,
}

impl Animator {
    pub fn celebrate(&mut self, cx: &Context) {
        if cx.settings.animation != Animation::None {
            self.celebration_began = Some(self.cascade.as_ref().map_or(cx.now, Cascade::ends));
        }
    }

    /// How far the celebration has come, from 0 to 1, while there is one.
    pub fn celebration(&self, now: Duration) -> Option<f32> {
        let elapsed = now.saturating_sub(self.celebration_began?);
        Some(elapsed.div_duration_f32(CELEBRATION))
    }

    pub const fn is_moving(&self) -> bool {
        self.motion.is_some() || self.cascade.is_some() || self.celebration_began.is_some()
    }

    /// Forgets the animations that are over.
    pub fn expire(&mut self, now: Duration) {
        self.motion.take_if(|motion| now >= motion.ends());
        self.cascade.take_if(|cascade| now >= cascade.ends());
        self.celebration_began
            .take_if(|began| now >= *began + CELEBRATION);
    }
}

/// Frames fall on a fixed grid, so that a late one doesn't delay the rest.
pub fn next_frame(now: Duration) -> Duration {
    let into_frame = Duration::from_nanos((now.as_nanos() % FRAME.as_nanos()) as u64);
    now + FRAME - into_frame
}
