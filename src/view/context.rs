//! What most widgets need to know, beside the thing that they draw.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};

use super::Scene;
use super::theme::Theme;
use super::widgets::keys::with_keys;
use super::window::window_fit;
use crate::app::data::sentence::Sentence;
use crate::app::{Message, WindowFit};
use crate::settings::Keymap;

const ROOMY_HEIGHT: u16 = 20;

#[derive(Clone, Copy)]
pub struct RenderContext<'a> {
    pub theme: &'a Theme,
    pub keymap: &'a Keymap,
    pub window: WindowFit,
    /// The window has height to spare for blank lines and asides.
    pub is_roomy: bool,
    /// Missing unless the terminal shows pictures.
    pub scene: Option<&'a Scene<'a>>,
}

impl<'a> RenderContext<'a> {
    pub fn new(
        theme: &'a Theme,
        keymap: &'a Keymap,
        window: Size,
        scene: Option<&'a Scene<'a>>,
    ) -> Self {
        Self {
            theme,
            keymap,
            window: window_fit(window),
            is_roomy: window.height >= ROOMY_HEIGHT,
            scene,
        }
    }

    /// Wipes `area` of both text and pictures.
    pub fn clear(self, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        if let Some(scene) = self.scene {
            scene.clear(area);
        }
    }

    /// The blank rows between two parts of a screen.
    pub fn gap(self) -> u16 {
        u16::from(self.is_roomy)
    }

    /// A quiet name, and its value.
    pub fn figure(self, name: &str, value: String, style: Style) -> Line<'static> {
        let name = Span::styled(format!("{name} "), self.theme.dim);
        Line::from(vec![name, Span::styled(value, style)])
    }

    /// A message with its keys filled in, wrapped to `width` and centred.
    pub fn message(self, message: &Message, width: u16) -> Text<'static> {
        let style = self.theme.of_tone(message.tone);
        let shown = if self.is_roomy {
            message.text.clone()
        } else {
            let first_line = message.text.split("\n").into_iter().next();
            first_line.unwrap_or_default()
        };
        let mut text = self.words(shown, width, style);
        if let Some(footnote) = message.footnote.as_ref().filter(|_| self.is_roomy) {
            text.extend(self.words(footnote, width, self.theme.dim));
        }
        text
    }

    /// Any text with its keys filled in, wrapped to `width` and centred.
    pub fn words(self, text: impl Into<Sentence>, width: u16, style: Style) -> Text<'static> {
        with_keys(&text.into(), self.keymap, width, style, self.theme.accent)
    }
}
