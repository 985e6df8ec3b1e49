//! What is written under the pegs: their names and keys, the ways between them, and a note each.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::brush::Brush;
use super::geometry::Geometry;
use super::shapes::number;
use crate::app::board::snapshot::picture::PictureView;
use crate::puzzle::{Disk, Move, Peg, Shade};
use crate::settings::{Action, Keymap};
use crate::solver::Role;
use crate::view::theme::Theme;
use crate::view::widgets::keys::key_cap;
use crate::view::widgets::text::{line, shortened};

/// Lanes this wide have room for longer arrows between their labels.
const WIDE_LANE: u16 = 24;

pub struct Labels<'a> {
    pub theme: &'a Theme,
    pub keymap: Option<&'a Keymap>,
    pub view: &'a PictureView,
    pub geometry: &'a Geometry,
}

impl Labels<'_> {
    pub fn draw(&self, brush: &mut Brush) {
        let Labels { view, geometry, .. } = *self;

        for &peg in view.rules.pegs() {
            self.draw_label(peg, brush);
            if let Some(row) = geometry.notes {
                brush.write_centred(geometry.centre(peg), row, &self.note(peg));
            }
        }
        if view.rules.restricts_moves() && self.keymap.is_some() {
            self.draw_allowed_moves(brush);
        }
    }

    /// The key stands under the peg, between its name and the word `goal`.
    fn draw_label(&self, peg: Peg, brush: &mut Brush) {
        let Labels {
            theme, geometry, ..
        } = *self;
        let is_goal = self.view.goal.tower_peg() == Some(peg);
        let style = match (is_goal, self.keymap) {
            (true, _) => theme.good,
            (false, Some(_)) => Style::new(),
            (false, None) => theme.dim,
        };
        let name = Span::styled(peg.to_string(), style.bold());
        let key = self
            .keymap
            .and_then(|keymap| keymap.label(Action::Peg(peg)));
        let cap = key.map(|key| key_cap(&key, theme)).unwrap_or_default();
        let bare = Span::styled(cap.content.trim_matches(['[', ']']).to_owned(), cap.style);
        let goal = |word: &'static str| Span::styled(if is_goal { word } else { "" }, style);
        let moves = Span::styled(self.one_key_moves(peg), theme.dim);
        let gap = Span::raw(if cap.content.is_empty() { "" } else { " " });

        // The fullest that fits. Only keys for single moves can stand in for the key of the peg.
        let mut labels: Vec<Vec<Span>> = Vec::new();
        if !moves.content.is_empty() {
            let fullest = [&name, &gap, &cap, &goal(" goal"), &moves];
            labels.push(fullest.map(Span::clone).to_vec());
            labels.push(vec![name.clone(), goal(" goal"), moves]);
        }
        labels.extend([
            vec![name.clone(), gap, cap.clone(), goal(" goal")],
            vec![name.clone(), cap.clone(), goal("goal")],
            vec![name.clone(), bare.clone(), goal("goal")],
            vec![name, bare, goal("*")],
        ]);
        let labels: Vec<Line> = labels.into_iter().map(Line::from).collect();
        let has_arrow = self.view.rules.restricts_moves() && peg != self.view.rules.last_peg();
        let room = geometry.lane_of(peg).width - 2 * u16::from(has_arrow);
        let fits = |label: &&Line| label.width() <= room.into();
        let label = labels
            .iter()
            .find(fits)
            .unwrap_or(&labels[labels.len() - 1]);

        let lane = geometry.lane_of(peg);
        let before_key = if cap.content.is_empty() { 0 } else { 3 };
        let rightmost = (lane.x + room).saturating_sub(label.width() as u16);
        let left = geometry
            .centre(peg)
            .saturating_sub(before_key)
            .min(rightmost)
            .max(lane.x);
        let (left, row) = (i32::from(left), i32::from(geometry.labels));
        let pointer = if self.view.cursor == Some(peg) {
            '▸'
        } else {
            ' '
        };
        // A blank on each side keeps the label clear of a base that shares its row.
        if label.width() + 2 <= room.into() {
            brush.put(left + label.width() as i32, row, ' ', Style::new());
        }
        if pointer != ' ' || left > lane.x.into() {
            brush.put(left - 1, row, pointer, theme.accent);
        }
        brush.write_line(left, geometry.labels, label);
    }

    /// The keys that move a disk straight from `peg`, as in ` j→B i→C`.
    fn one_key_moves(&self, peg: Peg) -> String {
        let label = |movement: Move| {
            let key = self.keymap?.label(Action::Move(movement))?;
            Some(format!(" {key}→{}", movement.to()))
        };
        let moves = self.view.rules.allowed_moves();
        moves
            .filter(|movement| movement.from() == peg)
            .filter_map(label)
            .collect()
    }

    /// What the peg is to the running call, or else what the goal has on it.
    fn note(&self, peg: Peg) -> Line<'static> {
        let room = usize::from(self.geometry.lane_of(peg).width) - 1;
        if let Some(call) = self.view.call {
            return match Role::of(peg, call) {
                Some(role) => line(
                    shortened(&role.to_string(), room),
                    self.theme.role(role).bold(),
                ),
                None => line(shortened("in use", room), self.theme.dim),
            };
        }
        let disks = self.view.goal.bottom_up(peg);
        if disks.is_empty() || !self.view.lists_goal() {
            return Line::default();
        }

        // A narrow lane gives up the gaps between single digits, and then the word, before any disk.
        let list = listed(&disks, self.geometry.sizes);
        let packed = format!("{list} ").replace("• ", "").replace(' ', "");
        let can_pack = self.geometry.sizes < 10;
        let note = match list.width() {
            length if length + "goal ".len() <= room => format!("goal {list}"),
            _ if can_pack && packed.width() + "goal ".len() <= room => format!("goal {packed}"),
            length if length <= room || !can_pack => shortened(&list, room),
            _ => shortened(&packed, room + 1),
        };
        line(note, self.theme.good)
    }

    /// Arrows between the pegs, and at both edges for a move round from the last to the first.
    fn draw_allowed_moves(&self, brush: &mut Brush) {
        let Labels { geometry, .. } = *self;
        let rules = self.view.rules;
        let is_wide = geometry.lane_of(Peg::A).width >= WIDE_LANE;
        let shaft = if is_wide { "──" } else { "" };
        let mut write = |column: u16, text: String| {
            brush.write_centred(column, geometry.labels, &line(text, self.theme.dim));
        };
        for pair in rules.pegs().windows(2) {
            let rightwards = Move::between(pair[0], pair[1]);
            let head = |way: Move, head: char| if rules.links(way) { head } else { '─' };
            let (left, right) = (head(rightwards.reversed(), '◀'), head(rightwards, '▶'));
            write(
                geometry.lane_of(pair[1]).x - 2,
                format!("{left}{shaft}{right}"),
            );
        }
        let (first, last) = (Peg::A, rules.last_peg());
        if rules.links(Move::between(last, first)) {
            let name = |peg: Peg| String::from_iter(is_wide.then(|| peg.letter()));
            write(geometry.extent().x, format!("{}▶", name(last)));
            write(geometry.extent().right(), format!("▶{}", name(first)));
        }
    }
}

/// A stack in a few words, from the bottom up: `9–5 3`, or `light` for a whole colour.
fn listed(disks: &[Disk], sizes: u8) -> String {
    let shade = disks[0].shade();
    if disks.len() == usize::from(sizes) && disks.iter().all(|disk| disk.shade() == shade) {
        match shade {
            Some(Shade::Light) => return "light".to_owned(),
            Some(Shade::Dark) => return "•dark•".to_owned(),
            None => {}
        }
    }
    let name = |&disk: &Disk| number(disk);
    let runs = disks.chunk_by(|a, b| a.size() == b.size() + 1 && a.shade() == b.shade());
    let words = runs.flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{}–{}", name(first), name(last))],
        _ => run.iter().map(name).collect(),
    });
    words.collect::<Vec<String>>().join(" ")
}
