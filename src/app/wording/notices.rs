//! The words for what a board has to say about the last key.

use super::towers;
use crate::app::data::message::{Message, Tone};
use crate::app::data::notice::{Advice, Notice};
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::notation::words::{counted, grouped};
use crate::puzzle::{Position, Puzzle, Rules};
use crate::settings::Action;
use crate::solver::Solver;

pub fn words(notice: &Notice, puzzle: &Puzzle, position: &Position, solver: &Solver) -> Message {
    let text: Sentence = match notice {
        Notice::FromScreen(message) => return message.clone(),
        Notice::Illegal(rule) => rule.to_string().into(),
        Notice::Wasted(cost) => {
            let undo = sentence![Action::Undo, " takes it back"];
            let advice = misplaced_tower(puzzle, position).unwrap_or(undo);
            sentence!["That costs ", counted(*cost, "move"), ". ", advice]
        }
        Notice::HelpWouldAssist(action) => {
            let press = Part::Press(*action);
            sentence![
                "With help, this game will set no best. ",
                press,
                " again if you want it"
            ]
        }
        Notice::UndoStopped => {
            "This is the start. Let go of {undo} to undo anything before it".into()
        }
        Notice::NoTower(reason) => towers::why_not(*reason),
        Notice::NothingToUndo => "Nothing to undo".into(),
        Notice::NothingToRedo => "Nothing to redo".into(),
        Notice::NothingToReview => "There are no moves to review yet".into(),
        Notice::NoMap => no_map(puzzle.rules()).into(),
        Notice::SearchStopped => {
            "The search is stopped. A hint, the coach or the solver starts it again".into()
        }
        Notice::Unavailable(advice, unknown) => {
            format!("{} is off here: {unknown}", name_of(*advice)).into()
        }
        Notice::CoachOn => {
            "Coach on: it flags every wasted move. A coached game sets no best".into()
        }
        Notice::CoachOff => "Coach off".into(),
        Notice::CoachUnavailable(unknown) => format!("The coach is off here: {unknown}").into(),
        Notice::Restarted(moves) => sentence![
            "Restarted. ",
            Action::Undo,
            " brings back your ",
            counted(*moves, "move")
        ],
        Notice::Retrying => "Try again from here".into(),
        Notice::Preview(position) => preview(position, solver),
        Notice::PlayingItself => "The board is playing itself: {solve} takes over".into(),
        Notice::PastTheEnd { last } => {
            sentence!["That is past the end: the last move is ", grouped(*last)]
        }
        Notice::BeforeTheSolver { first } => sentence![
            "The solver began after move ",
            grouped(*first),
            ": ",
            Action::Undo,
            " goes further back"
        ],
    };
    tone(notice).says(text)
}

const fn tone(notice: &Notice) -> Tone {
    match notice {
        Notice::Illegal(_)
        | Notice::Wasted(_)
        | Notice::PastTheEnd { .. }
        | Notice::BeforeTheSolver { .. } => Tone::Bad,
        Notice::Preview(_) => Tone::Hint,
        _ => Tone::Plain,
    }
}

pub const fn name_of(advice: Advice) -> &'static str {
    match advice {
        Advice::Solution => "Auto-solve",
        Advice::Hint => "The hint",
        Advice::Review => "The review",
    }
}

/// A word for the player who has built the tower on the wrong peg.
pub fn misplaced_tower(puzzle: &Puzzle, position: &Position) -> Option<Sentence> {
    if *position == puzzle.start() || *position == puzzle.goal() {
        return None;
    }
    let peg = position.tower_peg()?;
    Some(match puzzle.goal().tower_peg() {
        Some(goal) => sentence!["The tower stands on ", peg, ", but the goal is ", goal],
        None => sentence![
            "The tower stands on ",
            peg,
            ", but the goal is spread over the pegs"
        ],
    })
}

fn no_map(rules: Rules) -> String {
    let kind = match rules.peg_count() {
        3 => "two colours".to_owned(),
        pegs => counted(pegs, "peg"),
    };
    format!("With {kind} there is no map")
}

fn preview(position: &Position, solver: &Solver) -> Sentence {
    let distance = match solver.distance(position) {
        Ok(0) => ", the goal".to_owned(),
        Ok(moves) => format!(", {} from the goal", counted(moves, "move")),
        Err(_) => String::new(),
    };
    sentence![
        format!("This is {position}{distance}. "),
        Action::Back,
        " goes back"
    ]
}
