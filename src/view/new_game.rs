//! The new-game panel.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Scene;
use super::board::Board;
use super::text::{READING_WIDTH, middle, page_of, take_bottom, take_right, take_top, wrapped};
use crate::app::new_game::{Field, NewGame};
use crate::app::{Target, Tone};
use crate::notation::words::{capitalised, command};
use crate::settings::Action;

const FORM_WIDTH: u16 = 30;
const VALUE_WIDTH: usize = 16;

impl Scene<'_> {
    pub(super) fn new_game(&mut self, area: Rect, panel: &NewGame) {
        let mut area = middle(area, READING_WIDTH, 16);
        let puzzle = panel.puzzle();
        let advice = match &puzzle {
            Ok(_) => Tone::Plain.says(capitalised(panel.advice())),
            Err(error) => Tone::Bad.says(capitalised(error)),
        };
        if self.is_roomy {
            self.centred(
                take_top(&mut area, 2),
                [Line::styled("New game", Style::new().bold())],
            );
            let command = wrapped(
                &puzzle.as_ref().map(command).unwrap_or_default(),
                area.width,
                self.theme.dim,
            );
            self.centred(take_bottom(&mut area, 2), command);
        }
        let advice = self.message_lines(&advice, area.width);
        self.centred(take_bottom(&mut area, 2), advice);
        take_bottom(&mut area, self.is_roomy.into());

        if area.width >= 2 * FORM_WIDTH {
            let width = area.width - FORM_WIDTH - 2;
            let preview = take_right(&mut area, width);
            if let Ok(puzzle) = puzzle {
                Board {
                    goal: puzzle.goal().tower_peg(),
                    ..Board::new(self.theme, puzzle.rules(), puzzle.start())
                }
                .render(preview, self.buffer);
            }
        }
        let form = middle(area, FORM_WIDTH, Field::ALL.len() as u16);
        for (index, row) in
            page_of(panel.field as usize, Field::ALL.len(), form.height).zip(form.rows())
        {
            self.field(row, panel, index);
        }
    }

    fn field(&mut self, mut row: Rect, panel: &NewGame, index: usize) {
        let field = Field::ALL[index];
        let (pointer, style, arrows) = if field == panel.field {
            ("▶", self.theme.accent, self.theme.accent)
        } else {
            (" ", Style::new(), self.theme.dim)
        };
        let value = panel.value(field);
        let value = if value.len() > VALUE_WIDTH {
            format!("…{}", &value[value.len() - VALUE_WIDTH + 1..])
        } else {
            value
        };
        for (span, action) in [
            (
                Span::styled(format!("{pointer} {:6}", field.title()), style),
                None,
            ),
            (Span::styled(" ‹ ", arrows), Some(Action::Left)),
            (Span::styled(format!("{value:^VALUE_WIDTH$}"), style), None),
            (Span::styled(" › ", arrows), Some(Action::Right)),
        ] {
            self.place(&mut row, span, Some(Target::Row(index, action)));
        }
    }
}
