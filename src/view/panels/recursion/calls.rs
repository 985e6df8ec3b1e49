//! The call stack, as a tree that folds to fit.
//!
//! The innermost calls list their parts, one on each line. Where there is no room for that, an
//! outer call takes a single line with a pip for each part, and where there is no room even for
//! that, a run of outer calls is folded into a count.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::notation::words::{counted, disk_range};
use crate::solver::Call;
use crate::solver::trace::{Frame, Stop};
use crate::view::theme::Theme;
use crate::view::widgets::text::line;

/// Columns for a mark, the longest call and its pips.
const ENTRY_WIDTH: usize = 21;

/// Where a call stands.
#[derive(Clone, Copy)]
pub enum CallState {
    Done,
    Running,
    /// It waits for a call of its own.
    Open,
    ToCome,
}

impl CallState {
    pub fn span(self, theme: &Theme) -> Span<'static> {
        match self {
            Self::Done => Span::styled("✓", theme.good),
            Self::Running => Span::styled("▶", theme.accent),
            Self::Open => Span::raw("▾"),
            Self::ToCome => Span::styled("·", theme.dim),
        }
    }

    /// A call with this mark before it.
    pub fn entry(self, call: Call, indent: usize, theme: &Theme) -> Line<'static> {
        let style = match self {
            Self::Running => theme.accent,
            Self::Open => Style::new(),
            Self::Done | Self::ToCome => theme.dim,
        };
        let disks = if call.smallest == 1 && call.step().is_none() {
            counted(call.disks(), "disk")
        } else {
            disk_range(call.smallest, call.largest)
        };
        let words = format!(
            " {disks:<7} {} → {}",
            call.movement.from(),
            call.movement.to()
        );
        Line::from(vec![
            " ".repeat(indent).into(),
            self.span(theme),
            Span::styled(words, style),
        ])
    }
}

pub struct CallTree<'a> {
    pub theme: &'a Theme,
    pub stop: &'a Stop,
}

impl CallTree<'_> {
    /// How many of the innermost calls can list their parts in so many rows.
    fn listed(frames: &[&Frame], rows: usize) -> usize {
        let mut needed = frames.len();
        let mut fits = |(inwards, frame): (usize, &&Frame)| {
            // A caller's running part has its row already.
            needed += frame.unfolded().0.len().saturating_sub(inwards.min(1));
            needed <= rows
        };
        frames
            .iter()
            .rev()
            .enumerate()
            .take_while(|&entry| fits(entry))
            .count()
    }

    fn lines(&self, area: Rect) -> Vec<Line<'static>> {
        let theme = self.theme;
        let rows = usize::from(area.height);
        let mut frames: Vec<&Frame> = self.stop.frames().collect();
        // Folding keeps the outermost call if it can, and spends a row on saying what it hides.
        let kept = usize::from(rows > 2);
        let says_so = frames.len() > rows && rows > 1;
        let folded = (frames.len() + usize::from(says_so)).saturating_sub(rows.max(1));
        frames.drain(kept..kept + folded);
        let listed = if folded > 0 {
            0
        } else {
            Self::listed(&frames, rows)
        };
        let first_listed = frames.len() - listed;
        let room = usize::from(area.width).saturating_sub(ENTRY_WIDTH);
        let step = if 2 * frames.len() <= room { 2 } else { 1 };
        // The innermost calls need their indentation most, so the outer ones give theirs up.
        let excess = (step * frames.len()).saturating_sub(room.max(2));
        let indent = |depth: usize| (step * depth).saturating_sub(excess);

        let mut lines: Vec<Line> = Vec::new();
        let mut to_come: Vec<Line> = Vec::new();
        for (depth, frame) in frames.iter().enumerate() {
            let is_running = depth + 1 == frames.len();
            let (parts, done) = frame.unfolded();
            let begun = done + usize::from(!is_running);
            let mark = if is_running {
                CallState::Running
            } else {
                CallState::Open
            };
            let mut heading = mark.entry(frame.call(), indent(depth), theme);
            if depth < first_listed {
                let pip = |part: usize| match part {
                    _ if part < done => CallState::Done,
                    _ if part < begun => CallState::Open,
                    _ => CallState::ToCome,
                };
                heading.push_span(" ");
                heading.extend((0..parts.len()).map(|part| pip(part).span(theme)));
                lines.push(heading);
                continue;
            }
            let entry = |mark: CallState, part: &Call| mark.entry(*part, indent(depth + 1), theme);
            lines.push(heading);
            lines.extend(
                parts
                    .iter()
                    .take(done)
                    .map(|part| entry(CallState::Done, part)),
            );
            to_come.extend(
                parts
                    .iter()
                    .skip(begun)
                    .rev()
                    .map(|part| entry(CallState::ToCome, part)),
            );
        }
        lines.extend(to_come.into_iter().rev());
        if says_so {
            let count = counted(folded as u128, "more call");
            lines.insert(kept, line(format!("⋮ {count}"), theme.dim));
        }
        lines
    }
}

impl Widget for &CallTree<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (line, row) in self.lines(area).iter().zip(area.rows()) {
            buffer.set_line(row.x, row.y, line, row.width);
        }
    }
}
