//! What is written over the toy, whichever painter has drawn it: arrows, pointers and sparks.

use ratatui::layout::Position as Point;

use super::brush::Brush;
use super::geometry::Geometry;
use super::shapes::Shapes;
use super::triumph::draw_sparks;
use crate::app::board::snapshot::picture::{Arrow, ArrowKind, PictureView, Triumph};
use crate::puzzle::Disk;

pub fn draw(view: &PictureView, shapes: &Shapes, brush: &mut Brush) {
    let geometry = &shapes.geometry;
    // The first arrow matters most, and is nearest to the pegs.
    if shapes.flying.is_none() {
        for (arrow, row) in view.arrows.iter().zip(geometry.sky().rows().rev()) {
            draw_arrow(arrow, row.y, geometry, brush);
        }
    }
    if let Some(disk) = view.marked {
        point_at(disk, shapes, brush);
    }
    // A hidden disk in the hand is shown by a dot.
    if let (Some(peg), Some(_), None) = (view.cursor, &view.flight, view.disks.position()) {
        let row = geometry.hover + geometry.disk_rows() - 1;
        brush.put(
            geometry.centre(peg).into(),
            row.into(),
            '●',
            brush.theme.accent,
        );
    }
    if let Some(triumph) = view.triumph {
        draw_win(triumph, shapes, brush);
    }
}

fn draw_arrow(arrow: &Arrow, row: u16, geometry: &Geometry, brush: &mut Brush) {
    let (label, style) = match arrow.kind {
        ArrowKind::Hint => ("", brush.theme.hint),
        ArrowKind::Better => (" better ", brush.theme.good),
        ArrowKind::Played => (" played ", brush.theme.bad),
    };
    let from = geometry.centre(arrow.movement.from());
    let to = geometry.centre(arrow.movement.to());
    let shaft = usize::from(from.abs_diff(to)) - 1;
    let label = if label.len() <= shaft { label } else { "" };
    let text = if from < to {
        format!("╭{label:─^shaft$}▶")
    } else {
        format!("◀{label:─^shaft$}╮")
    };
    brush.write(from.min(to).into(), row.into(), &text, style.bold());
}

/// Points at a resting disk from both sides, clear of any wider ones that share its row.
fn point_at(disk: Disk, shapes: &Shapes, brush: &mut Brush) {
    let geometry = &shapes.geometry;
    for stack in &shapes.stacks {
        let Some(marked) = stack.iter().find(|shape| shape.disk == disk) else {
            continue;
        };
        let row = marked.place.y as i32 + i32::from(geometry.disk_rows()) / 2;
        let in_row = stack.iter().find(|shape| shape.place.y as i32 <= row);
        let side = geometry.reach(in_row.unwrap_or(marked).disk.size()).ceil() as i32 + 1;
        let column = marked.place.x as i32;
        brush.put(column - side, row, '▸', brush.theme.hint);
        brush.put(column + side, row, '◂', brush.theme.hint);
    }
}

/// Over each tower there is a star, or first the sparks that end the celebration.
fn draw_win(triumph: Triumph, shapes: &Shapes, brush: &mut Brush) {
    let geometry = &shapes.geometry;
    for bottom in shapes.stacks.iter().filter_map(|stack| stack.first()) {
        let tip = Point::new(bottom.place.x as u16, geometry.peg_top.saturating_sub(1));
        match triumph.celebration {
            Some(progress) if triumph.has_sparks => {
                draw_sparks(brush, tip, geometry.lane / 2, progress)
            }
            None if shapes.flying.is_none() => {
                brush.put(tip.x.into(), tip.y.into(), '✦', brush.theme.gold)
            }
            _ => {}
        }
    }
}
