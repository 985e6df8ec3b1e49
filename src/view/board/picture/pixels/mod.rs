//! The painter that turns shapes into sprites, for a terminal that can show pictures.
//!
//! It only says which sprite goes where. `sprite.rs` shades them, and the terminal keeps them.

mod bounds;
mod image;
mod lettering;
mod light;
mod proportions;
pub mod scene;
mod solid;
pub mod sprite;

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use self::bounds::Pixel;
use self::proportions::Proportions;
use self::scene::Scene;
use self::sprite::{GLASS_OPACITY, Half, Sprite};
use super::brush::Brush;
use super::shapes::{DiskShape, Shapes};
use crate::app::board::snapshot::picture::PictureView;
use crate::puzzle::{Disk, MAX_DISKS};
use crate::solver::Role;
use crate::view::theme::Theme;
use crate::view::theme::colour::Rgb;
use crate::view::theme::toy::{Finish, PegFinish, ToyColours};

/// The layers, from the back to the front. A peg stands between the two halves of its rings.
#[derive(Clone, Copy)]
enum Layer {
    Base,
    PegShadows,
    Silhouettes,
    FarHalves,
    Pegs,
    NearHalves,
    Pointers,
}

impl Layer {
    /// Each layer has room for a shadow, a ring and its number at every level of a stack.
    const PLACES: usize = 200;

    const fn depth(self, within: usize) -> usize {
        self as usize * Self::PLACES + within
    }
}

pub struct PixelPainter<'a> {
    scene: &'a Scene<'a>,
    theme: &'a Theme,
    colours: &'a ToyColours,
    proportions: Proportions,
}

impl<'a> PixelPainter<'a> {
    /// Gives nothing if the disks are hidden or too thin.
    pub fn new(
        scene: &'a Scene<'a>,
        theme: &'a Theme,
        view: &PictureView,
        shapes: &Shapes,
    ) -> Option<Self> {
        view.disks.position()?;
        let painter = Self {
            scene,
            theme,
            colours: theme.toy.as_ref()?,
            proportions: Proportions::new(shapes.geometry, scene.cell)?,
        };
        scene.require(painter.all_sprites(view, shapes));
        Some(painter)
    }

    /// All that this board may come to show, so that no move has to wait for a sprite. What a board
    /// shows at rest comes first.
    fn all_sprites(&self, view: &PictureView, shapes: &Shapes) -> Vec<Sprite> {
        let mut pegs = vec![PegFinish::Plain, PegFinish::Goal];
        let mut finishes = vec![Finish::Plain, Finish::Silhouette];
        if view.has_roles {
            pegs.extend([Role::Source, Role::Target, Role::Spare].map(PegFinish::Role));
            finishes.push(Finish::Dimmed);
        }
        finishes.extend([Finish::Gold, Finish::Ghost]);
        if view.has_gold_disks {
            pegs.push(PegFinish::Diamond);
            finishes = vec![Finish::Gold];
        }
        let mut sprites = vec![self.base(shapes), self.proportions.peg_shadow()];
        sprites.extend(pegs.into_iter().map(|finish| self.peg(finish)));
        sprites.extend(
            lettering::ALPHABET
                .chars()
                .map(|letter| self.letter(letter, Rgb::INK)),
        );
        sprites.extend(['▸', '◂'].map(|letter| self.pointer(letter)));
        sprites.extend(
            view.all_disks()
                .map(|disk| self.proportions.ring_shadow(disk.size())),
        );
        for finish in finishes {
            let parts = view.all_disks().flat_map(|disk| self.ring(disk, finish));
            sprites.extend(parts.map(|(sprite, _)| sprite));
        }
        sprites
    }

    /// Paints nothing, and says so, while any sprite of this frame is still being made.
    pub fn try_to_paint(&self, shapes: &Shapes, brush: &mut Brush) -> bool {
        self.scene.clip_to(brush.area);
        let is_painted = self.scene.all_or_none(|| self.place_all(shapes));
        if is_painted {
            for shape in shapes.stacks.iter().flatten().chain(&shapes.flying) {
                self.write_unseen(shape, brush);
            }
        }
        is_painted
    }

