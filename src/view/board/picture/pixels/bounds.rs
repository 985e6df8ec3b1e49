//! Points and rectangles, in pixels.

/// A place in the window, counted in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    pub fn nearest(x: f32, y: f32) -> Self {
        Self {
            x: x.round() as i32,
            y: y.round() as i32,
        }
    }
}

/// A rectangle of pixels. The right and the bottom edge are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub const fn is_empty(self) -> bool {
        self.width() <= 0 || self.height() <= 0
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// What is left above, below and on each side of `hole`.
    pub fn without(self, hole: Self) -> Vec<Self> {
        let hole = self.intersection(hole);
        if hole.is_empty() {
            return vec![self];
        }
        let mut pieces = vec![self, self, hole, hole];
        pieces[0].bottom = hole.top;
        pieces[1].top = hole.bottom;
        (pieces[2].left, pieces[2].right) = (self.left, hole.left);
        (pieces[3].left, pieces[3].right) = (hole.right, self.right);
        pieces.retain(|piece| !piece.is_empty());
        pieces
    }
}
