//! The colours and modifiers that the terminal is writing in, and the codes that change them.
//!
//! The codes are SGR sequences (select graphic rendition).

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

const MODIFIER_CODES: [(Modifier, u8); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];
const SEEN_ON_A_SPACE: Modifier = Modifier::REVERSED
    .union(Modifier::UNDERLINED)
    .union(Modifier::CROSSED_OUT);

/// The first code of each range of colour codes.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct TextStyle {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl TextStyle {
    /// Whether anything but the background can be seen in a cell.
    pub fn shows_in(cell: &Cell) -> bool {
        cell.symbol() != " " || cell.modifier.intersects(SEEN_ON_A_SPACE)
    }

    fn of(cell: &Cell) -> Self {
        let mut style = Self {
            foreground: cell.fg,
            background: cell.bg,
            modifier: cell.modifier,
        };
        // Many terminals show the first eight colours brighter in bold, which spoils their
        // contrast.
        if matches!(cell.fg, Color::Indexed(0..8)) {
            style.modifier.remove(Modifier::BOLD);
        }
        style
    }

    pub fn reset(&mut self, out: &mut String) {
        out.push_str("\x1b[0m");
        *self = Self::default();
    }

    /// Adds to `out` the codes that make the terminal write `cell` as it should look.
    pub fn change_for(&mut self, cell: &Cell, out: &mut String) {
        let wanted = if Self::shows_in(cell) || self.modifier.intersects(SEEN_ON_A_SPACE) {
            Self::of(cell)
        } else {
            // A space looks the same in any style.
            Self {
                background: cell.bg,
                ..*self
            }
        };
        if wanted == *self {
            return;
        }
        let mut codes: Vec<String> = Vec::new();
        // Terminals differ in how one modifier is turned off, but all know how to turn off all.
        if !wanted.modifier.contains(self.modifier) {
            *self = Self::default();
            codes.push("0".to_owned());
        }
        for (modifier, code) in MODIFIER_CODES {
            if wanted.modifier.contains(modifier) && !self.modifier.contains(modifier) {
                codes.push(code.to_string());
            }
        }
        if wanted.foreground != self.foreground {
            codes.push(colour_code(wanted.foreground, FOREGROUND));
        }
        if wanted.background != self.background {
            codes.push(colour_code(wanted.background, BACKGROUND));
        }
        out.extend(["\x1b[", &codes.join(";"), "m"]);
        *self = wanted;
    }
}

fn colour_code(colour: Color, first: u8) -> String {
    let index = match colour {
        Color::Reset => return (first + 9).to_string(),
        Color::Rgb(red, green, blue) => return format!("{};2;{red};{green};{blue}", first + 8),
        Color::Indexed(index) => index,
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 8,
        Color::LightRed => 9,
        Color::LightGreen => 10,
        Color::LightYellow => 11,
        Color::LightBlue => 12,
        Color::LightMagenta => 13,
        Color::LightCyan => 14,
        Color::White => 15,
    };
    match index {
        0..8 => (first + index).to_string(),
        8..16 => (first + 60 + index - 8).to_string(),
        _ => format!("{};5;{index}", first + 8),
    }
}
