//! The panels that are open, each with what it shows.

use super::extras::Extras;
use crate::app::board::Board;
use crate::app::board::mode::review::{Front, Review};
use crate::app::board::panels::binary::{Counting, counting};
use crate::app::board::panels::chain::Reasoning;
use crate::app::board::panels::distance::{Distances, distances};
use crate::app::board::panels::map::{MapContent, map_content};
use crate::app::board::panels::recursion::Recursion;
use crate::app::board::panels::result::ResultCard;
use crate::app::input::WindowFit;
use crate::solver::Unknown;

pub enum Panel<'a> {
    Chain(Reasoning<'a>),
    Recursion(Recursion),
    Binary(Counting),
    Map(MapContent<'a>),
    Distance(Result<Distances, Unknown>),
    Result(&'a ResultCard),
}

impl<'a> Panel<'a> {
    /// The one that matters most comes first.
    pub(super) fn all_open(board: &'a Board, extras: Extras<'a>, window: WindowFit) -> Vec<Self> {
        let open = board.open_panels(window);
        let review = board.mode().review();
        let asks_for_chart = review.is_some_and(|review| review.front == Front::Chart);
        let mut panels: Vec<Self> = Vec::new();
        if open.recursion {
            panels.push(Self::Recursion(Recursion::of(board, open.code)));
        }
        if open.binary {
            panels.push(Self::Binary(counting(board)));
        }
        if open.map {
            let here = review.map_or(board.position(), Review::position);
            panels.push(Self::Map(map_content(board, here)));
        }
        if let Some(review) = review.filter(|_| !window.is_narrow || asks_for_chart) {
            panels.push(Self::Distance(distances(
                &review.route,
                review.moves(),
                board.solver(),
            )));
        }
        if let Some(result) = extras.result.filter(|_| panels.is_empty()) {
            panels.push(Self::Result(result));
        }
        if let Some(reasoning) = extras.reasoning
            && (!window.is_narrow || reasoning.is_in_front)
        {
            // A review's chain is always there, so it gives way to a panel that was asked for.
            let gives_way =
                !reasoning.is_in_front && (asks_for_chart || open.map && review.is_some());
            let place = if gives_way { panels.len() } else { 0 };
            panels.insert(place, Self::Chain(reasoning));
        }
        panels
    }
}
