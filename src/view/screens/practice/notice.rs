//! A card of text, such as the one at the end of a part of the course.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;

const MAX_WIDTH: u16 = 68;

pub struct NoticeScreen<'a> {
    pub cx: RenderContext<'a>,
    pub title: &'a str,
    /// A paragraph on each line. The first stands out.
    pub text: &'a str,
}

impl Widget for &NoticeScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = (area.width - Card::margins(self.cx).width).min(MAX_WIDTH);
        let mut text = Text::default();
        for (index, paragraph) in self.text.lines().enumerate() {
            let style = if index == 0 {
                self.cx.theme.good.bold()
            } else {
                Style::new()
            };
            if index > 0 && (self.cx.is_roomy || index == 1) {
                text.push_line(Line::default());
            }
            text.extend(self.cx.words(paragraph, width, style));
        }
        Card::new(self.cx, self.title).draw_around(text, area, buffer);
    }
}
