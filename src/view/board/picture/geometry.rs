//! How large the board's parts are in a given area.
//!
//! ```text
//!     ▄█1█▄              hover: a lifted disk. The rows down to the pegs are the sky.
//!
//!       ┃         ┃      peg_top: the tip of each peg shows above the tallest stack
//!    ▄██2██▄      ┃
//!  ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀  base
//!     A [1]     B [2]    labels
//!    source    target    notes
//!  ├─ lane ──┤
//! ```

use ratatui::layout::{Margin, Position as Point, Rect};

use crate::app::board::snapshot::picture::PictureView;
use crate::puzzle::{Peg, Position, Rules};
use crate::view::widgets::text::middle;

/// Block characters divide a row into eighths.
pub const EIGHTHS: u16 = 8;

/// The columns by which the base is longer than the lanes, at each end.
const OVERHANG: u16 = 1;
const NARROWEST_LANE: u16 = 3;
/// Small disks still get lanes this wide if there is room, so that the labels are whole.
const COMFORTABLE_LANE: u16 = 25;
const MAX_DISK_ROWS: u16 = 6;
/// In a narrower lane than this for each of its rows, a disk would look like a block.
const LANE_COLUMNS_PER_DISK_ROW: f32 = 7.5;
/// Enough for a hint's reasoning, or for two arrows.
const COMFORTABLE_SKY: u16 = 3;

/// A place on screen in columns and rows, which needn't be whole.
#[derive(Clone, Copy)]
pub struct ScreenPoint {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    /// The lanes, from the top of the sky down.
    pub area: Rect,
    /// How many columns belong to each peg.
    lanes: [u16; Peg::ALL.len()],
    /// A disk's height, in eighths of a row.
    pub thickness: u16,
    pub hover: u16,
    pub peg_top: u16,
    pub base: u16,
    /// The base's own row if there is no other to spare.
    pub labels: u16,
    pub notes: Option<u16>,
    /// How many sizes of disk there are.
    pub sizes: u8,
    reaches: Reaches,
}

/// How many columns the smallest and the largest disk have on each side of their middle one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Reaches {
    narrowest: u16,
    widest: u16,
}

impl Reaches {
    /// Each size is the same whole number of columns wider than the last, if the lane allows that.
    fn fit(most: u16, sizes: u16, disk_rows: u16) -> Self {
        // A few thin disks mustn't be drawn out into lines.
        let widest = most.min(disk_rows * (2 * sizes + 5));
        let step_down_to = |reach: u16| widest.saturating_sub(reach) / (sizes - 1).max(1);
        // Nor may a thick one be so narrow that it looks like a bead.
        let step = step_down_to(disk_rows)
            .min(step_down_to(2 * disk_rows - 2).max(1))
            .min(widest.div_ceil(sizes + 1));
        let narrowest = if step == 0 {
            1
        } else {
            widest - step * (sizes - 1)
        };
        Self { narrowest, widest }
    }
}

/// How large a model of one position is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Large,
    /// Each lane is only as wide as its own disks.
    LargePacked,
    Small,
    Packed,
    /// It is packed, and the sizes differ by half as much.
    Tiny,
}

/// Takes up to `wanted` rows from those that are `spare`.
fn take(spare: &mut u16, wanted: u16) -> u16 {
    let taken = wanted.min(*spare);
    *spare -= taken;
    taken
}

impl Geometry {
    /// Gives nothing if the disks can't be shown whole. It depends on the puzzle and on nothing
    /// that comes and goes, so the board holds still.
    pub fn fit(area: Rect, view: &PictureView, has_hand: bool) -> Option<Self> {
        let pegs = u16::from(view.rules.peg_count());
        let sizes = view.disks.sizes().max(1);
        let disks = u16::from(view.disks.count()).max(1);
        let widest_lane = area.width.saturating_sub(2 * OVERHANG) / pegs;
        if widest_lane < NARROWEST_LANE {
            return None;
        }

        // Two disks of the same width mustn't touch from one lane to the next.
        let has_equal_disks = disks > u16::from(sizes) || 2 * disks >= widest_lane;
        let most_reach = ((widest_lane - 1 - u16::from(has_equal_disks)) / 2).max(1);

        // The base and a lifted disk must have a row. The labels get one unless the disks need it.
        let mut spare = area.height.checked_sub(1 + u16::from(has_hand))?;
        let needs_notes = has_hand && view.has_notes() && spare > 2;
        let note_rows = take(&mut spare, needs_notes.into());
        let has_room_for_labels = spare > disks.min(9);
        let label_rows = take(&mut spare, has_room_for_labels.into());

        let fits = |&rows: &u16| {
            let lifted = if has_hand { rows - 1 } else { 0 };
            // Thick disks need a base, tips and a gap to match.
            let trimmings = 2 * rows - 3;
            rows * disks + lifted + trimmings <= spare
                && rows + u16::from(sizes) <= most_reach
                && f32::from(rows) * LANE_COLUMNS_PER_DISK_ROW <= widest_lane.into()
        };
        let rows = (2..=MAX_DISK_ROWS).rfind(fits).unwrap_or(1);
        let thickness = if disks <= spare {
            rows * EIGHTHS
        } else {
            // A row is left for the top disk's number.
            (spare.checked_sub(1)? * EIGHTHS / disks).min(EIGHTHS / 2)
        };
        if thickness == 0 {
            return None;
        }

        // What is left is handed out by how much each part matters.
        let stack_rows = take(&mut spare, (disks * thickness).div_ceil(EIGHTHS));
        let hand_rows = u16::from(has_hand) * rows;
        take(&mut spare, hand_rows.saturating_sub(1));
        let mut tip_rows = take(&mut spare, 1);
        let gap_rows = take(&mut spare, has_hand.into());
        if has_hand {
            take(&mut spare, COMFORTABLE_SKY.saturating_sub(rows + 1));
        }
        let base_rows = 1 + take(&mut spare, label_rows * (1 + rows / 4));
        take(&mut spare, has_hand.into());
        tip_rows += take(&mut spare, (rows / 2).max(stack_rows / 8).max(1));

        let reaches = Reaches::fit(most_reach, sizes.into(), rows);
        let wanted_lane = 2 * reaches.widest + 1 + 6 * rows;
        let lane = wanted_lane.max(COMFORTABLE_LANE).min(widest_lane);
        let bottom = area.bottom() - spare / 2;
        let base = bottom - note_rows - label_rows - base_rows;
        let peg_top = base - stack_rows - tip_rows;
        Some(Self {
            area: middle(area, lane * pegs, area.height),
            lanes: [lane; Peg::ALL.len()],
            thickness,
            hover: peg_top - gap_rows - hand_rows,
            peg_top,
            base,
            labels: bottom - note_rows - 1,
            notes: (note_rows > 0).then_some(bottom - 1),
            sizes,
            reaches,
        })
    }

