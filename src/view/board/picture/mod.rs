//! The picture of a board. It is worked out once as shapes, which a painter then draws.

mod cells;
mod flight;
mod geometry;
pub mod goal;
mod shapes;
mod triumph;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::widgets::Widget;

use self::cells::CellPainter;
use self::geometry::Geometry;
use self::shapes::Shapes;
use crate::app::board::snapshot::picture::{Arrow, PictureView};
use crate::app::{Target, Targets};
use crate::settings::Keymap;
use crate::view::context::RenderContext;
use crate::view::theme::Theme;
use crate::view::window::TooSmall;

pub struct Picture<'a> {
    theme: &'a Theme,
    /// With a keymap the board is one to play on, and each peg is labelled with its key.
    keymap: Option<&'a Keymap>,
    view: &'a PictureView,
    arrows: &'a [Arrow],
}

impl<'a> Picture<'a> {
    pub const fn still(theme: &'a Theme, view: &'a PictureView) -> Self {
        Self {
            theme,
            keymap: None,
            view,
            arrows: &[],
        }
    }

    pub fn in_play(cx: RenderContext<'a>, view: &'a PictureView) -> Self {
        let most_arrows = if cx.is_roomy { 2 } else { 1 };
        Self {
            theme: cx.theme,
            keymap: Some(cx.keymap),
            view,
            arrows: &view.arrows[..view.arrows.len().min(most_arrows)],
        }
    }

    /// The part of `area` that the picture covers, or nothing if it doesn't fit.
    pub fn extent(&self, area: Rect) -> Option<Rect> {
        self.geometry(area).map(|geometry| geometry.area)
    }

    fn geometry(&self, area: Rect) -> Option<Geometry> {
        let rows_for_the_hand = u16::from(self.keymap.is_some());
        let sky_rows = rows_for_the_hand.max(self.arrows.len() as u16);
        Geometry::fit(area, self.view.rules, &self.view.disks, sky_rows)
    }

    pub fn render_with_targets(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Some(geometry) = self.geometry(area) else {
            let need = "for this many disks";
            return TooSmall {
                theme: self.theme,
                need,
            }
            .render(area, buffer);
        };
        self.render(area, buffer);
        let extent = geometry.area;
        targets.focus = self
            .view
            .cursor
            .map(|peg| Point::new(geometry.centre(peg), geometry.labels));
        // A peg can be clicked anywhere above or below it.
        let rules = self.view.rules;
        let width = extent.width / u16::from(rules.peg_count());
        for &peg in rules.pegs() {
            let x = extent.x + width * peg.index() as u16;
            targets.add(Rect { x, width, ..area }, Target::Peg(peg));
        }
    }
}

impl Widget for &Picture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(geometry) = self.geometry(area) else {
            return;
        };
        let Picture {
            theme,
            keymap,
            view,
            arrows,
        } = *self;
        let painter = CellPainter {
            theme,
            keymap,
            view,
            arrows,
        };
        painter.paint(&Shapes::new(view, geometry), area, buffer);
    }
}
