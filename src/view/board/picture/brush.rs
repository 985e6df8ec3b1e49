//! Setting single cells, anywhere. What falls outside the brush's area is dropped.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;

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

    /// Writes `text` around a column, pushed inwards if it would leave the area.
    pub fn write_centred(&mut self, column: u16, row: u16, text: &str, style: Style) {
        let width = text.chars().count() as u16;
        let rightmost = self.area.right().saturating_sub(width);
        let left = column
            .saturating_sub((width - 1) / 2)
            .min(rightmost)
            .max(self.area.x);
        self.write(left.into(), row.into(), text, style);
    }

    /// Points at `column` from `side` columns away on both sides.
    pub fn point_at(&mut self, column: i32, side: i32, row: i32) {
        self.put(column - side, row, '▸', self.theme.hint);
        self.put(column + side, row, '◂', self.theme.hint);
    }
}
