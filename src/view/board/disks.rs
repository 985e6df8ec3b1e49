//! Drawing disks: whole ones at any half cell, and stacks too tall for a row each.

use std::ops::Range;

use ratatui::style::{Color, Style};

use super::brush::Brush;
use super::geometry::{EIGHTHS, Geometry, HalfCells};
use crate::puzzle::{Disk, Peg, Shade};
use crate::view::theme::Finish;

/// By the quarters that are filled: 1 upper left, 2 upper right, 4 lower left, 8 lower right.
const QUADRANTS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];
/// By the eighths that are filled.
const LEVELS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// How one disk looks.
pub struct Face {
    pub disk: Disk,
    pub finish: Finish,
    pub label: String,
}

/// The half cells that a disk covers.
struct Outline {
    across: Range<i32>,
    down: Range<i32>,
}

impl Outline {
    /// The block that fills just the covered quarters of a cell.
    fn block_at(&self, column: i32, row: i32) -> char {
        let mut quarters = 0;
        for (bit, (right, lower)) in [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().enumerate() {
            if self.across.contains(&(2 * column + right)) && self.down.contains(&(2 * row + lower))
            {
                quarters |= 1 << bit;
            }
        }
        QUADRANTS[quarters]
    }
}

/// The cells that these half cells are in.
const fn cells(halves: &Range<i32>) -> Range<i32> {
    halves.start.div_euclid(2)..(halves.end + 1).div_euclid(2)
}

/// `place` is the left edge of the disk's middle column, and the disk's top edge.
pub fn draw_disk(brush: &mut Brush, geometry: &Geometry, face: &Face, place: HalfCells) {
    let Face {
        disk,
        finish,
        label,
    } = face;
    let theme = brush.theme;
    let mut place = if theme.is_ascii() {
        place.on_a_cell()
    } else {
        place
    };
    place.y += i32::from(geometry.is_sunk(theme));
    let reach = 2 * i32::from(geometry.reach(disk.size()));
    let rows = i32::from(geometry.disk_rows());
    let outline = Outline {
        across: place.x - reach..place.x + reach + 2,
        down: place.y..place.y + 2 * rows,
    };
    let colour = theme.disk(*disk, geometry.sizes, *finish);
    // Shading tells disks apart without colour too.
    let solid = if *finish == Finish::Dimmed && !theme.blends() {
        '░'
    } else if disk.shade() == Some(Shade::Dark) {
        '▒'
    } else {
        '█'
    };

    let columns = cells(&outline.across);
    for row in cells(&outline.down) {
        for column in columns.clone() {
            let symbol = match outline.block_at(column, row) {
                '█' if theme.is_ascii() && column == columns.start => '[',
                '█' if theme.is_ascii() && column == columns.end - 1 => ']',
                '█' => solid,
                partial => partial,
            };
            brush.block(column, row, symbol, colour);
        }
    }

    // The number needs a row that the disk fills, which a thin disk between two rows has not.
    let number_row = (place.y + rows - 1 + place.y.rem_euclid(2)).div_euclid(2);
    if 2 * number_row + 2 > outline.down.end {
        return;
    }
    let style = if theme.is_ascii() {
        Style::new().fg(colour)
    } else if theme.has_colour() {
        Style::new().fg(theme.ink).bg(colour)
    } else {
        Style::new().reversed()
    };

    let middle_column = (place.x + 1).div_euclid(2);
    brush.write(
        middle_column - label.chars().count() as i32 / 2,
        number_row,
        label,
        style.bold(),
    );
}

/// Draws `stack`, given from the bottom up, at rest on `peg`.
pub fn draw_stack(
    brush: &mut Brush,
    geometry: &Geometry,
    peg: Peg,
    stack: &[Disk],
    face: impl Fn(Disk) -> Face,
) {
    if geometry.is_thin() {
        return draw_thin_stack(brush, geometry, peg, stack, face);
    }
    for (beneath, &disk) in (0..).zip(stack) {
        let place = HalfCells::of_cell(geometry.centre(peg), geometry.row_above(beneath));
        draw_disk(brush, geometry, &face(disk), place);
    }
}

/// Points from both sides at the top disk of `stack`.
pub fn draw_marks(brush: &mut Brush, geometry: &Geometry, peg: Peg, stack: &[Disk]) {
    let beneath = stack.len() as u16 - 1;
    let top_row = geometry.row_above(beneath);
    // A thin disk shares its row with wider ones, and its marks must clear them.
    let lowest_in_the_row = (0..beneath)
        .find(|&level| geometry.row_above(level) == top_row)
        .unwrap_or(beneath);
    let widest = lowest_in_the_row.saturating_sub(geometry.is_thin().into());
    let side = i32::from(geometry.reach(stack[usize::from(widest)].size())) + 1;
    let sunk = u16::from(geometry.is_sunk(brush.theme));
    let row = i32::from(top_row + (geometry.disk_rows() - 1 + sunk) / 2);
    let centre = i32::from(geometry.centre(peg));
    brush.put(centre - side, row, '▸', brush.theme.hint);
    brush.put(centre + side, row, '◂', brush.theme.hint);
}

/// A stack only narrows upwards, so each of its columns is a bar that rises from the base.
fn draw_thin_stack(
    brush: &mut Brush,
    geometry: &Geometry,
    peg: Peg,
    stack: &[Disk],
    face: impl Fn(Disk) -> Face,
) {
    let colour = |&disk: &Disk| brush.theme.disk(disk, geometry.sizes, face(disk).finish);
    let colours: Vec<Color> = stack.iter().map(colour).collect();
    let (Some(bottom), Some(top)) = (stack.first(), stack.last()) else {
        return;
    };
    let centre = i32::from(geometry.centre(peg));
    for offset in 0..=geometry.reach(bottom.size()) {
        let reaching = stack.partition_point(|disk| geometry.reach(disk.size()) >= offset);
        draw_bar(
            brush,
            geometry,
            centre - i32::from(offset),
            &colours[..reaching],
        );
        draw_bar(
            brush,
            geometry,
            centre + i32::from(offset),
            &colours[..reaching],
        );
    }
    let shade = match top.shade() {
        None => "",
        Some(Shade::Light) => "○",
        Some(Shade::Dark) => "●",
    };
    let label = format!("{shade}{}", top.size());
    let left = centre - label.chars().count() as i32 / 2;
    let row = i32::from(geometry.row_above(stack.len() as u16 - 1)) - 1;
    brush.write(left, row, &label, Style::new().bold());
}

/// One column through thin disks. A cell can show two of their colours.
fn draw_bar(brush: &mut Brush, geometry: &Geometry, column: i32, colours: &[Color]) {
    let theme = brush.theme;
    let colour_at = |eighth: u16| colours[usize::from(eighth / geometry.thickness)];
    let height = geometry.thickness * colours.len() as u16;
    for level in 0..height.div_ceil(EIGHTHS) {
        let floor = level * EIGHTHS;
        let filled = (height - floor).min(EIGHTHS);
        let row = i32::from(geometry.base - 1 - level);
        let style = Style::new().fg(colour_at(floor));
        if filled == EIGHTHS && theme.blends() {
            brush.put(column, row, '▄', style.bg(colour_at(floor + EIGHTHS / 2)));
        } else {
            brush.put(column, row, LEVELS[usize::from(filled)], style);
        }
    }
}
