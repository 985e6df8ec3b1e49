//! What the player has learnt so far, worked out from a log of what they did.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::drill::Drill;
use super::ladder::Stars;
use super::missed::MissedPositions;
use super::skills::{DrillAnswer, Skill};
use crate::game::records::record::stored_puzzle;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProgressEntry {
    Passed(String),
    /// So many steps of a lesson are done.
    Reached {
        lesson: String,
        step: usize,
    },
    /// A wrong move from the start of this puzzle.
    Missed(#[serde(with = "stored_puzzle")] Puzzle),
    Recalled(#[serde(with = "stored_puzzle")] Puzzle),
    Answered(DrillAnswer),
    /// A puzzle of the ladder was solved.
    Climbed {
        #[serde(with = "stored_puzzle")]
        puzzle: Puzzle,
        stars: Stars,
    },
    /// This day's scramble was played or watched outside Practice.
    Rehearsed(Date),
    Daily {
        date: Date,
        result: String,
        /// An `o` for each good move, and an `x` for each wasted one.
        #[serde(default)]
        grid: String,
        /// Missing in old entries, which say it only in the words of their result.
        #[serde(default)]
        perfect: Option<bool>,
    },
    /// The score of a rush.
    Rush(u32),
}

/// A line of the log.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DatedEntry {
    #[serde(flatten)]
    pub entry: ProgressEntry,
    /// Missing in old entries.
    pub on: Option<Date>,
}

#[derive(Clone, Debug)]
pub struct DailyResult {
    /// The line to share.
    pub line: String,
    pub grid: String,
    pub is_perfect: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// Missing until the log has been read, as only the store has a calendar.
    pub today: Option<Date>,
    passed: HashSet<String>,
    steps_done: HashMap<String, usize>,
    skills: HashMap<Drill, Skill>,
    missed: MissedPositions,
    stars: HashMap<Puzzle, Stars>,
    rehearsed: HashSet<Date>,
    dailies: HashMap<Date, DailyResult>,
    pub best_rush: Option<u32>,
    /// The day of the latest answer in a drill.
    last_drilled: Option<Date>,
    entries: u64,
    /// The position of the latest entry, if that was a miss.
    just_missed: Option<Puzzle>,
}

impl Progress {
    pub fn on(today: Date) -> Self {
        Self {
            today: Some(today),
            ..Self::default()
        }
    }

    pub fn note(&mut self, DatedEntry { entry, on }: DatedEntry) {
        self.entries += 1;
        let missed_before = self.just_missed.take();
        match entry {
            ProgressEntry::Passed(lesson) => {
                self.steps_done.remove(&lesson);
                self.passed.insert(lesson);
            }
            ProgressEntry::Reached { lesson, step } => {
                self.steps_done.insert(lesson, step);
            }
            ProgressEntry::Missed(puzzle) => {
                self.just_missed = Some(puzzle);
                self.missed.miss(puzzle, missed_before);
            }
            ProgressEntry::Recalled(puzzle) => self.missed.recall(puzzle, on),
            ProgressEntry::Answered(answer) => {
                let skill = self.skills.entry(answer.drill).or_default();
                skill.add(answer, on);
                skill.last_practised = Some(self.entries);
                self.last_drilled = on;
            }
            ProgressEntry::Climbed { puzzle, stars } => {
                let best = self.stars.entry(puzzle).or_insert(stars);
                *best = stars.max(*best);
            }
            ProgressEntry::Rehearsed(date) => {
                self.rehearsed.insert(date);
            }
            ProgressEntry::Rush(score) => self.best_rush = self.best_rush.max(Some(score)),
            ProgressEntry::Daily {
                date,
                result,
                grid,
                perfect,
            } => {
                let is_perfect = perfect.unwrap_or_else(|| result.contains("(perfect)"));
                // Only the first try of a day counts.
                self.dailies.entry(date).or_insert(DailyResult {
                    line: result,
                    grid,
                    is_perfect,
                });
            }
        }
    }

    pub fn has_passed(&self, lesson: &str) -> bool {
        self.passed.contains(lesson)
    }

    /// Since the lesson was last passed.
    pub fn steps_done(&self, lesson: &str) -> usize {
        self.steps_done.get(lesson).copied().unwrap_or(0)
    }

    /// Missing until the drill has been tried.
    pub fn skill(&self, drill: Drill) -> Option<&Skill> {
        self.skills.get(&drill)
    }

    /// The drills that the player has been taught or has tried, the most neglected first. A
    /// beginner has the easiest.
    pub fn drills_within_reach(&self) -> Vec<Drill> {
        let mut drills = Drill::VARIANTS.to_vec();
        drills.retain(|&drill| {
            drill == Drill::FirstMove
                || self.has_passed(drill.lesson())
                || self.skill(drill).is_some()
        });
        drills.sort_by_key(|&drill| self.skill(drill).map(|skill| skill.last_practised));
        drills
    }

    pub fn has_skills(&self) -> bool {
        !self.skills.is_empty()
    }

    pub fn has_drilled_today(&self) -> bool {
        self.last_drilled.is_some() && self.last_drilled == self.today
    }

    pub fn level(&self, drill: Drill) -> u8 {
        self.skill(drill).map_or(1, |skill| skill.level)
    }

    pub fn stars(&self, puzzle: &Puzzle) -> Option<Stars> {
        self.stars.get(puzzle).copied()
    }

    /// Puzzles that have left the ladder keep their stars.
    pub fn total_stars(&self) -> usize {
        self.stars.values().map(|&stars| stars as usize).sum()
    }

    /// The missed positions that are due, the one that has waited longest first.
    pub fn due(&self) -> Vec<Puzzle> {
        self.today
            .map(|today| self.missed.due(today))
            .unwrap_or_default()
    }

    pub fn was_rehearsed(&self, date: Date) -> bool {
        self.rehearsed.contains(&date)
    }

    pub fn daily_result(&self, date: Date) -> Option<&DailyResult> {
        self.dailies.get(&date)
    }

    pub fn todays_result(&self) -> Option<&DailyResult> {
        self.daily_result(self.today?)
    }

    /// The days in a row with a daily result. Today can't have broken the run yet.
    pub fn streak(&self) -> usize {
        self.days_in_a_row(|day| self.dailies.contains_key(day))
    }

    /// The same, once the daily of `date` is done.
    pub fn streak_with(&self, date: Date) -> usize {
        self.days_in_a_row(|day| *day == date || self.dailies.contains_key(day))
    }

    fn days_in_a_row(&self, is_done: impl Fn(&Date) -> bool) -> usize {
        let mut days = std::iter::successors(self.today, |day| day.yesterday().ok());
        let is_today_done = days.next().as_ref().is_some_and(&is_done);
        usize::from(is_today_done) + days.take_while(is_done).count()
    }
}
