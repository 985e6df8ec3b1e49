//! The painter that turns shapes into block characters.

mod canvas;
mod disks;
mod wood;

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use self::canvas::Canvas;
use self::disks::CellDisk;
use super::brush::Brush;
use super::shapes::{DiskShape, Shapes, number};

/// Paints from the back to the front, and then writes the disks' numbers.
pub fn paint(shapes: &Shapes, brush: &mut Brush) {
    let (geometry, theme) = (&shapes.geometry, brush.theme);
    let mut canvas = Canvas::new(geometry.extent(), theme);
    for shape in &shapes.silhouettes {
        CellDisk::resting(shape, geometry, theme).draw(theme, &mut canvas);
    }
    canvas.next_layer();
    wood::draw(shapes, brush, &mut canvas);

    canvas.next_layer();
    let resting = shapes
        .resting()
        .map(|it| CellDisk::resting(it, geometry, theme));
    let flying = shapes
        .flying
        .iter()
        .map(|it| CellDisk::flying(it, geometry, theme));
    let disks: Vec<CellDisk> = resting.chain(flying).collect();
    for disk in &disks {
        disk.draw(theme, &mut canvas);
    }
    canvas.render(brush.buffer);

    if geometry.is_thin() {
        for top in shapes.stacks.iter().filter_map(|stack| stack.last()) {
            name_above(top, brush);
        }
    }
    for disk in &disks {
        if theme.is_ascii() {
            disk.draw_ascii_ends(brush);
        }
        disk.write_label(brush);
    }
    if let Some(marked) = shapes.marked() {
        point_at(marked, shapes, brush);
    }
}

/// A thin disk has no room for its number, so the top one of a stack has it overhead.
fn name_above(shape: &DiskShape, brush: &mut Brush) {
    let name = number(shape.disk);
    let left = shape.place.x as i32 - name.width() as i32 / 2;
    brush.write(left, shape.place.y as i32 - 1, &name, Style::new().bold());
}

/// Points at a resting disk from both sides, clear of any wider ones that share its row.
fn point_at(marked: &DiskShape, shapes: &Shapes, brush: &mut Brush) {
    let geometry = &shapes.geometry;
    let row = marked.place.y as i32 + i32::from(geometry.disk_rows()) / 2;
    let is_in_row =
        |shape: &&DiskShape| shape.place.x == marked.place.x && shape.place.y as i32 <= row;
    let widest = shapes.resting().find(is_in_row).unwrap_or(marked);
    let side = geometry.reach(widest.disk.size()).ceil() as i32 + 1;
    let column = marked.place.x as i32;
    brush.put(column - side, row, '▸', brush.theme.hint);
    brush.put(column + side, row, '◂', brush.theme.hint);
}
