//! A puzzle of the ladder, which is played to its end and earns stars.

use super::activity::{Activity, ActivityEnd, Heading};
use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::event::Event;
use crate::app::board::mode::review::Detail;
use crate::app::board::panels::chain::Correction;
use crate::app::board::snapshot::extras::Extras;
use crate::app::data::context::Context;
use crate::app::data::entry::Entry;
use crate::app::data::message::{Message, Tone};
use crate::app::wording::practice;
use crate::game::Game;
use crate::game::practice::ladder::{Rung, Stars, ladder};
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::task::Outcome;
use crate::game::records::record::Record;

pub struct Climb {
    index: usize,
    exercise: Exercise,
    /// The latest solve followed the obvious plan, and that was a trap.
    was_trapped: bool,
}

impl Climb {
    pub fn new(index: usize, cx: &Context) -> Self {
        let rung = &ladder()[index];
        let prompt = practice::challenge(&rung.puzzle);
        let mut exercise = Exercise::to_commit_to(Game::new(rung.puzzle), prompt);
        exercise.first_hint = Some(&rung.idea);
        exercise.hides_minimum = cx.progress.stars(&rung.puzzle).is_none();
        exercise.has_had_help = cx.progress.was_helped(&rung.puzzle);
        Self {
            index,
            exercise,
            was_trapped: false,
        }
    }

    fn rung(&self) -> &'static Rung {
        &ladder()[self.index]
    }

    fn praise(&self, stars: Stars) -> Option<Message> {
        let rung = self.rung();
        let footnote = match stars {
            Stars::Solved => return self.was_trapped.then(practice::obvious_way),
            Stars::Perfect => "The third star is for no help and no undo.".to_owned(),
            Stars::Unaided if rung.obvious > rung.minimum => {
                practice::saw_through(rung.obvious.into())
            }
            Stars::Unaided => practice::found_the_way(rung.solutions),
        };
        Some(Tone::Good.says(&rung.idea).with_footnote(footnote))
    }

    fn watch(&mut self, cx: &mut Context) {
        self.exercise.watch_for_help(cx);
        self.exercise.store_any_help(cx);
    }

    /// In the review of the obvious way, the first mistake is where it leaves the shortest.
    fn divergence_message(&self) -> Option<Message> {
        let review = self.exercise.board.mode().review()?;
        let correction = review.correction.as_deref()?;
        let Correction { played, better, .. } = correction;
        let disk = correction.position.top(played.from())?;
        (self.was_trapped && self.exercise.verdict().is_some() && review.index == 0).then(|| {
            if review.detail == Detail::Chain {
                return Tone::Hint.says(&self.rung().idea);
            }
            Tone::Hint.says(format!(
                "The two ways part here. You took {disk} from {played}, and the shorter way \
                 takes {} from {}.",
                better.disk, better.movement
            ))
        })
    }
}

fn stars(record: &Record) -> Stars {
    match record.wasted() {
        _ if record.is_perfect() => Stars::Unaided,
        Some(0) => Stars::Perfect,
        _ => Stars::Solved,
    }
}

impl Activity for Climb {
    fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    fn exercise_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }

    fn heading(&self) -> Heading<'_> {
        Heading::new(Entry::Rung(self.index), self.exercise(), None)
    }

    fn extras<'a>(&'a self, _: &'a Context) -> Extras<'a> {
        let mut extras = self.exercise.extras();
        // Once it is out, the idea stays in sight while the player tries it.
        let is_told = self.exercise.has_had_help && self.exercise.verdict().is_none();
        let idea = is_told.then(|| Tone::Hint.says(&self.rung().idea));
        extras.message = self.divergence_message().or(extras.message).or(idea);
        extras
    }

    fn note(&mut self, _: Event, cx: &mut Context) {
        self.watch(cx);
    }

    fn tick(&mut self, cx: &mut Context) -> Option<ActivityEnd> {
        self.watch(cx);
        None
    }

    fn judge(&mut self, _: Outcome, cx: &mut Context) -> Phase {
        self.exercise.debounce(cx);
        let rung = self.rung();
        self.was_trapped =
            rung.obvious > rung.minimum && self.exercise.lost_moves_to_the_obvious_way();
        if self.exercise.was_auto_solved() {
            return Phase::Judged(Verdict::of_the_solver());
        }
        let mut card = self.exercise.card(cx);
        let (puzzle, stars) = (card.record.puzzle, stars(&card.record));
        // Help is paid for by one solve.
        self.exercise.has_had_help = false;
        let before = cx.progress.rating.value;
        cx.log_progress(ProgressEntry::Climbed { puzzle, stars });
        card.awards.push(Tone::Gold.says(stars));
        let after = cx.progress.rating.value;
        card.awards
            .extend((after > before).then(|| practice::rating_change(before, after)));
        Phase::Judged(Verdict::with_card(card, self.praise(stars)))
    }

    fn go_on(&mut self, _: &mut Context) -> Option<ActivityEnd> {
        let next = self.index + 1;
        Some(if next < ladder().len() {
            ActivityEnd::Next(Entry::Rung(next))
        } else {
            ActivityEnd::Menu
        })
    }
}
