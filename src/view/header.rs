//! The top bar: the game's name, a tab for each screen, and the kind of puzzle.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use super::theme::Theme;
use super::widgets::clickable::ClickableLine;
use super::widgets::keys::tab_label;
use super::window::is_wide;
use crate::app::{Tab, Target, Targets};
use crate::notation::words::{counted, size_and_rules};
use crate::puzzle::Puzzle;

const NAME: &str = "HANOI";

pub struct Header<'a> {
    pub theme: &'a Theme,
    pub tab: Tab,
    pub puzzle: Option<Puzzle>,
}

impl Header<'_> {
    fn logo(&self) -> Line<'static> {
        let Some(fills) = &self.theme.fills else {
            return Span::styled(NAME, Style::reset().bold()).into();
        };
        let letter = |(letter, &style): (char, &Style)| Span::styled(letter.to_string(), style);
        NAME.chars().zip(&fills.logo).map(letter).collect()
    }

    /// Neighbours share the space between them, which the open tab takes.
    fn narrow_label(&self, tab: Tab) -> Span<'static> {
        match tab.cmp(&self.tab) {
            Ordering::Less => format!(" {tab}").into(),
            Ordering::Equal => tab_label(tab, true, self.theme),
            Ordering::Greater => format!("{tab} ").into(),
        }
    }

    /// The fullest description of the puzzle that fits.
    fn subject(&self, room: usize) -> String {
        let Some(puzzle) = self.puzzle else {
            return String::new();
        };
        let subjects = [size_and_rules(&puzzle), counted(puzzle.disks(), "disk")];
        subjects
            .into_iter()
            .find(|subject| subject.len() <= room)
            .unwrap_or_default()
    }
}

impl StatefulWidget for &Header<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        buffer.set_style(area, self.theme.bar());
        let mut left = ClickableLine::default();
        let margin = if is_wide(area) { 2 } else { 0 };
        if is_wide(area) {
            left.append(self.logo().into());
            left.push("  ", None);
        }
        for &tab in Tab::VARIANTS {
            let label = if is_wide(area) {
                left.push(" ", None);
                tab_label(tab, tab == self.tab, self.theme)
            } else {
                self.narrow_label(tab)
            };
            left.push(label, Some(Target::Tab(tab)));
        }
        let inner = area.inner(Margin::new(margin, 0));
        left.render(inner, buffer, targets);
        let subject = self.subject(usize::from(inner.width).saturating_sub(left.width() + 2));
        Line::from(subject).right_aligned().render(inner, buffer);
    }
}
