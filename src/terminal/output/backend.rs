//! A ratatui [`Backend`] that sends the fewest bytes that bring the screen up to date.
//!
//! It differs from ratatui's crossterm backend in four ways. A frame with no changes sends
//! nothing. A frame is sent in one piece, as a synchronized update, so it never shows half drawn.
//! The sixteen basic colours get their own codes, which every colour terminal knows. The cursor
//! is never shown.

use std::io::{self, Write};

use crossterm::Command;
use crossterm::cursor::{Hide, MoveTo};
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use super::text_style::TextStyle;

/// A terminal may claim any size, and a buffer for the largest would take all memory.
const LARGEST: Size = Size::new(1000, 500);

pub struct AnsiBackend<W> {
    out: W,
    /// Set by the event loop, so that the app and the frame agree on it.
    size: Size,
    /// The codes of the frame so far.
    codes: String,
    style: TextStyle,
    /// Missing where it isn't known.
    cursor: Option<Position>,
    is_cursor_hidden: bool,
    /// Where this frame leaves the cursor, and where the last one did.
    parking: Option<Position>,
    parked: Option<Position>,
    /// What kind of thing each cell of the screen shows, row by row.
    shown: Vec<Shown>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Blank { background: Color },
    Block,
    Text,
}

impl Shown {
    const NOTHING: Self = Self::Blank {
        background: Color::Reset,
    };

    fn of(cell: &Cell) -> Self {
        if as_a_blank(cell).is_some() {
            Self::Blank {
                background: cell.bg,
            }
        } else if cell
            .symbol()
            .starts_with(|symbol| ('▀'..='▟').contains(&symbol))
        {
            Self::Block
        } else if TextStyle::shows_in(cell) {
            Self::Text
        } else {
            Self::Blank {
                background: cell.bg,
            }
        }
    }
}

impl<W: Write> AnsiBackend<W> {
    pub fn new(out: W) -> Self {
        Self {
            out,
            size: Size::ZERO,
            codes: String::new(),
            style: TextStyle::default(),
            cursor: None,
            is_cursor_hidden: false,
            parking: None,
            parked: None,
            shown: Vec::new(),
        }
    }

    pub const fn out(&mut self) -> &mut W {
        &mut self.out
    }

    pub fn set_size(&mut self, size: Size) {
        self.size = Size::new(
            size.width.min(LARGEST.width),
            size.height.min(LARGEST.height),
        );
    }

    /// Adds codes to this frame that change no cell, though they may move the cursor.
    pub fn add_codes(&mut self, codes: &str) {
        self.codes += codes;
        self.cursor = None;
    }

    fn push(&mut self, command: impl Command) {
        command
            .write_ansi(&mut self.codes)
            .expect("a string takes any text");
    }

    fn shown_at(&mut self, at: Position) -> Option<&mut Shown> {
        let index = usize::from(at.y) * usize::from(self.size.width) + usize::from(at.x);
        self.shown.get_mut(index).filter(|_| at.x < self.size.width)
    }

    /// Some fonts draw a block a pixel too wide, so the blanks beside a wiped one are wiped too.
    fn stained_blanks(&mut self, wiped_blocks: &[Position]) -> Vec<(Position, Cell)> {
        let mut blanks: Vec<(Position, Cell)> = Vec::new();
        for block in wiped_blocks {
            for x in [block.x.saturating_sub(1), block.x + 1] {
                let beside = Position::new(x, block.y);
                if let Some(&mut Shown::Blank { background }) = self.shown_at(beside) {
                    blanks.push((beside, blank(background)));
                }
            }
        }
        blanks
    }

    fn move_to(&mut self, at: Position) {
        if self.cursor != Some(at) {
            self.push(MoveTo(at.x, at.y));
            self.cursor = Some(at);
        }
    }

