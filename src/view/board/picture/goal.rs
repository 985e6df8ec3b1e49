//! The small, framed picture of a goal that isn't one tower.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Block, BorderType, Widget};

use super::Picture;
use crate::app::board::sight::Disks;
use crate::app::board::snapshot::picture::PictureView;
use crate::puzzle::Puzzle;
use crate::view::theme::Theme;
use crate::view::widgets::text::{line, middle, wrapped};

/// The goal is kept smaller than the board, whatever room there is.
const WIDEST_LANE: u16 = 13;

pub struct Goal<'a> {
    pub theme: &'a Theme,
    pub puzzle: Puzzle,
}

impl Goal<'_> {
    /// The columns that the picture would like, with its frame.
    pub fn width(pegs: u8) -> u16 {
        WIDEST_LANE * u16::from(pegs) + 2
    }
}

impl Widget for &Goal<'_> {
    /// It hangs at the top of `area`, well above the board's own pegs.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Goal { theme, puzzle } = *self;
        let view = PictureView::still(puzzle.rules(), Disks::Shown(puzzle.goal()), None);
        let picture = Picture::still(theme, &view);
        let room = middle(area, Goal::width(puzzle.rules().peg_count()), area.height);
        let Some(extent) = picture.extent(room.inner(Margin::new(1, 1))) else {
            let in_letters = format!("Goal {}", puzzle.goal());
            return wrapped(&in_letters, area.width, theme.good)
                .centered()
                .render(area, buffer);
        };
        let frame = Rect::new(extent.x - 1, room.y, extent.width + 2, extent.height + 2);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.dim)
            .title(line(" Goal ", theme.good.bold()).centered());
        picture.render(block.inner(frame), buffer);
        block.render(frame, buffer);
    }
}
