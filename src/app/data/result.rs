//! The result of a game, as its card shows it.

use std::time::Duration;

use super::message::Message;
use crate::game::records::grade::UnrankedReason;
use crate::game::records::record::Record;
use crate::game::records::run::{self, Run, SPLITS};
use crate::game::records::tally::{Category, Rivals, Score};
use crate::game::tower::{self, Mastery};
use crate::puzzle::MAX_DISKS;
use crate::settings::Action;
use crate::solver::{Call, Solver};

pub struct ResultCard {
    pub record: Record,
    /// Missing where the moves weren't timed.
    pub run: Option<Run>,
    /// Missing for a game that doesn't count, and until the records have been read.
    pub comparison: Option<Comparison>,
    /// The puzzle had been won before, as far as the records are known.
    pub was_won_before: bool,
    pub is_reviewed: bool,
    /// One for each player of a relay.
    pub shares: Vec<Share>,
    /// The towers that this win has earned, if the player hadn't got them yet.
    pub earned: Option<Mastery>,
    pub three_steps: Option<[Call; 3]>,
    /// What Practice gives for it: stars, a rating or a streak.
    pub awards: Vec<Message>,
}

/// A win's card, with what its screen adds.
#[derive(Clone, Copy)]
pub struct ResultView<'a> {
    pub card: &'a ResultCard,
    pub next_step: NextStep,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NextStep {
    pub action: Action,
    pub words: &'static str,
}

impl NextStep {
    pub const COURSE: Self = Self {
        action: Action::Select,
        words: "Press {select} for a short course",
    };
    pub const LEGEND: Self = Self {
        action: Action::Select,
        words: "Next: 64 disks, three steps,\n18,446,744,073,709,551,615 moves.\nPress {select} for the legend",
    };
    const FIRST_TOWER: Self = Self {
        action: Action::MoreDisks,
        words: "Press {more-disks} to try that with 4 disks",
    };
    pub const GO_ON: Self = Self {
        action: Action::Select,
        words: "Press {select} to go on",
    };
    pub const TRY_AGAIN: Self = Self {
        action: Action::Restart,
        words: "Press {restart} to try again",
    };
    const AGAIN: Self = Self {
        action: Action::Restart,
        words: "Press {restart} to play it again",
    };
}

/// A game against those before it.
pub struct Comparison {
    /// How many milliseconds it is behind the best. Missing for the first game, and with tower moves.
    pub behind: Option<i64>,
    pub has_fewest_moves: bool,
    /// The player has had a tidy game before, and so is playing for time.
    pub is_a_race: bool,
    pub splits: [SplitComparison; SPLITS],
}

#[derive(Clone, Copy, Default)]
pub struct SplitComparison {
    /// How many milliseconds it is behind the same quarter of the best run.
    pub behind: Option<i64>,
    pub is_best_ever: bool,
}

/// One player's part in a relay.
#[derive(Clone, Copy)]
pub struct Share {
    pub wasted: Option<u128>,
    pub time: Duration,
}

impl ResultCard {
    pub fn of(record: Record, solver: &Solver) -> Self {
        let run = record.run(solver);
        let shares = run
            .as_ref()
            .zip(record.relay)
            .map(|(run, relay)| shares(run, relay.players().into()));
        Self {
            earned: None,
            awards: Vec::new(),
            three_steps: tower::three_steps(&record),
            record,
            run,
            comparison: None,
            was_won_before: false,
            is_reviewed: false,
            shares: shares.unwrap_or_default(),
        }
    }

    pub fn compare_with(&mut self, rivals: &Rivals) {
        self.was_won_before = rivals.totals.games > 0;
        let Some(score) = Score::of(&self.record) else {
            return;
        };
        let best = rivals.totals.best;
        let best_run = rivals.best_run.as_ref().and_then(|run| run.splits);
        let split = |quarter: usize| {
            let Some(own) = self.record.splits.map(|splits| splits[quarter]) else {
                return SplitComparison::default();
            };
            SplitComparison {
                behind: best_run.map(|splits| i64::from(own) - i64::from(splits[quarter])),
                is_best_ever: rivals
                    .totals
                    .best_splits
                    .is_some_and(|best| own < best[quarter]),
            }
        };
        let times = score.millis.zip(best.and_then(|best| best.millis));
        self.comparison = Some(Comparison {
            behind: times.map(|(own, best)| (own as i64).saturating_sub(best as i64)),
            has_fewest_moves: best.is_none_or(|best| score.moves < best.moves),
            is_a_race: !self.is_pooled() && best.is_some_and(|best| self.is_tidy(best.moves)),
            splits: std::array::from_fn(split),
        });
    }

