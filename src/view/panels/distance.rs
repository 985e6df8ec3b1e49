//! The chart of a game's distance to the goal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Block, Chart, Dataset, Widget};

use crate::app::board::panels::distance::Distances;
use crate::notation::words::rounded;
use crate::solver::Unknown;
use crate::view::theme::Theme;
use crate::view::widgets::chart::{Pen, axis};
use crate::view::widgets::text::note;

pub struct DistanceChart<'a> {
    pub theme: &'a Theme,
    pub distances: &'a Result<Distances, Unknown>,
}

impl Widget for &DistanceChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;

        let Distances {
            minimum,
            played,
            here,
        } = match self.distances {
            Ok(distances) => distances,
            Err(unknown) => {
                return note(format!("Not known: {unknown}."), theme.dim).render(area, buffer);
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
            .block(Block::new().title_bottom(legend))
            .x_axis(axis(theme, most_moves, ["0", &last_move]))
            .y_axis(axis(theme, most_distance, ["0", &rounded(most_distance)]))
            .render(area, buffer);
    }
}
