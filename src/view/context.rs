//! What most widgets need to know, beside the thing that they draw.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Text;

use super::theme::Theme;
use super::widgets::keys::with_keys;
use super::window::window_fit;
use crate::app::{Message, Tone, WindowFit};
use crate::settings::Keymap;

const ROOMY_HEIGHT: u16 = 20;

#[derive(Clone, Copy)]
pub struct RenderContext<'a> {
    pub theme: &'a Theme,
    pub keymap: &'a Keymap,
    pub window: WindowFit,
    /// The window has height to spare for blank lines and asides.
    pub is_roomy: bool,
}

impl<'a> RenderContext<'a> {
    pub fn new(theme: &'a Theme, keymap: &'a Keymap, window: Size) -> Self {
        Self {
            theme,
            keymap,
            window: window_fit(window),
            is_roomy: window.height >= ROOMY_HEIGHT,
        }
    }

    /// The blank rows between two parts of a screen.
    pub fn gap(self) -> u16 {
        u16::from(self.is_roomy)
    }

    /// A message with its keys filled in, wrapped to `width` and centred.
    pub fn message(self, message: &Message, width: u16) -> Text<'static> {
        let style = match message.tone {
            Tone::Plain => Style::new(),
            Tone::Quiet => self.theme.dim,
            Tone::Hint => self.theme.hint,
            Tone::Good => self.theme.good,
            Tone::Bad => self.theme.bad,
        };
        let first_line = message.text.lines().next().unwrap_or_default();
        let text = if self.is_roomy {
            &message.text
        } else {
            first_line
        };
        let mut text = self.words(text, width, style);
        if let Some(footnote) = message.footnote.filter(|_| self.is_roomy) {
            text.extend(self.words(footnote, width, self.theme.dim));
        }
        text
    }

    /// Any text with its keys filled in, wrapped to `width` and centred.
    pub fn words(self, text: &str, width: u16, style: Style) -> Text<'static> {
        with_keys(text, self.keymap, width, style, self.theme.accent)
    }
}
