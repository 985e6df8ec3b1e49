//! The state diagram: every position a node, every legal move an edge.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position as Point, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::canvas::{Canvas, Context, Line as Segment};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::board::panels::map::{MapContent, Trail};
use crate::app::{Target, Targets};
use crate::notation::diagram::{bounds, point};
use crate::puzzle::{Position, Puzzle};
use crate::settings::Action;
use crate::solver::Route;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::chart::Pen;
use crate::view::widgets::text::{middle, rows, top_rows, wrapped};

/// The rows that an equilateral triangle takes for each column, with cells twice as tall as wide.
const ROWS_PER_COLUMN: f64 = 0.433;
/// The shortest edges, in columns, that can still be made out.
const MIN_EDGE: f64 = 1.35;
const MIN_COARSE_EDGE: f64 = 3.0;
/// Edges this long have room for the paths to be drawn thick.
const BOLD_EDGE: f64 = 1.8;
/// Columns for the labels of the two lower corners.
const LABEL_MARGIN: u16 = 6;
/// A corner with more disks than this is labelled by its peg, and not by its position.
const MAX_CORNER_NAME: u8 = 6;
const HEIGHT_FOR_THE_CAPTION: u16 = 20;

pub struct Map<'a> {
    pub cx: RenderContext<'a>,
    pub content: &'a MapContent<'a>,
}

/// How finely the triangle is drawn in the room that it has.
#[derive(Clone, Copy)]
struct Scale {
    /// The cells that the triangle covers.
    place: Rect,
    /// How many of the largest disks tell one node from another.
    depth: u8,
    /// The length of an edge, in columns.
    edge: f64,
}

impl Scale {
    fn fit(area: Rect, disks: u8, shortest_edge: f64) -> Self {
        let by_width = f64::from(area.width.saturating_sub(LABEL_MARGIN));
        let by_height = f64::from(area.height.saturating_sub(1)) / ROWS_PER_COLUMN;
        let columns = by_width.min(by_height);
        let rows = (columns * ROWS_PER_COLUMN).round();
        let edge = |depth: u8| columns / bounds(depth).0;
        let depth = (1..=disks)
            .rfind(|&depth| edge(depth) >= shortest_edge)
            .unwrap_or(1);
        Self {
            place: middle(area, columns as u16 + 1, rows as u16 + 1),
            depth,
            edge: edge(depth),
        }
    }

    /// Whether the paths are drawn in blocks, and not in dots.
    fn is_bold(self) -> bool {
        self.edge >= BOLD_EDGE
    }
}

