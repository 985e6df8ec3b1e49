//! The Records screen.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Chart, StatefulWidget, Widget};

use crate::app::screens::record_list::RecordList;
use crate::app::wording::result;
use crate::app::{Target, Targets};
use crate::game::records::grade::UnrankedReason;
use crate::game::records::record::Record;
use crate::game::records::tally::{Category, Score, Tally, Totals};
use crate::notation::words::{grouped, seconds, size_and_rules, stopwatch, title};
use crate::puzzle::{Puzzle, Rules};
use crate::settings::Action;
use crate::view::context::RenderContext;
use crate::view::panels::details::Details;
use crate::view::theme::Theme;
use crate::view::widgets::card::Card;
use crate::view::widgets::chart::{Pen, axis};
use crate::view::widgets::choices::{Choices, POINTER_WIDTH};
use crate::view::widgets::preview::Preview;
use crate::view::widgets::text::{line, middle, render_in_the_middle, rows};
use crate::view::window::is_wide;

pub const TALLY_HEADINGS: [&str; 9] = [
    "Puzzle", "Games", "Fewest", "Best", "Perfect", "Avg 5", "Avg 12", "Trend", "Best sum",
];

/// The list of puzzles has this many of them. The others are on the page of one puzzle.
const FIRST_COLUMNS: usize = 5;

const CARD_WIDTH: u16 = 42;
const LARGEST: Size = Size::new(130, 34);
const INVITATION: Size = Size::new(72, 19);
const MIN_CHART_WIDTH: u16 = 30;
const MIN_CARD_HEIGHT: u16 = 3;
const CHARTED_GAMES: usize = 100;

pub struct RecordsScreen<'a> {
    pub cx: RenderContext<'a>,
    pub records: &'a RecordList,
}

impl RecordsScreen<'_> {
    fn render_invitation(&self, area: Rect, buffer: &mut Buffer) {
        let cx = self.cx;
        let width = area.width - Card::margins(cx).width;
        let mut words = cx.words("No finished games yet", width, Style::new().bold());
        let promise = "Win one in Play, and its moves, time and replay will be here.";
        words.extend(cx.words(promise, width, cx.theme.dim));
        words.extend(cx.words("Press {next-screen} to play.", width, Style::new()));
        let preview = Preview {
            cx,
            puzzle: Puzzle::standard(Rules::CLASSIC, 3).expect("three disks fit"),
            words,
        };
        let place = middle(area, INVITATION.width, INVITATION.height);
        preview.render(Card::new(cx, "Records").draw(place, buffer), buffer);
    }

    /// The chosen game's card, and beside it the chart of times or else the puzzle.
    fn render_details(&self, tally: &Tally, area: Rect, buffer: &mut Buffer) {
        let (cx, Some(card)) = (self.cx, &self.records.card) else {
            return;
        };
        let has_picture = area.width >= CARD_WIDTH + MIN_CHART_WIDTH;
        let card_width = if has_picture { CARD_WIDTH } else { area.width };
        let [left, card_area] = area.layout(&Layout::horizontal([Fill(1), Length(card_width)]));
        let inner =
            Card::new(cx, result::moves_and_time(&card.record).to_string()).draw(card_area, buffer);
        let verdict = result::of_a_record(card).into_iter();
        let verdict: Text = verdict
            .flat_map(|it| cx.message(&it, inner.width))
            .collect();
        let rows = Layout::vertical([Length(rows(&verdict)), Max(7)]).flex(Flex::SpaceEvenly);
        let [verdict_area, details_area] = inner.layout(&rows);
        verdict.centered().render(verdict_area, buffer);
        Details {
            cx,
            card,
            has_times: true,
        }
        .render(details_area, buffer);
        match TimesChart::of(cx.theme, tally).filter(|_| self.records.game_row.is_some()) {
            Some(chart) => chart.render(Card::new(cx, "Your times").draw(left, buffer), buffer),
            None => {
                let (puzzle, words) = (card.record.puzzle, Text::default());
                Preview { cx, puzzle, words }.render(
                    Card::new(cx, name(&tally.category)).draw(left, buffer),
                    buffer,
                );
            }
        }
    }

    /// What a speedrunner wants to know of one puzzle.
    fn speed_figures(&self, tally: &Tally) -> Line<'static> {
        let cells = tally_cells(&tally.category, &tally.totals);
        let named = TALLY_HEADINGS.into_iter().zip(cells).skip(FIRST_COLUMNS);
        let figures =
            named.map(|(name, cell)| self.cx.figure(name, cell + "  ", Style::new().bold()));
        figures.flatten().collect()
    }

    fn render_question(&self, area: Rect, buffer: &mut Buffer) {
        let (cx, Some(card)) = (self.cx, &self.records.card) else {
            return;
        };
        let [finished, moves, time, _] = game_cells(&card.record);
        let text = Text::from(vec![
            line("Delete this game for good?", cx.theme.bad.bold()),
            finished.into(),
            format!("{moves} moves in {time}").into(),
        ]);
        cx.clear(area, buffer);
        Card::new(cx, "Delete").draw_around(text, area, buffer);
    }

    fn render_table(
        &self,
        table: &Figures,
        area: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let mut choices = Choices {
            theme: self.cx.theme,
            heading: aligned(table.headings.iter().map(|&it| it.to_owned()).collect()),
            widths: Vec::new(),
            gap: if is_wide(area) { 2 } else { 1 },
            rows_each: 1,
            length: table.length,
            chosen: Some(table.chosen),
            cells: &|row| aligned((table.cells)(row)),
            // The first click chooses a row, and the second opens it.
            target: &|row| Target::Row {
                row,
                then: (row == table.chosen).then_some(Action::Select),
            },
        };
        let rows: Vec<Vec<String>> = choices.page(area).map(table.cells).collect();
        let room = area.width.saturating_sub(POINTER_WIDTH + 1);
        let widths = column_widths(table.headings, &rows, room.into(), choices.gap.into());
        choices.widths = vec![Fill(1)];
        choices
            .widths
            .extend(widths[1..].iter().map(|&it| Length(it as u16)));
        choices.render(area, buffer, targets);
    }
}

