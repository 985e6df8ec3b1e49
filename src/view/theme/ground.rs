//! The terminal's own background, which everything is drawn on.

use super::colour::Light;
use crate::settings::Background;

/// Above this luminance, dark text has more contrast than light text.
const MIDDLE: f32 = 0.18;
const USUAL_DARK: [u8; 3] = [0x16, 0x18, 0x1d];
const USUAL_LIGHT: [u8; 3] = [0xff; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Unknown,
    Dark([u8; 3]),
    Light([u8; 3]),
}

impl Ground {
    /// The setting wins over the terminal's answer, which is then used only if it agrees.
    pub fn new(setting: Background, answer: Option<[u8; 3]>) -> Self {
        let answered = match answer {
            None => Self::Unknown,
            Some(colour) if Light::from_bytes(colour).luminance() > MIDDLE => Self::Light(colour),
            Some(colour) => Self::Dark(colour),
        };
        match (setting, answered) {
            (Background::Dark, Self::Unknown | Self::Light(_)) => Self::Dark(USUAL_DARK),
            (Background::Light, Self::Unknown | Self::Dark(_)) => Self::Light(USUAL_LIGHT),
            _ => answered,
        }
    }
}
