//! A picture made of pixels, with smooth edges.

use super::bounds::Bounds;
use crate::view::theme::colour::Rgb;

/// Red, green, blue and opacity.
pub type Rgba = [u8; 4];

pub const CLEAR: Rgba = [0; 4];
/// Two neighbours that differ by more than this in any channel have an edge between them.
const EDGE: u8 = 24;
/// A pixel on an edge is the mean of this many points each way.
const SAMPLES: u8 = 3;

pub const fn with_opacity(colour: Rgb, opacity: f32) -> Rgba {
    let [red, green, blue] = colour.0;
    [red, green, blue, (255.0 * opacity) as u8]
}

pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<Rgba>,
}

impl Image {
    /// `colour_at` gives the colour at any point within `bounds`.
    pub fn new(bounds: Bounds, colour_at: impl Fn(f32, f32) -> Rgba) -> Self {
        let (width, height) = (bounds.width() as usize, bounds.height() as usize);
        let corner = |index: usize| {
            let (column, row) = ((index % width) as i32, (index / width) as i32);
            ((bounds.left + column) as f32, (bounds.top + row) as f32)
        };
        let centres: Vec<Rgba> = (0..width * height)
            .map(corner)
            .map(|(x, y)| colour_at(x + 0.5, y + 0.5))
            .collect();

        let mut pixels = centres.clone();
        for (index, pixel) in pixels.iter_mut().enumerate() {
            let neighbours = [
                index.wrapping_sub(width),
                index.wrapping_sub(1),
                index + 1,
                index + width,
            ];
            let mut neighbours = neighbours.iter().filter_map(|&index| centres.get(index));
            if neighbours.any(|neighbour| has_edge(*pixel, *neighbour)) {
                *pixel = mean(corner(index), &colour_at);
            }
        }
        Self {
            width,
            height,
            pixels,
        }
    }
}

fn has_edge(one: Rgba, other: Rgba) -> bool {
    (0..4).any(|channel| one[channel].abs_diff(other[channel]) > EDGE)
}

/// Each point counts by its opacity, or the clear ones would darken the edge.
fn mean((left, top): (f32, f32), colour_at: impl Fn(f32, f32) -> Rgba) -> Rgba {
    let offset = |step: u8| (f32::from(step) + 0.5) / f32::from(SAMPLES);
    let mut sums: [u32; 3] = [0; 3];
    let mut opacities: u32 = 0;
    for sample in 0..SAMPLES * SAMPLES {
        let (x, y) = (
            left + offset(sample % SAMPLES),
            top + offset(sample / SAMPLES),
        );
        let [colour @ .., opacity] = colour_at(x, y).map(u32::from);
        for (sum, level) in sums.iter_mut().zip(colour) {
            *sum += level * opacity;
        }
        opacities += opacity;
    }
    let [red, green, blue] = sums.map(|sum| (sum / opacities.max(1)) as u8);
    [
        red,
        green,
        blue,
        (opacities / u32::from(SAMPLES * SAMPLES)) as u8,
    ]
}
