//! The Records screen.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{self, Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{
    Block, Chart, HighlightSpacing, Row, StatefulWidget, Table, TableState, Widget,
};

use crate::app::screens::records::Records;
use crate::app::{Target, Targets};
use crate::game::records::grade::UnrankedReason;
use crate::game::records::record::Record;
use crate::game::records::tally::{Category, Score, Tally, Totals};
use crate::notation::words::{grouped, seconds, size_and_rules, stopwatch, title};
use crate::settings::Action;
use crate::view::context::RenderContext;
use crate::view::panels::result::{self, ResultPanel};
use crate::view::theme::Theme;
use crate::view::widgets::chart::{Pen, axis};
use crate::view::widgets::clickable::ScrollMarks;
use crate::view::widgets::preview::{self, Preview};
use crate::view::widgets::text::{middle, page_of, render_in_the_middle, wrapped};
use crate::view::window::is_wide;

pub const TALLY_HEADINGS: [&str; 9] = [
    "Puzzle", "Games", "Best", "Fewest", "Avg 5", "Avg 12", "Trend", "Best sum", "Perfect",
];

const WIDEST: u16 = 140;
/// Other columns are left out sooner than cut the pointer and a name to less than this.
const NAME_WIDTH: u16 = 20;
const LEAST_CHART_WIDTH: u16 = 30;
const TALLEST_CHART: u16 = 20;
const CHARTED_GAMES: usize = 100;

pub struct RecordsScreen<'a> {
    pub cx: RenderContext<'a>,
    pub records: &'a Records,
}

impl RecordsScreen<'_> {
    fn render_card(&self, area: Rect, buffer: &mut Buffer) {
        if let Some(card) = &self.records.card {
            let cx = self.cx;
            ResultPanel { cx, card }.render(area, buffer);
        }
    }

    /// The chart of times and the chosen game's card, or whichever there is room for.
    fn render_details(&self, tally: &Tally, area: Rect, buffer: &mut Buffer) {
        let chart = TimesChart::of(self.cx.theme, tally);
        let is_in_games = self.records.game_row.is_some();
        let card_width = match &chart {
            Some(_) if area.width >= result::WIDTH + LEAST_CHART_WIDTH => result::WIDTH,
            Some(_) if !is_in_games => 0,
            _ => area.width,
        };
        let [chart_area, card_area] =
            area.layout(&Layout::horizontal([Fill(1), Length(card_width)]));
        if let Some(chart) = chart {
            let width = chart_area.width.saturating_sub(2);
            chart.render(middle(chart_area, width, TALLEST_CHART), buffer);
        }
        self.render_card(card_area, buffer);
    }

    /// A large window has the chosen game's puzzle too, over the chart.
    fn render_with_preview(&self, tally: &Tally, area: Rect, buffer: &mut Buffer) {
        let theme = self.cx.theme;
        let chart = TimesChart::of(theme, tally);
        let [left, card_area] =
            area.layout(&Layout::horizontal([Fill(1), Length(result::WIDTH + 4)]).spacing(2));
        let chart_rows = if chart.is_some() {
            left.height * 2 / 5
        } else {
            0
        };
        let [preview_area, chart_area] =
            left.layout(&Layout::vertical([Fill(1), Length(chart_rows)]));
        let puzzle = self
            .records
            .card
            .as_ref()
            .map_or(tally.category.puzzle, |card| card.record.puzzle);
        let preview = Preview {
            theme,
            title: name(&tally.category),
            puzzle,
            words: Text::default(),
        };
        preview.render(preview_area, buffer);
        if let Some(chart) = chart {
            chart.render(chart_area, buffer);
        }
        self.render_card(card_area, buffer);
    }
}

