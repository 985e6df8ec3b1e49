//! The sentences about drills, stars and what is due.

use crate::game::practice::drill::Drill;
use crate::game::practice::ladder::Stars;
use crate::game::practice::progress::Progress;
use crate::notation::words::{brief, counted};
use crate::puzzle::Puzzle;
use crate::solver::solve;

pub const fn drill_title(drill: Drill) -> &'static str {
    match drill {
        Drill::FirstMove => "Which first move?",
        Drill::BestMove => "Find the best move",
        Drill::Chain => "Build the chain",
        Drill::Finish => "Finish a scramble",
        Drill::AnyGoal => "Any goal",
        Drill::Adjacent => "Adjacent",
        Drill::Cyclic => "Cyclic",
        Drill::FourPegs => "Four pegs",
        Drill::Bicolor => "Bicolor",
    }
}

/// What a drill is about, or the rule that it bends.
pub const fn drill_idea(drill: Drill) -> &'static str {
    match drill {
        Drill::FirstMove => "Say where the smallest disk goes first.",
        Drill::BestMove => "Make one move that brings the goal nearer.",
        Drill::Chain => "Name each disk's target, from the largest down.",
        Drill::Finish => "Reach the goal with no wasted move.",
        Drill::AnyGoal => "The goal may be spread over the pegs.",
        Drill::Adjacent => "A disk may go only to the next peg.",
        Drill::Cyclic => "Disks go only A to B, B to C and C to A.",
        Drill::FourPegs => "There are two spare pegs.",
        Drill::Bicolor => "A disk may rest on its twin.",
    }
}

pub fn question(drill: Drill, puzzle: &Puzzle) -> String {
    let (start, goal) = (brief(&puzzle.start()), brief(&puzzle.goal()));
    let in_the_fewest_moves = || {
        let moves = counted(solve(puzzle).map_or(0, |route| route.len()), "move");
        match puzzle.goal().tower_peg() {
            Some(peg) if !puzzle.goal().has_two_colours() => {
                format!("Build the tower on {peg} in {moves}.")
            }
            _ => format!("Match the goal in {moves}."),
        }
    };
    match drill {
        Drill::FirstMove => format!(
            "{} disks go from {start} to {goal}. Make the first move.",
            puzzle.disks()
        ),
        Drill::BestMove => format!("Every disk must reach {goal}. Make the best move."),
        Drill::Chain => {
            format!("Every disk must reach {goal}. Build the chain, from the largest disk down.")
        }
        Drill::Finish | Drill::AnyGoal => in_the_fewest_moves(),
        _ => format!("{} {}", drill_idea(drill), in_the_fewest_moves()),
    }
}

/// As in `★★☆`.
pub fn stars(stars: Option<Stars>) -> String {
    let won = stars.map_or(0, |stars| stars as usize);
    "★".repeat(won) + &"☆".repeat(Stars::Unaided as usize - won)
}

/// One line for a player who has come back.
pub fn greeting(progress: &Progress) -> Option<String> {
    progress.today?;
    let (due, streak) = (progress.due().len() as u128, progress.streak());
    let due = (due > 0).then(|| format!("{} due", counted(due, "missed position")));
    let mut line = match (progress.todays_result(), due) {
        (None, None) => "Today's daily scramble is in Practice".to_owned(),
        (None, Some(due)) => format!("Practice has today's daily, and {due}"),
        (Some(_), None) => "Today's daily is done".to_owned(),
        (Some(_), Some(due)) => format!("Practice has {due}"),
    };
    if streak > 0 {
        line += &format!(" · Streak {streak}");
    }
    Some(line)
}
