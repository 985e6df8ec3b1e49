//! The help and the legend.

use std::mem;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use crate::app::board::sight::Disks;
use crate::app::board::snapshot::picture::{ArrowKind, PictureView};
use crate::app::overlays::KEYS_ON_THE_FIRST_PAGE;
use crate::app::{Content, KeyHint, Target, Targets, wording};
use crate::notation::stored::read_puzzle;
use crate::notation::words::command;
use crate::puzzle::{Move, Peg, Variant};
use crate::view::board::picture::Picture;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::clickable::{ClickableLine, ScrollMarks};
use crate::view::widgets::keys::key_cap;
use crate::view::widgets::text::{READING_WIDTH, balanced, middle, rows, wrapped};

const RULES: &str = "Bring the disks to the goal in the fewest moves. Move one top disk at a \
    time, and never onto a smaller one.";
const LEGEND_WIDTH: u16 = 66;
const HELP_WIDTH: u16 = READING_WIDTH + 20;
const HELP_ROWS: u16 = 20;
/// The keys need about this many columns, and the picture as many beside them.
const KEYS_WIDTH: u16 = 36;

pub struct HelpPage<'a> {
    pub cx: RenderContext<'a>,
    pub content: &'a Content<'a>,
    pub page: usize,
    pub scroll: u16,
}

impl HelpPage<'_> {
    fn rules(&self) -> String {
        match self.content.puzzle.map(|puzzle| puzzle.rules().variant()) {
            None | Some(Variant::Classic) => RULES.to_owned(),
            Some(variant) => format!("{RULES} Here {}.", variant.rule()),
        }
    }

    fn recipe(&self) -> String {
        let recipe = |puzzle| format!("This puzzle: {}", command(&puzzle));
        self.content.puzzle.map(recipe).unwrap_or_default()
    }

    fn key_rows(&self, hints: &[KeyHint], width: u16) -> Vec<ClickableLine> {
        let RenderContext { theme, keymap, .. } = self.cx;
        let caps = |hint: &KeyHint| {
            let mut row = ClickableLine::default();
            for &action in &hint.actions {
                if let Some(key) = keymap.label(action) {
                    row.push(key_cap(&key, theme), Some(Target::Command(action)));
                }
            }
            row
        };
        let widest = hints.iter().map(|hint| caps(hint).width()).max();
        let column = widest.unwrap_or(0).min("[1][2][3]".len());
        let indent = column + 2;
        let room = width.saturating_sub(indent as u16);
        let mut rows: Vec<ClickableLine> = Vec::new();
        for hint in hints {
            let mut row = caps(hint);
            let Some(target) = row.first_target() else {
                continue;
            };
            // The keys of many pegs get a row to themselves.
            if row.width() > column {
                rows.push(mem::take(&mut row));
            }
            for words in wrapped(hint.label, room, Style::new()) {
                row.pad_to(indent);
                row.push(words.to_string(), Some(target));
                rows.push(mem::take(&mut row));
            }
        }
        rows
    }

    /// A move that is allowed, on the way to a goal.
    fn render_rules(&self, area: Rect, buffer: &mut Buffer) {
        let words = balanced(&self.rules(), area.width - 3, Style::new());
        let [picture_area, words_area] =
            area.layout(&Layout::vertical([Fill(1), Length(rows(&words))]));
        let puzzle = read_puzzle("classic 3 AAB CCC").expect("the example is valid");
        let mut view = PictureView::still(&puzzle, Disks::Shown(puzzle.start()));
        view.add_arrow(Move::between(Peg::A, Peg::C), ArrowKind::Hint);
        Picture::on_show(self.cx, &view).render(picture_area, buffer);
        words.render(words_area, buffer);
    }
}

impl StatefulWidget for &HelpPage<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let (cx, help) = (self.cx, &self.content.help);
        let (first, rest) = help.split_at(help.len().min(KEYS_ON_THE_FIRST_PAGE));
        let is_first = self.page == 0 || rest.is_empty();
        let (title, hints) = if is_first {
            ("How to play", first)
        } else {
            ("More keys", rest)
        };
        let width = width_in(cx, area, HELP_WIDTH);
        let mut keys = self.key_rows(hints, width.min(KEYS_WIDTH));
        let recipe = balanced(&self.recipe(), width, cx.theme.dim);
        let needed = keys.len() as u16 + rows(&recipe) + Card::margins(cx).height;
        if width < 2 * KEYS_WIDTH || !cx.is_roomy || needed > area.height {
            if is_first {
                let mut top = paragraph(&self.rules(), width, Style::new());
                top.extend(paragraph(&self.recipe(), width, cx.theme.dim));
                keys.splice(..0, top);
            }
            let page = Page {
                cx,
                title,
                rows: keys,
                width,
                scroll: self.scroll,
            };
            return page.render(area, buffer, targets);
        }
        let inner = Card::new(cx, title).draw(Card::place(cx, area, width + 1, HELP_ROWS), buffer);
        let [main, recipe_area] = inner.layout(&Layout::vertical([Fill(1), Length(rows(&recipe))]));
        let [rules_area, keys_area] =
            main.layout(&Layout::horizontal([Fill(1), Length(KEYS_WIDTH)]).spacing(2));
        self.render_rules(
            middle(rules_area, rules_area.width, rules_area.height - 2),
            buffer,
        );
        let keys_area = middle(keys_area, KEYS_WIDTH, keys.len() as u16);
        for (row, place) in keys.iter().zip(keys_area.rows()) {
            row.render(place, buffer, targets);
        }
        recipe.render(recipe_area, buffer);
    }
}

/// Text that scrolls.
pub struct Page<'a> {
    cx: RenderContext<'a>,
    title: &'static str,
    rows: Vec<ClickableLine>,
    width: u16,
    scroll: u16,
}

impl<'a> Page<'a> {
    pub fn legend(cx: RenderContext<'a>, area: Rect, scroll: u16) -> Self {
        let width = width_in(cx, area, LEGEND_WIDTH);
        Self {
            cx,
            title: "The legend",
            rows: paragraph(
                cx.keymap.fill(&wording::legend()).trim_end(),
                width,
                Style::new(),
            ),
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
