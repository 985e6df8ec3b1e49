//! How large the board's parts are in a given area.

use ratatui::layout::Rect;

use crate::puzzle::{Peg, Position, Rules};
use crate::view::text::middle;

pub const EIGHTHS: u16 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub area: Rect,
    pub lane: u16,
    /// A disk's height, in eighths of a row.
    pub thickness: u16,
    /// The top row of a lifted disk, the top row of the pegs, and the row of the base.
    pub sky: u16,
    pub peg_top: u16,
    pub base: u16,
    /// The base's own row if there is no other to spare.
    pub labels: u16,
    sizes: u16,
    narrowest: u16,
    widest: u16,
}

impl Geometry {
    /// Gives nothing if the disks can't be shown whole. `sky_rows` are kept free above the pegs.
    pub fn fit(area: Rect, rules: Rules, position: &Position, sky_rows: u16) -> Option<Self> {
        let (pegs, sizes) = (
            u16::from(rules.peg_count()),
            u16::from(position.disks()).max(1),
        );
        let disks = u16::from(position.total_disks()).max(1);
        let lane = Some(area.width / pegs).filter(|&lane| lane >= 3)?;
        let floor_rows = if area.height >= disks.min(9) + sky_rows + 3 {
            2
        } else {
            1
        };
        let room = area.height.checked_sub(floor_rows + sky_rows)?;

        let reach = ((lane - 2) / 2).max(1);
        let fits = |&rows: &u16| {
            rows * (disks + 1) < room
                && rows * (sizes + 1) <= 2 * reach
                && rows + sizes <= reach
                && rows * 12 <= lane
        };
        let rows = [5, 3, 2].into_iter().find(fits).unwrap_or(1);
        // Thin disks leave a row above the stack for the top one's number.
        let thickness = if disks <= room {
            rows * EIGHTHS
        } else {
            (room.checked_sub(1)? * EIGHTHS / disks).min(4)
        };
        if thickness == 0 {
            return None;
        }

        let narrowest = if rows + sizes <= reach { rows + 1 } else { 1 };
        let step = ((reach - narrowest) / (sizes - 1).max(1)).min(2 * rows + 1);
        let widest = if step == 0 {
            reach
        } else {
            narrowest + step * (sizes - 1)
        };
        let lane = lane.min((2 * widest + 1 + 6 * rows).max(26));

        let stack = (disks * thickness).div_ceil(EIGHTHS);
        let lifted = if sky_rows == 0 { 0 } else { rows.max(sky_rows) };
        let spare = area.height - floor_rows - lifted - stack;
        let tip = spare.min(rows.div_ceil(2) + u16::from(stack < 5));
        let gap = (spare - tip).min(sky_rows).min(1);
        let area = middle(area, lane * pegs, lifted + gap + tip + stack + floor_rows);
        let (sky, peg_top) = (area.y, area.y + lifted + gap);
        let base = peg_top + tip + stack;
        Some(Self {
            area,
            lane,
            thickness,
            sky,
            peg_top,
            base,
            labels: base + floor_rows - 1,
            sizes,
            narrowest,
            widest,
        })
    }

    pub const fn is_thin(&self) -> bool {
        self.thickness < EIGHTHS
    }

    /// The height of a disk that is drawn on its own.
    pub const fn disk_rows(&self) -> u16 {
        self.thickness.div_ceil(EIGHTHS)
    }

    pub const fn centre(&self, peg: Peg) -> u16 {
        self.area.x + self.lane * peg.index() as u16 + (self.lane - 1) / 2
    }

    /// The columns on each side of a disk's middle one.
    pub fn reach(&self, size: u8) -> u16 {
        let (spread, steps) = (self.widest - self.narrowest, (self.sizes - 1).max(1));
        self.narrowest + (spread * (u16::from(size) - 1) + steps / 2) / steps
    }

    /// The top row of a disk that has `beneath` others under it.
    pub const fn row_above(&self, beneath: u16) -> u16 {
        self.base - ((beneath + 1) * self.thickness).div_ceil(EIGHTHS)
    }
}
