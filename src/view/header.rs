//! The top line: the title, a tab for each screen, and the kind of puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Tabs, Widget};
use strum::VariantArray;

use super::theme::Theme;
use super::widgets::text::line;
use super::window::is_wide;
use crate::app::{Tab, Target, Targets};
use crate::notation::words::{counted, size_and_rules};
use crate::puzzle::Puzzle;

const TITLE: &str = " Tower of Hanoi   ";

pub struct Header<'a> {
    pub theme: &'a Theme,
    pub tab: Tab,
    pub puzzle: Option<Puzzle>,
}

impl Header<'_> {
    /// Brackets show the open tab where colour can't.
    fn label(&self, tab: Tab) -> Line<'static> {
        if tab == self.tab {
            line(format!("[{tab}]"), self.theme.accent)
        } else {
            line(format!(" {tab} "), self.theme.dim)
        }
    }

    /// The fullest description of the puzzle that fits.
    fn subject(&self, room: usize) -> String {
        let Some(puzzle) = self.puzzle else {
            return String::new();
        };
        let subjects = [size_and_rules(&puzzle), counted(puzzle.disks(), "disk")];
        subjects
            .into_iter()
            .find(|subject| subject.len() <= room)
            .unwrap_or_default()
    }
}

impl StatefulWidget for &Header<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let labels: Vec<Line> = Tab::VARIANTS.iter().map(|&tab| self.label(tab)).collect();
        let tabs_width: usize = labels.iter().map(Line::width).sum();
        let room = usize::from(area.width).saturating_sub(tabs_width + 1);
        let subject = self.subject(room);
        let title = if TITLE.len() + subject.len() < room {
            TITLE
        } else {
            ""
        };
        title.bold().render(area, buffer);

        let tabs_area = Rect {
            x: area.x + title.len() as u16,
            ..area
        }
        .intersection(area);
        let mut x = tabs_area.x;
        for (&tab, label) in Tab::VARIANTS.iter().zip(&labels) {
            let width = label.width() as u16;
            targets.add(Rect { x, width, ..area }, Target::Tab(tab));
            x += width;
        }
        Tabs::new(labels)
            .select(self.tab as usize)
            .highlight_style(self.theme.accent)
            .padding("", "")
            .divider("")
            .render(tabs_area, buffer);

        let inner = area.inner(Margin::new(is_wide(area).into(), 0));
        line(subject, self.theme.dim)
            .right_aligned()
            .render(inner, buffer);
    }
}
