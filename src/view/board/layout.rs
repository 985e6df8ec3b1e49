//! The board with what stands round it: the goal's picture and the open panels.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Text;
use ratatui::widgets::{StatefulWidget, Widget};

use super::picture::{Goal, Picture, picture_of};
use crate::app::board::snapshot::BoardView;
use crate::app::{Target, Targets};
use crate::view::context::RenderContext;
use crate::view::panels::{self, Panel};
use crate::view::widgets::text::{line, render_in_the_middle};
use crate::view::window::TooSmall;

pub struct BoardArea<'a> {
    pub cx: RenderContext<'a>,
    pub report: &'a BoardView<'a>,
}

impl BoardArea<'_> {
    /// The width of the column beside the board.
    fn side_width(&self, panels: &[Panel], shows_goal: bool, width: u16) -> u16 {
        let pegs = self.report.board.puzzle().rules().peg_count();
        match panels {
            [] if shows_goal => (width * 7 / 20)
                .min(Goal::width(pegs) + 2)
                .max(4 * u16::from(pegs) + 4),
            // A map under the code makes do with the code's width.
            [code @ Panel::Recursion(_), ..] => code.width(width),
            _ => panels
                .iter()
                .map(|panel| panel.width(width))
                .max()
                .unwrap_or(0),
        }
    }

    /// The goal's picture if it is wanted, and under that the panels.
    fn render_side(
        &self,
        panels: &[Panel],
        shows_goal: bool,
        area: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let puzzle = self.report.board.puzzle();
        let goal_rows = match (shows_goal, panels) {
            (false, _) => 0,
            (true, []) => area.height,
            (true, _) => (u16::from(puzzle.goal().total_disks()) + 4).min(area.height * 2 / 5),
        };
        let [goal_area, panels_area] = area.layout(&Layout::vertical([Length(goal_rows), Fill(1)]));
        if shows_goal {
            let picture = Picture::new(self.cx.theme, puzzle.rules(), puzzle.goal());
            Goal { picture }.render(goal_area, buffer);
        }
        panels::render_column(panels, panels_area, buffer, targets);
    }

    fn render_board(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let picture = picture_of(self.report, self.cx);
        let Some(extent) = picture.extent(area) else {
            let theme = self.cx.theme;
            return TooSmall {
                theme,
                need: "for this many disks",
            }
            .render(area, buffer);
        };
        picture.render(area, buffer);

        // A peg can be clicked anywhere above or below it.
        let width = extent.width / u16::from(picture.rules.peg_count());
        for &peg in picture.rules.pegs() {
            let x = extent.x + width * peg.index() as u16;
            targets.add(Rect { x, width, ..area }, Target::Peg(peg));
        }
    }
}

impl StatefulWidget for &BoardArea<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let BoardArea { cx, report } = *self;
        if report.board.mode().is_paused() {
            return render_in_the_middle(Text::from(line("Paused", cx.theme.accent)), area, buffer);
        }
        let margin = Margin::new(1, 0);
        let mut panels = panels::shown(cx, report, area.height);
        if cx.window.is_narrow && !panels.is_empty() {
            // The panels take the board's place, and code needs every column.
            let place = if report.recursion.is_some() {
                area
            } else {
                area.inner(margin)
            };
            return panels::render_column(&panels, place, buffer, targets);
        }

        // Another panel fits under the recursion only in a high window, or else over the board.
        let is_crowded = report.recursion.is_some() && !cx.window.has_height_to_spare;
        let over_the_board =
            panels.pop_if(|last| is_crowded && matches!(last, Panel::Map(_) | Panel::Binary(_)));
        // A goal that is one tower is named under its peg, and needs no picture.
        let has_card = matches!(panels[..], [Panel::ResultCard(_)]);
        let shows_goal = report.board.puzzle().goal().tower_peg().is_none() && !has_card;
        let side_width = self.side_width(&panels, shows_goal, area.width);
        if side_width == 0 {
            return self.render_board(area, buffer, targets);
        }

        let [left, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
        let mut board_area = if cx.window.is_narrow {
            left
        } else {
            left.inner(margin)
        };
        if let Some(panel) = over_the_board {
            let [above, below] = board_area.layout(&Layout::vertical([Fill(4), Fill(3)]));
            panels::render_column(&[panel], above, buffer, targets);
            board_area = below;
        }
        self.render_side(&panels, shows_goal, side.inner(margin), buffer, targets);
        self.render_board(board_area, buffer, targets);
    }
}
