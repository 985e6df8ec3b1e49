//! The whole recursion: each call, with its own calls under it and its moves between them.
//!
//! Only what is drawn is ever worked out, so 64 disks cost no more than four.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use crate::app::{Target, Targets};
use crate::notation::words::{counted, grouped};
use crate::puzzle::{Disk, Rules};
use crate::settings::Action;
use crate::solver::trace::{Frame, Stop};
use crate::solver::tree::{Part, moves_by_depth, parts};
use crate::solver::{Call, PlacedCall, Role};
use crate::view::context::RenderContext;
use crate::view::theme::toy::{Finish, Paint};
use crate::view::widgets::card::Card;
use crate::view::widgets::text::{line, middle};

/// A level has a row for its calls, and one for their moves.
pub const ROWS_IN_A_LEVEL: u16 = 2;
/// As in `A→C`.
const MOVE_WIDTH: u16 = 3;
/// As in `16 moves`, with a gap before it.
const GUTTER_WIDTH: u16 = 9;

pub struct CallTree<'a> {
    pub cx: RenderContext<'a>,
    pub stop: &'a Stop,
    /// How many disks the puzzle has.
    pub sizes: u8,
}

impl CallTree<'_> {
    fn paint(&self, call: Call) -> Paint {
        let disk = Disk::plain(call.largest);
        self.cx.theme.disk(disk, self.sizes, Finish::Plain)
    }

    fn text_colour(&self, call: Call) -> Style {
        self.cx.theme.text_like(self.paint(call))
    }

    /// As many as fit, if each call of the lowest has room for its moves.
    fn levels(&self, inner: Rect) -> usize {
        let is_binary = self.stop.running().call().rules == Rules::CLASSIC;
        let (branches, moves) = if is_binary { (2, 1) } else { (3, 2) };
        let calls = inner.width.saturating_sub(GUTTER_WIDTH) / (moves * (MOVE_WIDTH + 1));
        let by_width = 1 + calls.max(1).ilog(branches) as usize;
        by_width.min((inner.height / ROWS_IN_A_LEVEL).into())
    }

    /// The depth of the top call. The tree holds still while a call that fits it whole is running.
    fn top(&self, levels: usize) -> usize {
        let fits = |frame: &Frame| usize::from(frame.call().disks()) <= levels;
        let deepest = self.stop.depth().saturating_sub(levels);
        self.stop.frames().position(fits).unwrap_or(deepest)
    }

    /// The call's longest name that fits, after a mark that tells its state without colour.
    fn label(&self, placed: PlacedCall, depth: usize, width: u16) -> Span<'static> {
        let (call, theme) = (placed.call, self.cx.theme);
        let is_over = |frame: &&Frame| depth == 0 && frame.is_finished();
        let on_the_stack = self.stop.frames().nth(depth).filter(|it| !is_over(it));
        let (mark, style) = if on_the_stack.is_some_and(|it| it.placed.begins == placed.begins) {
            ('▶', theme.on_disk(self.paint(call)))
        } else if placed.ends() <= self.stop.moves() {
            ('✓', self.text_colour(call))
        } else {
            ('○', theme.dim)
        };
        let disks = call.disks();
        let mut pegs = Vec::from_iter(Role::VARIANTS.iter().map(|role| role.pegs(call)));
        pegs.retain(|letters| !letters.is_empty());
        let names = [
            format!(" {mark} hanoi({disks}, {}) ", pegs.join(", ")),
            format!("{mark} ({disks},{})", pegs.join(",")),
            format!("{mark} {disks}"),
        ];
        let fitting = names.into_iter().find(|name| name.width() < width.into());
        Span::styled(fitting.unwrap_or(mark.to_string()), style)
    }

    fn movement(&self, placed: PlacedCall, margin: &str) -> Span<'static> {
        let (from, to) = (placed.call.movement.from(), placed.call.movement.to());
        let style = if placed.ends() <= self.stop.moves() {
            self.text_colour(placed.call).bold()
        } else {
            self.cx.theme.dim
        };
        Span::styled(format!("{margin}{from}→{to}{margin}"), style)
    }

    /// Draws a call at the top of `area`, and under it as much of what it does as fits.
    fn render_call(
        &self,
        placed: PlacedCall,
        depth: usize,
        area: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) {
        let [name_row, move_row, below] =
            area.layout(&Layout::vertical([Length(1), Length(1), Fill(1)]));
        let label = self.label(placed, depth, area.width);
        let place = middle(name_row, label.width() as u16, 1);
        label.render(place, buffer);
        let first_move = placed.begins + 1;
        let enter = Action::EnterCall { first_move, depth };
        targets.add(place, Target::Action(enter));

        let parts = parts(placed);
        let calls = parts
            .iter()
            .filter(|part| matches!(part, Part::Call(_)))
            .count() as u16;
        if calls == 0 {
            let places = Layout::horizontal(parts.iter().map(|_| Length(MOVE_WIDTH)));
            let places = places.flex(Flex::Center).spacing(1).split(move_row);
            for (&(Part::Move(step) | Part::Call(step)), &place) in parts.iter().zip(places.iter())
            {
                self.movement(step, "").render(place, buffer);
            }
            return;
        }
        let width = area.width / calls;
        if below.is_empty() {
            return line("⋮", self.cx.theme.dim)
                .centered()
                .render(move_row, buffer);
        }
        let mut column = middle(below, width * calls, below.height).x;
        let shaft = "─".repeat(usize::from(width - 1));
        let branches = format!("╭{}╮", vec![shaft; usize::from(calls - 1)].join("┬"));
        let first_branch = column + (width - 1) / 2;
        buffer.set_string(first_branch, move_row.y, branches, self.cx.theme.dim);
        for part in parts {
            match part {
                Part::Call(callee) => {
                    let place = Rect {
                        x: column,
                        width,
                        ..below
                    };
                    self.render_call(callee, depth + 1, place, buffer, targets);
                    column += width;
                }
                Part::Move(step) => {
                    let words = self.movement(step, if width > 2 * MOVE_WIDTH { " " } else { "" });
                    let left = column - (words.width() as u16).div_ceil(2);
                    buffer.set_span(left, move_row.y, &words, area.width);
                }
            }
        }
    }
}

