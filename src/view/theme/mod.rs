//! Colours by role, from `assets/themes/`, reduced to what the terminal can show.

pub mod colour;
pub mod glyphs;
pub mod ground;

use std::collections::HashMap;

use ratatui::style::{Color, Style};
use serde::Deserialize;

use self::colour::{Depth, Light, WHEEL};
use self::ground::Ground;
use crate::puzzle::{Disk, Shade};
use crate::settings::ThemeName;

/// How much of a dimmed disk's own colour is left in its grey.
const DIMMED_HUE: f32 = 0.1;
const DIMMED_BRIGHTNESS: f32 = 0.75;

const MOST_GOLD_BANDS: u8 = 16;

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

/// The colour of a thing on the board, which may be shaded.
#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Flat(Color),
    Shaded(Light, Depth),
}

impl Paint {
    /// The colour where `factor` times the usual light falls.
    pub fn lit(self, factor: f32) -> Color {
        match self {
            Self::Flat(colour) => colour,
            Self::Shaded(light, depth) => light.lit(factor).at(depth),
        }
    }
}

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
    /// For the number on a disk.
    pub ink: Color,
    /// Missing in a theme with no colour.
    board: Option<BoardColours>,
    depth: Depth,
}

struct BoardColours {
    disks: Vec<Light>,
    light_disk: Light,
    dark_disk: Light,
    gold: Light,
    grey: Light,
    wood: Light,
}

impl BoardColours {
    fn of(file: &ThemeFile) -> Option<Self> {
        let light = |role: &str| file.roles.get(role).map(|hex| Light::from_hex(hex));
        Some(Self {
            disks: file.disks.iter().map(|hex| Light::from_hex(hex)).collect(),
            light_disk: light("light-disk")?,
            dark_disk: light("dark-disk")?,
            gold: light("gold")?,
            grey: light("dim")?,
            wood: light("wood")?,
        })
    }

    /// More sizes than the palette has colours are blended along it.
    fn hue(&self, size: u8, sizes: u8) -> Light {
        let last = self.disks.len() - 1;
        let stops_per_size = (last as f32 / f32::from(sizes.max(2) - 1)).min(1.0);
        let place = f32::from(size - 1) * stops_per_size;
        let below = self.disks[(place.floor() as usize).min(last)];
        let above = self.disks[(place.ceil() as usize).min(last)];
        below.mixed(above, place.fract())
    }
}

impl Theme {
    pub fn new(name: ThemeName, ground: Ground, depth: Depth, glyphs: Glyphs) -> Self {
        let text = match name {
            _ if depth == Depth::None => "",
            ThemeName::Default if matches!(ground, Ground::Light(_)) => {
                include_str!("../../../assets/themes/light.toml")
            }
            ThemeName::Default => include_str!("../../../assets/themes/default.toml"),
            ThemeName::Light => include_str!("../../../assets/themes/light.toml"),
            ThemeName::ColourBlindSafe => {
                include_str!("../../../assets/themes/colour-blind-safe.toml")
            }
            ThemeName::Mono => include_str!("../../../assets/themes/mono.toml"),
        };
        let file: ThemeFile = toml::from_str(text).expect("the themes are valid");
        let colour = |role: &str| {
            file.roles
                .get(role)
                .map(|hex| Light::from_hex(hex).at(depth))
        };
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
            // The terminal chooses its sixteen colours, and they are mostly bright.
            ink: colour("ink").map_or(Color::Reset, |ink| match depth {
                Depth::Sixteen => Color::Indexed(0),
                _ => ink,
            }),
            board: BoardColours::of(&file),
            depth,
        }
    }

    pub fn is_ascii(&self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    /// Whether there are Braille dots for lines, and quarter blocks for shapes.
    pub fn has_fine_lines(&self) -> bool {
        self.glyphs == Glyphs::Unicode
    }

    pub const fn has_colour(&self) -> bool {
        self.board.is_some()
    }

    /// Whether colour alone can tell apart two things that share a cell.
    pub fn blends(&self) -> bool {
        self.has_colour() && !self.is_ascii()
    }

    pub fn disk(&self, disk: Disk, sizes: u8, finish: Finish) -> Paint {
        let Some(board) = &self.board else {
            return Paint::Flat(Color::Reset);
        };
        let own = match disk.shade() {
            Some(Shade::Light) => board.light_disk,
            Some(Shade::Dark) => board.dark_disk,
            None if self.depth == Depth::Sixteen && finish == Finish::Plain => {
                return Paint::Flat(WHEEL[usize::from(disk.size() - 1) % WHEEL.len()]);
            }
            None => board.hue(disk.size(), sizes),
        };
        self.paint(match finish {
            Finish::Plain => own,
            Finish::Dimmed if self.depth == Depth::True => {
                board.grey.mixed(own, DIMMED_HUE).lit(DIMMED_BRIGHTNESS)
            }
            Finish::Dimmed => board.grey.lit(DIMMED_BRIGHTNESS),
            // Some are darker, in bands, so that a tall stack doesn't run together.
            Finish::Gold if (disk.size() - 1) / sizes.div_ceil(MOST_GOLD_BANDS) % 2 == 1 => {
                board.gold.lit(0.75)
            }
            Finish::Gold => board.gold,
        })
    }

    pub fn wood(&self) -> Paint {
        match &self.board {
            None => Paint::Flat(Color::Reset),
            Some(board) if self.depth == Depth::Sixteen => self.paint(board.grey),
            Some(board) => self.paint(board.wood),
        }
    }

    /// Of 256 colours, only the greys are close enough together to shade with.
    fn paint(&self, light: Light) -> Paint {
        let is_fine = self.depth == Depth::True || self.depth == Depth::Indexed && light.is_grey();
        if is_fine && self.blends() {
            Paint::Shaded(light, self.depth)
        } else {
            Paint::Flat(light.at(self.depth))
        }
    }
}
