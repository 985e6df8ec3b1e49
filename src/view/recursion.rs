//! The solver's call stack, as a tree that folds to fit.

use std::cell::LazyCell;
use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Theme;
use super::text::{draw_lines, take_bottom, take_top, wrapped};
use crate::app::session::Session;
use crate::game::Hint;
use crate::notation::words::{counted, disk_range};
use crate::settings::Keymap;
use crate::solver::{Call, PlacedCall, Route};

/// A plan may have hundreds of calls, and only this many around the running one are listed.
const PLAN_WINDOW: usize = 5;
/// Columns for a mark, the longest call and five pips.
const ENTRY_WIDTH: u16 = 23;

/// A running call, with its parts.
struct Level {
    title: String,
    parts: Vec<Call>,
    running: usize,
}

pub struct Recursion<'a> {
    theme: &'a Theme,
    /// Outermost first, or why there is nothing to show.
    levels: Result<Vec<Level>, String>,
    innermost: Option<Call>,
    is_finished: bool,
    /// The keys that step by calls, while the solver is playing.
    keys: String,
    /// What a plan of several calls is working towards.
    aim: Option<String>,
}

impl<'a> Recursion<'a> {
    /// The stack of the solver if it is playing, and otherwise the one it would start with.
    pub fn of(session: &Session, theme: &'a Theme, keymap: &Keymap) -> Self {
        let solving = session.player.as_ref().filter(|player| !player.is_scripted);
        let from_here = LazyCell::new(|| session.solver.route(&session.game.position()));
        let (route, done) = match solving {
            Some(player) => (Ok(&player.route), session.game.moves() - player.origin),
            None => (from_here.as_ref(), 0),
        };
        let stack = route.map(|route| levels(route, done.max(1)));
        let is_finished = session.game.is_solved();
        let innermost = stack
            .as_ref()
            .ok()
            .and_then(|(_, innermost)| *innermost)
            .filter(|_| !is_finished);
        let levels = match stack {
            Ok((levels, _)) if levels.is_empty() => {
                Err("There is nothing left to move.".to_owned())
            }
            Ok((levels, _)) => Ok(levels),
            Err(unknown) => Err(format!("Not known: {unknown}.")),
        };
        let keys = solving
            .map(|_| keymap.fill("  {step-over} over  {step-out} out"))
            .unwrap_or_default();
        let is_planned = route.is_ok_and(|route| route.calls().len() > 1);
        let hint = is_planned
            .then(|| Hint::along(from_here.as_ref().ok()?))
            .flatten();
        let aim = hint.map(|hint| hint.sub_goal);
        Self {
            theme,
            levels,
            innermost,
            is_finished,
            keys,
            aim,
        }
    }

    /// The sizes of the disks that the innermost running call moves.
    pub fn sub_tower(&self) -> Option<RangeInclusive<u8>> {
        self.innermost.map(|call| call.smallest..=call.largest)
    }

