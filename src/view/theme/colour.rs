//! Colours as amounts of light, which can be mixed and shaded, and then matched to a terminal's.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use ratatui::style::Color;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

/// The luminances that have a contrast of 3:1 with a dark background and with a cream one.
const MID_TONES: RangeInclusive<f32> = 0.131..=0.271;

/// Of the sixteen, the six that show on both backgrounds, in the order of their hues.
pub const WHEEL: [Color; 6] = [
    Color::Indexed(9),
    Color::Indexed(3),
    Color::Indexed(2),
    Color::Indexed(6),
    Color::Indexed(12),
    Color::Indexed(5),
];

/// Red, green and blue light, each from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Light([f32; 3]);

impl Light {
    const WHITE: Self = Self([1.0; 3]);

    pub fn from_hex(hex: &str) -> Self {
        let number = u32::from_str_radix(&hex[1..], 16).expect("a theme's colours are #rrggbb");
        let [_, red, green, blue] = number.to_be_bytes();
        Self::from_bytes([red, green, blue])
    }

    /// A screen's bytes are spaced as the eye sees steps, by the curve of the sRGB standard.
    pub fn from_bytes(bytes: [u8; 3]) -> Self {
        Self(bytes.map(|byte| match f32::from(byte) / 255.0 {
            level @ ..=0.04045 => level / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        }))
    }

    fn bytes(self) -> [u8; 3] {
        self.0.map(|light| {
            let level = match light {
                ..=0.003_130_8 => light * 12.92,
                _ => 1.055 * light.powf(1.0 / 2.4) - 0.055,
            };
            (255.0 * level).round() as u8
        })
    }

    pub fn luminance(self) -> f32 {
        let [red, green, blue] = self.0;
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// `part` of the way to `other`.
    pub fn mixed(self, other: Self, part: f32) -> Self {
        Self([0, 1, 2].map(|channel| self.0[channel] + (other.0[channel] - self.0[channel]) * part))
    }

    /// With `factor` times the luminance, as far as that keeps its contrast.
    pub fn lit(self, factor: f32) -> Self {
        let own = self.luminance();
        let least = if own >= *MID_TONES.start() {
            *MID_TONES.start()
        } else {
            0.0
        };
        let wanted = (own * factor).clamp(least, own.max(*MID_TONES.end()));
        // More of the same light keeps the colour rich. What no channel has room for is white.
        let strongest = self.0.into_iter().fold(0.0, f32::max);
        let scale = (wanted / own).min(1.0 / strongest);
        let scaled = Self(self.0.map(|channel| channel * scale));
        scaled.mixed(Self::WHITE, (wanted - own * scale) / (1.0 - own * scale))
    }

    pub fn is_grey(self) -> bool {
        let [least, _, most] = sorted(self.bytes());
        most - least < 32
    }

    /// The nearest colour that the terminal has.
    pub fn at(self, depth: Depth) -> Color {
        let bytes @ [red, green, blue] = self.bytes();
        match depth {
            Depth::None => Color::Reset,
            Depth::True => Color::Rgb(red, green, blue),
            Depth::Indexed => self.nearest_indexed(),
            Depth::Sixteen if self.is_grey() => Color::Indexed(match green {
                ..64 => 0,
                64..192 => 8,
                192.. => 15,
            }),
            Depth::Sixteen => {
                let [least, _, most] = sorted(bytes);
                let is_strong = |byte: u8| f32::from(byte - least) > f32::from(most - least) * 0.51;
                WHEEL[match bytes.map(is_strong) {
                    [true, false, false] => 0,
                    [true, true, _] => 1,
                    [false, true, false] => 2,
                    [false, true, true] => 3,
                    [false, false, _] => 4,
                    [true, false, true] => 5,
                }]
            }
        }
    }

    /// A colour that has contrast on a background is matched only with others that have it too.
    fn nearest_indexed(self) -> Color {
        static PALETTE: LazyLock<Vec<(u8, [u8; 3], f32)>> = LazyLock::new(|| {
            let entry = |index: u8| {
                let bytes = indexed_bytes(index);
                (index, bytes, Light::from_bytes(bytes).luminance())
            };
            (16..=u8::MAX).map(entry).collect()
        });
        let sides = |luminance: f32| {
            (
                luminance > MID_TONES.start() - 0.003,
                luminance < MID_TONES.end() + 0.003,
            )
        };
        let (own, (shows_on_dark, shows_on_light)) = (self.bytes(), sides(self.luminance()));
        let is_grey = self.is_grey();
        let is_fit = |&&(_, [red, green, blue], luminance): &&(u8, [u8; 3], f32)| {
            let (on_dark, on_light) = sides(luminance);
            on_dark >= shows_on_dark
                && on_light >= shows_on_light
                && is_grey == (red == green && green == blue)
        };
        let distance = |(_, bytes, _): &&(u8, [u8; 3], f32)| -> u32 {
            (0..3)
                .map(|channel| u32::from(bytes[channel].abs_diff(own[channel])).pow(2))
                .sum()
        };
        let nearest = PALETTE.iter().filter(is_fit).min_by_key(distance);
        nearest.map_or(Color::Reset, |&(index, ..)| Color::Indexed(index))
    }
}

const FIRST_GREY: u8 = 232;

/// Past the first sixteen come a cube with the levels 0, 95, 135 ... 255, and then 24 greys.
pub fn indexed_bytes(index: u8) -> [u8; 3] {
    if index >= FIRST_GREY {
        return [8 + 10 * (index - FIRST_GREY); 3];
    }
    let level = |place: u8| match (index - 16) / place % 6 {
        0 => 0,
        step => 55 + 40 * step,
    };
    [36, 6, 1].map(level)
}

fn sorted(mut bytes: [u8; 3]) -> [u8; 3] {
    bytes.sort_unstable();
    bytes
}
