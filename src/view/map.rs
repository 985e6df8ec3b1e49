//! The state diagram: every position a node, every legal move an edge.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Context, Line as Segment};

use super::Theme;
use super::chart::{DistanceChart, Pen};
use super::text::{draw_lines, middle, take_bottom, take_top, wrapped};
use crate::app::session::Session;
use crate::notation::diagram::{is_triangle, point};
use crate::notation::words::counted;
use crate::puzzle::{Position, Puzzle};
use crate::solver::Route;

/// The rows that an equilateral triangle takes for each column, with cells twice as tall as wide.
const ROWS_PER_COLUMN: f64 = 0.433;
/// The shortest edges, in columns, that can still be made out.
const SHORTEST_EDGE: f64 = 1.5;
const SHORTEST_ASCII_EDGE: f64 = 3.0;
/// Edges this long have room for the paths to be drawn thick.
const BOLD_EDGE: f64 = 1.8;

pub struct Map<'a> {
    theme: &'a Theme,
    session: &'a Session,
    trail: Route,
}

impl<'a> Map<'a> {
    pub fn of(session: &'a Session, theme: &'a Theme) -> Self {
        let trail = session
            .review
            .as_ref()
            .map_or_else(|| session.game.played(), |review| review.route.clone());
        Self {
            theme,
            session,
            trail,
        }
    }

    fn puzzle(&self) -> &Puzzle {
        self.session.game.puzzle()
    }

    fn render_triangle(&self, mut area: Rect, buffer: &mut Buffer) {
        let (theme, disks) = (self.theme, self.puzzle().disks());
        let (shortest, trail) = (
            Pen {
                style: theme.good,
                symbol: 'o',
            },
            Pen {
                style: theme.hint,
                symbol: '#',
            },
        );
        let title = take_top(&mut area, 1);
        let (places, lines) = (
            "S start  G goal  ● here".into(),
            [
                shortest.legend(theme, "shortest"),
                trail.legend(theme, "played"),
            ],
        );
        let legend = match area.height {
            _ if area.width >= 46 => vec![Line::from_iter(lines.into_iter().chain([places]))],
            10.. => vec![Line::from(lines.to_vec()), Line::from(places)],
            _ => Vec::new(),
        };
        draw_lines(
            buffer,
            take_bottom(&mut area, legend.len() as u16),
            legend.into_iter().map(Line::centered),
        );

        // The margin is for the labels of the corners.
        let columns = f64::from(area.width.saturating_sub(6))
            .min(f64::from(area.height.saturating_sub(1)) / ROWS_PER_COLUMN);
        let edge = |depth: u8| columns / (2_f64.powi(depth.into()) - 1.0);
        let least = if theme.is_ascii {
            SHORTEST_ASCII_EDGE
        } else {
            SHORTEST_EDGE
        };
        let depth = (1..=disks)
            .take_while(|&depth| edge(depth) >= least)
            .last()
            .unwrap_or(1);
        let scope = if depth < disks {
            format!(" by the {} of {disks} disks", largest(depth))
        } else {
            " of every position".to_owned()
        };
        draw_lines(
            buffer,
            title,
            [Line::from(vec![
                Span::styled("Map", theme.accent),
                Span::styled(scope, theme.dim),
            ])],
        );

        let frame = middle(
            area,
            columns as u16 + 1,
            (columns * ROWS_PER_COLUMN).round() as u16 + 1,
        );
        let (Ok(diagram), false) = (
            Puzzle::standard(self.puzzle().rules(), depth),
            frame.is_empty(),
        ) else {
            return;
        };
        let side = 2_f64.powi(depth.into()) - 1.0;
        let bounds = [side, side * 3_f64.sqrt() / 2.0];
        let best = self.session.solver.route(&self.puzzle().start()).ok();
        let paint = |canvas: &mut Context| {
            for (from, to) in diagram.edges() {
                self.join(canvas, [from, to], depth, theme.dim);
            }
            for (route, pen) in [(best.as_ref(), shortest), (Some(&self.trail), trail)] {
                // A new marker starts a new layer, which would wipe the edges out of shared cells.
                if !theme.blends() {
                    canvas.marker(pen.marker(theme));
                } else if edge(depth) >= BOLD_EDGE {
                    canvas.marker(Marker::Quadrant);
                }
                route
                    .into_iter()
                    .for_each(|route| self.trace(canvas, route, depth, pen.style));
            }
        };
        // A hair of margin keeps rounding from pushing a corner off the canvas.
        let [x_bounds, y_bounds] = bounds.map(|most| [-1e-6, most + 1e-6]);
        let marker = if theme.is_ascii {
            Marker::Custom('.')
        } else {
            Marker::Braille
        };
        Canvas::default()
            .x_bounds(x_bounds)
            .y_bounds(y_bounds)
            .marker(marker)
            .paint(paint)
            .render(frame, buffer);

        let mut label = |position: &Position, text: String, style: Style| {
            let (x, y) = point(diagram.rules(), position, depth);
            let cell = |part: f64, cells: u16, dots: u16| {
                (part * f64::from(cells * dots - 1)).round() as u16 / dots
            };
            let (across, down) = if marker == Marker::Braille {
                (2, 4)
            } else {
                (1, 1)
            };
            let column = frame.x + cell(x / bounds[0], frame.width, across);
            let row = frame.y + cell(1.0 - y / bounds[1], frame.height, down);
            let left = column
                .saturating_sub(text.chars().count() as u16 / 2)
                .max(area.x);
            buffer.set_stringn(
                left,
                row,
                text,
                area.right().saturating_sub(left).into(),
                Style::reset().patch(style),
            );
        };
        let is_labelled = depth == disks && edge(depth) >= f64::from(depth) + 3.0;
        if is_labelled {
            diagram
                .positions()
                .for_each(|position| label(&position, position.to_string(), Style::new()));
        }
        let here = self.session.shown_position();
        for (position, mark, style) in [
            (self.puzzle().start(), 'S', theme.accent),
            (self.puzzle().goal(), 'G', theme.good.bold()),
            (here, '●', theme.bad),
        ] {
            label(
                &position,
                if is_labelled {
                    format!("{mark} {position}")
                } else {
                    mark.to_string()
                },
                style,
            );
        }
    }

