//! The Practice menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, StatefulWidget, Widget};

use super::look::Look;
use super::strip::ScrollMarks;
use super::text::{READING_WIDTH, balanced, line, middle, page_of};
use crate::app::screens::practice::{Entry, Menu};
use crate::app::{Target, Targets};
use crate::game::lesson::course;
use crate::game::progress::{Progress, RUN_TO_RETIRE};
use crate::settings::Action;

const LIST_WIDTH: u16 = 52;
/// For the headings, the gaps and the note.
const EXTRA_ROWS: u16 = 6;

pub struct MenuScreen<'a> {
    pub look: Look<'a>,
    pub menu: &'a Menu,
    pub progress: &'a Progress,
}

/// A line of the list.
struct Item {
    line: Line<'static>,
    /// Which entry it is, unless it is a heading or a gap.
    row: Option<usize>,
}

impl Item {
    fn heading(title: &str) -> Self {
        Self {
            line: line(title, Style::new().bold()),
            row: None,
        }
    }
}

impl MenuScreen<'_> {
    fn items(&self, width: u16) -> Vec<Item> {
        let mut items: Vec<Item> = Vec::new();
        for (row, entry) in Entry::all().into_iter().enumerate() {
            if self.look.is_roomy && row == 0 {
                items.push(Item::heading("Course"));
            }
            if self.look.is_roomy && row == course().len() {
                items.extend([Item::heading(""), Item::heading("Drills")]);
            }
            items.push(Item {
                line: self.entry_line(entry, width),
                row: Some(row),
            });
        }
        items
    }

    fn entry_line(&self, entry: Entry, width: u16) -> Line<'static> {
        let state = self.state(entry);
        let room = usize::from(width).saturating_sub(state.width() + 2);
        let title = format!("{:room$.room$}", entry.title());
        let title = if entry == self.menu.entry() {
            Span::styled(format!("▶ {title}"), self.look.theme.accent)
        } else {
            Span::raw(format!("  {title}"))
        };
        Line::from(vec![title, state])
    }

    /// How far the player has come with an entry.
    fn state(&self, entry: Entry) -> Span<'static> {
        let theme = self.look.theme;
        let done = Span::styled("✓", theme.good);
        match entry {
            Entry::Lesson(index) if self.progress.has_passed(&course()[index].id) => done,
            Entry::Lesson(_) => Span::default(),
            Entry::Drill(drill) => {
                let level = self.progress.difficulty(drill).level;
                Span::styled(format!("level {level}"), theme.dim)
            }
            Entry::Missed => match self.progress.missed_count() {
                0 => Span::styled("none", theme.dim),
                count => Span::styled(format!("{count} waiting"), theme.hint),
            },
            Entry::Daily if self.daily_result().is_some() => done,
            Entry::Daily => {
                let date = self.menu.today.map(|date| date.to_string());
                Span::styled(date.unwrap_or_default(), theme.dim)
            }
        }
    }

    fn daily_result(&self) -> Option<&str> {
        self.progress.daily_result(&self.menu.today?.to_string())
    }

    fn note(&self) -> String {
        match self.menu.entry() {
            Entry::Lesson(_) => "A short lesson, played on the board".to_owned(),
            Entry::Drill(drill) => format!(
                "{} questions, harder as you get them right",
                drill.questions()
            ),
            Entry::Missed => format!(
                "A position you got wrong comes back until it is right {RUN_TO_RETIRE} times \
                 running"
            ),
            Entry::Daily => self
                .daily_result()
                .unwrap_or("The same for everyone today, with a result to share")
                .to_owned(),
        }
    }
}

impl StatefulWidget for &MenuScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.look.theme;
        let area = middle(area, READING_WIDTH, Entry::all().len() as u16 + EXTRA_ROWS);
        let [list_rows, _, note_area] = area.layout(&Layout::vertical([
            Fill(1),
            Length(self.look.gap()),
            Length(2),
        ]));
        balanced(&self.note(), area.width, theme.dim).render(note_area, buffer);

        let list_area = middle(list_rows, LIST_WIDTH, list_rows.height);
        let items = self.items(area.width.saturating_sub(2).min(LIST_WIDTH));
        let chosen = items
            .iter()
            .position(|item| item.row == Some(self.menu.row));
        let page = page_of(chosen.unwrap_or(0), items.len(), list_area.height);
        let shown = &items[page.clone()];
        let list = List::new(shown.iter().map(|item| item.line.clone()));
        Widget::render(list, list_area, buffer);
        for (item, place) in shown.iter().zip(list_area.rows()) {
            if let Some(row) = item.row {
                targets.add(
                    place,
                    Target::Row {
                        row,
                        then: Some(Action::Select),
                    },
                );
            }
        }
        let marks = ScrollMarks {
            theme,
            more_above: page.start > 0,
            more_below: page.end < items.len(),
        };
        marks.render(list_rows, buffer, targets);
    }
}
