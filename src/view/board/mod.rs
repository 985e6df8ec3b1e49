//! The board: pegs, disks, and the marks on them.

mod disks;
mod flight;
mod geometry;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Cell, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

pub use self::flight::Flight;
use self::geometry::Geometry;
use super::Theme;
use crate::puzzle::{Dice, Disk, Move, Peg, Position, Rules};
use crate::settings::{Action, Keymap};

const CONFETTI_PER_PEG: u8 = 16;

/// A move drawn above the pegs.
pub struct Arrow {
    pub movement: Move,
    pub label: &'static str,
    pub style: Style,
}

pub struct Board<'a> {
    pub theme: &'a Theme,
    pub rules: Rules,
    pub position: Position,
    /// With a keymap, each peg is labelled with its key.
    pub keymap: Option<&'a Keymap>,
    pub goal: Option<Peg>,
    pub cursor: Option<Peg>,
    pub flight: Option<Flight>,
    pub marked: Option<Box<dyn Fn(Disk) -> bool>>,
    pub arrows: Vec<Arrow>,
    pub hides_disks: bool,
    /// From 0 to 1.
    pub celebration: Option<f32>,
}

impl<'a> Board<'a> {
    /// A still picture of a position.
    pub const fn new(theme: &'a Theme, rules: Rules, position: Position) -> Self {
        Self {
            theme,
            rules,
            position,
            keymap: None,
            goal: None,
            cursor: None,
            flight: None,
            marked: None,
            arrows: Vec::new(),
            hides_disks: false,
            celebration: None,
        }
    }

    /// The part of the board's [`extent`](Self::extent) that belongs to each peg.
    pub fn lanes(&self, extent: Rect) -> impl Iterator<Item = (Rect, Peg)> {
        let width = extent.width / u16::from(self.rules.peg_count());
        self.rules.pegs().iter().map(move |&peg| {
            (
                Rect {
                    x: extent.x + width * peg.index() as u16,
                    width,
                    ..extent
                },
                peg,
            )
        })
    }

    /// The part of `area` that the board covers, or nothing if it doesn't fit.
    pub fn extent(&self, area: Rect) -> Option<Rect> {
        self.geometry(area).map(|geometry| geometry.area)
    }

    fn geometry(&self, area: Rect) -> Option<Geometry> {
        Geometry::fit(
            area,
            self.rules,
            &self.position,
            (self.arrows.len() as u16).max(self.keymap.is_some().into()),
        )
    }

    fn draw_frame(&self, geometry: &Geometry, buffer: &mut Buffer) {
        let (area, is_shared) = (geometry.area, geometry.labels == geometry.base);
        let plank = match self.is_sunk(geometry) {
            _ if is_shared || self.theme.is_ascii => "─",
            true => "▄",
            false => "▀",
        };
        buffer.set_string(
            area.x,
            geometry.base,
            plank.repeat(area.width.into()),
            self.theme.wood,
        );
        for &peg in self.rules.pegs() {
            let (column, wood) = (
                geometry.centre(peg).into(),
                self.theme.wood.fg.unwrap_or_default(),
            );
            let symbol = if geometry.disk_rows() > 1 && self.theme.blends() {
                '█'
            } else {
                '┃'
            };
            for row in geometry.peg_top..geometry.base + u16::from(self.is_sunk(geometry)) {
                self.paint(buffer, area, (column, row.into()), symbol, wood);
            }
        }
        if self.rules.restricts_moves() && self.keymap.is_some() {
            self.draw_ways(geometry, buffer);
        }
        for &peg in self.rules.pegs() {
            let style = match peg {
                _ if self.goal == Some(peg) => self.theme.good.bold(),
                _ if self.keymap.is_some() => Style::new(),
                _ => self.theme.dim,
            };
            let label = self.label(
                peg,
                geometry.lane
                    - if self.rules.restricts_moves() {
                        3
                    } else {
                        u16::from(is_shared)
                    },
            );
            let label = if is_shared {
                format!(" {label} ")
            } else {
                label
            };
            write_centred(
                buffer,
                area,
                (geometry.centre(peg), geometry.labels),
                &label,
                style,
            );
        }
    }

    /// The fullest label that fits.
    fn label(&self, peg: Peg, room: u16) -> String {
        let key = self
            .keymap
            .and_then(|keymap| keymap.label(Action::Peg(peg)))
            .map(|key| format!(" [{key}]"));
        let (key, is_goal) = (key.unwrap_or_default(), self.goal == Some(peg));
        let (goal, star) = if is_goal { (" goal", "*") } else { ("", "") };
        let labels = [format!("{peg}{key}{goal}"), format!("{peg}{goal}")];
        labels
            .into_iter()
            .find(|label| label.chars().count() < room.into())
            .unwrap_or_else(|| format!("{peg}{star}"))
    }

