//! A stopwatch.

use std::time::Duration;

const TENTH: Duration = Duration::from_millis(100);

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
        match self.running_since {
            Some(since) => self.banked.saturating_add(now.saturating_sub(since)),
            None => self.banked,
        }
    }

    pub const fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// When it next shows another tenth of a second.
    pub fn next_tenth(&self, now: Duration) -> Option<Duration> {
        let into_tenth = Duration::new(0, self.elapsed(now).subsec_nanos() % TENTH.subsec_nanos());
        self.is_running().then_some(now + TENTH - into_tenth)
    }

    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.elapsed(now));
    }
}
