//! Small helpers for placing text.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

/// Longer lines than this are hard to read, however wide the window.
pub const READING_WIDTH: u16 = 76;

pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// Wrapped into lines of about equal length, so that centred text leaves no word on its own.
pub fn balanced(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let paragraph = |text: &str| {
        let lines = wrapped(text, width, style);
        let even = text.chars().count().div_ceil(lines.len().max(1)) as u16;
        let longest_word = text
            .split(' ')
            .map(|word| word.chars().count() as u16)
            .max()
            .unwrap_or(0);
        let mut narrower = (even.max(longest_word)..width).map(|width| wrapped(text, width, style));
        narrower
            .find(|narrower| narrower.len() == lines.len())
            .unwrap_or(lines)
    };
    text.lines().flat_map(paragraph).collect()
}

pub fn draw_lines<'a>(buffer: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (row, mut line) in area.rows().zip(lines) {
        // A line's own style would be spread over the whole row, and sent to the terminal with it.
        let style = std::mem::take(&mut line.style);
        line.spans
            .iter_mut()
            .for_each(|span| span.style = style.patch(span.style));
        line.render(row, buffer);
    }
}

pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect {
        height: rows.min(area.height),
        ..*area
    };
    *area = Rect {
        y: top.bottom(),
        height: area.height - top.height,
        ..*area
    };
    top
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    area.height -= rows;
    Rect {
        y: area.bottom(),
        height: rows,
        ..*area
    }
}

pub fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    area.width -= columns;
    Rect {
        x: area.right(),
        width: columns,
        ..*area
    }
}

/// The middle of `area`, at most this large.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// The rows of a list to show in `room` lines so that `chosen` is among them. It turns by whole
/// pages, so a row stays under the mouse when it is clicked.
pub fn page_of(chosen: usize, length: usize, room: u16) -> Range<usize> {
    let room = usize::from(room).max(1);
    let first = chosen / room * room;
    first..length.min(first + room)
}
