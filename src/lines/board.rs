//! A board, in sentences.

use std::time::Duration;

use super::page::Page;
use crate::app::Tone;
use crate::app::board::panels::binary::Counting;
use crate::app::board::panels::chain::Reasoning;
use crate::app::board::snapshot::panels::Panel;
use crate::app::board::snapshot::status::{ReviewStatus, Status};
use crate::app::board::snapshot::{BoardView, Moved};
use crate::app::data::result::ResultView;
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::app::wording::hints::{link_move, link_outcome};
use crate::app::wording::result;
use crate::game::coaching::chain::Link;
use crate::notation::words::{counted, grouped, size_and_rules};
use crate::puzzle::{Disk, Peg, Position, Rules};
use crate::solver::trace::Frame;

/// Adds the board to a page that has its title.
pub fn describe(view: &BoardView, page: &mut Page) {
    page.subject.1 = Some(view.puzzle);
    page.introduction
        .insert(1, size_and_rules(&view.puzzle).into());
    page.moves = view.status.moves;
    page.moved = view.moved.map(|moved| the_move(moved, view));
    let Some(picture) = &view.picture else {
        return page.remarks.push("Paused. The clock is stopped".into());
    };
    page.position = match picture.disks.position() {
        Some(position) => stacks(picture.rules, position, "Peg"),
        None => vec!["The game is blind, so the disks are hidden".into()],
    };
    page.may_be_dealt_again = view.status.rush.is_some();
    page.details = match picture.goal.tower_peg() {
        Some(peg) => vec![sentence!["The goal is every disk on ", peg]],
        None => stacks(picture.rules, &picture.goal, "Goal for peg"),
    };
    page.details.extend(figures(&view.status));

    if let Some(ReviewStatus::Stop { name, at_move }) = &view.status.review {
        let stop = sentence![&name.text, ", at move ", grouped(*at_move)];
        page.remarks.push(stop);
    }
    page.remarks.extend(view.result.iter().flat_map(the_result));
    page.remarks
        .extend(view.reasoning.iter().flat_map(the_chain));
    // In a playback, the quiet line only says the move again.
    let is_new =
        |tone: Tone| tone != Tone::Quiet || view.timeline.is_none() || view.moved.is_none();
    if let Some(message) = view.message.as_ref().filter(|message| is_new(message.tone)) {
        page.remarks.extend(message.text.split("\n"));
        page.remarks.extend(message.footnote.clone());
    }

    page.remarks.extend(
        view.status
            .turn
            .map(|player| format!("Player {player}").into()),
    );
    page.panels = view.panels.iter().flat_map(panel).collect();
}

fn the_move(
    Moved {
        movement,
        height,
        disk,
    }: Moved,
    view: &BoardView,
) -> Sentence {
    let (from, to) = (movement.from(), movement.to());
    match (disk.map(Part::Subject), &view.timeline) {
        _ if height > 1 => sentence![format!("Tower of {height} to "), to],
        (None, _) => sentence!["Moved from ", from, " to ", to],
        (Some(disk), None) => sentence![disk, " to ", to],
        (Some(disk), Some(timeline)) => sentence![
            disk,
            " to ",
            to,
            ", from ",
            from,
            ". That makes ",
            grouped(timeline.shown),
            " of ",
            grouped(timeline.length)
        ],
    }
}

/// A sentence for each peg.
fn stacks(rules: Rules, position: &Position, name: &str) -> Vec<Sentence> {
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
            [] => sentence![name, " ", peg, ": empty"],
            [only] => sentence![name, " ", peg, ": ", only],
            _ => sentence![name, " ", peg, ", from the top: ", names.join(", ")],
        }
    };
    rules.pegs().iter().map(stack).collect()
}

fn figures(status: &Status) -> Option<Sentence> {
    let mut figures: Vec<Sentence> = Vec::new();
    if let Some(rush) = &status.rush {
        let left = Duration::from_secs(rush.time_left.as_secs());
        figures.push(sentence![format!("Score {}. ", rush.score), left, " left"]);
    }
    if status.has_counts {
        figures.push(sentence!["Moves ", grouped(status.moves)]);
        let minimum = status.minimum.figure();
        figures.extend(minimum.map(|(name, moves)| sentence![name, " ", grouped(moves)]));
    }
    figures.extend(
        status
            .rating
            .map(|rating| format!("Rating {rating}").into()),
    );
    if let Some(standing) = status.standing {
        let [left, wasted] = [standing.left, standing.wasted].map(grouped);
        figures.push(sentence!["Left ", left, ". Wasted ", wasted]);
    }
    figures.extend(status.unranked.map(|_| "This game sets no best".into()));
    (!figures.is_empty()).then(|| Sentence::join(figures, ". "))
}

fn the_result(view: &ResultView) -> Vec<Sentence> {
    let lines = result::of_a_win(view);
    let mut sentences = vec![result::TITLE.into()];
    sentences.extend(lines.into_iter().map(|line| line.text));
    let record = &view.card.record;
    sentences.extend((record.hundredths > 0).then(|| result::moves_and_time(record)));
    for (player, share) in (1..).zip(&view.card.shares) {
        let wasted = share.wasted.map(grouped);
        sentences.extend(wasted.map(|wasted| format!("Player {player} wasted {wasted}").into()));
    }
    sentences.push(view.next_step.words.into());
    sentences
}

/// A quiz says each link as it goes, and has a wrong answer's in its verdict.
fn the_chain(reasoning: &Reasoning) -> Vec<Sentence> {
    if reasoning.answered.is_some() {
        return Vec::new();
    }
    let plan =
        |link: &Link| sentence!["The plan: disk ", link_move(link), ", ", link_outcome(link)];
    reasoning.chain.links.iter().map(plan).collect()
}

fn panel(panel: &Panel) -> Vec<Sentence> {
    match panel {
        Panel::Recursion(recursion) => match &recursion.stop {
            Ok(Some(stop)) => (1..).zip(stop.frames()).map(running_call).collect(),
            Ok(None) => vec!["No call is running".into()],
            Err(unknown) => vec![format!("The recursion is not known: {unknown}").into()],
        },
        &Panel::Binary(Counting::Move { number, .. }) if number > 0 => {
            let zeros = number.trailing_zeros();
            let (ending, disk) = (counted(zeros, "zero"), zeros + 1);
            vec![
                format!("In binary, {number} ends in {ending}, so that move is disk {disk}'s")
                    .into(),
            ]
        }
        Panel::Binary(_) => {
            vec!["Counting in binary needs a perfect start on a classic tower".into()]
        }
        Panel::Map(_) | Panel::Distance(_) => Vec::new(),
    }
}

fn running_call((depth, frame): (usize, &Frame)) -> Sentence {
    let (disks, way) = (counted(frame.call().disks(), "disk"), frame.call().movement);
    sentence![format!("Depth {depth}: move {disks} from "), way]
}
