//! The panel that shows how counting in binary names the disk that moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::app::board::panels::binary::Counting;
use crate::notation::words::grouped;
use crate::view::theme::Theme;
use crate::view::widgets::text::{line, middle, rows, wrapped};

pub const WIDTH: u16 = 38;
const LABEL_WIDTH: usize = 5;
const DIGIT_WIDTH: usize = 3;

pub struct BinaryPanel<'a> {
    pub theme: &'a Theme,
    pub counting: &'a Counting,
}

impl BinaryPanel<'_> {
    /// The number's digits under their disks, as many as fit around the digit of `moving`.
    fn table(&self, number: u128, disks: u8, moving: u8, width: u16) -> [Line<'static>; 2] {
        let theme = self.theme;
        let columns = (usize::from(width).saturating_sub(LABEL_WIDTH) / DIGIT_WIDTH).clamp(1, 64);
        let largest = disks.min(moving.max(columns as u8));
        let mut sizes = line("disk ", theme.dim);
        let mut digits = line("digit", theme.dim);
        for disk in (1..=largest).rev().take(columns) {
            let (size_style, digit_style) = if disk == moving {
                (theme.accent, theme.accent.reversed())
            } else {
                (theme.dim, Style::new())
            };
            sizes.push_span(Span::styled(format!("{disk:>DIGIT_WIDTH$}"), size_style));
            digits.push_span(" ".repeat(DIGIT_WIDTH - 1));
            digits.push_span(Span::styled(
                (number >> (disk - 1) & 1).to_string(),
                digit_style,
            ));
        }
        [sizes, digits]
    }

    fn text(&self, area: Rect) -> Text<'static> {
        let theme = self.theme;

        let Counting::Move { number, disks } = *self.counting else {
            let excuse = "This works only on the shortest way from one tower to another, with the \
                          classic rules and three pegs.";
            return wrapped(excuse, area.width, theme.dim);
        };
        let rule = "Write the move's number in binary, with a digit for each disk. The 1 that is \
                    furthest to the right is under the disk that moves.";
        let mut text = wrapped(rule, area.width, theme.dim);
        let moving = if number == 0 {
            0
        } else {
            number.trailing_zeros() as u8 + 1
        };
        let outcome = if number == 0 {
            "No move has been made yet.".to_owned()
        } else {
            format!("So move {} is disk {moving}'s.", grouped(number))
        };
        let mut example = Text::from(self.table(number, disks, moving, area.width).to_vec());
        example.extend(wrapped(&outcome, area.width, Style::new()));
        if area.height > rows(&text) + rows(&example) {
            text.push_line(Line::default());
        }
        text.extend(example);
        text
    }
}

impl Widget for &BinaryPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut text = self.text(area);
        // In a low window the example matters more than the rule.
        let excess = rows(&text).saturating_sub(area.height);
        text.lines.drain(..usize::from(excess));
        let place = middle(area, area.width, rows(&text));
        text.render(place, buffer);
    }
}
