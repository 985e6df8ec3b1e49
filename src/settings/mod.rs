//! The settings file. `docs/settings.md` describes it.

mod choice;
mod error;
mod key;
mod keymap;

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use clap::ValueEnum;
use etcetera::BaseStrategy;
use serde::Deserialize;
use toml::Spanned;

pub use self::choice::{Choice, Preset, ThemeName};
use self::error::SettingsError;
pub use self::key::Key;
pub use self::keymap::{Action, Keymap};
use crate::puzzle::MAX_DISKS;

/// The largest settings file that is read.
pub const SIZE_LIMIT: u64 = 64 * 1024;

pub fn default_path() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.config_dir().join("hanoi").join("config.toml"))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Animation {
    Slow,
    #[default]
    Normal,
    Fast,
    None,
}

fn keymap_of(preset: Preset) -> Keymap {
    let text = match preset {
        Preset::Standard => return Keymap::default(),
        Preset::Speed => include_str!("../../assets/speed-keys.toml"),
        Preset::HomeRow => include_str!("../../assets/home-row-keys.toml"),
    };
    let file = File::parse(text).expect("the presets are valid");
    let mut keymap = Keymap::default();
    keymap
        .rebind(text, &file.keys)
        .expect("a preset binds no key twice");
    keymap
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Ascii,
    /// Unicode if the locale allows it.
    ByLocale,
    Unicode,
}

/// Whether the terminal is dark or light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Background {
    #[default]
    Auto,
    Dark,
    Light,
}

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ValueEnum)]
pub enum Colours {
    #[default]
    #[serde(rename = "auto")]
    Auto,
    #[serde(rename = "24-bit")]
    #[value(name = "24-bit")]
    True,
    #[serde(rename = "256")]
    #[value(name = "256")]
    Indexed,
    #[serde(rename = "16")]
    #[value(name = "16")]
    Sixteen,
}

/// What the toy is drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Graphics {
    #[default]
    Auto,
    Pixels,
    Cells,
}

#[derive(Clone, Debug)]
pub struct Settings {
    /// Missing unless one is named. A theme that is named wins over `NO_COLOR`.
    pub theme: Option<ThemeName>,
    pub background: Background,
    pub colours: Colours,
    pub graphics: Graphics,
    pub alphabet: Alphabet,
    pub animation: Animation,
    /// The game is played in plain lines.
    pub accessible: bool,
    pub mouse: bool,
    /// Whether the time shows while a game is under way.
    pub clock: bool,
    pub ghost: bool,
    pub disks: u8,
    pub preset: Preset,
    pub keymap: Keymap,
    pub warnings: Vec<String>,
    /// What the file itself says, before any flag or [`Choice`].
    pub theme_in_file: Option<ThemeName>,
    pub preset_in_file: Option<Preset>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            background: Background::default(),
            colours: Colours::default(),
            graphics: Graphics::default(),
            alphabet: Alphabet::ByLocale,
            animation: Animation::default(),
            accessible: false,
            mouse: true,
            clock: true,
            ghost: true,
            disks: 3,
            preset: Preset::default(),
            keymap: Keymap::default(),
            warnings: Vec::new(),
            theme_in_file: None,
            preset_in_file: None,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    theme: Option<ThemeName>,
    background: Option<Background>,
    #[serde(alias = "colors")]
    colours: Option<Colours>,
    graphics: Option<Graphics>,
    ascii: Option<bool>,
    unicode: Option<bool>,
    animation: Option<Animation>,
    accessible: Option<bool>,
    mouse: Option<bool>,
    clock: Option<bool>,
    ghost: Option<bool>,
    disks: Option<Spanned<i64>>,
    preset: Option<Preset>,
    #[serde(default)]
    keys: BTreeMap<Spanned<String>, keymap::KeyNames>,
}

impl File {
    fn parse(text: &str) -> Result<Self, SettingsError> {
        toml::from_str(text).map_err(|error| {
            let message = error
                .message()
                .replace("unknown variant", "unknown choice")
                .replace("unknown field", "unknown setting");
            SettingsError::at(text, &error.span().unwrap_or_default(), message)
        })
    }
}

impl Settings {
    /// Takes up a choice, unless the file has been changed since it was made.
    pub fn take(&mut self, choice: Choice) {
        match choice {
            Choice::Theme { chosen, in_file } if in_file == self.theme_in_file => {
                self.theme = Some(chosen);
            }
            Choice::Preset { chosen, in_file } if in_file == self.preset_in_file => {
                self.choose_preset(chosen);
            }
            _ => {}
        }
    }

