//! The course, which is written in `assets/lessons.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::task::{Demand, Task};
use crate::puzzle::{Position, Puzzle, Rules};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// What the stored progress calls it, so it never changes.
    pub id: String,
    pub title: String,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    from: String,
    to: String,
    demand: Demand,
    /// Shown during the step.
    pub say: String,
    /// What to take away, shown when the step is done.
    pub then: String,
}

pub fn course() -> &'static [Lesson] {
    #[derive(Deserialize)]
    struct Course {
        lesson: Vec<Lesson>,
    }
    static COURSE: LazyLock<Course> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/lessons.toml")).expect("the course is valid")
    });
    &COURSE.lesson
}

impl Step {
    pub fn task(&self) -> Task {
        let start: Position = self.from.parse().expect("a lesson's start is valid");
        let goal: Position = self.to.parse().expect("a lesson's goal is valid");
        let puzzle = Puzzle::new(Rules::CLASSIC, start, goal).expect("a lesson's ends match");
        Task {
            puzzle,
            demand: self.demand,
        }
    }
}
