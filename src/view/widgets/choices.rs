//! A list to choose from, in aligned columns. Only the page with the chosen row is worked out.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{self, Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState};

use super::clickable::ScrollMarks;
use crate::app::{Target, Targets};
use crate::view::theme::Theme;

const POINTER: &str = "▶ ";
pub const POINTER_WIDTH: u16 = 2;

pub struct Choices<'a> {
    pub theme: &'a Theme,
    /// Empty for a list with no heading.
    pub heading: Vec<Line<'a>>,
    pub widths: Vec<Constraint>,
    pub gap: u16,
    /// From 2 up, the second row is left for a caption, and any others are blank.
    pub rows_each: u16,
    pub length: usize,
    pub chosen: Option<usize>,
    pub cells: &'a dyn Fn(usize) -> Vec<Line<'a>>,
    /// What a click on a row means.
    pub target: &'a dyn Fn(usize) -> Target,
}

impl Choices<'_> {
    /// The rows on show. It turns by whole pages, so a row stays under the mouse when it is
    /// clicked.
    pub fn page(&self, area: Rect) -> Range<usize> {
        let rows = usize::from(area.height).saturating_sub(self.heading_rows());
        let room = (rows / usize::from(self.rows_each)).max(1);
        let first = self.chosen.unwrap_or(0) / room * room;
        first..self.length.min(first + room)
    }

    /// Each row on show, with its place.
    pub fn places(&self, area: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let height = self.rows_each.min(2);
        let tops = area
            .rows()
            .skip(self.heading_rows())
            .step_by(self.rows_each.into());
        self.page(area)
            .zip(tops.map(move |top| Rect { height, ..top }.intersection(area)))
    }

    fn heading_rows(&self) -> usize {
        usize::from(!self.heading.is_empty())
    }
}

impl StatefulWidget for &Choices<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.theme;
        let page = self.page(area);
        let marks_width = u16::from(page.len() < self.length);
        let [table_area, marks_area] =
            area.layout(&Layout::horizontal([Fill(1), Length(marks_width)]));
        let (height, margin) = (self.rows_each.min(2), self.rows_each.saturating_sub(2));
        let chosen_style = theme
            .fills
            .as_ref()
            .map_or(theme.accent, |it| it.chosen_row);
        // As the row's own style, this leaves each cell its colours.
        let rows = page.clone().map(|row| {
            let style = if Some(row) == self.chosen {
                chosen_style
            } else {
                Style::new()
            };
            Row::new((self.cells)(row))
                .style(style)
                .height(height)
                .bottom_margin(margin)
        });
        let mut table = Table::new(rows, &self.widths)
            .column_spacing(self.gap)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always);
        if !self.heading.is_empty() {
            table = table.header(Row::new(self.heading.clone()).style(theme.dim));
        }
        let mut state = TableState::new().with_selected(self.chosen.map(|row| row - page.start));
        table.render(table_area, buffer, &mut state);

        for (row, place) in self.places(area) {
            if Some(row) == self.chosen {
                targets.focus = Some(place.as_position());
            }
            targets.add(place, (self.target)(row));
        }
        let marks = ScrollMarks {
            theme,
            more_above: page.start > 0,
            more_below: page.end < self.length,
        };
        marks.render(marks_area, buffer, targets);
    }
}
