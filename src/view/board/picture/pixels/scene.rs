//! The sprites of one frame, and where they go. It is to pictures what a `Buffer` is to text.

use std::cell::{Cell, RefCell};

use ratatui::layout::{Rect, Size};

use super::bounds::{Bounds, Pixel};
use super::sprite::Sprite;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub sprite: Sprite,
    /// Where the whole sprite would be, and the part of that which is seen.
    pub whole: Bounds,
    pub seen: Bounds,
    /// A greater depth is further in front.
    pub depth: usize,
}

/// Widgets share the scene as they share the theme, so what they add is kept in cells.
pub struct Scene<'a> {
    /// In pixels.
    pub cell: Size,
    is_loaded: &'a dyn Fn(&Sprite) -> bool,
    required: RefCell<Vec<Sprite>>,
    placements: RefCell<Vec<Placement>>,
    /// Sprites are cut off outside this.
    clip: Cell<Rect>,
}

impl<'a> Scene<'a> {
    /// `is_loaded` says whether the terminal has a sprite.
    pub fn new(cell: Size, is_loaded: &'a dyn Fn(&Sprite) -> bool) -> Self {
        Self {
            cell,
            is_loaded,
            required: RefCell::default(),
            placements: RefCell::default(),
            clip: Cell::default(),
        }
    }

    /// Asks for these sprites, which are made in this order.
    pub(super) fn require(&self, sprites: Vec<Sprite>) {
        self.required.borrow_mut().extend(sprites);
    }

    /// Keeps what `place_all` places only if the terminal has every sprite of it, and says whether it has.
    pub(super) fn all_or_none(&self, place_all: impl FnOnce()) -> bool {
        let before = self.placements.borrow().len();
        place_all();
        let mut placements = self.placements.borrow_mut();
        let are_loaded = placements[before..]
            .iter()
            .all(|it| (self.is_loaded)(&it.sprite));
        if !are_loaded {
            placements.truncate(before);
        }
        are_loaded
    }

    pub(super) fn place(&self, sprite: Sprite, anchor: Pixel, depth: usize) {
        let around = sprite.bounds();
        let whole = Bounds {
            left: anchor.x + around.left,
            top: anchor.y + around.top,
            right: anchor.x + around.right,
            bottom: anchor.y + around.bottom,
        };
        let seen = whole.intersection(self.bounds_of(self.clip.get()));
        if !seen.is_empty() {
            self.placements.borrow_mut().push(Placement {
                sprite,
                whole,
                seen,
                depth,
            });
        }
    }

    pub(super) fn clip_to(&self, area: Rect) {
        self.clip.set(area);
    }

    /// Cuts `area` out of every sprite so far, as they would show through blank cells.
    pub fn clear(&self, area: Rect) {
        let area = self.bounds_of(area);
        for placement in self.placements.take() {
            for seen in placement.seen.without(area) {
                let piece = Placement { seen, ..placement };
                self.placements.borrow_mut().push(piece);
            }
        }
    }

    /// The sprites that were asked for, and those that were placed.
    pub fn finish(self) -> (Vec<Sprite>, Vec<Placement>) {
        (self.required.take(), self.placements.take())
    }

    fn bounds_of(&self, area: Rect) -> Bounds {
        let (width, height) = (i32::from(self.cell.width), i32::from(self.cell.height));
        Bounds {
            left: i32::from(area.left()) * width,
            top: i32::from(area.top()) * height,
            right: i32::from(area.right()) * width,
            bottom: i32::from(area.bottom()) * height,
        }
    }
}
