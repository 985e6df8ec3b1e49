//! The player's level in one skill.
//!
//! It is a Bayesian estimate. Each level has a probability of being the player's limit, every
//! answer updates them, and the next question is asked at about their median. So the level moves
//! quickly while little is known, and slowly once the limit is found.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::skill::{Drill, DrillAnswer, TOP_LEVEL};

/// The chance of a right answer up to the player's limit, and past it.
const RIGHT_WITHIN: f32 = 0.95;
const RIGHT_BEYOND: f32 = 0.2;
/// The chance that a right answer has raised the limit. This makes the questions probe upwards.
const LEARNING: f32 = 0.18;
/// No level is ever ruled out.
const DOUBT: f32 = 0.0003;
/// How the chance falls with each level below the one that has been shown, and above it.
const PRIOR_BELOW: f32 = 0.8;
const PRIOR_ABOVE: f32 = 0.92;
const QUANTILE: f32 = 0.48;
const MAX_JUMP: u8 = 3;

#[derive(Clone, Debug)]
pub struct Rating {
    pub level: u8,
    /// For each level from 1, the chance that it is the limit. Missing until it is first tested.
    belief: Option<Vec<f32>>,
    /// The most that the course and the ladder have shown.
    shown: u8,
    old_levels: HashMap<Drill, OldLevel>,
    /// Each day on which the level may have moved, with the level before that.
    history: Vec<(Date, u8)>,
}

impl Default for Rating {
    fn default() -> Self {
        Self {
            level: 1,
            belief: None,
            shown: 1,
            old_levels: HashMap::new(),
            history: Vec::new(),
        }
    }
}

impl Rating {
    /// The course or the ladder has shown this level, which may be news.
    pub fn show(&mut self, level: u8, on: Option<Date>) {
        if level > self.shown.max(self.level) {
            self.belief = None;
            self.move_to(level, on);
        }
        self.shown = self.shown.max(level);
    }

    pub fn add(&mut self, answer: DrillAnswer, on: Option<Date>) {
        let level = if answer.level.is_none() && self.belief.is_none() {
            self.old_levels
                .entry(answer.drill)
                .or_default()
                .add(answer.right, on);
            let old_levels = self.old_levels.values().map(|old| old.level);
            old_levels.fold(self.shown, u8::max)
        } else {
            let estimate = self.estimate(answer.level.unwrap_or(self.level), answer.right);
            if answer.right {
                estimate.clamp(self.level, self.level + MAX_JUMP)
            } else {
                estimate.clamp(self.level.saturating_sub(MAX_JUMP), self.level)
            }
        };
        self.move_to(level, on);
    }

    /// How many levels it has risen since the start of `day`.
    pub fn rise_since(&self, day: Date) -> i16 {
        let before = self.history.iter().find(|(date, _)| *date >= day);
        before.map_or(0, |&(_, level)| i16::from(self.level) - i16::from(level))
    }

    fn move_to(&mut self, level: u8, on: Option<Date>) {
        if let Some(day) = on
            && self.history.last().is_none_or(|(last, _)| *last != day)
        {
            // Any later days came from a wrong clock.
            self.history.retain(|(date, _)| *date <= day);
            self.history.push((day, self.level));
        }
        self.level = level;
    }

    /// Updates the belief by one answer, and gives the level to ask next.
    fn estimate(&mut self, asked: u8, is_right: bool) -> u8 {
        let level = self.level;
        let belief = self.belief.get_or_insert_with(|| prior(level));
        for (limit, chance) in (1..).zip(belief.iter_mut()) {
            let right = if asked <= limit {
                RIGHT_WITHIN
            } else {
                RIGHT_BEYOND
            };
            *chance *= if is_right { right } else { 1.0 - right };
        }
        if is_right {
            for index in (1..belief.len()).rev() {
                let risen = LEARNING * belief[index - 1];
                belief[index - 1] -= risen;
                belief[index] += risen;
            }
        }
        let total: f32 = belief.iter().sum();
        let mut below: f32 = 0.0;
        let mut estimate: u8 = 1;
        for chance in belief {
            *chance = *chance / total + DOUBT;
            below += *chance;
            estimate += u8::from(below < QUANTILE);
        }
        estimate
    }
}

/// The day from which a skill's recent rise is counted.
pub fn four_weeks_before(today: Date) -> Date {
    today.saturating_sub(4.weeks())
}

fn prior(level: u8) -> Vec<f32> {
    let chance = |limit: u8| {
        let fall = if limit < level {
            PRIOR_BELOW
        } else {
            PRIOR_ABOVE
        };
        fall.powi(limit.abs_diff(level).into())
    };
    (1..=TOP_LEVEL).map(chance).collect()
}

/// A drill's level as old logs meant it: up after three right answers in a row, and down after a
/// wrong one.
#[derive(Clone, Copy, Debug)]
struct OldLevel {
    level: u8,
    run: u8,
}

impl Default for OldLevel {
    fn default() -> Self {
        Self { level: 1, run: 0 }
    }
}

impl OldLevel {
    const RUN_TO_RISE: u8 = 3;
    /// The oldest logs have no dates, and their levels stopped here.
    const UNDATED_TOP_LEVEL: u8 = 8;

    fn add(&mut self, is_right: bool, on: Option<Date>) {
        let top_level = on.map_or(Self::UNDATED_TOP_LEVEL, |_| TOP_LEVEL);
        self.run = if is_right { self.run + 1 } else { 0 };
        if !is_right {
            self.level = (self.level - 1).max(1);
        } else if self.run == Self::RUN_TO_RISE {
            self.level += u8::from(self.level < top_level);
            self.run = 0;
        }
    }
}
