//! The Practice menu.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::screens::practice::{Column, Entry, Menu};
use crate::app::{Target, Targets};
use crate::game::practice::drill::Drill;
use crate::game::practice::lesson::course;
use crate::game::practice::progress::{Progress, RUN_TO_RETIRE};
use crate::notation::words::counted;
use crate::settings::Action;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::choices::Choices;
use crate::view::widgets::preview::{self, Preview};
use crate::view::widgets::text::{balanced, middle};

const COURSE_WIDTH: u16 = 40;
const DRILLS_WIDTH: u16 = 38;

/// For the frame, a gap and the note.
const EXTRA_ROWS: u16 = 5;
const LARGEST_WITH_PREVIEW: Size = Size::new(140, 26);

pub struct MenuScreen<'a> {
    pub cx: RenderContext<'a>,
    pub menu: &'a Menu,
    pub progress: &'a Progress,
}

impl MenuScreen<'_> {
    /// Some of the entries, by their rows, on a card.
    fn render_list(
        &self,
        title: &str,
        rows: Range<usize>,
        area: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let entries = &self.menu.entries()[rows.clone()];
        let area = Card::new(self.cx, title).draw(area, buffer);
        let mut choices = Choices {
            theme: self.cx.theme,
            heading: Vec::new(),
            widths: Vec::new(),
            gap: 1,
            length: entries.len(),
            chosen: entries.iter().position(|&entry| entry == self.menu.entry),
            cells: &|index| {
                let state = Line::from(self.state(entries[index])).right_aligned();
                vec![entries[index].title().into(), state]
            },
            target: &|index| Target::Row {
                row: rows.start + index,
                then: Some(Action::Select),
            },
        };
        let states = choices
            .page(area)
            .map(|index| self.state(entries[index]).width());
        choices.widths = vec![Fill(1), Length(states.max().unwrap_or(0) as u16)];
        choices.render(area, buffer, targets);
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
            Entry::Daily => Span::styled("today", theme.dim),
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
            let rows = first..first + column.entries.len();
            self.render_list(column.title, rows, place, buffer, targets);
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
            area.layout(&Layout::horizontal([Length(COURSE_WIDTH), Fill(1)]));
        let heights = self
            .menu
            .columns()
            .map(|column| Length(column.entries.len() as u16 + 2));
        let places = Layout::vertical(heights)
            .flex(Flex::SpaceBetween)
            .split(list_area);
        self.render_columns(&places, buffer, targets);

        let width = preview_area.width - Card::margins(self.cx).width;
        let mut words = balanced(&self.note(), width, Style::new());
        words.extend(balanced(&self.detail(), width, theme.dim));
        // The picture keeps its size from one entry to the next.
        words.lines.resize(words.height().max(4), Line::default());
        let preview = Preview {
            cx: self.cx,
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
        let area = middle(
            area,
            COURSE_WIDTH + DRILLS_WIDTH,
            course().len() as u16 + EXTRA_ROWS,
        );
        let [list_rows, _, note_area] = area.layout(&Layout::vertical([
            Fill(1),
            Length(self.cx.gap()),
            Length(2),
        ]));
        balanced(&self.note(), area.width, theme.dim).render(note_area, buffer);

        let entries = self.menu.entries().len();
        if area.width < COURSE_WIDTH + DRILLS_WIDTH {
            let list_area = middle(list_rows, COURSE_WIDTH + 2, list_rows.height);
            return self.render_list("Practice", 0..entries, list_area, buffer, targets);
        }
        let columns = self.menu.columns();
        let width = |column: &Column| {
            if matches!(column.entries[0], Entry::Lesson(_)) {
                Length(COURSE_WIDTH)
            } else {
                Length(DRILLS_WIDTH)
            }
        };
        let layout = Layout::horizontal(columns.iter().map(width)).flex(Flex::Center);
        self.render_columns(&layout.split(list_rows), buffer, targets);
    }
}
