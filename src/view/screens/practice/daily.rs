//! The result of the daily scramble: the line to share, the streak and a calendar.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::app::screens::practice::{DailyPage, GRID_WIDTH};
use crate::view::context::RenderContext;
use crate::view::panels::result::{self, ResultPanel};
use crate::view::widgets::text::{balanced, line, middle, render_in_the_middle, rows};

const CALENDAR_WIDTH: u16 = 21;
const MOST_WEEKS: u16 = 5;
const TALLEST: u16 = 26;

pub struct DailyScreen<'a> {
    pub cx: RenderContext<'a>,
    pub page: &'a DailyPage<'a>,
}

impl DailyScreen<'_> {
    fn grid(&self) -> Text<'static> {
        let theme = self.cx.theme;
        let gap = if self.cx.is_roomy { " " } else { "" };
        // Squares with no gaps would run together into a bar.
        let good = if self.cx.is_roomy { '■' } else { '•' };
        let mark = |&mark: &u8| {
            if mark == b'x' {
                Span::styled(format!("×{gap}"), theme.bad)
            } else {
                Span::styled(format!("{good}{gap}"), theme.good)
            }
        };
        self.page
            .result
            .grid
            .as_bytes()
            .chunks(GRID_WIDTH)
            .map(|row| row.iter().map(mark).collect::<Line>())
            .collect()
    }

    fn day(&self, date: Date) -> Span<'static> {
        let theme = self.cx.theme;
        match self.page.progress.daily_result(date) {
            Some(result) if result.is_perfect => Span::styled(" ✦ ", theme.gold),
            Some(_) => Span::styled(" ● ", theme.good),
            None if date > self.page.date => Span::raw("   "),
            None => Span::styled(" · ", theme.dim),
        }
    }

    /// The streak, over as many weeks as fit in `height`.
    fn calendar(&self, height: u16) -> Text<'static> {
        let DailyPage { date, progress, .. } = *self.page;
        let theme = self.cx.theme;
        let mut text = Text::from(line(
            format!("Streak {}", progress.streak(date)),
            theme.gold,
        ));
        text.push_line(line(" M  T  W  T  F  S  S ", theme.dim));
        let monday = date.saturating_sub(i32::from(date.weekday().to_monday_zero_offset()).days());
        let weeks = height.saturating_sub(3).clamp(1, MOST_WEEKS);
        for weeks_ago in (0..i32::from(weeks)).rev() {
            let days = (0..7).map(|day| monday.saturating_add((day - 7 * weeks_ago).days()));
            text.push_line(days.map(|day| self.day(day)).collect::<Line>());
        }
        text.push_line(line("✦ perfect  ● played", theme.dim));
        text
    }
}

impl Widget for &DailyScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let cx = self.cx;
        let area = middle(area, area.width, TALLEST);
        let mut heading = balanced(&self.page.result.line, area.width, cx.theme.good.bold());
        if let Some(card) = self.page.card {
            let record = &card.record;
            let note = if record.repeated {
                "Solved for practice"
            } else {
                "Solved"
            };
            let figures = format!(
                "{note}  Moves {}  Minimum {}",
                record.moves,
                record.minimum.unwrap_or(0)
            );
            heading.lines.insert(0, line(figures, Style::new()));
        }
        let grid = self.grid();
        let grid_rows = if cx.is_roomy { rows(&grid) + 1 } else { 0 };
        let [heading_area, mut grid_area, rest] = area.layout(&Layout::vertical([
            Length(rows(&heading)),
            Length(grid_rows),
            Fill(1),
        ]));
        heading.render(heading_area, buffer);

        // The calendar shares its rows with the card, or in a small window with the grid.
        let card = self
            .page
            .card
            .filter(|_| cx.is_roomy && !cx.window.is_narrow);
        let beside = if !cx.is_roomy {
            GRID_WIDTH as u16
        } else if card.is_some() {
            result::WIDTH
        } else {
            0
        };
        let columns = Layout::horizontal([Length(beside), Length(CALENDAR_WIDTH)])
            .spacing(beside.min(3))
            .flex(Flex::Center);
        let [left, calendar_area] = rest.layout(&columns);
        render_in_the_middle(self.calendar(rest.height), calendar_area, buffer);
        if let Some(card) = card {
            ResultPanel { cx, card }.render(left, buffer);
        }
        if !cx.is_roomy {
            grid_area = middle(left, left.width, rows(&grid));
        }
        let place = middle(grid_area, grid.width() as u16, grid_area.height);
        grid.render(place, buffer);
    }
}
