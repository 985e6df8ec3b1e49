//! What goes with a result: its pace and splits, a relay's shares, or the function that it followed.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::move_chart::MoveChart;
use super::recursion::calls;
use crate::app::data::result::{ResultCard, Share};
use crate::game::records::run::{self, SPLITS};
use crate::notation::words::{grouped, ordinal, rounded, seconds, signed_seconds, stopwatch};
use crate::solver::Call;
use crate::view::context::RenderContext;
use crate::view::widgets::text::{line, middle, render_in_the_middle, rows};

const TEXT_WIDTH: u16 = 38;
const SPLITS_WIDTH: u16 = 34;
const CALL_WIDTH: usize = 21;
const CHART_WIDTH: u16 = 32;
const CHART_ROWS: u16 = 4;

pub struct Details<'a> {
    pub cx: RenderContext<'a>,
    pub card: &'a ResultCard,
    pub has_times: bool,
}

impl Details<'_> {
    pub fn is_empty(&self) -> bool {
        !self.has_times && self.card.three_steps.is_none() && self.card.shares.is_empty()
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

    fn shares(&self, area: Rect) -> Text<'static> {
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
        let shares: Vec<Line> = self.card.shares.iter().enumerate().map(row).collect();
        let in_a_row = shares.len().div_ceil(area.height.max(1).into()).max(1);
        let side_by_side = |shares: &[Line<'static>]| {
            let spaced = shares
                .iter()
                .flat_map(|share| [share.spans[0].clone(), "   ".into()]);
            spaced.collect::<Line>()
        };
        shares.chunks(in_a_row).map(side_by_side).collect()
    }
}

impl Widget for &Details<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = area.width.min(TEXT_WIDTH);
        if let Some(steps) = self.card.three_steps {
            return render_in_the_middle(self.function(steps), area, buffer);
        }
        if !self.has_times || !self.card.shares.is_empty() {
            return render_in_the_middle(self.shares(area), area, buffer);
        }
        let mut text = self.pace(width);
        text.extend(self.splits(width));
        let chart_rows = area.height.saturating_sub(rows(&text)).min(CHART_ROWS);
        let layout = if area.width > CHART_WIDTH + width {
            Layout::horizontal([CHART_WIDTH, width].map(Length)).spacing(2)
        } else {
            Layout::vertical([chart_rows, rows(&text)].map(Length))
        };
        let Some(run) = &self.card.run else {
            return render_in_the_middle(text, area, buffer);
        };
        let [chart_area, text_area] = area.layout(&layout.flex(Flex::Center));
        let theme = self.cx.theme;
        MoveChart { theme, run }.render(middle(chart_area, CHART_WIDTH, CHART_ROWS), buffer);
        render_in_the_middle(text, text_area, buffer);
    }
}