impl StatefulWidget for &RecordsScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let cx = self.cx;
        let Some(tallies) = self.records.tallies() else {
            return render_in_the_middle(line("Reading", cx.theme.dim).into(), area, buffer);
        };
        let Some(tally) = self.records.tally() else {
            return self.render_invitation(area, buffer);
        };
        let games = &tally.games;
        let tally_row = |row: usize| {
            tally_cells(&tallies[row].category, &tallies[row].totals)[..FIRST_COLUMNS].to_vec()
        };
        let game_row = |row: usize| game_cells(&games[games.len() - 1 - row]).to_vec();
        let (title, table) = match self.records.game_row {
            None => (
                "Records".to_owned(),
                Figures {
                    headings: &TALLY_HEADINGS[..FIRST_COLUMNS],
                    length: tallies.len(),
                    chosen: self.records.puzzle_row,
                    cells: &tally_row,
                },
            ),
            Some(chosen) => (
                name(&tally.category),
                Figures {
                    headings: &["Finished", "Moves", "Time", ""],
                    length: games.len(),
                    chosen,
                    cells: &game_row,
                },
            ),
        };

        let area = middle(area, LARGEST.width, LARGEST.height);
        let figure_rows = u16::from(self.records.game_row.is_some() && is_wide(area));
        let list_rows = table.length.min(area.height.into()) as u16
            + 1
            + figure_rows
            + Card::margins(cx).height;
        let detail_rows = match area.height - list_rows.min(area.height) {
            spare if cx.is_roomy => spare.clamp(area.height / 2, area.height * 3 / 4),
            spare @ MIN_CARD_HEIGHT.. => spare,
            _ => 0,
        };
        let [list_area, detail_area] =
            area.layout(&Layout::vertical([Fill(1), Length(detail_rows)]));
        self.render_details(tally, detail_area, buffer);
        let inner = Card::new(cx, title).draw(list_area, buffer);
        let [figures_area, table_area] =
            inner.layout(&Layout::vertical([Length(figure_rows), Fill(1)]));
        self.speed_figures(tally)
            .centered()
            .render(figures_area, buffer);
        self.render_table(&table, table_area, buffer, targets);
        if self.records.is_deleting {
            self.render_question(if cx.is_roomy { detail_area } else { area }, buffer);
        }
    }
}

/// A table with a name in each row, and then figures.
struct Figures<'a> {
    headings: &'a [&'a str],
    length: usize,
    chosen: usize,
    cells: &'a dyn Fn(usize) -> Vec<String>,
}

fn aligned<'a>(cells: Vec<String>) -> Vec<Line<'a>> {
    let mut lines = cells.into_iter().map(Line::from);
    let name = lines.next();
    name.into_iter()
        .chain(lines.map(Line::right_aligned))
        .collect()
}

/// The width of each column that fits in `room`. They are left out from the right, and the names in
/// the first column have what the others leave.
pub fn column_widths(
    headings: &[&str],
    rows: &[Vec<String>],
    room: usize,
    gap: usize,
) -> Vec<usize> {
    let widest = |column: usize| {
        let lengths = rows.iter().map(|row| row[column].len());
        lengths.fold(headings[column].len(), usize::max)
    };
    let mut widths = vec![widest(0).min(room * 2 / 5)];
    let mut used = widths[0];
    for width in (1..headings.len()).map(widest) {
        if used + gap + width > room {
            break;
        }
        used += gap + width;
        widths.push(width);
    }
    widths[0] = widest(0).min(widths[0] + room - used);
    widths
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
        let mut millis: Vec<u64> = scores.filter_map(|score| score.millis).collect();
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
            .x_axis(axis(theme, (points.len() - 1) as f64, ["first", "latest"]))
            .y_axis(axis(
                theme,
                slowest as f64,
                ["0", &score_time(&self.category, slowest)],
            ))
            .render(area, buffer);
    }
}

/// The text under each of the [`TALLY_HEADINGS`].
pub fn tally_cells(category: &Category, totals: &Totals) -> [String; TALLY_HEADINGS.len()] {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
    let time = |millis: Option<u64>| or_dash(millis.map(|millis| score_time(category, millis)));
    let sign = if category.is_pool { "min+" } else { "" };
    [
        name(category),
        grouped(totals.games.into()),
        or_dash(
            totals
                .best
                .map(|best| format!("{sign}{}", grouped(best.moves))),
        ),
        time(totals.best.and_then(|best| best.millis)),
        grouped(totals.perfect.into()),
        time(totals.average_of(5)),
        time(totals.average_of(12)),
        or_dash(totals.trend().map(|percent| format!("{percent:+.0}%"))),
        time(totals.sum_of_best_splits()),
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
        format!("{} s/move", seconds(millis))
    } else {
        stopwatch(Duration::from_millis(millis))
    }
}

pub fn game_cells(game: &Record) -> [String; 4] {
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
    [
        to_the_minute.replace('T', " "),
        grouped(game.moves),
        stopwatch(game.time()),
        remark.to_owned(),
    ]
}
