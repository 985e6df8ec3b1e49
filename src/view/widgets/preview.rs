//! A picture of a puzzle with some words about it, beside a list in a large window.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::{Block, BorderType, Padding, Widget};

use super::text::{line, rows};
use crate::app::board::sight::Disks;
use crate::app::board::snapshot::picture::PictureView;
use crate::puzzle::Puzzle;
use crate::view::board::picture::Picture;
use crate::view::theme::Theme;

/// The least room in which a screen has a preview.
const LEAST_ROOM: Size = Size::new(100, 26);
const SIDE_PADDING: u16 = 2;

pub const fn fits_in(area: Rect) -> bool {
    area.width >= LEAST_ROOM.width && area.height >= LEAST_ROOM.height
}

/// The columns that a preview in `area` has for its words.
pub const fn text_width(area: Rect) -> u16 {
    area.width.saturating_sub(2 + 2 * SIDE_PADDING)
}

pub struct Preview<'a> {
    pub theme: &'a Theme,
    pub title: String,
    pub puzzle: Puzzle,
    pub words: Text<'a>,
}

impl Widget for &Preview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.dim)
            .padding(Padding::horizontal(SIDE_PADDING))
            .title(line(format!(" {} ", self.title), theme.accent).centered());
        let gap = u16::from(!self.words.lines.is_empty());
        let [picture_area, words_area] = block.inner(area).layout(&Layout::vertical([
            Fill(1),
            Length(rows(&self.words) + gap),
        ]));
        block.render(area, buffer);
        let puzzle = self.puzzle;
        let view = PictureView::still(
            puzzle.rules(),
            Disks::Shown(puzzle.start()),
            puzzle.goal().tower_peg(),
        );
        Picture::still(theme, &view).render(picture_area, buffer);
        (&self.words).render(words_area, buffer);
    }
}
