//! The terminal's own background, which everything is drawn on.

use super::colour::Rgb;
use crate::settings::Background as BackgroundSetting;

/// Above this luminance, dark text has more contrast than light text.
const MIDDLE: f32 = 0.18;
pub const DEFAULT_DARK: Rgb = Rgb([0x16, 0x18, 0x1d]);
/// The darkest of the usual light backgrounds.
pub const CREAM: Rgb = Rgb([0xfd, 0xf6, 0xe3]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Unknown,
    Dark(Rgb),
    Light(Rgb),
}

impl Background {
    /// The setting wins over the terminal's answer, which is then used only if it agrees.
    pub fn new(setting: BackgroundSetting, answer: Option<[u8; 3]>) -> Self {
        let answered = match answer.map(Rgb) {
            None => Self::Unknown,
            Some(colour) if colour.luminance() > MIDDLE => Self::Light(colour),
            Some(colour) => Self::Dark(colour),
        };
        match (setting, answered) {
            (BackgroundSetting::Dark, Self::Unknown | Self::Light(_)) => Self::Dark(DEFAULT_DARK),
            (BackgroundSetting::Light, Self::Unknown | Self::Dark(_)) => Self::Light(Rgb::WHITE),
            _ => answered,
        }
    }

    pub const fn colour(self) -> Option<Rgb> {
        match self {
            Self::Unknown => None,
            Self::Dark(colour) | Self::Light(colour) => Some(colour),
        }
    }

    /// A disk's colour while it has no part in what is going on. A mix with the bare background
    /// would turn yellow to olive.
    pub fn dimmed(self, colour: Rgb) -> Rgb {
        match self {
            Self::Light(background) => background.mixed(colour, 0.38),
            Self::Unknown | Self::Dark(_) => self.raised(0.3).mixed(colour, 0.55),
        }
    }

    /// A surface that stands out a little from the background. On an unknown one it is dark.
    pub fn raised(self, by: f32) -> Rgb {
        match self {
            Self::Unknown => Self::Dark(DEFAULT_DARK).raised(by),
            Self::Dark(colour) => colour.mixed(Rgb([0xb4, 0xc8, 0xff]), by),
            Self::Light(colour) => colour.mixed(Rgb([0x28, 0x46, 0x8c]), by),
        }
    }
}