    fn place_all(&self, shapes: &Shapes) {
        let (scene, proportions) = (self.scene, &self.proportions);
        scene.place(
            self.base(shapes),
            proportions.middle_of_base(),
            Layer::Base.depth(0),
        );
        for &(peg, finish) in &shapes.pegs {
            let foot = proportions.foot_of(peg);
            scene.place(proportions.peg_shadow(), foot, Layer::PegShadows.depth(0));
            scene.place(self.peg(finish), foot, Layer::Pegs.depth(0));
        }
        for shape in &shapes.silhouettes {
            self.place_ring(shape, (MAX_DISKS - shape.disk.size()).into());
        }
        for stack in &shapes.stacks {
            for (level, shape) in stack.iter().enumerate() {
                let shadow = proportions.ring_shadow(shape.disk.size());
                let underside = proportions.underside_of(shape);
                scene.place(shadow, underside, Layer::NearHalves.depth(3 * level));
                self.place_ring(shape, 3 * level + 1);
            }
        }
        for (level, shape) in shapes.flying.iter().enumerate() {
            self.place_ring(shape, Layer::PLACES - 2 * (shapes.flying.len() - level));
        }
        if let Some(shape) = shapes.marked() {
            let front = proportions.front_of(shape);
            for (pointer, side) in [('▸', -1), ('◂', 1)] {
                let x = front.x + side * proportions.clearance_of(shape);
                let place = Pixel {
                    x,
                    ..proportions.centre_of(shape)
                };
                scene.place(self.pointer(pointer), place, Layer::Pointers.depth(0));
            }
        }
    }

    fn place_ring(&self, shape: &DiskShape, within_layer: usize) {
        let centre = self.proportions.centre_of(shape);
        for (sprite, layer) in self.ring(shape.disk, shape.finish) {
            self.scene.place(sprite, centre, layer.depth(within_layer));
        }
        if self.proportions.geometry.is_thin() {
            return;
        }
        let advance = (lettering::ADVANCE * f32::from(self.proportions.letter_height())) as i32;
        let mut place = self.proportions.front_of(shape);
        place.x -= advance * (shape.label.width() as i32 - 1) / 2;
        for letter in shape.label.chars() {
            if letter != ' ' {
                let depth = Layer::NearHalves.depth(within_layer + 1);
                self.scene
                    .place(self.letter(letter, Rgb::INK), place, depth);
            }
            place.x += advance;
        }
    }

    /// The label is text as well, behind its ring, for screen readers and for copying.
    fn write_unseen(&self, shape: &DiskShape, brush: &mut Brush) {
        let geometry = &self.proportions.geometry;
        if shape.is_still(geometry) && !geometry.is_thin() {
            let left = shape.place.x as i32 - shape.label.width() as i32 / 2;
            let row = shape.place.y as i32 + i32::from(geometry.disk_rows() / 2);
            let background = self.theme.background.raised(0.0).at(self.theme.depth);
            brush.write(left, row, &shape.label, Style::new().fg(background));
        }
    }

    fn letter(&self, letter: char, colour: Rgb) -> Sprite {
        let height = self.proportions.letter_height();
        Sprite::Letter {
            letter,
            height,
            colour,
        }
    }

    fn pointer(&self, letter: char) -> Sprite {
        self.letter(letter, Rgb::ink_for(self.theme.background.raised(0.0)))
    }

    fn base(&self, shapes: &Shapes) -> Sprite {
        Sprite::Base(self.proportions.plank(), self.colours.base(shapes.base))
    }

    /// The goal's peg has a painted tip, and a peg with a role is painted all over.
    fn peg(&self, finish: PegFinish) -> Sprite {
        let (wood, paint) = (self.colours.peg_wood, self.colours.peg(finish));
        let post = self.proportions.post();
        let (shaft, tip) = match finish {
            PegFinish::Diamond => return Sprite::Needle(post, paint),
            PegFinish::Plain => (wood, wood),
            PegFinish::Goal => (wood, paint),
            PegFinish::Role(_) => (paint, paint),
        };
        Sprite::Peg { post, shaft, tip }
    }

    fn ring(&self, disk: Disk, finish: Finish) -> Vec<(Sprite, Layer)> {
        let ring = self.proportions.ring(disk.size());
        let colour = self.ring_colour(disk, finish);
        match finish {
            Finish::Silhouette | Finish::Ghost => {
                let background = self.theme.background.raised(0.0);
                let tint = background.mixed(colour, finish.opacity() / GLASS_OPACITY);
                vec![(
                    Sprite::Glass {
                        ring,
                        tint,
                        background,
                    },
                    Layer::Silhouettes,
                )]
            }
            Finish::Plain | Finish::Gold | Finish::Dimmed => vec![
                (Sprite::Ring(ring, colour, Half::Far), Layer::FarHalves),
                (Sprite::Ring(ring, colour, Half::Near), Layer::NearHalves),
            ],
        }
    }

    fn ring_colour(&self, disk: Disk, finish: Finish) -> Rgb {
        let sizes = self.proportions.geometry.sizes;
        let colour = self.colours.disk(disk, sizes, finish);
        if finish != Finish::Dimmed {
            return colour;
        }
        self.theme.background.dimmed(colour)
    }
}