impl Map<'_> {
    const fn shortest_pen(&self) -> Pen {
        Pen {
            style: self.cx.theme.good,
            symbol: 'o',
        }
    }

    const fn trail_pen(&self) -> Pen {
        Pen {
            style: self.cx.theme.hint,
            symbol: '#',
        }
    }

    /// The places that are marked, each with its mark, the mark's style, and its name in the key.
    fn marks(&self) -> Vec<(Position, char, Style, &'static str)> {
        let theme = self.cx.theme;
        let mut marks = vec![
            (self.content.puzzle.start(), 'S', theme.accent, "start"),
            (self.content.puzzle.goal(), 'G', theme.good.bold(), "goal"),
            (self.content.here, '●', theme.bad, "here"),
        ];
        marks.extend(
            self.content
                .chosen
                .map(|chosen| (chosen, '◆', theme.gold, "shown")),
        );
        marks
    }

    fn key(&self, area: Rect) -> Text<'static> {
        let paths = [
            self.shortest_pen().legend(self.cx.theme, "shortest"),
            self.trail_pen().legend(self.cx.theme, "played"),
        ];
        let entry = |(_, mark, style, name): (Position, char, Style, &str)| {
            Span::styled(format!("{mark} {name}  "), style)
        };
        let places = self.marks().into_iter().map(entry);
        if area.height > 8 {
            Text::from(vec![Line::from(paths.to_vec()), places.collect()]).centered()
        } else {
            Text::default()
        }
    }

    fn caption(&self, area: Rect) -> Text<'static> {
        if area.height < HEIGHT_FOR_THE_CAPTION {
            return Text::default();
        }
        let caption = "A point is a position, and a line is a move. Click a point.";
        wrapped(caption, area.width, self.cx.theme.dim)
    }

    fn title(&self, depth: u8) -> String {
        let disks = self.content.puzzle.disks();
        if depth == disks {
            "Map of every position".to_owned()
        } else if depth == 1 {
            format!("Map by the largest of {disks} disks")
        } else {
            format!("Map by the {depth} largest of {disks} disks")
        }
    }

    fn paint(&self, canvas: &mut Context, nodes: &Puzzle, scale: Scale) {
        for (from, to) in nodes.edges() {
            self.join(canvas, [from, to], scale, self.cx.theme.dim);
        }
        self.take_up(self.shortest_pen(), canvas, scale);
        if let Some(route) = &self.content.shortest {
            self.trace(canvas, route, scale, self.shortest_pen());
        }
        let pen = self.trail_pen();
        self.take_up(pen, canvas, scale);
        match &self.content.trail {
            Trail::Route(route) => self.trace(canvas, route, scale, pen),
            Trail::Footprints(footprints) => {
                let hidden = self.content.puzzle.disks() - scale.depth;
                for footprint in footprints
                    .iter()
                    .filter(|footprint| footprint.disk > hidden)
                {
                    self.join(canvas, [footprint.from, footprint.to], scale, pen.style);
                }
            }
        }
    }

    fn take_up(&self, pen: Pen, canvas: &mut Context, scale: Scale) {
        // A new marker starts a new layer, which would wipe the edges out of shared cells.
        if pen.marker(self.cx.theme) != Marker::Braille {
            canvas.marker(pen.marker(self.cx.theme));
        } else if scale.is_bold() {
            canvas.marker(Marker::Quadrant);
        }
    }

    /// Follows a route without opening the calls that move only disks too small to show.
    fn trace(&self, canvas: &mut Context, route: &Route, scale: Scale, pen: Pen) {
        let hidden = self.content.puzzle.disks() - scale.depth;
        let mut position = route.start();
        for call in route.pieces(|call| call.largest <= hidden) {
            let next = call.apply(&position);
            if call.largest > hidden {
                self.join(canvas, [position, next], scale, pen.style);
            }
            position = next;
        }
    }

    fn join(&self, canvas: &mut Context, ends: [Position; 2], scale: Scale, style: Style) {
        let [(x1, y1), (x2, y2)] =
            ends.map(|end| point(self.content.puzzle.rules(), &end, scale.depth));
        canvas.draw(&Segment::new(x1, y1, x2, y2, style.fg.unwrap_or_default()));
    }

    fn render_labels(&self, nodes: &Puzzle, scale: Scale, area: Rect, buffer: &mut Buffer) {
        let names_fit = scale.depth == self.content.puzzle.disks()
            && scale.edge >= f64::from(scale.depth) + 3.0;
        if names_fit {
            for position in nodes.positions() {
                let name = Span::raw(position.to_string());
                write_around(self.cell(&position, scale), &name, area, buffer);
            }
        } else {
            self.label_corners(scale, area, buffer);
        }
        for (position, mark, style, _) in self.marks() {
            let text = if names_fit {
                format!("{mark} {position}")
            } else {
                mark.to_string()
            };
            let label = Span::styled(text, style);
            write_around(self.cell(&position, scale), &label, area, buffer);
        }
    }

    /// Names the top corner beside it, and the lower ones under them.
    fn label_corners(&self, scale: Scale, area: Rect, buffer: &mut Buffer) {
        let disks = self.content.puzzle.disks();
        for &peg in self.content.puzzle.rules().pegs() {
            let tower = Position::tower(disks, peg).expect("it has the puzzle's disks");
            let name = if disks <= MAX_CORNER_NAME {
                tower.to_string()
            } else {
                format!("all on {peg}")
            };
            let corner = self.cell(&tower, scale);
            let place = if corner.y == scale.place.y {
                Point::new(corner.x + 2 + name.len() as u16 / 2, corner.y)
            } else {
                Point::new(corner.x, corner.y + 1)
            };
            write_around(place, &Span::raw(name), area, buffer);
        }
    }

    /// The cell in which the canvas has put a position's dot.
    fn cell(&self, position: &Position, scale: Scale) -> Point {
        let (dots_across, dots_down) = if self.cx.theme.has_fine_lines() {
            (2, 4)
        } else {
            (1, 1)
        };
        let cell = |part: f64, cells: u16, dots: u16| {
            (part * f64::from(cells * dots - 1)).round() as u16 / dots
        };
        let (x, y) = point(self.content.puzzle.rules(), position, scale.depth);
        let (width, height) = bounds(scale.depth);
        Point::new(
            scale.place.x + cell(x / width, scale.place.width, dots_across),
            scale.place.y + cell(1.0 - y / height, scale.place.height, dots_down),
        )
    }
}

/// Writes a label with its middle at `point`, or as near to that as `area` allows.
fn write_around(point: Point, label: &Span, area: Rect, buffer: &mut Buffer) {
    let width = label.width() as u16;
    let rightmost = area.right().saturating_sub(width);
    let x = point.x.saturating_sub(width / 2).min(rightmost).max(area.x);
    let place = Rect::new(x, point.y, width, 1).intersection(area);
    Span::styled(label.content.as_ref(), Style::reset().patch(label.style)).render(place, buffer);
}

impl StatefulWidget for &Map<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let inner = Card::new(self.cx, "").inner(area);
        let (caption, key) = (self.caption(inner), self.key(inner));
        let [caption_area, map_area, key_area] = inner.layout(&Layout::vertical([
            Length(rows(&caption)),
            Fill(1),
            Length(rows(&key)),
        ]));
        let (marker, shortest_edge) = if self.cx.theme.has_fine_lines() {
            (Marker::Braille, MIN_EDGE)
        } else {
            (Marker::Custom('·'), MIN_COARSE_EDGE)
        };
        // The lowest row is for the corners' labels.
        let room = top_rows(map_area, map_area.height.saturating_sub(1));
        let scale = Scale::fit(room, self.content.puzzle.disks(), shortest_edge);
        Card::new(self.cx, self.title(scale.depth)).draw(area, buffer);
        targets.add(top_rows(area, 1), Target::Action(Action::Map));
        caption.render(caption_area, buffer);
        key.render(key_area, buffer);
        if scale.place.is_empty() {
            return;
        }
        let (triangle, depth) = (scale.place, scale.depth);
        targets.add(map_area, Target::Map { triangle, depth });

        let nodes = Puzzle::standard(self.content.puzzle.rules(), scale.depth)
            .expect("there are no more disks than in the puzzle");
        let (width, height) = bounds(scale.depth);
        // A hair of margin keeps rounding from pushing a corner off the canvas.
        let hair = 1e-6;
        Canvas::default()
            .x_bounds([-hair, width + hair])
            .y_bounds([-hair, height + hair])
            .marker(marker)
            .paint(|canvas| self.paint(canvas, &nodes, scale))
            .render(scale.place, buffer);
        self.render_labels(&nodes, scale, map_area, buffer);
    }
}
