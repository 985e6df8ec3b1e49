//! The sentences about drills, stars and what is due.

use super::hints;
use crate::game::coaching::hint::Hint;
use crate::game::practice::ladder::Stars;
use crate::game::practice::progress::Progress;
use crate::game::practice::skill::{Drill, Skill};
use crate::game::practice::traps::Candidate;
use crate::notation::words::{brief, counted};
use crate::puzzle::{Puzzle, Variant};
use crate::solver::solve;

pub const fn skill_idea(skill: Skill) -> &'static str {
    match skill {
        Skill::BestMove => "Reason from the largest disk down to the one best move.",
        Skill::AnyGoal => "Match a goal that is spread over the pegs. Higher up, some are traps.",
        Skill::OneWay => "Disks go only to the next peg, or only one way round.",
        Skill::FourPegs => "Make the most of two spare pegs. Higher up, some are traps.",
        Skill::Bicolor => "Put twins in their order. Higher up, some are traps.",
    }
}

/// What the puzzle asks for.
pub fn aim(puzzle: &Puzzle) -> String {
    match puzzle.goal().tower_peg() {
        Some(peg) if puzzle.start().tower_peg().is_some() => format!("Move the tower to {peg}"),
        Some(peg) => format!("Build the tower on {peg}"),
        None => "Match the goal".to_owned(),
    }
}

/// What to do in a puzzle that has to be solved in the fewest moves.
pub fn challenge(puzzle: &Puzzle) -> String {
    let moves = counted(solve(puzzle).map_or(0, |route| route.len()), "move");
    let aim = format!("{} in {moves}.", aim(puzzle));
    match puzzle.rules().variant() {
        Variant::Classic => aim,
        variant if variant.has_two_colours() => {
            format!("{aim} Each disk has a dark twin, and twins may rest on each other.")
        }
        variant => format!("{aim} Here {}.", variant.rule()),
    }
}

pub fn question(drill: Drill, puzzle: &Puzzle) -> String {
    let (start, goal) = (brief(&puzzle.start()), brief(&puzzle.goal()));
    match drill {
        Drill::FirstMove => format!(
            "{} disks go from {start} to {goal}. Make the first move.",
            puzzle.disks()
        ),
        Drill::BestMove => format!("Every disk must reach {goal}. Make the best move."),
        Drill::Chain => {
            format!("Every disk must reach {goal}. Build the chain, from the largest disk down.")
        }
        _ => challenge(puzzle),
    }
}

/// Why a right answer is right, in the terms of what was asked. `hint` is for the start.
pub fn explanation(drill: Drill, puzzle: &Puzzle, hint: &Hint) -> String {
    let (disks, aim) = (puzzle.disks(), hints::aim(&hint.chain));
    match drill {
        Drill::FirstMove if disks % 2 == 1 => {
            format!("{disks} is odd, so disk 1 starts towards the goal.")
        }
        Drill::FirstMove => format!("{disks} is even, so disk 1 starts towards the spare peg."),
        Drill::BestMove | Drill::Chain
            if hint.chain.links[hint.chain.first_errand()].disk != hint.disk =>
        {
            format!(
                "{aim}. The chain ends with {}, to {}.",
                hint.disk,
                hint.movement.to()
            )
        }
        Drill::AnyGoal | Drill::FourPegs | Drill::Bicolor => match Candidate::of(*puzzle) {
            found if found.is_a_trap() => {
                format!("The obvious way takes {}. {aim}.", found.obvious)
            }
            _ => format!("No trap this time. {aim}."),
        },
        _ => format!("{aim}."),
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
