//! The card that shows a game's result. A small window gets the same card with less on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use crate::app::board::panels::result::{ResultCard, Share, SplitComparison};
use crate::game::records::run::{self, Run, SPLITS};
use crate::notation::words::{grouped, ordinal, rounded, seconds, signed_seconds, stopwatch};
use crate::view::context::RenderContext;
use crate::view::widgets::digits;
use crate::view::widgets::text::{line, middle, rows};

pub const WIDTH: u16 = 40;
const WIDEST: u16 = 60;
const TALLEST_CHART: u16 = 8;
const WIDEST_BAR: usize = 4;

pub struct ResultPanel<'a> {
    pub cx: RenderContext<'a>,
    pub card: &'a ResultCard,
}

impl ResultPanel<'_> {
    fn named(&self, name: &str, value: String) -> [Span<'static>; 2] {
        [
            Span::styled(format!("{name} "), self.cx.theme.dim),
            Span::styled(value, Style::new().bold()),
        ]
    }

    fn mood(&self) -> Style {
        let theme = self.cx.theme;
        if self.card.is_new_best() {
            theme.gold
        } else if self.card.record.is_perfect() {
            theme.good.bold()
        } else {
            Style::new().bold()
        }
    }

    /// What is special about the game, and how it stands to the best.
    fn headline(&self, with_time: bool, width: u16) -> Line<'static> {
        let card = self.card;
        let mut words: Vec<String> = Vec::new();
        if with_time {
            words.push(stopwatch(card.record.time()));
        }
        match (card.is_new_best(), card.record.is_perfect()) {
            (true, true) => words.push("✦ Perfect best ✦".to_owned()),
            (true, false) => words.push("✦ New best ✦".to_owned()),
            (false, true) => words.push("✓ Perfect".to_owned()),
            (false, false) => {}
        }
        let mut headline = line(words.join("  "), self.mood());
        if let Some(behind) = card
            .comparison
            .as_ref()
            .and_then(|comparison| comparison.behind)
        {
            let unit = if card.is_pooled() {
                " a move"
            } else {
                " on the best"
            };
            let gap = if words.is_empty() { "" } else { "  " };
            let style = if behind < 0 {
                self.cx.theme.good
            } else {
                self.cx.theme.dim
            };
            headline.push_span(Span::styled(
                format!("{gap}{}", signed_seconds(behind)),
                style,
            ));
            if headline.width() + unit.len() <= width.into() {
                headline.push_span(Span::styled(unit, style));
            }
        }
        headline
    }

    fn pace(&self) -> Line<'static> {
        let record = &self.card.record;
        let time = record.time().as_secs_f64();
        let pace = if time > 0.0 {
            format!("{}/s", rounded(record.moves as f64 / time))
        } else {
            "-".to_owned()
        };
        let mut line = Line::from_iter(self.named("Pace", pace));
        if let Some(run) = &self.card.run
            && let Some(slowest) = run::hesitations(run.times(), 1).first()
        {
            let words = format!(
                "{} move, {}",
                ordinal(slowest.number),
                seconds(slowest.millis)
            );
            line.extend(self.named("  Slowest", words));
        }
        line
    }

    /// A column for each quarter of the distance: its time, and under that its gap to the best run.
    fn splits(&self, width: u16, has_room: bool) -> Text<'static> {
        let theme = self.cx.theme;
        let Some(splits) = self.card.record.splits else {
            return Text::default();
        };
        let comparisons = self
            .card
            .comparison
            .as_ref()
            .map_or([SplitComparison::default(); SPLITS], |comparison| {
                comparison.splits
            });
        let column = ((usize::from(width).saturating_sub(6)) / SPLITS).min(9);
        let mut times = line("Splits", theme.dim);
        let mut gaps = line("Best  ", theme.dim);
        for (split, comparison) in splits.into_iter().zip(comparisons) {
            let (mark, style) = if comparison.is_best_ever {
                ("✦", theme.gold)
            } else {
                (" ", Style::new())
            };
            times.push_span(Span::styled(
                format!("{:>column$}", seconds(split) + mark),
                style,
            ));
            if let Some(behind) = comparison.behind {
                let style = if comparison.is_best_ever {
                    theme.gold
                } else if behind <= 0 {
                    theme.good
                } else {
                    theme.bad
                };
                gaps.push_span(Span::styled(
                    format!("{:>column$}", signed_seconds(behind) + " "),
                    style,
                ));
            }
        }
        let mut text = Text::from(times);
        if has_room && comparisons[0].behind.is_some() {
            text.push_line(gaps);
        }
        text
    }

    fn shares(&self) -> Text<'static> {
        let row = |(index, share): (usize, &Share)| {
            let wasted = share.wasted.map_or("?".to_owned(), grouped);
            let style = if share.wasted == Some(0) {
                self.cx.theme.good
            } else {
                Style::new()
            };
            line(
                format!(
                    "Player {}  {wasted:>3} wasted  {:>8}",
                    index + 1,
                    stopwatch(share.time)
                ),
                style,
            )
        };
        self.card.shares.iter().enumerate().map(row).collect()
    }
}

