//! The painter that turns shapes into block characters.

mod canvas;
mod disks;
mod wood;

use ratatui::style::Style;

use self::canvas::Canvas;
use self::disks::Sprite;
use super::brush::Brush;
use super::shapes::{DiskShape, Shapes, number};

/// Paints from the back to the front, and then writes the disks' numbers.
pub fn paint(shapes: &Shapes, brush: &mut Brush) {
    let (geometry, theme) = (&shapes.geometry, brush.theme);
    let mut canvas = Canvas::new(geometry.extent(), theme);
    for shape in &shapes.silhouettes {
        Sprite::resting(shape, geometry, theme).draw(theme, &mut canvas);
    }
    canvas.next_layer();
    wood::draw(shapes, brush, &mut canvas);

    canvas.next_layer();
    let resting = shapes.stacks.iter().flatten();
    let mut sprites: Vec<Sprite> = resting
        .map(|shape| Sprite::resting(shape, geometry, theme))
        .collect();
    sprites.extend(
        shapes
            .flying
            .iter()
            .map(|shape| Sprite::flying(shape, geometry, theme)),
    );
    for sprite in &sprites {
        sprite.draw(theme, &mut canvas);
    }
    canvas.render(brush.buffer);

    if geometry.is_thin() {
        for top in shapes.stacks.iter().filter_map(|stack| stack.last()) {
            name_above(top, brush);
        }
    }
    for sprite in &sprites {
        if theme.is_ascii() {
            sprite.draw_ascii_ends(brush);
        }
        sprite.write_label(brush);
    }
}

/// A thin disk has no room for its number, so the top one of a stack has it overhead.
fn name_above(shape: &DiskShape, brush: &mut Brush) {
    let name = number(shape.disk);
    let left = shape.place.x as i32 - name.chars().count() as i32 / 2;
    brush.write(left, shape.place.y as i32 - 1, &name, Style::new().bold());
}
