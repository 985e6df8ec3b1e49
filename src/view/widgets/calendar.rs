//! The last weeks, with a mark for each day whose daily was played.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::text::{Line, Span, Text};

use super::text::line;
use crate::game::practice::progress::Progress;
use crate::view::theme::Theme;

pub const WIDTH: u16 = 21;
const MAX_WEEKS: u16 = 8;

/// As many weeks as fit in `height`, with a heading and a key.
pub fn weeks_up_to(today: Date, progress: &Progress, height: u16, theme: &Theme) -> Text<'static> {
    let mark = |day: Date| match progress.daily_result(day) {
        Some(result) if result.is_perfect => Span::styled(" ✦ ", theme.gold),
        Some(_) => Span::styled(" ● ", theme.good),
        None if day > today => Span::raw("   "),
        None if day == today => Span::styled(" ○ ", theme.accent),
        None => Span::styled(" · ", theme.dim),
    };
    let mut text = Text::from(line(" M  T  W  T  F  S  S ", theme.dim));
    let since_monday = i32::from(today.weekday().to_monday_zero_offset());
    for weeks_ago in (0..i32::from(height.saturating_sub(2).clamp(1, MAX_WEEKS))).rev() {
        let days =
            (0..7).map(|day| today.saturating_add((day - since_monday - 7 * weeks_ago).days()));
        text.push_line(days.map(mark).collect::<Line>());
    }
    text.push_line(line("✦ perfect  ● played", theme.dim));
    text
}