impl Widget for &ResultPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let RenderContext { theme, keymap, .. } = self.cx;
        let area = middle(area, WIDEST, area.height);
        let table = if self.card.shares.is_empty() {
            self.splits(area.width, area.height >= 8)
        } else {
            self.shares()
        };
        let advice = self.card.advice().map(|advice| keymap.fill(advice));

        // Rows are handed out by how much each part matters.
        let mut spare = area.height;
        let mut take = |rows: u16| {
            let taken = if rows <= spare { rows } else { 0 };
            spare -= taken;
            taken
        };
        let table_rows = take(rows(&table).min(area.height));
        let headline_rows = take(1);
        let pace_rows = take(1);
        let advice_rows = take(advice.is_some().into());
        let mut chart_rows = if self.card.run.is_some() { take(2) } else { 0 };
        let digit_rows = take(digits::HEIGHT);
        if chart_rows > 0 {
            chart_rows += take(1) + take(1);
        }
        let gap = take(3) / 3;
        if chart_rows > 0 {
            chart_rows = (chart_rows + spare).min(TALLEST_CHART);
        }
        let heights = [
            headline_rows + gap,
            digit_rows,
            pace_rows + gap,
            chart_rows,
            table_rows + gap,
            advice_rows,
        ];
        let [
            headline_area,
            digits_area,
            pace_area,
            chart_area,
            table_area,
            advice_area,
        ] = area.layout(&Layout::vertical(heights.map(Length)).flex(Flex::Center));

        self.headline(digit_rows == 0, area.width)
            .centered()
            .render(headline_area, buffer);
        digits::large(&stopwatch(self.card.record.time()), theme, self.mood())
            .render(digits_area, buffer);
        self.pace().centered().render(pace_area, buffer);
        if let Some(run) = &self.card.run {
            MoveChart { cx: self.cx, run }.render(chart_area, buffer);
        }
        table.centered().render(table_area, buffer);
        line(advice.unwrap_or_default(), theme.hint)
            .centered()
            .render(advice_area, buffer);
    }
}

/// A bar for the time of each move, with a cross under the wasted ones. Where moves have to share a
/// bar, it shows the slowest of them.
struct MoveChart<'a> {
    cx: RenderContext<'a>,
    run: &'a Run,
}

impl Widget for &MoveChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height < 2 || area.width == 0 {
            return;
        }
        let theme = self.cx.theme;
        let durations: Vec<u32> = run::durations(self.run.times()).collect();
        let moves_per_bar = durations.len().div_ceil(area.width.into());
        let bar_width = (usize::from(area.width) / durations.len()).clamp(1, WIDEST_BAR);
        let slowest = u64::from(durations.iter().copied().max().unwrap_or(0)).max(1);
        let eighths = 8 * u64::from(area.height - 1);

        let mut bars: Vec<SparklineBar> = Vec::new();
        let mut marks = Line::default();
        for (bar, moves) in durations.chunks(moves_per_bar).enumerate() {
            let first = bar * moves_per_bar;
            let is_wasted =
                (first..first + moves.len()).any(|index| self.run.cost(index) > Some(0));
            let millis = u64::from(moves.iter().copied().max().unwrap_or(0));
            let style = if is_wasted { theme.bad } else { theme.accent };
            for column in 0..bar_width {
                // A wide bar ends in a gap, and every move shows at least a sliver.
                let is_gap = column > 0 && column == bar_width - 1;
                let height = if is_gap {
                    0
                } else {
                    (millis * eighths / slowest).max(1)
                };
                bars.push(SparklineBar::from(height).style(style));
                marks.push_span(if is_wasted && !is_gap {
                    Span::styled("×", theme.bad)
                } else {
                    Span::styled("─", theme.dim)
                });
            }
        }
        let area = middle(area, bars.len() as u16, area.height);
        let [bars_area, marks_area] =
            area.layout(&Layout::vertical([Length(area.height - 1), Length(1)]));
        Sparkline::default()
            .data(bars)
            .max(eighths)
            .render(bars_area, buffer);
        marks.render(marks_area, buffer);
    }
}