impl StatefulWidget for &CallTree<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let card = Card::new(self.cx, "Call tree");
        let levels = self.levels(card.inner(area));
        let top = self.top(levels);
        let outermost = self.stop.outermost().placed;
        let top_frame = self.stop.frames().nth(top);
        let root = top_frame.map_or(outermost, |frame| frame.placed);
        let counts = moves_by_depth(root, levels);
        let total = counted(outermost.call.len(), "move");
        let is_whole = counts.iter().sum::<u128>() == outermost.call.len();
        let aside = match top {
            0 if is_whole && counts.len() > 1 => {
                let terms: Vec<String> = counts.iter().map(|&count| grouped(count)).collect();
                format!("{} = {total}", terms.join(" + "))
            }
            0 => total,
            _ => format!("from depth {}; {total} in all", top + 1),
        };
        let inner = card
            .with_aside(aside, Style::new().bold())
            .draw(area, buffer);

        let mut gutter: Vec<Line> = Vec::new();
        let mut leftmost = Some(root);
        for &count in &counts {
            let style = leftmost.map_or(Style::new(), |it| self.text_colour(it.call));
            gutter.extend([Line::default(), line(counted(count, "move"), style.bold())]);
            leftmost = leftmost.and_then(|it| it.parts().next());
        }
        let rows = middle(inner, inner.width, levels as u16 * ROWS_IN_A_LEVEL);
        let [tree_area, gutter_area] =
            rows.layout(&Layout::horizontal([Fill(1), Length(GUTTER_WIDTH)]));
        Text::from(gutter)
            .right_aligned()
            .render(gutter_area, buffer);
        self.render_call(root, top, tree_area, buffer, targets);
    }
}
