//! The score and the clock of a rush.

use std::time::Duration;

pub const LENGTH: Duration = Duration::from_secs(180);
pub const PENALTY: Duration = Duration::from_secs(10);
pub const BONUS: Duration = Duration::from_secs(2);
/// Right moves in a row that earn the bonus.
pub const RUN_FOR_BONUS: u32 = 10;
const FIRST_SCRAMBLE_MOVES: u32 = 3;

#[derive(Clone, Debug, Default)]
pub struct Scoreboard {
    pub score: u32,
    /// Right moves in a row.
    pub run: u32,
    /// Missing until the first move.
    ends: Option<Duration>,
}

impl Scoreboard {
    pub const fn has_begun(&self) -> bool {
        self.ends.is_some()
    }

    pub fn time_left(&self, now: Duration) -> Duration {
        self.ends.map_or(LENGTH, |ends| ends.saturating_sub(now))
    }

    /// Each point makes the next scramble a move longer.
    pub const fn scramble_moves(&self) -> u32 {
        FIRST_SCRAMBLE_MOVES + self.score
    }

    /// Says whether the move has earned the bonus.
    pub fn add_right_move(&mut self, now: Duration) -> bool {
        self.run += 1;
        let has_earned = self.run.is_multiple_of(RUN_FOR_BONUS);
        let bonus = if has_earned { BONUS } else { Duration::ZERO };
        self.ends = Some(now + self.time_left(now) + bonus);
        has_earned
    }

    pub fn add_wasted_move(&mut self, now: Duration) {
        self.run = 0;
        self.ends = Some(now + self.time_left(now).saturating_sub(PENALTY));
    }
}
