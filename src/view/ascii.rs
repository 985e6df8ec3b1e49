//! The screen in pure ASCII. Everything is drawn in Unicode and converted here, in one pass.

use ratatui::buffer::Buffer;

pub fn convert(buffer: &mut Buffer) {
    for cell in buffer
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii())
    {
        let symbol = cell.symbol().chars().next().map_or(' ', stand_in);
        cell.set_char(symbol);
    }
}

const fn stand_in(symbol: char) -> char {
    match symbol {
        '→' | '▶' | '▸' | '›' => '>',
        '←' | '◀' | '◂' | '‹' => '<',
        '↑' => '^',
        '↓' | '▼' => 'v',
        '─' | '–' => '-',
        '━' | '▀' | '▄' | '█' | '▅'..='▇' => '=',
        '▁'..='▃' => '_',
        '▒' => '#',
        '░' | '⋮' => ':',
        '│' | '┃' | '╻' => '|',
        '└' | '╭' | '╮' | '╰' | '╯' | '✓' => '+',
        '×' => 'x',
        '·' | '…' => '.',
        '•' | '✦' => '*',
        '●' => '@',
        '○' => 'o',
        'É' => 'E',
        'é' => 'e',
        _ => '?',
    }
}