    /// The least that holds `position`, in which no disk will ever move. `corner` is its top left.
    pub fn model(rules: Rules, position: &Position, scale: Scale, corner: Point) -> Self {
        let rows = if matches!(scale, Scale::Large | Scale::LargePacked) {
            2
        } else {
            1
        };
        let sizes = position.disks();
        let narrowest = rows + u16::from(position.has_two_colours());
        let steps = u16::from(sizes.saturating_sub(1));
        let widest = narrowest
            + if scale == Scale::Tiny {
                steps.div_ceil(2)
            } else {
                steps
            };
        let tallest = rules.pegs().iter().map(|&peg| position.height(peg)).max();
        // Stubs of pegs would make a poor picture, but in a cramped window they must do.
        let least = if matches!(scale, Scale::Packed | Scale::Tiny) {
            0
        } else {
            4
        };
        let base = corner.y + 1 + (rows * u16::from(tallest.unwrap_or(0))).max(least);
        let mut model = Self {
            area: Rect::new(corner.x + OVERHANG, corner.y, 0, base + 2 - corner.y),
            lanes: [2 * widest + 2; Peg::ALL.len()],
            thickness: rows * EIGHTHS,
            hover: corner.y,
            peg_top: corner.y,
            base,
            labels: base + 1,
            notes: None,
            sizes,
            reaches: Reaches { narrowest, widest },
        };
        for &peg in rules.pegs() {
            if matches!(scale, Scale::LargePacked | Scale::Packed | Scale::Tiny) {
                let largest = position.stack(peg).last();
                let reach = largest.map_or(1.0, |disk| model.reach(disk.size()));
                model.lanes[peg.index()] =
                    2 * reach.ceil() as u16 + 1 + u16::from(reach.fract() == 0.0);
            }
            model.area.width += model.lanes[peg.index()];
        }
        model
    }

    pub const fn is_thin(&self) -> bool {
        self.thickness < EIGHTHS
    }

    pub const fn labels_are_on_the_base(&self) -> bool {
        self.labels == self.base
    }

    /// The height of a disk that is drawn on its own.
    pub const fn disk_rows(&self) -> u16 {
        self.thickness.div_ceil(EIGHTHS)
    }

    /// The lanes and the ends of the base.
    pub fn extent(&self) -> Rect {
        self.area.outer(Margin::new(OVERHANG, 0))
    }

    /// The rows above the pegs.
    pub const fn sky(&self) -> Rect {
        Rect {
            height: self.peg_top - self.area.y,
            ..self.area
        }
    }

    /// The columns of a peg, at any height.
    pub fn lane_of(&self, peg: Peg) -> Rect {
        Rect {
            x: self.area.x + self.lanes[..peg.index()].iter().sum::<u16>(),
            width: self.lanes[peg.index()],
            ..self.area
        }
    }

    pub fn centre(&self, peg: Peg) -> u16 {
        let lane = self.lane_of(peg);
        lane.x + (lane.width - 1) / 2
    }

    /// The columns on each side of a disk's middle one, in halves where the lane is too narrow to
    /// give each size a whole one.
    pub fn reach(&self, size: u8) -> f32 {
        (2.0 * self.exact_reach(size)).round() / 2.0
    }

    pub fn exact_reach(&self, size: u8) -> f32 {
        let Reaches { narrowest, widest } = self.reaches;
        let part = f32::from(size - 1) / f32::from((self.sizes - 1).max(1));
        f32::from(narrowest) + f32::from(widest - narrowest) * part
    }

    /// The rows that so many disks take.
    pub fn height_of(&self, disks: usize) -> f32 {
        disks as f32 * f32::from(self.thickness) / f32::from(EIGHTHS)
    }

    /// Where a disk lies that has `beneath` others under it.
    pub fn resting(&self, peg: Peg, beneath: usize) -> ScreenPoint {
        ScreenPoint {
            x: self.centre(peg).into(),
            y: f32::from(self.base) - self.height_of(beneath + 1),
        }
    }

    pub fn hovering(&self, peg: Peg) -> ScreenPoint {
        ScreenPoint {
            x: self.centre(peg).into(),
            y: self.hover.into(),
        }
    }
}
