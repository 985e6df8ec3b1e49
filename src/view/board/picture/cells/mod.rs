//! The painter that turns shapes into characters.

mod bitmap;
pub mod brush;
mod disks;
mod labels;
mod thin;
mod wood;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::widgets::Widget;

use self::bitmap::Bitmap;
use self::brush::Brush;
use self::disks::Sprite;
use self::labels::Labels;
use super::geometry::Geometry;
use super::shapes::Shapes;
use super::triumph::draw_sparks;
use crate::app::board::snapshot::picture::{Arrow, ArrowKind, PictureView, Triumph};
use crate::settings::Keymap;
use crate::view::theme::Theme;

pub struct CellPainter<'a> {
    pub theme: &'a Theme,
    pub keymap: Option<&'a Keymap>,
    pub view: &'a PictureView,
    /// Those of the view's arrows that there is room for.
    pub arrows: &'a [Arrow],
}

impl CellPainter<'_> {
    pub fn paint(&self, shapes: &Shapes, area: Rect, buffer: &mut Buffer) {
        let geometry = &shapes.geometry;
        let mut brush = Brush {
            buffer,
            area: Rect {
                x: geometry.area.x,
                width: geometry.area.width,
                ..area
            },
            theme: self.theme,
        };
        self.draw_arrows(geometry, &mut brush);
        self.draw_cursor(geometry, &mut brush);
        if let Some(triumph) = self.view.triumph {
            self.draw_win(triumph, shapes, &mut brush);
        }
        self.draw_things(shapes, &mut brush);
        let labels = Labels {
            theme: self.theme,
            rules: self.view.rules,
            keymap: self.keymap,
            goal: self.view.goal,
            call: self.view.call,
        };
        labels.draw(geometry, &mut brush);
    }

    fn draw_arrows(&self, geometry: &Geometry, brush: &mut Brush) {
        for (row, arrow) in (geometry.sky..).zip(self.arrows) {
            let (label, style) = match arrow.kind {
                ArrowKind::Hint => ("", self.theme.hint),
                ArrowKind::Better => ("better", self.theme.good),
                ArrowKind::Played => ("played", self.theme.bad),
            };
            let from = geometry.centre(arrow.movement.from());
            let to = geometry.centre(arrow.movement.to());
            let shaft = usize::from(from.abs_diff(to)) - 1;
            let has_label = !label.is_empty() && label.len() + 2 <= shaft;
            let label = if has_label {
                format!(" {} ", label)
            } else {
                String::new()
            };
            let text = if from < to {
                format!("╭{label:─^shaft$}▶")
            } else {
                format!("◀{label:─^shaft$}╮")
            };
            brush.write(from.min(to).into(), row.into(), &text, style);
        }
    }

    /// A disk in the air shows where the hand is. A hidden one is shown by a dot.
    fn draw_cursor(&self, geometry: &Geometry, brush: &mut Brush) {
        let Some(peg) = self.view.cursor.filter(|_| self.arrows.is_empty()) else {
            return;
        };
        let symbol = match self.view.flight {
            None => '▼',
            Some(_) if self.view.disks.position().is_none() => '●',
            Some(_) => return,
        };
        let row = geometry.sky + geometry.disk_rows() - 1;
        brush.put(
            geometry.centre(peg).into(),
            row.into(),
            symbol,
            self.theme.accent,
        );
    }

    /// The wood and the disks go into one bitmap, and the disks' numbers are written over that.
    fn draw_things(&self, shapes: &Shapes, brush: &mut Brush) {
        let geometry = &shapes.geometry;
        let marked = self.view.marked;
        let headroom = geometry.flying_room();
        let area = Rect {
            y: geometry.area.y - headroom,
            height: geometry.area.height + headroom,
            ..geometry.area
        };
        let mut bitmap = Bitmap::new(area);
        wood::draw(self.view.rules.pegs(), geometry, brush, &mut bitmap);
        let mut sprites: Vec<Sprite> = Vec::new();
        for (peg, stack) in &shapes.stacks {
            let stack: Vec<Sprite> = stack.iter().map(Sprite::new).collect();
            if !geometry.is_thin() {
                sprites.extend(stack);
                continue;
            }
            thin::draw_stack(brush, geometry, *peg, &stack);
            if let Some(level) = stack.iter().position(|sprite| Some(sprite.disk) == marked) {
                thin::mark_top(brush, geometry, *peg, &stack[..=level]);
            }
        }
        let resting = sprites.len();
        sprites.extend(shapes.flying.as_ref().map(Sprite::new));
        for (thing, sprite) in (1..).zip(&sprites) {
            sprite.draw(thing, geometry, self.theme, &mut bitmap);
        }
        bitmap.render(brush.area, brush.buffer);
        for (index, sprite) in sprites.iter().enumerate() {
            sprite.write(geometry, brush);
            if index < resting && marked == Some(sprite.disk) {
                sprite.mark(geometry, brush);
            }
        }
    }

    /// Over each peg with a tower there is a star, or first the sparks that end the celebration.
    fn draw_win(&self, triumph: Triumph, shapes: &Shapes, brush: &mut Brush) {
        let geometry = &shapes.geometry;
        for (peg, _) in shapes.stacks.iter().filter(|(_, stack)| !stack.is_empty()) {
            let tip = Point::new(geometry.centre(*peg), geometry.peg_top.saturating_sub(1));
            match triumph.celebration {
                Some(progress) if triumph.has_sparks => {
                    draw_sparks(brush, tip, geometry.lane / 2, progress)
                }
                None if shapes.flying.is_none() => {
                    brush.put(tip.x.into(), tip.y.into(), '✦', self.theme.gold)
                }
                _ => {}
            }
        }
    }
}