    /// Follows a route without opening the calls that move only disks too small to show.
    fn trace(&self, canvas: &mut Context, route: &Route, depth: u8, style: Style) {
        let hidden = self.puzzle().disks() - depth;
        let mut position = route.start();
        for call in route.pieces(|call| call.largest <= hidden) {
            let next = call.apply(&position);
            if call.largest > hidden {
                self.join(canvas, [position, next], depth, style);
            }
            position = next;
        }
    }

    fn join(&self, canvas: &mut Context, ends: [Position; 2], depth: u8, style: Style) {
        let [(x1, y1), (x2, y2)] = ends.map(|end| point(self.puzzle().rules(), &end, depth));
        canvas.draw(&Segment {
            x1,
            y1,
            x2,
            y2,
            color: style.fg.unwrap_or_default(),
        });
    }
}

fn largest(depth: u8) -> String {
    if depth == 1 {
        "largest".to_owned()
    } else {
        format!("{depth} largest")
    }
}

impl Widget for &Map<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        let rules = self.puzzle().rules();
        if is_triangle(rules) {
            return self.render_triangle(area, buffer);
        }
        let kind = if rules.peg_count() > 3 {
            counted(rules.peg_count(), "peg")
        } else {
            "two colours".to_owned()
        };
        let note = wrapped(
            &format!("With {kind} the map is no triangle, so here is the distance instead."),
            area.width,
            self.theme.dim,
        );
        draw_lines(buffer, take_top(&mut area, note.len() as u16), note);
        let at = self
            .session
            .review
            .as_ref()
            .map_or(self.trail.len(), |review| review.moves());
        DistanceChart::of(&self.trail, at, &self.session.solver, self.theme).render(area, buffer);
    }
}
