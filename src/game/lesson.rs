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
    steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    from: String,
    to: String,
    demand: Demand,
    say: String,
    then: String,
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

impl Lesson {
    pub fn tasks(&self) -> Vec<Task> {
        let position =
            |text: &str| -> Position { text.parse().expect("a lesson's positions are valid") };
        let task = |step: &Step| Task {
            puzzle: Puzzle::new(Rules::CLASSIC, position(&step.from), position(&step.to))
                .expect("a lesson's ends match"),
            demand: step.demand,
            prompt: step.say.clone(),
            moral: step.then.clone(),
        };
        self.steps.iter().map(task).collect()
    }
}
