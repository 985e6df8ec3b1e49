//! Puzzles one after another: new ones, and those that were missed before. Only a first try counts.

use super::activity::{Activity, ActivityEnd, Heading, Interlude, StepMarks};
use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::event::Event;
use crate::app::board::snapshot::extras::Extras;
use crate::app::data::context::Context;
use crate::app::data::entry::Entry;
use crate::app::data::handled::Handled;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::message::{Message, Tone};
use crate::app::data::sentence::{Sentence, sentence};
use crate::app::wording::practice;
use crate::game::Game;
use crate::game::coaching::hint::Hint;
use crate::game::practice::generator;
use crate::game::practice::grading::Graded;
use crate::game::practice::lesson::Aid;
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::task::{Demand, Outcome, Task};
use crate::game::practice::today::Topic;
use crate::puzzle::Puzzle;
use crate::settings::Action;

/// What one press for easier or harder puzzles changes their grade by, and the most that all do.
const NUDGE: i32 = 200;
const MAX_NUDGE: i32 = 5 * NUDGE;

pub struct Round {
    entry: Entry,
    /// The topics after the present one. Missing where new puzzles go on for ever.
    ahead: Option<Vec<Topic>>,
    /// Whether each earlier first try was right.
    results: Vec<bool>,
    question: Question,
    /// How much harder than their rating suggests the player wants the puzzles.
    nudge: i32,
}

struct Question {
    /// Missing for one that was missed before, which isn't rated.
    graded: Option<Graded>,
    exercise: Exercise,
    first_try: FirstTry,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FirstTry {
    Open,
    /// It has had help or gone back, so it is a miss however it ends.
    Spoilt,
    Counted {
        is_right: bool,
    },
}

impl Question {
    fn new(topic: Topic, nudge: i32, cx: &mut Context) -> Self {
        let (task, graded) = match topic {
            Topic::MissedBefore(task) => (task, None),
            Topic::NewPuzzle => {
                let grade = cx
                    .progress
                    .rating
                    .grade_to_ask()
                    .saturating_add_signed(nudge);
                let rules = cx.progress.rules_met();
                let (demand, graded) = generator::deal(grade, &rules, cx.mastery, &mut cx.rng);
                let puzzle = graded.puzzle;
                (Task { puzzle, demand }, Some(graded))
            }
        };
        let prompt = match graded {
            Some(_) if !cx.progress.rating.is_tested() => {
                sentence![
                    practice::question(&task),
                    "\nYour first try is rated. A hint or an undo counts as a miss."
                ]
            }
            Some(_) => practice::question(&task),
            None => practice::question_again(&task),
        };
        let mut exercise = match task.demand {
            Demand::Goal => Exercise::to_commit_to(Game::new(task.puzzle), prompt),
            _ => Exercise::new(task, prompt, Aid::Coached),
        };
        exercise.has_had_help = graded.is_none() && cx.progress.was_helped(&task.puzzle);
        Self {
            graded,
            exercise,
            first_try: FirstTry::Open,
        }
    }

    fn watch(&mut self, cx: &mut Context) {
        self.exercise.watch_for_help(cx);
        let game = self.exercise.board.game();
        let has_gone_back = game.marks().took_back_moves() || game.attempts().len() > 1;
        if self.first_try == FirstTry::Open && (self.exercise.has_had_help || has_gone_back) {
            self.first_try = FirstTry::Spoilt;
        }
        if self.first_try == FirstTry::Spoilt && self.graded.is_none() {
            self.exercise.store_any_help(cx);
        }
    }

    /// Logs the first try, and says what it has done to the rating.
    fn count(&mut self, is_flawless: bool, cx: &mut Context) -> Option<Message> {
        let right = match self.first_try {
            FirstTry::Open => is_flawless,
            FirstTry::Spoilt => false,
            FirstTry::Counted { .. } => return Some(Tone::Quiet.says("Only the first try counts")),
        };
        self.first_try = FirstTry::Counted { is_right: right };
        let Task { puzzle, demand } = self.exercise.task;
        match (right, demand) {
            (true, _) if self.graded.is_some() => {}
            (true, _) => cx.log_progress(ProgressEntry::Recalled(puzzle)),
            (false, Demand::Goal) => cx.log_progress(ProgressEntry::MissedWhole(puzzle)),
            (false, _) => cx.log_progress(ProgressEntry::Missed(puzzle)),
        }
        let (grade, before) = (self.graded?.grade, cx.progress.rating.value);
        cx.log_progress(ProgressEntry::Rated {
            puzzle,
            grade,
            right,
        });
        let mut change = practice::rating_change(before, cx.progress.rating.value);
        change.text = sentence![change.text, format!(". Puzzle grade {grade}")];
        Some(change)
    }

    fn judge(&mut self, outcome: Outcome, cx: &mut Context) -> Verdict {
        if self.exercise.was_auto_solved() {
            self.count(false, cx);
            return Verdict::of_the_solver();
        }
        if self.exercise.task.demand == Demand::Goal {
            self.exercise.debounce(cx);
            let mut card = self.exercise.card(cx);
            card.awards.extend(self.count(card.record.is_perfect(), cx));
            let remark = match self.graded {
                Some(graded) if card.record.is_perfect() => Some(practice::praise(&graded)),
                Some(graded)
                    if graded.trap.is_some() && self.exercise.lost_moves_to_the_obvious_way() =>
                {
                    Some(practice::obvious_way())
                }
                _ => None,
            };
            return Verdict::with_card(card, remark);
        }
        let mut verdict = match outcome {
            Outcome::Failed => self.exercise.correction(),
            Outcome::Done if self.first_try == FirstTry::Spoilt => {
                Verdict::wrong(Tone::Bad.says("Right, but with help, so it doesn't count."))
            }
            Outcome::Done => Verdict::right(self.explanation()),
        };
        if let (Some(rating), Some(message)) =
            (self.count(verdict.is_right, cx), &mut verdict.message)
        {
            message.footnote = Some(rating.text);
        }
        verdict
    }

