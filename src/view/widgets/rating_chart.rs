//! The rating, from the player's first day to now, in the colours of the disks.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::text::line;
use crate::game::practice::rating::{FIRST_RATING, Rating};
use crate::puzzle::Disk;
use crate::view::theme::Theme;
use crate::view::theme::toy::Finish;

const SHADES: u32 = 24;

pub struct RatingChart<'a> {
    pub theme: &'a Theme,
    pub rating: &'a Rating,
}

impl Widget for &RatingChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, history) = (self.theme, &self.rating.history);
        let mut values = vec![FIRST_RATING];
        values.extend(history.iter().map(|&(_, value)| value));
        let low = values.iter().min().map_or(0, |it| it / 100 * 100 - 100);
        let high = values.iter().max().map_or(0, |it| it.next_multiple_of(100));
        let [chart, dates] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        let columns = Layout::horizontal([Length(5), Fill(1)]);
        let ([scale, bars_area], [_, dates]) = (chart.layout(&columns), dates.layout(&columns));

        // The last column has the latest value, however many have to share the width.
        let width = usize::from(bars_area.width);
        let bar = |column: usize| {
            let value = values[((column + 1) * values.len()).div_ceil(width) - 1] - low;
            let shade = Disk::plain((1 + (SHADES - 1) * value / (high - low)) as u8);
            let colour = theme.disk(shade, SHADES as u8, Finish::Plain).lit(0.0);
            SparklineBar::from(u64::from(value)).style(Some(colour.into()))
        };
        let bars = Sparkline::default().data((0..width).map(bar));
        bars.max((high - low).into()).render(bars_area, buffer);

        for (value, place) in [(high, scale.rows().next()), (low, scale.rows().next_back())] {
            line(value.to_string(), theme.dim).render(place.unwrap_or_default(), buffer);
        }
        if let Some(day) = history.iter().find_map(|&(day, _)| day) {
            line(day.strftime("%-d %b %Y").to_string(), theme.dim).render(dates, buffer);
        }
        line("now", theme.dim).right_aligned().render(dates, buffer);
    }
}
