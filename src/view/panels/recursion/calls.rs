//! Calls, written as a student would write them: `hanoi(3, A, B, C)`.

use std::cmp::Ordering;

use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use strum::VariantArray;

use crate::app::board::panels::recursion::Plan;
use crate::notation::words::counted;
use crate::solver::trace::Stop;
use crate::solver::{Call, Role};
use crate::view::theme::Theme;
use crate::view::widgets::text::line;

/// Columns for a mark and the longest call.
const ENTRY_WIDTH: usize = 23;

/// A call after its mark, with each peg in the colour of its role. A lone move is no call.
pub fn entry(mark: Span<'static>, call: Call, style: Style, theme: &Theme) -> Line<'static> {
    let is_a_move = call.step().is_some() && call.largest > 1 && call.blocked == 0;
    let (opening, roles) = if is_a_move || call.rules.variant().has_two_colours() {
        (format!("move({}", call.largest), &Role::VARIANTS[..2])
    } else {
        (format!("hanoi({}", call.disks()), Role::VARIANTS)
    };
    let mut entry = Line::from(vec![mark, Span::styled(opening, style)]);
    for &role in roles {
        let pegs = role.pegs(call);
        if !pegs.is_empty() {
            entry.push_span(Span::styled(", ", style));
            entry.push_span(Span::styled(pegs, theme.role(role).bold()));
        }
    }
    entry.push_span(Span::styled(")", style));
    entry
}

/// The outermost call first. If they don't all fit, those just inside it are folded into a count.
pub fn stack(stop: &Stop, width: u16, height: u16, theme: &Theme) -> Text<'static> {
    let mut calls: Vec<Call> = stop.frames().map(|frame| frame.call()).collect();
    let rows = usize::from(height).max(1);
    let kept = usize::from(rows > 2);
    let says_so = calls.len() > rows && rows > 1;
    let folded = (calls.len() + usize::from(says_so)).saturating_sub(rows);
    calls.drain(kept..kept + folded);

    let most_indent = usize::from(width).saturating_sub(ENTRY_WIDTH);
    let mut lines: Vec<Line> = Vec::new();
    for (depth, &call) in calls.iter().enumerate() {
        let (mark, style) = if depth + 1 == calls.len() {
            ('▶', Style::new().bold())
        } else {
            (' ', theme.dim)
        };
        let mark = format!("{mark} {}", " ".repeat(depth.min(most_indent)));
        lines.push(entry(Span::styled(mark, theme.accent), call, style, theme));
    }
    if says_so {
        let count = counted(folded as u128, "more call");
        lines.insert(kept, line(format!("  ⋮ {count}"), theme.dim));
    }
    lines.into()
}

/// The calls of a plan, around the `running` one.
pub fn plan(plan: &Plan, running: usize, height: u16, theme: &Theme) -> Text<'static> {
    let room = usize::from(height).min(plan.calls.len());
    // With few rows, what is to come matters more than what is done.
    let hidden = (running - plan.first).min(plan.calls.len() - room);
    let row = |(index, &call): (usize, &Call)| {
        let (mark, style) = match index.cmp(&running) {
            Ordering::Less => (Span::styled("✓ ", theme.good), theme.dim),
            Ordering::Equal => (Span::styled("▶ ", theme.accent), Style::new()),
            Ordering::Greater => (Span::raw("  "), theme.dim),
        };
        entry(mark, call, style, theme)
    };
    let calls = (plan.first..).zip(&plan.calls);
    calls.skip(hidden).take(room).map(row).collect()
}
