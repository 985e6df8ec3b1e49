//! A round of questions, from the drills and from the positions missed before. Each verdict is
//! final.

use super::activity::{Activity, ActivityEnd, Heading, Miss, StepMarks, Summary};
use super::exercise::{Exercise, Phase, Verdict};
use crate::app::board::event::Event;
use crate::app::data::context::Context;
use crate::app::data::entry::Entry;
use crate::app::data::message::Tone;
use crate::app::data::sentence::Sentence;
use crate::app::wording::practice;
use crate::game::coaching::hint::Hint;
use crate::game::practice::drill;
use crate::game::practice::lesson::Aid;
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::skill::{Drill, DrillAnswer, Skill};
use crate::game::practice::task::{Demand, Outcome, Task};
use crate::game::practice::today::{self, Topic};
use crate::game::{Game, Restart};
use crate::notation::words::size_and_rules;

const QUESTIONS_IN_A_DRILL: usize = 5;

pub struct Round {
    entry: Entry,
    /// There is at least one.
    topics: Vec<Topic>,
    /// Whether each earlier question was answered right.
    results: Vec<bool>,
    question: Question,
}

struct Question {
    topic: Topic,
    /// What kind of question it is.
    drill: Drill,
    exercise: Exercise,
}

impl Question {
    fn new(topic: Topic, cx: &mut Context) -> Self {
        let (drill, task, prompt) = match topic {
            Topic::Skill(skill) => {
                let (drill, task) = drill::question(skill, cx.progress.level(skill), &mut cx.rng);
                (drill, task, practice::question(drill, &task.puzzle))
            }
            Topic::MissedBefore(puzzle) => {
                let (kind, demand) = (size_and_rules(&puzzle), Demand::BestMove);
                let prompt = format!("You missed this one before ({kind}). Make the best move.");
                (Drill::BestMove, Task { puzzle, demand }, prompt.into())
            }
        };
        // A restart mustn't wash a hint off.
        let game = Game::new(task.puzzle).with_restart(Restart::SameTry);
        let exercise = Exercise::with_game(game, task.demand, prompt, Aid::Coached);
        let mut question = Self {
            topic,
            drill,
            exercise,
        };
        question.keep_help(cx);
        question
    }

    /// A drill's question never comes again.
    fn keep_help(&mut self, cx: &mut Context) {
        if let Topic::MissedBefore(_) = self.topic {
            self.exercise.keep_help(cx);
        }
    }

    fn judge(&self, outcome: Outcome, cx: &mut Context) -> Verdict {
        let verdict = match outcome {
            Outcome::Failed => self.exercise.correction(),
            Outcome::Done if self.exercise.board.game().marks().help().is_some() => {
                Verdict::wrong(Tone::Bad.says("Right, but with help, so it doesn't count."))
            }
            Outcome::Done => Verdict::right(format!("Right. {}", self.explanation())),
        };
        match self.topic {
            Topic::Skill(skill) => cx.log_progress(ProgressEntry::Answered(DrillAnswer {
                drill: self.drill,
                right: verdict.is_right,
                level: Some(cx.progress.level(skill)),
            })),
            Topic::MissedBefore(puzzle) if verdict.is_right => {
                cx.log_progress(ProgressEntry::Recalled(puzzle))
            }
            Topic::MissedBefore(puzzle) if outcome == Outcome::Done => {
                cx.log_progress(ProgressEntry::Missed(puzzle))
            }
            // The wrong move has been remembered already.
            Topic::MissedBefore(_) => {}
        }
        verdict
    }

    fn explanation(&self) -> Sentence {
        let Exercise { task, board, .. } = &self.exercise;
        let played = board.game().attempt().route.step(1).map(|step| step.way());
        match Hint::at(&task.puzzle.start(), board.solver()) {
            Ok(Some(hint)) if task.demand == Demand::Perfect || played == Some(hint.movement) => {
                practice::explanation(self.drill, &task.puzzle, &hint)
            }
            _ => "That is one of the best moves.".into(),
        }
    }
}

impl Round {
    pub fn of_skill(skill: Skill, cx: &mut Context) -> Self {
        let topics = vec![Topic::Skill(skill); QUESTIONS_IN_A_DRILL];
        Self::new(Entry::Drill(skill), topics, cx)
    }

    pub fn today(cx: &mut Context) -> Self {
        Self::new(Entry::Today, today::topics(&cx.progress), cx)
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
        if let Event::Helped(_) = event {
            self.question.keep_help(cx);
        }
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
