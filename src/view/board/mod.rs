//! A screen with a board: the board's area, and the lines under it.
//!
//! The board holds still. What comes and goes is drawn over it, or on rows that are always kept.

mod chain;
mod layout;
pub mod picture;
mod race;
mod status;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use self::chain::ChainOfLinks;
use self::layout::BoardLayout;
use self::picture::Picture;
use self::picture::geometry::Geometry;
use self::picture::goal::BoardAndGoal;
use self::race::RaceTrack;
use self::status::Figures;
use self::timeline::Timeline;
use super::context::RenderContext;
use super::panels;
use super::panels::result::ResultPanel;
use super::widgets::card::Card;
use super::widgets::text::{READING_WIDTH, rows};
use super::window::TooSmall;
use crate::app::board::snapshot::BoardView;
use crate::app::board::snapshot::picture::PictureView;
use crate::app::screens::practice::Heading;
use crate::app::{Targets, Tone};
use crate::puzzle::Peg;

const WIDEST_MESSAGE: u16 = READING_WIDTH + 20;
const MESSAGE_ROWS: u16 = 2;
/// With less room than this beside the tower, the result covers it.
const NARROWEST_RESULT: u16 = 24;

#[derive(Clone, Copy)]
pub struct BoardScreen<'a> {
    pub cx: RenderContext<'a>,
    pub view: &'a BoardView<'a>,
    /// The move number that is being typed, if one is.
    pub go_to: Option<&'a str>,
    /// Its prompt is shown when the board has no message.
    pub heading: Option<&'a Heading<'a>>,
}

impl<'a> BoardScreen<'a> {
    pub const fn new(
        cx: RenderContext<'a>,
        view: &'a BoardView<'a>,
        go_to: Option<&'a str>,
    ) -> Self {
        Self {
            cx,
            view,
            go_to,
            heading: None,
        }
    }

    /// The picture and the panels.
    fn render_area(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let BoardScreen { cx, view, .. } = *self;
        let Some(picture) = &view.picture else {
            let words = "The clock is stopped.\nPress {pause} to go on.";
            let text = cx.words(words, area.width, Style::new());
            return Card::new(cx, "Paused").draw_around(text, area, buffer);
        };
        let layout = BoardLayout::new(&view.panels, cx, area);
        for (panel, place) in layout.panels {
            panels::render(panel, cx, place, buffer, targets);
        }
        if let Some(place) = layout.picture {
            self.render_picture(picture, place, buffer, targets);
        }
    }

    /// The toy, with the reasoning in its sky and the result in front of its empty pegs.
    fn render_picture(
        &self,
        view: &PictureView,
        area: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let (cx, theme) = (self.cx, self.cx.theme);
        let layout = BoardAndGoal::new(cx, Picture::in_play(cx, view), area);
        let picture = layout.board();
        let Some(geometry) = picture.geometry(layout.board_area) else {
            let need = "for this many disks";
            return TooSmall { theme, need }.render(area, buffer);
        };
        layout.render(buffer);
        picture.add_targets(&geometry, targets);
        if let Some(reasoning) = &self.view.reasoning
            && view.flight.is_none()
        {
            // The arrow's row is kept if the sky can spare it, so that the words don't jump.
            let sky = geometry.sky().height;
            let arrow_rows = (view.arrows.len() as u16).max((sky > 3).into());
            let height = sky.saturating_sub(arrow_rows);
            let sizes = geometry.sizes;
            ChainOfLinks {
                theme,
                reasoning,
                sizes,
            }
            .render(
                Rect {
                    height,
                    ..layout.board_area
                },
                buffer,
            );
        }
        if let Some(result) = &self.view.result {
            let room = empty_lanes(view, &geometry).unwrap_or(area);
            let top = layout.board_area.y;
            let above_base = Rect {
                y: top,
                height: (geometry.base - top).max(1),
                ..room
            };
            ResultPanel::of_a_win(cx, result).stand_in(above_base, geometry.sky().height, buffer);
        }
    }

    fn message(&self, width: u16) -> Text<'static> {
        if let Some(typed) = self.go_to {
            let prompt = Span::styled("Go to move: ", self.cx.theme.accent);
            let caret = " ".reversed();
            return Text::from(Line::from(vec![prompt, typed.to_owned().into(), caret])).centered();
        }
        let prompt = self.heading.map(|heading| Tone::Plain.says(heading.prompt));
        let Some(message) = self.view.message.as_ref().or(prompt.as_ref()) else {
            return Text::default();
        };
        let mut text = self.cx.message(message, width.min(WIDEST_MESSAGE));
        if let Some(prompt) = &prompt
            && self.heading.is_some_and(|heading| heading.opens_a_quiz)
        {
            text.lines.splice(..0, self.cx.message(prompt, width));
        }
        text
    }
}

/// The widest run of lanes that the goal leaves empty, if a result fits there.
fn empty_lanes(view: &PictureView, geometry: &Geometry) -> Option<Rect> {
    let runs = view.rules.pegs().split(|&peg| view.goal.height(peg) > 0);
    let lanes = |pegs: &[Peg]| {
        pegs.iter()
            .map(|&peg| geometry.lane_of(peg))
            .reduce(Rect::union)
    };
    let widest = runs.filter_map(lanes).max_by_key(|lanes| lanes.width)?;
    (widest.width >= NARROWEST_RESULT).then_some(widest)
}

impl StatefulWidget for &BoardScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let BoardScreen { cx, view, .. } = *self;
        let theme = cx.theme;
        let message = self.message(area.width);
        let figures = Figures::new(cx, &view.status, area.width);
        let kept_rows =
            cx.gap() + figures.lasting_rows() + MESSAGE_ROWS + u16::from(self.heading.is_some());
        let [board_area, _] = area.layout(&Layout::vertical([Fill(1), Length(kept_rows)]));
        self.render_area(board_area, buffer, targets);

        // The rows under the board are shared out. If they are too few, its foot is covered.
        let track_rows = u16::from(view.timeline.is_some() || view.race.is_some());
        let needed_rows = track_rows + figures.rows() + rows(&message);
        let track_rows = track_rows.max(cx.gap().min(kept_rows.saturating_sub(needed_rows)));
        let [_, foot] = area.layout(&Layout::vertical([
            Fill(1),
            Length(kept_rows.max(needed_rows)),
        ]));
        let [track_area, figures_area, message_area] = foot.layout(&Layout::vertical([
            Length(track_rows),
            Length(figures.rows()),
            Fill(1),
        ]));
        cx.clear(foot, buffer);
        if let Some(timeline) = &view.timeline {
            Timeline { theme, timeline }.render(track_area, buffer, targets);
        }
        if let Some(race) = view.race {
            RaceTrack { theme, race }.render(track_area, buffer);
        }
        figures.render(figures_area, buffer);
        message.render(message_area, buffer);
    }
}
