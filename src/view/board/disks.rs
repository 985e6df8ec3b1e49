//! Drawing disks: whole ones at any half-cell, and stacks too tall for a row each.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::geometry::{EIGHTHS, Geometry};
use super::{Board, put};
use crate::puzzle::{Disk, Peg, Shade};

/// By which quarters of the cell are filled: 1 upper left, 2 upper right, 4 lower left, 8 lower right.
const QUADRANTS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];
const LEVELS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The left edge of a disk's middle column and its top edge, in half cells.
pub type HalfCells = (i32, i32);

impl Board<'_> {
    /// Disks two rows thick sit half a row lower, which puts their numbers in the middle. Neighbours
    /// then share cells, and that takes colour.
    pub(super) fn is_sunk(&self, geometry: &Geometry) -> bool {
        geometry.disk_rows() == 2 && self.theme.blends()
    }

    /// Draws a block, and keeps what shows in the other half of the cell.
    pub(super) fn paint(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        (column, row): (i32, i32),
        symbol: char,
        colour: Color,
    ) {
        let beneath = buffer
            .cell((column as u16, row as u16))
            .filter(|_| self.theme.blends());
        // Some fonts leave a seam along the top of a block, so the background draws that edge.
        let (symbol, front, behind) = match (symbol, beneath.map(|cell| (cell.symbol(), cell.fg))) {
            ('█', Some(_)) => (symbol, colour, colour),
            ('▒', Some(_)) => ('░', self.theme.ink, colour),
            ('▀', Some(("▄" | "█", lower))) => ('▄', lower, colour),
            ('▄', Some(("▀" | "█", upper))) => (symbol, colour, upper),
            _ => (symbol, colour, Color::Reset),
        };
        put(
            buffer,
            area,
            (column, row),
            symbol,
            Style::new().fg(front).bg(behind),
        );
    }

    pub(super) fn draw_disk(
        &self,
        geometry: &Geometry,
        disk: Disk,
        (mut x, mut y): HalfCells,
        buffer: &mut Buffer,
    ) {
        if self.theme.is_ascii {
            (x, y) = (x & !1, y & !1);
        }
        y += i32::from(self.is_sunk(geometry));
        let (reach, rows) = (
            2 * i32::from(geometry.reach(disk.size())),
            2 * i32::from(geometry.disk_rows()),
        );
        let (across, down) = (x - reach..x + reach + 2, y..y + rows);
        let colour = self.theme.disk(disk, self.position.disks());
        // Shading tells the two colours apart without colour too.
        let solid = if disk.shade() == Some(Shade::Dark) {
            '▒'
        } else {
            '█'
        };

        for row in down.start.div_euclid(2)..=(down.end - 1).div_euclid(2) {
            for column in across.start.div_euclid(2)..=(across.end - 1).div_euclid(2) {
                let covers = |quarter: &i32| {
                    across.contains(&(2 * column + quarter % 2))
                        && down.contains(&(2 * row + quarter / 2))
                };
                let symbol = match QUADRANTS[(0..4)
                    .filter(covers)
                    .map(|quarter| 1 << quarter)
                    .sum::<usize>()]
                {
                    '█' if self.theme.is_ascii && 2 * column == across.start => '[',
                    '█' if self.theme.is_ascii && 2 * column + 2 == across.end => ']',
                    '█' => solid,
                    partial => partial,
                };
                self.paint(buffer, geometry.area, (column, row), symbol, colour);
            }
        }

        // The number needs a row that the disk fills.
        let row = (y + rows / 2 - 1 + (y & 1)).div_euclid(2);
        if 2 * row + 2 <= down.end {
            let style = match (self.theme.is_ascii, self.theme.has_colour()) {
                (true, _) => Style::new().fg(colour).bold(),
                (false, true) => Style::new().fg(self.theme.ink).bg(colour).bold(),
                (false, false) => Style::new().reversed().bold(),
            };
            let number = disk.size().to_string();
            for (column, digit) in
                ((x + 1).div_euclid(2) + 1 - number.len() as i32..).zip(number.chars())
            {
                put(buffer, geometry.area, (column, row), digit, style);
            }
        }
    }

    /// Draws `stack`, given from the bottom up, at rest on `peg`.
    pub(super) fn draw_stack(
        &self,
        geometry: &Geometry,
        peg: Peg,
        stack: &[Disk],
        buffer: &mut Buffer,
    ) {
        let centre = i32::from(geometry.centre(peg));
        if geometry.is_thin() {
            self.draw_thin_stack(geometry, centre, stack, buffer);
        }
        for (beneath, &disk) in (0..).zip(stack) {
            let row = i32::from(geometry.row_above(beneath));
            if !geometry.is_thin() {
                self.draw_disk(geometry, disk, (2 * centre, 2 * row), buffer);
            }
            if self.marked.as_ref().is_some_and(|marked| marked(disk)) {
                // A thin disk shares its row with wider ones, and its marks must clear them.
                let widest = (0..=beneath)
                    .find(|&lower| i32::from(geometry.row_above(lower)) == row)
                    .unwrap_or(beneath);
                let widest = stack[usize::from(widest).saturating_sub(geometry.is_thin().into())];
                let (side, row) = (
                    i32::from(geometry.reach(widest.size())) + 1,
                    row + i32::from(geometry.disk_rows() - 1 + u16::from(self.is_sunk(geometry)))
                        / 2,
                );
                put(
                    buffer,
                    geometry.area,
                    (centre - side, row),
                    '▸',
                    self.theme.hint,
                );
                put(
                    buffer,
                    geometry.area,
                    (centre + side, row),
                    '◂',
                    self.theme.hint,
                );
            }
        }
    }

    /// A stack only narrows upwards, so each of its columns is a bar that rises from the base.
    fn draw_thin_stack(
        &self,
        geometry: &Geometry,
        centre: i32,
        stack: &[Disk],
        buffer: &mut Buffer,
    ) {
        let (Some(&bottom), Some(&top)) = (stack.first(), stack.last()) else {
            return;
        };
        let colour_at = |eighth: u16| {
            self.theme.disk(
                stack[usize::from(eighth / geometry.thickness)],
                self.position.disks(),
            )
        };
        for offset in 0..=geometry.reach(bottom.size()) {
            let height = geometry.thickness
                * stack.partition_point(|disk| geometry.reach(disk.size()) >= offset) as u16;
            for level in 0..height.div_ceil(EIGHTHS) {
                let (floor, filled) = (level * EIGHTHS, (height - level * EIGHTHS).min(EIGHTHS));
                let lower = colour_at(floor);
                let (symbol, style) = if filled == EIGHTHS && self.theme.blends() {
                    (
                        '▄',
                        Style::new().fg(lower).bg(colour_at(floor + EIGHTHS / 2)),
                    )
                } else {
                    (LEVELS[usize::from(filled)], Style::new().fg(lower))
                };
                for column in [centre - i32::from(offset), centre + i32::from(offset)] {
                    put(
                        buffer,
                        geometry.area,
                        (column, i32::from(geometry.base - 1 - level)),
                        symbol,
                        style,
                    );
                }
            }
        }
        let shade = top
            .shade()
            .map_or("", |shade| if shade == Shade::Light { "○" } else { "●" });
        let (label, row) = (
            format!("{shade}{}", top.size()),
            i32::from(geometry.row_above(stack.len() as u16 - 1)) - 1,
        );
        for (column, symbol) in (centre - label.chars().count() as i32 / 2..).zip(label.chars()) {
            put(
                buffer,
                geometry.area,
                (column, row),
                symbol,
                Style::new().bold(),
            );
        }
    }
}
