//! The chart of the time that each move of a game took.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use crate::game::records::run::{self, Run};
use crate::view::theme::Theme;
use crate::view::widgets::text::middle;

const MAX_BAR_WIDTH: usize = 4;

/// A bar for the time of each move, with a cross under the wasted ones. Where moves have to share a
/// bar, it shows the slowest of them.
pub struct MoveChart<'a> {
    pub theme: &'a Theme,
    pub run: &'a Run,
}

impl Widget for &MoveChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height < 2 || area.width == 0 {
            return;
        }
        let theme = self.theme;
        let durations: Vec<u32> = run::durations(self.run.times()).collect();
        let moves_per_bar = durations.len().div_ceil(area.width.into());
        let bar_width = (usize::from(area.width) / durations.len()).clamp(1, MAX_BAR_WIDTH);
        let slowest = u64::from(durations.iter().copied().max().unwrap_or(0)).max(1);
        let eighths = 8 * u64::from(area.height - 1);

        let mut bars: Vec<SparklineBar> = Vec::new();
        let mut marks = Line::default();
        for (bar, moves) in durations.chunks(moves_per_bar).enumerate() {
            let first = bar * moves_per_bar;
            let is_wasted =
                (first..first + moves.len()).any(|index| self.run.cost(index) > Some(0));
            let millis = u64::from(moves.iter().copied().max().unwrap_or(0));
            let style = if is_wasted { theme.bad } else { theme.accent };
            for column in 0..bar_width {
                // A wide bar ends in a gap, and every move shows at least a sliver.
                let is_gap = column > 0 && column == bar_width - 1;
                let height = if is_gap {
                    0
                } else {
                    (millis * eighths / slowest).max(1)
                };
                bars.push(SparklineBar::from(height).style(style));
                marks.push_span(if is_wasted && column == bar_width.saturating_sub(2) / 2 {
                    Span::styled("×", theme.bad)
                } else {
                    Span::styled("─", theme.dim)
                });
            }
        }
        let area = middle(area, bars.len() as u16, area.height);
        let [bars_area, marks_area] =
            area.layout(&Layout::vertical([Length(area.height - 1), Length(1)]));
        Sparkline::default()
            .data(bars)
            .max(eighths)
            .render(bars_area, buffer);
        marks.render(marks_area, buffer);
    }
}
