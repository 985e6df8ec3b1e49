//! The colours of the toy: its disks, its pegs and its base.

use ratatui::style::Color;
use serde::Deserialize;

use super::colour::{Depth, Rgb};
use crate::puzzle::{Disk, Shade};
use crate::solver::Role;

/// What a disk's colour says of it, besides its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Plain,
    /// It has no part in what is going on.
    Dimmed,
    Gold,
    /// It isn't there. This is its place in the goal.
    Silhouette,
    /// It may be there: a hint would put it there, or it is passing too fast to be seen.
    Ghost,
}

impl Finish {
    /// How much of the disk is seen, from 0 to 1. The rest is the background.
    pub const fn opacity(self) -> f32 {
        match self {
            Self::Plain | Self::Gold | Self::Dimmed => 1.0,
            Self::Ghost => 0.4,
            Self::Silhouette => 0.15,
        }
    }
}

/// What a peg's colour says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PegFinish {
    Plain,
    Goal,
    Role(Role),
    /// A needle of the legend.
    Diamond,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct ToyColours {
    wood: Rgb,
    /// In pixels, where a peg has room to look like wood.
    pub peg_wood: Rgb,
    peg: Rgb,
    goal_peg: Rgb,
    source: Rgb,
    target: Rgb,
    spare: Rgb,
    gold: Rgb,
    diamond: Rgb,
    light_disk: Rgb,
    dark_disk: Rgb,
    pub disks: Vec<Rgb>,
}

impl ToyColours {
    pub fn base(&self, finish: Finish) -> Rgb {
        match finish {
            Finish::Gold => self.gold.mixed(self.wood, 0.75),
            _ => self.wood,
        }
    }

    pub const fn peg(&self, finish: PegFinish) -> Rgb {
        match finish {
            PegFinish::Plain => self.peg,
            PegFinish::Goal => self.goal_peg,
            PegFinish::Diamond => self.diamond,
            PegFinish::Role(Role::Source) => self.source,
            PegFinish::Role(Role::Target) => self.target,
            PegFinish::Role(Role::Spare) => self.spare,
        }
    }

    pub fn disk(&self, disk: Disk, sizes: u8, finish: Finish) -> Rgb {
        match (finish, disk.shade()) {
            (Finish::Gold, _) => self.gold,
            (_, Some(Shade::Light)) => self.light_disk,
            (_, Some(Shade::Dark)) => self.dark_disk,
            (_, None) => self.hue(disk.size(), sizes),
        }
    }

    /// More sizes than the palette has colours are blended along it.
    fn hue(&self, size: u8, sizes: u8) -> Rgb {
        let last = self.disks.len() - 1;
        let stops_per_size = (last as f32 / f32::from(sizes.max(2) - 1)).min(1.0);
        let place = f32::from(size - 1) * stops_per_size;
        let below = self.disks[(place.floor() as usize).min(last)];
        let above = self.disks[(place.ceil() as usize).min(last)];
        below.mixed(above, place.fract())
    }
}

/// Of the sixteen colours, those that come nearest to the rainbow.
pub fn of_sixteen(disk: Disk, finish: Finish) -> Color {
    const YELLOW: u8 = 11;
    const BLUE: u8 = 12;
    const RAINBOW: [u8; 8] = [9, 3, YELLOW, 10, 14, BLUE, 5, 13];
    Color::Indexed(match (finish, disk.shade()) {
        (Finish::Gold, _) | (_, Some(Shade::Light)) => YELLOW,
        (_, Some(Shade::Dark)) => BLUE,
        (_, None) => RAINBOW[usize::from(disk.size() - 1) % RAINBOW.len()],
    })
}

/// What a thing on the board is drawn in, with characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Shaded(Rgb, Depth),
    Flat(Color),
    /// A character that tells things apart where colour can't.
    Pattern(char, Color),
}

impl Paint {
    /// Its colour in some light, as [`Rgb::lit`] measures that.
    pub fn lit(self, light: f32) -> Color {
        match self {
            Self::Flat(colour) | Self::Pattern(_, colour) => colour,
            // The colours of the cube are so far apart that the nearest may have another hue.
            Self::Shaded(colour, Depth::Indexed) if !colour.is_grey() => {
                let steps = i8::from(light > 0.12) - i8::from(light < -0.4);
                colour.stepped(steps).at(Depth::Indexed)
            }
            Self::Shaded(colour, depth) => colour.lit(light).at(depth),
        }
    }
}
