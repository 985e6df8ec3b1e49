//! Small helpers for placing text.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// Longer lines than this are hard to read, however wide the window.
pub const READING_WIDTH: u16 = 76;

/// A line whose style covers only its letters. A style on the line itself would be spread over the
/// whole row, and sent to the terminal with it.
pub fn line(text: impl Into<String>, style: Style) -> Line<'static> {
    Line::from(Span::styled(text.into(), style))
}

/// Text that is wrapped as it is drawn, for a place whose height doesn't depend on it.
pub fn note(text: impl Into<String>, style: Style) -> Paragraph<'static> {
    Paragraph::new(line(text, style)).wrap(Wrap { trim: true })
}

/// Text that is wrapped now, so that a layout can be told its height.
pub fn wrapped(text: &str, width: u16, style: Style) -> Text<'static> {
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|row| line(row, style))
        .collect()
}

/// Centred, and wrapped into lines of about equal length, so that no word is left on its own.
pub fn balanced(text: &str, width: u16, style: Style) -> Text<'static> {
    let paragraphs = text
        .lines()
        .map(|paragraph| balanced_paragraph(paragraph, width, style));
    paragraphs.flatten().collect::<Text>().centered()
}

/// The narrowest wrapping that takes no more lines than the widest does.
fn balanced_paragraph(text: &str, width: u16, style: Style) -> Text<'static> {
    let widest = wrapped(text, width, style);
    let even_width = text.width().div_ceil(widest.height().max(1));
    let longest_word = text.split(' ').map(|word| word.width()).max();
    let min_width = even_width.max(longest_word.unwrap_or(0)) as u16;
    let mut narrower = (min_width..width).map(|width| wrapped(text, width, style));
    narrower
        .find(|narrower| narrower.height() == widest.height())
        .unwrap_or(widest)
}

/// Drops the lines past `height`, with a mark at the end if anything is lost.
pub fn cut_to(text: &mut Text, height: u16) {
    if rows(text) > height {
        text.lines.truncate(height.into());
        if let Some(last) = text.lines.last_mut() {
            last.push_span("…");
        }
    }
}

pub fn rows(text: &Text) -> u16 {
    text.height() as u16
}

/// The middle of `area`, at most this large. An odd cell goes to the right and below, as it does
/// beside centred text; `Rect::centered` would put it on the other side.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect {
        x: area.x + (area.width - width) / 2,
        y: area.y + (area.height - height) / 2,
        width,
        height,
    }
}

pub fn render_in_the_middle(text: Text, area: Rect, buffer: &mut Buffer) {
    let place = middle(area, area.width, rows(&text));
    text.centered().render(place, buffer);
}

/// Cut to `width` columns, with a mark at the end if anything is lost.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    format!("{}…", text.unicode_truncate(width.saturating_sub(1)).0)
}

/// The first rows of `area`.
pub fn top_rows(area: Rect, height: u16) -> Rect {
    Rect { height, ..area }
}
