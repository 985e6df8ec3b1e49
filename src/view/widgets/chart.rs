//! What the line charts share.

use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Dataset, GraphType};

use super::text::line;
use crate::view::theme::Theme;

/// How a line is drawn: finely in colour, or with a symbol of its own where there is no colour.
#[derive(Clone, Copy)]
pub struct Pen {
    pub style: Style,
    pub symbol: char,
}

impl Pen {
    pub fn marker(self, theme: &Theme) -> Marker {
        if theme.has_colour() && theme.has_fine_lines() {
            Marker::Braille
        } else {
            Marker::Custom(self.symbol)
        }
    }

    /// A sample of the line, and its name.
    pub fn legend(self, theme: &Theme, name: &str) -> Span<'static> {
        let sample = if self.marker(theme) == Marker::Braille {
            '━'
        } else {
            self.symbol
        };
        Span::styled(format!("{sample} {name}  "), self.style)
    }

    pub fn line<'a>(self, theme: &Theme, points: &'a [(f64, f64)]) -> Dataset<'a> {
        Dataset::default()
            .graph_type(GraphType::Line)
            .marker(self.marker(theme))
            .style(self.style)
            .data(points)
    }
}

/// An axis that runs from 0 to `most`, with a label at each end.
pub fn axis(theme: &Theme, most: f64, labels: [&str; 2]) -> Axis<'static> {
    Axis::default()
        .bounds([0.0, most])
        .style(theme.dim)
        .labels(labels.map(|label| line(label, theme.dim)))
}
