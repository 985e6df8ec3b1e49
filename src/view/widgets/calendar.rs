//! The last weeks, with the days that were played lit.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::text::line;
use crate::view::theme::Theme;

pub const WIDTH: u16 = 28;
const MAX_WEEKS: u16 = 10;

/// As many weeks as fit in `height`, under a heading.
pub fn weeks_up_to(
    today: Date,
    was_played: impl Fn(Date) -> bool,
    height: u16,
    theme: &Theme,
) -> Text<'static> {
    let mark = |day: Date| {
        // A month's name stands for its first day.
        let name = match day.day() {
            1 => day.strftime("%b").to_string(),
            number => number.to_string(),
        };
        match (was_played(day), &theme.fills) {
            (true, Some(fills)) => Span::styled(format!("{name:>3} "), fills.done),
            (true, None) => Span::styled(format!("[{:>2}]", day.day()), theme.good),
            _ if day > today => Span::raw("    "),
            _ if day == today => Span::styled(format!("{name:>3} "), Style::new().bold()),
            _ => Span::styled(format!("{name:>3} "), theme.dim),
        }
    };
    let mut text = Text::from(line(" Mo  Tu  We  Th  Fr  Sa  Su ", theme.dim));
    let since_monday = i32::from(today.weekday().to_monday_zero_offset());
    for weeks_ago in (0..i32::from(height.saturating_sub(1).clamp(1, MAX_WEEKS))).rev() {
        let days =
            (0..7).map(|day| today.saturating_add((day - since_monday - 7 * weeks_ago).days()));
        text.push_line(days.map(mark).collect::<Line>());
    }
    text
}
