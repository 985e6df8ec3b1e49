//! The base and the pegs.

use ratatui::style::Style;

use super::bitmap::{Bitmap, Dot, Texture};
use super::brush::Brush;
use crate::puzzle::Peg;
use crate::view::board::picture::geometry::Geometry;
use crate::view::theme::Paint;

/// The light on the top of the base and on its front, and on the two sides of a peg.
const TOP: f32 = 1.4;
const FRONT: f32 = 0.85;
const UNDERSIDE: f32 = 0.65;
const PEG_SIDES: [f32; 2] = [1.25, 0.8];

/// What is thinner than a dot is drawn in lines, with `brush`.
pub fn draw(pegs: &[Peg], geometry: &Geometry, brush: &mut Brush, bitmap: &mut Bitmap) {
    let theme = brush.theme;
    let paint = theme.wood();
    let dot = |light: f32| Dot {
        colour: paint.lit(light),
        thing: 0,
        texture: Texture::Solid,
    };
    let line = Style::new().fg(paint.lit(1.0));
    let area = geometry.area;
    let floor = 2 * i32::from(geometry.base) + i32::from(geometry.is_sunk(theme));

    if geometry.labels_are_on_the_base() || theme.is_ascii() {
        let plank = "─".repeat(area.width.into());
        brush.write(area.x.into(), geometry.base.into(), &plank, line);
    } else {
        let room = 2 * i32::from(geometry.labels) - floor;
        let lights: &[f32] = match (paint, room) {
            (Paint::Flat(_), _) | (_, ..=1) => &[1.0],
            (_, 2) => &[TOP, FRONT],
            _ => &[TOP, FRONT, UNDERSIDE],
        };
        for (y, &light) in (floor..).zip(lights) {
            // The top is a little shorter than the front, as if it were further away.
            let inset = 2 * i32::from(y == floor && lights.len() > 2);
            let across = 2 * i32::from(area.x) + inset..2 * i32::from(area.right()) - inset;
            bitmap.fill(across, y, dot(light));
        }
    }

    let sides = PEG_SIDES.map(|light| dot(if theme.has_fine_lines() { light } else { 1.0 }));
    for &peg in pegs {
        let column = i32::from(geometry.centre(peg));
        if geometry.disk_rows() > 1 && theme.blends() {
            for y in 2 * i32::from(geometry.peg_top)..floor {
                bitmap.fill(2 * column..2 * column + 1, y, sides[0]);
                bitmap.fill(2 * column + 1..2 * column + 2, y, sides[1]);
            }
        } else {
            for row in geometry.peg_top..geometry.base {
                brush.put(column, row.into(), '┃', line);
            }
        }
    }
}
