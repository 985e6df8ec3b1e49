//! The picture of a goal that isn't one tower, beside the board or above it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use ratatui::widgets::Widget;

use super::Picture;
use super::geometry::{Geometry, Scale};
use crate::app::board::snapshot::picture::PictureView;
use crate::puzzle::Peg;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::text::{middle, top_rows};

/// A board that is only a preview can do with lanes this narrow.
const PREVIEW_LANE: u16 = 7;

/// Where the card goes.
enum Side {
    /// In at most this percentage of the width.
    Beside(u32),
    /// If that leaves a board in play so many rows of sky, for a hint's words.
    Above(u16),
}

/// The first of these that fits is taken. The early ones leave the board the larger.
const PLACES: [(Scale, Side); 9] = [
    (Scale::Large, Side::Beside(45)),
    (Scale::LargePacked, Side::Beside(45)),
    (Scale::Small, Side::Beside(48)),
    (Scale::Packed, Side::Beside(48)),
    (Scale::Tiny, Side::Beside(40)),
    (Scale::Packed, Side::Above(3)),
    (Scale::Tiny, Side::Above(3)),
    (Scale::Tiny, Side::Beside(50)),
    (Scale::Tiny, Side::Above(1)),
];

/// A board and its goal's picture, laid out. This depends only on the puzzle and the area.
pub struct BoardAndGoal<'a> {
    cx: RenderContext<'a>,
    picture: Picture<'a>,
    /// It marks the goal on its pegs only if there is no card.
    board: PictureView,
    pub board_area: Rect,
    card: Option<(Rect, Scale)>,
}

impl<'a> BoardAndGoal<'a> {
    pub fn new(cx: RenderContext<'a>, picture: Picture<'a>, area: Rect) -> Self {
        let mut layout = Self {
            cx,
            picture,
            board: picture.view.clone(),
            board_area: area,
            card: None,
        };
        if !layout.board.lists_goal() {
            return layout;
        }
        layout.board.marks_goal = false;
        for (scale, side) in PLACES {
            let size = layout.card_size(scale);
            let areas = match side {
                Side::Beside(share) => layout.beside(size, share),
                Side::Above(sky) => layout.above(size, sky),
            };
            if let Some([board_area, card_area]) = areas
                && layout.is_the_smaller(scale, board_area)
            {
                return Self {
                    board_area,
                    card: Some((card_area, scale)),
                    ..layout
                };
            }
        }
        layout.board.marks_goal = true;
        layout
    }

    fn card_size(&self, scale: Scale) -> Size {
        let model = self.model(scale, Point::ORIGIN);
        let margins = Card::margins(self.cx);
        // The ends of the base stand in the card's padding.
        let padding = margins.width / 2;
        Size::new(
            model.extent().width + margins.width - padding,
            model.area.height + margins.height,
        )
    }

    /// The goal's disks are no larger than the board's, unless they are as small as they come.
    fn is_the_smaller(&self, scale: Scale, board_area: Rect) -> bool {
        let widest = |geometry: Geometry| geometry.reach(geometry.sizes);
        let model = self.model(scale, Point::ORIGIN);
        let is_larger =
            |board: Geometry| widest(board) >= widest(model) && board.thickness >= model.thickness;
        scale == Scale::Tiny || self.board_in(board_area).is_some_and(is_larger)
    }

    fn model(&self, scale: Scale, corner: Point) -> Geometry {
        Geometry::model(self.board.rules, &self.board.goal, scale, corner)
    }

    /// The board in `area`, if its disks can still be told apart there.
    fn board_in(&self, area: Rect) -> Option<Geometry> {
        let geometry = Geometry::fit(area, &self.board, self.picture.has_hand)?;
        let mut least_lane = u16::from(geometry.sizes) + 3;
        if !self.picture.has_hand {
            least_lane = least_lane.min(PREVIEW_LANE);
        }
        let is_wide_enough = geometry.lane_of(Peg::A).width >= least_lane;
        (is_wide_enough && !geometry.is_thin()).then_some(geometry)
    }

    /// The card stands on the same desk as the board.
    fn beside(&self, size: Size, share: u32) -> Option<[Rect; 2]> {
        let area = self.board_area;
        if u32::from(size.width) * 100 > u32::from(area.width) * share || size.height > area.height
        {
            return None;
        }
        let board_area = Rect {
            width: area.width - size.width - 1,
            ..area
        };
        let board = self.board_in(board_area)?;
        let x = (board.extent().right() + 3).min(board_area.right() + 1);
        let y = (board.labels + 1).saturating_sub(size.height).max(area.y);
        Some([board_area, Rect::from((Point::new(x, y), size))])
    }

    fn above(&self, size: Size, sky: u16) -> Option<[Rect; 2]> {
        let area = self.board_area;
        let height = area.height.checked_sub(size.height)?;
        let board_area = Rect {
            y: area.y + size.height,
            height,
            ..area
        };
        let board = self.board_in(board_area)?;

        let is_cramped = self.picture.has_hand && board.sky().height < sky;
        if is_cramped || size.width > area.width {
            return None;
        }
        let card = middle(top_rows(area, size.height), size.width, size.height);
        Some([board_area, card])
    }

    pub fn goal_area(&self) -> Option<Rect> {
        self.card.map(|(place, _)| place)
    }

    pub fn board(&self) -> Picture<'_> {
        Picture {
            view: &self.board,
            ..self.picture
        }
    }

    pub fn render(&self, buffer: &mut Buffer) {
        if let Some((place, scale)) = self.card {
            let inner = Card::new(self.cx, "Goal").draw(place, buffer);
            let view = self.board.of_the_goal();
            let corner = Point::new(place.x + (inner.x - place.x) / 2, inner.y);
            let model = self.model(scale, corner);
            let small = Picture {
                keymap: None,
                view: &view,
                ..self.picture
            };
            small.draw(model, model.extent(), buffer);
        }
        self.board().render(self.board_area, buffer);
    }
}
