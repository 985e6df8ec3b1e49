//! The board's geometry in pixels, seen from a little above.
//!
//! From there a ring's near side hangs lower than its middle. The view is tilted as far as leaves
//! every ring in sight, and the base clear of the labels.

use ratatui::layout::Size;

use super::bounds::Pixel;
use super::solid::{Plank, Post, Ring, Tilt};
use super::sprite::Sprite;
use crate::puzzle::Peg;
use crate::view::board::picture::geometry::{EIGHTHS, Geometry};
use crate::view::board::picture::shapes::DiskShape;

/// A ring of fewer pixels has no room for its number, or else to look round.
const THINNEST_NUMBERED_RING: f32 = 10.5;
const THINNEST_RING: f32 = 2.0;
/// The sine of the steepest angle from which the toy is seen.
const STEEPEST_TILT: f32 = 0.19;
/// Heights are this part of what the cells take, which leaves sky over a ring in the hand.
const FORESHORTENING: f32 = 0.88;
/// The part of a row that is left empty between the base and the labels.
const GAP_OVER_LABELS: f32 = 0.1;

pub struct Proportions {
    pub geometry: Geometry,
    column: f32,
    row: f32,
    /// A ring's.
    thickness: f32,
    /// How far the top of the base is raised, to make room for its near edge.
    lift: f32,
    /// From the middle of the base's top to the foot of its near edge.
    base_height: f32,
    tilt: Tilt,
}

impl Proportions {
    pub fn new(geometry: Geometry, cell: Size) -> Option<Self> {
        let (column, row) = (f32::from(cell.width), f32::from(cell.height));
        let thickness = f32::from(geometry.thickness) / f32::from(EIGHTHS) * row * FORESHORTENING;
        let thinnest = if geometry.is_thin() {
            THINNEST_RING
        } else {
            THINNEST_NUMBERED_RING
        };
        if geometry.labels_are_on_the_base() || thickness < thinnest {
            return None;
        }
        // Thin rings are seen from as high as those of one row, or they would be flat.
        let whole_rows = f32::from(geometry.disk_rows()) * row * FORESHORTENING;
        let lift = 0.36 * whole_rows;
        let base_rows = f32::from(geometry.labels - geometry.base);
        let base_height = (base_rows - GAP_OVER_LABELS) * row + lift;

        let widest = (geometry.reach(geometry.sizes) + 0.5) * column;
        let most_droop = (0.65 * whole_rows).min(0.62 * base_height);
        Some(Self {
            geometry,
            column,
            row,
            thickness,
            lift,
            base_height,
            tilt: Tilt::with_sine((most_droop / widest).min(STEEPEST_TILT)),
        })
    }

    /// Small rings are widened so as not to look like beads, and large ones keep off the base's
    /// end.
    fn radius(&self, size: u8) -> f32 {
        let in_cells = |size: u8| (self.geometry.exact_reach(size) + 0.5) * self.column;
        0.86 * in_cells(size) + 0.09 * in_cells(self.geometry.sizes)
    }

    pub fn ring(&self, size: u8) -> Ring {
        Ring {
            radius: self.radius(size) as u16,
            thickness: self.thickness.ceil() as u16,
            hole: self.post().radius + 2,
            tilt: self.tilt,
        }
    }

    pub fn post(&self) -> Post {
        let radius = (0.4 * self.column + 0.085 * self.thickness).min(0.3 * self.radius(1));
        let rows = f32::from(self.geometry.base - self.geometry.peg_top);
        Post {
            radius: radius.max(1.0) as u16,
            height: (rows * self.row * FORESHORTENING) as u16,
            tilt: self.tilt,
        }
    }

    pub fn plank(&self) -> Plank {
        let depth = 1.12 * self.radius(self.geometry.sizes);
        let edge = self.base_height - depth * self.tilt.sine();
        Plank {
            half_width: (f32::from(self.geometry.extent().width) * self.column / 2.0) as u16,
            half_depth: depth as u16,
            thickness: edge.min(0.3 * self.thickness + 0.4 * self.row) as u16,
            tilt: self.tilt,
        }
    }

    pub fn ring_shadow(&self, size: u8) -> Sprite {
        self.shadow(self.radius(size) + 0.05 * self.thickness)
    }

    pub fn peg_shadow(&self) -> Sprite {
        self.shadow(2.6 * f32::from(self.post().radius))
    }

    fn shadow(&self, radius: f32) -> Sprite {
        Sprite::Shadow {
            across: radius as u16,
            down: (radius * self.tilt.sine() + 0.04 * self.thickness).ceil() as u16,
        }
    }

    fn floor(&self) -> f32 {
        f32::from(self.geometry.base) * self.row - self.lift
    }

    pub fn middle_of_base(&self) -> Pixel {
        let extent = self.geometry.extent();
        let middle = f32::from(extent.left() + extent.right()) / 2.0;
        Pixel::nearest(middle * self.column, self.floor())
    }

    pub fn foot_of(&self, peg: Peg) -> Pixel {
        let middle = f32::from(self.geometry.centre(peg)) + 0.5;
        Pixel::nearest(middle * self.column, self.floor())
    }

    pub fn centre_of(&self, shape: &DiskShape) -> Pixel {
        let Geometry { peg_top, area, .. } = self.geometry;
        let tip = self.floor() - f32::from(self.post().height);
        // The sky isn't foreshortened, so that a ring in the hand hangs clear of the tip.
        let rows = shape.place.y - f32::from(peg_top);
        let scale = if rows < 0.0 { 1.0 } else { FORESHORTENING };
        let middle = tip + rows * self.row * scale + self.thickness / 2.0;
        let highest = f32::from(area.y) * self.row + self.ring(shape.disk.size()).half_height();
        Pixel::nearest((shape.place.x + 0.5) * self.column, middle.max(highest))
    }

    pub fn letter_height(&self) -> u16 {
        (0.26 * self.thickness + 0.28 * self.row) as u16
    }

    /// The point of a ring that is nearest to the eye.
    pub fn front_of(&self, shape: &DiskShape) -> Pixel {
        let mut front = self.centre_of(shape);
        front.y += (self.ring(shape.disk.size()).core_radius() * self.tilt.sine()) as i32;
        front
    }

    /// How far from a ring's middle a pointer stands.
    pub fn clearance_of(&self, shape: &DiskShape) -> i32 {
        (self.radius(shape.disk.size()) + 0.7 * self.column) as i32
    }

    pub fn underside_of(&self, shape: &DiskShape) -> Pixel {
        let mut underside = self.centre_of(shape);
        underside.y += (self.thickness / 2.0) as i32;
        underside
    }
}
