//! A disk in the picture: rounded at the ends, lit from above, and numbered.

use ratatui::style::Style;

use super::bitmap::{Bitmap, Dot, Texture};
use super::brush::Brush;
use crate::puzzle::{Disk, Shade};
use crate::view::board::picture::geometry::{Geometry, ScreenPoint};
use crate::view::board::picture::shapes::DiskShape;
use crate::view::theme::{Finish, Paint, Theme};

/// The light on a disk's top edge and on its bottom edge, as parts of that on its middle.
const HIGHLIGHT: f32 = 1.3;
const SHADOW: f32 = 0.62;
/// A disk one row thick has only two shades, and its number lies across both.
const SLIGHT: f32 = 0.4;
/// How far the ends curve in, as a part of a half circle.
const ROUNDNESS: f32 = 0.8;

/// A place on screen, measured in halves of a cell.
#[derive(Clone, Copy)]
pub struct HalfCells {
    pub x: i32,
    pub y: i32,
}

impl HalfCells {
    pub fn nearest(place: ScreenPoint) -> Self {
        Self {
            x: (2.0 * place.x).round() as i32,
            y: (2.0 * place.y).round() as i32,
        }
    }

    /// The corner of the cell that the place is in.
    pub const fn on_a_cell(self) -> Self {
        Self {
            x: 2 * self.x.div_euclid(2),
            y: 2 * self.y.div_euclid(2),
        }
    }
}

/// A disk's shape, on the bitmap's dots.
pub struct Sprite {
    pub disk: Disk,
    finish: Finish,
    label: String,
    place: HalfCells,
    spread: i32,
}

impl Sprite {
    pub fn new(shape: &DiskShape) -> Self {
        Self {
            disk: shape.disk,
            finish: shape.finish,
            label: shape.label.clone(),
            place: HalfCells::nearest(shape.place),
            spread: (2.0 * shape.spread) as i32,
        }
    }

    pub fn paint(&self, theme: &Theme, sizes: u8) -> Paint {
        theme.disk(self.disk, sizes, self.finish)
    }

    fn corner(&self, geometry: &Geometry, theme: &Theme) -> HalfCells {
        let mut place = match (theme.is_ascii(), self.is_rounded(theme)) {
            (true, _) => self.place.on_a_cell(),
            (false, false) => HalfCells {
                y: self.place.y,
                ..self.place.on_a_cell()
            },
            (false, true) => self.place,
        };
        place.y += i32::from(geometry.is_sunk(theme));
        place
    }

    /// The dots on each side of the middle column.
    fn reach(&self, geometry: &Geometry, theme: &Theme) -> i32 {
        if self.is_rounded(theme) {
            i32::from(geometry.fine_reach(self.disk.size())) + self.spread
        } else {
            2 * i32::from(geometry.reach(self.disk.size()))
        }
    }

    fn texture(&self, theme: &Theme) -> Texture {
        match (self.finish, self.disk.shade()) {
            _ if theme.blends() => Texture::Solid,
            (Finish::Dimmed, _) => Texture::Faint,
            (_, Some(Shade::Dark)) => Texture::Hatched,
            _ => Texture::Open,
        }
    }

    fn is_patterned(&self, theme: &Theme) -> bool {
        matches!(self.texture(theme), Texture::Hatched | Texture::Faint)
    }

    /// Quarter blocks have no patterns, so a patterned disk keeps its corners.
    fn is_rounded(&self, theme: &Theme) -> bool {
        theme.has_fine_lines() && !self.is_patterned(theme)
    }

    /// `thing` tells this disk's dots from those of the others.
    pub fn draw(&self, thing: u8, geometry: &Geometry, theme: &Theme, bitmap: &mut Bitmap) {
        let corner = self.corner(geometry, theme);
        let reach = self.reach(geometry, theme);
        let height = 2 * i32::from(geometry.disk_rows());
        let paint = self.paint(theme, geometry.sizes);
        let texture = self.texture(theme);
        for row in 0..height {
            let inset = if self.is_rounded(theme) {
                inset(row, height).min(reach - 1)
            } else {
                0
            };
            let across = corner.x - reach + inset..corner.x + 2 + reach - inset;
            let colour = paint.lit(light(row, height));
            bitmap.fill(
                across,
                corner.y + row,
                Dot {
                    colour,
                    thing,
                    texture,
                },
            );
        }
    }

    /// Writes the disk's number over its picture, and in ASCII its ends.
    pub fn write(&self, geometry: &Geometry, brush: &mut Brush) {
        let theme = brush.theme;
        let corner = self.corner(geometry, theme);
        let rows = i32::from(geometry.disk_rows());
        let colour = self.paint(theme, geometry.sizes).lit(1.0);
        let middle = (corner.x + 1).div_euclid(2);
        let columns = self.reach(geometry, theme) / 2;
        if theme.is_ascii() {
            for row in corner.y / 2..corner.y / 2 + rows {
                brush.put(middle - columns, row, '[', Style::new().fg(colour));
                brush.put(middle + columns, row, ']', Style::new().fg(colour));
            }
        }
        // The number needs a row that the disk fills, which a thin disk between two rows has not.
        if rows == 1 && corner.y.rem_euclid(2) == 1 {
            return;
        }
        let row = middle_row(corner, geometry);
        let is_patterned = self.is_patterned(theme);
        let has_room = self.label.chars().count() as i32 + 6 <= 2 * columns + 1;
        let label = if is_patterned && has_room {
            format!(" {} ", self.label)
        } else {
            self.label.clone()
        };
        let style = if theme.blends() {
            Style::new().fg(theme.ink).bg(colour)
        } else if theme.is_ascii() || is_patterned {
            Style::new().fg(colour)
        } else {
            Style::new().reversed()
        };
        brush.write(
            middle - label.chars().count() as i32 / 2,
            row,
            &label,
            style.bold(),
        );
    }

    /// Points at the disk from both sides.
    pub fn mark(&self, geometry: &Geometry, brush: &mut Brush) {
        let corner = self.corner(geometry, brush.theme);
        let side = (self.reach(geometry, brush.theme) + 1) / 2 + 1;
        brush.point_at(corner.x / 2, side, middle_row(corner, geometry));
    }
}

/// The screen's row through the middle of the disk whose top edge is at `corner`.
fn middle_row(corner: HalfCells, geometry: &Geometry) -> i32 {
    (corner.y + i32::from(geometry.disk_rows()) - 1 + corner.y.rem_euclid(2)).div_euclid(2)
}

/// How far a row of dots is from the disk's middle, from -1 at the top to 1 at the bottom.
fn latitude(row: i32, height: i32) -> f32 {
    (2 * row + 1 - height) as f32 / height as f32
}

/// The dots that a row lacks at each end. A dot is half as wide as it is tall.
fn inset(row: i32, height: i32) -> i32 {
    if height == 2 {
        return i32::from(row == 0);
    }
    let curve = 1.0 - (1.0 - latitude(row, height).powi(2)).sqrt();
    (ROUNDNESS * height as f32 * curve).round() as i32
}

/// The two middle rows share the disk's own colour, as its number lies across both.
fn light(row: i32, height: i32) -> f32 {
    let (half, is_upper) = (height / 2, row < height / 2);
    let from_the_middle = if is_upper { half - 1 - row } else { row - half };
    let part = if half == 1 {
        SLIGHT
    } else {
        from_the_middle as f32 / (half - 1) as f32
    };
    1.0 + part * (if is_upper { HIGHLIGHT } else { SHADOW } - 1.0)
}
