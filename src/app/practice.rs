//! The Practice screen: a menu, an exercise on the board, and a summary.

use jiff::civil::Date;

use super::dispatch::moved_row;
use super::exercise::Exercise;
use super::session::Session;
use super::{Context, Request};
use crate::game::daily;
use crate::game::drill::{Drill, comeback};
use crate::game::lesson::{Lesson, course};
use crate::game::progress::Progress;
use crate::game::task::{Demand, Task};
use crate::settings::Action;

/// In a drill, every so many questions is a position missed before, if there is one.
const COMEBACK_EVERY: usize = 3;
const COMEBACKS_IN_A_ROUND: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Lesson(usize),
    Drill(Drill),
    Missed,
    Daily,
}

impl Entry {
    pub fn all() -> Vec<Self> {
        let lessons = (0..course().len()).map(Self::Lesson);
        lessons
            .chain(Drill::ALL.map(Self::Drill))
            .chain([Self::Missed, Self::Daily])
            .collect()
    }

    pub fn title(self) -> String {
        match self {
            Self::Lesson(index) => format!("{}. {}", index + 1, course()[index].title),
            Self::Drill(drill) => drill.title().to_owned(),
            Self::Missed => "Positions you missed".to_owned(),
            Self::Daily => "Daily scramble".to_owned(),
        }
    }
}

#[derive(Default)]
pub enum Stage {
    #[default]
    Menu,
    Exercise(Box<Exercise>),
    Summary {
        entry: Entry,
        results: Vec<bool>,
    },
}

#[derive(Default)]
pub struct Practice {
    pub stage: Stage,
    pub row: usize,
    pub progress: Progress,
    /// Missing until the progress has been read.
    pub today: Option<Date>,
    has_chosen: bool,
}

impl Practice {
    pub fn show(&mut self, progress: Progress, today: Date) {
        // A daily scramble that is under way at midnight keeps its date.
        if self
            .exercise()
            .is_none_or(|exercise| exercise.entry != Entry::Daily)
        {
            self.today = Some(today);
        }
        if !self.has_chosen {
            let is_open = |lesson: &Lesson| !progress.has_passed(&lesson.id);
            self.row = course().iter().position(is_open).unwrap_or(course().len());
        }
        self.progress = progress;
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Stage::Exercise(exercise) = &self.stage {
            Some(exercise)
        } else {
            None
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        if let Stage::Exercise(exercise) = &mut self.stage {
            Some(&mut exercise.session)
        } else {
            None
        }
    }

    pub const fn choose(&mut self, row: usize) {
        (self.row, self.has_chosen) = (row, true);
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        let entries = Entry::all();
        match (&mut self.stage, action) {
            (Stage::Menu, Action::Select) => self.start(entries[self.row], Vec::new(), cx),
            (Stage::Menu, _) => self.choose(moved_row(self.row, entries.len(), action)),
            (&mut Stage::Summary { entry, .. }, Action::Select) => {
                self.start(entry, Vec::new(), cx)
            }
            (Stage::Summary { .. }, Action::Back) => self.stage = Stage::Menu,
            (Stage::Summary { .. }, _) => {}
            (Stage::Exercise(exercise), Action::Back)
                if !exercise.session.has_something_to_close(cx.size) =>
            {
                self.stage = Stage::Menu;
            }
            (Stage::Exercise(exercise), _) if exercise.allows(action) => {
                exercise.session.act(action, cx)
            }
            (Stage::Exercise(_), Action::Select) => self.go_on(cx),
            (Stage::Exercise(_), _) => {}
        }
    }

    pub fn start_daily(&mut self, date: Date) {
        self.today = Some(date);
        self.choose(Entry::all().len() - 1);
        let prompt = format!("The same scramble for everyone on {date}. Build the tower on C.");
        let task = Task {
            puzzle: daily::puzzle(date),
            demand: Demand::Goal,
            prompt,
            moral: String::new(),
        };
        self.stage = Stage::Exercise(Box::new(Exercise::new(
            Entry::Daily,
            task,
            Vec::new(),
            1,
            false,
        )));
    }

    /// Sets the task of `entry` that comes after `results`, or sums the round up.
    fn start(&mut self, entry: Entry, results: Vec<bool>, cx: &mut Context) {
        self.has_chosen = true;
        let (done, missed) = (results.len(), self.progress.next_missed().map(comeback));
        let (task, length, is_comeback) = match entry {
            Entry::Daily => {
                return self
                    .today
                    .into_iter()
                    .for_each(|date| self.start_daily(date));
            }
            Entry::Lesson(index) => {
                let tasks = course()[index].tasks();
                (tasks.get(done).cloned(), tasks.len(), false)
            }
            Entry::Missed => (missed, COMEBACKS_IN_A_ROUND, true),
            Entry::Drill(drill) if (done + 1) % COMEBACK_EVERY == 0 && missed.is_some() => {
                (missed, drill.questions(), true)
            }
            Entry::Drill(drill) => (
                Some(drill.task(self.progress.difficulty(drill).level, &mut cx.dice)),
                drill.questions(),
                false,
            ),
        };
        self.stage = match (task.filter(|_| done < length), entry) {
            (Some(task), _) => Stage::Exercise(Box::new(Exercise::new(
                entry,
                task,
                results,
                length,
                is_comeback,
            ))),
            (None, Entry::Lesson(index)) => {
                self.row = index + 1;
                Stage::Menu
            }
            (None, _) if results.is_empty() => Stage::Menu,
            (None, _) => Stage::Summary { entry, results },
        };
    }

    fn go_on(&mut self, cx: &mut Context) {
        let Stage::Exercise(exercise) = std::mem::take(&mut self.stage) else {
            return;
        };
        let Exercise {
            entry,
            mut results,
            outcome,
            ..
        } = *exercise;
        let right = outcome.is_some_and(|(right, _)| right);
        match entry {
            Entry::Daily => return,
            // A step of a lesson is set again until it is done.
            Entry::Lesson(_) if !right => {}
            _ => results.push(right),
        }
        self.start(entry, results, cx);
    }

    /// Notices when the open task has been done or failed.
    pub fn judge(&mut self, cx: &mut Context) {
        let Stage::Exercise(exercise) = &mut self.stage else {
            return;
        };
        match exercise
            .task
            .is_met_by(&exercise.session.game, &exercise.session.solver)
        {
            // An undo or a retry opens the task again.
            None => exercise.outcome = None,
            Some(_) if exercise.outcome.is_some() => {}
            Some(is_met) => {
                let (right, message, event) = exercise.conclude(is_met, self.today, cx);
                exercise.session.stop_player();
                exercise.outcome = Some((right, message));
                event
                    .into_iter()
                    .for_each(|event| cx.ask(Request::AddEvent(event)));
            }
        }
    }
}
