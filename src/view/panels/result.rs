//! The card that shows a game's result. A win is about its moves, and the times come once those
//! are tidy. A small window gets the same card with less on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Span, Text};
use ratatui::widgets::Widget;

use super::move_chart::MoveChart;
use super::recursion::calls;
use crate::app::Message;
use crate::app::data::result::{ResultCard, ResultView, Share};
use crate::app::wording::result;
use crate::game::records::run::{self, SPLITS};
use crate::notation::words::{grouped, ordinal, rounded, seconds, signed_seconds, stopwatch};
use crate::solver::Call;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::text::{balanced, line, rows};

/// The columns of the card's contents.
pub const WIDTH: u16 = 38;
const SPLITS_WIDTH: u16 = 34;
const CALL_WIDTH: usize = 21;
const CHART_ROWS: u16 = 4;

#[derive(Clone)]
pub struct ResultPanel<'a> {
    cx: RenderContext<'a>,
    title: String,
    verdict: Vec<Message>,
    /// The moves, the minimum and the time.
    figures: Text<'static>,
    card: &'a ResultCard,
    has_times: bool,
    /// What the screen adds, with actions in braces.
    next_step: Option<&'a str>,
}

/// The card's contents, from the top down.
struct Parts {
    verdict: Text<'static>,
    pace: Text<'static>,
    chart_rows: u16,
    table: Text<'static>,
    next_step: Text<'static>,
    /// The blank rows between them.
    gap: u16,
}

impl Parts {
    fn heights(&self) -> [u16; 5] {
        let with_gap = |rows: u16| if rows == 0 { 0 } else { rows + self.gap };
        [
            with_gap(rows(&self.verdict)),
            rows(&self.pace),
            self.chart_rows,
            with_gap(rows(&self.table)),
            rows(&self.next_step),
        ]
    }

    fn height(&self) -> u16 {
        self.heights().iter().sum()
    }

    /// Gives up what matters least, until the rest fits.
    fn trim_to(&mut self, height: u16) {
        let cuts: [fn(&mut Self); 8] = [
            |parts| parts.chart_rows = parts.chart_rows.min(3),
            |parts| parts.gap = 0,
            |parts| parts.chart_rows = parts.chart_rows.min(2),
            |parts| parts.chart_rows = 0,
            |parts| parts.table.lines.retain(|_| parts.pace.lines.is_empty()),
            |parts| {
                parts
                    .pace
                    .lines
                    .retain(|_| parts.next_step.lines.is_empty())
            },
            |parts| parts.table.lines.clear(),
            |parts| parts.next_step.lines.clear(),
        ];
        for cut in cuts {
            if self.height() > height {
                cut(self);
            }
        }
    }
}

impl<'a> ResultPanel<'a> {
    pub fn of_a_win(
        cx: RenderContext<'a>,
        view: &'a ResultView<'a>,
        figures: Text<'static>,
    ) -> Self {
        Self {
            cx,
            title: result::TITLE.to_owned(),
            verdict: result::of_a_win(view),
            figures,
            card: view.card,
            has_times: view.card.is_about_time(),
            next_step: view.next_step.map(|step| step.words),
        }
    }

    pub fn of_a_record(cx: RenderContext<'a>, card: &'a ResultCard) -> Self {
        Self {
            cx,
            title: result::moves_and_time(&card.record).to_string(),
            verdict: result::of_a_record(card),
            figures: Text::default(),
            card,
            has_times: true,
            next_step: None,
        }
    }

    pub fn add(&mut self, message: Option<&Message>) {
        self.verdict.extend(message.cloned());
    }

    /// The rows that it takes, of those in `area`.
    pub fn height_in(&self, area: Rect) -> u16 {
        let tallest = Card::place(self.cx, area, WIDTH, area.height);
        let parts = self.parts(Card::new(self.cx, "").inner(tallest));
        (parts.height() + Card::margins(self.cx).height).min(area.height)
    }

    /// Draws the card in the middle of the `sky`, or from its top down if that is too low.
    pub fn hang_in(&self, sky: Rect, board: Rect, buffer: &mut Buffer) {
        let height = self.height_in(board);
        let column = if sky.width == 0 { board } else { sky };
        let place = Rect {
            y: column.y + sky.height.saturating_sub(height) / 2,
            height,
            ..Card::place(self.cx, column, WIDTH, height)
        };
        self.render(place.clamp(board), buffer);
    }

    fn parts(&self, room: Rect) -> Parts {
        let run = self.card.run.as_ref().filter(|_| self.has_times);
        let next_step = self.next_step.unwrap_or_default();
        let mut parts = Parts {
            verdict: self.verdict(room.width),
            pace: Text::default(),
            chart_rows: run.map_or(0, |_| CHART_ROWS),
            table: self.shares(),
            next_step: self.cx.words(next_step, room.width, Style::new()),
            gap: self.cx.gap(),
        };
        if let Some(steps) = self.card.three_steps {
            parts.table = self.function(steps);
        } else if self.has_times && self.card.shares.is_empty() {
            parts.pace = self.pace(room.width);
            parts.table = self.splits(room.width);
        }
        if self.card.three_steps.is_some() && self.next_step.is_some() {
            let offer = "{recursion} opens it in the debugger";
            parts
                .table
                .extend(self.cx.words(offer, room.width, Style::new()));
        }
        parts.trim_to(room.height);
        parts
    }

