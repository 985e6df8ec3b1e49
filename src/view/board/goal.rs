//! The small picture of a goal that isn't one tower.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::picture::Picture;
use crate::view::text::{line, middle, wrapped};

/// The goal is kept smaller than the board, whatever room there is.
const WIDEST_LANE: u16 = 23;

pub struct Goal<'a> {
    pub picture: Picture<'a>,
    /// The picture stands on the row above this one, or as near to that as there is room for.
    pub floor: u16,
}

impl Widget for &Goal<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let picture = &self.picture;
        let style = picture.theme.good;
        let [_, below_title] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let widest = WIDEST_LANE * u16::from(picture.rules.peg_count());
        let room = middle(below_title, widest, below_title.height);
        let Some(extent) = picture.extent(room) else {
            let in_letters = format!("Goal {}", picture.position);
            return wrapped(&in_letters, area.width, style)
                .centered()
                .render(area, buffer);
        };
        let lowest_top = room.bottom() - extent.height;
        let top = self
            .floor
            .saturating_sub(extent.height)
            .clamp(room.y, lowest_top);
        picture.render(Rect { y: top, ..extent }, buffer);
        line("Goal", style.bold()).centered().render(
            Rect {
                y: top - 1,
                height: 1,
                ..room
            },
            buffer,
        );
    }
}
