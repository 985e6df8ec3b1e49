//! What the player has learnt so far, worked out from a log of what they did.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::drill::{Difficulty, Drill};
use crate::game::coaching::coach;
use crate::game::records::record::stored_puzzle;
use crate::puzzle::Puzzle;
use crate::solver::Solver;

/// Right answers in a row after which a missed position stops coming back.
pub const RUN_TO_RETIRE: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProgressEntry {
    Passed(String),
    /// A wrong move from the start of this puzzle.
    Missed(#[serde(with = "stored_puzzle")] Puzzle),
    Recalled(#[serde(with = "stored_puzzle")] Puzzle),
    Answered {
        drill: Drill,
        right: bool,
    },
    Daily {
        date: String,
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

#[derive(Clone, Debug)]
pub struct DailyResult {
    /// The line to share.
    pub line: String,
    pub grid: String,
    pub is_perfect: bool,
}

#[derive(Clone, Copy, Debug)]
struct MissedPosition {
    last_seen: u64,
    run: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    passed: HashSet<String>,
    difficulties: HashMap<Drill, Difficulty>,
    missed: HashMap<Puzzle, MissedPosition>,
    dailies: HashMap<String, DailyResult>,
    pub best_rush: Option<u32>,
    entries: u64,
    /// The position of the latest entry, if that was a miss.
    just_missed: Option<Puzzle>,
}

impl Progress {
    pub fn note(&mut self, entry: ProgressEntry) {
        self.entries += 1;
        let last_seen = self.entries;
        let missed_before = self.just_missed.take();
        match entry {
            ProgressEntry::Passed(lesson) => {
                self.passed.insert(lesson);
            }
            ProgressEntry::Missed(puzzle) => {
                self.just_missed = Some(puzzle);
                let is_the_same_slip =
                    missed_before.is_some_and(|before| leads_astray(&before, &puzzle));
                if !is_the_same_slip || self.missed.contains_key(&puzzle) {
                    self.missed
                        .insert(puzzle, MissedPosition { last_seen, run: 0 });
                }
            }
            ProgressEntry::Recalled(puzzle) => {
                if let Some(missed) = self.missed.remove(&puzzle)
                    && missed.run + 1 < RUN_TO_RETIRE
                {
                    self.missed.insert(
                        puzzle,
                        MissedPosition {
                            last_seen,
                            run: missed.run + 1,
                        },
                    );
                }
            }
            ProgressEntry::Answered { drill, right } => {
                self.difficulties
                    .insert(drill, self.difficulty(drill).after(right));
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

    pub fn difficulty(&self, drill: Drill) -> Difficulty {
        self.difficulties
            .get(&drill)
            .copied()
            .unwrap_or(Difficulty::new(1))
    }

    pub fn daily_result(&self, date: Date) -> Option<&DailyResult> {
        self.dailies.get(&date.to_string())
    }

    /// The days in a row with a daily result. Today can't have broken the run yet.
    pub fn streak(&self, today: Date) -> usize {
        let is_done = |date: &Date| self.daily_result(*date).is_some();
        let earlier = std::iter::successors(today.yesterday().ok(), |date| date.yesterday().ok());
        usize::from(is_done(&today)) + earlier.take_while(is_done).count()
    }

    pub fn missed_count(&self) -> usize {
        self.missed.len()
    }

    /// Of the missed positions that `fit`, the one that has waited longest.
    pub fn next_missed(&self, fits: impl Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        let fitting = self.missed.iter().filter(|(puzzle, _)| fits(puzzle));
        let (puzzle, _) = fitting.min_by_key(|(_, missed)| missed.last_seen)?;
        Some(*puzzle)
    }
}

/// Whether a wasted move leads from the start of one puzzle to that of the other. An old log has a
/// line for every wasted move, and this finds the lines that belong to one slip.
fn leads_astray(first: &Puzzle, second: &Puzzle) -> bool {
    let mut neighbours = first.rules().moves(&first.start());
    if !neighbours.any(|(_, next)| first.starting_at(next) == *second) {
        return false;
    }
    // No search is made just for this.
    let solver = Solver::unsearched(first);
    coach::cost(&solver, &first.start(), &second.start()) != Ok(0)
}
