//! The lines at the foot of a board: its message, or the prompt for a move number.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};

use super::look::Look;
use super::text::line;
use super::theme::Theme;
use crate::app::board::Autoplay;
use crate::notation::words::grouped;
use crate::puzzle::Rules;

pub fn go_to_prompt(typed: &str, theme: &Theme) -> Text<'static> {
    let caret = " ".reversed();
    let prompt = Line::from(vec![
        Span::styled("Go to move: ", theme.accent),
        typed.to_owned().into(),
        caret,
    ]);
    Text::from(prompt).centered()
}

/// Sets the move's number in binary beside the words for it, where one classic tower is moving.
pub fn add_binary(message: &mut Text<'static>, autoplay: &Autoplay, look: Look, width: u16) {
    let (Some(call), [words]) = (autoplay.route.calls().next(), &mut message.lines[..]) else {
        return;
    };
    let room = usize::from(width).saturating_sub(words.width() + 4);
    if autoplay.route.call_count() > 1
        || call.rules != Rules::CLASSIC
        || call.smallest != 1
        || room < 4
    {
        return;
    }
    let number = autoplay.cursor();
    let disks = usize::from(call.disks());
    let lead = format!("move {} in binary is ", grouped(number));
    words.push_span("   ");
    if lead.len() + disks <= room {
        words.push_span(Span::styled(lead, look.theme.dim));
    }
    let shown_bits = disks.min(room - 1);
    if shown_bits < disks {
        words.push_span(Span::styled("…", look.theme.dim));
    }
    let disk = number.trailing_zeros() as usize + 1;
    for place in (1..=shown_bits).rev() {
        let bit = if (number >> (place - 1)) & 1 == 1 {
            "1"
        } else {
            "0"
        };
        let style = if place == disk {
            look.theme.accent.underlined()
        } else {
            Style::new()
        };
        words.push_span(Span::styled(bit, style));
    }

    let lesson = format!("The lowest set bit is bit {disk} from the right, so disk {disk} moves");
    if look.is_roomy && lesson.len() <= width.into() {
        message.push_line(line(lesson, look.theme.dim));
    }
}