    fn explanation(&self) -> Sentence {
        let Exercise { task, board, .. } = &self.exercise;
        let played = board.game().attempt().route.step(1).map(|step| step.way());
        match Hint::at(&task.puzzle.start(), board.solver()) {
            Ok(Some(hint)) if played == Some(hint.movement) => {
                practice::explanation(&task.puzzle, &hint)
            }
            _ => "Right. That is one of the best moves.".into(),
        }
    }

    /// Walking away from a try is free, unless it is lost already.
    fn leave(&mut self, cx: &mut Context) {
        if self.first_try == FirstTry::Spoilt && self.graded.is_some() {
            self.count(false, cx);
        }
    }
}

impl Round {
    pub fn endless(cx: &mut Context) -> Self {
        Self {
            ahead: None,
            ..Self::of(Entry::Puzzles, vec![Topic::NewPuzzle], cx)
        }
    }

    /// There must be a miss.
    pub fn after_a_rush(misses: &[Puzzle], cx: &mut Context) -> Self {
        let topic = |&puzzle: &Puzzle| {
            Topic::MissedBefore(Task {
                puzzle,
                demand: Demand::BestMove,
            })
        };
        Self::of(Entry::Rush, misses.iter().map(topic).collect(), cx)
    }

    /// There must be a topic.
    pub fn of(entry: Entry, mut topics: Vec<Topic>, cx: &mut Context) -> Self {
        Self {
            entry,
            question: Question::new(topics.remove(0), 0, cx),
            ahead: Some(topics),
            results: Vec::new(),
            nudge: 0,
        }
    }

    fn ending(&self, cx: &Context) -> Interlude {
        let right = self.results.iter().filter(|&&is_right| is_right).count();
        let mut text = format!("{right} of {} right", self.results.len());
        let is_today = self.entry == Entry::Today;
        if is_today && !Entry::Daily.is_done(&cx.progress) {
            text += "\nNow for the daily puzzle. Its clock starts when you see the board.";
        }
        Interlude {
            title: self.entry.title(),
            text,
            next: is_today.then_some(Entry::Daily),
        }
    }
}

impl Activity for Round {
    fn exercise(&self) -> &Exercise {
        &self.question.exercise
    }

    fn exercise_mut(&mut self) -> &mut Exercise {
        &mut self.question.exercise
    }

    fn heading(&self) -> Heading<'_> {
        let marks = self.ahead.as_ref().map(|ahead| StepMarks {
            results: self.results.clone(),
            ahead: ahead.len(),
        });
        Heading::new(self.entry, self.exercise(), marks)
    }

    fn extras<'a>(&'a self, cx: &'a Context) -> Extras<'a> {
        let mut extras = self.exercise().extras();
        // A card has the rating on it.
        if self.question.graded.is_some() && extras.result.is_none() {
            extras.rating = Some(cx.progress.rating.value);
        }
        extras
    }

    fn own_keys(&self) -> Vec<KeyHint> {
        let is_endless = self.ahead.is_none() && self.exercise().board.mode().hand().is_some();
        vec![
            KeyHint::key(Action::FewerDisks, "easier").only_if(is_endless),
            KeyHint::key(Action::MoreDisks, "harder").only_if(is_endless),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        let (step, words) = match action {
            Action::FewerDisks => (-NUDGE, "Easier from now on. "),
            Action::MoreDisks => (NUDGE, "Harder from now on. "),
            _ => return Handled::No,
        };
        self.nudge = (self.nudge + step).clamp(-MAX_NUDGE, MAX_NUDGE);
        self.question.leave(cx);
        self.question = Question::new(Topic::NewPuzzle, self.nudge, cx);
        let prompt = &mut self.question.exercise.prompt;
        *prompt = sentence![words, &*prompt];
        Handled::Yes
    }

    fn note(&mut self, _: Event, cx: &mut Context) {
        self.question.watch(cx);
    }

    fn tick(&mut self, cx: &mut Context) -> Option<ActivityEnd> {
        self.question.watch(cx);
        None
    }

    fn judge(&mut self, outcome: Outcome, cx: &mut Context) -> Phase {
        Phase::Judged(self.question.judge(outcome, cx))
    }

    fn go_on(&mut self, cx: &mut Context) -> Option<ActivityEnd> {
        self.results
            .push(self.question.first_try == FirstTry::Counted { is_right: true });
        let topic = match &mut self.ahead {
            None => Topic::NewPuzzle,
            Some(ahead) if ahead.is_empty() => {
                return Some(ActivityEnd::Interlude(self.ending(cx)));
            }
            Some(ahead) => ahead.remove(0),
        };
        self.question = Question::new(topic, self.nudge, cx);
        None
    }

    fn save(&mut self, cx: &mut Context) {
        self.question.leave(cx);
    }
}
