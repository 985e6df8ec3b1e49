//! What Today asks before the daily, which has to fit in a few minutes.

use super::progress::Progress;
use super::task::{Demand, Task};

const NEW_PUZZLES: usize = 3;
/// What was missed before may take as long as this many questions of one move.
const TIME_FOR_MISSED: usize = 6;
const TIME_FOR_A_WHOLE_PUZZLE: usize = 3;

#[derive(Clone, Copy)]
pub enum Topic {
    NewPuzzle,
    MissedBefore(Task),
}

/// What is due again, and then the new puzzles that are left for today.
pub fn topics(progress: &Progress) -> Vec<Topic> {
    let mut topics: Vec<Topic> = Vec::new();
    let mut time: usize = 0;
    for task in progress.due() {
        time += match task.demand {
            Demand::BestMove => 1,
            _ => TIME_FOR_A_WHOLE_PUZZLE,
        };
        if time > TIME_FOR_MISSED {
            break;
        }
        topics.push(Topic::MissedBefore(task));
    }
    topics.extend([Topic::NewPuzzle].repeat(new_puzzles_left(progress)));
    topics
}

pub fn new_puzzles_left(progress: &Progress) -> usize {
    NEW_PUZZLES.saturating_sub(progress.rated_today())
}
