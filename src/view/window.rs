//! What a window of some size has room for.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::theme::Theme;
use super::widgets::text::{render_in_the_middle, wrapped};
use crate::app::WindowFit;

pub const MIN_SIZE: Size = Size::new(30, 10);
/// The least that the recursion panel takes from the board's width.
pub const RECURSION_WIDTH: u16 = 29;
/// The same with its code, at half the usual indentation.
pub const CODE_WIDTH: u16 = 44;
/// The window's margins, and the gap beside a panel.
const MARGINS: u16 = 3;

const WIDTH_FOR_MARGINS: u16 = 60;
const WIDTH_FOR_A_PANEL: u16 = 66;
const HEIGHT_FOR_TWO_PANELS: u16 = 34;
const HEIGHT_TO_SPARE: u16 = 42;

pub fn window_fit(window: Size) -> WindowFit {
    WindowFit {
        size: window,
        is_too_small: window.width < MIN_SIZE.width || window.height < MIN_SIZE.height,
        is_narrow: window.width < WIDTH_FOR_A_PANEL,
        columns_beside_code: window.width.saturating_sub(CODE_WIDTH + MARGINS),
        fits_two_panels: window.height >= HEIGHT_FOR_TWO_PANELS,
        has_height_to_spare: window.height >= HEIGHT_TO_SPARE,
    }
}

/// Whether there is width to spare for margins and wide gaps.
pub const fn is_wide(area: Rect) -> bool {
    area.width >= WIDTH_FOR_MARGINS
}

/// Stands in for what doesn't fit.
pub struct TooSmall<'a> {
    pub theme: &'a Theme,
    pub need: &'a str,
}

impl Widget for &TooSmall<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let note = if area.width < 16 {
            "too small"
        } else {
            "Window too small"
        };
        let mut text = wrapped(note, area.width, self.theme.bad);
        text.extend(wrapped(self.need, area.width, self.theme.dim));
        render_in_the_middle(text, area, buffer);
    }
}
