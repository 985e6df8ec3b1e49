//! What the terminal can show, by the settings, its own answers and the environment, in that order.

use ratatui::layout::Size;

use super::environment::{is_in_a_multiplexer, is_the_console, variable};
use super::queries::TerminalInfo;
use crate::settings::{Alphabet, Colours, Graphics, Settings};
use crate::view::theme::background::Background;
use crate::view::{Depth, Glyphs, Theme};

const DEFAULT_SIZE: Size = Size::new(80, 24);
/// Parts of the names of terminals that have 24-bit colour, as `TERM` gives them.
const TRUE_COLOUR_TERMS: [&str; 5] = ["direct", "kitty", "ghostty", "alacritty", "foot"];
/// The same as the terminals give them themselves.
const TRUE_COLOUR_NAMES: [&str; 9] = [
    "xterm", "kitty", "ghostty", "foot", "konsole", "wezterm", "iterm", "vte", "zellij",
];

/// The terminals whose kitty graphics have all that we use.
const PIXEL_NAMES: [&str; 3] = ["kitty", "ghostty", "konsole"];
/// A terminal may claim any size for a cell, and sprites for a larger one would take all memory.
const MAX_CELL_SIZE: Size = Size::new(100, 200);

/// The pixels of a cell, if the toy is to be drawn in pixels.
pub fn cell_for_pixels(settings: &Settings, info: &TerminalInfo, theme: &Theme) -> Option<Size> {
    let name = info.name.as_deref().unwrap_or_default();
    let is_able = PIXEL_NAMES.iter().any(|known| name.starts_with(known));
    // A terminal that was started from tmux inherits its variable, but gives its own name.
    let is_in_tmux = name.starts_with("tmux") || variable("TMUX").is_some() && !is_able;
    let cell = match settings.graphics {
        // They pass no pictures, and tmux takes the codes for a title.
        _ if is_in_tmux || is_in_a_multiplexer() => None,
        Graphics::Auto if is_able => info.cell_size,
        Graphics::Pixels => info.cell_size.or_else(super::platform::cell_size),
        Graphics::Auto | Graphics::Cells => None,
    }?;
    let is_sane = (1..=MAX_CELL_SIZE.width).contains(&cell.width)
        && (1..=MAX_CELL_SIZE.height).contains(&cell.height);
    (is_sane && theme.blends()).then_some(cell)
}

pub fn theme(settings: &Settings, info: &TerminalInfo) -> Theme {
    let refuses_colour = variable("NO_COLOR").is_some() && settings.theme.is_none();
    let depth = match settings.colours {
        // By no-color.org, what the user has set for this program wins over the variable.
        Colours::Auto if refuses_colour => Depth::None,
        // Every supported Windows has it, whatever the environment says.
        Colours::Auto if cfg!(windows) => Depth::True,
        Colours::Auto => depth(variable, info.name.as_deref()),
        Colours::True => Depth::True,
        Colours::Indexed => Depth::Indexed,
        Colours::Sixteen => Depth::Sixteen,
    };
    let background = Background::new(settings.background, info.background);
    Theme::new(
        settings.theme.unwrap_or_default(),
        background,
        depth,
        glyphs(settings.alphabet),
    )
}

/// The Linux console and the old terminals have nothing to tell, and may choke on the queries.
pub fn can_be_queried() -> bool {
    let is_old = variable("TERM").is_some_and(|term| has_no_colour(&term));
    super::platform::REPLIES_TO_QUERIES && !is_the_console() && !is_old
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
        known(columns, "COLUMNS").unwrap_or(DEFAULT_SIZE.width),
        known(rows, "LINES").unwrap_or(DEFAULT_SIZE.height),
    )
}

fn has_no_colour(term: &str) -> bool {
    let is_a_dec_terminal = term
        .strip_prefix("vt")
        .is_some_and(|model| model.starts_with(['1', '2', '3', '4', '5']));
    is_a_dec_terminal || term.ends_with("-m") || term.ends_with("-mono")
}

fn depth(variable: impl Fn(&str) -> Option<String>, name: Option<&str>) -> Depth {
    let is_set = |name: &str| variable(name).is_some();

    let term = variable("TERM").unwrap_or_else(|| "256".to_owned());
    // Tmux may call itself screen too, but it gives its name.
    let is_gnu_screen =
        name.is_none() && (is_set("STY") || term.starts_with("screen") && !is_set("TMUX"));
    let claims_true_colour = matches!(
        variable("COLORTERM").as_deref(),
        Some("truecolor" | "24bit")
    ) || is_set("WT_SESSION")
        || TRUE_COLOUR_TERMS.iter().any(|part| term.contains(part))
        || name.is_some_and(|name| {
            TRUE_COLOUR_NAMES
                .iter()
                .any(|known| name.starts_with(known))
        });
    if has_no_colour(&term) {
        Depth::None
    } else if claims_true_colour && !is_gnu_screen && !term.starts_with("linux") {
        Depth::True
    } else if term.contains("256") || term.contains("wezterm") {
        Depth::Indexed
    } else {
        Depth::Sixteen
    }
}

fn glyphs(alphabet: Alphabet) -> Glyphs {
    match alphabet {
        Alphabet::Ascii => Glyphs::Ascii,
        Alphabet::ByLocale if !locale_is_utf8() => Glyphs::Ascii,
        Alphabet::ByLocale if super::platform::may_be_the_classic_console() => Glyphs::Console,
        Alphabet::ByLocale | Alphabet::Unicode if is_the_console() => Glyphs::Console,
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
    // Of the locales that name no encoding, such as `en_IN`, those still in use are UTF-8.
    let names_no_encoding = locale.contains('_') && !locale.contains('.');
    names_no_encoding || locale.replace('-', "").contains("utf8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_colours_follow_the_terminal_and_not_what_it_has_inherited() {
        for (environment, name, expected) in [
            ("TERM=xterm-256color", None, Depth::Indexed),
            ("TERM=xterm", None, Depth::Sixteen),
            ("TERM=xterm", Some("xterm(379)"), Depth::True),
            ("TERM=xterm-256color COLORTERM=24bit", None, Depth::True),
            ("TERM=xterm-direct", None, Depth::True),
            ("TERM=xterm", Some("vte(7600)"), Depth::True),
            ("TERM=xterm", Some("zellij(4100)"), Depth::True),
            ("TERM=foot", None, Depth::True),
            ("", None, Depth::Indexed),
            ("WT_SESSION=1", None, Depth::True),
            ("TERM=tmux-256color", Some("tmux 3.3a"), Depth::Indexed),
            (
                "TERM=screen-256color TMUX=1 COLORTERM=truecolor",
                None,
                Depth::True,
            ),
            (
                "TERM=screen-256color COLORTERM=truecolor",
                None,
                Depth::Indexed,
            ),
            (
                "TERM=screen.xterm-256color STY=1 TMUX=1 WT_SESSION=1",
                None,
                Depth::Indexed,
            ),
            ("TERM=linux COLORTERM=truecolor", None, Depth::Sixteen),
            ("TERM=vt100 COLORTERM=truecolor", None, Depth::None),
        ] {
            let variable = |wanted: &str| {
                let mut pairs = environment
                    .split(' ')
                    .filter_map(|pair| pair.split_once('='));
                Some(pairs.find(|(name, _)| *name == wanted)?.1.to_owned())
            };
            assert_eq!(depth(variable, name), expected, "{environment}");
        }
    }
}
