//! The recursive function, with its running line lit and its arguments beneath.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::board::panels::recursion::code::SourceCode;
use crate::app::{Target, Targets};
use crate::settings::Action;
use crate::solver::trace::Stop;
use crate::view::context::RenderContext;
use crate::view::widgets::text::line;

/// The columns of the mark before the running line.
const GUTTER: usize = 2;

pub struct CodePanel<'a> {
    pub cx: RenderContext<'a>,
    pub code: &'a SourceCode,
    pub stop: &'a Stop,
}

impl CodePanel<'_> {
    /// With a row for the title and one for the arguments.
    pub const fn height(&self) -> u16 {
        self.code.rows.len() as u16 + 2
    }

    fn title(&self) -> Line<'static> {
        let RenderContext { theme, keymap, .. } = self.cx;
        let Some(language) = self.code.language else {
            return line("Pseudocode", theme.accent);
        };
        let key = keymap.fill(&format!("  {{language}} for {}", language.next()));
        Line::from(vec![
            Span::styled(language.to_string(), theme.accent),
            Span::styled(key, theme.dim),
        ])
    }

    fn row(&self, text: &'static str, is_running: bool, halves_indent: bool) -> Line<'static> {
        let theme = self.cx.theme;
        let words = text.trim_start();
        let indent = (text.len() - words.len()) / if halves_indent { 2 } else { 1 };
        let (statement, comment) = words.split_at(words.find(['#', '/']).unwrap_or(words.len()));
        let (mark, style) = if is_running {
            ("▶ ", theme.accent.reversed())
        } else {
            ("  ", Style::new())
        };
        Line::from(vec![
            Span::styled(mark, theme.accent),
            Span::raw(&text[..indent]),
            Span::styled(statement.trim_end(), style),
            Span::raw(&statement[statement.trim_end().len()..]),
            Span::styled(comment, theme.dim),
        ])
    }

    fn arguments(&self) -> Line<'static> {
        let theme = self.cx.theme;
        let call = self.stop.running().call();
        let spares = call.open_pegs().filter(|&peg| !call.movement.touches(peg));
        let spares: String = spares.map(|peg| peg.letter()).collect();
        let spare_name = if call.rules.peg_count() > 3 {
            "  spares="
        } else {
            "  spare="
        };
        let mut row = Line::default();
        for (name, value) in [
            ("  n=", call.disks().to_string()),
            ("  source=", call.movement.from().to_string()),
            ("  target=", call.movement.to().to_string()),
            (spare_name, spares),
        ] {
            row.extend([
                Span::styled(name, theme.dim),
                Span::styled(value, theme.accent),
            ]);
        }
        row
    }
}

impl StatefulWidget for &CodePanel<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let [title_area, code_area, arguments_area] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
        self.title().render(title_area, buffer);
        targets.add(title_area, Target::Action(Action::Language));
        targets.add(code_area, Target::Action(Action::StepInto));

        let running = self.code.row_of(self.stop.running());
        let widest = self
            .code
            .rows
            .iter()
            .map(|row| row.len())
            .max()
            .unwrap_or(0);
        let halves_indent = GUTTER + widest > area.width.into();
        // Code that doesn't fit scrolls just enough to show the running line.
        let first = (running.unwrap_or(0) + 1).saturating_sub(code_area.height.into());
        let rows = self.code.rows.iter().enumerate().skip(first);
        for ((index, text), place) in rows.zip(code_area.rows()) {
            let row = self.row(text, Some(index) == running, halves_indent);
            buffer.set_line(place.x, place.y, &row, place.width);
        }
        if running.is_some() {
            let depth = format!("Depth {}", self.stop.depth());
            line(depth, Style::new().bold())
                .right_aligned()
                .render(title_area, buffer);
            self.arguments().render(arguments_area, buffer);
        }
    }
}