    fn verdict(&self, width: u16) -> Text<'static> {
        let mut text = Text::default();
        let style = |message: &Message| self.cx.theme.of_tone(message.tone);
        if let Some((first, others)) = self.verdict.split_first() {
            text = balanced(&first.text.to_string(), width, style(first).bold());
            text.extend(self.figures.clone());
            text.extend(others.iter().flat_map(|it| self.cx.message(it, width)));
        }
        text
    }

    fn pace(&self, width: u16) -> Text<'static> {
        let record = &self.card.record;
        let time = record.time().as_secs_f64();
        let pace = if time > 0.0 {
            format!("{}/s", rounded(record.moves as f64 / time))
        } else {
            "-".to_owned()
        };
        let mut text = Text::from(self.cx.figure("Pace", pace, Style::new().bold()));
        if let Some(run) = &self.card.run
            && let Some(slowest) = run::hesitations(run.times(), 1).first()
        {
            let words = format!(
                "{} move, {}",
                ordinal(slowest.number),
                seconds(slowest.millis)
            );
            let slowest = self.cx.figure("Slowest", words, Style::new().bold());
            if text.width() + 3 + slowest.width() <= width.into() {
                text.push_span("   ");
                text.lines[0].extend(slowest);
            } else {
                text.push_line(slowest);
            }
        }
        text
    }

    /// A column for each quarter of the distance: its time, and under that its gap to the best run.
    fn splits(&self, width: u16) -> Text<'static> {
        let theme = self.cx.theme;
        let Some(splits) = self.card.record.splits.filter(|_| width >= SPLITS_WIDTH) else {
            return Text::default();
        };
        let comparison = self.card.comparison.as_ref();
        let comparisons = comparison.map(|it| it.splits).unwrap_or_default();
        let column = ((usize::from(width).saturating_sub(6)) / SPLITS).min(9);
        let mut times = line("Splits", theme.dim);
        let mut gaps = line("Behind", theme.dim);
        for (split, comparison) in splits.into_iter().zip(comparisons) {
            let (mark, style) = if comparison.is_best_ever {
                ("✦", theme.gold)
            } else {
                (" ", Style::new())
            };
            let time = seconds(split) + mark;
            times.push_span(Span::styled(format!("{time:>column$}"), style));
            if let Some(behind) = comparison.behind {
                let style = if comparison.is_best_ever {
                    theme.gold
                } else if behind.abs() < 10 {
                    theme.dim
                } else if behind < 0 {
                    theme.good
                } else {
                    theme.bad
                };
                let gap = signed_seconds(behind) + " ";
                gaps.push_span(Span::styled(format!("{gap:>column$}"), style));
            }
        }
        let mut text = Text::from(times);
        if comparisons[0].behind.is_some() {
            text.push_line(gaps);
        }
        text
    }

    /// The three lines of the function that the player has performed.
    fn function(&self, steps: [Call; 3]) -> Text<'static> {
        let theme = self.cx.theme;
        let row = |(call, remark): (Call, &str)| {
            let mut row = calls::entry(Span::default(), call, Style::new(), theme);
            let gap = " ".repeat(CALL_WIDTH.saturating_sub(row.width()));
            row.push_span(Span::styled(format!("{gap}{remark:<12}"), theme.dim));
            row
        };
        let remarks = ["tower aside", "disk across", "tower back"];
        steps.into_iter().zip(remarks).map(row).collect()
    }

    fn shares(&self) -> Text<'static> {
        let row = |(index, share): (usize, &Share)| {
            let wasted = share.wasted.map_or("?".to_owned(), grouped);
            let style = if share.wasted == Some(0) {
                self.cx.theme.good
            } else {
                Style::new()
            };
            let (player, time) = (index + 1, stopwatch(share.time));
            let words = format!("Player {player}  {wasted:>3} wasted  {time:>8}");
            line(words, style)
        };
        self.card.shares.iter().enumerate().map(row).collect()
    }
}

impl Widget for &ResultPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let inner = Card::new(self.cx, &self.title).draw(area, buffer);
        let parts = self.parts(inner);
        let layout = Layout::vertical(parts.heights().map(Length)).flex(Flex::Center);
        let [verdict_area, pace_area, chart_area, table_area, next_area] = inner.layout(&layout);
        parts.verdict.centered().render(verdict_area, buffer);
        parts.pace.centered().render(pace_area, buffer);
        if let Some(run) = &self.card.run {
            let theme = self.cx.theme;
            MoveChart { theme, run }.render(chart_area, buffer);
        }
        parts.table.centered().render(table_area, buffer);
        parts.next_step.render(next_area, buffer);
    }
}
