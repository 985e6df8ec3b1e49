//! The help and the legend, from their text in `assets/`.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Scene;
use super::text::{READING_WIDTH, draw_lines, middle, wrapped};
use crate::notation::words::{capitalised, command, grouped, timespan};
use crate::puzzle::Variant;

const KEYS_WIDTH: usize = 12;
const COLUMN_WIDTH: u16 = 36;
const LEGEND_WIDTH: u16 = 66;

impl Scene<'_> {
    /// The first section of the help is prose, and the others are lists of `actions | words`.
    pub(super) fn help(&mut self, area: Rect, scroll: u16) {
        let width = area.width.saturating_sub(1).min(READING_WIDTH);
        let mut sections = include_str!("../../assets/help.txt").split("\n\n");
        let mut lines = self.prose(sections.next().unwrap_or_default(), width);
        let puzzle = self.app.session().map(|session| session.game.puzzle());
        if let Some(variant) =
            puzzle.map(|puzzle| puzzle.rules().variant()).filter(|&variant| variant != Variant::Classic)
        {
            lines.extend(wrapped(
                &format!("{}: {}.", capitalised(variant), variant.rule()),
                width,
                self.theme.hint,
            ));
        }

        let lists: Vec<Vec<Line>> = sections.map(|section| self.key_list(section)).collect();
        let (left, right) =
            lists.split_at(if width >= 2 * COLUMN_WIDTH { lists.len() / 2 } else { lists.len() });
        let (left, mut right) = (left.concat(), right.concat().into_iter());
        for mut line in left {
            line.push_span(" ".repeat(usize::from(width / 2).saturating_sub(line.width())));
            line.extend(right.next().unwrap_or_default());
            lines.push(line);
        }
        if let Some(puzzle) = puzzle {
            lines.push(Line::default());
            lines.extend(wrapped(&format!("This puzzle: {}", command(puzzle)), width, self.theme.dim));
        }
        self.page(area, width, lines, scroll);
    }

    pub(super) fn legend(&mut self, area: Rect, scroll: u16) {
        let (moves, width) = (u128::from(u64::MAX), area.width.saturating_sub(1).min(LEGEND_WIDTH));
        let text = include_str!("../../assets/legend.txt")
            .replace("MOVES", &grouped(moves))
            .replace("TIME", &timespan(moves as f64));
        self.page(area, width, self.prose(&self.app.settings.keymap.fill(&text), width), scroll);
    }

    fn prose(&self, text: &str, width: u16) -> Vec<Line<'static>> {
        let lines = |line: &str| match line.strip_prefix("# ") {
            Some(title) => wrapped(title, width, Style::new().bold()),
            None => wrapped(line, width, Style::new()),
        };
        text.lines().flat_map(lines).collect()
    }

    /// Leaves out the lines whose actions have no key.
    fn key_list(&self, section: &str) -> Vec<Line<'static>> {
        let keymap = &self.app.settings.keymap;
        let entry = |line: &str| {
            let Some((actions, words)) = line.split_once("| ") else {
                return Some(Line::from(Span::styled(
                    line.trim_start_matches("# ").to_owned(),
                    Style::new().bold(),
                )));
            };
            let keys: Vec<String> = actions
                .split_whitespace()
                .filter_map(|name| keymap.label(keymap.action_named(name)?))
                .collect();
            let keys = Span::styled(format!("{:KEYS_WIDTH$}", keys.join(" ") + " "), self.theme.accent);
            (actions.is_empty() || !keys.content.trim().is_empty())
                .then(|| Line::from(vec![keys, words.to_owned().into()]))
        };
        [Line::default()].into_iter().chain(section.lines().filter_map(entry)).collect()
    }

    fn page(&mut self, area: Rect, width: u16, lines: Vec<Line>, scroll: u16) {
        let place = middle(area, width, lines.len() as u16);
        self.layout.scroll_limit = lines.len() as u16 - place.height;
        let scroll = scroll.min(self.layout.scroll_limit);
        draw_lines(self.buffer, place, lines.into_iter().skip(scroll.into()));
        self.scroll_marks(
            Rect { y: place.y, height: place.height, ..area },
            scroll > 0,
            scroll < self.layout.scroll_limit,
        );
    }
}