    fn print(&mut self, at: Position, cell: &Cell) {
        self.move_to(at);
        let blank = as_a_blank(cell);
        let cell = blank.as_ref().unwrap_or(cell);
        self.style.change_for(cell, &mut self.codes);
        self.codes.push_str(cell.symbol());
        // Terminals disagree on the width of a wide character, so the next cell is found afresh.
        self.cursor = (cell.cell_width() == 1).then_some(Position::new(at.x + 1, at.y));
    }
}

/// A full block on its own colour looks like a blank, which takes half the bytes. The sixteen basic
/// colours are left alone, as some terminals have only eight of them as backgrounds.
fn as_a_blank(cell: &Cell) -> Option<Cell> {
    let is_exact = matches!(cell.bg, Color::Rgb(..) | Color::Indexed(16..));
    (cell.symbol() == "█" && cell.fg == cell.bg && is_exact).then(|| blank(cell.bg))
}

fn blank(background: Color) -> Cell {
    let mut blank = Cell::EMPTY;
    blank.bg = background;
    blank
}

impl<W: Write> Backend for AnsiBackend<W> {
    type Error = io::Error;

    /// Ratatui compares each frame with the last, and passes on only the cells that differ.
    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut cells: Vec<(Position, &Cell)> = Vec::new();
        let mut wiped_blocks: Vec<Position> = Vec::new();
        for (x, y, cell) in changes {
            let at = Position::new(x, y);
            cells.push((at, cell));
            if let Some(shown) = self.shown_at(at)
                && std::mem::replace(shown, Shown::of(cell)) == Shown::Block
            {
                wiped_blocks.push(at);
            }
            // What a wide character covers is no blank, to be wiped.
            if cell.cell_width() > 1
                && let Some(covered) = self.shown_at(Position::new(x + 1, y))
            {
                *covered = Shown::Text;
            }
        }
        let blanks = self.stained_blanks(&wiped_blocks);
        cells.extend(blanks.iter().map(|(at, blank)| (*at, blank)));
        cells.sort_by_key(|(at, _)| (at.y, at.x));
        cells.dedup_by_key(|(at, _)| *at);
        for (at, cell) in cells {
            self.print(at, cell);
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let parking = self.parking.take();
        if let Some(at) = parking
            && (!self.codes.is_empty() || parking != self.parked)
        {
            self.move_to(at);
        }
        self.parked = parking;
        if self.codes.is_empty() {
            return Ok(());
        }
        let changes = std::mem::take(&mut self.codes);
        self.push(BeginSynchronizedUpdate);
        self.codes += &changes;
        self.push(EndSynchronizedUpdate);
        // Something else may write to the terminal before the next frame.
        self.cursor = None;
        self.out
            .write_all(std::mem::take(&mut self.codes).as_bytes())?;
        self.out.flush()
    }

