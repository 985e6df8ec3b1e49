//! The help and the legend, from their text in `assets/`.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Scene;
use super::text::{READING_WIDTH, middle, wrapped};
use crate::app::Target;
use crate::notation::words::{capitalised, command, grouped, timespan};
use crate::puzzle::Variant;

const KEYS_WIDTH: usize = 12;
const COLUMN_WIDTH: u16 = 36;
const LEGEND_WIDTH: u16 = 66;

/// A line of a page, in pieces that may each be clicked.
type Row = Vec<(Span<'static>, Option<Target>)>;

fn rows(text: &str, width: u16, style: Style) -> impl Iterator<Item = Row> + use<> {
    let row = move |line: Line| vec![(Span::styled(line.to_string(), style), None)];
    wrapped(text, width, style).into_iter().map(row)
}

fn prose(text: &str, width: u16) -> Vec<Row> {
    let paragraph = |line: &str| match line.strip_prefix("# ") {
        Some(title) => rows(title, width, Style::new().bold()),
        None => rows(line, width, Style::new()),
    };
    text.lines().flat_map(paragraph).collect()
}

fn pad(row: &mut Row, width: usize) {
    let used: usize = row.iter().map(|(span, _)| span.width()).sum();
    row.push((" ".repeat(width.saturating_sub(used)).into(), None));
}

impl Scene<'_> {
    /// The first section of the help is prose, and the others are lists of `actions | words`.
    pub(super) fn help(&mut self, area: Rect, scroll: u16) {
        let width = area.width.saturating_sub(1).min(READING_WIDTH);
        let mut sections = include_str!("../../assets/help.txt").split("\n\n");
        let mut page = prose(sections.next().unwrap_or_default(), width);
        let puzzle = self.app.session().map(|session| session.game.puzzle());
        if let Some(variant) = puzzle
            .map(|puzzle| puzzle.rules().variant())
            .filter(|&variant| variant != Variant::Classic)
        {
            page.extend(rows(
                &format!("{}: {}.", capitalised(variant), variant.rule()),
                width,
                self.theme.hint,
            ));
        }

        let lists: Vec<Vec<Row>> = sections.map(|section| self.key_list(section)).collect();
        let (left, right) = lists.split_at(if width >= 2 * COLUMN_WIDTH {
            lists.len() / 2
        } else {
            lists.len()
        });
        let mut right = right.concat().into_iter();
        for mut row in left.concat() {
            pad(&mut row, usize::from(width / 2));
            row.extend(right.next().unwrap_or_default());
            page.push(row);
        }
        if let Some(puzzle) = puzzle {
            page.push(Row::new());
            page.extend(rows(
                &format!("This puzzle: {}", command(puzzle)),
                width,
                self.theme.dim,
            ));
        }
        self.page(area, width, page, scroll);
    }

    pub(super) fn legend(&mut self, area: Rect, scroll: u16) {
        let (moves, width) = (
            u128::from(u64::MAX),
            area.width.saturating_sub(1).min(LEGEND_WIDTH),
        );
        let text = include_str!("../../assets/legend.txt")
            .replace("MOVES", &grouped(moves))
            .replace("TIME", &timespan(moves as f64));
        self.page(
            area,
            width,
            prose(&self.app.settings.keymap.fill(&text), width),
            scroll,
        );
    }

    /// Leaves out the lines whose actions have no key.
    fn key_list(&self, section: &str) -> Vec<Row> {
        let keymap = &self.app.settings.keymap;
        let key = |name: &str| {
            let action = keymap.action_named(name)?;
            Some((
                Span::styled(keymap.label(action)? + " ", self.theme.accent),
                Some(Target::Command(action)),
            ))
        };
        let entry = |line: &str| {
            let Some((actions, words)) = line.split_once("| ") else {
                return prose(line, COLUMN_WIDTH).pop();
            };
            let mut row: Row = actions.split_whitespace().filter_map(key).collect();
            let target = if actions.is_empty() {
                None
            } else {
                row.first()?.1
            };
            pad(&mut row, KEYS_WIDTH);
            row.push((words.to_owned().into(), target));
            Some(row)
        };
        [Row::new()]
            .into_iter()
            .chain(section.lines().filter_map(entry))
            .collect()
    }

    fn page(&mut self, area: Rect, width: u16, page: Vec<Row>, scroll: u16) {
        let place = middle(area, width, page.len() as u16);
        let limit = page.len() as u16 - place.height;
        self.layout.scroll_limit = limit;
        for (row, mut rest) in page
            .into_iter()
            .skip(scroll.min(limit).into())
            .zip(place.rows())
        {
            row.into_iter()
                .for_each(|(span, target)| self.place(&mut rest, span, target));
        }
        self.scroll_marks(
            Rect {
                y: place.y,
                height: place.height,
                ..area
            },
            scroll.min(limit) > 0,
            scroll < limit,
        );
    }
}
