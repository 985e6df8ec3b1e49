//! Turning a frame into the fewest bytes that bring the screen up to date.
//!
//! This stands in for ratatui's `Terminal`, which writes even when nothing has changed, and whose
//! backend sends the sixteen basic colours in a form that sixteen-colour terminals lack.

use std::fmt::Write;

use crossterm::Command;
use crossterm::cursor::MoveTo;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

/// A terminal may claim any size, and a buffer for the largest would take all memory.
const LARGEST: Size = Size::new(1000, 500);
const MODIFIER_CODES: [(Modifier, u8); 4] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

#[derive(Default)]
pub struct Painter {
    /// What the screen shows, if that is known.
    shown: Option<Buffer>,
    spare: Buffer,
    pen: Pen,
    bytes: String,
}

impl Painter {
    pub fn forget_screen(&mut self) {
        self.shown = None;
    }

    /// The bytes for the frame that `draw` makes: none if it is the same as the last.
    pub fn paint(&mut self, size: Size, draw: impl FnOnce(&mut Buffer)) -> &[u8] {
        let area = Rect::new(
            0,
            0,
            size.width.min(LARGEST.width),
            size.height.min(LARGEST.height),
        );
        let mut frame = std::mem::take(&mut self.spare);
        frame.reset();
        frame.resize(area);
        draw(&mut frame);

        self.bytes.clear();
        self.push(BeginSynchronizedUpdate);
        let opening = self.bytes.len();
        let shown = self
            .shown
            .take()
            .filter(|shown| shown.area == area)
            .unwrap_or_else(|| {
                self.bytes.push_str("\x1b[0m");
                self.pen = Pen::default();
                self.push(Clear(ClearType::All));
                Buffer::empty(area)
            });
        let mut cursor: Option<Position> = None;
        for index in changed_cells(&shown, &frame) {
            let ((x, y), cell) = (frame.pos_of(index), &frame.content[index]);
            if cursor != Some(Position { x, y }) {
                self.push(MoveTo(x, y));
            }
            self.take_pen(cell);
            self.bytes.push_str(cell.symbol());
            cursor = Some(Position { x: x + 1, y });
        }
        (self.shown, self.spare) = (Some(frame), shown);

        if self.bytes.len() == opening {
            return &[];
        }
        self.push(EndSynchronizedUpdate);
        self.bytes.as_bytes()
    }

    fn push(&mut self, command: impl Command) {
        let _ = command.write_ansi(&mut self.bytes);
    }

    fn take_pen(&mut self, cell: &Cell) {
        // Many terminals show the first eight colours brighter in bold, which spoils their contrast.
        let unwanted = if matches!(cell.fg, Color::Indexed(0..8)) {
            Modifier::BOLD
        } else {
            Modifier::empty()
        };
        let wanted = Pen {
            foreground: cell.fg,
            background: cell.bg,
            modifier: cell.modifier - unwanted,
        };
        // A space looks the same in any ink.
        let shows_ink = cell.symbol() != " "
            || (wanted.modifier | self.pen.modifier)
                .intersects(Modifier::REVERSED | Modifier::UNDERLINED);
        let wanted = if shows_ink {
            wanted
        } else {
            Pen {
                background: cell.bg,
                ..self.pen
            }
        };
        if wanted == self.pen {
            return;
        }
        let mut codes = String::new();
        if !wanted.modifier.contains(self.pen.modifier) {
            self.pen = Pen::default();
            codes.push_str(";0");
        }
        for (_, code) in MODIFIER_CODES
            .iter()
            .filter(|(modifier, _)| (wanted.modifier - self.pen.modifier).contains(*modifier))
        {
            let _ = write!(codes, ";{code}");
        }
        for (colour, old, base) in [
            (wanted.foreground, self.pen.foreground, 30),
            (wanted.background, self.pen.background, 40),
        ] {
            let _ = match colour {
                _ if colour == old => Ok(()),
                Color::Indexed(index @ 0..8) => write!(codes, ";{}", base + index),
                Color::Indexed(index @ 8..16) => write!(codes, ";{}", base + 52 + index),
                Color::Indexed(index) => write!(codes, ";{};5;{index}", base + 8),
                Color::Rgb(red, green, blue) => {
                    write!(codes, ";{};2;{red};{green};{blue}", base + 8)
                }
                _ => write!(codes, ";{}", base + 9),
            };
        }
        let _ = write!(self.bytes, "\x1b[{}m", codes.trim_start_matches(';'));
        self.pen = wanted;
    }
}

/// The cells that differ. Some fonts draw a block a pixel too wide, so when one is wiped the blanks
/// beside it are wiped too.
fn changed_cells(old: &Buffer, new: &Buffer) -> Vec<usize> {
    let mut cells: Vec<usize> = Vec::new();
    for (index, (before, _)) in old
        .content
        .iter()
        .zip(&new.content)
        .enumerate()
        .filter(|(_, (old, new))| old != new)
    {
        let was_block = before
            .symbol()
            .starts_with(|symbol| ('▀'..='▟').contains(&symbol));
        let is_stained = |&beside: &usize| {
            was_block
                && new
                    .content
                    .get(beside)
                    .is_some_and(|cell| cell.symbol() == " ")
        };
        for cell in index
            .checked_sub(1)
            .filter(is_stained)
            .into_iter()
            .chain([index])
            .chain(Some(index + 1).filter(is_stained))
        {
            if cells.last() < Some(&cell) {
                cells.push(cell);
            }
        }
    }
    cells
}