    /// Changes to another preset, and keeps the keys that the player has chosen.
    fn choose_preset(&mut self, preset: Preset) {
        let mut keymap = keymap_of(preset);
        keymap.adopt_changes(&self.keymap, [&keymap_of(self.preset), &Keymap::default()]);
        self.keymap = keymap;
        self.preset = preset;
    }

    /// The settings in `text`. A `preset` given here wins over the file's.
    pub fn parse(text: &str, preset: Option<Preset>) -> Result<Self, SettingsError> {
        let text = text.trim_start_matches('\u{feff}');
        let mut file = File::parse(text)?;
        let usual = Self::default();
        let disks = match &file.disks {
            Some(disks) => read_disks(text, disks)?,
            None => usual.disks,
        };

        // A file that `hanoi config` wrote repeats its preset's keys, and those go with the preset.
        if let Some(own) = file.preset
            && preset.is_some_and(|preset| preset != own)
        {
            let keymap = keymap_of(own);
            file.keys
                .retain(|name, keys| !keymap.binds(name.get_ref(), keys));
        }
        let preset = preset.or(file.preset).unwrap_or_default();
        let mut keymap = keymap_of(preset);
        let warnings = keymap.rebind(text, &file.keys)?;
        Ok(Self {
            warnings,
            theme: file.theme,
            background: file.background.unwrap_or(usual.background),
            colours: file.colours.unwrap_or(usual.colours),
            graphics: file.graphics.unwrap_or(usual.graphics),
            alphabet: match (file.ascii, file.unicode) {
                (Some(true), _) => Alphabet::Ascii,
                (_, Some(true)) => Alphabet::Unicode,
                _ => usual.alphabet,
            },
            animation: file.animation.unwrap_or(usual.animation),
            accessible: file.accessible.unwrap_or(usual.accessible),
            mouse: file.mouse.unwrap_or(usual.mouse),
            clock: file.clock.unwrap_or(usual.clock),
            ghost: file.ghost.unwrap_or(usual.ghost),
            disks,
            preset,
            keymap,
            theme_in_file: file.theme,
            preset_in_file: file.preset,
        })
    }
}

fn read_disks(text: &str, disks: &Spanned<i64>) -> Result<u8, SettingsError> {
    match u8::try_from(*disks.get_ref()) {
        Ok(count @ 1..=MAX_DISKS) => Ok(count),
        _ => Err(SettingsError::at(
            text,
            &disks.span(),
            format!("disks must be from 1 to {MAX_DISKS}"),
        )),
    }
}

/// The settings as a file that gives them back.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // To name a theme, even the usual one, would overrule NO_COLOR.
        let comment = if self.theme.is_none() { "# " } else { "" };
        writeln!(
            f,
            "{comment}theme = {}",
            choice(&self.theme.unwrap_or_default())
        )?;
        writeln!(f, "background = {}", choice(&self.background))?;
        writeln!(f, "colours = {}", choice(&self.colours))?;
        writeln!(f, "graphics = {}", choice(&self.graphics))?;
        writeln!(f, "ascii = {}", self.alphabet == Alphabet::Ascii)?;
        writeln!(f, "unicode = {}", self.alphabet == Alphabet::Unicode)?;
        writeln!(f, "animation = {}", choice(&self.animation))?;
        writeln!(f, "accessible = {}", self.accessible)?;
        writeln!(f, "mouse = {}", self.mouse)?;
        writeln!(f, "clock = {}", self.clock)?;
        writeln!(f, "ghost = {}", self.ghost)?;
        writeln!(f, "disks = {}", self.disks)?;
        writeln!(f, "preset = {}", choice(&self.preset))?;
        write!(f, "\n[keys]\n{}", self.keymap)
    }
}

