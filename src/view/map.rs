//! The state diagram: every position a node, every legal move an edge.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Context, Line as Segment};

use super::chart::{DistanceChart, Pen};
use super::text::{middle, rows, wrapped};
use super::theme::Theme;
use crate::app::board::{MapContent, Trail};
use crate::notation::diagram::point;
use crate::notation::words::counted;
use crate::puzzle::{Position, Puzzle};
use crate::solver::Route;

/// The rows that an equilateral triangle takes for each column, with cells twice as tall as wide.
const ROWS_PER_COLUMN: f64 = 0.433;
/// The shortest edges, in columns, that can still be made out.
const SHORTEST_EDGE: f64 = 1.5;
const SHORTEST_COARSE_EDGE: f64 = 3.0;
/// Edges this long have room for the paths to be drawn thick.
const BOLD_EDGE: f64 = 1.8;
/// Columns for the labels of the two lower corners.
const LABEL_MARGIN: u16 = 6;

pub struct Map<'a> {
    pub theme: &'a Theme,
    pub puzzle: Puzzle,
    pub here: Position,
    pub content: &'a MapContent<'a>,
}

impl Widget for &Map<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        match self.content {
            MapContent::Triangle { shortest, trail } => {
                let triangle = Triangle {
                    theme,
                    puzzle: self.puzzle,
                    here: self.here,
                    shortest: shortest.as_ref(),
                    trail,
                };
                triangle.render(area, buffer);
            }
            MapContent::Chart(distances) => {
                let pegs = self.puzzle.rules().peg_count();
                let kind = if pegs > 3 {
                    counted(pegs, "peg")
                } else {
                    "two colours".to_owned()
                };
                let excuse =
                    format!("With {kind} the map is no triangle, so here is the distance instead.");
                let excuse = wrapped(&excuse, area.width, theme.dim);
                let [excuse_area, chart_area] =
                    area.layout(&Layout::vertical([Length(rows(&excuse)), Fill(1)]));
                excuse.render(excuse_area, buffer);
                DistanceChart { theme, distances }.render(chart_area, buffer);
            }
        }
    }
}

struct Triangle<'a> {
    theme: &'a Theme,
    puzzle: Puzzle,
    here: Position,
    shortest: Option<&'a Route>,
    trail: &'a Trail<'a>,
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
        let edge = |depth: u8| columns / edges_in_a_side(depth);
        let depth = (1..=disks)
            .rfind(|&depth| edge(depth) >= shortest_edge)
            .unwrap_or(1);
        Self {
            place: middle(area, columns as u16 + 1, rows as u16 + 1),
            depth,
            edge: edge(depth),
        }
    }

    /// The triangle's width and height, in edges.
    fn bounds(self) -> (f64, f64) {
        let side = edges_in_a_side(self.depth);
        (side, side * 3_f64.sqrt() / 2.0)
    }
}

fn edges_in_a_side(depth: u8) -> f64 {
    2_f64.powi(depth.into()) - 1.0
}

