//! The picture of a board. It is worked out once as shapes, which a painter then draws.

mod brush;
mod cells;
mod flight;
pub mod geometry;
pub mod goal;
mod labels;
mod marks;
pub mod pixels;
mod shapes;
mod triumph;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::widgets::Widget;

use self::brush::Brush;
use self::geometry::Geometry;
use self::labels::Labels;
use self::pixels::PixelPainter;
use self::pixels::scene::Scene;
use self::shapes::Shapes;
use crate::app::board::snapshot::picture::PictureView;
use crate::app::{Target, Targets};
use crate::settings::Keymap;
use crate::view::context::RenderContext;
use crate::view::theme::Theme;

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    theme: &'a Theme,
    /// With a keymap the board is one to play on, and each peg is labelled with its key.
    keymap: Option<&'a Keymap>,
    view: &'a PictureView,
    /// Disks will be lifted, and need room above the pegs.
    has_hand: bool,
    /// Missing where the picture must be in characters.
    scene: Option<&'a Scene<'a>>,
}

impl<'a> Picture<'a> {
    pub const fn still(cx: RenderContext<'a>, view: &'a PictureView) -> Self {
        Self {
            theme: cx.theme,
            keymap: None,
            view,
            has_hand: false,
            scene: cx.scene,
        }
    }

    pub const fn on_show(cx: RenderContext<'a>, view: &'a PictureView) -> Self {
        Self {
            has_hand: true,
            ..Self::still(cx, view)
        }
    }

    pub const fn in_play(cx: RenderContext<'a>, view: &'a PictureView) -> Self {
        Self {
            keymap: Some(cx.keymap),
            ..Self::on_show(cx, view)
        }
    }

    pub fn lists_goal(&self) -> bool {
        self.view.lists_goal()
    }

    /// Gives nothing if the picture doesn't fit.
    pub fn geometry(&self, area: Rect) -> Option<Geometry> {
        Geometry::fit(area, self.view, self.has_hand)
    }

    fn draw(&self, geometry: Geometry, area: Rect, buffer: &mut Buffer) {
        let (theme, keymap, view) = (self.theme, self.keymap, self.view);
        let shapes = Shapes::new(view, geometry);
        let mut brush = Brush {
            buffer,
            area,
            theme,
        };
        let in_pixels = self
            .scene
            .and_then(|scene| PixelPainter::new(scene, theme, view, &shapes));
        if !in_pixels.is_some_and(|painter| painter.try_to_paint(&shapes, &mut brush)) {
            cells::paint(&shapes, &mut brush);
        }
        marks::draw(view, &shapes, &mut brush);
        let labels = Labels {
            theme,
            keymap,
            view,
            geometry: &geometry,
        };
        labels.draw(&mut brush);
    }

    /// A peg can be clicked anywhere above or below it.
    pub fn add_targets(&self, geometry: &Geometry, targets: &mut Targets) {
        let cursor = self.view.cursor;
        targets.focus = cursor.map(|peg| Point::new(geometry.centre(peg), geometry.labels));
        for &peg in self.view.rules.pegs() {
            targets.add(geometry.lane_of(peg), Target::Peg(peg));
        }
    }
}

impl Widget for &Picture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if let Some(geometry) = self.geometry(area) {
            self.draw(geometry, area, buffer);
        }
    }
}
