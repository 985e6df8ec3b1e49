//! The panels that may stand beside a board: which of them are shown, and how they share a column.

mod binary;
mod chain;
pub mod distance;
mod map;
mod recursion;
pub mod result;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use self::binary::BinaryPanel;
use self::chain::ChainPanel;
use self::distance::DistanceChart;
use self::map::Map;
use self::recursion::RecursionPanel;
use self::result::ResultPanel;
use super::context::RenderContext;
use super::widgets::text::middle;
use super::window::{CODE_WIDTH, RECURSION_WIDTH};
use crate::app::Targets;
use crate::app::board::mode::review::Front;
use crate::app::board::snapshot::BoardView;

const TALLEST_CHART: u16 = 24;
const HEIGHT_FOR_MAP_AND_CHART: u16 = 30;
/// A panel under the chain is left out unless it gets this many rows.
const LEAST_PANEL_HEIGHT: u16 = 7;

const WIDEST_CODE: u16 = 52;

/// Something that stands beside the board.
pub enum Panel<'a> {
    ResultCard(ResultPanel<'a>),
    Chain(ChainPanel<'a>),
    Map(Map<'a>),
    Chart(DistanceChart<'a>),
    Recursion(RecursionPanel<'a>),
    Binary(BinaryPanel<'a>),
}

impl Panel<'_> {
    /// The columns that it would like, out of `width`.
    pub fn width(&self, width: u16) -> u16 {
        match self {
            Self::ResultCard(_) => (width * 2 / 5).max(result::WIDTH + 2),
            Self::Chain(chain) => chain.width() + 2,
            Self::Recursion(panel) if panel.content.code.is_some() => {
                (width / 3).clamp(CODE_WIDTH, WIDEST_CODE)
            }
            Self::Recursion(_) => (width / 4).max(RECURSION_WIDTH),
            Self::Binary(_) => binary::WIDTH,
            Self::Map(_) | Self::Chart(_) => width * 9 / 20,
        }
    }
}

/// The open panels that are shown in an area of this height, from the top down.
pub fn shown<'a>(cx: RenderContext<'a>, report: &'a BoardView<'a>, height: u16) -> Vec<Panel<'a>> {
    let theme = cx.theme;
    let mut panels: Vec<Panel> = Vec::new();
    if let Some(content) = &report.recursion {
        panels.push(Panel::Recursion(RecursionPanel { cx, content }));
    }
    if let Some(counting) = &report.counting {
        panels.push(Panel::Binary(BinaryPanel { theme, counting }));
    }
    if let Some(content) = &report.map {
        let puzzle = report.board.puzzle();
        panels.push(Panel::Map(Map {
            theme,
            puzzle,
            content,
        }));
    }
    let prefers_chart = report
        .board
        .mode()
        .review()
        .is_some_and(|review| review.front == Front::Chart);
    if let Some(distances) = &report.review_chart
        && (!cx.window.is_narrow || prefers_chart)
        && (panels.is_empty() || height >= HEIGHT_FOR_MAP_AND_CHART)
    {
        panels.push(Panel::Chart(DistanceChart { theme, distances }));
    }
    if let Some(card) = report.card
        && panels.is_empty()
    {
        panels.push(Panel::ResultCard(ResultPanel { cx, card }));
    }
    if let Some(reasoning) = &report.reasoning
        && (!cx.window.is_narrow || reasoning.is_in_front)
    {
        let chain = ChainPanel { theme, reasoning };
        let rows_left = height.saturating_sub(chain.height());
        let fitting = if cx.window.is_narrow {
            0
        } else {
            rows_left / (LEAST_PANEL_HEIGHT + 1)
        };
        // A review's chain is always there, so it gives way to a panel that was asked for.
        let was_asked_for =
            prefers_chart || (report.map.is_some() && report.board.mode().review().is_some());
        if fitting > 0 || !was_asked_for || reasoning.is_in_front {
            panels.truncate(fitting.into());
            panels.insert(0, Panel::Chain(chain));
        }
    }
    panels
}

pub fn render_column(panels: &[Panel], area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let height = |panel: &Panel| match panel {
        Panel::Chain(chain) => Length(chain.height()),
        Panel::Recursion(_) => Fill(4),
        _ => Fill(3),
    };
    let places = Layout::vertical(panels.iter().map(height))
        .flex(Flex::Center)
        .spacing(1)
        .split(area);
    for (panel, &place) in panels.iter().zip(places.iter()) {
        match panel {
            Panel::Chain(chain) if panels.len() == 1 => {
                chain.render(middle(place, chain.width(), place.height), buffer)
            }
            Panel::Chain(chain) => chain.render(place, buffer),
            Panel::ResultCard(card) => card.render(place, buffer),
            Panel::Map(map) => map.render(place, buffer, targets),
            Panel::Binary(binary) => binary.render(place, buffer),
            Panel::Chart(chart) => chart.render(middle(place, place.width, TALLEST_CHART), buffer),
            Panel::Recursion(recursion) => recursion.render(place, buffer, targets),
        }
    }
}
