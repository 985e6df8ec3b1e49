//! The panels that are open, each with what it shows.

use crate::app::board::Board;
use crate::app::board::mode::review::{Detail, Review};
use crate::app::board::panels::binary::{Counting, counting};
use crate::app::board::panels::distance::{Distances, distances};
use crate::app::board::panels::map::{MapContent, map_content};
use crate::app::board::panels::recursion::Recursion;
use crate::app::data::input::WindowFit;
use crate::solver::Unknown;

pub enum Panel<'a> {
    Recursion(Recursion),
    Binary(Counting),
    Map(MapContent<'a>),
    Distance(Result<Distances, Unknown>),
}

impl<'a> Panel<'a> {
    /// The one that matters most comes first.
    pub(super) fn all_open(board: &'a Board, window: WindowFit) -> Vec<Self> {
        let open = board.open_panels(window);
        let review = board.mode().review();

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
        if let Some(review) = review.filter(|review| review.detail == Detail::Chart) {
            let distances = distances(&review.route, review.moves(), board.solver());
            panels.insert(0, Self::Distance(distances));
        }
        panels
    }
}
