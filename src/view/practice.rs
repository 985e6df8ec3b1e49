//! The Practice menu, an exercise's heading, and a drill's summary.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Scene;
use super::text::{READING_WIDTH, balanced, draw_lines, middle, page_of, take_bottom, take_top};
use crate::app::Target;
use crate::app::exercise::Exercise;
use crate::app::practice::{Entry, Stage};
use crate::game::drill::TOP_LEVEL;
use crate::game::lesson::course;
use crate::game::progress::RUN_TO_RETIRE;
use crate::notation::words::counted;
use crate::settings::Action;

const MENU_WIDTH: u16 = 52;

impl Scene<'_> {
    pub(super) fn practice(&mut self, area: Rect) {
        match &self.app.practice.stage {
            Stage::Summary { entry, results } => self.summary(area, *entry, results),
            Stage::Menu | Stage::Exercise(_) => self.menu(area),
        }
    }

    fn menu(&mut self, area: Rect) {
        let (entries, chosen) = (Entry::all(), self.app.practice.row);
        let mut rows: Vec<(Option<usize>, Line)> = Vec::new();
        let mut area = middle(area, READING_WIDTH, entries.len() as u16 + 6);
        for (index, &entry) in entries.iter().enumerate() {
            let heading = match index {
                0 => Some("Course"),
                _ if index == course().len() => Some("Drills"),
                _ => None,
            };
            if let Some(heading) = heading.filter(|_| self.is_roomy) {
                rows.extend((index > 0).then(|| (None, Line::default())));
                rows.push((None, Line::styled(heading, Style::new().bold())));
            }
            rows.push((
                Some(index),
                self.entry_line(
                    entry,
                    index == chosen,
                    area.width.saturating_sub(2).min(MENU_WIDTH),
                ),
            ));
        }

        let note = balanced(
            &self.entry_note(entries[chosen]),
            area.width,
            self.theme.dim,
        );
        self.centred(take_bottom(&mut area, 2), note);
        let list = Rect {
            height: area.height - u16::from(self.is_roomy && area.height > 0),
            ..middle(area, MENU_WIDTH, area.height)
        };
        let page = page_of(
            rows.iter()
                .position(|(index, _)| *index == Some(chosen))
                .unwrap_or(0),
            rows.len(),
            list.height,
        );
        let (above, below) = (page.start > 0, page.end < rows.len());
        for ((index, line), row) in rows.drain(page).zip(list.rows()) {
            index.into_iter().for_each(|index| {
                self.layout
                    .add(row, Target::Row(index, Some(Action::Select)))
            });
            draw_lines(self.buffer, row, [line]);
        }
        self.scroll_marks(
            Rect {
                y: list.y,
                height: list.height,
                ..area
            },
            above,
            below,
        );
    }

    fn entry_line(&self, entry: Entry, is_chosen: bool, width: u16) -> Line<'static> {
        let progress = &self.app.practice.progress;
        let (state, style) = match entry {
            Entry::Lesson(index) if progress.has_passed(&course()[index].id) => {
                ("✓".to_owned(), self.theme.good)
            }
            Entry::Drill(drill) => (
                format!("level {}", progress.difficulty(drill).level),
                self.theme.dim,
            ),
            Entry::Missed if progress.missed_count() > 0 => (
                format!("{} waiting", progress.missed_count()),
                self.theme.hint,
            ),
            Entry::Missed => ("none".to_owned(), self.theme.dim),
            Entry::Daily if self.daily_result().is_some() => ("✓".to_owned(), self.theme.good),
            Entry::Daily => (
                self.app
                    .practice
                    .today
                    .map(|date| date.to_string())
                    .unwrap_or_default(),
                self.theme.dim,
            ),
            Entry::Lesson(_) => (String::new(), self.theme.dim),
        };
        let room = usize::from(width).saturating_sub(state.chars().count() + 2);
        let (pointer, title_style) = if is_chosen {
            ("▶", self.theme.accent)
        } else {
            (" ", Style::new())
        };
        Line::from(vec![
            Span::styled(
                format!("{pointer} {:room$.room$}", entry.title()),
                title_style,
            ),
            Span::styled(state, style),
        ])
    }

    fn daily_result(&self) -> Option<&str> {
        self.app
            .practice
            .progress
            .daily_result(&self.app.practice.today?.to_string())
    }

    fn entry_note(&self, entry: Entry) -> String {
        match entry {
            Entry::Lesson(_) => "A short lesson, played on the board".to_owned(),
            Entry::Drill(drill) => format!(
                "{} questions, harder as you get them right",
                drill.questions()
            ),
            Entry::Missed => {
                format!(
                    "A position you got wrong comes back until it is right {RUN_TO_RETIRE} times running"
                )
            }
            Entry::Daily => self
                .daily_result()
                .unwrap_or("The same for everyone today, with a result to share")
                .to_owned(),
        }
    }

    /// Takes the exercise's title and prompt from the top of `area`.
    pub(super) fn exercise_heading(&mut self, area: &mut Rect, exercise: &Exercise) {
        let mut title = Line::from(Span::styled(exercise.entry.title(), Style::new().bold()));
        if exercise.length > 1 {
            title.push_span("   ");
            title.extend(self.marks(&exercise.results));
            title.push_span(Span::styled("●", self.theme.accent));
            let ahead = if exercise.entry == Entry::Missed {
                0
            } else {
                exercise.length - exercise.results.len() - 1
            };
            title.push_span(Span::styled(" ·".repeat(ahead), self.theme.dim));
        }
        let prompt = balanced(
            &exercise.task.prompt,
            area.width.min(READING_WIDTH),
            Style::new(),
        );
        self.centred(
            take_top(area, 1 + prompt.len().max(2) as u16),
            [title].into_iter().chain(prompt),
        );
    }

    fn marks(&self, results: &[bool]) -> Vec<Span<'static>> {
        let mark = |&right: &bool| {
            if right {
                Span::styled("✓ ", self.theme.good)
            } else {
                Span::styled("× ", self.theme.bad)
            }
        };
        results.iter().map(mark).collect()
    }

    fn summary(&mut self, area: Rect, entry: Entry, results: &[bool]) {
        let progress = &self.app.practice.progress;
        let right = results.iter().filter(|&&right| right).count();
        let mut lines = vec![
            Line::styled(entry.title(), Style::new().bold()),
            Line::default(),
            Line::from(self.marks(results)),
            Line::styled(
                format!("{right} of {} right", results.len()),
                self.theme.accent,
            ),
            Line::default(),
        ];
        if let Entry::Drill(drill) = entry {
            lines.push(
                format!(
                    "You are at level {} of {TOP_LEVEL}",
                    progress.difficulty(drill).level
                )
                .into(),
            );
        }
        lines.push(Line::styled(
            format!(
                "{} to come back",
                counted(progress.missed_count() as u128, "missed position")
            ),
            self.theme.dim,
        ));
        self.centred(middle(area, area.width, lines.len() as u16), lines);
    }
}
