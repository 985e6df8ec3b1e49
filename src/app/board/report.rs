//! A board with everything that the solver has to say about it, ready to be drawn.

use std::time::Duration;

use super::Board;
use super::autoplay::Autoplay;
use super::call_stack::CallStack;
use super::footprints::Footprint;
use super::hand::HintLevel;
use super::mode::Mode;
use super::motion::Motion;
use super::reasoning::{Correction, Reasoning};
use super::review::{Front, Review};
use crate::app::card::Card;
use crate::app::context::Context;
use crate::app::hint_words;
use crate::app::message::Message;
use crate::game::chain::Chain;
use crate::game::coach::Standing;
use crate::game::run::Race;
use crate::game::rush::Scoreboard;
use crate::notation::diagram::is_triangle;
use crate::puzzle::Position;
use crate::solver::{Route, Solver, Unknown};

/// A chart has no room for more points than this.
const SAMPLES: u128 = 256;

pub struct Report<'a> {
    pub board: &'a Board,
    pub now: Duration,
    /// The position to draw, which in a review is not the game's.
    pub position: Position,
    pub motion: Option<&'a Motion>,
    /// From 0 to 1.
    pub celebration: Option<f32>,
    pub message: Option<Message>,
    /// The solver's playback, while the message does no more than name its latest move.
    pub quiet_playback: Option<&'a Autoplay>,
    /// Missing where the screen doesn't time its game.
    pub time: Option<Duration>,
    pub minimum: Option<u128>,
    pub is_proven: bool,
    /// Missing where the coach is off.
    pub standing: Option<Standing>,
    pub search_percent: Option<u8>,
    pub reasoning: Option<Reasoning<'a>>,
    pub correction: Option<&'a Correction>,
    /// These three are the screen's to add.
    pub card: Option<&'a Card>,
    pub race: Option<Race>,
    pub rush: Option<&'a Scoreboard>,
    pub recursion: Option<RecursionContent>,
    pub map: Option<MapContent<'a>>,
    pub review_chart: Option<Result<Distances, Unknown>>,
}

pub struct RecursionContent {
    pub stack: Result<CallStack, Unknown>,
    /// What a plan of several calls is working towards.
    pub aim: Option<String>,
    /// The solver is playing, and can be stepped through.
    pub is_playing: bool,
    pub is_finished: bool,
}

/// The way that the game has taken over the map.
pub enum Trail<'a> {
    Route(Route),
    Footprints(&'a [Footprint]),
}

pub enum MapContent<'a> {
    Triangle {
        shortest: Option<Route>,
        trail: Trail<'a>,
    },
    /// For the rule sets whose map is no triangle.
    Chart(Result<Distances, Unknown>),
}

/// The distance to the goal over a game. A point is a number of moves and the distance after them.
pub struct Distances {
    pub minimum: f64,
    pub played: Vec<(f64, f64)>,
    pub here: Option<(f64, f64)>,
}

impl<'a> Report<'a> {
    pub(in crate::app) fn of(board: &'a Board, message: Option<Message>, cx: &Context) -> Self {
        let review = board.review();
        let report = Self {
            board,
            reasoning: hinted_reasoning(board),
            correction: None,
            card: None,
            race: None,
            rush: None,
            now: cx.now,
            position: review.map_or(board.position(), |review| review.position()),
            motion: board.feedback.motion.as_ref(),
            celebration: board.feedback.celebration(cx.now),
            message,
            quiet_playback: quiet_playback(board),
            time: None,
            minimum: board.minimum().ok(),
            is_proven: board.solver.is_proven(),
            standing: board.standing().ok().filter(|_| board.game.aids.coach),
            search_percent: cx.search_progress(&board.solver),
            recursion: board.shows_recursion(cx.room).then(|| recursion(board)),
            map: board.panels.shows_map().then(|| map(board)),
            review_chart: review.map(|review| {
                distances(
                    &review.route,
                    review.route.len(),
                    review.moves(),
                    &board.solver,
                )
            }),
        };
        match review {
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

    /// Shows the position before a mistake, in place of the board's own.
    pub(in crate::app) fn correcting(self, correction: &'a Correction, is_in_front: bool) -> Self {
        Self {
            position: correction.position,
            reasoning: Some(correction.reasoning(is_in_front)),
            correction: Some(correction),
            ..self
        }
    }

    pub(in crate::app) fn with_time(self) -> Self {
        let time = self.board.game.attempt().clock.elapsed(self.now);
        Self {
            time: Some(time),
            ..self
        }
    }
}

fn hinted_reasoning(board: &Board) -> Option<Reasoning<'_>> {
    let shown = board.hand()?.hint.as_ref()?;
    let is_in_front = shown.level == HintLevel::Chain && !board.is_holding();
    (shown.level != HintLevel::Aim).then(|| Reasoning::of(&shown.hint.chain, is_in_front))
}

fn quiet_playback(board: &Board) -> Option<&Autoplay> {
    let Mode::Autoplay { autoplay, .. } = &board.mode else {
        return None;
    };
    let is_midway = autoplay.cursor() > 0 && !board.is_solved();
    (is_midway && !autoplay.is_scripted() && board.feedback.message.is_none()).then_some(autoplay)
}

/// The stack of the solver if it is playing, and otherwise the one that it would start with.
fn recursion(board: &Board) -> RecursionContent {
    let solving = board.autoplay().filter(|autoplay| !autoplay.is_scripted());
    let from_here = || board.solver.route(&board.position());
    let stack = match solving {
        Some(autoplay) => Ok(CallStack::during(&autoplay.route, autoplay.cursor().max(1))),
        None => from_here().map(|route| CallStack::during(&route, 1)),
    };
    let mut aim: Option<String> = None;
    if stack.as_ref().is_ok_and(CallStack::has_several_calls)
        && let Ok(route) = from_here()
    {
        aim = Chain::along(&route).map(|chain| hint_words::aim(&chain));
    }
    RecursionContent {
        stack,
        aim,
        is_playing: solving.is_some(),
        is_finished: board.is_solved(),
    }
}

fn map(board: &Board) -> MapContent<'_> {
    let script = board.autoplay().filter(|autoplay| autoplay.is_scripted());
    let played: Route;
    let (route, moves) = if let Some(review) = board.review() {
        (&review.route, review.route.len())
    } else if let Some(script) = script {
        (&script.route, script.cursor())
    } else {
        played = board.game_so_far().played();
        (&played, played.len())
    };
    if !is_triangle(board.puzzle().rules()) {
        let here = board.review().map_or(moves, |review| review.moves());
        return MapContent::Chart(distances(route, moves, here, &board.solver));
    }
    MapContent::Triangle {
        shortest: board.solver.route(&board.puzzle().start()).ok(),
        trail: match script {
            Some(script) => Trail::Footprints(script.footprints(moves)),
            None => Trail::Route(route.clone()),
        },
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