    fn clear(&mut self) -> io::Result<()> {
        // Whatever was waiting to be drawn would only be cleared away.
        self.codes.clear();
        self.style.reset(&mut self.codes);
        self.push(Clear(terminal::ClearType::All));
        self.cursor = None;
        self.is_cursor_hidden = false;
        self.shown =
            vec![Shown::NOTHING; usize::from(self.size.width) * usize::from(self.size.height)];
        Ok(())
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        match region {
            ClearType::All => self.clear(),
            // Only an inline or a fixed viewport clears less.
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        if !self.is_cursor_hidden {
            self.push(Hide);
            self.is_cursor_hidden = true;
        }
        Ok(())
    }

    /// Ratatui calls this for a frame that places the cursor. Here that is only for screen readers,
    /// which follow it while it is hidden.
    fn show_cursor(&mut self) -> io::Result<()> {
        self.hide_cursor()
    }

    /// Where this backend left the cursor. Asking the terminal would mean waiting for its answer.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.unwrap_or(Position::ORIGIN))
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.parking = Some(position.into());
        Ok(())
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize {
            columns_rows: self.size,
            pixels: Size::ZERO,
        })
    }
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::style::{Style, Stylize};
    use ratatui::text::{Line, Span};

    use super::*;

    fn terminal() -> Terminal<AnsiBackend<Vec<u8>>> {
        let mut terminal = Terminal::new(AnsiBackend::new(Vec::new())).unwrap();
        terminal.backend_mut().set_size(Size::new(10, 1));
        assert_eq!(sent(&mut terminal, ""), "\x1b[0m\x1b[2J\x1b[?25l");
        terminal
    }

    /// The bytes of a frame, less the synchronized update that must be around any.
    fn sent(
        terminal: &mut Terminal<AnsiBackend<Vec<u8>>>,
        line: impl Into<Line<'static>>,
    ) -> String {
        terminal
            .draw(|frame| frame.render_widget(line.into(), frame.area()))
            .unwrap();
        let bytes = String::from_utf8(std::mem::take(terminal.backend_mut().out())).unwrap();
        if bytes.is_empty() {
            return bytes;
        }
        let inside = bytes
            .strip_prefix("\x1b[?2026h")
            .unwrap()
            .strip_suffix("\x1b[?2026l")
            .unwrap();
        assert!(!inside.is_empty());
        inside.to_owned()
    }

    #[test]
    fn only_changes_are_sent_and_an_unchanged_frame_is_no_bytes() {
        let mut terminal = terminal();
        assert_eq!(sent(&mut terminal, "Moves 1"), "\x1b[1;1HMoves\x1b[1;7H1");
        assert_eq!(sent(&mut terminal, "Moves 1"), "");
        assert_eq!(sent(&mut terminal, "Moves 2"), "\x1b[1;7H2");
    }

    #[test]
    fn each_colour_gets_its_shortest_code() {
        for (style, codes) in [
            (Style::new().fg(Color::Indexed(2)), "32"),
            (
                Style::new().fg(Color::Indexed(12)).bg(Color::Indexed(9)),
                "94;101",
            ),
            (Style::new().red().on_light_cyan(), "31;106"),
            (Style::new().gray().on_dark_gray(), "37;100"),
            (Style::new().fg(Color::Indexed(200)), "38;5;200"),
            (Style::new().bg(Color::Rgb(1, 2, 3)), "48;2;1;2;3"),
            (Style::new().italic().crossed_out(), "3;9"),
            (Style::new().fg(Color::Indexed(2)).bold(), "32"),
        ] {
            assert_eq!(
                sent(&mut terminal(), Span::styled("ab", style)),
                format!("\x1b[1;1H\x1b[{codes}mab")
            );
        }
    }

    #[test]
    fn a_modifier_ends_with_a_reset_and_a_space_keeps_the_ink() {
        let line = vec![
            "a".bold().light_red(),
            " ".green(),
            "b".light_red(),
            "c".into(),
        ];
        assert_eq!(
            sent(&mut terminal(), line),
            "\x1b[1;1H\x1b[1;91ma \x1b[0;91mb\x1b[39mc"
        );
    }

    #[test]
    fn a_wide_character_does_not_shift_its_row() {
        assert_eq!(sent(&mut terminal(), "a塔b"), "\x1b[1;1Ha塔\x1b[1;4Hb");
    }

    #[test]
    fn the_blanks_beside_a_wiped_block_are_wiped_too() {
        let mut terminal = terminal();
        sent(&mut terminal, "  █  █x");
        assert_eq!(sent(&mut terminal, "      x"), "\x1b[1;2H     ");
    }

    #[test]
    fn a_new_size_clears_once_and_a_huge_one_is_cut_down() {
        let mut terminal = terminal();
        sent(&mut terminal, "a");
        terminal.backend_mut().set_size(Size::new(5, u16::MAX));
        assert_eq!(
            sent(&mut terminal, "a"),
            "\x1b[0m\x1b[2J\x1b[1;1Ha\x1b[?25l"
        );
        assert_eq!(terminal.size().unwrap(), Size::new(5, 500));
    }
}
