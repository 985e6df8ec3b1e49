//! The widget that draws a position.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::brush::Brush;
use super::disks::Face;
use super::flight::Flight;
use super::geometry::Geometry;
use super::{confetti, disks};
use crate::app::board::recursion::role;
use crate::game::chain::Link;
use crate::puzzle::{Disk, Move, Peg, Position, Rules};
use crate::settings::{Action, Keymap};
use crate::solver::Call;
use crate::view::theme::{Finish, Theme};

const CONFETTI_PER_PEG: u8 = 16;
/// Lanes this wide have room for longer arrows between their labels.
const WIDE_LANE: u16 = 20;

/// A move drawn above the pegs.
pub struct Arrow {
    pub movement: Move,
    pub label: &'static str,
    pub style: Style,
}

pub struct Picture<'a> {
    pub theme: &'a Theme,
    pub rules: Rules,
    pub position: Position,
    /// With a keymap the board is one to play on, and each peg is labelled with its key.
    pub keymap: Option<&'a Keymap>,
    pub goal: Option<Peg>,
    pub cursor: Option<Peg>,
    pub flight: Option<Flight>,
    /// The disk that is pointed at from both sides.
    pub marked: Option<Disk>,
    /// The running call. Its roles label the pegs, and the disks that aren't its own are dimmed.
    pub call: Option<Call>,
    pub has_gold_disks: bool,
    /// The disks of these links are labelled with where they go next.
    pub links: Vec<Link>,
    pub arrows: Vec<Arrow>,
    pub hides_disks: bool,
    /// From 0 to 1.
    pub celebration: Option<f32>,
}

