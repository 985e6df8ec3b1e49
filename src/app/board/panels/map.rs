//! What the map of positions shows.

use super::footprints::Footprint;
use crate::app::board::Board;
use crate::puzzle::{Position, Puzzle};
use crate::solver::Route;

/// The way that the game has taken over the map.
pub enum Trail<'a> {
    Route(Route),
    Footprints(&'a [Footprint]),
}

pub struct MapContent<'a> {
    pub puzzle: Puzzle,
    pub shortest: Option<Route>,
    pub trail: Trail<'a>,
    pub here: Position,
    /// A position that has been clicked.
    pub chosen: Option<Position>,
}

pub fn map_content(board: &Board, here: Position) -> MapContent<'_> {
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
        puzzle: board.puzzle(),
        shortest: board.solver().route(&board.puzzle().start()).ok(),
        trail,
        here,
        chosen: board.feedback().preview,
    }
}
