//! The rating, from the player's first day to now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Chart, Widget};

use super::chart::{Pen, axis};
use crate::game::practice::rating::{FIRST_RATING, Rating};
use crate::view::theme::Theme;

pub struct RatingChart<'a> {
    pub theme: &'a Theme,
    pub rating: &'a Rating,
}

impl Widget for &RatingChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, history) = (self.theme, &self.rating.history);
        let mut values = vec![FIRST_RATING];
        values.extend(history.iter().map(|&(_, value)| value));
        let low = values.iter().min().map_or(0, |it| it / 100 * 100);
        let high = values.iter().max().map_or(0, |it| it / 100 * 100 + 100);
        let point = |(index, &value): (usize, &u32)| (index as f64, f64::from(value - low));
        let points: Vec<(f64, f64)> = values.iter().enumerate().map(point).collect();
        let first_day = history.iter().find_map(|&(day, _)| day);
        let since = first_day.map(|day| day.strftime("%-d %b %Y").to_string());
        let pen = Pen {
            style: theme.gold,
            symbol: '*',
        };
        Chart::new(vec![pen.line(theme, &points)])
            .x_axis(axis(
                theme,
                history.len().max(1) as f64,
                [&since.unwrap_or_default(), "now"],
            ))
            .y_axis(axis(
                theme,
                (high - low).into(),
                [&low.to_string(), &high.to_string()],
            ))
            .render(area, buffer);
    }
}
