//! How a rush ended.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::app::screens::practice::RushResult;
use crate::notation::words::counted;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::digits;
use crate::view::widgets::text::line;

pub struct RushScreen<'a> {
    pub cx: RenderContext<'a>,
    pub result: &'a RushResult,
}

impl Widget for &RushScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.cx.theme;
        let RushResult {
            score,
            best_before,
            misses,
        } = self.result;
        let best = best_before.unwrap_or(0);
        let (style, verdict) = if *score > best {
            (theme.gold, format!("Score {score}   ✦ New best ✦"))
        } else {
            (Style::new().bold(), format!("Score {score}   Best {best}"))
        };
        let mut text = Text::default();
        if self.cx.is_roomy {
            text.extend(digits::large(*score, theme, style));
        }
        text.push_line(line(verdict, style));
        text.push_line(match misses.len() {
            0 => line("No move was wasted", theme.good),
            count => line(counted(count as u128, "missed position"), theme.hint),
        });
        let step = match misses.len() {
            0 => "Press {restart} to go again",
            _ => "Press {review} to practise what you missed",
        };
        text.extend(self.cx.is_roomy.then(Line::default));
        text.extend(self.cx.words(step, area.width, Style::new()));
        Card::new(self.cx, "Rush").draw_around(text, area, buffer);
    }
}