/// A value, and a comment with all that it could be.
fn choice<T: ValueEnum>(value: &T) -> String {
    let name = |value: &T| {
        value
            .to_possible_value()
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default()
    };
    let choices: Vec<String> = T::value_variants().iter().map(name).collect();
    format!("\"{}\"  # {}", name(value), choices.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mistake(text: &str) -> String {
        Settings::parse(text, None).unwrap_err().to_string()
    }

    #[test]
    fn an_empty_file_a_bom_and_crlf_are_fine() {
        assert_eq!(
            Settings::parse("", None).unwrap().to_string(),
            Settings::default().to_string()
        );
        assert_eq!(
            Settings::parse("\u{feff}mouse = true\r\ndisks = 5\r\n", None)
                .unwrap()
                .disks,
            5
        );
    }

    #[test]
    fn the_version_1_file_opens_and_prints_as_a_file_that_gives_it_back() {
        let settings =
            Settings::parse(include_str!("../../tests/fixtures/config-v1.toml"), None).unwrap();
        assert_eq!(
            (settings.theme, settings.animation, settings.disks),
            (Some(ThemeName::ColourBlindSafe), Animation::None, 6)
        );
        assert_eq!(settings.keymap.action(Key::Backspace), Some(Action::Undo));
        assert!(matches!(
            settings.keymap.action(Key::Char('j')),
            Some(Action::Move(_))
        ));
        let printed = settings.to_string();
        assert_eq!(
            Settings::parse(&printed, None).unwrap().to_string(),
            printed
        );
    }

    #[test]
    fn a_key_that_the_user_sets_wins_over_any_default() {
        let text = "[keys]\nhint = \"p\"\nredo = \"z\"";
        let mut changed_later = Settings::parse(text, None).unwrap();
        changed_later.choose_preset(Preset::HomeRow);
        for settings in [
            changed_later,
            Settings::parse(text, Some(Preset::HomeRow)).unwrap(),
        ] {
            let action = |letter| settings.keymap.action(Key::Char(letter)).unwrap().name();
            let expected = [
                "hint", "redo", "b-to-a", "a-to-b", "a-to-c", "c-to-a", "c-to-b", "b-to-c",
            ];
            assert_eq!("pzsdfjkl".chars().map(action).collect::<Vec<_>>(), expected);
            assert_eq!(settings.keymap.keys(Action::Pause), []);
        }
        assert!(mistake("[keys]\npause = \"p\"\nhint = \"p\"").contains("bound to both"));
        let settings = Settings::parse("[keys]\nundo = [\"t\", \"a\"]", None).unwrap();
        assert_eq!(settings.keymap.action(Key::Char('t')), Some(Action::Undo));
        assert!(
            matches!(&settings.warnings[..], [only] if only.contains("leave recursion without"))
        );
    }

    #[test]
    fn a_mistake_names_its_line_and_the_choices() {
        for (text, expected) in [
            (
                "\ntheme = \"pink\"",
                "line 2: unknown choice `pink`, expected one of",
            ),
            (
                "colour = 1",
                "line 1: unknown setting `colour`, expected one of `theme`",
            ),
            ("disks = 65", "line 1: disks must be from 1 to 64"),
            (
                "mouse = \"yes\"",
                "line 1: invalid type: string \"yes\", expected a boolean",
            ),
            ("[keys]\nundo = 5", "line 2: give a key or a list of keys"),
            (
                "[keys]\n\nfly = \"z\"",
                "line 3: there is no action \"fly\"; the actions are peg-a, ",
            ),
            (
                "[keys]\nundo = \"meta\"",
                "line 2: there is no key \"meta\"; a key is one character or left, ",
            ),
            (
                "[keys]\nundo = \"z\"\nredo = [\"Z\"]",
                "line 3: the key \"z\" is bound to both redo and undo",
            ),
        ] {
            assert!(
                mistake(text).starts_with(expected),
                "{text:?} gave {}",
                mistake(text)
            );
        }
    }

    #[test]
    fn the_printed_settings_change_nothing_when_they_are_saved() {
        for alphabet in [Alphabet::Ascii, Alphabet::ByLocale, Alphabet::Unicode] {
            let printed = Settings {
                alphabet,
                ..Settings::default()
            }
            .to_string();
            let saved = Settings::parse(&printed, Some(Preset::Speed)).unwrap();
            assert_eq!((saved.theme, saved.alphabet), (None, alphabet));
            assert_eq!(
                saved.keymap.to_string(),
                keymap_of(Preset::Speed).to_string()
            );
        }
    }

    #[test]
    fn two_keys_can_be_swapped() {
        let keymap = Settings::parse("[keys]\nundo = \"h\"\nhint = \"u\"", None)
            .unwrap()
            .keymap;
        assert_eq!(keymap.action(Key::Char('U')), Some(Action::Hint));
    }
}
