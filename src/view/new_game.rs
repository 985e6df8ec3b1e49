//! The new-game panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};
use strum::VariantArray;

use super::board::Picture;
use super::look::Look;
use super::text::{READING_WIDTH, line, middle, page_of, wrapped};
use crate::app::overlay::{Field, NewGame};
use crate::app::{Target, Targets, Tone};
use crate::notation::words::{capitalised, command};
use crate::settings::Action;

const HEIGHT: u16 = 16;
const POINTER: &str = "▶ ";
const TITLE_WIDTH: u16 = 6;
const ARROW_WIDTH: u16 = 3;
const VALUE_WIDTH: u16 = 16;
const FORM_WIDTH: u16 = 2 + TITLE_WIDTH + ARROW_WIDTH + VALUE_WIDTH + ARROW_WIDTH;

pub struct NewGamePanel<'a> {
    pub look: Look<'a>,
    pub panel: &'a NewGame,
}

impl NewGamePanel<'_> {
    fn row(&self, field: Field) -> Row<'static> {
        let theme = self.look.theme;
        let arrows = if field == self.panel.field {
            theme.accent
        } else {
            theme.dim
        };
        Row::new([
            line(field.to_string(), Style::new()),
            line(" ‹ ", arrows),
            line(shortened(self.panel.value(field)), Style::new()).centered(),
            line(" › ", arrows),
        ])
    }

    fn render_form(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let fields = Field::VARIANTS;
        let area = middle(area, FORM_WIDTH, fields.len() as u16);
        let chosen = self.panel.field as usize;
        let page = page_of(chosen, fields.len(), area.height);
        let rows = fields[page.clone()].iter().map(|&field| self.row(field));
        let table = Table::new(rows, [TITLE_WIDTH, ARROW_WIDTH, VALUE_WIDTH, ARROW_WIDTH])
            .column_spacing(0)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(self.look.theme.accent);
        let mut state = TableState::new().with_selected(chosen - page.start);
        StatefulWidget::render(table, area, buffer, &mut state);

        let columns = Layout::horizontal([
            Fill(1),
            Length(ARROW_WIDTH),
            Length(VALUE_WIDTH),
            Length(ARROW_WIDTH),
        ]);
        for (row, place) in page.zip(area.rows()) {
            let [_, left, _, right] = place.layout(&columns);
            let target = |then: Option<Action>| Target::Row { row, then };
            targets.add(place, target(None));
            targets.add(left, target(Some(Action::Left)));
            targets.add(right, target(Some(Action::Right)));
        }
    }
}

impl StatefulWidget for &NewGamePanel<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let look = self.look;
        let area = middle(area, READING_WIDTH, HEIGHT);
        let aside_rows = if look.is_roomy { 2 } else { 0 };
        let [title_area, main_area, _, advice_area, command_area] =
            area.layout(&Layout::vertical([
                Length(aside_rows),
                Fill(1),
                Length(look.gap()),
                Length(2),
                Length(aside_rows),
            ]));
        let has_preview = area.width >= 2 * FORM_WIDTH;
        let form_width = if has_preview {
            FORM_WIDTH + 2
        } else {
            area.width
        };
        let [form_area, preview_area] =
            main_area.layout(&Layout::horizontal([Length(form_width), Fill(1)]));

        line("New game", Style::new().bold())
            .centered()
            .render(title_area, buffer);
        self.render_form(form_area, buffer, targets);
        let advice = match self.panel.puzzle() {
            Ok(puzzle) => {
                let preview = Picture {
                    goal: puzzle.goal().tower_peg(),
                    ..Picture::new(look.theme, puzzle.rules(), puzzle.start())
                };
                preview.render(preview_area, buffer);
                wrapped(&command(&puzzle), area.width, look.theme.dim)
                    .centered()
                    .render(command_area, buffer);
                Tone::Plain.says(capitalised(self.panel.advice()))
            }
            Err(error) => Tone::Bad.says(capitalised(error)),
        };
        look.message(&advice, area.width)
            .render(advice_area, buffer);
    }
}

/// A long position shows its end, which is where the typing goes on.
fn shortened(value: String) -> String {
    match value.len().checked_sub(VALUE_WIDTH.into()) {
        Some(excess @ 1..) => format!("…{}", &value[excess + 1..]),
        _ => value,
    }
}
