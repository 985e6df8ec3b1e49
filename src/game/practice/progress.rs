//! What the player has learnt so far, worked out from a log of what they did.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::ladder::Stars;
use super::missed::MissedPositions;
use super::rating::Rating;
use super::skill::{DrillAnswer, Skill};
use crate::game::records::record::stored_puzzle;
use crate::puzzle::Puzzle;

/// The levels above this have to be earned in the drills.
const MAX_START_LEVEL: usize = 12;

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
    /// Help was taken with this rung or missed position. It counts against the next answer.
    Helped(#[serde(with = "stored_puzzle")] Puzzle),
    Answered(DrillAnswer),
    /// A puzzle of the ladder was solved.
    Climbed {
        #[serde(with = "stored_puzzle")]
        puzzle: Puzzle,
        stars: Stars,
    },
    /// No longer written, and ignored.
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
    ratings: [Rating; Skill::VARIANTS.len()],
    /// For each skill, the number of its latest answer among all the entries.
    last_practised: [Option<u64>; Skill::VARIANTS.len()],
    missed: MissedPositions,
    stars: HashMap<Puzzle, Stars>,
    helped: HashSet<Puzzle>,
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
                self.raise_ratings(on);
            }
            ProgressEntry::Reached { lesson, step } => {
                self.steps_done.insert(lesson, step);
            }
            ProgressEntry::Missed(puzzle) => {
                self.helped.remove(&puzzle);
                self.just_missed = Some(puzzle);
                self.missed.miss(puzzle, on, missed_before);
            }
            ProgressEntry::Recalled(puzzle) => self.missed.recall(puzzle, on),
            ProgressEntry::Helped(puzzle) => {
                self.helped.insert(puzzle);
            }
            ProgressEntry::Answered(answer) => {
                let skill = answer.drill.skill() as usize;
                self.ratings[skill].add(answer, on);
                self.last_practised[skill] = Some(self.entries);
                self.last_drilled = on;
            }
            ProgressEntry::Climbed { puzzle, stars } => {
                self.helped.remove(&puzzle);
                let best = self.stars.entry(puzzle).or_insert(stars);
                *best = stars.max(*best);
                self.raise_ratings(on);
            }
            ProgressEntry::Rehearsed(_) => {}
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

    /// A skill starts from its lessons, and gains a level for every two perfect puzzles of the
    /// ladder.
    fn raise_ratings(&mut self, on: Option<Date>) {
        for &skill in Skill::VARIANTS {
            let passed = skill.lessons().iter().filter(|(id, _)| self.has_passed(id));
            let taught = passed.map(|&(_, level)| level).fold(1, u8::max);
            let shows_it = |(puzzle, stars): &(&Puzzle, &Stars)| {
                **stars >= Stars::Perfect && Skill::for_rules(puzzle.rules()) == skill
            };
            let climbed = self.stars.iter().filter(shows_it).count();
            let level = (usize::from(taught) + climbed / 2).min(MAX_START_LEVEL);
            self.ratings[skill as usize].show(level as u8, on);
        }
    }

    pub fn has_passed(&self, lesson: &str) -> bool {
        self.passed.contains(lesson)
    }

    /// Since the lesson was last passed.
    pub fn steps_done(&self, lesson: &str) -> usize {
        self.steps_done.get(lesson).copied().unwrap_or(0)
    }

    pub const fn rating(&self, skill: Skill) -> &Rating {
        &self.ratings[skill as usize]
    }

    /// The skills that the player has shown or tried, the most neglected first. A beginner has one.
    pub fn skills_within_reach(&self) -> Vec<Skill> {
        let last_practised = |skill: &Skill| self.last_practised[*skill as usize];
        let mut skills = Skill::VARIANTS.to_vec();
        skills.retain(|skill| {
            *skill == Skill::BestMove || self.level(*skill) > 1 || last_practised(skill).is_some()
        });
        skills.sort_by_key(last_practised);
        skills
    }

    pub fn has_drilled_today(&self) -> bool {
        self.last_drilled.is_some() && self.last_drilled == self.today
    }

    pub const fn level(&self, skill: Skill) -> u8 {
        self.rating(skill).level
    }

    pub fn stars(&self, puzzle: &Puzzle) -> Option<Stars> {
        self.stars.get(puzzle).copied()
    }

    /// Since it was last answered.
    pub fn was_helped(&self, puzzle: &Puzzle) -> bool {
        self.helped.contains(puzzle)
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

    pub fn due_tomorrow(&self) -> usize {
        let tomorrow = self.today.and_then(|today| today.tomorrow().ok());
        tomorrow.map_or(0, |day| self.missed.due(day).len())
    }

    /// How many missed positions were answered rightly when they last came up.
    pub fn put_right(&self) -> usize {
        self.missed.put_right()
    }

    pub fn daily_result(&self, date: Date) -> Option<&DailyResult> {
        self.dailies.get(&date)
    }

    pub fn todays_result(&self) -> Option<&DailyResult> {
        self.daily_result(self.today?)
    }

    /// The days in a row with a daily result. Today can't have broken the run yet.
    pub fn streak(&self) -> usize {
        let is_done = |day: &Date| self.dailies.contains_key(day);
        let mut days = std::iter::successors(self.today, |day| day.yesterday().ok());
        let is_today_done = days.next().as_ref().is_some_and(is_done);
        usize::from(is_today_done) + days.take_while(is_done).count()
    }
}
