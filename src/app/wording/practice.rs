//! The sentences about drills, stars and what is due.

use std::time::Duration;

use super::hints;
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::game::coaching::hint::Hint;
use crate::game::practice::progress::Progress;
use crate::game::practice::skill::{Drill, Skill};
use crate::game::practice::traps::Candidate;
use crate::notation::words::counted;
use crate::puzzle::{Position, Puzzle, Variant};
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

/// A position, or just its peg if it is one tower.
pub fn brief(position: &Position) -> Sentence {
    let peg = position.tower_peg();
    peg.map_or_else(|| position.to_string().into(), Sentence::from)
}

/// What the puzzle asks for.
pub fn aim(puzzle: &Puzzle) -> Sentence {
    match puzzle.goal().tower_peg() {
        Some(peg) if puzzle.start().tower_peg().is_some() => sentence!["Move the tower to ", peg],
        Some(peg) => sentence!["Build the tower on ", peg],
        None => "Match the goal".into(),
    }
}

/// What to do in a puzzle that has to be solved in the fewest moves.
pub fn challenge(puzzle: &Puzzle) -> Sentence {
    let moves = counted(solve(puzzle).map_or(0, |route| route.len()), "move");
    let aim = sentence![aim(puzzle), " in ", moves, "."];
    match puzzle.rules().variant() {
        Variant::Classic => aim,
        variant if variant.has_two_colours() => {
            sentence![
                aim,
                " Each disk has a dark twin, and twins may rest on each other."
            ]
        }
        variant => sentence![aim, " Here ", variant.rule(), "."],
    }
}

pub fn question(drill: Drill, puzzle: &Puzzle) -> Sentence {
    let (start, goal) = (brief(&puzzle.start()), brief(&puzzle.goal()));
    match drill {
        Drill::FirstMove => sentence![
            puzzle.disks().to_string(),
            " disks go from ",
            start,
            " to ",
            goal,
            ". Make the first move."
        ],
        Drill::BestMove => sentence!["Every disk must reach ", goal, ". Make the best move."],
        Drill::Chain => {
            sentence![
                "Every disk must reach ",
                goal,
                ". Build the chain, from the largest disk down."
            ]
        }
        _ => challenge(puzzle),
    }
}

/// Why a right answer is right, in the terms of what was asked. `hint` is for the start.
pub fn explanation(drill: Drill, puzzle: &Puzzle, hint: &Hint) -> Sentence {
    let (disks, aim) = (puzzle.disks(), hints::aim(&hint.chain));
    match drill {
        Drill::FirstMove if disks % 2 == 1 => {
            format!("{disks} is odd, so disk 1 starts towards the goal.").into()
        }
        Drill::FirstMove => {
            format!("{disks} is even, so disk 1 starts towards the spare peg.").into()
        }
        Drill::BestMove | Drill::Chain
            if hint.chain.links[hint.chain.first_errand()].disk != hint.disk =>
        {
            sentence![
                aim,
                ". The chain ends with ",
                hint.disk,
                ", to ",
                hint.movement.to(),
                "."
            ]
        }
        Drill::AnyGoal | Drill::FourPegs | Drill::Bicolor => match Candidate::of(*puzzle) {
            found if found.is_a_trap() => {
                sentence![
                    "The obvious way takes ",
                    found.obvious.to_string(),
                    ". ",
                    aim,
                    "."
                ]
            }
            _ => sentence!["No trap this time. ", aim, "."],
        },
        _ => sentence![aim, "."],
    }
}

/// The daily's line is stored as prose, so its date and its time have to be found again.
pub fn daily_line(line: &str) -> Sentence {
    let time = |word: &str| {
        let add = |sum: f64, field: &str| Some(sum * 60.0 + field.parse::<f64>().ok()?);
        let seconds = word.split(':').try_fold(0.0, add)?;
        Some(Duration::from_millis((seconds * 1000.0).round() as u64))
    };
    let read = |word: &str| {
        let bare = word.trim_end_matches([',', ':']);
        let date = bare.parse().ok().map(Part::Date);
        match date.or(time(bare).map(Part::Duration)) {
            // A count would pass for seconds, but isn't written as a time is.
            Some(part) if part.to_string() == bare => sentence![part, &word[bare.len()..]],
            _ => word.into(),
        }
    };
    Sentence::join(line.split(' ').map(read), " ")
}

/// One line for a player who has come back.
pub fn greeting(progress: &Progress) -> Option<Sentence> {
    progress.today?;
    let (due, streak) = (progress.due().len() as u128, progress.streak());
    let due = (due > 0).then(|| format!("{} due", counted(due, "missed position")));
    let line = match (progress.todays_result(), due) {
        (None, None) => "Today's daily scramble is in Practice".to_owned(),
        (None, Some(due)) => format!("Practice has today's daily, and {due}"),
        (Some(_), None) => "Today's daily is done".to_owned(),
        (Some(_), Some(due)) => format!("Practice has {due}"),
    };
    Some(match streak {
        0 => line.into(),
        _ => sentence![line, Part::Symbol(" ·", "."), format!(" Streak {streak}")],
    })
}
