//! Confetti, which bursts from the top of the tower and falls.

use ratatui::layout::Position as Point;
use ratatui::style::Style;

use super::brush::Brush;
use crate::puzzle::Dice;

const SYMBOLS: [char; 3] = ['✦', '•', '·'];
const HUES: u8 = 8;

/// `progress` runs from 0 to 1, and in that time a piece falls about `drop` rows.
pub fn draw(brush: &mut Brush, origin: Point, drop: u16, pieces: u8, progress: f32) {
    // The same dice in every frame give each piece the same throw.
    let mut dice = Dice::new(0);
    let mut chance = || dice.roll(1000) as f32 / 1000.0;
    for piece in 0..pieces {
        let landing = f32::from(brush.area.x) + chance() * f32::from(brush.area.width);
        let throw = 0.3 + chance();
        let fall = progress * ((1.0 + throw) * progress - 1.4 * throw);
        let x = f32::from(origin.x) + (landing - f32::from(origin.x)) * progress.sqrt();
        let y = f32::from(origin.y) + f32::from(drop) * fall;
        let symbol = SYMBOLS[usize::from(piece) % SYMBOLS.len()];
        let style = Style::new().fg(brush.theme.hue(piece % HUES, HUES));
        brush.put(x as i32, y as i32, symbol, style);
    }
}
