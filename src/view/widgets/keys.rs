//! Keys and tabs, drawn to look like them.

use std::fmt::Display;

use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::text::balanced;
use crate::app::data::sentence::{Part, Sentence};
use crate::settings::Keymap;
use crate::view::theme::Theme;

/// The brackets tell a peg's key from a disk's number.
pub fn key_cap(key: &str, theme: &Theme) -> Span<'static> {
    let style = theme
        .fills
        .as_ref()
        .map_or(theme.accent, |fills| fills.key_cap);
    Span::styled(format!("[{key}]"), style)
}

/// Brackets show the open tab where colour can't.
pub fn tab_label(name: impl Display, is_open: bool, theme: &Theme) -> Span<'static> {
    match (is_open, &theme.fills) {
        (true, Some(fills)) => Span::styled(format!(" {name} "), fills.open_tab),
        (true, None) => Span::styled(format!("[{name}]"), theme.accent.not_dim()),
        (false, _) => Span::raw(format!(" {name} ")),
    }
}

/// Balanced text in which each key is the one that is bound, in `key_style`.
pub fn with_keys(
    sentence: &Sentence,
    keymap: &Keymap,
    width: u16,
    style: Style,
    key_style: Style,
) -> Text<'static> {
    let mut filled = String::new();
    // Wrapping drops only spaces, so the other characters can be told by their order.
    let mut styles: Vec<Style> = Vec::new();
    let mut add = |piece: &str, style: Style| {
        filled += piece;
        styles.extend(
            piece
                .chars()
                .filter(|it| !it.is_whitespace())
                .map(|_| style),
        );
    };
    for part in sentence.parts() {
        if let Part::Press(_) = part {
            add("Press ", style);
        }
        match *part {
            Part::Key(action) | Part::Press(action) => {
                add(
                    keymap.label(action).as_deref().unwrap_or("(no key)"),
                    key_style,
                );
            }
            _ => add(&part.to_string(), style),
        }
    }

    let mut styles = styles.into_iter();
    let restyle = |row: Line| {
        let mut spans: Vec<Span> = Vec::new();
        for character in row.to_string().chars() {
            let own = if character.is_whitespace() {
                style
            } else {
                styles.next().unwrap_or(style)
            };
            match spans.last_mut() {
                Some(last) if last.style == own => last.content.to_mut().push(character),
                _ => spans.push(Span::styled(character.to_string(), own)),
            }
        }
        Line::from(spans)
    };
    let rows = balanced(&filled, width, style).into_iter();
    rows.map(restyle).collect::<Text>().centered()
}
