//! The screen in fewer characters. Everything is drawn in Unicode and converted here, in one pass.

use ratatui::buffer::Buffer;

use super::Glyphs;

pub fn reduce(buffer: &mut Buffer, glyphs: Glyphs) {
    let stand_in = match glyphs {
        Glyphs::Unicode => return,
        Glyphs::Console => on_the_console,
        Glyphs::Ascii => in_ascii,
    };
    for cell in &mut buffer.content {
        if let Some(symbol) = cell.symbol().chars().find(|symbol| !symbol.is_ascii()) {
            cell.set_char(stand_in(symbol));
        }
    }
}

/// The console's built-in font is code page 437.
const fn on_the_console(symbol: char) -> char {
    match symbol {
        '█' | '▀' | '▄' | '▌' | '▐' | '░' | '▒' => symbol,
        '─' | '│' | '└' | '┬' | '·' | '•' | '○' | 'é' | 'É' => symbol,
        '←' | '→' | '↑' | '↓' | '▼' | '■' => symbol,
        '▶' => '►',
        '▾' => '▼',
        '◀' => '◄',
        '━' => '═',
        '┃' => '│',
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '●' => '■',
        '✓' => '√',
        '▘' | '▝' => '▀',
        '▖' | '▗' | '▃' | '▅' => '▄',
        '▆' | '▇' => '█',
        _ => in_ascii(symbol),
    }
}

const fn in_ascii(symbol: char) -> char {
    match symbol {
        '→' | '▶' | '▸' | '›' => '>',
        '←' | '◀' | '◂' | '‹' => '<',
        '↑' => '^',
        '↓' | '▼' | '▾' => 'v',
        '◆' => 'X',
        '─' | '–' => '-',
        '━' | '▀' | '▄' | '█' | '▅'..='▇' => '=',
        '▁'..='▃' => '_',
        '▒' => '#',
        '░' | '⋮' => ':',
        '│' | '┃' | '╻' => '|',
        '└' | '┬' | '╭' | '╮' | '╰' | '╯' | '✓' => '+',
        '×' => 'x',
        '·' | '…' | '☆' => '.',
        '•' | '✦' | '★' => '*',
        '●' => '@',
        '■' => '#',
        '○' => 'o',
        'É' => 'E',
        'é' => 'e',
        _ => '?',
    }
}
