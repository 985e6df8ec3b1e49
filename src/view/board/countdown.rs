//! The time that a rush has left, as a bar that runs down.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{LineGauge, Widget};

use crate::app::board::snapshot::status::RushStatus;
use crate::game::practice::rush::LENGTH;
use crate::view::theme::Theme;

pub struct Countdown<'a> {
    pub theme: &'a Theme,
    pub rush: &'a RushStatus,
}

impl Widget for &Countdown<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Countdown { theme, rush } = *self;
        let style = if rush.is_nearly_over() {
            theme.bad
        } else {
            theme.gold
        };
        // The gauge leaves a blank before itself, so it gets one after it too.
        let width = area.width.saturating_sub(1);
        LineGauge::default()
            .label("")
            // Bonuses can add up to more than the rush began with.
            .ratio(rush.time_left.div_duration_f64(LENGTH).min(1.0))
            .filled_symbol("━")
            .filled_style(style)
            .unfilled_style(theme.dim)
            .render(Rect { width, ..area }, buffer);
    }
}
