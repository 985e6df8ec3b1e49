//! The recursion panel: the plan if there is one, then the code, then the call stack.

mod calls;
mod code;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use self::calls::{CallState, CallTree};
use self::code::CodePanel;
use crate::app::Targets;
use crate::app::board::panels::recursion::{Plan, Recursion};
use crate::solver::trace::Stop;
use crate::view::context::RenderContext;
use crate::view::widgets::text::{line, note, rows, wrapped};

/// The stack is left out unless it gets its title and this many rows in all.
const LEAST_STACK_HEIGHT: u16 = 2;
const HEIGHT_FOR_THE_KEY: u16 = 10;
/// The aim keeps this many rows, so that the rest doesn't jump as the aim changes.
const AIM_ROWS: u16 = 3;
const HEIGHT_FOR_THE_AIM: u16 = 14;

pub struct RecursionPanel<'a> {
    pub cx: RenderContext<'a>,
    pub content: &'a Recursion,
}

impl RecursionPanel<'_> {
    /// The plan's title and calls, and its aim too if `area` is high enough.
    fn plan(&self, plan: &Plan, stop: &Stop, area: Rect) -> Text<'static> {
        let theme = self.cx.theme;
        let outermost = stop.outermost();
        let running = outermost.placed.index;
        let is_searched = outermost.call().rules.variant().has_two_colours();
        let source = if is_searched { "By search" } else { "Plan" };
        let title = format!("{source}: {} of {}", running + 1, plan.length);
        let mut text = Text::default();
        if let Some(aim) = plan
            .aim
            .as_ref()
            .filter(|_| area.height >= HEIGHT_FOR_THE_AIM)
        {
            text = wrapped(aim, area.width, theme.hint);
            text.lines
                .resize(text.height().max(AIM_ROWS.into()), Line::default());
        }
        text.push_line(line(title, theme.accent));
        let room = usize::from(area.height.saturating_sub(rows(&text))).min(plan.calls.len());
        // With few rows, what is to come matters more than what is done.
        let hidden = (running - plan.first).min(plan.calls.len() - room);
        for (index, &call) in (plan.first..).zip(&plan.calls).skip(hidden).take(room) {
            let mark = match index {
                _ if index < running => CallState::Done,
                _ if index > running => CallState::ToCome,
                _ if stop.depth() > 1 => CallState::Open,
                _ => CallState::Running,
            };
            text.push_line(mark.entry(call, 0, theme));
        }
        text
    }

    fn render_stack(&self, stop: &Stop, area: Rect, buffer: &mut Buffer) {
        let RenderContext { theme, keymap, .. } = self.cx;
        let key_rows = u16::from(area.height >= HEIGHT_FOR_THE_KEY);
        let [title_area, tree_area, key_area] =
            area.layout(&Layout::vertical([Length(1), Fill(1), Length(key_rows)]));
        let mut title = line("Call stack", theme.accent);
        if self.content.code.is_none() {
            let depth = format!("Depth {}", stop.depth());
            line(depth, Style::new().bold())
                .right_aligned()
                .render(title_area, buffer);
        } else if self.content.is_playing {
            let keys = keymap.fill("  {step-over} over  {step-out} out");
            title.push_span(Span::styled(keys, theme.dim));
        }
        title.render(title_area, buffer);
        CallTree { theme, stop }.render(tree_area, buffer);
        let keys = [
            "▶ running  ▾ waiting  ✓ done  · to come",
            "▶ runs ▾ waits ✓ done",
        ];
        let fitting = keys
            .into_iter()
            .find(|key| key.chars().count() <= area.width.into());
        line(fitting.unwrap_or_default(), theme.dim).render(key_area, buffer);
    }
}

impl StatefulWidget for &RecursionPanel<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let cx = self.cx;
        let stop = match &self.content.stop {
            Ok(Some(stop)) => stop,
            Ok(None) => {
                return note("There is nothing left to move.", cx.theme.dim).render(area, buffer);
            }
            Err(unknown) => {
                let excuse = format!("The recursion is not known: {unknown}.");
                return note(excuse, cx.theme.dim).render(area, buffer);
            }
        };
        let code = self
            .content
            .code
            .as_ref()
            .map(|code| CodePanel { cx, code, stop });
        let code_rows = code.as_ref().map_or(0, CodePanel::height).min(area.height);
        let gap = |rows: u16| u16::from(rows > 0 && cx.is_roomy);
        let beside_code = area.height.saturating_sub(code_rows + gap(code_rows));
        let has_stack = !stop.running().call().rules.variant().has_two_colours();
        let plan = match &self.content.plan {
            Some(plan) if beside_code > 2 => {
                let height = if has_stack {
                    (beside_code / 2).max(2)
                } else {
                    beside_code
                };
                self.plan(plan, stop, Rect { height, ..area })
            }
            _ => Text::default(),
        };
        let above_stack = rows(&plan) + gap(rows(&plan)) + code_rows;
        let [plan_area, _, code_area, _, stack_area] = area.layout(&Layout::vertical([
            Length(rows(&plan)),
            Length(gap(rows(&plan))),
            Length(code_rows),
            Length(
                gap(code_rows).min(area.height.saturating_sub(above_stack + LEAST_STACK_HEIGHT)),
            ),
            Fill(1),
        ]));
        plan.render(plan_area, buffer);
        if let Some(code) = code {
            code.render(code_area, buffer, targets);
        }
        if has_stack && !stop.running().is_bare_move() && stack_area.height >= LEAST_STACK_HEIGHT {
            self.render_stack(stop, stack_area, buffer);
        }
    }
}
