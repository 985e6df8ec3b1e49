//! A board, in sentences.

use std::time::Duration;

use super::moves::DiskName;
use super::page::Page;
use crate::app::Tone;
use crate::app::board::panels::binary::Counting;
use crate::app::board::panels::chain::Reasoning;
use crate::app::board::snapshot::panels::Panel;
use crate::app::board::snapshot::status::{ReviewStatus, RushStatus, Status};
use crate::app::board::snapshot::{BoardView, Moved};
use crate::app::data::result::{NextStep, ResultView};
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::app::wording::hints::{link_move, link_outcome};
use crate::app::wording::result;
use crate::game::coaching::chain::Link;
use crate::notation::words::{counted, grouped, size_and_rules};
use crate::puzzle::{Disk, IllegalMove, Peg, Position, Rules};
use crate::solver::trace::Frame;

pub const HIDDEN: &str = "The disks are hidden";

pub fn position<'a>(view: &'a BoardView) -> Option<&'a Position> {
    view.picture.as_ref()?.disks.position()
}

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
    let none = "Only one move is asked for";
    page.status
        .push(figures(&view.status, true).unwrap_or(none.into()));
    page.status.extend(
        view.status
            .unranked
            .map(|_| "This game sets no best".into()),
    );
    page.figures
        .extend(figures(&view.status, view.status.moves > 0));
    page.goal = match picture.goal.tower_peg() {
        Some(peg) => vec![sentence!["The goal is ", peg]],
        None => stacks(picture.rules, &picture.goal, "Goal for peg"),
    };
    page.position = match picture.disks.position() {
        Some(position) => match position.tower_peg().filter(|_| position.disks() > 1) {
            Some(peg) => vec![sentence!["All on ", peg]],
            None => stacks(picture.rules, position, "Peg"),
        },
        None => vec![HIDDEN.into()],
    };
    if view.status.rush.is_some() {
        page.introduction.remove(1);
        page.in_short = position(view).map(|position| in_short(position, &picture.goal));
    }

    if let Some(ReviewStatus::Stop { name, at_move }) = &view.status.review {
        let stop = sentence![&name.text, ", at move ", grouped(*at_move)];
        page.remarks.push(stop);
    }
    if let Some(result) = &view.result {
        // The task is over, so neither it nor the board is told again.
        page.introduction.truncate(1);
        (page.position, page.says_the_goal) = (Vec::new(), true);
        page.remarks
            .extend(the_result(result, std::mem::take(&mut page.figures)));
    }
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

/// A sentence for each peg that has disks.
fn stacks(rules: Rules, position: &Position, name: &str) -> Vec<Sentence> {
    let in_use = rules.pegs().iter().filter(|&&peg| position.height(peg) > 0);
    in_use.map(|&peg| stack(position, peg, name)).collect()
}

fn stack(position: &Position, peg: Peg, name: &str) -> Sentence {
    match (position.height(peg), position.top(peg)) {
        (_, None) => sentence![name, " ", peg, ": empty"],
        (1, Some(only)) => sentence![name, " ", peg, ": ", only],
        _ => sentence![name, " ", peg, ", from the top: ", disks_on(position, peg)],
    }
}

fn disks_on(position: &Position, peg: Peg) -> String {
    let disks: Vec<Disk> = position.stack(peg).collect();
    let names = |run: &[Disk]| match run {
        [first, _, _, _, .., last] => vec![format!("{} through {}", first.size(), last.size())],
        _ => run
            .iter()
            .map(|disk| disk.to_string().replace("disk ", ""))
            .collect(),
    };
    let runs = disks.chunk_by(|a, b| a.size() + 1 == b.size() && a.shade().is_none());
    runs.flat_map(names).collect::<Vec<String>>().join(", ")
}

/// As in "Goal C: disks 1, 3 on A; 2 on B".
fn in_short(position: &Position, goal: &Position) -> Sentence {
    let in_use = Rules::CLASSIC
        .pegs()
        .iter()
        .filter(|&&peg| position.height(peg) > 0);
    let stacks = in_use.map(|&peg| sentence![disks_on(position, peg), " on ", peg]);
    sentence![
        "Goal ",
        goal.peg_of(1),
        ": disks ",
        Sentence::join(stacks, "; ")
    ]
}

pub fn about_a_peg(rules: Rules, position: &Position, peg: Peg) -> Sentence {
    if rules.pegs().contains(&peg) {
        stack(position, peg, "Peg")
    } else {
        IllegalMove::NoSuchPeg(peg).to_string().into()
    }
}

pub fn about_a_disk(rules: Rules, position: &Position, name: DiskName) -> Sentence {
    let place = |(disk, peg): (Disk, Peg)| {
        let above = position
            .stack(peg)
            .take_while(|&other| other != disk)
            .last();
        let cover = above.map_or("on top".into(), |above| sentence!["under ", above]);
        sentence![Part::Subject(disk), " is on ", peg, ", ", cover]
    };
    match name.find(rules, position) {
        Ok(disks) => Sentence::join(disks.into_iter().map(place), ". "),
        Err(excuse) => excuse,
    }
}

pub fn time_left(rush: &RushStatus) -> Sentence {
    let seconds = rush.time_left.as_secs_f64().round() as u64;
    sentence![Duration::from_secs(seconds), " left"]
}

fn figures(status: &Status, with_moves: bool) -> Option<Sentence> {
    let mut figures: Vec<Sentence> = Vec::new();
    if let Some(rush) = &status.rush {
        figures.push(sentence![
            format!("Score {}. ", rush.score),
            time_left(rush)
        ]);
    }
    if status.has_counts {
        figures.extend(with_moves.then(|| sentence!["Moves ", grouped(status.moves)]));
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
    (!figures.is_empty()).then(|| Sentence::join(figures, ". "))
}

fn the_result(view: &ResultView, figures: Vec<Sentence>) -> Vec<Sentence> {
    let lines = result::of_a_win(view);
    let mut sentences = vec![result::TITLE.into()];
    sentences.extend(lines.into_iter().map(|line| line.text));
    sentences.extend(figures);
    let record = &view.card.record;
    sentences.extend((record.hundredths > 0).then(|| sentence!["Time ", record.time()]));
    for (player, share) in (1..).zip(&view.card.shares) {
        let wasted = share.wasted.map(grouped);
        sentences.extend(wasted.map(|wasted| format!("Player {player} wasted {wasted}").into()));
    }
    // These two are among the words that the page offers anyway.
    if ![NextStep::GO_ON, NextStep::TRY_AGAIN].contains(&view.next_step) {
        sentences.push(view.next_step.words.into());
    }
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
