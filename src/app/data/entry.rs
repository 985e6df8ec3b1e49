//! The things that the Practice menu offers.

use strum::VariantArray;

use crate::game::practice::drill;
use crate::game::practice::ladder::{RUNGS_IN_A_CHAPTER, chapters, ladder};
use crate::game::practice::lesson::course;
use crate::game::practice::progress::Progress;
use crate::game::practice::skill::Skill;
use crate::puzzle::{Puzzle, Rng};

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
    Drills,
    Drill(Skill),
    Daily,
    Rush,
}

impl Entry {
    pub const TOP: [Self; 6] = [
        Self::Today,
        Self::Course,
        Self::Ladder,
        Self::Drills,
        Self::Daily,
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
            .unwrap_or(Self::Rush)
    }

    pub fn title(self) -> String {
        match self {
            Self::Today => "Today".to_owned(),
            Self::Course => "Course".to_owned(),
            Self::Lesson(index) => format!("{}. {}", index + 1, course()[index].title),
            Self::Ladder => "Ladder".to_owned(),
            Self::Chapter(index) => chapters()[index].clone(),
            Self::Rung(index) => format!("{}. {}", index + 1, ladder()[index].name),
            Self::Drills => "Drills".to_owned(),
            Self::Drill(skill) => skill_title(skill).to_owned(),
            Self::Daily => "Daily scramble".to_owned(),
            Self::Rush => "Rush".to_owned(),
        }
    }

    /// The entry in whose list it stands, unless it is at the top.
    pub const fn parent(self) -> Option<Self> {
        match self {
            Self::Lesson(_) => Some(Self::Course),
            Self::Chapter(_) | Self::Rung(_) => Some(Self::Ladder),
            Self::Drill(_) => Some(Self::Drills),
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
            Self::Drills => Skill::VARIANTS.iter().copied().map(Self::Drill).collect(),
            _ => Vec::new(),
        }
    }

    pub fn is_done(self, progress: &Progress) -> bool {
        match self {
            Self::Today => Self::Daily.is_done(progress) && progress.has_drilled_today(),
            Self::Course | Self::Ladder | Self::Chapter(_) => {
                self.children().iter().all(|child| child.is_done(progress))
            }
            Self::Lesson(index) => progress.has_passed(&course()[index].id),
            Self::Rung(index) => progress.stars(&ladder()[index].puzzle).is_some(),
            Self::Daily => progress.todays_result().is_some(),
            Self::Drills | Self::Drill(_) | Self::Rush => false,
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

    /// The kind of puzzle that it sets. The daily scramble itself mustn't be seen early.
    pub fn sample(self, progress: &Progress) -> Puzzle {
        let question =
            |skill: Skill, level: u8| drill::question(skill, level, &mut Rng::new(2)).1.puzzle;
        match self {
            Self::Course | Self::Ladder | Self::Chapter(_) | Self::Drills => {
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
            Self::Drill(skill) => question(skill, 4),
            Self::Today => question(Skill::BestMove, 5),
            Self::Daily => question(Skill::BestMove, 6),
            Self::Rush => question(Skill::BestMove, 2),
        }
    }
}

pub const fn skill_title(skill: Skill) -> &'static str {
    match skill {
        Skill::BestMove => "Best move",
        Skill::AnyGoal => "Any goal",
        Skill::OneWay => "Set paths",
        Skill::FourPegs => "Four pegs",
        Skill::Bicolor => "Bicolor",
    }
}
