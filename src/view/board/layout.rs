//! The one layout of a board's area: where the picture and each open panel go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::app::board::panels::recursion::Recursion;
use crate::app::board::snapshot::panels::Panel;
use crate::view::context::RenderContext;
use crate::view::panels::binary;
use crate::view::panels::recursion::tree::ROWS_IN_A_LEVEL;
use crate::view::widgets::card::Card;
use crate::view::window::{CODE_WIDTH, RECURSION_WIDTH};

const MAX_CODE_WIDTH: u16 = 56;
/// The call tree gets the rows that the board and the code can spare beyond these.
const ROWS_OVER_THE_TREE: u16 = 19;
const MIN_LEVELS: u16 = 3;
/// For the fewest levels, a small tower and its code make do with these.
const LEAST_ROWS_OVER_THE_TREE: u16 = 10;
const SMALL_TOWER: u8 = 16;
/// A sixth level would have 32 calls, which no usual window is wide enough for.
const MAX_LEVELS: u16 = 5;

pub struct BoardLayout<'a> {
    /// Missing where the panels have taken its place.
    pub picture: Option<Rect>,
    pub panels: Vec<(&'a Panel<'a>, Rect)>,
    pub tree: Option<Rect>,
}

impl<'a> BoardLayout<'a> {
    pub fn new(open: &'a [Panel<'a>], cx: RenderContext, mut area: Rect) -> Self {
        let mut open: Vec<&Panel> = open.iter().collect();
        let mut layout = Self {
            picture: Some(area),
            panels: Vec::new(),
            tree: None,
        };
        let Some(&first) = open.first() else {
            return layout;
        };
        if !cx.window.fits_two_panels {
            open.truncate(1);
        }
        if cx.window.is_narrow {
            layout.picture = None;
            layout.add_column(&open, area);
            return layout;
        }

        if let [Panel::Recursion(content)] = open[..]
            && let Some(rows) = tree_rows(content, cx, area)
        {
            let [above, tree] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
            (area, layout.tree) = (above, Some(tree));
        }
        let side_width = width_of(first, area.width);
        let [mut picture, side] =
            area.layout(&Layout::horizontal([Fill(1), Length(side_width)]).spacing(1));
        // Another panel fits under the recursion only in a high window, or else over the board.
        let is_crowded = matches!(first, Panel::Recursion(_)) && !cx.window.has_height_to_spare;
        if is_crowded && open.len() > 1 {
            let [above, below] = picture.layout(&Layout::vertical([Fill(4), Fill(3)]));
            layout.add_column(&open.split_off(1), above);
            picture = below;
        }
        layout.picture = Some(picture);
        layout.add_column(&open, side);
        layout
    }

    fn add_column(&mut self, panels: &[&'a Panel<'a>], area: Rect) {
        let heights = panels.iter().map(|panel| match panel {
            Panel::Recursion(_) => Fill(4),
            _ => Fill(3),
        });
        let places = Layout::vertical(heights).split(area);
        self.panels
            .extend(panels.iter().copied().zip(places.iter().copied()));
    }
}

fn tree_rows(content: &Recursion, cx: RenderContext, area: Rect) -> Option<u16> {
    let (disks, frame) = (content.tree_disks?, Card::margins(cx).height);
    let spare = area.height.saturating_sub(ROWS_OVER_THE_TREE + frame) / ROWS_IN_A_LEVEL;
    let levels = spare.clamp(MIN_LEVELS, MAX_LEVELS).min(disks.into());
    let rows = levels * ROWS_IN_A_LEVEL + frame;
    // A plan needs the rows that the tree would take.
    let can_squeeze = disks <= SMALL_TOWER && content.plan.is_none();
    let over = if can_squeeze {
        LEAST_ROWS_OVER_THE_TREE
    } else {
        ROWS_OVER_THE_TREE
    };
    (over + rows <= area.height).then_some(rows)
}

/// The columns that a panel would like, out of `width`.
fn width_of(panel: &Panel, width: u16) -> u16 {
    match panel {
        Panel::Recursion(content) if content.code.is_some() => {
            (width / 3).clamp(CODE_WIDTH, MAX_CODE_WIDTH)
        }
        Panel::Recursion(_) => (width / 4).max(RECURSION_WIDTH),
        Panel::Binary(_) => binary::WIDTH,
        Panel::Map(_) | Panel::Distance(_) => width / 2,
    }
}
