//! The page of Records that shows each skill's accuracy and pace, week by week.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};
use strum::VariantArray;

use crate::app::wording::practice::drill_title;
use crate::game::practice::drill::Drill;
use crate::game::practice::progress::Progress;
use crate::game::practice::skills::{Week, monday_of};
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::text::{balanced, line, rows};

const NAME_WIDTH: u16 = 18;
const LEVEL_WIDTH: u16 = 5;
const WEEK_WIDTH: u16 = 11;
const MOST_WEEKS: u16 = 10;
/// A week with this percentage right stands out.
const GOOD: u32 = 80;

pub struct SkillsScreen<'a> {
    pub cx: RenderContext<'a>,
    pub progress: &'a Progress,
}

impl SkillsScreen<'_> {
    fn row(&self, drill: Drill, mondays: &[Date]) -> Option<Row<'static>> {
        let skill = self.progress.skill(drill)?;
        let level = Line::from(skill.level.to_string()).right_aligned();
        let mut cells = vec![drill_title(drill).into(), level];
        cells.extend(
            mondays
                .iter()
                .map(|&monday| self.cell(skill.week_of(monday)).right_aligned()),
        );
        Some(Row::new(cells))
    }

    fn cell(&self, week: Option<&Week>) -> Line<'static> {
        let theme = self.cx.theme;
        let Some(week) = week else {
            return line("·", theme.dim);
        };
        let percent = week.percent_right();
        let style = if percent >= GOOD {
            theme.good
        } else {
            theme.hint
        };
        let pace = match week.millis_a_move() {
            Some(millis @ ..9950) => format!("{:.1}s", f64::from(millis) / 1000.0),
            Some(millis) => format!("{}s", (millis / 1000).min(999)),
            None => "-".to_owned(),
        };
        Line::from(vec![
            Span::styled(format!("{percent}%"), style),
            format!(" {pace:>4}").into(),
        ])
    }
}

impl Widget for &SkillsScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (cx, Some(today)) = (self.cx, self.progress.today) else {
            return;
        };
        let room = area.width - Card::margins(cx).width - NAME_WIDTH - LEVEL_WIDTH;
        let weeks = (room / WEEK_WIDTH).min(MOST_WEEKS);
        let monday = |weeks_ago: u16| monday_of(today).saturating_sub(i32::from(weeks_ago).weeks());
        let mondays: Vec<Date> = (0..weeks).rev().map(monday).collect();

        let mut heading = vec![Line::default(), Line::from("Level")];
        heading.extend(
            mondays
                .iter()
                .map(|day| Line::from(day.strftime("%-d %b").to_string()).right_aligned()),
        );
        let mut widths = vec![NAME_WIDTH, LEVEL_WIDTH];
        widths.extend(mondays.iter().map(|_| WEEK_WIDTH));
        let width: u16 = widths.iter().sum();
        let skills: Vec<Row> = Drill::VARIANTS
            .iter()
            .filter_map(|&drill| self.row(drill, &mondays))
            .collect();

        let key = balanced(
            "Each week: right answers, and seconds a move",
            width,
            cx.theme.dim,
        );
        let table_rows = skills.len() as u16 + 1;
        let place = Card::place(cx, area, width, table_rows + 1 + rows(&key));
        let inner = Card::new(cx, "Skills").draw(place, buffer);
        let [table_area, _, key_area] = inner.layout(&Layout::vertical([
            Length(table_rows),
            Length(cx.gap()),
            Fill(1),
        ]));
        let table = Table::new(skills, widths).column_spacing(0);
        table
            .header(Row::new(heading).style(cx.theme.dim))
            .render(table_area, buffer);
        key.render(key_area, buffer);
    }
}