impl<'a> Picture<'a> {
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
            call: None,
            has_gold_disks: false,
            links: Vec::new(),
            arrows: Vec::new(),
            hides_disks: false,
            celebration: None,
        }
    }

    /// The part of `area` that the picture covers, or nothing if it doesn't fit.
    pub fn extent(&self, area: Rect) -> Option<Rect> {
        self.geometry(area).map(|geometry| geometry.area)
    }

    fn geometry(&self, area: Rect) -> Option<Geometry> {
        let rows_for_the_hand = u16::from(self.keymap.is_some());
        let sky_rows = rows_for_the_hand.max(self.arrows.len() as u16);
        Geometry::fit(area, self.rules, &self.position, sky_rows)
    }

    fn draw_wood(&self, geometry: &Geometry, brush: &mut Brush) {
        let is_sunk = geometry.is_sunk(self.theme);
        let plank = if geometry.labels_are_on_the_base() || self.theme.is_ascii() {
            "─"
        } else if is_sunk {
            "▄"
        } else {
            "▀"
        };
        let area = geometry.area;
        brush.write(
            area.x.into(),
            geometry.base.into(),
            &plank.repeat(area.width.into()),
            self.theme.wood,
        );

        let is_thick = geometry.disk_rows() > 1 && self.theme.blends();
        let rod = if is_thick { '█' } else { '┃' };
        let colour = self.theme.wood.fg.unwrap_or_default();
        for &peg in self.rules.pegs() {
            for row in geometry.peg_top..geometry.base + u16::from(is_sunk) {
                brush.block(geometry.centre(peg).into(), row.into(), rod, colour);
            }
        }
    }

    fn draw_labels(&self, geometry: &Geometry, brush: &mut Brush) {
        let is_on_the_base = geometry.labels_are_on_the_base();
        let between_labels = if self.rules.restricts_moves() {
            3
        } else {
            u16::from(is_on_the_base)
        };
        for &peg in self.rules.pegs() {
            let style = if self.goal == Some(peg) {
                self.theme.good.bold()
            } else if self.keymap.is_some() {
                Style::new()
            } else {
                self.theme.dim
            };
            let label = self.label(peg, geometry.lane - between_labels);
            let label = if is_on_the_base {
                format!(" {label} ")
            } else {
                label
            };
            brush.write_centred(geometry.centre(peg), geometry.labels, &label, style);
        }
    }

    /// What each peg is to the running call, on the row under the labels.
    fn draw_roles(&self, call: Call, geometry: &Geometry, brush: &mut Brush) {
        for &peg in self.rules.pegs() {
            let style = if call.movement.touches(peg) {
                self.theme.accent
            } else {
                Style::new()
            };
            let role = role(call, peg);
            let role = &role[..role.len().min(usize::from(geometry.lane) - 1)];
            brush.write_centred(geometry.centre(peg), geometry.labels + 1, role, style);
        }
    }

    /// The fullest label that fits.
    fn label(&self, peg: Peg, room: u16) -> String {
        let key = self
            .keymap
            .and_then(|keymap| keymap.label(Action::Peg(peg)));
        let key = key.map(|key| format!(" [{key}]")).unwrap_or_default();
        let (goal, star) = if self.goal == Some(peg) {
            (" goal", "*")
        } else {
            ("", "")
        };
        let moves = self.one_key_moves(peg);
        let labels = [
            format!("{peg}{key}{goal}{moves}"),
            format!("{peg}{goal}{moves}"),
            format!("{peg}{star}{moves}"),
            format!("{peg}{goal}"),
        ];
        let fitting = labels
            .into_iter()
            .find(|label| label.chars().count() < room.into());
        fitting.unwrap_or_else(|| format!("{peg}{star}"))
    }

    /// The keys that move a disk straight from `peg`, as in ` j→B i→C`.
    fn one_key_moves(&self, peg: Peg) -> String {
        let moves = self
            .rules
            .allowed_moves()
            .filter(|movement| movement.from() == peg);
        let label = |movement: Move| {
            Some(format!(
                " {}→{}",
                self.keymap?.label(Action::Move(movement))?,
                movement.to()
            ))
        };
        moves.filter_map(label).collect()
    }

    /// Arrows between the pegs, and at both edges for a move round from the last to the first.
    fn draw_allowed_moves(&self, geometry: &Geometry, brush: &mut Brush) {
        let row = geometry.labels;
        let style = self.theme.accent;
        let is_wide = geometry.lane >= WIDE_LANE;
        let pegs = self.rules.pegs();
        for pair in pegs.windows(2) {
            let rightwards = Move::between(pair[0], pair[1]);
            let left = if self.rules.links(rightwards.reversed()) {
                "◀"
            } else {
                "─"
            };
            let right = if self.rules.links(rightwards) {
                "▶"
            } else {
                "─"
            };
            let shaft = if is_wide { "───" } else { "" };
            let column = geometry.centre(pair[0]) + geometry.lane / 2;
            brush.write_centred(column, row, &format!("{left}{shaft}{right}"), style);
        }
        let first = pegs[0];
        let last = self.rules.last_peg();
        if self.rules.links(Move::between(last, first)) {
            let shaft = if is_wide { "─" } else { "" };
            brush.write_centred(geometry.area.x, row, &format!("{last}{shaft}▶"), style);
            brush.write_centred(
                geometry.area.right(),
                row,
                &format!("{shaft}▶{first}"),
                style,
            );
        }
    }

    fn draw_arrows(&self, geometry: &Geometry, brush: &mut Brush) {
        for (row, arrow) in (geometry.sky..).zip(&self.arrows) {
            let from = geometry.centre(arrow.movement.from());
            let to = geometry.centre(arrow.movement.to());
            let shaft = usize::from(from.abs_diff(to)) - 1;
            let has_label = !arrow.label.is_empty() && arrow.label.len() + 2 <= shaft;
            let label = if has_label {
                format!(" {} ", arrow.label)
            } else {
                String::new()
            };
            let text = if from < to {
                format!("╭{label:─^shaft$}▶")
            } else {
                format!("◀{label:─^shaft$}╮")
            };
            brush.write(from.min(to).into(), row.into(), &text, arrow.style);
        }
    }

    /// A disk in the air shows where the hand is. A hidden one is shown by a dot.
    fn draw_cursor(&self, geometry: &Geometry, brush: &mut Brush) {
        let Some(peg) = self.cursor.filter(|_| self.arrows.is_empty()) else {
            return;
        };
        let symbol = match self.flight {
            None => '▼',
            Some(_) if self.hides_disks => '●',
            Some(_) => return,
        };
        let row = geometry.sky + geometry.disk_rows() - 1;
        brush.put(
            geometry.centre(peg).into(),
            row.into(),
            symbol,
            self.theme.accent,
        );
    }

    fn face(&self, disk: Disk) -> Face {
        let is_idle = self
            .call
            .is_some_and(|call| !(call.smallest..=call.largest).contains(&disk.size()));
        let finish = match (is_idle, self.has_gold_disks) {
            (_, true) => Finish::Gold,
            (true, false) => Finish::Dimmed,
            (false, false) => Finish::Plain,
        };
        Face {
            disk,
            finish,
            label: self.disk_label(disk),
        }
    }

    fn disk_label(&self, disk: Disk) -> String {
        let size = disk.size();
        match self
            .links
            .iter()
            .find(|link| link.disk == disk)
            .map(|link| link.errand)
        {
            Some(Some(errand)) => format!("{size}→{}", errand.movement.to()),
            Some(None) => format!("{size} ✓"),
            None => size.to_string(),
        }
    }

    fn draw_disks(&self, geometry: &Geometry, brush: &mut Brush) {
        for &peg in self.rules.pegs() {
            let in_flight = self.flight.as_ref().is_some_and(|flight| flight.peg == peg);
            let mut stack: Vec<Disk> = self.position.stack(peg).skip(in_flight.into()).collect();
            stack.reverse();
            disks::draw_stack(brush, geometry, peg, &stack, |disk| self.face(disk));
            for (level, &disk) in stack.iter().enumerate() {
                if self.marked == Some(disk) {
                    disks::draw_marks(brush, geometry, peg, &stack[..=level]);
                }
            }
        }
        if let Some(flight) = &self.flight
            && let Some(disk) = self.position.top(flight.peg)
        {
            disks::draw_disk(
                brush,
                geometry,
                &self.face(disk),
                flight.place(geometry, &self.position),
            );
        }
    }
}

