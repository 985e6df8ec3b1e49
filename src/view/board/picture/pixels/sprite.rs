//! A sprite is a small description, from which its image can be made on any thread.

use super::bounds::Bounds;
use super::image::{CLEAR, Image, with_opacity};
use super::lettering;
use super::light::{Gloss, grain, lit};
use super::solid::{Plank, Post, Ring, Solid, Vector};
use crate::view::theme::colour::Rgb;

/// Terminals blend in different colour spaces, which agree only on what is nearly opaque. So glass
/// is mixed with the background beforehand.
pub const GLASS_OPACITY: f32 = 0.8;
/// More shades of so faint a thing would only cost bytes.
const GLASS_SHADES: f32 = 18.0;
const DARKEST_SHADOW: f32 = 0.38;
/// A peg's painted tip is this many times as long as the peg is wide.
const TIP_LENGTH: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Ring(Ring, Rgb, Half),
    /// A faint ring: its colour where it is thickest, and the background that it fades into.
    Glass {
        ring: Ring,
        tint: Rgb,
        background: Rgb,
    },
    Peg {
        post: Post,
        shaft: Rgb,
        tip: Rgb,
    },
    /// A peg that is cut like a gem.
    Needle(Post, Rgb),
    Base(Plank, Rgb),
    Letter {
        letter: char,
        height: u16,
        colour: Rgb,
    },
    /// An ellipse with these radii.
    Shadow {
        across: u16,
        down: u16,
    },
}

/// A ring is cut across the middle of its hole, so that a peg can stand between the halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Half {
    Far,
    Near,
}

impl Sprite {
    /// Around the origin of its solid.
    pub fn bounds(&self) -> Bounds {
        let (half_width, top, bottom): (u16, f32, f32) = match *self {
            Self::Glass { ring, .. } => (ring.radius, -ring.half_height(), ring.half_height()),
            Self::Ring(ring, _, Half::Far) => {
                let hole = Hole::of(ring);
                (
                    ring.radius,
                    -ring.half_height(),
                    hole.middle + hole.down + 1.0,
                )
            }
            Self::Ring(ring, _, Half::Near) => {
                (ring.radius, Hole::of(ring).middle, ring.half_height())
            }
            Self::Peg { post, .. } | Self::Needle(post, _) => {
                (post.radius, -f32::from(post.height), post.padding())
            }
            Self::Base(plank, _) => {
                let behind = f32::from(plank.half_depth) * plank.tilt.sine();
                (
                    plank.half_width,
                    -behind,
                    behind + f32::from(plank.thickness),
                )
            }
            Self::Letter { height, .. } => {
                let half = f32::from(height) / 2.0;
                (height / 2, -half, half)
            }
            Self::Shadow { across, down } => (across, -f32::from(down), down.into()),
        };
        Bounds {
            left: -i32::from(half_width.max(1)),
            top: top.floor() as i32,
            right: half_width.max(1).into(),
            bottom: bottom.ceil() as i32,
        }
    }

    pub fn image(&self) -> Image {
        let bounds = self.bounds();
        let opaque = |colour: Option<Rgb>| colour.map_or(CLEAR, |colour| with_opacity(colour, 1.0));
        match *self {
            Self::Ring(ring, colour, half) => {
                Image::new(bounds, |x, y| opaque(lacquer(ring, colour, half, x, y)))
            }
            Self::Glass {
                ring,
                tint,
                background,
            } => Image::new(bounds, |x, y| {
                glass(ring, x, y).map_or(CLEAR, |part| {
                    with_opacity(background.mixed(tint, part), GLASS_OPACITY)
                })
            }),
            Self::Peg { post, shaft, tip } => {
                Image::new(bounds, |x, y| opaque(peg(post, shaft, tip, x, y)))
            }
            Self::Needle(post, colour) => {
                Image::new(bounds, |x, y| opaque(diamond(post, colour, x, y)))
            }
            Self::Base(plank, colour) => {
                Image::new(bounds, |x, y| opaque(wood(plank, colour, x, y)))
            }
            Self::Letter {
                letter,
                height,
                colour,
            } => {
                let ink = lettering::ink(letter, height);
                Image::new(bounds, |x, y| with_opacity(colour, ink(x, y)))
            }
            Self::Shadow { across, down } => Image::new(bounds, |x, y| {
                let outwards = (x / f32::from(across)).hypot(y / f32::from(down));
                let strength = (2.2 * (1.0 - outwards)).clamp(0.0, 1.0);
                with_opacity(Rgb::BLACK, DARKEST_SHADOW * strength)
            }),
        }
    }
}

