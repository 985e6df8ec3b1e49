//! The result of the daily scramble: the line to share, the streak and a calendar.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};

use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::app::screens::practice::DailyPage;
use crate::game::practice::daily::GRID_WIDTH;
use crate::game::practice::skills::monday_of;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::text::{balanced, line, middle, render_in_the_middle, rows};

const CALENDAR_WIDTH: u16 = 21;
const MOST_WEEKS: u16 = 5;
const WIDEST: u16 = 66;
const TALLEST: u16 = 13;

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
        let mut text = Text::from(line(format!("Streak {}", progress.streak()), theme.gold));
        text.push_line(line(" M  T  W  T  F  S  S ", theme.dim));
        let monday = monday_of(date);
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
        let place = Card::place(cx, area, WIDEST, TALLEST);
        let area = Card::new(cx, "Daily scramble").draw(place, buffer);
        let heading = balanced(&self.page.result.line, area.width, cx.theme.good.bold());
        let [_, heading_area, rest] = area.layout(&Layout::vertical([
            Length(cx.gap()),
            Length(rows(&heading)),
            Fill(1),
        ]));
        heading.render(heading_area, buffer);

        let grid = self.grid();
        let columns = Layout::horizontal([grid.width() as u16, CALENDAR_WIDTH].map(Length))
            .flex(Flex::SpaceEvenly);
        let [grid_area, calendar_area] = rest.layout(&columns);
        render_in_the_middle(self.calendar(rest.height), calendar_area, buffer);
        let place = middle(grid_area, grid_area.width, rows(&grid));
        grid.render(place, buffer);
    }
}
