//! The base and the pegs, in characters.

use ratatui::style::Style;

use super::canvas::{Canvas, DOTS_ACROSS, DOTS_DOWN};
use super::disks::light_across;
use crate::view::board::picture::brush::Brush;
use crate::view::board::picture::geometry::Geometry;
use crate::view::board::picture::shapes::Shapes;
use crate::view::theme::toy::Paint;

const TOP_LIGHT: f32 = 0.28;
const UNDERSIDE_LIGHT: f32 = -0.4;
/// Disks this many rows thick get pegs three columns wide.
const ROWS_FOR_A_THICK_PEG: u16 = 4;

/// Without shades to paint in, they are lines, drawn with `brush`.
pub fn draw(shapes: &Shapes, brush: &mut Brush, canvas: &mut Canvas) {
    let (geometry, theme) = (&shapes.geometry, brush.theme);
    let area = geometry.extent();
    if geometry.labels_are_on_the_base() || !theme.blends() {
        let plank = if theme.is_ascii() { "─" } else { "━" }.repeat(area.width.into());
        let style = Style::new().fg(theme.base(shapes.base).lit(TOP_LIGHT));
        brush.write(area.x.into(), geometry.base.into(), &plank, style);
    } else {
        draw_base(geometry, theme.base(shapes.base), canvas);
    }

    for &(peg, finish) in &shapes.pegs {
        let paint = theme.peg(finish);
        let column = i32::from(geometry.centre(peg));
        if theme.blends() {
            draw_peg(column, geometry, paint, canvas);
            continue;
        }
        let rows = i32::from(geometry.peg_top)..i32::from(geometry.base);
        let down = rows.start * DOTS_DOWN..rows.end * DOTS_DOWN;
        let line = Paint::Pattern('┃', paint.lit(0.0));
        let across = column * DOTS_ACROSS..(column + 1) * DOTS_ACROSS;
        canvas.fill(across, down, line, 0.0);
    }
}

fn draw_base(geometry: &Geometry, paint: Paint, canvas: &mut Canvas) {
    let area = geometry.extent();
    let rows = i32::from(geometry.labels - geometry.base);
    let top = i32::from(geometry.base) * DOTS_DOWN;
    let last_row = top + (rows - 1) * DOTS_DOWN;
    // The lower part of the last row is left empty, to keep the labels clear of the wood.
    let bottom = match paint {
        Paint::Shaded(..) if rows > 1 => last_row + 3,
        _ => top + 5,
    };
    for column in area.left()..area.right() {
        let x = i32::from(column) * DOTS_ACROSS;
        let part = f32::from(column - area.x) / f32::from(area.width);
        let light = light_across(1.4 * part - 0.8) / 3.0;
        let across = x..x + DOTS_ACROSS;
        canvas.fill(across.clone(), top..bottom, paint, light);
        if bottom > last_row && rows > 1 {
            canvas.fill(across.clone(), top..top + rows, paint, TOP_LIGHT);
            canvas.fill(across, last_row..bottom, paint, UNDERSIDE_LIGHT);
        }
    }
}

fn draw_peg(column: i32, geometry: &Geometry, paint: Paint, canvas: &mut Canvas) {
    let lights: &[f32] = if geometry.disk_rows() >= ROWS_FOR_A_THICK_PEG {
        &[0.2, 0.0, -0.35]
    } else {
        &[0.0]
    };
    let first = column - lights.len() as i32 / 2;
    for (x, &light) in (first..).zip(lights) {
        let across = x * DOTS_ACROSS..(x + 1) * DOTS_ACROSS;
        let tip = i32::from(geometry.peg_top) * DOTS_DOWN;
        let shaft = tip + DOTS_DOWN..i32::from(geometry.base) * DOTS_DOWN;
        let rounding = if x == column { 3 } else { 5 };
        let cap = tip + rounding..shaft.start;
        canvas.fill(across.clone(), cap, paint, light + TOP_LIGHT);
        canvas.fill(across, shaft, paint, light);
    }
}
