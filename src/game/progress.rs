//! What the player has learnt so far, worked out from a log of what they did.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::drill::{Difficulty, Drill};
use super::record::stored_puzzle;
use crate::puzzle::Puzzle;

/// Right answers in a row after which a missed position stops coming back.
pub const RUN_TO_RETIRE: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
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
    },
}

#[derive(Clone, Copy, Debug)]
struct Card {
    last_seen: u64,
    run: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Progress {
    passed: HashSet<String>,
    difficulties: HashMap<Drill, Difficulty>,
    cards: HashMap<Puzzle, Card>,
    dailies: HashMap<String, String>,
    events: u64,
}

impl Progress {
    pub fn note(&mut self, event: Event) {
        self.events += 1;
        let last_seen = self.events;
        match event {
            Event::Passed(lesson) => _ = self.passed.insert(lesson),
            Event::Missed(puzzle) => _ = self.cards.insert(puzzle, Card { last_seen, run: 0 }),
            Event::Recalled(puzzle) => {
                if let Some(card) = self
                    .cards
                    .remove(&puzzle)
                    .filter(|card| card.run + 1 < RUN_TO_RETIRE)
                {
                    self.cards.insert(
                        puzzle,
                        Card {
                            last_seen,
                            run: card.run + 1,
                        },
                    );
                }
            }
            Event::Answered { drill, right } => {
                self.difficulties
                    .insert(drill, self.difficulty(drill).after(right));
            }
            // Only the first try of a day counts.
            Event::Daily { date, result } => _ = self.dailies.entry(date).or_insert(result),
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

    pub fn daily_result(&self, date: &str) -> Option<&str> {
        self.dailies.get(date).map(String::as_str)
    }

    pub fn missed_count(&self) -> usize {
        self.cards.len()
    }

    /// The missed position that has waited longest.
    pub fn next_missed(&self) -> Option<Puzzle> {
        self.cards
            .iter()
            .min_by_key(|(_, card)| card.last_seen)
            .map(|(&puzzle, _)| puzzle)
    }
}

impl FromIterator<Event> for Progress {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        let mut progress = Self::default();
        events.into_iter().for_each(|event| progress.note(event));
        progress
    }
}
