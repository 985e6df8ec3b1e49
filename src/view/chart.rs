//! Line charts: a game's distance to the goal, and a player's times.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::Theme;
use super::text::{draw_lines, take_bottom, take_top, wrapped};
use crate::notation::words::rounded;
use crate::solver::{Route, Solver};

/// How a line is drawn: finely in colour, or with a symbol of its own where colour can't tell it apart.
#[derive(Clone, Copy)]
pub struct Pen {
    pub style: Style,
    pub symbol: char,
}

impl Pen {
    pub fn marker(self, theme: &Theme) -> Marker {
        if theme.blends() {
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

/// Draws `datasets` on axes that run from 0 to `most`.
pub fn plot(
    theme: &Theme,
    datasets: Vec<Dataset>,
    most: (f64, f64),
    labels: [[String; 2]; 2],
    area: Rect,
    buffer: &mut Buffer,
) {
    let [across, up] = labels;
    let axis = |most: f64, labels: [String; 2]| {
        Axis::default()
            .bounds([0.0, most])
            .style(theme.dim)
            .labels(labels.map(|label| Span::styled(label, theme.dim)))
    };
    Chart::new(datasets)
        .x_axis(axis(most.0, across))
        .y_axis(axis(most.1, up))
        .render(area, buffer);
}

pub struct DistanceChart<'a> {
    theme: &'a Theme,
    route: &'a Route,
    solver: &'a Solver,
    /// The move to mark.
    at: u128,
}

impl<'a> DistanceChart<'a> {
    pub const fn of(route: &'a Route, at: u128, solver: &'a Solver, theme: &'a Theme) -> Self {
        Self {
            theme,
            route,
            solver,
            at,
        }
    }

    fn point(&self, moves: u128) -> Option<(f64, f64)> {
        Some((
            moves as f64,
            self.solver
                .distance(&self.route.position_after(moves)?)
                .ok()? as f64,
        ))
    }
}

impl Widget for &DistanceChart<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        let (theme, length) = (self.theme, self.route.len());
        draw_lines(
            buffer,
            take_top(&mut area, 1),
            [Line::styled("Distance to the goal", theme.accent)],
        );
        let minimum = match self.solver.distance(&self.route.start()) {
            Ok(minimum) => minimum as f64,
            Err(unknown) => {
                return draw_lines(
                    buffer,
                    area,
                    wrapped(&format!("Not known: {unknown}."), area.width, theme.dim),
                );
            }
        };
        let (perfect, yours) = (
            Pen {
                style: theme.good,
                symbol: '·',
            },
            Pen {
                style: theme.hint,
                symbol: '•',
            },
        );
        let legend = vec![
            yours.legend(theme, "played"),
            perfect.legend(theme, "perfect"),
            "● here".into(),
        ];
        draw_lines(buffer, take_bottom(&mut area, 1), [Line::from(legend)]);

        let samples = length.min(2 * u128::from(area.width)).max(1);
        let sample =
            |index: u128| self.point(length / samples * index + length % samples * index / samples);
        let played: Vec<(f64, f64)> = (0..=samples).filter_map(sample).collect();
        let (ideal, here) = ([(0.0, minimum), (minimum, 0.0)], self.point(self.at));
        let most = played
            .iter()
            .chain(&here)
            .fold((minimum.max(1.0), 1.0), |most: (f64, f64), point| {
                (most.0.max(point.0), most.1.max(point.1))
            });
        let dot = Dataset::default()
            .marker(Marker::Custom('●'))
            .style(Color::Reset)
            .data(here.as_slice());
        let labels = [
            ["0".to_owned(), format!("{} moves", rounded(most.0))],
            ["0".to_owned(), rounded(most.1)],
        ];
        plot(
            theme,
            vec![perfect.line(theme, &ideal), yours.line(theme, &played), dot],
            most,
            labels,
            area,
            buffer,
        );
    }
}