    /// Arrows between the pegs, and at both edges for a way round from the last to the first.
    fn draw_ways(&self, geometry: &Geometry, buffer: &mut Buffer) {
        let (area, row, pegs) = (geometry.area, geometry.labels, self.rules.pegs());
        let shaft = "─".repeat(if geometry.lane >= 20 { 3 } else { 0 });
        for pair in pegs.windows(2) {
            let movement = Move::between(pair[0], pair[1]);
            let head = |movement: Move, head: &'static str| {
                if self.rules.links(movement) {
                    head
                } else {
                    "─"
                }
            };
            let arrow = format!(
                "{}{shaft}{}",
                head(movement.reversed(), "◀"),
                head(movement, "▶")
            );
            write_centred(
                buffer,
                area,
                (geometry.centre(pair[0]) + geometry.lane / 2, row),
                &arrow,
                self.theme.accent,
            );
        }
        let (first, last) = (pegs[0], self.rules.last_peg());
        if self.rules.links(Move::between(last, first)) {
            let shaft = if geometry.lane >= 20 { "─" } else { "" };
            write_centred(
                buffer,
                area,
                (area.x, row),
                &format!("{last}{shaft}▶"),
                self.theme.accent,
            );
            write_centred(
                buffer,
                area,
                (area.right(), row),
                &format!("{shaft}▶{first}"),
                self.theme.accent,
            );
        }
    }

    fn draw_arrows(&self, geometry: &Geometry, buffer: &mut Buffer) {
        for (
            row,
            Arrow {
                movement,
                label,
                style,
            },
        ) in (geometry.sky..).zip(&self.arrows)
        {
            let (from, to) = (
                geometry.centre(movement.from()),
                geometry.centre(movement.to()),
            );
            let shaft = usize::from(from.abs_diff(to)) - 1;
            let label = Some(format!(" {label} "))
                .filter(|label| (3..=shaft).contains(&label.len()))
                .unwrap_or_default();
            let arrow = if from < to {
                format!("╭{label:─^shaft$}▶")
            } else {
                format!("◀{label:─^shaft$}╮")
            };
            buffer.set_string(from.min(to), row, arrow, *style);
        }
    }

    /// Confetti bursts from the top of the tower and falls behind everything else.
    fn draw_confetti(&self, geometry: &Geometry, area: Rect, progress: f32, buffer: &mut Buffer) {
        let origin = self
            .goal
            .map_or(area.x + area.width / 2, |peg| geometry.centre(peg));
        let (mut dice, count) = (Dice::new(0), CONFETTI_PER_PEG * self.rules.peg_count());
        for piece in 0..count {
            let mut chance = || dice.roll(1000) as f32 / 1000.0;
            let (landing, rise) = (
                f32::from(area.x) + chance() * f32::from(area.width),
                0.3 + chance(),
            );
            let x = f32::from(origin) + (landing - f32::from(origin)) * progress.sqrt();
            let y = f32::from(geometry.peg_top)
                + f32::from(area.height) * progress * ((1.0 + rise) * progress - rise * 1.4);
            let (symbol, hue) = (
                ['✦', '•', '·'][usize::from(piece) % 3],
                self.theme.hue(piece % 8, 8),
            );
            put(
                buffer,
                Rect {
                    height: geometry.base - area.y,
                    ..area
                },
                (x as i32, y as i32),
                symbol,
                Style::new().fg(hue),
            );
        }
    }
}

impl Widget for &Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(geometry) = self.geometry(area) else {
            return;
        };
        if let Some(progress) = self.celebration {
            self.draw_confetti(&geometry, area, progress, buffer);
        }
        self.draw_frame(&geometry, buffer);
        self.draw_arrows(&geometry, buffer);
        let flight = self.flight.as_ref().filter(|_| !self.hides_disks);
        if let Some(peg) = self
            .cursor
            .filter(|_| flight.is_none() && self.arrows.is_empty())
        {
            let (row, symbol) = (
                geometry.sky + geometry.disk_rows() - 1,
                if self.flight.is_some() { '●' } else { '▼' },
            );
            put(
                buffer,
                area,
                (geometry.centre(peg).into(), row.into()),
                symbol,
                self.theme.accent,
            );
        }
        if self.hides_disks {
            return;
        }
        for &peg in self.rules.pegs() {
            let in_flight = flight.is_some_and(|flight| flight.peg == peg);
            let mut stack: Vec<Disk> = self.position.stack(peg).skip(in_flight.into()).collect();
            stack.reverse();
            self.draw_stack(&geometry, peg, &stack, buffer);
        }
        if let Some(flight) = flight
            && let Some(disk) = self.position.top(flight.peg)
        {
            self.draw_disk(
                &geometry,
                disk,
                flight.place(&geometry, &self.position),
                buffer,
            );
        }
    }
}

/// Replaces one cell, unless it is outside `area`.
fn put(buffer: &mut Buffer, area: Rect, (column, row): (i32, i32), symbol: char, style: Style) {
    if let (Ok(x), Ok(y)) = (u16::try_from(column), u16::try_from(row))
        && area.contains(Cell { x, y })
    {
        buffer[(x, y)].reset();
        buffer[(x, y)].set_char(symbol).set_style(style);
    }
}

/// Writes `text` around a column, pushed inwards if it would leave `area`.
fn write_centred(
    buffer: &mut Buffer,
    area: Rect,
    (column, row): (u16, u16),
    text: &str,
    style: Style,
) {
    let width = text.chars().count() as u16;
    let left = column
        .saturating_sub((width - 1) / 2)
        .min(area.right().saturating_sub(width))
        .max(area.x);
    for (column, symbol) in (i32::from(left)..).zip(text.chars()) {
        put(buffer, area, (column, row.into()), symbol, style);
    }
}
