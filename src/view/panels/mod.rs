//! The panels that may stand beside a board, and the result. `board::layout` says where they go.

pub mod binary;
pub mod details;
mod distance;
mod map;
mod move_chart;
pub mod recursion;
pub mod result;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use self::binary::BinaryPanel;
use self::distance::DistanceChart;
use self::map::Map;
use self::recursion::RecursionPanel;
use super::context::RenderContext;
use super::widgets::card::Card;
use crate::app::Targets;
use crate::app::board::snapshot::panels::Panel;

pub fn render(
    panel: &Panel,
    cx: RenderContext,
    area: Rect,
    buffer: &mut Buffer,
    targets: &mut Targets,
) {
    let theme = cx.theme;
    let mut card = |title: &str| Card::new(cx, title).draw(area, buffer);
    match panel {
        Panel::Recursion(content) => RecursionPanel { cx, content }.render(area, buffer, targets),
        Panel::Binary(counting) => {
            BinaryPanel { theme, counting }.render(card("Counting in binary"), buffer)
        }
        Panel::Map(content) => Map { cx, content }.render(area, buffer, targets),
        Panel::Distance(distances) => {
            DistanceChart { theme, distances }.render(card("Distance to the goal"), buffer)
        }
    }
}
