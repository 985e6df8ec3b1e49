//! A stopwatch.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    pub const fn stopped_at(elapsed: Duration) -> Self {
        Self {
            banked: elapsed,
            running_since: None,
        }
    }

    pub fn elapsed(&self, now: Duration) -> Duration {
        self.banked.saturating_add(
            self.running_since
                .map_or(Duration::ZERO, |since| now.saturating_sub(since)),
        )
    }

    pub const fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn run(&mut self, running: bool, now: Duration) {
        *self = Self {
            banked: self.elapsed(now),
            running_since: running.then_some(now),
        };
    }
}
