//! A number in digits that are three rows high.

use ratatui::style::Style;
use ratatui::text::Text;

use super::text::line;
use crate::view::theme::Theme;

/// Each row has a piece for each digit, with commas between.
const BLOCKS: [&str; 3] = [
    "█▀█,▄█ ,▀▀█,▀▀█,█ █,█▀▀,█▀▀,▀▀█,█▀█,█▀█",
    "█ █, █ ,█▀▀, ▀█,▀▀█,▀▀█,█▀█,  █,█▀█,▀▀█",
    "▀▀▀,▀▀▀,▀▀▀,▀▀▀,  ▀,▀▀▀,▀▀▀,  ▀,▀▀▀,▀▀▀",
];
const SEGMENTS: [&str; 3] = [
    " _ ,   , _ , _ ,   , _ , _ , _ , _ , _ ",
    "| |,  |, _|, _|,|_|,|_ ,|_ ,  |,|_|,|_|",
    "|_|,  |,|_ , _|,  |, _|,|_|,  |,|_|, _|",
];

pub fn large(number: u32, theme: &Theme, style: Style) -> Text<'static> {
    let font = if theme.is_ascii() { SEGMENTS } else { BLOCKS };
    let row = |row: &str| {
        let piece = |digit: char| row.split(',').nth(digit.to_digit(10)? as usize);
        let pieces: Vec<&str> = number.to_string().chars().filter_map(piece).collect();
        line(pieces.join(" "), style)
    };
    font.into_iter().map(row).collect::<Text>().centered()
}
