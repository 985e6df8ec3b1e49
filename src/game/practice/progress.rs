//! What the player has learnt so far, worked out from a log of what they did.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::generator;
use super::ladder::{Stars, ladder};
use super::lesson::course;
use super::missed::MissedPositions;
use super::rating::{FIRST_RATING, Rating};
use super::task::Task;
use crate::game::records::record::stored_puzzle;
use crate::puzzle::{Puzzle, Rules, Variant};

/// What each of these adds to the first rating.
const FOR_A_LESSON: u32 = 25;
const FOR_A_STAR: u32 = 4;
const FOR_A_DRILL_LEVEL: u32 = 50;
/// The classic rules have little left to ask past this rating, so all the others come in.
const ALL_RULES_FROM: u32 = 1400;
/// With fewer rated puzzles than this under some rules, nothing is said of them.
const ENOUGH_TO_COMPARE: u32 = 3;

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
    /// A puzzle was played to its goal, but not perfectly.
    MissedWhole(#[serde(with = "stored_puzzle")] Puzzle),
    Recalled(#[serde(with = "stored_puzzle")] Puzzle),
    /// Help was taken with this rung or missed position. It counts against the next answer.
    Helped(#[serde(with = "stored_puzzle")] Puzzle),
    /// The first try at a generated puzzle.
    Rated {
        #[serde(with = "stored_puzzle")]
        puzzle: Puzzle,
        grade: u32,
        right: bool,
    },
    /// An answer in a drill of an earlier release. It is no longer written.
    Answered {
        drill: String,
        right: bool,
        /// From 1 to 16. Missing in the oldest logs.
        #[serde(default)]
        level: Option<u8>,
    },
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
        /// Missing in old entries.
        #[serde(default)]
        puzzle: Option<DailyPuzzle>,
    },
    /// The score of a rush.
    Rush(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyPuzzle(#[serde(with = "stored_puzzle")] pub Puzzle);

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
    pub puzzle: Option<Puzzle>,
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// Missing until the log has been read, as only the store has a calendar.
    pub today: Option<Date>,
    passed: HashSet<String>,
    steps_done: HashMap<String, usize>,
    pub rating: Rating,
    /// The rules that the player has met, and how their rated puzzles have gone.
    rules: HashMap<Rules, Showing>,
    right_drill_answers: u32,
    /// Each day on which anything was done, with the number of puzzles that were rated on it.
    days: HashMap<Date, usize>,
    missed: MissedPositions,
    stars: HashMap<Puzzle, Stars>,
    helped: HashSet<Puzzle>,
    dailies: HashMap<Date, DailyResult>,
    pub best_rush: Option<u32>,
    /// The position of the latest entry, if that was a miss.
    just_missed: Option<Puzzle>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Showing {
    puzzles: u32,
    /// How many more were solved than the rating foretold.
    surprise: f64,
}

impl Progress {
    pub fn on(today: Date) -> Self {
        Self {
            today: Some(today),
            ..Self::default()
        }
    }

    pub fn note(&mut self, DatedEntry { entry, on }: DatedEntry) {
        if let Some(day) = on {
            let is_rated = matches!(entry, ProgressEntry::Rated { .. });
            *self.days.entry(day).or_default() += usize::from(is_rated);
        }
        let missed_before = self.just_missed.take();
        match entry {
            ProgressEntry::Passed(lesson) => {
                self.steps_done.remove(&lesson);
                for taught in course().iter().filter(|it| it.id == lesson) {
                    self.meet(taught.steps[0].task().puzzle.rules());
                }
                self.passed.insert(lesson);
                self.raise_the_rating(on);
            }
            ProgressEntry::Reached { lesson, step } => {
                self.steps_done.insert(lesson, step);
            }
            ProgressEntry::Missed(puzzle) => {
                self.helped.remove(&puzzle);
                self.just_missed = Some(puzzle);
                self.missed.miss(puzzle, on, missed_before);
            }
            ProgressEntry::MissedWhole(puzzle) => {
                self.helped.remove(&puzzle);
                self.missed.miss_whole(puzzle, on);
            }
            ProgressEntry::Recalled(puzzle) => self.missed.recall(puzzle, on),
            ProgressEntry::Helped(puzzle) => {
                self.helped.insert(puzzle);
            }
            ProgressEntry::Rated {
                puzzle,
                grade,
                right,
            } => {
                let showing = self.rules.entry(puzzle.rules()).or_default();
                showing.puzzles += 1;
                showing.surprise += self.rating.add(grade, right, on);
            }
            ProgressEntry::Answered {
                drill,
                right,
                level,
            } => self.note_drill(&drill, right, level, on),
            ProgressEntry::Climbed { puzzle, stars } => {
                self.helped.remove(&puzzle);
                let best = self.stars.entry(puzzle).or_insert(stars);
                *best = stars.max(*best);
                self.meet(puzzle.rules());
                self.raise_the_rating(on);
            }
            ProgressEntry::Rehearsed(_) => {}
            ProgressEntry::Rush(score) => self.best_rush = self.best_rush.max(Some(score)),
            ProgressEntry::Daily {
                date,
                result,
                grid,
                perfect,
                puzzle,
            } => {
                let is_perfect = perfect.unwrap_or_else(|| result.contains("(perfect)"));
                // Only the first try of a day counts.
                self.dailies.entry(date).or_insert(DailyResult {
                    line: result,
                    grid,
                    is_perfect,
                    puzzle: puzzle.map(|it| it.0),
                });
            }
        }
    }

    fn meet(&mut self, rules: Rules) {
        self.rules.entry(rules).or_default();
    }

    /// The lessons and the stars add up. A rung with three stars shows its own grade.
    fn raise_the_rating(&mut self, on: Option<Date>) {
        let (lessons, stars) = (self.passed.len() as u32, self.total_stars() as u32);
        let earned = FIRST_RATING + FOR_A_LESSON * lessons + FOR_A_STAR * stars;
        let mastered = ladder()
            .iter()
            .filter(|rung| self.stars(&rung.puzzle) == Some(Stars::Unaided));
        let shown = mastered.map(|rung| rung.grade).fold(earned, u32::max);
        self.rating.show(shown, on);
    }

    fn note_drill(&mut self, drill: &str, is_right: bool, level: Option<u8>, on: Option<Date>) {
        let variant = Variant::named(drill).unwrap_or(Variant::Classic);
        let pegs = if drill == "four-pegs" { 4 } else { 3 };
        self.meet(Rules::new(variant, pegs).expect("a drill's rules are valid"));
        if is_right {
            self.right_drill_answers += 1;
            // Where answers have no levels, three right ones made a level, up to 8.
            let level = level.map_or((self.right_drill_answers / 3).min(8), u32::from);
            self.rating
                .show(FIRST_RATING + FOR_A_DRILL_LEVEL * level.min(16), on);
        }
    }

    pub fn has_passed(&self, lesson: &str) -> bool {
        self.passed.contains(lesson)
    }

    /// Since the lesson was last passed.
    pub fn steps_done(&self, lesson: &str) -> usize {
        self.steps_done.get(lesson).copied().unwrap_or(0)
    }

    /// The rules that puzzles are dealt under.
    pub fn rules_met(&self) -> Vec<Rules> {
        let mut rules = generator::all_rules();
        rules.retain(|rules| {
            *rules == Rules::CLASSIC
                || self.rules.contains_key(rules)
                || self.rating.value >= ALL_RULES_FROM
        });
        rules
    }

    /// The rules under which the player falls furthest short of their rating, if two can be compared.
    pub fn weakest_rules(&self) -> Option<Rules> {
        let tried = self
            .rules
            .iter()
            .filter(|(_, it)| it.puzzles >= ENOUGH_TO_COMPARE);
        let mut means =
            Vec::from_iter(tried.map(|(&rules, it)| (it.surprise / f64::from(it.puzzles), rules)));
        means.sort_by(|a, b| a.0.total_cmp(&b.0));
        (means.len() > 1).then(|| means[0].1)
    }

    pub fn has_practised_on(&self, day: Date) -> bool {
        self.days.contains_key(&day) || self.dailies.contains_key(&day)
    }

    pub fn rated_today(&self) -> usize {
        self.today
            .and_then(|today| self.days.get(&today))
            .copied()
            .unwrap_or(0)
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

    pub fn stars_from_earlier_ladders(&self) -> usize {
        let on_this_one = ladder().iter().filter_map(|rung| self.stars(&rung.puzzle));
        self.total_stars() - on_this_one.map(|stars| stars as usize).sum::<usize>()
    }

    /// The missed positions and puzzles that are due, the one that has waited longest first.
    pub fn due(&self) -> Vec<Task> {
        self.today
            .map(|today| self.missed.due(today))
            .unwrap_or_default()
    }

    pub fn due_tomorrow(&self) -> usize {
        let tomorrow = self.today.and_then(|today| today.tomorrow().ok());
        tomorrow.map_or(0, |day| self.missed.due(day).len())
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