    fn mark(&self, part: usize, level: &Level) -> Span<'static> {
        match part.cmp(&level.running) {
            std::cmp::Ordering::Greater => Span::styled("·", self.theme.dim),
            std::cmp::Ordering::Equal if !self.is_finished => Span::styled("▶", self.theme.accent),
            _ => Span::styled("✓", self.theme.good),
        }
    }

    /// The outer calls take a line each, with pips for their parts; the inner ones list theirs.
    fn lines(&self, levels: &[Level], area: Rect) -> Vec<Line<'static>> {
        let rows = usize::from(area.height);
        let height = |listed: usize| {
            levels.len()
                + 1
                + levels
                    .iter()
                    .rev()
                    .take(listed)
                    .map(|level| level.parts.len() - 1)
                    .sum::<usize>()
        };
        let listed = (2..=levels.len())
            .rfind(|&listed| height(listed) <= rows)
            .unwrap_or(1);
        let (outer, inner) = levels.split_at(levels.len() - listed);
        // Folding spends a line on saying so, and keeps the first call.
        let folded = Some(height(listed).saturating_sub(rows))
            .filter(|&over| over > 0)
            .map_or(0, |over| (over + 1).min(outer.len()));
        let kept = (outer.len() - folded).min(1);

        // The listed calls need their indentation to be read, so the outer ones get what is left.
        let room = usize::from(area.width.saturating_sub(ENTRY_WIDTH)) + 4;
        let step = if 2 * (levels.len() - folded) <= room {
            2
        } else {
            1
        };
        let outer_room = room.saturating_sub((step * listed).max(4));
        let indent =
            |outer: usize, inner: usize| " ".repeat((step * outer).min(outer_room) + step * inner);
        let mut lines: Vec<Line> = Vec::new();
        for (index, level) in outer[..kept]
            .iter()
            .chain(&outer[kept + folded..])
            .enumerate()
        {
            let mut line = Line::from(format!("{}{} ", indent(index, 0), level.title));
            line.extend((0..level.parts.len()).map(|part| self.mark(part, level)));
            lines.push(line);
        }
        let first = lines.len();
        if folded > 0 {
            lines.insert(
                kept,
                Line::styled(
                    format!("⋮ {}", counted(folded as u128, "more call")),
                    self.theme.dim,
                ),
            );
        }

        lines.push(Line::from(format!(
            "{}{}",
            indent(first, 0),
            inner[0].title
        )));
        let mut waiting: Vec<Line> = Vec::new();
        for (index, level) in inner.iter().enumerate() {
            let line = |(part, &call): (usize, &Call)| {
                let style = if part == level.running {
                    Style::new()
                } else {
                    self.theme.dim
                };
                Line::from(vec![
                    indent(first, index).into(),
                    self.mark(part, level),
                    Span::styled(format!(" {}", describe(call)), style),
                ])
            };
            lines.extend(
                level
                    .parts
                    .iter()
                    .enumerate()
                    .take(level.running + 1)
                    .map(line),
            );
            waiting.splice(
                ..0,
                level
                    .parts
                    .iter()
                    .enumerate()
                    .skip(level.running + 1)
                    .map(line),
            );
        }
        lines.extend(waiting);
        lines
    }
}

impl Widget for &Recursion<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        let title = vec![
            Span::styled("Recursion", self.theme.accent),
            Span::styled(&self.keys, self.theme.dim),
        ];
        draw_lines(buffer, take_top(&mut area, 1), [Line::from(title)]);
        let levels = match &self.levels {
            Ok(levels) => levels,
            Err(why) => return draw_lines(buffer, area, wrapped(why, area.width, self.theme.dim)),
        };
        if area.height >= 10 {
            draw_lines(
                buffer,
                take_bottom(&mut area, 1),
                [Line::styled("✓ done ▶ running · waiting", self.theme.dim)],
            );
        }
        if let Some(aim) = self.aim.as_ref().filter(|_| area.height >= 12) {
            let lines = wrapped(aim, area.width, self.theme.hint);
            draw_lines(
                buffer,
                take_top(&mut area, (lines.len() as u16).max(3)),
                lines,
            );
        }
        draw_lines(buffer, area, self.lines(levels, area));
    }
}

/// The calls that are running during a move, and the innermost of them.
fn levels(route: &Route, number: u128) -> (Vec<Level>, Option<Call>) {
    let stack: Vec<PlacedCall> = route.stack(number).collect();
    let Some(outermost) = stack.first() else {
        return (Vec::new(), None);
    };
    let calls = route.calls();
    let plan = (calls.len() > 1 || stack.len() == 1).then(|| {
        let first = outermost
            .index
            .saturating_sub(PLAN_WINDOW / 2)
            .min(calls.len().saturating_sub(PLAN_WINDOW));
        let source = if route.start().has_two_colours() {
            "By search"
        } else {
            "Plan"
        };
        Level {
            title: format!("{source}: {} of {}", outermost.index + 1, calls.len()),
            parts: calls[first..].iter().take(PLAN_WINDOW).copied().collect(),
            running: outermost.index - first,
        }
    });
    let level = |pair: &[PlacedCall]| Level {
        title: describe(pair[0].call),
        parts: pair[0].call.parts().collect(),
        running: pair[1].index,
    };
    let innermost = stack.iter().rev().nth(1).map(|placed| placed.call);
    (
        plan.into_iter()
            .chain(stack.windows(2).map(level))
            .collect(),
        innermost,
    )
}

fn describe(call: Call) -> String {
    let disks = match call.disks() {
        count if call.smallest == 1 && call.step().is_none() => counted(count, "disk"),
        _ => disk_range(call.smallest, call.largest),
    };
    format!(
        "{disks:<7} {} → {}",
        call.movement.from(),
        call.movement.to()
    )
}
