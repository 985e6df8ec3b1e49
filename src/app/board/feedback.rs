//! The board's answer to the last key. The next key replaces all of it.

use std::time::Duration;

use super::animation::motion::Motion;
use crate::app::context::Context;
use crate::app::wording::message::Message;
use crate::puzzle::Position;
use crate::settings::Animation;

const CELEBRATION: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Feedback {
    /// Without one, the line under the board describes the board.
    pub message: Option<Message>,
    pub motion: Option<Motion>,
    /// A position that was clicked on the map, and is drawn in place of the game's.
    pub preview: Option<Position>,
    celebration_began: Option<Duration>,
}

impl Feedback {
    pub fn saying(message: Message) -> Self {
        Self {
            message: Some(message),
            ..Self::default()
        }
    }

    pub fn celebrate(&mut self, cx: &Context) {
        if cx.settings.animation != Animation::None {
            self.celebration_began = Some(cx.now);
        }
    }

    /// How far the celebration has come, from 0 to 1, while there is one.
    pub fn celebration(&self, now: Duration) -> Option<f32> {
        let elapsed = now.saturating_sub(self.celebration_began?);
        Some(elapsed.div_duration_f32(CELEBRATION))
    }

    pub const fn is_moving(&self) -> bool {
        self.motion.is_some() || self.celebration_began.is_some()
    }

    /// Forgets the animations that are over.
    pub fn expire(&mut self, now: Duration) {
        self.motion.take_if(|motion| now >= motion.ends());
        self.celebration_began
            .take_if(|began| now >= *began + CELEBRATION);
    }
}
