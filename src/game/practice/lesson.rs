//! The course, which is written in `assets/lessons.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::task::{Demand, Task};
use crate::game::records::record::stored_puzzle;
use crate::game::tower::Mastery;
use crate::puzzle::Puzzle;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// What the stored progress calls it, so it never changes.
    pub id: String,
    pub title: String,
    /// What it teaches, for the menu.
    pub about: String,
    #[serde(default)]
    pub aid: Aid,
    /// The text of a screen that follows the lesson.
    pub closing: Option<String>,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    /// The coach is on, and any help may be asked for.
    #[default]
    Coached,
    /// The coach is off, but other help may be asked for.
    Uncoached,
    Unaided,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(with = "stored_puzzle")]
    puzzle: Puzzle,
    demand: Demand,
    /// The towers that may be moved in it, earned or not.
    pub towers: Option<Mastery>,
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
        toml::from_str(include_str!("../../../assets/lessons.toml")).expect("the course is valid")
    });
    &COURSE.lesson
}

impl Step {
    pub const fn task(&self) -> Task {
        Task {
            puzzle: self.puzzle,
            demand: self.demand,
        }
    }
}
