//! The Practice menu: a list, and beside it a picture of the chosen entry with a few words.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::screens::practice::{Entry, Menu};
use crate::app::wording::menu;
use crate::app::{Target, Targets};
use crate::game::practice::progress::Progress;
use crate::settings::Action;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::choices::{Choices, POINTER_WIDTH};
use crate::view::widgets::keys::tab_label;
use crate::view::widgets::preview::Preview;
use crate::view::widgets::text::{balanced, line, middle};

const LIST_WIDTH: u16 = 36;
/// Its puzzles need room for their goals too.
const LADDER_WIDTH: u16 = 28;
const MIN_PREVIEW_WIDTH: u16 = 32;
const NOTE_ROWS: u16 = 3;
const MAX_ROWS_EACH: u16 = 4;
const LARGEST: Size = Size::new(150, 34);

pub struct MenuScreen<'a> {
    pub cx: RenderContext<'a>,
    pub menu: &'a Menu,
    pub progress: &'a Progress,
}

impl MenuScreen<'_> {
    fn render_list(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let entries = self.menu.entries();
        let rows_each = match self.menu.entry.parent() {
            None => (area.height / entries.len() as u16).clamp(1, MAX_ROWS_EACH),
            Some(_) => 1,
        };
        let mut area = middle(area, area.width, rows_each * entries.len() as u16);
        // The last entry's blank rows are shared with the top.
        area.y += rows_each.saturating_sub(2) / 2;
        let states: Vec<Line> = entries
            .iter()
            .map(|&entry| self.marked_state(entry))
            .collect();
        let widest = states.iter().map(Line::width).max().unwrap_or(0);
        let choices = Choices {
            theme: self.cx.theme,
            heading: Vec::new(),
            widths: vec![Fill(1), Length(widest as u16)],
            gap: 1,
            rows_each,
            length: entries.len(),
            chosen: Some(self.menu.row()),
            cells: &|row| {
                vec![
                    self.name(entries[row], row),
                    states[row].clone().right_aligned(),
                ]
            },
            target: &|row| Target::Row {
                row,
                then: Some(Action::Select),
            },
        };
        choices.render(area, buffer, targets);
        for (row, place) in choices.places(area).filter(|(_, place)| place.height > 1) {
            let style = if row == self.menu.row() {
                Style::new().not_bold()
            } else {
                self.cx.theme.dim
            };
            let (x, width) = (place.x + POINTER_WIDTH, place.width - POINTER_WIDTH);
            buffer.set_stringn(
                x,
                place.y + 1,
                menu::caption(entries[row]),
                width.into(),
                style,
            );
        }
    }

    /// Numbers are padded, so that the names line up.
    fn name(&self, entry: Entry, row: usize) -> Line<'static> {
        match entry {
            Entry::Chapter(index) => {
                let is_open = self.menu.entry.chapter() == Some(index);
                let fold = if is_open { '▾' } else { '▸' };
                line(
                    format!("{fold} {}", entry.title()),
                    self.cx.theme.hue(index, 6).bold(),
                )
            }
            Entry::Rung(..9) => format!("  {}", entry.title()).into(),
            Entry::Lesson(..9) | Entry::Rung(_) => format!(" {}", entry.title()).into(),
            Entry::Lesson(_) => entry.title().into(),
            _ => line(
                entry.title(),
                self.cx.theme.hue(row, Entry::TOP.len()).bold(),
            ),
        }
    }

    fn state(&self, entry: Entry) -> Span<'static> {
        let state = menu::state(entry, self.progress);
        Span::styled(state.text.to_string(), self.cx.theme.of_tone(state.tone))
    }

    /// The entry that is most worth doing has a badge.
    fn marked_state(&self, entry: Entry) -> Line<'static> {
        let mut state = Line::from(self.state(entry));
        if entry == Entry::recommended(self.progress) {
            state.extend([" ".into(), tab_label("next", true, self.cx.theme)]);
        }
        state
    }

    fn card(&self) -> Card<'_> {
        match self.menu.entry.parent() {
            Some(parent) => Card::new(
                self.cx,
                format!("{} {}", parent.title(), self.state(parent)),
            ),
            None => Card::new(self.cx, "Practice"),
        }
    }
}

impl StatefulWidget for &MenuScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let (cx, entry) = (self.cx, self.menu.entry);
        let inner = self
            .card()
            .draw(middle(area, LARGEST.width, LARGEST.height), buffer);
        let note = menu::note(entry, self.progress).to_string();
        if !cx.is_roomy || inner.width < LIST_WIDTH + MIN_PREVIEW_WIDTH {
            let inner = middle(inner, LIST_WIDTH + 4, inner.height);
            let [list_area, note_area] =
                inner.layout(&Layout::vertical([Fill(1), Length(NOTE_ROWS)]));
            self.render_list(list_area, buffer, targets);
            return balanced(&note, inner.width, cx.theme.dim).render(note_area, buffer);
        }
        let least = if entry.chapter().is_some() {
            LADDER_WIDTH
        } else {
            LIST_WIDTH
        };
        let columns = [Length(least.max(inner.width / 3)), Fill(1)];
        let [list_area, preview_area] = inner.layout(&Layout::horizontal(columns).spacing(2));
        self.render_list(list_area, buffer, targets);

        // The picture keeps its size from one entry to the next.
        let mut words = balanced(&note, preview_area.width, Style::new());
        if entry.chapter().is_none() {
            words
                .lines
                .resize(words.height().max(NOTE_ROWS.into()), Line::default());
        }
        let puzzle = entry.sample(self.progress);
        Preview { cx, puzzle, words }.render(preview_area, buffer);
    }
}
