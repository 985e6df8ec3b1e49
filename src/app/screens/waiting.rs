//! Waiting for another window to leave a game, or Practice.

use std::time::Duration;

use crate::app::data::context::Context;
use crate::app::data::effect::Request;

/// The system doesn't say when a lock is released, so the store is asked this often.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

pub struct Waiting {
    asked_at: Duration,
}

impl Waiting {
    pub const fn since(asked_at: Duration) -> Self {
        Self { asked_at }
    }

    pub fn deadline(&self) -> Duration {
        self.asked_at + POLL_INTERVAL
    }

    pub fn ask_if_due(&mut self, request: Request, cx: &mut Context) {
        if cx.now >= self.deadline() {
            self.asked_at = cx.now;
            cx.ask(request);
        }
    }
}
