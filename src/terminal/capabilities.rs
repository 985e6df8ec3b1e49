//! What the environment says that the terminal can show.

use std::process::{Command, Stdio};

use ratatui::layout::Size;

use crate::settings::{Alphabet, Settings};
use crate::view::{Depth, Glyphs, Theme};

const USUAL_SIZE: Size = Size::new(80, 24);
/// Parts of the names of terminals that have at least 256 colours.
const MANY_COLOURS: [&str; 7] = [
    "256",
    "direct",
    "kitty",
    "alacritty",
    "foot",
    "wezterm",
    "ghostty",
];

pub fn theme(settings: &Settings) -> Theme {
    let refuses_colour = variable("NO_COLOR").is_some() && settings.theme.is_none();
    let depth = if refuses_colour { Depth::None } else { depth() };
    Theme::new(
        settings.theme.unwrap_or_default(),
        depth,
        glyphs(settings.alphabet),
    )
}

/// A serial line or a new container reports a size of 0, which means that it isn't known.
pub fn window_size() -> Size {
    let (columns, rows) = super::platform::window_size().unwrap_or_default();
    let known = |reported: u16, name: &str| {
        let given = || variable(name)?.parse().ok();
        if reported > 0 {
            Some(reported)
        } else {
            given().filter(|&cells| cells > 0)
        }
    };
    Size::new(
        known(columns, "COLUMNS").unwrap_or(USUAL_SIZE.width),
        known(rows, "LINES").unwrap_or(USUAL_SIZE.height),
    )
}

/// In small letters. An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().to_lowercase();
    (!value.is_empty()).then_some(value)
}

fn depth() -> Depth {
    if matches!(
        variable("COLORTERM").as_deref(),
        Some("truecolor" | "24bit")
    ) {
        return Depth::True;
    }
    // Windows consoles set no TERM, and have 256 colours.
    let Some(term) = variable("TERM") else {
        return Depth::Indexed;
    };
    let is_a_dec_terminal = term
        .strip_prefix("vt")
        .is_some_and(|model| model.starts_with(['1', '2', '3', '4', '5']));
    if MANY_COLOURS.iter().any(|name| term.contains(name)) {
        Depth::Indexed
    } else if is_a_dec_terminal || term.ends_with("-m") || term.ends_with("-mono") {
        Depth::None
    } else {
        Depth::Sixteen
    }
}

fn glyphs(alphabet: Alphabet) -> Glyphs {
    let is_the_console = variable("TERM").is_some_and(|term| term.starts_with("linux"));
    match alphabet {
        Alphabet::Ascii => Glyphs::Ascii,
        Alphabet::ByLocale if !locale_is_utf8() => Glyphs::Ascii,
        Alphabet::ByLocale | Alphabet::Unicode if is_the_console => Glyphs::Console,
        Alphabet::ByLocale | Alphabet::Unicode => Glyphs::Unicode,
    }
}

fn locale_is_utf8() -> bool {
    let Some(locale) = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable)
    else {
        return !super::platform::HAS_LOCALES;
    };
    if locale.replace('-', "").contains("utf8") {
        return true;
    }
    let names_no_encoding = locale.contains('_') && !locale.contains('.');
    names_no_encoding && !system_names_an_older_encoding()
}

/// `en_IN` is UTF-8 and `en_US` is often Latin-1, and only the system knows which. A locale that
/// isn't installed, as is common over ssh, is reported as ASCII, and that says nothing.
fn system_names_an_older_encoding() -> bool {
    let output = Command::new("locale")
        .arg("charmap")
        .stdin(Stdio::null())
        .output();
    let answer = output.map(|output| output.stdout).unwrap_or_default();
    !matches!(
        answer.trim_ascii(),
        b"" | b"UTF-8" | b"ANSI_X3.4-1968" | b"US-ASCII" | b"ASCII"
    )
}