impl Triangle<'_> {
    const fn shortest_pen(&self) -> Pen {
        Pen {
            style: self.theme.good,
            symbol: 'o',
        }
    }

    const fn trail_pen(&self) -> Pen {
        Pen {
            style: self.theme.hint,
            symbol: '#',
        }
    }

    fn legend(&self, area: Rect) -> Text<'static> {
        let mut lines = Line::from(vec![
            self.shortest_pen().legend(self.theme, "shortest"),
            self.trail_pen().legend(self.theme, "played"),
        ]);
        let places = "S start  G goal  ● here";
        if area.width >= 46 {
            lines.push_span(places);
            Text::from(lines)
        } else if area.height > 10 {
            Text::from(vec![lines, Line::from(places)])
        } else {
            Text::default()
        }
    }

    fn title(&self, depth: u8) -> Line<'static> {
        let disks = self.puzzle.disks();
        let scope = if depth == disks {
            " of every position".to_owned()
        } else if depth == 1 {
            format!(" by the largest of {disks} disks")
        } else {
            format!(" by the {depth} largest of {disks} disks")
        };
        Line::from(vec![
            Span::styled("Map", self.theme.accent),
            Span::styled(scope, self.theme.dim),
        ])
    }

    fn paint(&self, canvas: &mut Context, nodes: &Puzzle, scale: Scale) {
        for (from, to) in nodes.edges() {
            self.join(canvas, [from, to], scale, self.theme.dim);
        }
        self.take_up(self.shortest_pen(), canvas, scale);
        if let Some(route) = self.shortest {
            self.trace(canvas, route, scale, self.shortest_pen());
        }
        let pen = self.trail_pen();
        self.take_up(pen, canvas, scale);
        match self.trail {
            Trail::Route(route) => self.trace(canvas, route, scale, pen),
            Trail::Footprints(footprints) => {
                let hidden = self.puzzle.disks() - scale.depth;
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
        if pen.marker(self.theme) != Marker::Braille {
            canvas.marker(pen.marker(self.theme));
        } else if scale.edge >= BOLD_EDGE {
            canvas.marker(Marker::Quadrant);
        }
    }

    /// Follows a route without opening the calls that move only disks too small to show.
    fn trace(&self, canvas: &mut Context, route: &Route, scale: Scale, pen: Pen) {
        let hidden = self.puzzle.disks() - scale.depth;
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
        let [(x1, y1), (x2, y2)] = ends.map(|end| point(self.puzzle.rules(), &end, scale.depth));
        canvas.draw(&Segment::new(x1, y1, x2, y2, style.fg.unwrap_or_default()));
    }

    fn render_labels(&self, nodes: &Puzzle, scale: Scale, area: Rect, buffer: &mut Buffer) {
        let names_fit =
            scale.depth == self.puzzle.disks() && scale.edge >= f64::from(scale.depth) + 3.0;
        if names_fit {
            for position in nodes.positions() {
                self.label(
                    &position,
                    Span::raw(position.to_string()),
                    scale,
                    area,
                    buffer,
                );
            }
        }
        let marks = [
            (self.puzzle.start(), 'S', self.theme.accent),
            (self.puzzle.goal(), 'G', self.theme.good.bold()),
            (self.here, '●', self.theme.bad),
        ];
        for (position, mark, style) in marks {
            let text = if names_fit {
                format!("{mark} {position}")
            } else {
                mark.to_string()
            };
            self.label(&position, Span::styled(text, style), scale, area, buffer);
        }
    }

    /// Writes over the cell in which the canvas has put a position's dot.
    fn label(
        &self,
        position: &Position,
        label: Span,
        scale: Scale,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let (dots_across, dots_down) = if self.theme.has_fine_lines() {
            (2, 4)
        } else {
            (1, 1)
        };
        let cell = |part: f64, cells: u16, dots: u16| {
            (part * f64::from(cells * dots - 1)).round() as u16 / dots
        };
        let (x, y) = point(self.puzzle.rules(), position, scale.depth);
        let (width, height) = scale.bounds();
        let column = scale.place.x + cell(x / width, scale.place.width, dots_across);
        let row = scale.place.y + cell(1.0 - y / height, scale.place.height, dots_down);
        let left = column.saturating_sub(label.width() as u16 / 2).max(area.x);
        let room = usize::from(area.right().saturating_sub(left));
        buffer.set_stringn(
            left,
            row,
            &label.content,
            room,
            Style::reset().patch(label.style),
        );
    }
}

impl Widget for &Triangle<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let legend = self.legend(area).centered();
        let [title_area, map_area, legend_area] = area.layout(&Layout::vertical([
            Length(1),
            Fill(1),
            Length(rows(&legend)),
        ]));
        let (marker, shortest_edge) = if self.theme.has_fine_lines() {
            (Marker::Braille, SHORTEST_EDGE)
        } else {
            (Marker::Custom('·'), SHORTEST_COARSE_EDGE)
        };
        let scale = Scale::fit(map_area, self.puzzle.disks(), shortest_edge);
        self.title(scale.depth).render(title_area, buffer);
        legend.render(legend_area, buffer);
        if scale.place.is_empty() {
            return;
        }

        let nodes = Puzzle::standard(self.puzzle.rules(), scale.depth)
            .expect("there are no more disks than in the puzzle");
        let (width, height) = scale.bounds();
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
