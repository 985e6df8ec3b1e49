//! A picture of a puzzle with some words about it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::text::rows;
use crate::app::board::sight::Disks;
use crate::app::board::snapshot::picture::PictureView;
use crate::puzzle::Puzzle;
use crate::view::board::picture::Picture;
use crate::view::board::picture::goal::BoardAndGoal;
use crate::view::context::RenderContext;

pub struct Preview<'a> {
    pub cx: RenderContext<'a>,
    pub puzzle: Puzzle,
    pub words: Text<'a>,
}

impl Widget for &Preview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [picture_area, words_area] =
            area.layout(&Layout::vertical([Fill(1), Length(rows(&self.words))]));
        let view = PictureView::still(&self.puzzle, Disks::Shown(self.puzzle.start()));
        BoardAndGoal::new(self.cx, Picture::still(self.cx, &view), picture_area).render(buffer);
        (&self.words).render(words_area, buffer);
    }
}
