//! Keys, as the settings file names them and the screen shows them.

use std::fmt;

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Key {
    /// A key that types something. All the others go by name.
    #[strum(disabled)]
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Esc,
    Tab,
    #[strum(serialize = "shift-tab")]
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// The key that types `character`.
    pub const fn typing(character: char) -> Self {
        if character == ' ' {
            Self::Space
        } else {
            Self::Char(character)
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        match name.parse::<char>() {
            Ok(only) if only.is_control() => None,
            Ok(only) => Some(Self::typing(only).caseless()),
            Err(_) => Self::iter().find(|key| <&str>::from(key).eq_ignore_ascii_case(name)),
        }
    }

    pub(super) fn names() -> String {
        let names: Vec<&str> = Self::iter().map(<&str>::from).collect();
        names.join(", ")
    }

    /// The same key whether or not Caps Lock is on.
    pub fn caseless(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        }
    }

    /// What the same key types on a Latin layout, if this is a Cyrillic letter.
    pub fn on_a_latin_layout(self) -> Option<Self> {
        // The Russian layout, then the letters in which Ukrainian and Belarusian differ from it.
        const CYRILLIC: &str = "йцукенгшщзхъфывапролджэячсмитьбюіїєў";
        const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o";
        let mut pairs = CYRILLIC.chars().zip(LATIN.chars());
        let (_, latin) = pairs.find(|&(cyrillic, _)| self == Self::Char(cyrillic))?;
        Some(Self::Char(latin))
    }

    /// The usual key for a full-width character, such as an input method types.
    pub fn half_width(self) -> Self {
        match self {
            Self::Char(wide @ '！'..='～') => {
                Self::Char(char::from((u32::from(wide) - 0xfee0) as u8))
            }
            Self::Char('\u{3000}') => Self::Space,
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
        match self {
            Self::Char(character) => write!(f, "{character}"),
            named => f.write_str(named.into()),
        }
    }
}
