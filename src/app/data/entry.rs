//! The things that the Practice menu offers.

use crate::game::practice::ladder::{RUNGS_IN_A_CHAPTER, chapters, ladder};
use crate::game::practice::lesson::course;
use crate::game::practice::progress::Progress;
use crate::game::practice::today;
use crate::notation::stored::read_puzzle;
use crate::puzzle::Puzzle;

/// Until this many lessons are passed, the course is the best thing to do, except for a regular.
const FIRST_LESSONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Today,
    Course,
    Lesson(usize),
    Ladder,
    /// A heading in the ladder's list.
    Chapter(usize),
    Rung(usize),
    Puzzles,
    /// The last part of Today.
    Daily,
    Rush,
}

impl Entry {
    pub const TOP: [Self; 5] = [
        Self::Today,
        Self::Course,
        Self::Ladder,
        Self::Puzzles,
        Self::Rush,
    ];

    pub fn recommended(progress: &Progress) -> Self {
        let is_past_the_start = progress.streak() > 1
            || (0..FIRST_LESSONS).all(|index| Self::Lesson(index).is_done(progress));
        if !is_past_the_start {
            return Self::Course;
        }
        let mut by_worth = [Self::Today, Self::Course, Self::Ladder].into_iter();
        by_worth
            .find(|entry| !entry.is_done(progress))
            .unwrap_or(Self::Puzzles)
    }

    pub fn title(self) -> String {
        match self {
            Self::Today => "Today".to_owned(),
            Self::Course => "Course".to_owned(),
            Self::Lesson(index) => format!("{}. {}", index + 1, course()[index].title),
            Self::Ladder => "Ladder".to_owned(),
            Self::Chapter(index) => chapters()[index].clone(),
            Self::Rung(index) => format!("{}. {}", index + 1, ladder()[index].name),
            Self::Puzzles => "Puzzles".to_owned(),
            Self::Daily => "Daily puzzle".to_owned(),
            Self::Rush => "Rush".to_owned(),
        }
    }

    /// The entry in whose list it stands, unless it is at the top.
    pub const fn parent(self) -> Option<Self> {
        match self {
            Self::Lesson(_) => Some(Self::Course),
            Self::Chapter(_) | Self::Rung(_) => Some(Self::Ladder),
            _ => None,
        }
    }

    pub const fn chapter(self) -> Option<usize> {
        match self {
            Self::Rung(index) => Some(index / RUNGS_IN_A_CHAPTER),
            _ => None,
        }
    }

    pub fn children(self) -> Vec<Self> {
        match self {
            Self::Course => (0..course().len()).map(Self::Lesson).collect(),
            Self::Ladder => (0..ladder().len()).map(Self::Rung).collect(),
            Self::Chapter(index) => (index * RUNGS_IN_A_CHAPTER..)
                .take(RUNGS_IN_A_CHAPTER)
                .map(Self::Rung)
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn is_done(self, progress: &Progress) -> bool {
        match self {
            Self::Today => Self::Daily.is_done(progress) && today::new_puzzles_left(progress) == 0,
            Self::Course | Self::Ladder | Self::Chapter(_) => {
                self.children().iter().all(|child| child.is_done(progress))
            }
            Self::Lesson(index) => progress.has_passed(&course()[index].id),
            Self::Rung(index) => progress.stars(&ladder()[index].puzzle).is_some(),
            Self::Daily => progress.todays_result().is_some(),
            Self::Puzzles | Self::Rush => false,
        }
    }

    /// The child that is most worth doing: one that was left halfway, or the first still to do.
    pub fn next_child(self, progress: &Progress) -> Option<Self> {
        let children = self.children().into_iter();
        children.min_by_key(|child| (!child.is_begun(progress), child.is_done(progress)))
    }

    fn is_begun(self, progress: &Progress) -> bool {
        let has_steps_done = |index: usize| progress.steps_done(&course()[index].id) > 0;
        matches!(self, Self::Lesson(index) if has_steps_done(index)) && !self.is_done(progress)
    }

    /// The kind of puzzle that it sets. The daily itself mustn't be seen early.
    pub fn sample(self, progress: &Progress) -> Puzzle {
        let example = |text: &str| read_puzzle(text).expect("the example is valid");
        match self {
            Self::Course | Self::Ladder | Self::Chapter(_) => {
                let child = self.next_child(progress).expect("a list has entries");
                child.sample(progress)
            }
            Self::Lesson(index) => {
                let puzzles = course()[index].steps.iter().map(|step| step.task().puzzle);
                puzzles
                    .max_by_key(Puzzle::disks)
                    .expect("a lesson has a step")
            }
            Self::Rung(index) => ladder()[index].puzzle,
            Self::Today | Self::Daily => {
                let solved = progress.todays_result().and_then(|result| result.puzzle);
                solved.unwrap_or_else(|| example("classic 3 BACAB CCCCC"))
            }
            Self::Puzzles => example("classic 4 ABADB DDDDD"),
            Self::Rush => example("classic 3 ABCA CCCC"),
        }
    }
}
