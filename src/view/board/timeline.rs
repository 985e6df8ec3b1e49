//! How far a playback has come.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::StatefulWidget;

use crate::app::board::snapshot::TimelineView;
use crate::app::{Target, Targets};
use crate::view::theme::Theme;

pub struct Timeline<'a> {
    pub theme: &'a Theme,
    pub timeline: &'a TimelineView<'a>,
}

impl StatefulWidget for &Timeline<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Timeline { theme, timeline } = *self;
        let track = area.inner(Margin::new(1, 0));
        if track.is_empty() {
            return;
        }
        targets.add(area, Target::Timeline(track));
        let last = track.width - 1;
        let length = timeline.length.max(1) as f64;
        let column_of = |moves: u128| (moves as f64 / length * f64::from(last)).round() as u16;
        let mut mark = |column: u16, symbol: &str, style: Style| {
            let cell = &mut buffer[(track.x + column, track.y)];
            cell.reset();
            cell.set_symbol(symbol).set_style(style);
        };

        let knob = column_of(timeline.shown);
        for column in 0..track.width {
            if column < knob {
                mark(column, "━", theme.accent);
            } else {
                mark(column, "─", theme.dim);
            }
        }
        // A long list has many mistakes to a column, and all but the first are skipped.
        let mut mistakes = timeline.mistakes;
        while let Some(first) = mistakes.first() {
            let column = column_of(first.number);
            mark(column, "×", theme.bad);
            let in_column = mistakes.partition_point(|mistake| column_of(mistake.number) == column);
            mistakes = &mistakes[in_column..];
        }
        if timeline.is_cut_short {
            mark(last, "!", theme.bad);
        }
        mark(knob, "●", theme.accent);
    }
}
