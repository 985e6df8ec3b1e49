//! A picture with 2 by 8 dots to a cell, and the one place where dots become characters.
//! A cell can show two colours, of which the terminal's background may be one.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::view::theme::toy::Paint;
use crate::view::theme::{Glyphs, Theme};

pub const DOTS_ACROSS: i32 = 2;
pub const DOTS_DOWN: i32 = 8;

/// The dots of a cell, as bits. The high byte is the left half, and a byte's high bit is the top.
type Dots = u16;
const ALL: Dots = Dots::MAX;
const LEFT: Dots = 0xff00;
const RIGHT: Dots = 0x00ff;

const BLOCKS: [(char, Dots); 22] = [
    ('█', 0xffff),
    (' ', 0x0000),
    ('▄', 0x0f0f),
    ('▀', 0xf0f0),
    ('▌', 0xff00),
    ('▐', 0x00ff),
    ('▁', 0x0101),
    ('▂', 0x0303),
    ('▃', 0x0707),
    ('▅', 0x1f1f),
    ('▆', 0x3f3f),
    ('▇', 0x7f7f),
    ('▘', 0xf000),
    ('▝', 0x00f0),
    ('▖', 0x0f00),
    ('▗', 0x000f),
    ('▛', 0xfff0),
    ('▜', 0xf0ff),
    ('▙', 0xff0f),
    ('▟', 0x0fff),
    ('▚', 0xf00f),
    ('▞', 0x0ff0),
];
/// The Linux console has only so many of the blocks, from the first.
const CONSOLE_BLOCKS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Ink {
    colour: Color,
    pattern: Option<char>,
}

#[derive(Clone, Copy)]
struct Tile {
    front: Ink,
    dots: Dots,
    /// What fills the other dots, unless the background does.
    back: Option<Ink>,
    layer: u8,
}

impl Tile {
    /// This tile on top of another, in two colours at most.
    fn over(self, under: Self) -> Self {
        let seen = under.dots & !self.dots;
        let rest = !(under.dots | self.dots);
        if seen == 0 {
            Self {
                back: under.back,
                ..self
            }
        } else if rest == 0 {
            Self {
                back: Some(under.front),
                ..self
            }
        } else if under.layer == self.layer {
            // There are three colours, so the larger part of this layer lends its own to both.
            let is_larger = self.dots.count_ones() >= seen.count_ones();
            Self {
                front: if is_larger { self.front } else { under.front },
                dots: self.dots | under.dots,
                ..under
            }
        } else {
            Self {
                back: under.back,
                ..self
            }
        }
    }
}

/// Its coordinates count dots from the corner of the screen. What is outside its area is dropped.
pub struct Canvas<'a> {
    theme: &'a Theme,
    area: Rect,
    tiles: Vec<Option<Tile>>,
    layer: u8,
}

impl<'a> Canvas<'a> {
    pub fn new(area: Rect, theme: &'a Theme) -> Self {
        Self {
            theme,
            area,
            tiles: vec![None; area.area() as usize],
            layer: 0,
        }
    }

    /// What is painted from now on never lends its colour to what was painted before.
    pub const fn next_layer(&mut self) {
        self.layer += 1;
    }

    pub fn fill(&mut self, across: Range<i32>, down: Range<i32>, paint: Paint, light: f32) {
        let front = Ink {
            colour: paint.lit(light),
            pattern: match paint {
                Paint::Pattern(pattern, _) => Some(pattern),
                Paint::Shaded(..) | Paint::Flat(_) => None,
            },
        };
        let area = self.area;
        for row in cells(&down, DOTS_DOWN, area.top()..area.bottom()) {
            let above = (down.start - i32::from(row) * DOTS_DOWN).max(0);
            let through = (down.end - i32::from(row) * DOTS_DOWN).min(DOTS_DOWN);
            let byte: Dots = (0xff >> above) & !(0xff >> through);
            for column in cells(&across, DOTS_ACROSS, area.left()..area.right()) {
                let x = i32::from(column) * DOTS_ACROSS;
                let half = |x: i32, half: Dots| if across.contains(&x) { half } else { 0 };
                let tile = Tile {
                    front,
                    dots: (byte << 8 | byte) & (half(x, LEFT) | half(x + 1, RIGHT)),
                    back: None,
                    layer: self.layer,
                };
                let index = usize::from(row - area.y) * usize::from(area.width)
                    + usize::from(column - area.x);
                let place = &mut self.tiles[index];
                *place = Some(place.map_or(tile, |under| tile.over(under)));
            }
        }
    }

