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
use crate::notation::words::size_and_rules;
use crate::settings::Action;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::choices::Choices;
use crate::view::widgets::preview::Preview;
use crate::view::widgets::text::{balanced, line, middle};

const TOP_WIDTH: u16 = 33;
const LIST_WIDTH: u16 = 40;
const MIN_PREVIEW_WIDTH: u16 = 36;
const NOTE_ROWS: u16 = 3;
const LARGEST: Size = Size::new(120, 26);

pub struct MenuScreen<'a> {
    pub cx: RenderContext<'a>,
    pub menu: &'a Menu,
    pub progress: &'a Progress,
}

impl MenuScreen<'_> {
    fn render_list(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let entries = self.menu.entries();
        let card = match self.menu.entry.parent() {
            Some(parent) => Card::new(
                self.cx,
                format!("{} {}", parent.title(), self.state(parent)).trim_end(),
            ),
            None => Card::new(self.cx, "Practice"),
        };
        let area = card.draw(area, buffer);
        let states: Vec<Span> = entries.iter().map(|&entry| self.state(entry)).collect();
        let widest = states.iter().map(Span::width).max().unwrap_or(0);
        let choices = Choices {
            theme: self.cx.theme,
            heading: Vec::new(),
            widths: vec![Fill(1), Length(widest as u16)],
            gap: 1,
            length: entries.len(),
            chosen: Some(self.menu.row()),
            cells: &|row| {
                let state = Line::from(states[row].clone()).right_aligned();
                vec![self.name(entries[row]), state]
            },
            target: &|row| Target::Row {
                row,
                then: Some(Action::Select),
            },
        };
        choices.render(area, buffer, targets);
    }

    /// Numbers are padded, so that the names line up.
    fn name(&self, entry: Entry) -> Line<'static> {
        match entry {
            Entry::Chapter(index) => {
                let fold = if self.menu.entry.chapter() == Some(index) {
                    '▾'
                } else {
                    '▸'
                };
                line(format!("{fold} {}", entry.title()), Style::new().bold())
            }
            Entry::Rung(..9) => format!("  {}", entry.title()).into(),
            Entry::Lesson(..9) | Entry::Rung(_) => format!(" {}", entry.title()).into(),
            _ => entry.title().into(),
        }
    }

    fn state(&self, entry: Entry) -> Span<'static> {
        let state = menu::state(entry, self.progress);
        Span::styled(state.text.to_string(), self.cx.theme.of_tone(state.tone))
    }
}

impl StatefulWidget for &MenuScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let (cx, entry) = (self.cx, self.menu.entry);
        let area = middle(
            area,
            LARGEST.width,
            LARGEST.height.min(area.height - 2 * cx.gap()),
        );
        if !cx.is_roomy || area.width < LIST_WIDTH + MIN_PREVIEW_WIDTH {
            let area = middle(area, LIST_WIDTH + 2, area.height);
            let [list_area, note_area] =
                area.layout(&Layout::vertical([Fill(1), Length(NOTE_ROWS)]));
            self.render_list(list_area, buffer, targets);
            return balanced(
                &menu::note(entry, self.progress).to_string(),
                area.width,
                cx.theme.dim,
            )
            .render(note_area, buffer);
        }
        let list_width = if entry.parent() == Some(Entry::Course) {
            LIST_WIDTH
        } else {
            TOP_WIDTH
        };
        let [list_area, preview_area] =
            area.layout(&Layout::horizontal([Length(list_width), Fill(1)]));
        let rows = self.menu.entries().len() as u16 + Card::margins(cx).height;
        self.render_list(middle(list_area, list_width, rows), buffer, targets);

        let width = preview_area.width - Card::margins(cx).width;
        let mut words = balanced(
            &menu::note(entry, self.progress).to_string(),
            width,
            Style::new(),
        );
        // The picture keeps its size from one entry to the next.
        if entry.chapter().is_none() {
            words
                .lines
                .resize(words.height().max(NOTE_ROWS.into()), Line::default());
        }
        let puzzle = entry.sample(self.progress);
        let title = match entry {
            Entry::Rung(_) => size_and_rules(&puzzle),
            _ => entry.title(),
        };
        let preview = Preview {
            cx,
            title,
            puzzle,
            words,
        };
        preview.render(preview_area, buffer);
    }
}
