//! The solver's call stack, as a tree that folds to fit.
//!
//! The innermost calls list their parts, one on each line. Where there is no room for that, an
//! outer call takes a single line with a pip for each part, and where there is no room even for
//! that, a run of outer calls is folded into a count.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, List, Widget};

use super::look::Look;
use super::text::{line, note, rows, wrapped};
use crate::app::board::{Heading, Level, RecursionContent};
use crate::notation::words::{counted, disk_range};
use crate::solver::Call;

/// Columns for the longest call and five pips.
const ENTRY_WIDTH: usize = 19;
const HEIGHT_FOR_THE_KEY: u16 = 10;
const HEIGHT_FOR_THE_AIM: u16 = 13;
/// The aim keeps this many rows, so that the tree doesn't jump as the aim changes.
const AIM_ROWS: u16 = 3;

pub struct RecursionPanel<'a> {
    pub look: Look<'a>,
    pub content: &'a RecursionContent,
}

/// How the levels of a stack are fitted into an area. From the top they are: `kept`, `folded`, any
/// more with a line each, and `listed`.
struct Fit {
    kept: usize,
    folded: usize,
    listed: usize,
    /// The columns by which each level is indented.
    step: usize,
    /// The listed calls need their indentation to be read, so the outer ones stop at this.
    most_outer_indent: usize,
}

impl Fit {
    fn of(levels: &[Level], area: Rect) -> Self {
        let rows = usize::from(area.height);
        let rows_needed = |listed: usize| {
            let inner = levels.iter().rev().take(listed);
            let other_parts: usize = inner.map(|level| level.parts.len() - 1).sum();
            levels.len() + 1 + other_parts
        };
        let listed = (2..=levels.len())
            .rfind(|&listed| rows_needed(listed) <= rows)
            .unwrap_or(1);
        let outer = levels.len() - listed;
        let folded = match rows_needed(listed).saturating_sub(rows) {
            0 => 0,
            // Folding spends a line on saying so.
            excess => (excess + 1).min(outer),
        };
        let room = usize::from(area.width).saturating_sub(ENTRY_WIDTH).max(4);
        let step = if 2 * (levels.len() - folded) <= room {
            2
        } else {
            1
        };
        Self {
            kept: (outer - folded).min(1),
            folded,
            listed,
            step,
            most_outer_indent: room.saturating_sub((step * listed).max(4)),
        }
    }

    fn indent(&self, outer_levels: usize, inner_levels: usize) -> String {
        let outer = (self.step * outer_levels).min(self.most_outer_indent);
        " ".repeat(outer + self.step * inner_levels)
    }
}

impl RecursionPanel<'_> {
    fn title(&self) -> Line<'static> {
        let Look { theme, keymap, .. } = self.look;
        let mut title = line("Recursion", theme.accent);
        if self.content.is_playing {
            let keys = keymap.fill("  {step-over} over  {step-out} out");
            title.push_span(Span::styled(keys, theme.dim));
        }
        title
    }

    fn heading(&self, level: &Level) -> String {
        match level.heading {
            Heading::Call(call) => describe(call),
            Heading::Plan { number, length } => {
                let is_searched = level.parts[0].rules.variant().has_two_colours();
                let source = if is_searched { "By search" } else { "Plan" };
                format!("{source}: {number} of {length}")
            }
        }
    }

    fn mark(&self, level: &Level, part: usize) -> Span<'static> {
        let theme = self.look.theme;
        match part.cmp(&level.running) {
            Ordering::Greater => Span::styled("·", theme.dim),
            Ordering::Equal if !self.content.is_finished => Span::styled("▶", theme.accent),
            _ => Span::styled("✓", theme.good),
        }
    }

    fn tree(&self, levels: &[Level], area: Rect) -> Vec<Line<'static>> {
        let fit = Fit::of(levels, area);
        let (outer, inner) = levels.split_at(levels.len() - fit.listed);
        let unfolded = outer[..fit.kept]
            .iter()
            .chain(&outer[fit.kept + fit.folded..]);
        let mut lines: Vec<Line> = Vec::new();
        for (depth, level) in unfolded.enumerate() {
            let mut line = Line::from(format!("{}{} ", fit.indent(depth, 0), self.heading(level)));
            line.extend((0..level.parts.len()).map(|part| self.mark(level, part)));
            lines.push(line);
        }
        let outer_depth = lines.len();
        if fit.folded > 0 {
            let count = counted(fit.folded as u128, "more call");
            lines.insert(fit.kept, line(format!("⋮ {count}"), self.look.theme.dim));
        }

        lines.push(Line::from(
            fit.indent(outer_depth, 0) + &self.heading(&inner[0]),
        ));
        // Going in, each call lists its parts up to the running one; coming out, it lists the rest.
        for (depth, level) in inner.iter().enumerate() {
            for part in 0..=level.running {
                lines.push(self.part_line(level, part, fit.indent(outer_depth, depth)));
            }
        }
        for (depth, level) in inner.iter().enumerate().rev() {
            for part in level.running + 1..level.parts.len() {
                lines.push(self.part_line(level, part, fit.indent(outer_depth, depth)));
            }
        }
        lines
    }

    fn part_line(&self, level: &Level, part: usize, indent: String) -> Line<'static> {
        let style = if part == level.running {
            Style::new()
        } else {
            self.look.theme.dim
        };
        let call = Span::styled(format!(" {}", describe(level.parts[part])), style);
        Line::from(vec![indent.into(), self.mark(level, part), call])
    }
}

impl Widget for &RecursionPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.look.theme;
        let block = Block::new().title(self.title());
        let inner = block.inner(area);
        block.render(area, buffer);
        let levels = match &self.content.stack {
            Ok(stack) if stack.levels.is_empty() => {
                return note("There is nothing left to move.", theme.dim).render(inner, buffer);
            }
            Ok(stack) => &stack.levels,
            Err(unknown) => {
                return note(format!("Not known: {unknown}."), theme.dim).render(inner, buffer);
            }
        };

        let aim = match &self.content.aim {
            Some(aim) if inner.height >= HEIGHT_FOR_THE_AIM => {
                wrapped(aim, inner.width, theme.hint)
            }
            _ => Text::default(),
        };
        let aim_rows = if aim.lines.is_empty() {
            0
        } else {
            rows(&aim).max(AIM_ROWS)
        };
        let key_rows = u16::from(inner.height >= HEIGHT_FOR_THE_KEY);
        let [aim_area, tree_area, key_area] = inner.layout(&Layout::vertical([
            Length(aim_rows),
            Fill(1),
            Length(key_rows),
        ]));
        aim.render(aim_area, buffer);
        List::new(self.tree(levels, tree_area)).render(tree_area, buffer);
        line("✓ done ▶ running · waiting", theme.dim).render(key_area, buffer);
    }
}

fn describe(call: Call) -> String {
    let is_a_tower = call.smallest == 1 && call.step().is_none();
    let disks = if is_a_tower {
        counted(call.disks(), "disk")
    } else {
        disk_range(call.smallest, call.largest)
    };
    format!(
        "{disks:<7} {} → {}",
        call.movement.from(),
        call.movement.to()
    )
}
