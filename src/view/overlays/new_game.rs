//! The new-game panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget};
use strum::VariantArray;

use crate::app::board::sight::Disks;
use crate::app::board::snapshot::picture::PictureView;
use crate::app::overlays::{Field, NewGame};
use crate::app::{Target, Targets, Tone};
use crate::notation::words::{capitalised, command, counted, rounded, title};
use crate::settings::Action;
use crate::view::board::picture::Picture;
use crate::view::context::RenderContext;
use crate::view::widgets::clickable::ScrollMarks;
use crate::view::widgets::text::{READING_WIDTH, line, middle, page_of, wrapped};

const HEIGHT: u16 = 19;
const POINTER: &str = "▶ ";
const TITLE_WIDTH: u16 = 7;
const ARROW_WIDTH: u16 = 3;
const VALUE_WIDTH: u16 = 17;
const MOVES_WIDTH: u16 = 7;
const FORM_WIDTH: u16 = 2 + TITLE_WIDTH + ARROW_WIDTH + VALUE_WIDTH + ARROW_WIDTH;

pub struct NewGamePanel<'a> {
    pub cx: RenderContext<'a>,
    pub panel: &'a NewGame,
}

impl NewGamePanel<'_> {
    fn row(&self, field: Field) -> Row<'static> {
        let theme = self.cx.theme;
        let arrows = if Some(field) == self.panel.field() {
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

    /// The form, and under it the unfinished games. If both don't fit, the one with the pointer.
    fn render_choices(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let form_rows = Field::VARIANTS.len() as u16;
        let area = middle(area, FORM_WIDTH, form_rows + self.list_rows());
        let has_room_for_both = area.height >= form_rows + self.cx.gap() + 2;
        if self.panel.chosen_game().is_some() && !has_room_for_both {
            return self.render_games(area, buffer, targets);
        }
        let gap = if has_room_for_both { self.cx.gap() } else { 0 };
        // The games' heading always shows, so that the player knows of them.
        let form_rows = form_rows.min(area.height.saturating_sub(self.list_rows().min(1)));
        let [form_area, _, games_area] =
            area.layout(&Layout::vertical([Length(form_rows), Length(gap), Fill(1)]));
        self.render_form(form_area, buffer, targets);
        self.render_games(games_area, buffer, targets);
    }

    /// The rows that the unfinished games would like, with their heading.
    fn list_rows(&self) -> u16 {
        match self.panel.games.len() as u16 {
            0 => 0,
            games => self.cx.gap() + 1 + games,
        }
    }

    fn render_games(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.cx.theme;
        let games = &self.panel.games;
        let first_row = Field::VARIANTS.len();
        let chosen = self.panel.row.checked_sub(first_row);
        let heading = format!("  {}", counted(games.len() as u128, "unfinished game"));
        let page = page_of(
            chosen.unwrap_or(0),
            games.len(),
            area.height.saturating_sub(1),
        );
        let rows = games[page.clone()].iter().map(|game| {
            Row::new([
                line(title(&game.puzzle), Style::new()),
                line(rounded(game.moves as f64), Style::new()).right_aligned(),
            ])
        });
        let table = Table::new(rows, [Fill(1), Length(MOVES_WIDTH)])
            .block(
                Block::new()
                    .title(line(heading, theme.dim))
                    .title(line("moves", theme.dim).right_aligned()),
            )
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(theme.accent);
        let mut state = TableState::new().with_selected(chosen.map(|row| row - page.start));
        StatefulWidget::render(table, area, buffer, &mut state);

        // The heading leads to the next page, for a player with only a mouse.
        let next_page = if area.height > 1 && page.end < games.len() {
            page.end
        } else {
            0
        };
        targets.add(
            area,
            Target::Row {
                row: first_row + next_page,
                then: None,
            },
        );
        for (index, place) in page.zip(area.rows().skip(1)) {
            if Some(index) == chosen {
                targets.focus = Some(place.as_position());
            }
            targets.add(
                place,
                Target::Row {
                    row: first_row + index,
                    then: Some(Action::Select),
                },
            );
        }
    }

    fn render_form(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let fields = Field::VARIANTS;
        let chosen = self.panel.field().map(|field| field as usize);
        let page = page_of(chosen.unwrap_or(0), fields.len(), area.height);
        let rows = fields[page.clone()].iter().map(|&field| self.row(field));
        let table = Table::new(rows, [TITLE_WIDTH, ARROW_WIDTH, VALUE_WIDTH, ARROW_WIDTH])
            .column_spacing(0)
            .highlight_symbol(POINTER)
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(self.cx.theme.accent);
        let mut state = TableState::new().with_selected(chosen.map(|row| row - page.start));
        StatefulWidget::render(table, area, buffer, &mut state);

        let marks = ScrollMarks {
            theme: self.cx.theme,
            more_above: page.start > 0,
            more_below: page.end < fields.len(),
        };
        let columns = Layout::horizontal([
            Fill(1),
            Length(ARROW_WIDTH),
            Length(VALUE_WIDTH),
            Length(ARROW_WIDTH),
        ]);
        for (row, place) in page.zip(area.rows()) {
            if Some(row) == chosen {
                targets.focus = Some(place.as_position());
            }
            let [_, left, _, right] = place.layout(&columns);
            let target = |then: Option<Action>| Target::Row { row, then };
            targets.add(place, target(None));
            targets.add(left, target(Some(Action::Left)));
            targets.add(right, target(Some(Action::Right)));
        }
        marks.render(area, buffer, targets);
    }
}

impl StatefulWidget for &NewGamePanel<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let cx = self.cx;
        let area = middle(area, READING_WIDTH, HEIGHT + self.list_rows());
        let aside_rows = if cx.is_roomy { 2 } else { 0 };
        let [title_area, main_area, _, advice_area, command_area] =
            area.layout(&Layout::vertical([
                Length(aside_rows),
                Fill(1),
                Length(cx.gap()),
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
        self.render_choices(form_area, buffer, targets);
        let game = self.panel.chosen_game();
        let advice = match game.map_or(self.panel.puzzle(), |game| Ok(game.puzzle)) {
            Ok(puzzle) => {
                let disks = game.map_or(Disks::Shown(puzzle.start()), |game| game.disks);
                let resume = if game.is_some() { " --resume" } else { "" };
                let view = PictureView::still(puzzle.rules(), disks, puzzle.goal().tower_peg());
                Picture::still(cx.theme, &view).render(preview_area, buffer);
                wrapped(&(command(&puzzle) + resume), area.width, cx.theme.dim)
                    .centered()
                    .render(command_area, buffer);
                Tone::Plain.says(capitalised(self.panel.advice()))
            }
            Err(error) => Tone::Bad.says(capitalised(error)),
        };
        cx.message(&advice, area.width).render(advice_area, buffer);
    }
}

/// A long position shows its end, which is where the typing goes on.
fn shortened(value: String) -> String {
    match value.len().checked_sub(VALUE_WIDTH.into()) {
        Some(excess @ 1..) => format!("…{}", &value[excess + 1..]),
        _ => value,
    }
}
