//! The one layout of a board's area: where the picture, the goal and each open panel go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::picture::goal::Goal;
use crate::app::board::snapshot::BoardView;
use crate::app::board::snapshot::panels::Panel;
use crate::view::context::RenderContext;
use crate::view::panels::chain::ChainPanel;
use crate::view::panels::{binary, result};
use crate::view::widgets::text::middle;
use crate::view::window::{CODE_WIDTH, RECURSION_WIDTH};

const TALLEST_CHART: u16 = 24;
const HEIGHT_FOR_MAP_AND_CHART: u16 = 30;
/// A panel under the chain is left out unless it gets this many rows.
const LEAST_PANEL_HEIGHT: u16 = 7;
const WIDEST_CODE: u16 = 52;
const MARGIN: Margin = Margin::new(1, 0);

#[derive(Default)]
pub struct BoardLayout<'a> {
    /// Missing where a panel has taken its place.
    pub picture: Option<Rect>,
    /// For a goal that isn't one tower, which is named under its peg.
    pub goal: Option<Rect>,
    pub panels: Vec<(&'a Panel<'a>, Rect)>,
}

impl<'a> BoardLayout<'a> {
    pub fn new(view: &'a BoardView<'a>, cx: RenderContext, area: Rect) -> Self {
        let mut layout = Self::default();
        let mut panels = fitting(&view.panels, cx, area.height);
        let has_recursion = view
            .panels
            .iter()
            .any(|panel| matches!(panel, Panel::Recursion(_)));
        if cx.window.is_narrow && !panels.is_empty() {
            // The panels take the picture's place, and code needs every column.
            let place = if has_recursion {
                area
            } else {
                area.inner(MARGIN)
            };
            layout.add_column(&panels, cx, place);
            return layout;
        }

        // Another panel fits under the recursion only in a high window, or else over the board.
        let is_crowded = has_recursion && !cx.window.has_height_to_spare;
        let over_the_board =
            panels.pop_if(|last| is_crowded && matches!(last, Panel::Map(_) | Panel::Binary(_)));
        let goal = view.puzzle.goal();
        let shows_goal = goal.tower_peg().is_none() && !matches!(panels[..], [Panel::Result(_)]);
        let side_width = match panels[..] {
            [] if shows_goal => goal_width(view.puzzle.rules().peg_count(), area.width),
            [] => {
                layout.picture = Some(area);
                return layout;
            }
            // A map under the code makes do with the code's width.
            [code @ Panel::Recursion(_), ..] => width_of(code, cx, area.width),
            _ => panels
                .iter()
                .map(|panel| width_of(panel, cx, area.width))
                .fold(0, u16::max),
        };

        let [left, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
        let mut picture = if cx.window.is_narrow {
            left
        } else {
            left.inner(MARGIN)
        };
        if let Some(panel) = over_the_board {
            let [above, below] = picture.layout(&Layout::vertical([Fill(4), Fill(3)]));
            layout.add_column(&[panel], cx, above);
            picture = below;
        }
        let goal_rows = match (shows_goal, panels.is_empty()) {
            (false, _) => 0,
            (true, true) => area.height,
            (true, false) => (u16::from(goal.total_disks()) + 4).min(area.height * 2 / 5),
        };
        let [goal_area, column] = side
            .inner(MARGIN)
            .layout(&Layout::vertical([Length(goal_rows), Fill(1)]));
        layout.picture = Some(picture);
        layout.goal = shows_goal.then_some(goal_area);
        layout.add_column(&panels, cx, column);
        layout
    }

    fn add_column(&mut self, panels: &[&'a Panel<'a>], cx: RenderContext, area: Rect) {
        let theme = cx.theme;
        let heights = panels.iter().map(|panel| match panel {
            Panel::Chain(reasoning) => Length(ChainPanel { theme, reasoning }.height()),
            Panel::Recursion(_) => Fill(4),
            _ => Fill(3),
        });
        let places = Layout::vertical(heights)
            .flex(Flex::Center)
            .spacing(1)
            .split(area);
        for (&panel, &place) in panels.iter().zip(places.iter()) {
            let place = match panel {
                Panel::Chain(reasoning) if panels.len() == 1 => {
                    middle(place, ChainPanel { theme, reasoning }.width(), place.height)
                }
                Panel::Distance(_) => middle(place, place.width, TALLEST_CHART),
                _ => place,
            };
            self.panels.push((panel, place));
        }
    }
}

/// Those of the `open` panels that fit in `height`, from the top down.
fn fitting<'a>(open: &'a [Panel<'a>], cx: RenderContext, height: u16) -> Vec<&'a Panel<'a>> {
    let (chains, mut others): (Vec<&Panel>, Vec<&Panel>) = open
        .iter()
        .partition(|panel| matches!(panel, Panel::Chain(_)));
    if height < HEIGHT_FOR_MAP_AND_CHART && others.len() > 1 {
        others.retain(|panel| !matches!(panel, Panel::Distance(_)));
    }
    if let [chain @ Panel::Chain(reasoning)] = chains[..] {
        let theme = cx.theme;
        let rows_left = height.saturating_sub(ChainPanel { theme, reasoning }.height());
        let beside_chain = if cx.window.is_narrow {
            0
        } else {
            rows_left / (LEAST_PANEL_HEIGHT + 1)
        };
        if beside_chain > 0 || matches!(open[0], Panel::Chain(_)) {
            others.truncate(beside_chain.into());
            others.insert(0, chain);
        }
    }
    others
}

/// The columns that a panel would like, out of `width`.
fn width_of(panel: &Panel, cx: RenderContext, width: u16) -> u16 {
    let theme = cx.theme;
    match panel {
        Panel::Result(_) => (width * 2 / 5).max(result::WIDTH + 2),
        Panel::Chain(reasoning) => ChainPanel { theme, reasoning }.width() + 2,
        Panel::Recursion(content) if content.code.is_some() => {
            (width / 3).clamp(CODE_WIDTH, WIDEST_CODE)
        }
        Panel::Recursion(_) => (width / 4).max(RECURSION_WIDTH),
        Panel::Binary(_) => binary::WIDTH,
        Panel::Map(_) | Panel::Distance(_) => width * 9 / 20,
    }
}

fn goal_width(pegs: u8, width: u16) -> u16 {
    (width * 7 / 20)
        .min(Goal::width(pegs) + 2)
        .max(4 * u16::from(pegs) + 4)
}
