//! How good the player is at each drill, now and in each week so far.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::drill::{Drill, TOP_LEVEL};

/// Right answers in a row that raise the level.
const RUN_TO_RISE: u8 = 3;
/// An old log has no dates, and its levels stopped here.
const UNDATED_TOP_LEVEL: u8 = 8;

#[derive(Clone, Debug)]
pub struct Skill {
    /// It rises after a run of right answers, and falls after a wrong one.
    pub level: u8,
    run: u8,
    /// The number of its latest answer, among all the entries of the log.
    pub last_practised: Option<u64>,
    /// By their Mondays.
    weeks: HashMap<Date, Week>,
}

impl Default for Skill {
    fn default() -> Self {
        Self {
            level: 1,
            run: 0,
            last_practised: None,
            weeks: HashMap::new(),
        }
    }
}

impl Skill {
    pub fn add(&mut self, answer: DrillAnswer, on: Option<Date>) {
        let top_level = on.map_or(UNDATED_TOP_LEVEL, |_| TOP_LEVEL);
        self.run = if answer.right { self.run + 1 } else { 0 };
        if !answer.right {
            self.level = (self.level - 1).max(1);
        } else if self.run == RUN_TO_RISE {
            self.level += u8::from(self.level < top_level);
            self.run = 0;
        }
        if let Some(day) = on {
            self.weeks.entry(monday_of(day)).or_default().add(answer);
        }
    }

    /// The week that `day` is in, if it had any answers.
    pub fn week_of(&self, day: Date) -> Option<&Week> {
        self.weeks.get(&monday_of(day))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct DrillAnswer {
    pub drill: Drill,
    pub right: bool,
    /// The time taken for each move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub millis: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Week {
    answers: u32,
    right: u32,
    /// Of the right answers, the quickest first.
    millis: Vec<u32>,
}

impl Week {
    fn add(&mut self, answer: DrillAnswer) {
        self.answers += 1;
        self.right += u32::from(answer.right);
        if let Some(millis) = answer.millis.filter(|_| answer.right) {
            let place = self.millis.partition_point(|&other| other < millis);
            self.millis.insert(place, millis);
        }
    }

    pub const fn percent_right(&self) -> u32 {
        100 * self.right / self.answers
    }

    /// The median, so that a break in the middle of a question doesn't spoil it.
    pub fn millis_a_move(&self) -> Option<u32> {
        self.millis.get(self.millis.len() / 2).copied()
    }
}

pub fn monday_of(day: Date) -> Date {
    day.saturating_sub(i32::from(day.weekday().to_monday_zero_offset()).days())
}
