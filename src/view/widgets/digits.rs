//! A time in digits that are three rows high.

use ratatui::style::Style;
use ratatui::text::Text;

use super::text::line;
use crate::view::theme::Theme;

const SYMBOLS: &str = "0123456789:.";
/// Each row has a piece for each of the [`SYMBOLS`], with commas between.
const BLOCKS: [&str; 3] = [
    "█▀█,▄█ ,▀▀█,▀▀█,█ █,█▀▀,█▀▀,▀▀█,█▀█,█▀█,▄, ",
    "█ █, █ ,█▀▀, ▀█,▀▀█,▀▀█,█▀█,  █,█▀█,▀▀█,▄, ",
    "▀▀▀,▀▀▀,▀▀▀,▀▀▀,  ▀,▀▀▀,▀▀▀,  ▀,▀▀▀,▀▀▀, ,▀",
];
const SEGMENTS: [&str; 3] = [
    " _ ,   , _ , _ ,   , _ , _ , _ , _ , _ , , ",
    "| |,  |, _|, _|,|_|,|_ ,|_ ,  |,|_|,|_|,., ",
    "|_|,  |,|_ , _|,  |, _|,|_|,  |,|_|, _|,.,.",
];

pub fn large(time: &str, theme: &Theme, style: Style) -> Text<'static> {
    let font = if theme.is_ascii() { SEGMENTS } else { BLOCKS };
    let row = |row: &str| {
        let pieces: Vec<&str> = time
            .chars()
            .filter_map(|symbol| row.split(',').nth(SYMBOLS.find(symbol)?))
            .collect();
        line(pieces.join(" "), style)
    };
    font.into_iter().map(row).collect::<Text>().centered()
}
