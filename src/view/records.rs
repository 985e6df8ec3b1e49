//! The Records screen.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{
    Block, Chart, HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget,
};

use super::chart::{Pen, axis};
use super::look::Look;
use super::room::is_wide;
use super::strip::ScrollMarks;
use super::text::{middle, page_of, render_in_the_middle, wrapped};
use super::theme::Theme;
use crate::app::screens::records::Records;
use crate::app::{Target, Targets};
use crate::game::record::{Record, Tally, Totals};
use crate::notation::words::{grouped, stopwatch, title};
use crate::puzzle::Puzzle;
use crate::settings::Action;

pub const TALLY_HEADINGS: [&str; 6] = [
    "Puzzle",
    "Games",
    "Perfect",
    "Best time",
    "Fewest",
    "Mean of 5",
];

const WIDEST: u16 = 100;
/// The least that the pointer and the first column are given before others are left out.
const NAME_WIDTH: u16 = 14;
const CHARTED_GAMES: usize = 100;

pub struct RecordsScreen<'a> {
    pub look: Look<'a>,
    pub records: &'a Records,
}

impl StatefulWidget for &RecordsScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.look.theme;
        let Some(tallies) = self.records.tallies() else {
            return render_note("Reading", theme, area, buffer);
        };
        let Some(tally) = self.records.tally() else {
            return render_note(
                "No finished games yet. Win one, and it will be here.",
                theme,
                area,
                buffer,
            );
        };
        let area = area.inner(Margin::new(is_wide(area).into(), 0));
        let area = middle(area, WIDEST, area.height);
        let gap = self.look.gap();
        let chart_rows = if self.look.is_roomy {
            area.height.saturating_sub(1) / 2
        } else {
            0
        };
        let [list_area, _, chart_area, _] = area.layout(&Layout::vertical([
            Fill(1),
            Length(gap),
            Length(chart_rows),
            Length(gap),
        ]));
        TimesChart { theme, tally }.render(chart_area, buffer);

        let games = &tally.games;
        let list = match self.records.game_row {
            None => PagedTable {
                theme,
                headings: TALLY_HEADINGS.map(str::to_owned).to_vec(),
                length: tallies.len(),
                chosen: self.records.puzzle_row,
                cells: &|row| tally_cells(&tallies[row].puzzle, &tallies[row].totals).to_vec(),
            },
            Some(chosen) => PagedTable {
                theme,
                headings: [&title(&tally.puzzle), "Moves", "Time", ""]
                    .map(str::to_owned)
                    .to_vec(),
                length: games.len(),
                chosen,
                cells: &|row| game_cells(&games[games.len() - 1 - row]),
            },
        };
        list.render(list_area, buffer, targets);
    }
}

/// A table of which only the page with the chosen row is ever worked out.
struct PagedTable<'a> {
    theme: &'a Theme,
    headings: Vec<String>,
    length: usize,
    chosen: usize,
    cells: &'a dyn Fn(usize) -> Vec<String>,
}

impl PagedTable<'_> {
    /// The first column takes what is left. Others are left out from the right if they don't fit.
    fn widths(&self, rows: &[Vec<String>], width: u16, gap: u16) -> Vec<Constraint> {
        let mut widths = vec![Fill(1)];
        let mut used = NAME_WIDTH;
        for (column, heading) in self.headings.iter().enumerate().skip(1) {
            let lengths = rows.iter().map(|row| row[column].len());
            let widest = lengths.fold(heading.len(), usize::max) as u16;
            used += widest + gap;
            if used > width {
                break;
            }
            widths.push(Length(widest));
        }
        widths
    }
}

