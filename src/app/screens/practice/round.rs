//! A round of questions, from the drills and from the positions missed before. Each verdict is
//! final.

use std::time::Duration;

use super::activity::{Activity, ActivityEnd, Heading, Miss, StepMarks, Summary};
use super::entry::Entry;
use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::event::Event;
use crate::app::context::Context;
use crate::app::wording::message::Tone;
use crate::app::wording::{hints, practice};
use crate::game::practice::drill::Drill;
use crate::game::practice::lesson::Aid;
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::skills::DrillAnswer;
use crate::game::practice::task::{Demand, Outcome, Task};
use crate::game::{Game, Restart};
use crate::notation::words::size_and_rules;
use crate::puzzle::Puzzle;

/// Today's round has at most so many missed positions, and then so many fresh questions.
const MISSED_TODAY: usize = 8;
const FRESH_TODAY: usize = 3;

pub struct Round {
    entry: Entry,
    /// There is at least one.
    topics: Vec<Topic>,
    /// Whether each earlier question was answered right.
    results: Vec<bool>,
    question: Question,
}

#[derive(Clone, Copy)]
enum Topic {
    Drill(Drill),
    MissedBefore(Puzzle),
}

struct Question {
    topic: Topic,
    exercise: Exercise,
    asked_at: Duration,
}

impl Question {
    fn new(topic: Topic, cx: &mut Context) -> Self {
        let (task, prompt) = match topic {
            Topic::Drill(drill) => {
                let task = drill.task(cx.progress.level(drill), &mut cx.dice);
                (task, practice::question(drill, &task.puzzle))
            }
            Topic::MissedBefore(puzzle) => {
                let (kind, demand) = (size_and_rules(&puzzle), Demand::BestMove);
                let prompt = format!("You missed this one before ({kind}). Make the best move.");
                (Task { puzzle, demand }, prompt)
            }
        };
        // A restart mustn't wash a hint off.
        let game = Game::new(task.puzzle).with_restart(Restart::SameTry);
        Self {
            topic,
            exercise: Exercise::with_game(game, task.demand, prompt, Aid::Coached),
            asked_at: cx.now,
        }
    }

    fn judge(&self, outcome: Outcome, cx: &mut Context) -> Verdict {
        let verdict = match outcome {
            Outcome::Failed => self.exercise.correction(),
            Outcome::Done if self.exercise.board.game().marks().help().is_some() => {
                Verdict::wrong(Tone::Bad.says("Right, but with help, so it doesn't count."))
            }
            Outcome::Done => Verdict::right(format!("Right: {}.", self.praise())),
        };
        match self.topic {
            Topic::Drill(drill) => {
                let millis =
                    (cx.now - self.asked_at).as_millis() / self.exercise.board.moves().max(1);
                cx.remember(ProgressEntry::Answered(DrillAnswer {
                    drill,
                    right: verdict.is_right,
                    millis: u32::try_from(millis).ok(),
                }));
            }
            Topic::MissedBefore(puzzle) if verdict.is_right => {
                cx.remember(ProgressEntry::Recalled(puzzle))
            }
            Topic::MissedBefore(puzzle) if outcome == Outcome::Done => {
                cx.remember(ProgressEntry::Missed(puzzle))
            }
            // The wrong move has been remembered already.
            Topic::MissedBefore(_) => {}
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
            Some(hint) if played == Some(hint.movement) => {
                format!("{} moves, as {}", hint.disk, hints::reason(&hint))
            }
            _ => "that is one of the best moves".to_owned(),
        }
    }
}

impl Round {
    pub fn of_drill(drill: Drill, cx: &mut Context) -> Self {
        let topics = vec![Topic::Drill(drill); drill.questions()];
        Self::new(Entry::Drill(drill), topics, cx)
    }

    pub fn today(cx: &mut Context) -> Self {
        let missed = cx.progress.due().into_iter().take(MISSED_TODAY);
        let drills = cx.progress.drills_within_reach().into_iter().cycle();
        let mut topics: Vec<Topic> = missed.map(Topic::MissedBefore).collect();
        topics.extend(drills.take(FRESH_TODAY).map(Topic::Drill));
        Self::new(Entry::Today, topics, cx)
    }

    /// There must be a miss.
    pub fn after_a_rush(misses: &[Miss], cx: &mut Context) -> Self {
        let topics = misses.iter().map(|miss| Topic::MissedBefore(miss.puzzle));
        Self::new(Entry::Rush, topics.collect(), cx)
    }

    fn new(entry: Entry, topics: Vec<Topic>, cx: &mut Context) -> Self {
        Self {
            entry,
            question: Question::new(topics[0], cx),
            topics,
            results: Vec::new(),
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
        let marks = StepMarks {
            results: self.results.clone(),
            ahead: self.topics.len() - self.results.len() - 1,
        };
        Heading::new(self.entry, self.exercise(), Some(marks))
    }

    fn note(&mut self, event: Event, cx: &mut Context) {
        self.exercise().remember_any_slip(event, cx);
    }

    fn judge(&mut self, outcome: Outcome, cx: &mut Context) -> Phase {
        Phase::Judged(self.question.judge(outcome, cx))
    }

    fn go_on(&mut self, cx: &mut Context) -> Option<ActivityEnd> {
        let verdict = self.question.exercise.verdict();
        self.results
            .push(verdict.is_some_and(|verdict| verdict.is_right));
        if let Some(&topic) = self.topics.get(self.results.len()) {
            self.question = Question::new(topic, cx);
            return None;
        }
        let next = match self.entry {
            Entry::Today => Some(Entry::Daily).filter(|daily| !daily.is_done(&cx.progress)),
            entry => Some(entry),
        };
        Some(ActivityEnd::Summary(Summary {
            entry: self.entry,
            results: self.results.clone(),
            next,
        }))
    }
}
