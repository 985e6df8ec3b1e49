//! The debugger: the plan if there is one, then the code, then the call stack. The call tree
//! goes under both them and the board.

pub mod calls;
mod code;
pub mod tree;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::{StatefulWidget, Widget};

use self::code::{CodePanel, with_depth};
use crate::app::Targets;
use crate::app::board::panels::recursion::{Plan, Recursion};
use crate::solver::trace::Stop;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::text::{note, rows, wrapped};

/// The aim keeps this many rows, so that the rest doesn't jump as the aim changes.
const AIM_ROWS: u16 = 3;
const HEIGHT_FOR_THE_AIM: u16 = 10;

pub struct RecursionPanel<'a> {
    pub cx: RenderContext<'a>,
    pub content: &'a Recursion,
}

impl RecursionPanel<'_> {
    /// The plan's calls, under its aim if `area` is high enough.
    fn render_plan(&self, plan: &Plan, stop: &Stop, area: Rect, buffer: &mut Buffer) {
        let theme = self.cx.theme;
        let outermost = stop.outermost();
        let running = outermost.placed.index;
        let is_searched = outermost.call().rules.variant().has_two_colours();
        let source = if is_searched { "By search" } else { "Plan" };
        let title = format!("{source}: {} of {}", running + 1, plan.length);
        let inner = Card::new(self.cx, title).draw(area, buffer);
        let mut text = Text::default();
        if let Some(aim) = &plan.aim
            && inner.height >= HEIGHT_FOR_THE_AIM
        {
            text = wrapped(aim, inner.width, theme.hint);
            text.lines
                .resize(text.height().max(AIM_ROWS.into()), Default::default());
        }
        let room = inner.height.saturating_sub(rows(&text));
        text.extend(calls::plan(plan, running, room, theme));
        text.render(inner, buffer);
    }

    fn render_stack(&self, stop: &Stop, area: Rect, buffer: &mut Buffer) {
        let mut card = Card::new(self.cx, "Call stack");
        if self.content.code.is_none() {
            card = with_depth(card, stop);
        }
        let inner = card.draw(area, buffer);
        calls::stack(stop, inner.width, inner.height, self.cx.theme).render(inner, buffer);
    }

    fn render_unavailable(&self, excuse: String, area: Rect, buffer: &mut Buffer) {
        let inner = Card::new(self.cx, "Call stack").draw(area, buffer);
        note(excuse, self.cx.theme.dim).render(inner, buffer);
    }
}

impl StatefulWidget for &RecursionPanel<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let cx = self.cx;
        let stop = match &self.content.stop {
            Ok(Some(stop)) => stop,
            Ok(None) => {
                return self.render_unavailable(
                    "There is nothing left to move.".into(),
                    area,
                    buffer,
                );
            }
            Err(unknown) => {
                let excuse = format!("The recursion is not known: {unknown}.");
                return self.render_unavailable(excuse, area, buffer);
            }
        };
        let code = self.content.code.as_ref();
        let code = code.map(|code| CodePanel { cx, code, stop });

        // A card is left out unless it has a row for its contents.
        let least = Card::margins(cx).height + 1;
        let has_stack = !stop.running().call().rules.variant().has_two_colours();
        let most_code = if area.height > 4 * least {
            area.height - least
        } else {
            area.height
        };
        let code_rows = code.as_ref().map_or(0, CodePanel::height).min(most_code);
        let rest = area.height - code_rows;
        let plan_rows = match &self.content.plan {
            Some(_) if !has_stack => rest,
            Some(_) if rest >= 2 * least => rest / 2,
            _ => 0,
        };
        // The stack is never deeper than its outermost call has disks.
        let deepest = u16::from(stop.outermost().call().disks()) + Card::margins(cx).height;
        let [plan_area, code_area, stack_area] = area.layout(
            &Layout::vertical([
                Length(plan_rows),
                Length(code_rows),
                Length(deepest.min(rest - plan_rows)),
            ])
            .flex(Flex::Center),
        );
        if let Some(plan) = &self.content.plan {
            self.render_plan(plan, stop, plan_area, buffer);
        }
        if let Some(code) = code {
            code.render(code_area, buffer, targets);
        }
        if stack_area.height >= least {
            self.render_stack(stop, stack_area, buffer);
        }
    }
}
