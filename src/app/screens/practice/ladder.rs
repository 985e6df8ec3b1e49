//! A puzzle of the ladder, which is played to its end and earns stars.

use super::activity::{Activity, ActivityEnd, Heading};
use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::event::Event;
use crate::app::board::mode::review::Detail;
use crate::app::board::panels::chain::Correction;
use crate::app::board::snapshot::extras::Extras;
use crate::app::data::context::Context;
use crate::app::data::entry::Entry;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::message::{Message, Tone};
use crate::app::data::sentence::sentence;
use crate::app::wording::practice;
use crate::game::practice::ladder::{Stars, ladder};
use crate::game::practice::lesson::Aid;
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::task::{Demand, Outcome};
use crate::game::practice::traps::Candidate;
use crate::game::records::grade::Grade;
use crate::game::{Game, Help};
use crate::settings::Action;

pub struct Climb {
    index: usize,
    measured: Candidate,
    exercise: Exercise,
}

impl Climb {
    pub fn new(index: usize, cx: &mut Context) -> Self {
        let rung = &ladder()[index];
        let prompt = practice::challenge(&rung.puzzle);
        let game = Game::new(rung.puzzle);
        let mut exercise = Exercise::with_game(game, Demand::Goal, prompt, Aid::Uncoached);
        exercise.first_hint = Some(&rung.idea);
        exercise.keep_help(cx);
        Self {
            index,
            measured: Candidate::of(rung.puzzle),
            exercise,
        }
    }

    fn took_the_obvious_way(&self) -> bool {
        let board = &self.exercise.board;
        self.measured.is_a_trap() && board.is_solved() && board.moves() == self.measured.obvious
    }

    fn stars(&self) -> Stars {
        let (board, minimum) = (&self.exercise.board, self.measured.minimum);
        if board.moves() > minimum {
            Stars::Solved
        } else if Grade::of(board.game(), Some(minimum)).is_perfect() {
            Stars::Unaided
        } else {
            Stars::Perfect
        }
    }

    fn praise(&self, stars: Stars) -> Message {
        let Candidate {
            minimum, obvious, ..
        } = self.measured;
        let footnote = match stars {
            Stars::Solved if self.took_the_obvious_way() => {
                return Tone::Hint.says(sentence![
                    stars,
                    " Solved. That is the obvious way, and there is a shorter one."
                ]);
            }
            Stars::Solved => {
                let moves = self.exercise.board.moves();
                let words = format!(" Solved in {moves} moves. It can be done in {minimum}.");
                return Tone::Good.says(sentence![stars, words]);
            }
            Stars::Perfect => "The third star is for no help and no undo.".to_owned(),
            Stars::Unaided if self.measured.is_a_trap() => {
                format!("You saw through it: the obvious way takes {obvious}.")
            }
            Stars::Unaided => "No trap this time: nothing beats the obvious way.".to_owned(),
        };
        let idea = &ladder()[self.index].idea;
        Tone::Good
            .says(sentence![stars, " Perfect. ", idea])
            .with_footnote(footnote)
    }

    /// In the review of the obvious way, the first mistake is where it leaves the shortest.
    fn divergence_message(&self) -> Option<Message> {
        let review = self.exercise.board.mode().review()?;
        let correction = review.correction.as_deref()?;
        let Correction { played, better, .. } = correction;
        let disk = correction.position.top(played.from())?;
        (self.took_the_obvious_way() && review.index == 0).then(|| {
            if review.detail == Detail::Chain {
                return Tone::Hint.says(&ladder()[self.index].idea);
            }
            Tone::Hint.says(format!(
                "The two ways part here. You took {disk} from {played}, and the shorter way \
                 takes {} from {}.",
                better.disk, better.movement
            ))
        })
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
        let is_told = self.exercise.board.game().marks().help().is_some();
        let idea = is_told.then(|| Tone::Hint.says(&ladder()[self.index].idea));
        extras.message = self.divergence_message().or(extras.message).or(idea);
        extras
    }

    fn note(&mut self, _: Event, cx: &mut Context) {
        self.exercise.keep_help(cx);
    }

    fn judge(&mut self, _: Outcome, cx: &mut Context) -> Phase {
        self.exercise.debounce(cx);
        let board = &self.exercise.board;
        if board.game().marks().help() == Some(Help::Solver) {
            let message =
                Tone::Hint.says("That is how it goes. Press {restart} to do it yourself.");
            return Phase::Judged(Verdict::wrong(message));
        }
        let (puzzle, stars) = (self.measured.puzzle, self.stars());
        cx.log_progress(ProgressEntry::Climbed { puzzle, stars });
        Phase::Judged(Verdict {
            is_right: stars > Stars::Solved,
            message: self.praise(stars),
            correction: None,
        })
    }

    fn go_on(&mut self, _: &mut Context) -> Option<ActivityEnd> {
        let next = self.index + 1;
        Some(if next < ladder().len() {
            ActivityEnd::Next(Entry::Rung(next))
        } else {
            ActivityEnd::Menu
        })
    }

    fn after_verdict(&self, verdict: &Verdict) -> Vec<KeyHint> {
        let mut keys = vec![
            KeyHint::key(Action::Select, "next"),
            KeyHint::key(Action::Restart, "try again"),
            KeyHint::key(Action::Review, "review"),
            KeyHint::key(Action::Back, "menu"),
        ];
        if !verdict.is_right {
            keys[..3].rotate_left(1);
        }
        keys
    }
}
