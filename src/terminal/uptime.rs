//! The time that the app is told: how long the program has been running, and not stopped.

use std::time::{Duration, Instant};

/// A busy system may wake the loop this late.
const MAX_DELAY: Duration = Duration::from_millis(500);

/// A program can be stopped without being told, and is told only some time after it goes on. But a
/// running clock always has a deadline, so a stop shows as a deadline that was badly missed.
pub struct Uptime {
    began: Instant,
    stopped_for: Duration,
    deadline: Option<Duration>,
    latest: Duration,
}

impl Uptime {
    pub fn start() -> Self {
        Self {
            began: Instant::now(),
            stopped_for: Duration::ZERO,
            deadline: None,
            latest: Duration::ZERO,
        }
    }

    pub fn now(&mut self) -> Duration {
        self.at(self.began.elapsed())
    }

    /// Notes when the loop means to wake, and gives the time until then.
    pub fn expect(&mut self, deadline: Option<Duration>) -> Option<Duration> {
        let now = self.now();
        self.deadline = deadline.map(|deadline| deadline.max(now));
        self.deadline.map(|deadline| deadline - now)
    }

    fn at(&mut self, elapsed: Duration) -> Duration {
        let mut now = elapsed - self.stopped_for;
        if let Some(deadline) = self.deadline
            && now > deadline + MAX_DELAY
        {
            // The time never runs backwards, though the loop may have read it after the deadline.
            let woke = deadline.max(self.latest);
            self.stopped_for += now - woke;
            self.deadline = None;
            now = woke;
        }
        self.latest = now;
        now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_wake_counts_and_a_stop_does_not() {
        let millis = Duration::from_millis;
        let mut uptime = Uptime::start();
        assert_eq!(uptime.at(millis(9000)), millis(9000));
        uptime.deadline = Some(millis(9500));
        assert_eq!(uptime.at(millis(9600)), millis(9600));
        uptime.deadline = Some(millis(10_000));
        assert_eq!(uptime.at(millis(70_000)), millis(10_000));
        assert_eq!(uptime.at(millis(71_000)), millis(11_000));
    }
}
