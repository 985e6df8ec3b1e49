//! Colours that can be mixed and shaded, and then matched to those that a terminal has.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;
use std::num::ParseIntError;

use color::OpaqueColor;
use ratatui::style::Color;
use serde::Deserialize;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

/// What full shadow leaves of red, green and blue. Less green keeps a shaded yellow warm.
const SHADOW: [f32; 3] = [0.55, 0.40, 0.50];

/// Past the first sixteen of 256 colours come a cube with these levels, and then 24 greys.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE: u8 = 16;
const FIRST_GREY: u8 = 232;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

/// From `#rrggbb`.
impl TryFrom<String> for Rgb {
    type Error = ParseIntError;

    fn try_from(hex: String) -> Result<Self, ParseIntError> {
        let [_, red, green, blue] =
            u32::from_str_radix(hex.trim_start_matches('#'), 16)?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl Rgb {
    pub const WHITE: Self = Self([255; 3]);
    pub const BLACK: Self = Self([0; 3]);
    /// For writing on a bright colour.
    pub const INK: Self = Self([0x14, 0x16, 0x1c]);

    /// One of the 240 colours that follow the first sixteen.
    pub fn indexed(index: u8) -> Self {
        if index >= FIRST_GREY {
            return Self([8 + 10 * (index - FIRST_GREY); 3]);
        }
        let level = |place: u8| CUBE_LEVELS[usize::from((index - FIRST_OF_CUBE) / place % 6)];
        Self([36, 6, 1].map(level))
    }

    /// `part` of the way to `other`.
    pub fn mixed(self, other: Self, part: f32) -> Self {
        let mix = |channel: usize| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * part).round() as u8
        };
        Self([0, 1, 2].map(mix))
    }

    /// From full shadow at -1, through the colour itself at 0, to white at 1.
    pub fn lit(self, light: f32) -> Self {
        if light >= 0.0 {
            return self.mixed(Self::WHITE, light);
        }
        let shade = |channel: usize| (f32::from(self.0[channel]) * SHADOW[channel]) as u8;
        self.mixed(Self([0, 1, 2].map(shade)), -light)
    }

    /// How bright it looks, from 0 to 1, by the sRGB standard.
    pub fn luminance(self) -> f32 {
        let [red, green, blue] = self.0;
        OpaqueColor::from_rgb8(red, green, blue).relative_luminance()
    }

    /// From 1 to 21, as the Web Content Accessibility Guidelines measure it.
    pub fn contrast(self, other: Self) -> f32 {
        let (one, another) = (self.luminance(), other.luminance());
        (one.max(another) + 0.05) / (one.min(another) + 0.05)
    }

    /// Dark or white, whichever is easier to read on `background`.
    pub fn ink_for(background: Self) -> Self {
        if background.contrast(Self::INK) >= background.contrast(Self::WHITE) {
            Self::INK
        } else {
            Self::WHITE
        }
    }

    /// The nearest colour that the terminal has, with this much contrast on all the `backgrounds`.
    pub fn legible_on(self, backgrounds: &[Self], contrast: f32, depth: Depth) -> Color {
        let choices: Vec<Self> = match depth {
            Depth::None | Depth::Sixteen => return self.at(depth),
            Depth::Indexed => (FIRST_OF_CUBE..=u8::MAX).map(Self::indexed).collect(),
            Depth::True => (0..=40_u8)
                .map(|step| f32::from(step) / 40.0)
                .flat_map(|part| [self.mixed(Self::WHITE, part), self.mixed(Self::BLACK, part)])
                .collect(),
        };
        // One of the first few nearly always does, and sorting them all would delay the first
        // frame.
        let rank = |(index, choice): (usize, &Self)| {
            Reverse((
                choice.is_grey() != self.is_grey(),
                choice.distance(self),
                index,
            ))
        };
        let mut nearest: BinaryHeap<_> = choices.iter().enumerate().map(rank).collect();
        let is_legible = |choice: &Self| {
            backgrounds
                .iter()
                .all(|&it| choice.contrast(it) >= contrast)
        };
        iter::from_fn(|| nearest.pop())
            .map(|Reverse((_, _, index))| choices[index])
            .find(is_legible)
            .unwrap_or(self)
            .at(depth)
    }

    /// The nearest colour that the terminal has.
    pub fn at(self, depth: Depth) -> Color {
        let [red, green, blue] = self.0;
        match depth {
            Depth::None => Color::Reset,
            Depth::Sixteen => Color::Indexed(self.nearest_of_sixteen()),
            Depth::Indexed => Color::Indexed(self.nearest_indexed()),
            Depth::True => Color::Rgb(red, green, blue),
        }
    }

    /// So many levels of the cube brighter or darker in every channel, which keeps the hue.
    pub fn stepped(self, steps: i8) -> Self {
        let step = |byte: u8| cube_level(byte).saturating_add_signed(steps).min(5);
        Self(self.0.map(|byte| CUBE_LEVELS[usize::from(step(byte))]))
    }

    pub fn is_grey(self) -> bool {
        let (least, most) = self.extremes();
        most - least < 32
    }

    pub fn as_shown(self, depth: Depth) -> Self {
        if depth == Depth::Indexed {
            Self::indexed(self.nearest_indexed())
        } else {
            self
        }
    }

    fn extremes(self) -> (u8, u8) {
        let [red, green, blue] = self.0;
        (red.min(green).min(blue), red.max(green).max(blue))
    }

    /// A change of hue counts for more than one of brightness.
    fn distance(self, other: Self) -> i32 {
        let change = |channel: usize| i32::from(self.0[channel]) - i32::from(other.0[channel]);
        let [red, green, blue] = [0, 1, 2].map(change);
        let changes = [red, green, blue, red - green, green - blue, blue - red];
        changes.iter().map(|change| change.pow(2)).sum()
    }

    fn nearest_indexed(self) -> u8 {
        let [red, green, blue] = self.0.map(cube_level);
        let in_cube = FIRST_OF_CUBE + 36 * red + 6 * green + blue;
        if !self.is_grey() || Self::indexed(in_cube) == self {
            return in_cube;
        }
        FIRST_GREY + (self.0[1].saturating_sub(3) / 10).min(23)
    }

    /// The terminal chooses these colours, so only the hue can be matched.
    fn nearest_of_sixteen(self) -> u8 {
        let (least, most) = self.extremes();
        if self.is_grey() {
            return match most {
                ..64 => 0,
                64..192 => 8,
                192.. => 15,
            };
        }
        let is_strong = |byte: u8| f32::from(byte - least) > f32::from(most - least) * 0.51;
        // These six show on a dark background and on a light one.
        match self.0.map(is_strong) {
            [true, false, false] => 9,
            [true, true, _] => 3,
            [false, true, false] => 2,
            [false, true, true] => 6,
            [false, false, _] => 12,
            [true, false, true] => 5,
        }
    }
}

fn cube_level(byte: u8) -> u8 {
    match byte {
        ..48 => 0,
        48..115 => 1,
        115.. => (byte - 35) / 40,
    }
}
