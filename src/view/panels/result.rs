//! The card for any win: the verdict, the figures, what was earned, and one next step.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::app::Message;
use crate::app::data::result::ResultView;
use crate::app::wording::result;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::text::rows;

/// The columns of the card's contents. At 80 columns, more would cover a tower on the last peg.
pub const WIDTH: u16 = 36;

pub struct ResultPanel<'a> {
    cx: RenderContext<'a>,
    facts: Text<'static>,
    /// It is on the bottom of the frame, so that the card is low enough to clear the pegs.
    next_step: Text<'static>,
}

impl<'a> ResultPanel<'a> {
    /// `figures` are the moves, the minimum and the time, made for `width` columns.
    pub fn new(
        cx: RenderContext<'a>,
        view: &ResultView,
        figures: Text<'static>,
        width: u16,
    ) -> Self {
        let mut messages = result::of_a_win(view).into_iter();
        let verdict = messages.next().map(|it| cx.message(&it, width));
        let mut facts: Text = verdict.into_iter().flatten().map(Line::bold).collect();
        facts.extend(figures);
        facts.extend(messages.flat_map(|it| cx.message(&it, width)));
        // A low window has room for only the last line, which names the key.
        let words = match view.next_step.words.rsplit_once('\n') {
            Some((_, last_line)) if !cx.is_roomy => last_line,
            _ => view.next_step.words,
        };
        let next_step = cx.words(words, width, Style::new());
        Self {
            cx,
            facts,
            next_step,
        }
    }

    pub fn add(&mut self, message: &Message, width: u16) {
        self.facts.extend(self.cx.message(message, width));
    }

    pub fn height(&self) -> u16 {
        let on_the_frame = u16::from(self.cx.is_roomy);
        rows(&self.facts) + rows(&self.next_step) + Card::margins(self.cx).height - on_the_frame
    }

    /// Its place in the middle of the top `sky` rows of `area`, or from their top down.
    pub fn place(&self, area: Rect, sky: u16, width: u16) -> Rect {
        let padding = u16::from(self.height() + 4 <= sky);
        let height = (self.height() + 2 * padding).min(area.height);
        Rect {
            y: area.y + sky.saturating_sub(height) / 2,
            height,
            ..Card::place(self.cx, area, width + 6 * padding, height)
        }
    }
}

impl Widget for ResultPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut card = Card::new(self.cx, result::TITLE);
        let mut text = self.facts;
        text.extend(self.next_step);
        if self.cx.is_roomy
            && let Some(last) = text.lines.pop()
        {
            card = card.with_footer(last);
        }
        card.fill(area, buffer, |_| text);
    }
}
