//! The panels that may stand beside a board. `board::layout` says where they go.

pub mod binary;
pub mod chain;
pub mod distance;
mod map;
mod recursion;
pub mod result;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use self::binary::BinaryPanel;
use self::chain::ChainPanel;
use self::distance::DistanceChart;
use self::map::Map;
use self::recursion::RecursionPanel;
use self::result::ResultPanel;
use super::context::RenderContext;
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
    match panel {
        Panel::Chain(reasoning) => ChainPanel { theme, reasoning }.render(area, buffer),
        Panel::Recursion(content) => RecursionPanel { cx, content }.render(area, buffer, targets),
        Panel::Binary(counting) => BinaryPanel { theme, counting }.render(area, buffer),
        Panel::Map(content) => Map { theme, content }.render(area, buffer, targets),
        Panel::Distance(distances) => DistanceChart { theme, distances }.render(area, buffer),
        Panel::Result(card) => ResultPanel { cx, card }.render(area, buffer),
    }
}
