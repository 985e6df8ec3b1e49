//! The recursive function, with the line lit that is about to run.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use super::calls;
use crate::app::board::panels::recursion::code::{Language, SourceCode};
use crate::app::{Target, Targets};
use crate::settings::Action;
use crate::solver::Role;
use crate::solver::trace::Stop;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::keys::{key_cap, tab_label};

/// The columns of the mark before the lit line.
const GUTTER: usize = 2;

pub struct CodePanel<'a> {
    pub cx: RenderContext<'a>,
    pub code: &'a SourceCode,
    pub stop: &'a Stop,
}

impl CodePanel<'_> {
    pub fn height(&self) -> u16 {
        self.code.rows.len() as u16 + Card::margins(self.cx).height
    }

    fn card(&self) -> Card<'_> {
        let RenderContext { theme, keymap, .. } = self.cx;
        let card = match self.code.language {
            Some(open) => {
                let tab = |&language: &Language| tab_label(language, language == open, theme);
                let mut tabs: Line = Language::VARIANTS.iter().map(tab).collect();
                tabs.extend(
                    keymap
                        .label(Action::Language)
                        .map(|key| key_cap(&key, theme)),
                );
                Card::headed(self.cx, tabs)
            }
            None => Card::new(self.cx, "Pseudocode"),
        };
        let call = self.stop.running().call();
        let running = calls::entry(Span::default(), call, Style::new().bold(), theme);
        with_depth(card, self.stop).with_footer(running)
    }

    fn row(&self, text: &'static str, is_lit: bool, halves_indent: bool) -> Line<'static> {
        let theme = self.cx.theme;
        let words = text.trim_start();
        let indent = (text.len() - words.len()) / if halves_indent { 2 } else { 1 };
        let (statement, _) = words.split_at(words.find(['#', '/']).unwrap_or(words.len()));
        let (statement, comment) = words.split_at(statement.trim_end().len());
        let mark = Span::styled(if is_lit { "▶ " } else { "  " }, theme.accent);
        let mut row = Line::from(vec![mark, Span::raw(&text[..indent])]);
        let pieces = statement
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic());
        for piece in pieces.map(String::from_utf8_lossy) {
            let role = Role::VARIANTS
                .iter()
                .copied()
                .find(|role| piece.starts_with(&role.to_string()));
            let style = match role {
                _ if is_lit => theme.lit(role),
                Some(role) => theme.role(role),
                None => Style::new(),
            };
            row.push_span(Span::styled(piece, style));
        }
        row.push_span(Span::styled(comment, theme.dim));
        row
    }
}

impl StatefulWidget for &CodePanel<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let inner = self.card().draw(area, buffer);
        targets.add(area, Target::Action(Action::Language));
        targets.add(inner, Target::Action(Action::StepInto));

        let lit = self.code.row_of(self.stop.running());
        let widest = self.code.rows.iter().map(|row| row.len()).max();
        let halves_indent = GUTTER + widest.unwrap_or(0) > inner.width.into();
        // Code that doesn't fit scrolls just enough to show the lit line.
        let first = (lit.unwrap_or(0) + 1).saturating_sub(inner.height.into());
        let rows = self.code.rows.iter().enumerate().skip(first);
        for ((index, text), place) in rows.zip(inner.rows()) {
            self.row(text, Some(index) == lit, halves_indent)
                .render(place, buffer);
        }
    }
}

pub fn with_depth<'a>(card: Card<'a>, stop: &Stop) -> Card<'a> {
    card.with_aside(format!("Depth {}", stop.depth()), Style::new().bold())
}
