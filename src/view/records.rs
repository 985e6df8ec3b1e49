//! The Records screen.

use std::time::Duration;

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Row, Table, Widget};

use super::Scene;
use super::chart::{Pen, plot};
use super::text::{middle, page_of, take_bottom, take_right, take_top, wrapped};
use crate::app::Target;
use crate::game::record::{Record, Tally};
use crate::notation::words::{grouped, stopwatch, title};
use crate::settings::Action;

const WIDEST: u16 = 100;
/// The least that the first column is given before others are left out.
const NAME_WIDTH: usize = 14;
const CHARTED_GAMES: usize = 100;

impl Scene<'_> {
    pub(super) fn records(&mut self, area: Rect) {
        let records = &self.app.records;
        let (Some(tallies), Some(tally)) = (&records.tallies, records.tally()) else {
            let note = if records.tallies.is_some() {
                "No finished games yet. Win one, and it will be here."
            } else {
                "Reading"
            };
            let lines = wrapped(note, area.width, self.theme.dim);
            return self.centred(middle(area, area.width, lines.len() as u16), lines);
        };
        let mut area = middle(
            area,
            WIDEST.min(area.width - 2 * u16::from(area.width >= 60)),
            area.height,
        );
        if self.is_roomy {
            take_bottom(&mut area, 1);
            let rows = area.height / 2;
            self.progress_chart(take_bottom(&mut area, rows), tally);
            take_bottom(&mut area, 1);
        }
        match records.game_row {
            None => self.list(
                area,
                &Tally::HEADINGS,
                records.puzzle_row,
                tallies.len(),
                |row| tallies[row].cells().to_vec(),
            ),
            Some(chosen) => {
                let (name, games) = (title(&tally.puzzle), &tally.games);
                self.list(
                    area,
                    &[&name, "Moves", "Time", ""],
                    chosen,
                    games.len(),
                    |row| game_cells(&games[games.len() - 1 - row]),
                );
            }
        }
    }

    /// A table of `length` rows. Columns are left out from the right as the width demands.
    fn list(
        &mut self,
        mut area: Rect,
        headings: &[&str],
        chosen: usize,
        length: usize,
        cells: impl Fn(usize) -> Vec<String>,
    ) {
        let margin = take_right(&mut area, 1);
        let page = page_of(chosen, length, area.height.saturating_sub(1));
        let rows: Vec<Vec<String>> = page.clone().map(cells).collect();
        let mut room = usize::from(area.width).saturating_sub(NAME_WIDTH);
        let gap = if area.width >= 60 { 2 } else { 1 };
        let figures = (1..headings.len()).map_while(|column| {
            let width = rows
                .iter()
                .map(|row| row[column].len())
                .fold(headings[column].len(), usize::max);
            room = room.checked_sub(width + gap)?;
            Some(Constraint::Length(width as u16))
        });
        let widths: Vec<Constraint> = [Constraint::Fill(1)].into_iter().chain(figures).collect();

        let row = |pointer: &str, cells: Vec<String>, style: Style| {
            let cell = |(column, cell): (usize, String)| {
                if column == 0 {
                    Text::from(format!("{pointer} {cell}"))
                } else {
                    Text::from(cell).right_aligned()
                }
            };
            Row::new(cells.into_iter().enumerate().take(widths.len()).map(cell)).style(style)
        };
        let header = row(
            " ",
            headings.iter().map(|&heading| heading.to_owned()).collect(),
            self.theme.dim,
        );
        let body = page.clone().zip(rows).map(|(index, cells)| {
            if index == chosen {
                row("▶", cells, self.theme.accent)
            } else {
                row(" ", cells, Style::new())
            }
        });
        Table::new(body, widths.clone())
            .header(header)
            .column_spacing(gap as u16)
            .render(area, self.buffer);
        for (index, place) in page.clone().zip(area.rows().skip(1)) {
            self.layout.add(
                place,
                Target::Row(index, (index == chosen).then_some(Action::Select)),
            );
        }
        self.scroll_marks(margin, page.start > 0, page.end < length);
    }

    fn progress_chart(&mut self, mut area: Rect, tally: &Tally) {
        let latest = tally
            .games
            .iter()
            .rev()
            .filter(|game| !game.assisted)
            .take(CHARTED_GAMES);
        let times: Vec<Duration> = latest.map(Record::time).collect();
        if times.len() < 2 {
            let note = wrapped(
                "A chart of your times appears after two games without help.",
                area.width,
                self.theme.dim,
            );
            return self.centred(middle(area, area.width, note.len() as u16), note);
        }
        self.centred(
            take_top(&mut area, 1),
            [Line::from(format!(
                "Your times on {}",
                title(&tally.puzzle)
            ))],
        );
        let points: Vec<(f64, f64)> = (0..)
            .map(f64::from)
            .zip(times.iter().rev().map(Duration::as_secs_f64))
            .collect();
        let slowest = times
            .iter()
            .copied()
            .fold(Duration::from_millis(10), Duration::max);
        let labels = [
            ["first".to_owned(), "latest".to_owned()],
            ["0".to_owned(), stopwatch(slowest)],
        ];
        let line = Pen {
            style: self.theme.accent,
            symbol: '•',
        }
        .line(self.theme, &points);
        plot(
            self.theme,
            vec![line],
            ((times.len() - 1) as f64, slowest.as_secs_f64()),
            labels,
            area,
            self.buffer,
        );
    }
}

fn game_cells(game: &Record) -> Vec<String> {
    let remarks = [
        (game.is_perfect(), "perfect"),
        (game.assisted, "assisted"),
        (game.undone, "undo"),
    ];
    let remark = remarks
        .into_iter()
        .find_map(|(applies, remark)| applies.then_some(remark));
    let minute = game
        .finished
        .get(..16)
        .unwrap_or(&game.finished)
        .replace('T', " ");
    vec![
        minute,
        grouped(game.moves),
        stopwatch(game.time()),
        remark.unwrap_or_default().to_owned(),
    ]
}
