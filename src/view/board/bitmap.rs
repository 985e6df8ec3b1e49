//! The board as a small picture with four dots to a cell, and the one place where dots become
//! characters. A cell can show two colours, of which the terminal's background may be one.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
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
    cells: Vec<Quarters>,
}

impl Bitmap {
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            cells: vec![[None; 4]; area.area() as usize],
        }
    }

    /// Sets a run of dots in one row.
    pub fn fill(&mut self, across: Range<i32>, y: i32, dot: Dot) {
        let (left, top) = (2 * i32::from(self.area.x), 2 * i32::from(self.area.y));
        let (width, height) = (usize::from(self.area.width), usize::from(self.area.height));
        let Some(y) = usize::try_from(y - top).ok().filter(|&y| y < 2 * height) else {
            return;
        };
        let inside = |x: i32| ((x - left).max(0) as usize).min(2 * width);
        let row = &mut self.cells[y / 2 * width..][..width];
        for x in inside(across.start)..inside(across.end) {
            row[x / 2][y % 2 * 2 + x % 2] = Some(dot);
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
        let places = self.area.positions().zip(&self.cells);
        for (place, quarters) in
            places.filter(|(_, quarters)| !matches!(quarters, [None, None, None, None]))
        {
            if area.contains(place)
                && let Some((symbol, foreground, background)) = cell_of(quarters)
            {
                let cell = &mut buffer[place];
                cell.reset();
                cell.set_char(symbol).set_fg(foreground).set_bg(background);
            }
        }
    }
}
