//! Stacks too tall for a row to each disk. They need eighths of a row, which is finer than the
//! bitmap's dots. A stack only narrows upwards, so each of its columns is a bar from the base.

use ratatui::style::{Color, Style};

use super::brush::Brush;
use super::disks::Sprite;
use crate::puzzle::{Peg, Shade};
use crate::view::board::picture::geometry::{EIGHTHS, Geometry};

/// By the eighths that are filled.
const LEVELS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Draws `stack`, given from the bottom up, at rest on `peg`.
pub fn draw_stack(brush: &mut Brush, geometry: &Geometry, peg: Peg, stack: &[Sprite]) {
    let (Some(bottom), Some(top)) = (stack.first(), stack.last()) else {
        return;
    };
    let colour = |sprite: &Sprite| sprite.paint(brush.theme, geometry.sizes).lit(1.0);
    let colours: Vec<Color> = stack.iter().map(colour).collect();
    let centre = i32::from(geometry.centre(peg));
    for offset in 0..=geometry.reach(bottom.disk.size()) {
        let reaching = stack.partition_point(|sprite| geometry.reach(sprite.disk.size()) >= offset);
        for column in [centre - i32::from(offset), centre + i32::from(offset)] {
            draw_bar(brush, geometry, column, &colours[..reaching]);
        }
    }
    let shade = match top.disk.shade() {
        None => "",
        Some(Shade::Light) => "○",
        Some(Shade::Dark) => "●",
    };
    let label = format!("{shade}{}", top.disk.size());
    let left = centre - label.chars().count() as i32 / 2;
    let row = i32::from(geometry.row_above(stack.len() as u16 - 1)) - 1;
    brush.write(left, row, &label, Style::new().bold());
}

/// Points at the top disk of `stack`, clear of the wider ones that share its row.
pub fn mark_top(brush: &mut Brush, geometry: &Geometry, peg: Peg, stack: &[Sprite]) {
    let beneath = stack.len() as u16 - 1;
    let row = geometry.row_above(beneath);
    let lowest_in_the_row = (0..beneath).find(|&level| geometry.row_above(level) == row);
    let widest = &stack[usize::from(lowest_in_the_row.unwrap_or(beneath).saturating_sub(1))];
    let side = geometry.reach(widest.disk.size()) + 1;
    brush.point_at(geometry.centre(peg).into(), side.into(), row.into());
}

/// One column through thin disks. A cell can show two of their colours.
fn draw_bar(brush: &mut Brush, geometry: &Geometry, column: i32, colours: &[Color]) {
    let colour_at = |eighth: u16| colours[usize::from(eighth / geometry.thickness)];
    let height = geometry.thickness * colours.len() as u16;
    for level in 0..height.div_ceil(EIGHTHS) {
        let floor = level * EIGHTHS;
        let filled = (height - floor).min(EIGHTHS);
        let row = i32::from(geometry.base - 1 - level);
        let style = Style::new().fg(colour_at(floor));
        if filled == EIGHTHS && brush.theme.blends() {
            brush.put(column, row, '▄', style.bg(colour_at(floor + EIGHTHS / 2)));
        } else {
            brush.put(column, row, LEVELS[usize::from(filled)], style);
        }
    }
}
