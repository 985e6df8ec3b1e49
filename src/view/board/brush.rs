//! Setting single cells, anywhere. What falls outside the brush's area is dropped.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::{Color, Style};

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

    /// Draws a block, and keeps what shows in the other half of the cell if colour allows that.
    pub fn block(&mut self, column: i32, row: i32, symbol: char, colour: Color) {
        let Some(point) = self.point(column, row) else {
            return;
        };
        let ink = Style::new().fg(colour);
        if !self.theme.blends() {
            return self.put(column, row, symbol, ink);
        }
        let beneath = &self.buffer[point];
        // Some fonts leave a seam along the top of a block, so the background draws that edge.
        let (symbol, style) = match (symbol, beneath.symbol()) {
            ('█', _) => (symbol, ink.bg(colour)),
            ('▒', _) => ('░', Style::new().fg(self.theme.ink).bg(colour)),
            ('▀', "▄" | "█") => ('▄', Style::new().fg(beneath.fg).bg(colour)),
            ('▄', "▀" | "█") => (symbol, ink.bg(beneath.fg)),
            _ => (symbol, ink),
        };
        self.put(column, row, symbol, style);
    }
}
