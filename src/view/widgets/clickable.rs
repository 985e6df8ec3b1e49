//! Text that can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{Target, Targets};
use crate::settings::Action;
use crate::view::theme::Theme;

/// A line whose pieces may each be clicked.
#[derive(Clone, Default)]
pub struct ClickableLine {
    line: Line<'static>,
    /// One for each of the line's spans.
    targets: Vec<Option<Target>>,
}

impl ClickableLine {
    pub fn push(&mut self, span: impl Into<Span<'static>>, target: Option<Target>) {
        self.line.push_span(span);
        self.targets.push(target);
    }

    pub fn append(&mut self, other: Self) {
        self.line.extend(other.line);
        self.targets.extend(other.targets);
    }

    pub fn pad_to(&mut self, width: usize) {
        self.push(" ".repeat(width.saturating_sub(self.width())), None);
    }

    pub fn width(&self) -> usize {
        self.line.width()
    }

    pub fn first_target(&self) -> Option<Target> {
        self.targets.first().copied().flatten()
    }

    pub fn line(&self) -> Line<'static> {
        self.line.clone()
    }

    /// Says where the pieces are when the line is drawn from the left of `row`.
    pub fn add_targets(&self, row: Rect, targets: &mut Targets) {
        let mut x = row.x;
        for (span, target) in self.line.iter().zip(&self.targets) {
            let width = span.width() as u16;
            if let Some(target) = *target {
                targets.add(Rect { x, width, ..row }.intersection(row), target);
            }
            x += width;
        }
    }
}

impl From<Line<'static>> for ClickableLine {
    fn from(line: Line<'static>) -> Self {
        Self {
            targets: vec![None; line.spans.len()],
            line,
        }
    }
}

impl StatefulWidget for &ClickableLine {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        (&self.line).render(area, buffer);
        self.add_targets(area, targets);
    }
}

/// Arrows at the right edge of a list or a page, where there is more above or below.
pub struct ScrollMarks<'a> {
    pub theme: &'a Theme,
    pub more_above: bool,
    pub more_below: bool,
}

impl StatefulWidget for &ScrollMarks<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let Some(edge) = area.columns().next_back() else {
            return;
        };
        let mut mark = |place: Option<Rect>, arrow: &str, action: Action| {
            if let Some(place) = place {
                Span::styled(arrow, self.theme.accent).render(place, buffer);
                targets.add(place, Target::Action(action));
            }
        };
        if self.more_above {
            mark(edge.rows().next(), "↑", Action::StepOut);
        }
        if self.more_below {
            mark(edge.rows().next_back(), "↓", Action::StepOver);
        }
    }
}