impl Widget for &Picture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(geometry) = self.geometry(area) else {
            return;
        };
        let theme = self.theme;
        if let Some(progress) = self.celebration {
            let above_the_base = Rect {
                height: geometry.base - area.y,
                ..area
            };
            let column = self
                .goal
                .map_or(area.x + area.width / 2, |peg| geometry.centre(peg));
            let pieces = CONFETTI_PER_PEG * self.rules.peg_count();
            let mut brush = Brush {
                buffer,
                area: above_the_base,
                theme,
            };
            confetti::draw(
                &mut brush,
                Point::new(column, geometry.peg_top),
                area.height,
                pieces,
                progress,
            );
        }
        let mut brush = Brush {
            buffer,
            area: geometry.area,
            theme,
        };
        self.draw_wood(&geometry, &mut brush);
        if self.rules.restricts_moves() && self.keymap.is_some() {
            self.draw_allowed_moves(&geometry, &mut brush);
        }
        self.draw_labels(&geometry, &mut brush);
        if let Some(call) = self.call {
            brush.area = geometry
                .area
                .union(Rect {
                    height: geometry.area.height + 1,
                    ..geometry.area
                })
                .intersection(area);
            self.draw_roles(call, &geometry, &mut brush);
        }
        self.draw_arrows(&geometry, &mut brush);
        self.draw_cursor(&geometry, &mut brush);
        if !self.hides_disks {
            self.draw_disks(&geometry, &mut brush);
        }
    }
}