    /// Whether so many moves are within a tenth of the minimum, or nobody knows.
    fn is_tidy(&self, moves: u128) -> bool {
        self.record
            .minimum
            .is_none_or(|minimum| moves.saturating_sub(minimum) <= minimum / 10)
    }

    /// Until the moves are nearly right, the time is no use to the player.
    pub fn is_about_time(&self) -> bool {
        self.was_won_before && self.record.tower_moves == 0 && self.is_tidy(self.record.moves)
    }

    /// Whether it has beaten an earlier best.
    pub fn is_new_best(&self) -> bool {
        self.comparison.as_ref().is_some_and(|comparison| {
            comparison
                .behind
                .is_some_and(|behind| behind < 0 || comparison.has_fewest_moves)
        })
    }

    pub fn is_pooled(&self) -> bool {
        Category::of(&self.record).is_pool
    }

    /// Why it doesn't count, or else why it isn't perfect though no move was wasted.
    pub fn caveat(&self) -> Option<&'static str> {
        if self.record.unranked_reason().is_none() && self.record.wasted() == Some(0) {
            return self.record.undone.then_some("Some moves were taken back");
        }
        Some(match self.record.unranked_reason()? {
            UnrankedReason::Relay => "A relay sets no personal best",
            UnrankedReason::Assisted => "Played with help",
            UnrankedReason::Repeated => "Tried before, so it sets no best",
        })
    }

    /// The one thing that is most worth doing next, where the player chooses the puzzles.
    pub fn next_step(&self, has_lessons_left: bool) -> NextStep {
        let (record, puzzle) = (&self.record, self.record.puzzle);
        let step = |action: Action, words: &'static str| NextStep { action, words };
        let has_lost_a_race = self
            .comparison
            .as_ref()
            .is_some_and(|it| it.is_a_race && it.behind >= Some(0));
        let is_lost = record
            .wasted()
            .is_some_and(|wasted| 3 * wasted > record.moves);
        if self.earned == Some(Mastery::FIRST) {
            NextStep::FIRST_TOWER
        } else if self.earned == Some(Mastery::ANY) && puzzle.disks() < MAX_DISKS {
            NextStep::LEGEND
        } else if record.is_perfect() && puzzle.disks() == MAX_DISKS {
            step(Action::Legend, "Press {legend} for the story of this tower")
        } else if has_lost_a_race {
            NextStep::AGAIN
        } else if is_lost && has_lessons_left && record.relay.is_none() {
            NextStep::COURSE
        } else if self.is_pooled() {
            // The same scramble wouldn't count again.
            step(Action::Scramble, "Press {scramble} for another scramble")
        } else if let Some(review) = self.step_to_the_review() {
            review
        } else if record.is_perfect() && puzzle.disks() < puzzle.rules().variant().max_disks() {
            step(Action::MoreDisks, "Press {more-disks} to add a disk")
        } else {
            NextStep::AGAIN
        }
    }

    fn step_to_the_review(&self) -> Option<NextStep> {
        (self.record.wasted() > Some(0) && !self.is_reviewed).then_some(NextStep {
            action: Action::Review,
            words: "Press {review} to see what went wrong",
        })
    }
}

fn shares(run: &Run, players: usize) -> Vec<Share> {
    let mut shares = vec![
        Share {
            wasted: Some(0),
            time: Duration::ZERO
        };
        players
    ];
    let turns = (0..players).cycle();
    for ((index, millis), player) in run::durations(run.times()).enumerate().zip(turns) {
        let share = &mut shares[player];
        share.wasted = share
            .wasted
            .zip(run.cost(index))
            .map(|(wasted, cost)| wasted + cost);
        share.time += Duration::from_millis(millis.into());
    }
    shares
}
