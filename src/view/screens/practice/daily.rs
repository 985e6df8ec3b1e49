//! The result of the daily: the line to share, the streak and a calendar.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::app::screens::practice::DailyPage;
use crate::app::wording::menu::tomorrow;
use crate::game::practice::daily::GRID_WIDTH;
use crate::view::context::RenderContext;
use crate::view::widgets::calendar;
use crate::view::widgets::card::Card;
use crate::view::widgets::text::{balanced, line, middle, render_in_the_middle, rows};

const MAX_WIDTH: u16 = 66;
const MAX_HEIGHT: u16 = 14;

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
        let rows = self.page.result.grid.as_bytes().chunks(GRID_WIDTH);
        Text::from_iter(rows.map(|row| Line::from_iter(row.iter().map(mark))))
    }
}

impl Widget for &DailyScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let cx = self.cx;
        let place = Card::place(cx, area, MAX_WIDTH, MAX_HEIGHT);
        let area = Card::new(cx, "Daily puzzle").draw(place, buffer);
        let heading = balanced(&self.page.result.line, area.width, cx.theme.good.bold());
        let [_, heading_area, rest, foot] = area.layout(&Layout::vertical([
            Length(cx.gap()),
            Length(rows(&heading)),
            Fill(1),
            Length(cx.gap()),
        ]));
        balanced(&tomorrow(self.page.progress), area.width, cx.theme.dim).render(foot, buffer);
        heading.render(heading_area, buffer);

        let grid = self.grid();
        let columns = Layout::horizontal([grid.width() as u16, calendar::WIDTH].map(Length))
            .flex(Flex::SpaceEvenly);
        let [grid_area, calendar_area] = rest.layout(&columns);
        let DailyPage { date, progress, .. } = *self.page;
        let mut streak = Text::from(line(format!("Streak {}", progress.streak()), cx.theme.gold));
        streak.extend(calendar::weeks_up_to(
            date,
            progress,
            rest.height.saturating_sub(1),
            cx.theme,
        ));
        render_in_the_middle(streak, calendar_area, buffer);
        let place = middle(grid_area, grid_area.width, rows(&grid));
        grid.render(place, buffer);
    }
}
