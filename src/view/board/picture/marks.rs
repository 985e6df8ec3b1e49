//! What is written over the toy, whichever painter has drawn it: arrows and sparks.

use ratatui::layout::Position as Point;

use super::brush::Brush;
use super::geometry::Geometry;
use super::shapes::{DiskShape, Shapes};
use super::triumph::draw_sparks;
use crate::app::board::snapshot::picture::{Arrow, ArrowKind, Celebration, PictureView};
use crate::puzzle::Peg;

pub fn draw(view: &PictureView, shapes: &Shapes, brush: &mut Brush) {
    let geometry = &shapes.geometry;
    // The first arrow matters most, and is nearest to the pegs.
    if shapes.flying.is_empty() {
        for (arrow, row) in view.arrows.iter().zip(geometry.sky().rows().rev()) {
            draw_arrow(arrow, row.y, geometry, brush);
        }
    }
    if let [_, .., top] = &shapes.flying[..] {
        label_tower(top, shapes, brush);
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

/// The label stands beside the tower's tip, on the side towards the middle of the board.
fn label_tower(top: &DiskShape, shapes: &Shapes, brush: &mut Brush) {
    let geometry = &shapes.geometry;
    let label = format!("Tower of {}", shapes.flying.len());
    let row = top.place.y as i32 + i32::from(geometry.disk_rows() / 2);
    let beside = shapes
        .flying
        .iter()
        .find(|it| it.place.y as i32 <= row)
        .unwrap_or(top);
    let side = geometry.reach(beside.disk.size()).ceil() as i32 + 3;
    let left = if top.place.x <= geometry.centre(Peg::B).into() {
        top.place.x as i32 + side
    } else {
        top.place.x as i32 + 1 - side - label.len() as i32
    };
    brush.write(left, row, &label, brush.theme.gold.bold());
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

/// Over each tower there is a star, or first the sparks that end the celebration.
fn draw_win(triumph: Celebration, shapes: &Shapes, brush: &mut Brush) {
    let geometry = &shapes.geometry;
    for bottom in shapes.stacks.iter().filter_map(|stack| stack.first()) {
        let tip = Point::new(bottom.place.x as u16, geometry.peg_top.saturating_sub(1));
        match triumph.progress {
            Some(progress) if triumph.has_sparks => {
                draw_sparks(brush, tip, geometry.lane_of(Peg::A).width / 2, progress)
            }
            None if shapes.flying.is_empty() => {
                brush.put(tip.x.into(), tip.y.into(), '✦', brush.theme.gold)
            }
            _ => {}
        }
    }
}
