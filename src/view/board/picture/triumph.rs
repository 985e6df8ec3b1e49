//! The moment of a win: a wave of gold runs up the finished tower and lifts each disk as it passes,
//! and then sparks fly from the tip of the peg. `progress` runs from 0 to 1.

use std::f32::consts::PI;

use ratatui::layout::Position as Point;

use super::brush::Brush;

/// The wave sets off once the last disk has landed, and leaves time for the sparks.
const WAVE_BEGINS: f32 = 0.15;
const WAVE_ENDS: f32 = 0.75;
/// The part of the tower that the wave covers at once.
const WAVE_LENGTH: f32 = 0.7;
const SPARKS_BEGIN: f32 = 0.55;
const RAYS: u8 = 7;
const FADING: [char; 3] = ['✦', '•', '·'];

/// How strongly the wave holds the disk at `level` of `height`, from 0 to 1.
pub fn wave(progress: f32, level: usize, height: usize) -> f32 {
    let front = (progress - WAVE_BEGINS) / (WAVE_ENDS - WAVE_BEGINS) * (1.0 + WAVE_LENGTH);
    let passed = (front - level as f32 / height as f32) / WAVE_LENGTH;
    if (0.0..1.0).contains(&passed) {
        (passed * PI).sin()
    } else {
        0.0
    }
}

/// The sparks reach `radius` columns from `tip`.
pub fn draw_sparks(brush: &mut Brush, tip: Point, radius: u16, progress: f32) {
    let flown = (progress - SPARKS_BEGIN) / (1.0 - SPARKS_BEGIN);
    if !(0.0..1.0).contains(&flown) {
        return;
    }
    let symbol = FADING[(flown * FADING.len() as f32) as usize];
    let distance = f32::from(radius) * flown.sqrt();
    for ray in 0..RAYS {
        let (up, across) = (PI * f32::from(ray) / f32::from(RAYS - 1)).sin_cos();
        // A row is about as tall as two columns are wide.
        let column = f32::from(tip.x) + distance * across;
        let row = f32::from(tip.y) - distance * up / 2.0;
        brush.put(
            column.round() as i32,
            row.round() as i32,
            symbol,
            brush.theme.gold,
        );
    }
}
