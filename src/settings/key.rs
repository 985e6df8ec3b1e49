//! Keys, as the settings file names them and the screen shows them.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED: [(&str, Key); 15] = [
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("space", Key::Char(' ')),
    ("enter", Key::Enter),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("shift-tab", Key::BackTab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("home", Key::Home),
    ("end", Key::End),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
];

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        match name.chars().collect::<Vec<char>>()[..] {
            [only] if !only.is_control() => Some(Self::Char(only).caseless()),
            _ => NAMED.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, key)| key),
        }
    }

    pub(super) fn names() -> String {
        NAMED.map(|(name, _)| name).join(", ")
    }

    /// The same key whether or not Caps Lock is on.
    pub(super) fn caseless(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }

    /// As the footer and the help show it.
    pub fn label(self) -> String {
        match self {
            Self::Left => "←".to_owned(),
            Self::Right => "→".to_owned(),
            Self::Up => "↑".to_owned(),
            Self::Down => "↓".to_owned(),
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMED.iter().find(|(_, key)| key == self)) {
            (_, Some((name, _))) => f.write_str(name),
            (Self::Char(character), None) => write!(f, "{character}"),
            (other, None) => write!(f, "{other:?}"),
        }
    }
}
