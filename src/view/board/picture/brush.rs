//! Setting single cells, anywhere. What falls outside the brush's area is dropped.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::view::theme::Theme;

pub struct Brush<'a> {
    pub buffer: &'a mut Buffer,
    pub area: Rect,
    pub theme: &'a Theme,
}

impl Brush<'_> {
    fn point(&self, column: i32, row: i32) -> Option<Point> {
        let point = Point::new(column.try_into().ok()?, row.try_into().ok()?);
        self.area.contains(point).then_some(point)
    }

    pub fn put(&mut self, column: i32, row: i32, symbol: char, style: Style) {
        if let Some(point) = self.point(column, row) {
            let cell = &mut self.buffer[point];
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn write(&mut self, left: i32, row: i32, text: &str, style: Style) {
        for (column, symbol) in (left..).zip(text.chars()) {
            self.put(column, row, symbol, style);
        }
    }

    /// Writes `line` from `left`, pushed inwards if it would leave the area.
    pub fn write_line(&mut self, left: i32, row: u16, line: &Line) {
        let rightmost = i32::from(self.area.right()) - line.width() as i32;
        let mut column = left.min(rightmost).max(self.area.x.into());
        for span in line {
            self.write(column, row.into(), &span.content, span.style);
            column += span.width() as i32;
        }
    }

    pub fn write_centred(&mut self, column: u16, row: u16, line: &Line) {
        self.write_line(i32::from(column) - (line.width() as i32 - 1) / 2, row, line);
    }
}
