//! The sentences about puzzles, the rating and what is due.

use super::hints;
use crate::app::data::message::{Message, Tone};
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::game::coaching::hint::Hint;
use crate::game::practice::grading::{Graded, TrapKind};
use crate::game::practice::progress::Progress;
use crate::game::practice::task::{Demand, Task};
use crate::notation::words::counted;
use crate::puzzle::{Puzzle, Rules, Variant};

/// What the puzzle asks for.
pub fn aim(puzzle: &Puzzle) -> Sentence {
    match puzzle.goal().tower_peg() {
        Some(peg) if puzzle.start().tower_peg().is_some() => sentence!["Move the tower to ", peg],
        Some(peg) => sentence!["Build the tower on ", peg],
        None => "Match the goal".into(),
    }
}

/// What sets some rules apart, for someone who has never met them.
fn how_it_differs(rules: Rules) -> Sentence {
    match rules.variant() {
        Variant::Classic if rules == Rules::CLASSIC => "".into(),
        Variant::Classic => format!("\nYou may use all {} pegs.", rules.peg_count()).into(),
        Variant::Bicolor | Variant::BicolorEasy => " Twin disks may rest on each other.".into(),
        variant => sentence![" Here ", variant.rule(), "."],
    }
}

/// What to do in a puzzle that is played to its end. It doesn't give the minimum away.
pub fn challenge(puzzle: &Puzzle) -> Sentence {
    sentence![
        aim(puzzle),
        " in the fewest moves.",
        how_it_differs(puzzle.rules())
    ]
}

pub fn question(task: &Task) -> Sentence {
    let job = match task.demand {
        Demand::Goal | Demand::Perfect => return challenge(&task.puzzle),
        Demand::BestMove | Demand::Chain => ". Make just the best first move.",
    };
    sentence![aim(&task.puzzle), job, how_it_differs(task.puzzle.rules())]
}

pub fn question_again(task: &Task) -> Sentence {
    sentence!["You missed this one before. ", question(task)]
}

/// Why the right first move is right. `hint` is for the start.
pub fn explanation(puzzle: &Puzzle, hint: &Hint) -> Sentence {
    let ends = [puzzle.start(), puzzle.goal()];
    let is_a_tower =
        puzzle.rules() == Rules::CLASSIC && ends.iter().all(|it| it.tower_peg().is_some());
    let why = match puzzle.disks() {
        _ if !is_a_tower => sentence!["Best is ", hints::suggestion_and_reason(hint)],
        disks if disks % 2 == 1 => {
            format!("{disks} is odd, so disk 1 starts towards the goal").into()
        }
        disks => format!("{disks} is even, so disk 1 starts towards the spare peg").into(),
    };
    sentence!["Right. ", why, "."]
}

pub fn rating_change(before: u32, after: u32) -> Message {
    let (tone, sign) = if after >= before {
        (Tone::Gold, Part::Symbol(" (+", ", up "))
    } else {
        (Tone::Plain, Part::Symbol(" (-", ", down "))
    };
    let change = after.abs_diff(before).to_string();
    tone.says(sentence![
        format!("Rating {after}"),
        sign,
        change,
        Part::Symbol(")", "")
    ])
}

/// For a perfect solve of a generated puzzle.
pub fn praise(graded: &Graded) -> Message {
    let words = match graded.trap {
        None => found_the_way(graded.solutions),
        Some(trap) => {
            let idea = match trap.kind {
                TrapKind::SideStep => "does better to step aside first",
                TrapKind::Delay => "does better not to hurry home",
            };
            let twin = if graded.puzzle.start().has_two_colours() {
                "A disk of size"
            } else {
                "Disk"
            };
            format!(
                "{}\n{twin} {} {idea}.",
                saw_through(trap.obvious_moves),
                trap.size
            )
        }
    };
    Tone::Good.says(words)
}

pub fn obvious_way() -> Message {
    Tone::Hint.says("You took the obvious way, and here that is a trap.")
}

pub fn saw_through(obvious_moves: u128) -> String {
    format!("You saw through it: the obvious way takes {obvious_moves}.")
}

pub fn found_the_way(solutions: usize) -> String {
    match solutions {
        1 => "Only one way is this short, and you found it.".to_owned(),
        _ => format!("Only {solutions} ways are this short, and you found one."),
    }
}

pub fn name_of(rules: Rules) -> String {
    match rules.peg_count() {
        3 => format!("the {rules} rules"),
        _ => rules.to_string(),
    }
}

pub fn misses(count: usize) -> String {
    format!("{} to try again", counted(count as u128, "missed puzzle"))
}

/// One line for a player who has come back.
pub fn greeting(progress: &Progress) -> Option<Sentence> {
    progress.today?;
    let (due, streak) = (progress.due().len(), progress.streak());
    let due = (due > 0).then(|| misses(due));
    let line = match (progress.todays_result(), due) {
        (None, None) => "Today's daily puzzle is in Practice".to_owned(),
        (None, Some(due)) => format!("Practice has today's daily, and {due}"),
        (Some(_), None) => "Today's daily is done".to_owned(),
        (Some(_), Some(due)) => format!("Practice has {due}"),
    };
    Some(match streak {
        0 => line.into(),
        _ => sentence![line, Part::Symbol(" ·", "."), format!(" Streak {streak}")],
    })
}
