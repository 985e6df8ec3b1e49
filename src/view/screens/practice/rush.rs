//! How a rush ended, with a picture of each position that was missed.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::app::screens::practice::RushResult;
use crate::notation::words::counted;
use crate::view::board::picture::Picture;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::digits;
use crate::view::widgets::text::{line, middle, rows};

const LARGEST: Size = Size::new(120, 22);
const PICTURE_WIDTH: u16 = 37;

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
            first_shown,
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
        let card = Card::new(self.cx, "Rush");
        if misses.is_empty() {
            return card.draw_around(text, area, buffer);
        }

        let inner = card.draw(middle(area, LARGEST.width, LARGEST.height), buffer);
        let [text_area, pictures_area] =
            inner.layout(&Layout::vertical([Length(rows(&text)), Fill(1)]));
        text.centered().render(text_area, buffer);
        let room = usize::from(inner.width / PICTURE_WIDTH).clamp(1, misses.len());
        let shown = &misses[(*first_shown).min(misses.len() - room)..][..room];
        let places = Layout::horizontal(shown.iter().map(|_| Length(PICTURE_WIDTH)))
            .flex(Flex::SpaceEvenly)
            .split(pictures_area);
        for (miss, place) in shown.iter().zip(places.iter()) {
            Picture::on_show(self.cx, &miss.picture())
                .render(place.inner(Margin::new(1, 0)), buffer);
        }
    }
}
