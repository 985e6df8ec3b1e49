//! The positions and puzzles that the player has missed, spaced over the days like flashcards.

use std::collections::HashMap;
use std::ops::Range;

use jiff::ToSpan;
use jiff::civil::Date;

use super::task::{Demand, Task};
use crate::game::coaching::coach;
use crate::puzzle::Puzzle;
use crate::solver::{Call, Solver};

/// The days until a position comes back, after its first right answer, its second, and so on.
const GAPS: [i32; 8] = [1, 3, 7, 15, 30, 60, 120, 240];
/// A wrong answer goes back this many gaps, so the next is shorter than the last.
const GAPS_LOST: usize = 2;
/// A miss with no date is taken to have waited this many days.
const UNDATED_WAIT: i32 = 3;
/// An old log has no dates, and this many right answers in a row cleared a position for good.
const UNDATED_RUN_TO_CLEAR: u8 = 3;

#[derive(Clone, Debug, Default)]
struct Flashcard {
    /// The index in `GAPS` that the next right answer earns.
    next_gap: usize,
    /// From its latest right answer to the day when it is due. Missing while it waits for one.
    rest: Option<Range<Date>>,
    /// The number of its latest answer, among those to all the cards.
    last_seen: u64,
    /// Missing if the log had no dates.
    due_since: Option<Date>,
    undated_run: u8,
    /// It is asked to its end, and not just for its best move.
    is_whole: bool,
}

impl Flashcard {
    /// An answer from the future was given by a wrong clock, and earns no rest.
    fn is_due(&self, today: Date) -> bool {
        self.rest.as_ref().is_none_or(|rest| !rest.contains(&today))
    }
}

#[derive(Clone, Debug, Default)]
pub struct MissedPositions {
    cards: HashMap<Puzzle, Flashcard>,
    answers: u64,
}

impl MissedPositions {
    /// `missed_before` is the position of the entry before this one, if that was a miss too.
    pub fn miss(&mut self, puzzle: Puzzle, on: Option<Date>, missed_before: Option<Puzzle>) {
        let is_the_same_slip = missed_before.is_some_and(|before| is_misleading(&before, &puzzle));
        if is_the_same_slip && !self.cards.contains_key(&puzzle) {
            return;
        }
        self.answers += 1;
        let card = self.cards.entry(puzzle).or_default();
        *card = Flashcard {
            next_gap: card.next_gap.saturating_sub(GAPS_LOST),
            last_seen: self.answers,
            due_since: on,
            is_whole: card.is_whole,
            ..Flashcard::default()
        };
    }

    pub fn miss_whole(&mut self, puzzle: Puzzle, on: Option<Date>) {
        self.cards.entry(puzzle).or_default().is_whole = true;
        self.miss(puzzle, on, None);
    }

    pub fn recall(&mut self, puzzle: Puzzle, on: Option<Date>) {
        let Some(card) = self.cards.get_mut(&puzzle) else {
            return;
        };
        self.answers += 1;
        card.last_seen = self.answers;
        match on {
            Some(day) if card.is_due(day) => {
                if card.rest.as_ref().is_some_and(|rest| rest.start > day) {
                    card.next_gap = 0;
                }
                // What has waited long and is still known can rest for long, so a backlog shrinks.
                let waited = card
                    .due_since
                    .map_or(UNDATED_WAIT, |due| (day - due).get_days());
                let outlasted = GAPS.partition_point(|&gap| gap <= waited);
                card.next_gap = card.next_gap.max(outlasted).min(GAPS.len() - 1);
                card.rest = Some(day..day.saturating_add(GAPS[card.next_gap].days()));
                card.due_since = card.rest.as_ref().map(|rest| rest.end);
                card.next_gap = (card.next_gap + 1).min(GAPS.len() - 1);
            }
            // An answer that comes early proves nothing.
            Some(_) => {}
            None if card.undated_run + 1 < UNDATED_RUN_TO_CLEAR => card.undated_run += 1,
            None => {
                self.cards.remove(&puzzle);
            }
        }
    }

    /// The one that has waited longest comes first.
    pub fn due(&self, today: Date) -> Vec<Task> {
        let mut due = Vec::from_iter(self.cards.iter().filter(|(_, card)| card.is_due(today)));
        due.sort_by_key(|(_, card)| card.last_seen);
        let task = |(&puzzle, card): (&Puzzle, &Flashcard)| Task {
            puzzle,
            demand: if card.is_whole {
                Demand::Goal
            } else {
                Demand::BestMove
            },
        };
        due.into_iter().map(task).collect()
    }
}

/// Whether a wasted move leads from the start of one puzzle to that of the other. An old log has a
/// line for every wasted move, and this finds the lines that belong to one slip.
fn is_misleading(first: &Puzzle, second: &Puzzle) -> bool {
    let mut neighbours = first.rules().moves(&first.start());
    let step = neighbours.find(|&(_, next)| first.starting_at(next) == *second);
    let Some(call) = step.and_then(|(way, _)| Call::of_top(first.rules(), &first.start(), way))
    else {
        return false;
    };
    // No search is made just for this.
    let solver = Solver::unsearched(first);
    coach::cost(&solver, &first.start(), call) != Ok(0)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::puzzle::Rules;

    #[test]
    fn gaps_grow_with_right_answers_and_shrink_with_a_wrong_one() {
        let puzzle = Puzzle::standard(Rules::CLASSIC, 3).unwrap();
        let mut missed = MissedPositions::default();
        let mut day = date(2027, 1, 1);
        let mut gaps = Vec::new();
        for is_wrong_at_first in [true, false, false, false, true, false] {
            if is_wrong_at_first {
                missed.miss(puzzle, Some(day), None);
            }
            assert_eq!(missed.due(day)[0].puzzle, puzzle);
            for _ in 0..3 {
                missed.recall(puzzle, Some(day));
            }
            let gap = day
                .series(1.day())
                .position(|day| !missed.due(day).is_empty());
            gaps.push(gap.unwrap());
            day += (gap.unwrap() as i64).days();
        }
        assert_eq!(gaps, [1, 3, 7, 15, 7, 15]);
    }
}
