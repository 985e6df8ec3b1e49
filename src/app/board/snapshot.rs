//! A board with everything that the solver has to say about it, ready to be drawn.

use std::time::Duration;

use super::Board;
use super::animation::motion::Motion;
use super::mode::hand::HintLevel;
use super::mode::review::{Front, Review};
use super::panels::chain::{Correction, Reasoning};
use super::panels::footprints::Footprint;
use super::panels::recursion::Recursion;
use super::panels::result::ResultCard;
use crate::app::context::Context;
use crate::app::wording::message::Message;
use crate::game::coaching::coach::Standing;
use crate::game::practice::rush::Scoreboard;
use crate::game::records::run::Race;
use crate::puzzle::{Position, Rules};
use crate::solver::{Route, Solver, Unknown};

/// A chart has no room for more points than this.
const SAMPLES: u128 = 256;

pub struct BoardView<'a> {
    pub board: &'a Board,
    pub now: Duration,
    /// The position to draw, which in a review is not the game's.
    pub position: Position,
    pub motion: Option<&'a Motion>,
    /// From 0 to 1.
    pub celebration: Option<f32>,
    pub message: Option<Message>,
    /// Missing where the screen doesn't time its game.
    pub time: Option<Duration>,
    pub minimum: Option<u128>,
    pub is_proven: bool,
    /// Missing where the coach is off.
    pub standing: Option<Standing>,
    pub search_percent: Option<u8>,
    pub reasoning: Option<Reasoning<'a>>,
    pub correction: Option<&'a Correction>,
    /// These four are the screen's to add.
    pub card: Option<&'a ResultCard>,
    pub race: Option<Race>,
    pub rush: Option<&'a Scoreboard>,
    pub has_gold_disks: bool,
    pub recursion: Option<Recursion>,
    pub map: Option<MapContent<'a>>,
    pub counting: Option<Counting>,
    pub review_chart: Option<Result<Distances, Unknown>>,
}

/// How counting in binary names the disks.
pub enum Counting {
    /// A move's number in the solution of one classic tower.
    Move { number: u128, disks: u8 },
    /// The moves aren't those of such a solution.
    DoesNotApply,
}

/// The way that the game has taken over the map.
pub enum Trail<'a> {
    Route(Route),
    Footprints(&'a [Footprint]),
}

pub struct MapContent<'a> {
    pub shortest: Option<Route>,
    pub trail: Trail<'a>,
    pub here: Position,
    /// A position that has been clicked.
    pub chosen: Option<Position>,
}

/// The distance to the goal over a game. A point is a number of moves and the distance after them.
pub struct Distances {
    pub minimum: f64,
    pub played: Vec<(f64, f64)>,
    pub here: Option<(f64, f64)>,
}

impl<'a> BoardView<'a> {
    pub fn of(board: &'a Board, message: Option<Message>, cx: &Context) -> Self {
        let review = board.mode().review();
        let shown = board.open_panels(cx.window);
        let here = review.map_or(board.position(), |review| review.position());
        let report = Self {
            board,
            reasoning: hinted_reasoning(board),
            correction: None,
            card: None,
            race: None,
            rush: None,
            now: cx.now,
            has_gold_disks: false,
            position: board.feedback.preview.unwrap_or(here),
            motion: board.feedback.animator.motion.as_ref(),
            celebration: board.feedback.animator.celebration(cx.now),
            message,

            time: None,
            minimum: board.minimum().ok(),
            is_proven: board.solver().is_proven(),
            standing: board.standing().ok().filter(|_| board.game.aids.coach),
            search_percent: cx.search_progress(board.solver()),
            recursion: shown.recursion.then(|| Recursion::of(board, shown.code)),
            map: shown.map.then(|| map(board, here)),
            counting: shown.binary.then(|| counting(board)),
            review_chart: review.map(|review| {
                distances(
                    &review.route,
                    review.route.len(),
                    review.moves(),
                    board.solver(),
                )
            }),
        };
        match review.filter(|_| !report.is_preview()) {
            Some(Review {
                correction: Some(correction),
                front,
                ..
            }) => report.correcting(correction, *front == Front::Chain),
            Some(Review {
                hint: Some(hint),
                front,
                ..
            }) => Self {
                reasoning: Some(Reasoning::of(&hint.chain, *front == Front::Chain)),
                ..report
            },
            _ => report,
        }
    }

    pub const fn is_preview(&self) -> bool {
        self.board.feedback.preview.is_some()
    }

    /// Shows the position before a mistake, in place of the board's own.
    pub fn correcting(self, correction: &'a Correction, is_in_front: bool) -> Self {
        Self {
            position: correction.position,
            reasoning: Some(correction.reasoning(is_in_front)),
            correction: Some(correction),
            ..self
        }
    }

    pub fn with_time(self) -> Self {
        let time = self.board.game.attempt().clock.elapsed(self.now);
        Self {
            time: Some(time),
            ..self
        }
    }
}

fn hinted_reasoning(board: &Board) -> Option<Reasoning<'_>> {
    let shown = board.mode().hand()?.hint.as_ref()?;
    let is_in_front = shown.level == HintLevel::Chain && !board.mode().is_holding();
    (shown.level != HintLevel::Aim).then(|| Reasoning::of(&shown.hint.chain, is_in_front))
}

/// Counting applies for as long as the moves are those of the one shortest solution.
fn counting(board: &Board) -> Counting {
    let puzzle = board.puzzle();
    let is_one_tower = puzzle.rules() == Rules::CLASSIC
        && puzzle.start().tower_peg().is_some()
        && puzzle.goal().tower_peg().is_some();
    if is_one_tower && board.standing().is_ok_and(|standing| standing.wasted == 0) {
        Counting::Move {
            number: board.moves(),
            disks: puzzle.disks(),
        }
    } else {
        Counting::DoesNotApply
    }
}

fn map(board: &Board, here: Position) -> MapContent<'_> {
    let script = board
        .mode()
        .autoplay()
        .filter(|autoplay| autoplay.is_scripted());
    let trail = match (script, board.mode().review()) {
        (Some(script), Some(review)) => Trail::Footprints(script.footprints(review.route.len())),
        (Some(script), None) => Trail::Footprints(script.footprints(script.cursor())),
        (None, Some(review)) => Trail::Route(review.route.clone()),
        (None, None) => Trail::Route(board.game_so_far().played()),
    };
    MapContent {
        shortest: board.solver().route(&board.puzzle().start()).ok(),
        trail,
        here,
        chosen: board.feedback.preview,
    }
}

/// The distances over the first `length` moves of `route`.
fn distances(
    route: &Route,
    length: u128,
    here: u128,
    solver: &Solver,
) -> Result<Distances, Unknown> {
    let minimum = solver.distance(&route.start())?;
    let point = |moves: u128| {
        let distance = solver.distance(&route.position_after(moves)?).ok()?;
        Some((moves as f64, distance as f64))
    };

    let samples = length.clamp(1, SAMPLES);
    // The length is divided first, as it may be too great to multiply.
    let moves =
        (0..=samples).map(|index| length / samples * index + length % samples * index / samples);
    Ok(Distances {
        minimum: minimum as f64,
        played: moves.filter_map(point).collect(),
        here: point(here),
    })
}
