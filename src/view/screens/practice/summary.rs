//! How a round of questions went, and what moved today.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::exercise::ticks_and_crosses;
use crate::app::screens::practice::{Entry, Summary};
use crate::app::wording::menu::outlook;
use crate::game::practice::progress::Progress;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::levels;
use crate::view::widgets::text::balanced;

const MAX_WIDTH: u16 = 52;

pub struct SummaryScreen<'a> {
    pub cx: RenderContext<'a>,
    pub summary: &'a Summary,
    pub progress: &'a Progress,
}

impl Widget for &SummaryScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Summary {
            entry,
            results,
            next,
        } = self.summary;
        let (cx, progress) = (self.cx, self.progress);
        let mut text = Text::default();
        let mut score = ticks_and_crosses(results, cx.theme);
        score.push_span(Span::styled(self.summary.score(), cx.theme.accent));
        text.push_line(score);
        text.extend(cx.is_roomy.then(Line::default));
        let width = (area.width - Card::margins(cx).width).min(MAX_WIDTH);
        if *next == Some(Entry::Daily) {
            text.push_line("Now for the daily scramble");
        } else if let Some(today) = progress.today {
            let skills = self.summary.skills(progress);
            text.extend(
                skills
                    .into_iter()
                    .map(|skill| levels::skill_bar(skill, progress, today, width, cx.theme)),
            );
            text.extend(cx.is_roomy.then(Line::default));
            text.extend(balanced(&outlook(*entry, progress), width, cx.theme.dim));
        }
        Card::new(cx, entry.title()).draw_around(text, area, buffer);
    }
}
