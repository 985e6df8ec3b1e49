//! How large the board's parts are in a given area.
//!
//! ```text
//!     ██1██              sky: a lifted disk, or arrows
//!                        a gap, if there is a row to spare
//!       ┃         ┃      peg_top: the tip of each peg shows above the tallest stack
//!    ███2███      ┃
//!  ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀  base
//!     A [1]     B [2]    labels
//!  ├─ lane ──┤
//! ```

use ratatui::layout::Rect;

use crate::app::board::sight::Disks;
use crate::puzzle::{Peg, Rules};
use crate::view::theme::Theme;
use crate::view::widgets::text::middle;

/// Block characters divide a row into eighths.
pub const EIGHTHS: u16 = 8;

const NARROWEST_LANE: u16 = 3;
/// Small disks still get lanes this wide if there is room, so that the labels are whole.
const COMFORTABLE_LANE: u16 = 26;
/// Disks thicker than one row that look good, thickest first.
const THICK_DISK_ROWS: [u16; 3] = [5, 3, 2];
const LANE_COLUMNS_PER_DISK_ROW: u16 = 11;

/// A place on screen in columns and rows, which needn't be whole.
#[derive(Clone, Copy)]
pub struct ScreenPoint {
    pub x: f32,
    pub y: f32,
}

impl ScreenPoint {
    pub fn of_cell(column: u16, row: u16) -> Self {
        Self {
            x: column.into(),
            y: row.into(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub area: Rect,
    /// The free rows above `area`.
    headroom: u16,
    /// The columns that belong to each peg.
    pub lane: u16,
    /// A disk's height, in eighths of a row.
    pub thickness: u16,
    pub sky: u16,
    pub peg_top: u16,
    pub base: u16,
    /// The base's own row if there is no other to spare.
    pub labels: u16,
    /// How many sizes of disk there are.
    pub sizes: u8,
    reaches: Reaches,
}

/// How many columns the smallest and the largest disk have on each side of their middle one.
#[derive(Clone, Copy, Debug)]
struct Reaches {
    narrowest: u16,
    widest: u16,
}

impl Reaches {
    /// Each size is the same whole number of columns wider than the last, if the lane allows that.
    fn fit(most: u16, sizes: u16, disk_rows: u16) -> Self {
        let narrowest = if disk_rows + sizes <= most {
            disk_rows + 1
        } else {
            1
        };
        let steps = (sizes - 1).max(1);
        let step = ((most - narrowest) / steps).min(2 * disk_rows + 1);
        let widest = if step == 0 {
            most
        } else {
            narrowest + step * (sizes - 1)
        };
        Self { narrowest, widest }
    }
}

/// The furthest that a disk can reach and leave a gap to the next lane.
fn most_reach(lane: u16) -> u16 {
    ((lane - 2) / 2).max(1)
}

/// The thickest that disks can be while all of them and a lifted one fit, and none looks square.
fn disk_rows(lane: u16, stack_room: u16, sizes: u16, disks: u16) -> u16 {
    let reach = most_reach(lane);
    let fits = |&rows: &u16| {
        let fits_the_height = rows * (disks + 1) < stack_room;
        let has_steps = rows + sizes <= reach && rows * (sizes + 1) <= 2 * reach;
        fits_the_height && has_steps && rows * LANE_COLUMNS_PER_DISK_ROW <= lane
    };
    THICK_DISK_ROWS.into_iter().find(fits).unwrap_or(1)
}

/// The thickness of disks that can't have a row each. A row is left for the top one's number.
fn thin_thickness(stack_room: u16, disks: u16) -> Option<u16> {
    let eighths = stack_room.checked_sub(1)? * EIGHTHS / disks;
    (eighths > 0).then_some(eighths.min(EIGHTHS / 2))
}

impl Geometry {
    /// Gives nothing if the disks can't be shown whole. `sky_rows` are kept free above the pegs.
    pub fn fit(area: Rect, rules: Rules, disks: &Disks, sky_rows: u16) -> Option<Self> {
        let pegs = u16::from(rules.peg_count());
        let sizes = disks.sizes().max(1);
        let disks = u16::from(disks.count()).max(1);
        let widest_lane = area.width / pegs;
        if widest_lane < NARROWEST_LANE {
            return None;
        }

        // The labels get a row of their own unless the disks need it more.
        let has_label_row = area.height >= disks.min(9) + sky_rows + 3;
        let floor_rows = if has_label_row { 2 } else { 1 };
        let stack_room = area.height.checked_sub(floor_rows + sky_rows)?;
        let rows = disk_rows(widest_lane, stack_room, sizes.into(), disks);
        let thickness = if disks <= stack_room {
            rows * EIGHTHS
        } else {
            thin_thickness(stack_room, disks)?
        };

        let reaches = Reaches::fit(most_reach(widest_lane), sizes.into(), rows);
        let wanted_lane = 2 * reaches.widest + 1 + 6 * rows;
        let lane = wanted_lane.max(COMFORTABLE_LANE).min(widest_lane);

        // What height is left goes first to the tips of the pegs, and then to a gap under the sky.
        let stack_rows = (disks * thickness).div_ceil(EIGHTHS);
        let sky_rows = if sky_rows == 0 { 0 } else { sky_rows.max(rows) };
        let spare_rows = area.height - floor_rows - sky_rows - stack_rows;
        let tip_rows = spare_rows.min(rows.div_ceil(2) + u16::from(stack_rows < 5));
        let gap_rows = u16::from(sky_rows > 0 && spare_rows > tip_rows);

        // Thick disks get a thick base, if there is still a row to spare.
        let has_deep_base = rows > 1 && has_label_row && spare_rows > tip_rows + gap_rows;
        let floor_rows = floor_rows + u16::from(has_deep_base);

        let height = sky_rows + gap_rows + tip_rows + stack_rows + floor_rows;
        let ceiling = area.y;
        let area = middle(area, lane * pegs, height);
        Some(Self {
            area,
            headroom: area.y - ceiling,
            lane,
            thickness,
            sky: area.y,
            peg_top: area.y + sky_rows + gap_rows,
            base: area.bottom() - floor_rows,
            labels: area.bottom() - 1,
            sizes,
            reaches,
        })
    }

    pub const fn is_thin(&self) -> bool {
        self.thickness < EIGHTHS
    }

    /// Disks two rows thick sit half a row lower, which puts their numbers in the middle.
    /// Neighbours then share cells, and that takes colour.
    pub fn is_sunk(&self, theme: &Theme) -> bool {
        self.disk_rows() == 2 && theme.blends()
    }

    pub const fn labels_are_on_the_base(&self) -> bool {
        self.labels == self.base
    }

    /// The height of a disk that is drawn on its own.
    pub const fn disk_rows(&self) -> u16 {
        self.thickness.div_ceil(EIGHTHS)
    }

    /// The rows above `area` that an arc may rise through.
    pub fn flying_room(&self) -> u16 {
        self.headroom.min(self.disk_rows() + 1)
    }

    pub const fn centre(&self, peg: Peg) -> u16 {
        self.area.x + self.lane * peg.index() as u16 + (self.lane - 1) / 2
    }

    /// The columns on each side of a disk's middle one.
    pub fn reach(&self, size: u8) -> u16 {
        self.reach_in(1, size)
    }

    /// The same in half columns, which tell twice as many sizes apart in a narrow lane.
    pub fn fine_reach(&self, size: u8) -> u16 {
        self.reach_in(2, size)
    }

    fn reach_in(&self, parts: u16, size: u8) -> u16 {
        let Reaches { narrowest, widest } = self.reaches;
        let steps = u16::from(self.sizes - 1).max(1);
        let rounding = steps / 2;
        parts * narrowest + (parts * (widest - narrowest) * u16::from(size - 1) + rounding) / steps
    }

    /// The top row of a disk that has `beneath` others under it.
    pub const fn row_above(&self, beneath: u16) -> u16 {
        self.base - ((beneath + 1) * self.thickness).div_ceil(EIGHTHS)
    }
}
