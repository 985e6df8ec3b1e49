//! The frame, title and padding of every panel and overlay.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Borders, Padding, Widget};

use super::text::{line, middle, render_in_the_middle, rows};
use crate::view::context::RenderContext;

pub struct Card<'a> {
    cx: RenderContext<'a>,
    block: Block<'static>,
}

impl<'a> Card<'a> {
    pub fn new(cx: RenderContext<'a>, title: impl Into<String>) -> Self {
        Self::headed(
            cx,
            line(format!(" {} ", title.into()), Style::reset().bold()),
        )
    }

    /// A low window has room for only the top of the frame.
    pub fn headed(cx: RenderContext<'a>, title: Line<'static>) -> Self {
        let (borders, padding) = if cx.is_roomy {
            (Borders::ALL, Padding::horizontal(1))
        } else {
            (Borders::TOP, Padding::ZERO)
        };
        let mut heading = line("─", cx.theme.dim);
        heading.extend(title);
        let block = Block::new()
            .borders(borders)
            .border_type(BorderType::Rounded)
            .border_style(cx.theme.dim)
            .padding(padding)
            .title(heading);
        Self { cx, block }
    }

    /// Adds a few words at the right of the title.
    pub fn with_aside(self, aside: String, style: Style) -> Self {
        let aside = line(format!(" {aside} "), Style::reset().patch(style));
        Self {
            block: self.block.title(aside.right_aligned()),
            ..self
        }
    }

    /// Adds a line to the bottom of the frame, where there is one.
    pub fn with_footer(mut self, footer: Line<'static>) -> Self {
        if self.cx.is_roomy {
            let mut spaced = Line::from(" ").style(Style::reset());
            spaced.extend(footer.spans);
            spaced.push_span(" ");
            self.block = self.block.title_bottom(spaced.centered());
        }
        self
    }

    /// The columns and rows that the frame and the padding take.
    pub fn margins(cx: RenderContext) -> Size {
        let outer = Rect::new(0, 0, 10, 10);
        let inner = Card::new(cx, "").inner(outer);
        Size::new(outer.width - inner.width, outer.height - inner.height)
    }

    /// The place in the middle of `area` for a card with contents of this size.
    pub fn place(cx: RenderContext, area: Rect, width: u16, height: u16) -> Rect {
        let margins = Self::margins(cx);
        middle(area, width + margins.width, height + margins.height)
    }

    pub fn inner(&self, area: Rect) -> Rect {
        self.block.inner(area)
    }

    /// Draws the empty card over whatever is in `area`, and gives the room inside it.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Rect {
        self.cx.clear(area, buffer);
        (&self.block).render(area, buffer);
        self.inner(area)
    }

    /// Draws the card round some centred text, in the middle of `area`.
    pub fn draw_around(&self, text: Text, area: Rect, buffer: &mut Buffer) {
        let cx = self.cx;
        let width = text.width() as u16 + 6 * cx.gap();
        let place = Self::place(cx, area, width, rows(&text) + 2 * cx.gap());
        self.fill(place, buffer, |_| text);
    }

    /// Draws the card in `area`, and in its middle the text that is made for the room inside.
    pub fn fill<'t>(&self, area: Rect, buffer: &mut Buffer, text: impl FnOnce(Rect) -> Text<'t>) {
        let inner = self.draw(area, buffer);
        render_in_the_middle(text(inner), inner, buffer);
    }
}
