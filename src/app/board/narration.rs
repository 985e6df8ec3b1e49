//! What the line under the board says.

use crate::app::board::Board;
use crate::app::board::mode::Mode;
use crate::app::board::mode::autoplay::Autoplay;
use crate::app::board::mode::hand::{Hand, HintLevel, ShownHint};
use crate::app::board::mode::review::Review;
use crate::app::board::panels::recursion;
use crate::app::data::message::{Message, Tone};
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::app::wording::{hints, notices, practice, towers};
use crate::game::coaching::chain::Chain;
use crate::game::records::grade::Grade;
use crate::notation::words::{counted, grouped, seconds};
use crate::puzzle::Variant;
use crate::settings::Action;
use crate::solver::Unknown;

/// A win and an opening are told apart, as a screen may have its own to add or leave out.
pub enum Narration {
    Line(Message),
    Win(String),
    /// How to begin, before the first move.
    Opening(Sentence),
    Silence,
}

pub fn of(board: &Board) -> Narration {
    if let Some(notice) = &board.feedback().notice {
        let message = notices::words(notice, &board.puzzle(), &board.position(), board.solver());
        return Narration::Line(message);
    }
    match board.mode() {
        Mode::Review { review, .. } => Narration::Line(of_review(review)),
        Mode::Waiting { awaited, .. } => {
            let text = sentence![
                notices::name_of(awaited.advice()),
                " is waiting for the search. ",
                Action::Back,
                " stops it"
            ];
            Narration::Line(Tone::Plain.says(text))
        }
        Mode::Autoplay { autoplay, .. } => of_autoplay(board, autoplay),
        Mode::Paused { .. } => Narration::Silence,
        Mode::Hand(_) if board.is_solved() => of_win(board),
        Mode::Hand(hand) => of_hand(board, hand),
    }
}

fn of_win(board: &Board) -> Narration {
    let moves = board.moves();
    if moves == 0 {
        return Narration::Line(Tone::Good.says("Solved already: this puzzle starts at its goal"));
    }
    let is_perfect = board.mode().autoplay().is_none()
        && Grade::of(board.game(), board.minimum().ok()).is_perfect();
    let least = if board.solver().is_proven() {
        "the minimum"
    } else {
        "the best known"
    };
    let comparison = match board.minimum() {
        Ok(minimum) if moves > minimum => {
            format!(", {} more than {least}", grouped(moves - minimum))
        }
        Ok(_) if is_perfect => format!(", {least}. Perfect"),
        Ok(_) => format!(", {least}"),
        Err(_) => String::new(),
    };
    Narration::Win(format!("Solved in {}{comparison}.", counted(moves, "move")))
}

fn of_autoplay(board: &Board, autoplay: &Autoplay) -> Narration {
    let is_over = autoplay.moves_left() == 0;
    if is_over && let Some(ending) = autoplay.ending() {
        Narration::Line(Tone::Bad.says(ending))
    } else if board.is_solved() {
        of_win(board)
    } else if is_over {
        Narration::Line(Tone::Bad.says("The moves end here, short of the goal"))
    } else if let Some(stop) = autoplay.stepped_to() {
        Narration::Line(Tone::Plain.says(recursion::explain(stop)))
    } else if !autoplay.can_be_followed() && !autoplay.is_scripted() {
        // Single moves would flash past, but the aim behind them lasts.
        let route = board.solver().route(&board.position()).ok();
        let aim = route
            .and_then(|route| Chain::along(&route))
            .map(|chain| hints::aim(&chain));
        aim.map_or(Narration::Silence, |aim| {
            Narration::Line(Tone::Quiet.says(aim))
        })
    } else if let Some(message) = latest_move(autoplay) {
        Narration::Line(message)
    } else {
        let to_go = counted(autoplay.moves_left(), "move");
        Narration::Line(Tone::Quiet.says(format!("{to_go} to go")))
    }
}

