//! How a surface looks in the light of one lamp, above and to the left.

use super::solid::Vector;
use crate::view::theme::colour::Rgb;

const LAMP: Vector = Vector::new(-0.42, 0.66, 0.62);
/// The desk throws a little light back, from the other side.
const BOUNCE: Vector = Vector::new(0.85, -0.35, 0.39);

/// Steps of this size in a colour are hard to see, and halve the bytes of an image.
const STEP: u8 = 3;

/// How strongly a surface mirrors the lamp.
#[derive(Clone, Copy)]
pub struct Gloss(f32);

impl Gloss {
    pub const LACQUER: Self = Self(0.75);
    pub const WAX: Self = Self(0.1);
}

/// `exposure` is 1 in the open, and less in a hollow or in the dark grain of wood.
pub fn lit(colour: Rgb, gloss: Gloss, normal: Vector, eye: Vector, exposure: f32) -> Rgb {
    let sky = 0.33 + 0.15 * normal.y;
    let bounce = 0.16 * normal.dot(BOUNCE).max(0.0).powi(3);
    let light = (sky + bounce + 0.8 * normal.dot(LAMP).max(0.0)) * exposure;
    // Below this there is no shine to see, and the power would be a subnormal number, which is
    // slow.
    let mirrored = normal.dot((LAMP + eye).unit()).max(0.4);
    let shine = gloss.0 * exposure * (mirrored.powi(90) + 0.07 * mirrored.powi(10));
    Rgb(colour.0.map(|byte| {
        // Light adds up in the squares of these levels, near enough.
        let level = (f32::from(byte) / 255.0).powi(2);
        // A colour deepens in the shade, where yellow would otherwise turn olive.
        let deepened = level * (1.0 - 0.6 * (1.0 - level) * (1.0 - light).max(0.0));
        (255.0 * (deepened * light + shine).sqrt()) as u8 / STEP * STEP
    }))
}

/// The exposure of wood, so far `along` and `across` its grain.
pub fn grain(along: f32, across: f32) -> f32 {
    let wander = 2.2 * (along / 130.0 + across / 23.0).sin() + 0.7 * (along / 47.0).sin();
    let ring = (across / 1.9 + wander).sin();
    1.0 + 0.07 * (across / 7.0 + wander / 2.0).sin() - 0.11 * ring.max(0.0).powi(4)
}
