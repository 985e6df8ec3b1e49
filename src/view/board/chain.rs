//! A chain of reasoning, in the sky: a tag for each link, marked with its disk's colour, with what
//! follows from it underneath. The middle of a long chain is folded.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};

use crate::app::board::panels::chain::Reasoning;
use crate::app::wording::hints::{link_move, link_outcome};
use crate::view::theme::Theme;
use crate::view::theme::toy::Finish;
use crate::view::widgets::text::{balanced, line, rows};

/// What follows from a link is written in two lines of this width.
const CAPTION_WIDTH: u16 = 11;
const CAPTION_ROWS: u16 = 2;
/// The fewest columns between two links.
const GAP: usize = 2;

pub struct ChainOfLinks<'a> {
    pub theme: &'a Theme,
    pub reasoning: &'a Reasoning<'a>,
    /// How many sizes of disk the puzzle has.
    pub sizes: u8,
}

impl ChainOfLinks<'_> {
    fn shown_links(&self) -> usize {
        let Reasoning {
            chain, answered, ..
        } = self.reasoning;
        answered.map_or(chain.links.len(), |answered| answered + 1)
    }

    fn parting_at(&self, index: usize) -> Option<&str> {
        let parting = self.reasoning.parting.as_ref()?;
        (parting.link == index).then_some(&parting.words)
    }

    fn tag(&self, index: usize) -> Line<'static> {
        let theme = self.theme;
        let link = &self.reasoning.chain.links[index];
        // A quiz mustn't give away the answer that it is asking for.
        let words = if self.reasoning.answered == Some(index) {
            format!("{} → ?", link.disk.size())
        } else {
            link_move(link).to_string()
        };
        let hue = theme.disk(link.disk, self.sizes, Finish::Plain).lit(0.0);
        let (mark, style) = match self.parting_at(index) {
            Some(_) => (Span::styled("× ", theme.bad), theme.bad),
            None if theme.blends() => (Span::styled("▆ ", hue), Style::new()),
            None => (Span::raw("• "), Style::new()),
        };
        Line::from(vec![mark, Span::styled(words, style.bold())])
    }

    fn caption(&self, index: usize) -> Text<'static> {
        let Reasoning {
            chain, answered, ..
        } = *self.reasoning;
        let link = &chain.links[index];
        let (words, style) = match self.parting_at(index) {
            Some(words) => (words.to_owned(), self.theme.bad),
            None if answered == Some(index) => return Text::default(),
            None if answered == Some(index + 1) && link.errand.is_some() => {
                ("so the rest wait on ?".to_owned(), self.theme.dim)
            }
            None => (link_outcome(link).to_string(), self.theme.dim),
        };
        balanced(&words, CAPTION_WIDTH, style)
    }

    /// A column for each link that `is_kept`, and one for each run of the others.
    fn columns(&self, is_kept: &[bool], has_captions: bool) -> Vec<Text<'static>> {
        let mut columns: Vec<Text> = Vec::new();
        for (index, &keeps) in is_kept.iter().enumerate() {
            if keeps {
                let mut column = Text::from(self.tag(index)).centered();
                if has_captions {
                    column.extend(self.caption(index));
                }
                columns.push(column);
            } else if index == 0 || is_kept[index - 1] {
                columns.push(line("…", self.theme.dim).into());
            }
        }
        columns
    }

    /// Which links fit in `width`. The ones that matter most come first, and then those at the
    /// ends.
    fn fold(&self, width: u16) -> Vec<bool> {
        let count = self.shown_links();
        let aim = self.reasoning.chain.first_errand().min(count - 1);
        let mut wanted = vec![count - 1, aim];
        wanted.extend(self.reasoning.parting.as_ref().map(|parting| parting.link));
        for step in 1..count - aim {
            wanted.extend([count - 1 - step, aim + step]);
        }
        wanted.extend((0..aim).rev());
        let mut is_kept = vec![false; count];
        for index in wanted {
            let was_kept = std::mem::replace(&mut is_kept[index], true);
            if min_width(&self.columns(&is_kept, false)) > width {
                is_kept[index] = was_kept;
                break;
            }
        }
        is_kept
    }
}

fn min_width(columns: &[Text]) -> u16 {
    let with_gaps: usize = columns.iter().map(|column| column.width() + GAP).sum();
    with_gaps.saturating_sub(GAP) as u16
}

impl Widget for &ChainOfLinks<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let all = vec![true; self.shown_links()];
        let choices = [(area.height > CAPTION_ROWS), false];
        let mut whole = choices
            .into_iter()
            .map(|has_captions| self.columns(&all, has_captions));
        let columns = whole
            .find(|columns| min_width(columns) <= area.width)
            .unwrap_or_else(|| self.columns(&self.fold(area.width), false));

        let height = columns.iter().map(rows).max().unwrap_or(0).min(area.height);
        let spare_per_gap = area.width.saturating_sub(min_width(&columns)) / columns.len() as u16;
        let widths = columns.iter().map(|column| Length(column.width() as u16));
        let places = Layout::horizontal(widths)
            .flex(Flex::Center)
            .spacing(GAP as u16 + spare_per_gap.min(2))
            .split(Rect {
                y: area.bottom() - height,
                height,
                ..area
            });
        for (column, &place) in columns.iter().zip(places.iter()) {
            Clear.render(place, buffer);
            column.render(place, buffer);
        }
    }
}
