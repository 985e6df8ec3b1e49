//! A board, in sentences.

use super::page::Page;
use crate::app::Tone;
use crate::app::board::panels::binary::Counting;
use crate::app::board::panels::chain::Reasoning;
use crate::app::board::panels::recursion::Recursion;
use crate::app::board::panels::result::ResultView;
use crate::app::board::snapshot::panels::Panel;
use crate::app::board::snapshot::status::{ReviewStatus, Status};
use crate::app::board::snapshot::{BoardView, Moved};
use crate::app::wording::hints::{link_move, link_outcome};
use crate::app::wording::result;
use crate::notation::words::{capitalised, clock, counted, grouped, size_and_rules, stopwatch};
use crate::puzzle::{Disk, Peg, Position, Rules};
use crate::solver::Call;

/// Adds the board to a page that has its title.
pub fn describe(view: &BoardView, page: &mut Page) {
    page.subject.1 = Some(view.puzzle);
    page.introduction.insert(1, size_and_rules(&view.puzzle));
    page.moved = view.moved.map(|moved| the_move(moved, view));
    let Some(picture) = &view.picture else {
        return page.remarks.push("Paused. The clock is stopped".to_owned());
    };
    page.position = match picture.disks.position() {
        Some(position) => stacks(picture.rules, position, "Peg"),
        None => vec!["The game is blind, so the disks are hidden".to_owned()],
    };
    page.may_be_dealt_again = view.status.rush.is_some();
    page.details = match picture.goal.tower_peg() {
        Some(peg) => vec![format!("The goal is every disk on {peg}")],
        None => stacks(picture.rules, &picture.goal, "Goal for peg"),
    };
    page.details.extend(figures(&view.status));

    page.remarks
        .extend(view.status.review.as_ref().and_then(stop_of_the_review));
    page.remarks.extend(view.result.iter().flat_map(the_result));
    // In a playback, the quiet line only says the move again.
    let is_new =
        |tone: Tone| tone != Tone::Quiet || view.timeline.is_none() || view.moved.is_none();
    if let Some(message) = view.message.as_ref().filter(|message| is_new(message.tone)) {
        page.remarks.extend(message.text.lines().map(str::to_owned));
        page.remarks.extend(message.footnote.clone());
    }
    page.remarks
        .extend(view.reasoning.iter().flat_map(the_chain));
    page.remarks
        .extend(view.status.turn.map(|player| format!("Player {player}")));
    page.panels = view.panels.iter().flat_map(panel).collect();
}

fn the_move(Moved { movement, disk }: Moved, view: &BoardView) -> String {
    let (from, to) = (movement.from(), movement.to());
    match (disk.map(capitalised), &view.timeline) {
        (None, _) => format!("Moved from {from} to {to}"),
        (Some(disk), None) => format!("{disk} to {to}"),
        (Some(disk), Some(timeline)) => format!(
            "{disk} to {to}, from {from}. That makes {} of {}",
            grouped(timeline.shown),
            grouped(timeline.length)
        ),
    }
}

/// A sentence for each peg.
fn stacks(rules: Rules, position: &Position, name: &str) -> Vec<String> {
    let stack = |&peg: &Peg| {
        let disks: Vec<Disk> = position.stack(peg).collect();
        let names = |run: &[Disk]| match run {
            [first, _, _, _, .., last] => vec![format!("{} through {}", first.size(), last.size())],
            _ => run
                .iter()
                .map(|disk| disk.to_string().replace("disk ", ""))
                .collect(),
        };
        let runs = disks.chunk_by(|a, b| a.size() + 1 == b.size() && a.shade().is_none());
        let names: Vec<String> = runs.flat_map(names).collect();
        match disks[..] {
            [] => format!("{name} {peg}: empty"),
            [only] => format!("{name} {peg}: {only}"),
            _ => format!("{name} {peg}, from the top: {}", names.join(", ")),
        }
    };
    rules.pegs().iter().map(stack).collect()
}

fn figures(status: &Status) -> Option<String> {
    let mut figures: Vec<String> = Vec::new();
    if let Some(rush) = &status.rush {
        figures.push(format!(
            "Score {}. {} left",
            rush.score,
            clock(rush.time_left)
        ));
    }
    if status.has_counts {
        let least = if status.is_proven {
            "Minimum"
        } else {
            "Best known"
        };
        figures.push(format!("Moves {}", grouped(status.moves)));
        figures.extend(
            status
                .minimum
                .map(|minimum| format!("{least} {}", grouped(minimum))),
        );
    }
    if let Some(standing) = status.standing {
        figures.push(format!(
            "Left {}. Wasted {}",
            grouped(standing.left),
            grouped(standing.wasted)
        ));
    }
    figures.extend(status.unranked.map(|_| "This game sets no best".to_owned()));
    (!figures.is_empty()).then(|| figures.join(". "))
}

fn stop_of_the_review(review: &ReviewStatus) -> Option<String> {
    let (name, stop) = match review {
        ReviewStatus::Mistake(stop) => ("Mistake", stop),
        ReviewStatus::Hesitation(stop) => ("Hesitation", stop),
        ReviewStatus::NothingToShow => return None,
    };
    Some(format!(
        "{name} {} of {}, at move {}",
        stop.number,
        stop.count,
        grouped(stop.at_move)
    ))
}

fn the_result(view: &ResultView) -> Vec<String> {
    let (title, lines) = result::of_a_win(view);
    let mut sentences = vec![title.to_owned()];
    sentences.extend(lines.into_iter().map(|line| line.text));
    let record = &view.card.record;
    sentences.push(format!(
        "{} in {}",
        counted(record.moves, "move"),
        stopwatch(record.time())
    ));
    for (player, share) in (1..).zip(&view.card.shares) {
        sentences.extend(
            share
                .wasted
                .map(|wasted| format!("Player {player} wasted {}", grouped(wasted))),
        );
    }
    sentences.extend(view.next_step.map(|step| step.words.to_owned()));
    sentences
}

/// A quiz says each link as it goes, and has a wrong answer's in its verdict.
fn the_chain(reasoning: &Reasoning) -> Vec<String> {
    let links = reasoning
        .chain
        .links
        .iter()
        .filter(|_| reasoning.answered.is_none());
    links
        .map(|link| format!("The plan: disk {}, {}", link_move(link), link_outcome(link)))
        .collect()
}

fn panel(panel: &Panel) -> Vec<String> {
    match panel {
        Panel::Recursion(Recursion {
            stop: Ok(Some(stop)),
            ..
        }) => {
            let call = |(depth, call): (usize, Call)| {
                format!(
                    "Depth {depth}: move {} from {}",
                    counted(call.disks(), "disk"),
                    call.movement
                )
            };
            (1..)
                .zip(stop.frames().map(|frame| frame.call()))
                .map(call)
                .collect()
        }
        Panel::Recursion(Recursion { stop: Ok(None), .. }) => vec!["No call is running".to_owned()],
        Panel::Recursion(Recursion {
            stop: Err(unknown), ..
        }) => vec![format!("The recursion is not known: {unknown}")],
        Panel::Binary(Counting::Move {
            number: number @ 1..,
            ..
        }) => {
            let zeros = number.trailing_zeros();
            vec![format!(
                "In binary, {number} ends in {}, so that move is disk {}'s",
                counted(zeros, "zero"),
                zeros + 1
            )]
        }
        Panel::Binary(_) => vec![
            "Counting in binary names the moves of a perfect classic tower, once one has been made"
                .to_owned(),
        ],
        Panel::Map(_) | Panel::Distance(_) => Vec::new(),
    }
}
