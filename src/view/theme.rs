//! Colours by role, from `assets/themes/`, reduced to what the terminal can show.

use std::collections::HashMap;

use ratatui::style::{Color, Style};
use serde::Deserialize;

use crate::puzzle::{Disk, Shade};
use crate::settings::ThemeName;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

/// Which characters the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Ascii,
    /// The Linux console's few lines, blocks and arrows.
    Console,
    Unicode,
}

/// What a disk's colour says of it, besides its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Plain,
    /// It has no part in what is going on.
    Dimmed,
    Gold,
}

type Rgb = [f32; 3];

#[derive(Default, Deserialize)]
struct ThemeFile {
    #[serde(default)]
    disks: Vec<String>,
    #[serde(flatten)]
    roles: HashMap<String, String>,
}

pub struct Theme {
    pub glyphs: Glyphs,
    pub dim: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub hint: Style,
    /// For a best.
    pub gold: Style,
    pub wood: Style,
    /// For the number on a disk.
    pub ink: Color,
    light_disk: Color,
    dark_disk: Color,
    disks: Vec<Rgb>,
    depth: Depth,
}

impl Theme {
    pub fn new(name: ThemeName, depth: Depth, glyphs: Glyphs) -> Self {
        let name = if depth == Depth::None {
            ThemeName::Mono
        } else {
            name
        };
        let text = match name {
            ThemeName::Default => include_str!("../../assets/themes/default.toml"),
            ThemeName::Light => include_str!("../../assets/themes/light.toml"),
            ThemeName::ColourBlindSafe => {
                include_str!("../../assets/themes/colour-blind-safe.toml")
            }
            ThemeName::Mono => include_str!("../../assets/themes/mono.toml"),
        };
        let file: ThemeFile = toml::from_str(text).expect("the themes are valid");
        let colour = |role: &str| file.roles.get(role).map(|hex| reduce(rgb(hex), depth));
        let style = |role: &str, colourless: Style| {
            colour(role).map_or(colourless, |colour| Style::new().fg(colour))
        };
        Self {
            glyphs,
            dim: style("dim", Style::new().dim()),
            accent: style("accent", Style::new()).bold(),
            good: style("good", Style::new().bold()),
            bad: style("bad", Style::new().bold()),
            hint: style("hint", Style::new()),
            gold: style("gold", Style::new()).bold(),
            wood: style(
                if depth == Depth::Sixteen {
                    "dim"
                } else {
                    "wood"
                },
                Style::new(),
            ),
            ink: colour("ink").unwrap_or_default(),
            light_disk: colour("light-disk").unwrap_or_default(),
            dark_disk: colour("dark-disk").unwrap_or_default(),
            disks: file.disks.iter().map(|hex| rgb(hex)).collect(),
            depth,
        }
    }

    pub fn is_ascii(&self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    /// Whether lines can be drawn in Braille dots.
    pub fn has_fine_lines(&self) -> bool {
        self.glyphs == Glyphs::Unicode
    }

    pub fn has_colour(&self) -> bool {
        !self.disks.is_empty()
    }

    /// Whether colour alone can tell apart two things that share a cell.
    pub fn blends(&self) -> bool {
        self.has_colour() && !self.is_ascii()
    }

    pub fn disk(&self, disk: Disk, sizes: u8, finish: Finish) -> Color {
        match disk.shade() {
            _ if finish == Finish::Dimmed => self.dim.fg.unwrap_or_default(),
            _ if finish == Finish::Gold => self.gold.fg.unwrap_or_default(),
            Some(Shade::Light) => self.light_disk,
            Some(Shade::Dark) => self.dark_disk,
            None => self.hue(disk.size() - 1, sizes),
        }
    }

    /// Hue `index` of `count`. More hues than the palette has are blended along it.
    pub fn hue(&self, index: u8, count: u8) -> Color {
        let Some(last) = self.disks.len().checked_sub(1) else {
            return Color::Reset;
        };
        if self.depth == Depth::Sixteen {
            return WHEEL[usize::from(index) % WHEEL.len()];
        }
        let stops_per_hue = (last as f32 / f32::from(count.max(2) - 1)).min(1.0);
        let place = f32::from(index) * stops_per_hue;
        let below = self.disks[(place.floor() as usize).min(last)];
        let above = self.disks[(place.ceil() as usize).min(last)];
        let blend =
            |channel: usize| below[channel] + (above[channel] - below[channel]) * place.fract();
        reduce([0, 1, 2].map(blend), self.depth)
    }
}

/// Of the sixteen, the six that show on both backgrounds, in the order of their hues.
const WHEEL: [Color; 6] = [
    Color::Indexed(9),
    Color::Indexed(3),
    Color::Indexed(2),
    Color::Indexed(6),
    Color::Indexed(12),
    Color::Indexed(5),
];

fn rgb(hex: &str) -> Rgb {
    let [_, red, green, blue] = u32::from_str_radix(&hex[1..], 16)
        .expect("a theme's colours are #rrggbb")
        .to_be_bytes();
    [red, green, blue].map(f32::from)
}

fn reduce([red, green, blue]: Rgb, depth: Depth) -> Color {
    let most = red.max(green).max(blue);
    let least = red.min(green).min(blue);
    let is_grey = most - least < 32.0;
    match depth {
        Depth::None => Color::Reset,
        Depth::True => Color::Rgb(red as u8, green as u8, blue as u8),
        // Past the first sixteen come a cube with the levels 0, 95, 135 ... 255, and 24 greys.
        Depth::Indexed if is_grey => {
            Color::Indexed(232 + ((green - 3.0) / 10.0).clamp(0.0, 23.0) as u8)
        }
        Depth::Indexed => {
            let level = |value: f32| {
                if value < 48.0 {
                    0
                } else {
                    ((value - 35.0) / 40.0).max(1.0) as u8
                }
            };
            Color::Indexed(16 + 36 * level(red) + 6 * level(green) + level(blue))
        }
        Depth::Sixteen if is_grey => {
            Color::Indexed(if (64.0..192.0).contains(&green) { 8 } else { 0 })
        }
        Depth::Sixteen => {
            let is_strong = |value: f32| value - least > (most - least) * 0.51;
            let sector = match [red, green, blue].map(is_strong) {
                [true, false, false] => 0,
                [true, true, _] => 1,
                [false, true, false] => 2,
                [false, true, true] => 3,
                [false, false, _] => 4,
                [true, false, true] => 5,
            };
            WHEEL[sector]
        }
    }
}
