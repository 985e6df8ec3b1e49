//! Sending frames no faster than the terminal takes them.
//!
//! The system hides how much output is queued, and tells only when the queue is full. Between two
//! such stalls exactly as much was drained as was sent, which gives the link's speed. Sending at
//! half of that lets the queue empty, and the allowance then creeps back up.

use std::io::{self, ErrorKind, Write};
use std::time::Duration;

use crate::terminal::platform;

const RETRY: Duration = Duration::from_millis(2);
/// A fast terminal is full for a moment now and then, which isn't a stall.
const STALL: Duration = Duration::from_millis(60);
/// Stalls further apart than this may have had an idle link between them.
const RELATED_STALLS: Duration = Duration::from_secs(3);
const MIN_BYTES_A_SECOND: f64 = 500.0;
const SLOW_BYTES_A_SECOND: f64 = 20_000.0;
const GROWTH_A_SECOND: f64 = 1.05;

pub struct Throttle<W = platform::TerminalOutput> {
    out: W,
    /// What the terminal hasn't yet taken of the latest frame.
    backlog: Vec<u8>,
    sent: u64,
    last_try: Duration,
    full_since: Option<Duration>,
    last_stall: Option<Stall>,
    allowance: Option<ByteBudget>,
    next_frame: Duration,
}

#[derive(Clone, Copy)]
struct Stall {
    began: Duration,
    sent_by_then: u64,
}

#[derive(Clone, Copy)]
struct ByteBudget {
    bytes_a_second: f64,
    set_at: Duration,
}

impl Throttle {
    pub fn open() -> io::Result<Self> {
        platform::terminal_output().map(Self::new)
    }

    /// Throws away the frames that a slow terminal has yet to show, so that leaving is prompt.
    /// Says whether there may have been any.
    pub fn drop_backlog(&mut self) -> bool {
        let is_behind = self.has_backlog() || self.last_stall.is_some();
        if is_behind {
            platform::discard_output();
            self.backlog.clear();
        }
        is_behind
    }
}

impl<W: Write> Throttle<W> {
    const fn new(out: W) -> Self {
        Self {
            out,
            backlog: Vec::new(),
            sent: 0,
            last_try: Duration::ZERO,
            full_since: None,
            last_stall: None,
            allowance: None,
            next_frame: Duration::ZERO,
        }
    }

    pub const fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// Whether the link has been measured, and would take many seconds over a board's pictures.
    pub fn is_slow(&self, now: Duration) -> bool {
        self.allowance(now)
            .is_some_and(|allowance| allowance < SLOW_BYTES_A_SECOND)
    }

    /// When it is next worth asking [`Self::can_send`].
    pub fn ready_at(&self) -> Duration {
        match self.full_since {
            // The longer the terminal has been full, the less often it is asked.
            Some(since) => self.last_try + ((self.last_try - since) / 8).clamp(RETRY, 100 * RETRY),
            None => self.next_frame,
        }
    }

    /// An answer to the player goes out ahead of the allowance.
    pub fn can_send(&mut self, now: Duration, is_answer: bool) -> io::Result<bool> {
        self.send_backlog(now)?;
        Ok(!self.has_backlog() && (is_answer || now >= self.next_frame))
    }

    fn allowance(&self, now: Duration) -> Option<f64> {
        let allowance = self.allowance?;
        let age = (now - allowance.set_at).as_secs_f64();
        Some(allowance.bytes_a_second * GROWTH_A_SECOND.powf(age))
    }

    fn send_backlog(&mut self, now: Duration) -> io::Result<()> {
        self.last_try = now;
        while self.has_backlog() {
            match self.out.write(&self.backlog) {
                Ok(written @ 1..) => {
                    self.note_room(now);
                    self.sent += written as u64;
                    self.backlog.drain(..written);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
                _ => {
                    self.full_since.get_or_insert(now);
                    break;
                }
            }
        }
        self.out.flush()
    }

    fn note_room(&mut self, now: Duration) {
        let Some(began) = self.full_since.take().filter(|&since| now - since >= STALL) else {
            return;
        };
        let stall = Stall {
            began,
            sent_by_then: self.sent,
        };
        let speed = match self.last_stall.replace(stall) {
            Some(earlier) if began - earlier.began < RELATED_STALLS => {
                let drained = (self.sent - earlier.sent_by_then) as f64;
                Some(drained / (began - earlier.began).as_secs_f64())
            }
            _ => self.allowance(now),
        };
        self.allowance = speed.map(|speed| ByteBudget {
            bytes_a_second: (speed / 2.0).max(MIN_BYTES_A_SECOND),
            set_at: now,
        });
    }
}

/// Each write is a frame, and is sent at the time that was last given to [`Throttle::can_send`].
impl<W: Write> Write for Throttle<W> {
    fn write(&mut self, frame: &[u8]) -> io::Result<usize> {
        let now = self.last_try;
        if let Some(allowance) = self.allowance(now) {
            self.next_frame = now + Duration::from_secs_f64(frame.len() as f64 / allowance);
        }
        self.backlog.extend_from_slice(frame);
        Ok(frame.len())
    }

    /// Sends what the terminal takes at once. The rest waits.
    fn flush(&mut self) -> io::Result<()> {
        self.send_backlog(self.last_try)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A queue of 12,000 bytes that the test drains.
    struct Queue(usize);

    impl Write for Queue {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let taken = bytes.len().min(12_000 - self.0);
            self.0 += taken;
            if taken == 0 {
                Err(ErrorKind::WouldBlock.into())
            } else {
                Ok(taken)
            }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    /// Frames sent, and the queue's mean length, over a minute of 1,000-byte frames at 50 a second.
    fn drive(drained_each_200_ms: usize) -> (usize, usize) {
        let (mut link, mut frames, mut queued) = (Throttle::new(Queue(0)), 0, 0);
        for tick in 0..3000 {
            let now = Duration::from_millis(20 * tick);
            if tick % 10 == 0 {
                link.out.0 = link.out.0.saturating_sub(drained_each_200_ms);
                queued += link.out.0;
            }
            if link.can_send(now, false).unwrap() {
                link.write_all(&[0; 1000]).unwrap();
                link.flush().unwrap();
                frames += 1;
            }
        }
        (frames, queued / 300)
    }

    #[test]
    fn a_fast_link_gets_every_frame() {
        assert_eq!(drive(12_000), (3000, 0));
    }

    #[test]
    fn a_slow_link_gets_fewer_frames_and_keeps_a_short_queue() {
        let (frames, queued) = drive(2000);
        assert!(
            (400..=612).contains(&frames) && queued < 3000,
            "{frames} frames, {queued} bytes queued"
        );
    }
}