    pub fn render(&self, buffer: &mut Buffer) {
        for (place, tile) in self.area.positions().zip(&self.tiles) {
            if let Some(tile) = tile {
                self.draw(*tile, &mut buffer[place]);
            }
        }
    }

    fn draw(&self, tile: Tile, cell: &mut Cell) {
        let Tile { front, dots, .. } = tile;
        let Some(back) = tile.back.filter(|_| dots != ALL) else {
            return self.draw_alone(front, dots, cell);
        };
        if front == back {
            return self.draw_alone(front, ALL, cell);
        }
        if !self.theme.blends() || front.pattern.or(back.pattern).is_some() {
            // Only one of the two can be shown.
            let is_faint = back.pattern.is_some() && front.pattern.is_none();
            return match (is_faint, dots.count_ones() >= 8) {
                (true, _) => self.draw_alone(front, dots, cell),
                (false, true) => self.draw_alone(front, ALL, cell),
                (false, false) => self.draw_alone(back, ALL, cell),
            };
        }
        let (symbol, foreground, background) = match self.nearest_block(dots) {
            ('█', _) => return self.draw_alone(front, ALL, cell),
            (' ', _) => return self.draw_alone(back, ALL, cell),
            (symbol, false) => (symbol, front, back),
            (symbol, true) => (symbol, back, front),
        };
        cell.set_char(symbol)
            .set_fg(foreground.colour)
            .set_bg(background.colour);
    }

    /// Some dots in one ink, on the terminal's background.
    fn draw_alone(&self, ink: Ink, dots: Dots, cell: &mut Cell) {
        let (symbol, is_inverse) = match ink.pattern {
            Some(pattern) if dots.count_ones() >= 8 => (pattern, false),
            Some(_) => return,
            None => self.nearest_block(dots),
        };
        if symbol == ' ' {
            return;
        }
        cell.reset();
        cell.set_char(symbol).set_fg(ink.colour);
        if is_inverse {
            cell.modifier = Modifier::REVERSED;
        } else if symbol == '█' && self.theme.blends() {
            // Some fonts leave a seam round a block, which the background fills.
            cell.set_bg(ink.colour);
        }
    }

    /// The block that is most like `dots`, and whether they are what it leaves empty.
    fn nearest_block(&self, dots: Dots) -> (char, bool) {
        if dots == ALL {
            return ('█', false);
        }
        let (blocks, inverses) = match self.theme.glyphs {
            Glyphs::Unicode => (&BLOCKS[..], &BLOCKS[..]),
            Glyphs::Console | Glyphs::Ascii => (&BLOCKS[..CONSOLE_BLOCKS], &BLOCKS[..0]),
        };
        let plain = blocks.iter().map(|&(symbol, block)| (symbol, block, false));
        let inverse = inverses
            .iter()
            .map(|&(symbol, block)| (symbol, !block, true));
        let (symbol, _, is_inverse) = plain
            .chain(inverse)
            .min_by_key(|(_, block, _)| (block ^ dots).count_ones())
            .expect("there are blocks");
        (symbol, is_inverse)
    }
}

/// The cells `within` some bounds that a run of dots touches.
fn cells(dots: &Range<i32>, dots_per_cell: i32, within: Range<u16>) -> Range<u16> {
    if dots.is_empty() {
        return 0..0;
    }
    let cell = |dot: i32| dot.div_euclid(dots_per_cell);
    let clamped = |cell: i32| cell.clamp(within.start.into(), within.end.into()) as u16;
    clamped(cell(dots.start))..clamped(cell(dots.end - 1) + 1)
}
