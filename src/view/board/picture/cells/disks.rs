//! A disk in characters: round at the ends, with a bright lid and a side that is lit from the left.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, DOTS_ACROSS, DOTS_DOWN};
use crate::view::board::picture::brush::Brush;
use crate::view::board::picture::geometry::Geometry;
use crate::view::board::picture::shapes::DiskShape;
use crate::view::theme::Theme;
use crate::view::theme::toy::Paint;

const LID_LIGHT: f32 = 0.32;
const STRIPE_LIGHT: f32 = 0.14;
const UNDERSIDE_SHADE: f32 = 0.3;
/// The side of a disk in flight has this few shades, as each one costs bytes in every frame.
const FLYING_SHADES: [(f32, f32); 3] = [(-0.1, 0.1), (0.6, 0.0), (1.0, -0.45)];

/// The light on a cylinder, from its left edge at -1 to its right edge at 1.
pub fn light_across(across: f32) -> f32 {
    let shade = 0.75 * ((across + 0.25).abs() / 1.25).powf(2.2);
    let gloss = 0.3 * (-((across + 0.42) / 0.2).powi(2)).exp();
    gloss - shade
}

fn light_in_flight(across: f32) -> f32 {
    let band = FLYING_SHADES.iter().find(|(until, _)| across <= *until);
    band.map_or(0.0, |&(_, light)| light)
}

/// A disk's shape, on the canvas's dots.
pub struct CellDisk<'a> {
    shape: &'a DiskShape,
    paint: Paint,
    left: i32,
    right: i32,
    top: i32,
    height: i32,
    light: fn(f32) -> f32,
}

impl<'a> CellDisk<'a> {
    pub fn resting(shape: &'a DiskShape, geometry: &Geometry, theme: &Theme) -> Self {
        Self::new(shape, geometry.thickness.into(), geometry, theme)
    }

    /// Even a thin disk is a whole row thick in the air, which has room for its number.
    pub fn flying(shape: &'a DiskShape, geometry: &Geometry, theme: &Theme) -> Self {
        let height = i32::from(geometry.disk_rows()) * DOTS_DOWN;
        let disk = Self::new(shape, height, geometry, theme);
        let lowest = i32::from(geometry.base) * DOTS_DOWN - height;
        Self {
            top: disk.top.min(lowest),
            light: if shape.is_still(geometry) {
                light_across
            } else {
                light_in_flight
            },
            ..disk
        }
    }

    fn new(shape: &'a DiskShape, height: i32, geometry: &Geometry, theme: &Theme) -> Self {
        let paint = theme.disk(shape.disk, geometry.sizes, shape.finish);
        let (mut reach, mut top) = (geometry.reach(shape.disk.size()), shape.place.y);
        // Letters and patterns fill whole cells.
        if theme.is_ascii() || matches!(paint, Paint::Pattern(..)) {
            reach = reach.floor();
            if height >= DOTS_DOWN {
                top = top.round();
            }
        }
        let middle = shape.place.x.round() as i32 * DOTS_ACROSS;
        let reach = (reach * DOTS_ACROSS as f32) as i32;
        Self {
            shape,
            paint,
            left: middle - reach,
            right: middle + DOTS_ACROSS + reach,
            top: (top * DOTS_DOWN as f32).round() as i32,
            height,
            light: light_across,
        }
    }

    const fn rows(&self) -> i32 {
        self.height / DOTS_DOWN
    }

    pub fn draw(&self, theme: &Theme, canvas: &mut Canvas) {
        let bottom = self.top + self.height;
        if theme.is_ascii() {
            return canvas.fill(self.left..self.right, self.top..bottom, self.paint, 0.0);
        }
        // Every other thin disk is brighter, so that they can be counted.
        let is_bright = self.rows() == 0 && self.height > 2 && self.shape.disk.size() % 2 == 1;
        let stripe = if is_bright { STRIPE_LIGHT } else { 0.0 };
        let (lid_ends, underside) = match self.rows() {
            0 | 1 => (0, 0),
            2 => (8, 0),
            3 => (8, 2),
            rows => (2 * rows + 2, rows - 1),
        };
        let (first, last) = (self.left.div_euclid(2), (self.right - 1).div_euclid(2));
        for column in first..=last {
            let across = (2 * column).max(self.left)..(2 * column + 2).min(self.right);
            let (above, below) = self.insets((column - first).min(last - column));
            let (top, bottom) = (self.top + above, bottom - below);
            let side = (self.top + lid_ends).max(top)..bottom - underside;
            let light = (self.light)(2.0 * (column - first) as f32 / (last - first) as f32 - 1.0);
            let bands = [
                (top..side.start, LID_LIGHT + light / 4.0),
                (side.end..bottom, light - UNDERSIDE_SHADE),
                (side, light + stripe),
            ];
            for (down, light) in bands {
                canvas.fill(across.clone(), down, self.paint, light);
            }
        }
    }

    /// The dots that a column lacks above and below, so many columns from the nearer end.
    fn insets(&self, from_end: i32) -> (i32, i32) {
        let rows = self.rows();
        if rows == 0 {
            return (0, 0);
        } else if rows == 1 {
            let above = match from_end {
                0 => 4,
                1 => 2,
                _ => 1,
            };
            return (above, 0);
        }
        // How far a quarter circle, so many columns wide, has fallen away here, from 0 to 1.
        let fallen = |columns: i32| {
            let outwards = (1.0 - (from_end as f32 + 0.4) / columns as f32).max(0.0);
            1.0 - (1.0 - outwards * outwards).sqrt()
        };
        let gap = 2;
        let above = fallen(2 * rows + 1) * (3 * rows + 1) as f32;
        let below = fallen(rows + 1) * (2 * rows + 1) as f32;
        (gap + above.round() as i32, below.round() as i32)
    }

    /// Gives a disk of letters its ends.
    pub fn draw_ascii_ends(&self, brush: &mut Brush) {
        if self.shape.label.is_empty() {
            return;
        }
        let style = Style::new().fg(self.paint.lit(0.0));
        for row in 0..self.rows() {
            let [left, right] = match (row == 0, row == self.rows() - 1) {
                (true, true) => ['(', ')'],
                (true, false) => ['/', '\\'],
                (false, false) => ['|', '|'],
                (false, true) => ['\\', '/'],
            };
            let row = self.top / DOTS_DOWN + row;
            brush.put(self.left / DOTS_ACROSS, row, left, style);
            brush.put(self.right / DOTS_ACROSS - 1, row, right, style);
        }
    }

    /// Writes the disk's label on its side, if the side fills a row.
    pub fn write_label(&self, brush: &mut Brush) {
        let row = (self.top + self.height * 11 / 20).div_euclid(DOTS_DOWN);
        if row * DOTS_DOWN < self.top || (row + 1) * DOTS_DOWN > self.top + self.height {
            return;
        }
        let label = &self.shape.label;
        let is_busy = brush.theme.is_ascii() || matches!(self.paint, Paint::Pattern(..));
        let has_room = label.width() as i32 + 6 <= (self.right - self.left) / DOTS_ACROSS;
        let margin = if is_busy && has_room { " " } else { "" };
        let text = format!("{margin}{label}{margin}");
        let left = self.shape.place.x.round() as i32 - text.width() as i32 / 2;
        brush.write(left, row, &text, brush.theme.on_disk(self.paint));
    }
}