/// The mouth of a ring's hole, as an ellipse on the screen.
struct Hole {
    middle: f32,
    across: f32,
    down: f32,
}

impl Hole {
    /// It is drawn more open than the tilt would have it, so that it can be seen.
    fn of(ring: Ring) -> Self {
        let across = f32::from(ring.hole);
        let down = across * 0.3;
        let top = -f32::from(ring.thickness) / 2.0;
        Self {
            middle: top.max(down + 1.5 - ring.half_height()).round(),
            across,
            down,
        }
    }

    /// From 0 at its middle, through 1 at its rim.
    fn distance(&self, x: f32, y: f32) -> f32 {
        ((x / self.across).powi(2) + ((y - self.middle) / self.down).powi(2)).sqrt()
    }
}

/// How much glass there is to look through, from 0 to 1.
fn glass(ring: Ring, x: f32, y: f32) -> Option<f32> {
    let eye = ring.tilt.towards_the_eye();
    let shade = (GLASS_SHADES * ring.hit(x, y)?.normal.dot(eye)).round();
    Some(0.45 + 0.55 * shade / GLASS_SHADES)
}

fn lacquer(ring: Ring, colour: Rgb, half: Half, x: f32, y: f32) -> Option<Rgb> {
    let hit = ring.hit(x, y)?;
    // The flat top is shaded as if it curved down into the hole.
    let radius = ring.core_radius().max(1.0);
    let outwards = Vector {
        y: 0.0,
        ..hit.point
    } * radius.recip();
    let dip = 0.55 * (1.0 - outwards.dot(outwards)).max(0.0);
    let normal = (hit.normal - outwards * dip).unit();
    let exposure = match Hole::of(ring).distance(x, y) {
        ..1.0 if half == Half::Near => return None,
        ..1.0 => 0.12,
        distance => (0.4 + 0.3 * distance).min(1.0),
    };
    let eye = ring.tilt.towards_the_eye();
    Some(lit(colour, Gloss::LACQUER, normal, eye, exposure))
}

fn peg(post: Post, shaft: Rgb, tip: Rgb, x: f32, y: f32) -> Option<Rgb> {
    let hit = post.hit(x, y).filter(|hit| hit.point.y >= 0.0)?;
    let eye = post.tilt.towards_the_eye();
    let from_top = f32::from(post.height) - hit.point.y * eye.z;
    Some(
        if tip != shaft && from_top < 2.0 * post.padding() * TIP_LENGTH {
            lit(tip, Gloss::LACQUER, hit.normal, eye, 1.0)
        } else {
            let exposure = grain(hit.point.y, 2.0 * hit.point.x);
            lit(shaft, Gloss::WAX, hit.normal, eye, exposure)
        },
    )
}

/// It tapers to a point. Slanting cuts part it into facets, each flat and turned its own way.
fn diamond(post: Post, colour: Rgb, x: f32, y: f32) -> Option<Rgb> {
    let (radius, from_top) = (post.padding(), f32::from(post.height) + y);
    let across = x / (radius * (from_top / (8.0 * radius)).min(1.0));
    post.hit(x, y)
        .filter(|hit| hit.point.y >= 0.0 && across.abs() <= 1.0)?;
    let along = from_top / (5.0 * radius);
    let facet = 2.4 * (along + across / 2.0).floor() + 3.9 * (along - across / 2.0).floor();
    let normal = Vector::new(0.7 * facet.sin(), 0.5 * facet.cos(), 1.0).unit();
    Some(lit(
        colour,
        Gloss::LACQUER,
        normal,
        post.tilt.towards_the_eye(),
        1.15,
    ))
}

fn wood(plank: Plank, colour: Rgb, x: f32, y: f32) -> Option<Rgb> {
    let hit = plank.hit(x, y)?;
    let eye = plank.tilt.towards_the_eye();
    // The top is turned to the lamp and the edge away from it, so that the two stand apart.
    let exposure = grain(x, 2.0 * y) * (1.25 + 0.75 * hit.normal.y);
    Some(lit(colour, Gloss::WAX, hit.normal, eye, exposure))
}
