//! A picture made of pixels, with smooth edges.

use super::bounds::Bounds;
use crate::view::theme::colour::Rgb;

/// Red, green, blue and opacity.
pub type Rgba = [u8; 4];

pub const CLEAR: Rgba = [0; 4];
/// Two neighbours that differ by more than this in any channel have an edge between them.
const EDGE: u8 = 24;
/// Two pixels that differ by no more than this look alike.
const ALIKE: u8 = 3;
/// A pixel on an edge is the mean of these points. No two share a row or a column, which smooths a
/// nearly level edge as well as sixteen would (rotated grid supersampling).
const SAMPLES: [(f32, f32); 4] = [
    (0.375, 0.125),
    (0.875, 0.375),
    (0.125, 0.625),
    (0.625, 0.875),
];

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
        let centres: Vec<Rgba> = (bounds.top..bounds.bottom)
            .flat_map(|y| {
                row(width, |column| {
                    colour_at((bounds.left + column as i32) as f32 + 0.5, y as f32 + 0.5)
                })
            })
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
            if neighbours.any(|neighbour| difference(*pixel, *neighbour) > EDGE) {
                let left = bounds.left + (index % width) as i32;
                let top = bounds.top + (index / width) as i32;
                *pixel = mean((left as f32, top as f32), &colour_at);
            }
        }
        Self {
            width,
            height,
            pixels,
        }
    }
}

/// Adaptive sampling: every second pixel is shaded, and the one between only if those two differ.
fn row(width: usize, colour_at: impl Fn(usize) -> Rgba) -> Vec<Rgba> {
    let mut row: Vec<Rgba> = Vec::with_capacity(width + 1);
    let mut left = colour_at(0);
    while row.len() < width {
        let right = colour_at(row.len() + 2);
        let between = if difference(left, right) <= ALIKE {
            left
        } else {
            colour_at(row.len() + 1)
        };
        row.extend([left, between]);
        left = right;
    }
    row.truncate(width);
    row
}

/// In the channel where it is greatest.
fn difference(one: Rgba, other: Rgba) -> u8 {
    let in_channel = |channel: usize| one[channel].abs_diff(other[channel]);
    (0..4).map(in_channel).max().unwrap_or(0)
}

/// Each point counts by its opacity, or the clear ones would darken the edge.
fn mean((left, top): (f32, f32), colour_at: impl Fn(f32, f32) -> Rgba) -> Rgba {
    let mut sums: [u32; 3] = [0; 3];
    let mut opacities: u32 = 0;
    for (across, down) in SAMPLES {
        let [colour @ .., opacity] = colour_at(left + across, top + down).map(u32::from);
        for (sum, level) in sums.iter_mut().zip(colour) {
            *sum += level * opacity;
        }
        opacities += opacity;
    }
    let [red, green, blue] = sums.map(|sum| (sum / opacities.max(1)) as u8);
    [red, green, blue, (opacities / SAMPLES.len() as u32) as u8]
}
