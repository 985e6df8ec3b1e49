//! The new-game panel.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;

use crate::app::board::snapshot::picture::PictureView;
use crate::app::overlays::{Field, NewGame};
use crate::app::{Target, Targets, Tone};
use crate::notation::words::{capitalised, command, counted, rounded, title};
use crate::settings::Action;
use crate::view::board::picture::Picture;
use crate::view::board::picture::goal::BoardAndGoal;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::choices::{Choices, POINTER_WIDTH};
use crate::view::widgets::text::{line, middle, rows, shortened, top_rows, wrapped};

const MAX_WIDTH: u16 = 120;
const MAX_HEIGHT: u16 = 28;
const TITLE_WIDTH: u16 = 7;
const ARROW_WIDTH: u16 = 2;
const VALUE_WIDTH: u16 = 17;
const MOVES_WIDTH: u16 = 5;
/// With a column for the scroll marks.
const FORM_WIDTH: u16 = POINTER_WIDTH + TITLE_WIDTH + VALUE_WIDTH + 2 * ARROW_WIDTH + 1;
const NAME_WIDTH: u16 = FORM_WIDTH - POINTER_WIDTH - MOVES_WIDTH - 2;

pub struct NewGamePanel<'a> {
    pub cx: RenderContext<'a>,
    pub panel: &'a NewGame,
}

impl NewGamePanel<'_> {
    fn cells(&self, field: Field) -> Vec<Line<'static>> {
        let dim = self.cx.theme.dim;
        vec![
            line(field.to_string(), dim),
            line(" ‹", dim),
            line(last_part(self.panel.value(field)), Style::new()).centered(),
            line("› ", dim),
        ]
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
        match self.panel.games.len().min(MAX_HEIGHT.into()) as u16 {
            0 => 0,
            games => self.cx.gap() + 1 + games,
        }
    }

    fn render_games(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let games = &self.panel.games;
        let first_row = Field::VARIANTS.len();
        let choices = Choices {
            theme: self.cx.theme,
            heading: vec![
                counted(games.len() as u128, "unfinished game").into(),
                Line::from("moves").right_aligned(),
            ],
            widths: vec![Fill(1), Length(MOVES_WIDTH)],
            gap: 1,
            rows_each: 1,
            length: games.len(),
            chosen: self.panel.row.checked_sub(first_row),
            cells: &|index| {
                let moves = rounded(games[index].moves as f64);
                vec![
                    shortened(&title(&games[index].puzzle), NAME_WIDTH.into()).into(),
                    Line::from(moves).right_aligned(),
                ]
            },
            target: &|index| Target::Row {
                row: first_row + index,
                then: Some(Action::Select),
            },
        };
        choices.render(area, buffer, targets);

        // The heading leads to the next page, for a player with only a mouse.
        let page = choices.page(area);
        let is_last_page = area.height <= 1 || page.end == games.len();
        let row = first_row + if is_last_page { 0 } else { page.end };
        let heading = top_rows(area, area.height.min(1));
        targets.add(heading, Target::Row { row, then: None });
    }

    fn render_form(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let widths = [TITLE_WIDTH, ARROW_WIDTH, VALUE_WIDTH, ARROW_WIDTH].map(Length);
        let choices = Choices {
            theme: self.cx.theme,
            heading: Vec::new(),
            widths: widths.to_vec(),
            gap: 0,
            rows_each: 1,
            length: Field::VARIANTS.len(),
            chosen: self.panel.field().map(|field| field as usize),
            cells: &|row| self.cells(Field::VARIANTS[row]),
            target: &|row| Target::Row { row, then: None },
        };
        choices.render(area, buffer, targets);
        for (row, mut place) in choices.places(area) {
            place.x += POINTER_WIDTH;
            let [_, left, _, right] = place.layout(&Layout::horizontal(widths));
            for (arrow, action) in [(left, Action::Left), (right, Action::Right)] {
                let then = Some(action);
                targets.add(arrow, Target::Row { row, then });
            }
        }
    }
}

impl StatefulWidget for &NewGamePanel<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let cx = self.cx;
        let area = Card::new(cx, "New game").draw(middle(area, MAX_WIDTH, MAX_HEIGHT), buffer);
        let game = self.panel.chosen_game();
        let puzzle = game.map_or(self.panel.puzzle(), |game| Ok(game.puzzle));
        let advice = match &puzzle {
            Ok(_) if self.panel.is_deleting => Tone::Bad.says(capitalised(self.panel.advice())),
            Ok(_) => Tone::Plain.says(capitalised(self.panel.advice())),
            Err(error) => Tone::Bad.says(capitalised(error)),
        };
        let resume = if game.is_some() { " --resume" } else { "" };
        let recipe = match &puzzle {
            Ok(puzzle) if cx.is_roomy && self.panel.is_resumed_by_flag() => {
                wrapped(&(command(puzzle) + resume), area.width, cx.theme.dim)
            }
            _ => Text::default(),
        };
        let [main_area, advice_area, recipe_area] = area.layout(&Layout::vertical([
            Fill(1),
            Length(2),
            Length(rows(&recipe).max(cx.gap())),
        ]));
        let has_preview = area.width >= 2 * FORM_WIDTH;
        let form_width = if has_preview { FORM_WIDTH } else { area.width };
        let [form_area, preview_area] =
            main_area.layout(&Layout::horizontal([Length(form_width), Fill(1)]));

        self.render_choices(form_area, buffer, targets);
        if let Ok(puzzle) = puzzle {
            let disks = self.panel.preview(&puzzle);
            let view = PictureView::still(&puzzle, disks);
            BoardAndGoal::new(cx, Picture::still(cx, &view), preview_area).render(buffer);
        }
        cx.message(&advice, area.width).render(advice_area, buffer);
        recipe.centered().render(recipe_area, buffer);
    }
}

/// A long position shows its end, which is where the typing goes on.
fn last_part(value: String) -> String {
    match value.len().checked_sub(VALUE_WIDTH.into()) {
        Some(excess @ 1..) => format!("…{}", &value[excess + 1..]),
        _ => value,
    }
}
