//! The board as a small picture with four dots to a cell, and the one place where dots become
//! characters. A cell can show two colours, of which the terminal's background may be one.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

/// By the quarters that are filled: 1 upper left, 2 upper right, 4 lower left, 8 lower right.
const QUADRANTS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dot {
    pub colour: Color,
    /// Dots of one thing may share a colour where a cell has too many. A higher one is in front.
    pub thing: u8,
    /// What a cell that the thing fills is drawn with.
    pub texture: Texture,
}

/// Tells things apart where there is no colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Texture {
    Solid,
    /// A block with nothing behind it, for ASCII, in which a block is a row of `=`.
    Open,
    Hatched,
    Faint,
}

type Quarters = [Option<Dot>; 4];

/// Its coordinates are the screen's, doubled. What falls outside its area is dropped.
pub struct Bitmap {
    area: Rect,
    /// Row by row, the place of each dot in `palette`.
    dots: Vec<u16>,
    /// The first is the empty dot.
    palette: Vec<Option<Dot>>,
}

impl Bitmap {
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            dots: vec![0; 4 * area.area() as usize],
            palette: vec![None],
        }
    }

    fn width(&self) -> usize {
        2 * usize::from(self.area.width)
    }

    /// Sets a run of dots in one row.
    pub fn fill(&mut self, across: Range<i32>, y: i32, dot: Dot) {
        let (left, top) = (2 * i32::from(self.area.x), 2 * i32::from(self.area.y));
        let width = self.width();
        let is_inside = |y: &usize| *y < 2 * usize::from(self.area.height);
        let Some(y) = usize::try_from(y - top).ok().filter(is_inside) else {
            return;
        };
        let place = |x: i32| y * width + ((x - left).max(0) as usize).min(width);
        if let Some(run) = self.dots.get_mut(place(across.start)..place(across.end)) {
            run.fill(self.palette.len() as u16);
            self.palette.push(Some(dot));
        }
    }
}

/// The block that covers just the dots that `is_filled` accepts.
fn block(quarters: &Quarters, is_filled: impl Fn(Dot) -> bool) -> char {
    let bit = |place: usize| usize::from(quarters[place].is_some_and(&is_filled)) << place;
    QUADRANTS[bit(0) | bit(1) | bit(2) | bit(3)]
}

/// The character, foreground and background that come closest to a cell's four dots.
fn cell_of(quarters: &Quarters) -> Option<(char, Color, Color)> {
    let dots = || quarters.iter().flatten().copied();
    let [Some(_), Some(_), Some(lower), Some(_)] = *quarters else {
        // The background shows, which leaves one colour: that of the thing with the most dots.
        let share = |dot: &Dot| {
            (
                dots().filter(|other| other.thing == dot.thing).count(),
                dot.thing,
            )
        };
        let chief = dots().max_by_key(share)?;
        let is_shown = |dot: Dot| dot.thing == chief.thing || dot.colour == chief.colour;
        return Some((block(quarters, is_shown), chief.colour, Color::Reset));
    };
    let others = dots().filter(|dot| dot.colour != lower.colour);
    Some(match (others.max_by_key(|dot| dot.thing), lower.texture) {
        // Some fonts leave a seam along the top of a block, so the background draws that edge.
        (Some(other), _) => (
            block(quarters, |dot| dot.colour == lower.colour),
            lower.colour,
            other.colour,
        ),
        (None, Texture::Solid) => ('█', lower.colour, lower.colour),
        (None, Texture::Open) => ('█', lower.colour, Color::Reset),
        (None, Texture::Hatched) => ('▒', lower.colour, Color::Reset),
        (None, Texture::Faint) => ('░', lower.colour, Color::Reset),
    })
}

impl Widget for &Bitmap {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // Neighbouring cells are mostly alike, so the last one is kept.
        let mut last_dots = [0; 4];
        let mut last_cell = Cell::EMPTY;
        let dot_rows = self.dots.chunks_exact(2 * self.width().max(1));
        for (row, dots) in self.area.rows().zip(dot_rows) {
            let (upper, lower) = dots.split_at(self.width());
            let pairs = upper.chunks_exact(2).zip(lower.chunks_exact(2));
            for (x, (upper, lower)) in (row.x..).zip(pairs) {
                let dots = [upper[0], upper[1], lower[0], lower[1]];
                if dots == [0; 4] || !area.contains(Point::new(x, row.y)) {
                    continue;
                }
                if dots != last_dots
                    && let Some((symbol, foreground, background)) =
                        cell_of(&dots.map(|dot| self.palette[usize::from(dot)]))
                {
                    last_cell
                        .set_char(symbol)
                        .set_fg(foreground)
                        .set_bg(background);
                    last_dots = dots;
                }
                buffer[(x, row.y)].clone_from(&last_cell);
            }
        }
    }
}