fn latest_move(autoplay: &Autoplay) -> Option<Message> {
    let movement = autoplay.route.step(autoplay.cursor())?.way();
    let disk = autoplay.position().top(movement.to())?;
    let words = sentence![Part::Subject(disk), " goes from ", movement];
    let cursor = autoplay.cursor();
    let mistakes = autoplay.mistakes();
    Some(
        match mistakes.get(mistakes.partition_point(|mistake| mistake.last < cursor)) {
            Some(mistake) if mistake.number == cursor => {
                let cost = counted(mistake.cost, "move");
                Tone::Bad.says(sentence![words, ": a mistake that costs ", cost])
            }
            Some(mistake) if mistake.number < cursor => {
                let first = grouped(mistake.number);
                Tone::Bad.says(sentence![
                    words,
                    ": still off the best way, since move ",
                    first
                ])
            }
            _ => Tone::Quiet.says(words),
        },
    )
}

fn of_hand(board: &Board, hand: &Hand) -> Narration {
    let plain = |text: Sentence| Narration::Line(Tone::Plain.says(text));
    let is_as_hinted =
        |shown: &&ShownHint| !hand.holds_a_tower() || shown.hint.height == hand.height;
    if let Some(shown) = hand.hint.as_ref().filter(is_as_hinted) {
        return Narration::Line(of_hint(shown));
    }
    if hand.holds_a_tower() {
        return plain(towers::held(hand.height));
    }
    if let Some(peg) = hand.holding {
        let seen = board.disks();
        return plain(
            match seen.position().and_then(|position| position.top(peg)) {
                Some(disk) => sentence!["Holding ", disk, ": choose a peg"],
                None => "Holding a disk: choose a peg".into(),
            },
        );
    }
    if board.game().aids.coach
        && let Err(unknown @ Unknown::TooLarge { .. }) = board.standing()
    {
        return plain(format!("The coach is off here: {unknown}").into());
    }
    if board.moves() == 0 {
        return Narration::Opening(opening(board));
    }
    notices::misplaced_tower(&board.puzzle(), &board.position()).map_or(Narration::Silence, plain)
}

fn opening(board: &Board) -> Sentence {
    let puzzle = board.puzzle();
    let aim = practice::aim(&puzzle);
    let rules = puzzle.rules();
    let first_with_disks = rules
        .pegs()
        .iter()
        .find(|&&peg| puzzle.start().height(peg) > 0);
    let instruction = match first_with_disks {
        Some(&peg) if rules.variant() == Variant::Classic => {
            let press = Part::Press(Action::Peg(peg));
            sentence![
                aim,
                ". No disk may lie on a smaller one. ",
                press,
                " to lift."
            ]
        }
        _ => sentence![aim, ". Here ", rules.variant().rule(), "."],
    };
    match board.minimum() {
        Err(unknown @ Unknown::TooLarge { .. }) => {
            sentence![instruction, "\nNo minimum: ", unknown.to_string()]
        }
        _ => instruction,
    }
}

fn of_hint(ShownHint { hint, level }: &ShownHint) -> Message {
    let press = Part::Press(Action::Hint);
    Tone::Hint.says(match level {
        HintLevel::Aim => sentence![hints::aim(&hint.chain), ". ", press, " for the reasoning"],
        HintLevel::Chain => {
            sentence![
                "Each disk's move says where the smaller ones must wait. ",
                press,
                " for the move"
            ]
        }
        HintLevel::Move => sentence!["Move ", hints::suggestion(hint), ": ", hints::reason(hint)],
    })
}

fn of_review(review: &Review) -> Message {
    if let (Some(hesitation), Some(hint)) = (review.hesitation(), &review.hint) {
        return Tone::Hint.says(sentence![
            "No mistakes, but you thought for ",
            seconds(hesitation.millis),
            Part::Symbol(" s", " seconds"),
            " here.\nThe move is ",
            hints::suggestion_and_reason(hint)
        ]);
    }
    let (Some(mistake), Some(correction)) = (review.mistake(), &review.correction) else {
        return Tone::Good.says("No mistakes: every move brought the goal nearer");
    };
    let played = match mistake.height {
        1 => sentence!["You played ", mistake.played],
        height => sentence!["You moved ", towers::tower_move(height, mistake.played)],
    };
    let slip = correction.kind.map_or(played, hints::kind);
    let better = &correction.better;
    Tone::Hint.says(sentence![
        slip,
        ". That cost ",
        counted(mistake.cost, "move"),
        ".\nBetter: ",
        hints::suggestion_and_reason(better)
    ])
}
