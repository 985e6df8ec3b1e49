//! The help and the legend, from their text in `assets/`.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Span, Text};
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use crate::app::{Target, Targets, wording};
use crate::notation::words::{capitalised, command};
use crate::puzzle::{Puzzle, Variant};
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::clickable::{ClickableLine, ScrollMarks};
use crate::view::widgets::text::{READING_WIDTH, wrapped};

const KEYS_WIDTH: usize = 12;
const COLUMN_WIDTH: u16 = 36;
const LEGEND_WIDTH: u16 = 66;

pub struct Page<'a> {
    cx: RenderContext<'a>,
    title: &'static str,
    rows: Vec<ClickableLine>,
    width: u16,
    scroll: u16,
}

impl<'a> Page<'a> {
    /// The first section of the help is prose, and the others are lists of `actions | words`.
    pub fn help(cx: RenderContext<'a>, puzzle: Option<Puzzle>, area: Rect, scroll: u16) -> Self {
        let theme = cx.theme;
        let width = width_in(cx, area, READING_WIDTH);
        let mut sections = include_str!("../../../assets/help.txt").split("\n\n");
        let mut rows = prose(sections.next().unwrap_or_default(), width);
        let variant = puzzle.map_or(Variant::Classic, |puzzle| puzzle.rules().variant());
        if variant != Variant::Classic {
            let rule = format!("{}: {}.", capitalised(variant), variant.rule());
            rows.extend(paragraph(&rule, width, theme.hint));
        }

        if let Some(puzzle) = puzzle {
            let recipe = format!("This puzzle: {}", command(&puzzle));
            rows.extend(paragraph(&recipe, width, theme.dim));
        }
        let lists: Vec<Vec<ClickableLine>> =
            sections.map(|section| key_list(cx, section)).collect();
        rows.extend(in_columns(&lists, width));
        Self {
            cx,
            title: "How to play",
            rows,
            width,
            scroll,
        }
    }

    pub fn legend(cx: RenderContext<'a>, area: Rect, scroll: u16) -> Self {
        let width = width_in(cx, area, LEGEND_WIDTH);
        let text = wording::legend();
        Self {
            cx,
            title: "The legend",
            rows: prose(&cx.keymap.fill(&text), width),
            width,
            scroll,
        }
    }
}

impl StatefulWidget for &Page<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let length = self.rows.len() as u16;
        let outer = Card::place(self.cx, area, self.width + 1, length);
        let place = Card::new(self.cx, self.title).draw(outer, buffer);
        targets.scroll_limit = length - place.height;
        let scroll = self.scroll.min(targets.scroll_limit);

        let text: Text = self.rows.iter().map(ClickableLine::line).collect();
        Paragraph::new(text)
            .scroll((scroll, 0))
            .render(place, buffer);
        for (clickable, row) in self.rows.iter().skip(scroll.into()).zip(place.rows()) {
            clickable.add_targets(row, targets);
        }
        let marks = ScrollMarks {
            theme: self.cx.theme,
            more_above: scroll > 0,
            more_below: scroll < targets.scroll_limit,
        };
        marks.render(place, buffer, targets);
    }
}

/// One column is left for the scroll marks.
fn width_in(cx: RenderContext, area: Rect, widest: u16) -> u16 {
    area.width
        .saturating_sub(Card::margins(cx).width + 1)
        .min(widest)
}

fn paragraph(text: &str, width: u16, style: Style) -> Vec<ClickableLine> {
    wrapped(text, width, style)
        .into_iter()
        .map(ClickableLine::from)
        .collect()
}

/// A line that begins with `# ` is a title.
fn prose(text: &str, width: u16) -> Vec<ClickableLine> {
    let rows = |line: &str| match line.strip_prefix("# ") {
        Some(title) => paragraph(title, width, Style::new().bold()),
        None => paragraph(line, width, Style::new()),
    };
    text.lines().flat_map(rows).collect()
}

/// The lists in two columns if they fit, and otherwise in one.
fn in_columns(lists: &[Vec<ClickableLine>], width: u16) -> Vec<ClickableLine> {
    if width < 2 * COLUMN_WIDTH {
        return lists.concat();
    }
    let (left, right) = lists.split_at(lists.len() / 2);
    let mut rows = left.concat();
    for (index, beside) in right.concat().into_iter().enumerate() {
        if index == rows.len() {
            rows.push(ClickableLine::default());
        }
        rows[index].pad_to(usize::from(width / 2));
        rows[index].append(beside);
    }
    rows
}

/// A blank row, a title, and a row for each line whose actions have a key.
fn key_list(cx: RenderContext, section: &str) -> Vec<ClickableLine> {
    let mut rows = vec![ClickableLine::default()];
    for line in section.lines() {
        match line.split_once("| ") {
            Some((actions, words)) => rows.extend(key_row(cx, actions, words)),
            None => rows.extend(prose(line, COLUMN_WIDTH)),
        }
    }
    rows
}

fn key_row(cx: RenderContext, actions: &str, words: &str) -> Option<ClickableLine> {
    let mut row = ClickableLine::default();
    for name in actions.split_whitespace() {
        if let Some(action) = cx.keymap.action_named(name)
            && let Some(key) = cx.keymap.label(action)
        {
            row.push(
                Span::styled(key + " ", cx.theme.accent),
                Some(Target::Command(action)),
            );
        }
    }
    let target = row.first_target();
    if target.is_none() && !actions.is_empty() {
        return None;
    }
    row.pad_to(KEYS_WIDTH);
    row.push(words.to_owned(), target);
    Some(row)
}
