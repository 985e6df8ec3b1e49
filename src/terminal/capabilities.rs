//! What the environment says that the terminal can show.

use crate::view::Depth;

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    std::env::var_os(name)
        .map(|value| value.to_string_lossy().to_lowercase())
        .filter(|value| !value.is_empty())
}

pub fn depth() -> Depth {
    if variable("NO_COLOR").is_some() {
        Depth::None
    } else if matches!(
        variable("COLORTERM").as_deref(),
        Some("truecolor" | "24bit")
    ) {
        Depth::True
    } else if variable("TERM").is_none_or(|term| term.contains("256") || term.contains("direct")) {
        // Windows consoles set no TERM, and have 256 colours.
        Depth::Indexed
    } else {
        Depth::Sixteen
    }
}

pub fn has_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    locale.map_or(!super::platform::HAS_LOCALES, |locale| {
        locale.replace('-', "").contains("utf8")
    })
}