impl StatefulWidget for &RecordsScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.cx.theme;
        let Some(tallies) = self.records.tallies() else {
            return render_note("Reading", theme, area, buffer);
        };
        let Some(tally) = self.records.tally() else {
            let note = "No finished games yet. Win one, and it will be here.";
            return render_note(note, theme, area, buffer);
        };
        let has_preview = preview::fits_in(area);
        let area = area.inner(Margin::new(is_wide(area).into(), 0));
        let area = middle(area, WIDEST, area.height);
        let gap = self.cx.gap();
        let list_rows = 1 + self
            .records
            .game_row
            .map_or(tallies.len(), |_| tally.games.len());
        let rows_to_spare =
            usize::from(area.height).saturating_sub(list_rows + usize::from(2 * gap)) as u16;
        let least_detail_rows = match (has_preview, self.cx.is_roomy) {
            (true, _) => area.height * 2 / 3,
            (false, true) => area.height / 2,
            (false, false) => 0,
        };
        let [list_area, _, detail_area, _] = area.layout(&Layout::vertical([
            Fill(1),
            Length(gap),
            Length(rows_to_spare.max(least_detail_rows)),
            Length(gap),
        ]));
        if has_preview {
            self.render_with_preview(tally, detail_area, buffer);
        } else {
            self.render_details(tally, detail_area, buffer);
        }

        let games = &tally.games;
        let list = match self.records.game_row {
            None => PagedTable {
                theme,
                headings: TALLY_HEADINGS.map(str::to_owned).to_vec(),
                length: tallies.len(),
                chosen: self.records.puzzle_row,
                cells: &|row| tally_cells(&tallies[row].category, &tallies[row].totals).to_vec(),
            },
            Some(chosen) => PagedTable {
                theme,
                headings: [&name(&tally.category), "Moves", "Time", ""]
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
        let longest_name = rows
            .iter()
            .map(|row| row[0].len())
            .fold(self.headings[0].len(), usize::max);
        let mut used = NAME_WIDTH.min(2 + longest_name as u16);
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
            if row == self.chosen {
                targets.focus = Some(place.as_position());
            }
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

/// The times of the latest games that count, oldest first.
struct TimesChart<'a> {
    theme: &'a Theme,
    category: Category,
    millis: Vec<u64>,
}

impl<'a> TimesChart<'a> {
    /// Gives nothing until there are two games to join with a line.
    fn of(theme: &'a Theme, tally: &Tally) -> Option<Self> {
        let scores = tally
            .games
            .iter()
            .rev()
            .filter_map(Score::of)
            .take(CHARTED_GAMES);
        let mut millis: Vec<u64> = scores.map(|score| score.millis).collect();
        millis.reverse();
        (millis.len() >= 2).then_some(Self {
            theme,
            category: tally.category,
            millis,
        })
    }
}

impl Widget for &TimesChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let point = |(game, &millis): (usize, &u64)| (game as f64, millis as f64);
        let points: Vec<(f64, f64)> = self.millis.iter().enumerate().map(point).collect();
        let slowest = self.millis.iter().copied().fold(10, u64::max);
        let pen = Pen {
            style: theme.accent,
            symbol: '•',
        };
        Chart::new(vec![pen.line(theme, &points)])
            .block(Block::new().title(Line::from("Your times").centered()))
            .x_axis(axis(theme, (points.len() - 1) as f64, ["first", "latest"]))
            .y_axis(axis(
                theme,
                slowest as f64,
                ["0", &score_time(&self.category, slowest)],
            ))
            .render(area, buffer);
    }
}

fn render_note(note: &str, theme: &Theme, area: Rect, buffer: &mut Buffer) {
    render_in_the_middle(wrapped(note, area.width, theme.dim), area, buffer);
}

/// The text under each of the [`TALLY_HEADINGS`].
pub fn tally_cells(category: &Category, totals: &Totals) -> [String; TALLY_HEADINGS.len()] {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
    let time = |millis: Option<u64>| or_dash(millis.map(|millis| score_time(category, millis)));
    let sign = if category.is_pool { "+" } else { "" };
    [
        name(category),
        grouped(totals.games.into()),
        time(totals.best.map(|best| best.millis)),
        or_dash(
            totals
                .best
                .map(|best| format!("{sign}{}", grouped(best.moves))),
        ),
        time(totals.average_of(5)),
        time(totals.average_of(12)),
        or_dash(totals.trend().map(|percent| format!("{percent:+.0}%"))),
        time(totals.sum_of_best_splits()),
        grouped(totals.perfect.into()),
    ]
}

fn name(category: &Category) -> String {
    let puzzle = &category.puzzle;
    let name = if category.is_pool {
        format!("{}, scrambled", size_and_rules(puzzle))
    } else {
        title(puzzle)
    };
    if category.is_blind {
        name + ", blind"
    } else {
        name
    }
}

/// Scrambles are ranked by the seconds for each move that they needed.
fn score_time(category: &Category, millis: u64) -> String {
    if category.is_pool {
        format!("{}/mv", seconds(millis))
    } else {
        stopwatch(Duration::from_millis(millis))
    }
}

fn game_cells(game: &Record) -> Vec<String> {
    let remark = match game.unranked_reason() {
        Some(UnrankedReason::Relay) => "relay",
        Some(UnrankedReason::Assisted) => "assisted",
        Some(UnrankedReason::Repeated) => "repeat",
        None if game.is_perfect() => "perfect",
        None if game.undone => "undo",
        None => "",
    };
    let finished = game.finished.as_deref().unwrap_or_default();
    let to_the_minute = finished.get(..16).unwrap_or(finished);
    vec![
        to_the_minute.replace('T', " "),
        grouped(game.moves),
        stopwatch(game.time()),
        remark.to_owned(),
    ]
}