impl StatefulWidget for &PagedTable<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let [table_area, marks_area] = area.layout(&Layout::horizontal([Fill(1), Length(1)]));
        let page = page_of(self.chosen, self.length, area.height.saturating_sub(1));
        let rows: Vec<Vec<String>> = page.clone().map(self.cells).collect();
        let gap = if is_wide(table_area) { 2 } else { 1 };
        let widths = self.widths(&rows, table_area.width, gap);
        let columns = widths.len();
        let table = Table::new(
            rows.iter().map(|cells| table_row(&cells[..columns])),
            widths,
        )
        .header(table_row(&self.headings[..columns]).style(self.theme.dim))
        .column_spacing(gap)
        .highlight_symbol("▶ ")
        .highlight_spacing(HighlightSpacing::Always)
        .row_highlight_style(self.theme.accent);
        let mut state = TableState::new().with_selected(self.chosen.saturating_sub(page.start));
        StatefulWidget::render(table, table_area, buffer, &mut state);

        // The first click chooses a row, and the second opens it.
        for (row, place) in page.clone().zip(table_area.rows().skip(1)) {
            let then = (row == self.chosen).then_some(Action::Select);
            targets.add(place, Target::Row { row, then });
        }
        let marks = ScrollMarks {
            theme: self.theme,
            more_above: page.start > 0,
            more_below: page.end < self.length,
        };
        marks.render(marks_area, buffer, targets);
    }
}

/// A name, and then figures.
fn table_row(cells: &[String]) -> Row<'_> {
    let mut lines = cells.iter().map(Line::raw);
    let name = lines.next();
    Row::new(name.into_iter().chain(lines.map(Line::right_aligned)))
}

/// The times of a puzzle's latest games without help.
struct TimesChart<'a> {
    theme: &'a Theme,
    tally: &'a Tally,
}

impl Widget for &TimesChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let unassisted = self.tally.games.iter().filter(|game| !game.assisted);
        let mut times: Vec<Duration> = unassisted
            .rev()
            .take(CHARTED_GAMES)
            .map(Record::time)
            .collect();
        times.reverse();
        if times.len() < 2 {
            return render_note(
                "A chart of your times appears after two games without help.",
                theme,
                area,
                buffer,
            );
        }
        let point = |(game, time): (usize, &Duration)| (game as f64, time.as_secs_f64());
        let points: Vec<(f64, f64)> = times.iter().enumerate().map(point).collect();
        let slowest = times
            .iter()
            .copied()
            .fold(Duration::from_millis(10), Duration::max);
        let pen = Pen {
            style: theme.accent,
            symbol: '•',
        };
        let heading = Line::from(format!("Your times on {}", title(&self.tally.puzzle)));
        Chart::new(vec![pen.line(theme, &points)])
            .block(Block::new().title(heading.centered()))
            .x_axis(axis(theme, (times.len() - 1) as f64, ["first", "latest"]))
            .y_axis(axis(
                theme,
                slowest.as_secs_f64(),
                ["0", &stopwatch(slowest)],
            ))
            .render(area, buffer);
    }
}

fn render_note(note: &str, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    render_in_the_middle(wrapped(note, area.width, theme.dim), area, buffer);
}

/// The text under each of the [`TALLY_HEADINGS`].
pub fn tally_cells(puzzle: &Puzzle, totals: &Totals) -> [String; 6] {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
    [
        title(puzzle),
        grouped(totals.games.into()),
        grouped(totals.perfect.into()),
        or_dash(totals.best_time().map(stopwatch)),
        or_dash(totals.fewest_moves.map(grouped)),
        or_dash(totals.recent_mean().map(stopwatch)),
    ]
}

fn game_cells(game: &Record) -> Vec<String> {
    let remark = if game.is_perfect() {
        "perfect"
    } else if game.assisted {
        "assisted"
    } else if game.undone {
        "undo"
    } else {
        ""
    };
    let to_the_minute = game.finished.get(..16).unwrap_or(&game.finished);
    vec![
        to_the_minute.replace('T', " "),
        grouped(game.moves),
        stopwatch(game.time()),
        remark.to_owned(),
    ]
}
