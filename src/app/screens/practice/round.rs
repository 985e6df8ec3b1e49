//! A round of questions, from a drill or from the positions missed before. Each verdict is final.

use super::activity::{Activity, ActivityEnd, StepMarks, Summary};
use super::exercise::{Exercise, Verdict};
use super::menu::Entry;
use crate::app::board::event::Event;
use crate::app::context::Context;
use crate::app::wording::hints;
use crate::app::wording::message::Tone;
use crate::game::practice::drill::Drill;
use crate::game::practice::lesson::Aid;
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::task::{Demand, Outcome, Task};
use crate::notation::words::{brief, counted, size_and_rules};
use crate::puzzle::Puzzle;
use crate::solver::solve;

/// In a drill, every so many questions is a position missed before, if there is one.
const COMEBACK_EVERY: usize = 3;
const COMEBACKS_IN_A_ROUND: usize = 10;

pub struct Round {
    entry: Entry,
    /// Whether each earlier question was answered right.
    results: Vec<bool>,
    question: Question,
    /// The positions still to come, last first, in a round that was given its own.
    given: Option<Vec<Puzzle>>,
}

struct Question {
    source: QuestionSource,
    exercise: Exercise,
}

#[derive(Clone, Copy)]
enum QuestionSource {
    Drill(Drill),
    MissedBefore,
}

impl Question {
    /// The question of `entry` that follows `asked` others, unless the round is over.
    fn after(asked: usize, entry: Entry, cx: &mut Context) -> Option<Self> {
        let Entry::Drill(drill) = entry else {
            return cx
                .progress
                .next_missed(|_| true)
                .filter(|_| asked < COMEBACKS_IN_A_ROUND)
                .map(Self::comeback);
        };
        if asked == drill.questions() {
            return None;
        }
        let level = cx.progress.difficulty(drill).level;
        match cx.progress.next_missed(|missed| drill.fits(level, missed)) {
            Some(puzzle) if (asked + 1).is_multiple_of(COMEBACK_EVERY) => {
                Some(Self::comeback(puzzle))
            }
            _ => Some(Self::fresh(drill, cx)),
        }
    }

    fn fresh(drill: Drill, cx: &mut Context) -> Self {
        let task = drill.task(cx.progress.difficulty(drill).level, &mut cx.dice);
        let puzzle = task.puzzle;
        let goal = brief(&puzzle.goal());
        let prompt = match drill {
            Drill::FirstMove => {
                let start = brief(&puzzle.start());
                format!(
                    "{} disks go from {start} to {goal}. Make the first move.",
                    puzzle.disks()
                )
            }
            Drill::Chain => format!(
                "Every disk must reach {goal}. Build the chain, from the largest disk down."
            ),
            Drill::BestMove => format!("Every disk must reach {goal}. Make the best move."),
            Drill::Finish => {
                let moves = solve(&puzzle).map_or(0, |route| route.len());
                format!("Build the tower on {goal} in {}.", counted(moves, "move"))
            }
        };
        Self {
            source: QuestionSource::Drill(drill),
            exercise: Exercise::new(task, prompt, Aid::Coached),
        }
    }

    fn comeback(puzzle: Puzzle) -> Self {
        let kind = size_and_rules(&puzzle);
        let prompt = format!("You missed this one before ({kind}). Make the best move.");
        let task = Task {
            puzzle,
            demand: Demand::BestMove,
        };
        Self {
            source: QuestionSource::MissedBefore,
            exercise: Exercise::new(task, prompt, Aid::Coached),
        }
    }

    fn judge(&self, outcome: Outcome, cx: &mut Context) -> Verdict {
        let verdict = match outcome {
            Outcome::Failed => self.exercise.correction(),
            Outcome::Done if self.exercise.board.game().help().is_some() => {
                Verdict::wrong(Tone::Bad.says("Right, but with help, so it doesn't count."))
            }
            Outcome::Done => Verdict::right(format!("Right: {}.", self.praise())),
        };
        let puzzle = self.exercise.task.puzzle;
        match self.source {
            QuestionSource::Drill(drill) => cx.remember(ProgressEntry::Answered {
                drill,
                right: verdict.is_right,
            }),
            QuestionSource::MissedBefore if verdict.is_right => {
                cx.remember(ProgressEntry::Recalled(puzzle))
            }
            QuestionSource::MissedBefore if outcome == Outcome::Done => {
                cx.remember(ProgressEntry::Missed(puzzle))
            }
            // The wrong move has been remembered already.
            QuestionSource::MissedBefore => {}
        }
        verdict
    }

    fn praise(&self) -> String {
        if self.exercise.task.demand == Demand::Perfect {
            return "not a move wasted".to_owned();
        }
        let game = self.exercise.board.game();
        let played = game
            .attempt()
            .route
            .step(game.moves())
            .map(|step| step.way());
        match self.exercise.last_hint() {
            Some(hint) if played == Some(hint.movement) => hints::reason(&hint),
            _ => "that is one of the best moves".to_owned(),
        }
    }
}

impl Round {
    /// Gives nothing if there is no question to ask.
    pub fn new(entry: Entry, cx: &mut Context) -> Option<Self> {
        let question = Question::after(0, entry, cx)?;
        Some(Self {
            entry,
            results: Vec::new(),
            question,
            given: None,
        })
    }

    /// A round of just these missed positions. Gives nothing if there are none.
    pub fn of_positions(mut positions: Vec<Puzzle>) -> Option<Self> {
        positions.reverse();
        let question = Question::comeback(positions.pop()?);
        Some(Self {
            entry: Entry::Missed,
            results: Vec::new(),
            question,
            given: Some(positions),
        })
    }
}

impl Activity for Round {
    fn exercise(&self) -> &Exercise {
        &self.question.exercise
    }

    fn exercise_mut(&mut self) -> &mut Exercise {
        &mut self.question.exercise
    }

    fn entry(&self) -> Entry {
        self.entry
    }

    fn marks(&self) -> Option<StepMarks> {
        let ahead = match self.entry {
            Entry::Drill(drill) => drill.questions() - self.results.len() - 1,
            _ => self.given.as_ref().map_or(0, Vec::len),
        };
        Some(StepMarks {
            results: self.results.clone(),
            ahead,
        })
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        if let Event::Slipped { from } = event {
            cx.remember(ProgressEntry::Missed(
                self.exercise().task.puzzle.starting_at(from),
            ));
        }
    }

    fn judge(&mut self, outcome: Outcome, cx: &mut Context) -> Option<Verdict> {
        Some(self.question.judge(outcome, cx))
    }

    fn go_on(&mut self, cx: &mut Context) -> Option<ActivityEnd> {
        let verdict = self.question.exercise.verdict.as_ref();
        self.results
            .push(verdict.is_some_and(|verdict| verdict.is_right));
        let next = match &mut self.given {
            Some(positions) => positions.pop().map(Question::comeback),
            None => Question::after(self.results.len(), self.entry, cx),
        };
        match next {
            Some(question) => {
                self.question = question;
                None
            }
            None => Some(ActivityEnd::Summary(Summary {
                entry: self.entry,
                results: self.results.clone(),
            })),
        }
    }
}
