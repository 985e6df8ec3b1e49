//! What is written under the pegs: their names, keys and roles, and the ways between them.

use ratatui::style::Style;

use super::brush::Brush;
use crate::app::board::panels::recursion::role;
use crate::puzzle::{Move, Peg, Rules};
use crate::settings::{Action, Keymap};
use crate::solver::Call;
use crate::view::board::picture::geometry::Geometry;
use crate::view::theme::Theme;

/// Lanes this wide have room for longer arrows between their labels.
const WIDE_LANE: u16 = 20;

pub struct Labels<'a> {
    pub theme: &'a Theme,
    pub rules: Rules,
    pub keymap: Option<&'a Keymap>,
    pub goal: Option<Peg>,
    pub call: Option<Call>,
}

impl Labels<'_> {
    pub fn draw(&self, geometry: &Geometry, brush: &mut Brush) {
        if self.rules.restricts_moves() && self.keymap.is_some() {
            self.draw_allowed_moves(geometry, brush);
        }
        self.draw_names(geometry, brush);
        if let Some(call) = self.call {
            self.draw_roles(call, geometry, brush);
        }
    }

    fn draw_names(&self, geometry: &Geometry, brush: &mut Brush) {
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
}
