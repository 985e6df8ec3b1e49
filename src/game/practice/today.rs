//! What Today asks, which has to fit in about five minutes with the daily.

use super::progress::Progress;
use super::skill::Skill;
use crate::puzzle::Puzzle;

const MAX_MISSED: usize = 6;
const MIN_QUESTIONS: usize = 3;

#[derive(Clone, Copy)]
pub enum Topic {
    Skill(Skill),
    MissedBefore(Puzzle),
}

/// Missed positions that are due, and then a question for each skill.
pub fn topics(progress: &Progress) -> Vec<Topic> {
    let missed = progress.due().into_iter().take(MAX_MISSED);
    let skills = progress.skills_within_reach();
    let questions = skills.iter().cycle().take(skills.len().max(MIN_QUESTIONS));
    missed
        .map(Topic::MissedBefore)
        .chain(questions.copied().map(Topic::Skill))
        .collect()
}

#[cfg(test)]
mod tests;
