//! Line charts: a game's distance to the goal, and a player's times.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Block, Chart, Dataset, GraphType, Widget};

use crate::app::board::panels::distance::Distances;
use crate::notation::words::rounded;
use crate::solver::Unknown;
use crate::view::theme::Theme;
use crate::view::widgets::text::{line, note};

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

pub struct DistanceChart<'a> {
    pub theme: &'a Theme,
    pub distances: &'a Result<Distances, Unknown>,
}

impl Widget for &DistanceChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let block = Block::new().title(line("Distance to the goal", theme.accent));
        let Distances {
            minimum,
            played,
            here,
        } = match self.distances {
            Ok(distances) => distances,
            Err(unknown) => {
                return note(format!("Not known: {unknown}."), theme.dim)
                    .block(block)
                    .render(area, buffer);
            }
        };
        let perfect_pen = Pen {
            style: theme.good,
            symbol: '·',
        };
        let played_pen = Pen {
            style: theme.hint,
            symbol: '•',
        };
        let legend = Line::from(vec![
            played_pen.legend(theme, "played"),
            perfect_pen.legend(theme, "perfect"),
            "● here".into(),
        ]);

        let perfect = [(0.0, *minimum), (*minimum, 0.0)];
        let mut most_moves = minimum.max(1.0);
        let mut most_distance: f64 = 1.0;
        for &(moves, distance) in played.iter().chain(here) {
            most_moves = most_moves.max(moves);
            most_distance = most_distance.max(distance);
        }
        let dot = Dataset::default()
            .marker(Marker::Custom('●'))
            .style(Color::Reset)
            .data(here.as_slice());
        let lines = vec![
            perfect_pen.line(theme, &perfect),
            played_pen.line(theme, played),
            dot,
        ];
        let last_move = format!("{} moves", rounded(most_moves));
        Chart::new(lines)
            .block(block.title_bottom(legend))
            .x_axis(axis(theme, most_moves, ["0", &last_move]))
            .y_axis(axis(theme, most_distance, ["0", &rounded(most_distance)]))
            .render(area, buffer);
    }
}
