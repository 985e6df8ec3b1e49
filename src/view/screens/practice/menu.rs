//! The Practice menu.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, List, StatefulWidget, Widget};

use crate::app::screens::practice::{Column, Entry, Menu};
use crate::app::{Target, Targets};
use crate::game::practice::drill::Drill;
use crate::game::practice::lesson::course;
use crate::game::practice::progress::{Progress, RUN_TO_RETIRE};
use crate::notation::words::counted;
use crate::settings::Action;
use crate::view::context::RenderContext;
use crate::view::widgets::clickable::ScrollMarks;
use crate::view::widgets::preview::{self, Preview};
use crate::view::widgets::text::{READING_WIDTH, balanced, line, middle, page_of};

const COURSE_WIDTH: u16 = 38;
const DRILLS_WIDTH: u16 = 33;
const COLUMN_GAP: u16 = 4;
/// For a heading, a gap and the note.
const EXTRA_ROWS: u16 = 4;
const LARGEST_WITH_PREVIEW: Size = Size::new(140, 34);

pub struct MenuScreen<'a> {
    pub cx: RenderContext<'a>,
    pub menu: &'a Menu,
    pub progress: &'a Progress,
}

impl MenuScreen<'_> {
    /// Some of the entries, by their rows, with scroll marks in the last column of `area`.
    fn render_list(
        &self,
        rows: Range<usize>,
        block: Block,
        area: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let inner = block.inner(area);
        let entries = self.menu.entries();
        let chosen = if rows.contains(&self.menu.row()) {
            self.menu.row() - rows.start
        } else {
            0
        };
        let page = page_of(chosen, rows.len(), inner.height);
        let shown = rows.start + page.start..rows.start + page.end;
        let lines = entries[shown.clone()]
            .iter()
            .map(|&entry| self.entry_line(entry, inner.width.saturating_sub(2)));
        Widget::render(List::new(lines).block(block), area, buffer);
        for (row, place) in shown.zip(inner.rows()) {
            if row == self.menu.row() {
                targets.focus = Some(place.as_position());
            }
            targets.add(
                place,
                Target::Row {
                    row,
                    then: Some(Action::Select),
                },
            );
        }
        let marks = ScrollMarks {
            theme: self.cx.theme,
            more_above: page.start > 0,
            more_below: page.end < rows.len(),
        };
        marks.render(inner, buffer, targets);
    }

    fn entry_line(&self, entry: Entry, width: u16) -> Line<'static> {
        let state = self.state(entry);
        let room = usize::from(width).saturating_sub(state.width() + 2);
        let title = format!("{:room$.room$}", entry.title());
        let title = if entry == self.menu.entry {
            Span::styled(format!("▶ {title}"), self.cx.theme.accent)
        } else {
            Span::raw(format!("  {title}"))
        };
        Line::from(vec![title, state])
    }

    /// How far the player has come with an entry.
    fn state(&self, entry: Entry) -> Span<'static> {
        let theme = self.cx.theme;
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
            Entry::Rush => match self.progress.best_rush {
                Some(score) => Span::styled(format!("best {score}"), theme.dim),
                None => Span::default(),
            },
            Entry::Daily if self.daily_result().is_some() => done,
            Entry::Daily if self.streak() > 0 => {
                Span::styled(format!("streak {}", self.streak()), theme.gold)
            }
            Entry::Daily => {
                let date = self.menu.today.map(|date| date.to_string());
                Span::styled(date.unwrap_or_default(), theme.dim)
            }
        }
    }

    fn daily_result(&self) -> Option<&str> {
        Some(&self.progress.daily_result(self.menu.today?)?.line)
    }

    fn streak(&self) -> usize {
        self.menu
            .today
            .map_or(0, |today| self.progress.streak(today))
    }

    /// The columns in `places`, each under its title.
    fn render_columns(&self, places: &[Rect], buffer: &mut Buffer, targets: &mut Targets) {
        let mut first: usize = 0;
        for (column, &place) in self.menu.columns().iter().zip(places) {
            let block =
                Block::new().title(line(format!("  {}", column.title), Style::new().bold()));
            self.render_list(
                first..first + column.entries.len(),
                block,
                place,
                buffer,
                targets,
            );
            first += column.entries.len();
        }
    }

    /// In a large window the columns stand one above the other, beside a preview.
    fn render_with_preview(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.cx.theme;
        let area = area.inner(Margin::new(2, 1));
        let area = middle(
            area,
            LARGEST_WITH_PREVIEW.width,
            LARGEST_WITH_PREVIEW.height,
        );
        let [list_area, preview_area] =
            area.layout(&Layout::horizontal([Length(COURSE_WIDTH), Fill(1)]).spacing(COLUMN_GAP));
        let heights = self
            .menu
            .columns()
            .map(|column| Length(column.entries.len() as u16 + 1));
        let places = Layout::vertical(heights)
            .spacing(1)
            .flex(Flex::Center)
            .split(list_area);
        self.render_columns(&places, buffer, targets);

        let width = preview::text_width(preview_area);
        let mut words = balanced(&self.note(), width, Style::new());
        words.extend(balanced(&self.detail(), width, theme.dim));
        // The picture keeps its size from one entry to the next.
        words.lines.resize(words.height().max(4), Line::default());
        let preview = Preview {
            theme,
            title: self.menu.entry.title(),
            puzzle: self.menu.entry.sample(),
            words,
        };
        preview.render(preview_area, buffer);
    }

    /// What the preview adds to the note.
    fn detail(&self) -> String {
        match self.menu.entry {
            Entry::Lesson(index) => {
                let lesson = &course()[index];
                let steps = counted(lesson.steps.len() as u128, "step");
                let state = if self.progress.has_passed(&lesson.id) {
                    ", passed"
                } else {
                    ""
                };
                format!(
                    "Lesson {} of {}: {steps} on the board{state}",
                    index + 1,
                    course().len()
                )
            }
            Entry::Drill(Drill::FirstMove) => "Say where the smallest disk goes first".to_owned(),
            Entry::Drill(Drill::Chain) => {
                "Name each disk's target, from the largest down".to_owned()
            }
            Entry::Drill(Drill::BestMove) => "Make one move that brings the goal nearer".to_owned(),
            Entry::Drill(Drill::Finish) => "Reach the goal with no wasted move".to_owned(),
            Entry::Missed => "They come from your own games and drills".to_owned(),
            Entry::Daily => "You have one attempt. This picture is only an example".to_owned(),
            Entry::Rush => "Each is worth a point, and a wasted move costs time".to_owned(),
        }
    }

    fn note(&self) -> String {
        match self.menu.entry {
            Entry::Lesson(index) => course()[index].about.clone(),
            Entry::Drill(drill) => format!(
                "{} questions, harder as you get them right",
                drill.questions()
            ),
            Entry::Missed => format!(
                "A position you got wrong comes back until it is right {RUN_TO_RETIRE} times \
                 running"
            ),
            Entry::Rush => "Three minutes of short scrambles that get longer".to_owned(),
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
        if preview::fits_in(area) {
            return self.render_with_preview(area, buffer, targets);
        }
        let theme = self.cx.theme;
        let area = middle(area, READING_WIDTH, course().len() as u16 + EXTRA_ROWS);
        let [list_rows, _, note_area] = area.layout(&Layout::vertical([
            Fill(1),
            Length(self.cx.gap()),
            Length(2),
        ]));
        balanced(&self.note(), area.width, theme.dim).render(note_area, buffer);

        let entries = self.menu.entries().len();
        if area.width < COURSE_WIDTH + COLUMN_GAP + DRILLS_WIDTH {
            let list_area = middle(list_rows, COURSE_WIDTH + 2, list_rows.height);
            return self.render_list(0..entries, Block::new(), list_area, buffer, targets);
        }
        let columns = self.menu.columns();
        let width = |column: &Column| {
            if matches!(column.entries[0], Entry::Lesson(_)) {
                Length(COURSE_WIDTH)
            } else {
                Length(DRILLS_WIDTH)
            }
        };
        let layout = Layout::horizontal(columns.iter().map(width))
            .spacing(COLUMN_GAP)
            .flex(Flex::Center);
        self.render_columns(&layout.split(list_rows), buffer, targets);
    }
}
