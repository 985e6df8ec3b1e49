//! The result of the daily: the line to share, the streak and a calendar.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::app::screens::practice::DailyPage;
use crate::app::wording::menu::tomorrow;
use crate::game::practice::daily::GRID_WIDTH;
use crate::view::context::RenderContext;
use crate::view::widgets::calendar;
use crate::view::widgets::card::Card;
use crate::view::widgets::preview::Preview;
use crate::view::widgets::text::{balanced, line, render_in_the_middle, rows};

const MAX_WIDTH: u16 = 110;
const MAX_HEIGHT: u16 = 26;
const CALENDAR_ROWS: u16 = 7;

pub struct DailyScreen<'a> {
    pub cx: RenderContext<'a>,
    pub page: &'a DailyPage<'a>,
}

impl DailyScreen<'_> {
    fn grid(&self) -> Text<'static> {
        let theme = self.cx.theme;
        let mark = |&mark: &u8| {
            if mark == b'x' {
                Span::styled("× ", theme.bad)
            } else {
                Span::styled("■ ", theme.good)
            }
        };
        let rows = self.page.result.grid.as_bytes().chunks(GRID_WIDTH);
        Text::from_iter(rows.map(|row| Line::from_iter(row.iter().map(mark)))).centered()
    }
}

impl Widget for &DailyScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let cx = self.cx;
        let place = Card::place(cx, area, MAX_WIDTH, MAX_HEIGHT);
        let area = Card::new(cx, "Daily puzzle").draw(place, buffer);
        let heading = balanced(&self.page.result.line, area.width, cx.theme.good.bold());
        let [heading_area, rest, foot] = area.layout(&Layout::vertical([
            Length(rows(&heading) + cx.gap()),
            Fill(1),
            Length(cx.gap()),
        ]));
        balanced(&tomorrow(self.page.progress), area.width, cx.theme.dim).render(foot, buffer);
        heading.render(heading_area, buffer);

        let DailyPage {
            date,
            progress,
            result,
        } = *self.page;
        let has_board = rest.width > 2 * calendar::WIDTH;
        let calendar_width = if has_board {
            calendar::WIDTH
        } else {
            rest.width
        };
        let columns = Layout::horizontal([Fill(1), Length(calendar_width)]);
        let [board_area, calendar_area] = rest.layout(&columns);
        let mut streak = Text::from(line(format!("Streak {}", progress.streak()), cx.theme.gold));
        let was_played = |day: Date| progress.daily_result(day).is_some();
        let weeks = rest.height.saturating_sub(1).min(CALENDAR_ROWS);
        streak.extend(calendar::weeks_up_to(date, was_played, weeks, cx.theme));
        render_in_the_middle(streak, calendar_area, buffer);

        let mut words = self.grid();
        words.push_line(line("Your moves. A × is a wasted one", cx.theme.dim));
        match result.puzzle.filter(|_| has_board) {
            Some(puzzle) => Preview { cx, puzzle, words }.render(board_area, buffer),
            None => render_in_the_middle(words, board_area, buffer),
        }
    }
}
