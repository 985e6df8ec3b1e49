//! A board with a task to do on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Targets;
use crate::app::screens::practice::Heading;
use crate::view::board::BoardScreen;
use crate::view::theme::Theme;
use crate::view::widgets::text::{READING_WIDTH, line, rows};

pub struct ExerciseScreen<'a> {
    pub heading: &'a Heading<'a>,
    pub board: BoardScreen<'a>,
}

impl ExerciseScreen<'_> {
    fn title(&self) -> Line<'static> {
        let theme = self.board.cx.theme;
        let mut title = line(self.heading.entry.title(), Style::new().bold());
        if let Some(marks) = &self.heading.marks {
            title.push_span("   ");
            title.extend(ticks_and_crosses(&marks.results, theme));
            title.push_span(Span::styled("●", theme.accent));
            title.push_span(Span::styled(" ·".repeat(marks.ahead), theme.dim));
        }
        title.centered()
    }
}

impl StatefulWidget for &ExerciseScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let prompt = self.heading.prompt;
        if !self.board.cx.is_roomy {
            let board = BoardScreen {
                heading: Some(self.heading),
                ..self.board
            };
            return board.render(area, buffer, targets);
        }
        let prompt = self
            .board
            .cx
            .words(prompt, area.width.min(READING_WIDTH), Style::new());
        let [title_area, prompt_area, stage_area] = area.layout(&Layout::vertical([
            Length(1),
            Length(rows(&prompt).max(2)),
            Fill(1),
        ]));
        self.title().render(title_area, buffer);
        if self.board.view.result.is_none() {
            prompt.render(prompt_area, buffer);
        }
        let board = BoardScreen {
            headroom: prompt_area.height,
            ..self.board
        };
        board.render(stage_area, buffer, targets);
    }
}

fn ticks_and_crosses(results: &[bool], theme: &Theme) -> Line<'static> {
    let mark = |&is_right: &bool| {
        if is_right {
            Span::styled("✓ ", theme.good)
        } else {
            Span::styled("× ", theme.bad)
        }
    };
    results.iter().map(mark).collect()
}
