//! The few characters that are written on rings, as strokes of a round pen.
//!
//! They are sprites so that they glide with their rings. The protocol can also put a picture
//! behind the terminal's own text, but with software rendering that garbles kitty 0.26.

use std::f32::consts::PI;

/// Every character that has strokes.
pub const ALPHABET: &str = "0123456789ABCDEF•→✓▸◂";

/// A letter is drawn on a grid that is 6 wide and 10 high, counted from its top left.
const GRID: Point = (6.0, 10.0);
const PEN_RADIUS: f32 = 0.9;
/// How far each letter is from the next, for its height.
pub const ADVANCE: f32 = 0.86;
const LINES_TO_AN_ARC: u8 = 16;

type Point = (f32, f32);

/// Part of an ellipse. The angles are in half turns, clockwise from the right.
fn arc((x, y): Point, (across, down): Point, from: f32, to: f32) -> Vec<Point> {
    let point = |step: u8| {
        let angle = PI * (from + (to - from) * f32::from(step) / f32::from(LINES_TO_AN_ARC));
        (x + across * angle.cos(), y + down * angle.sin())
    };
    (0..=LINES_TO_AN_ARC).map(point).collect()
}

fn ellipse(middle: Point, radii: Point) -> Vec<Point> {
    arc(middle, radii, 0.0, 2.0)
}

/// The points that the pen goes through, without leaving the paper.
fn stroke(letter: char) -> Vec<Point> {
    let parts: Vec<Vec<Point>> = match letter {
        '0' => vec![ellipse((3.0, 5.0), (2.9, 5.0))],
        '1' => vec![vec![(1.0, 2.0), (3.6, 0.0), (3.6, 10.0)]],
        '2' => vec![
            arc((3.0, 2.7), (2.7, 2.7), -0.9, 0.2),
            vec![(0.3, 10.0), (5.8, 10.0)],
        ],
        '3' => vec![
            arc((2.8, 2.3), (2.6, 2.3), -0.85, 0.5),
            arc((2.8, 7.3), (3.0, 2.7), -0.5, 0.87),
        ],
        '4' => vec![vec![(4.5, 10.0), (4.5, 0.0), (0.0, 7.1), (6.1, 7.1)]],
        '5' => vec![
            vec![(5.3, 0.0), (1.1, 0.0)],
            arc((2.7, 6.9), (3.1, 3.1), -0.73, 0.8),
        ],
        '6' => vec![
            arc((4.4, 6.4), (4.3, 6.4), -0.48, -1.0),
            arc((3.0, 7.0), (2.9, 3.0), 1.0, 3.0),
        ],
        '7' => vec![vec![(0.2, 0.0), (5.8, 0.0), (2.0, 10.0)]],
        '8' => vec![
            arc((3.0, 2.3), (2.5, 2.3), 0.5, 2.5),
            arc((3.0, 7.3), (2.9, 2.7), -0.5, 1.5),
        ],
        '9' => vec![
            arc((1.6, 3.6), (4.3, 6.4), 0.52, 0.0),
            ellipse((3.0, 3.0), (2.9, 3.0)),
        ],
        'A' => vec![vec![
            (-0.3, 10.0),
            (3.0, 0.0),
            (6.3, 10.0),
            (5.3, 7.0),
            (0.7, 7.0),
        ]],
        'B' => vec![
            vec![(0.3, 10.0), (0.3, 0.0)],
            arc((3.0, 2.3), (2.4, 2.3), -0.5, 0.5),
            vec![(0.3, 4.6)],
            arc((3.2, 7.3), (2.7, 2.7), -0.5, 0.5),
            vec![(0.3, 10.0)],
        ],
        'C' => vec![arc((3.7, 5.0), (3.7, 5.0), -0.28, -1.72)],
        'D' => vec![
            vec![(0.3, 0.0)],
            arc((2.0, 5.0), (4.0, 5.0), -0.5, 0.5),
            vec![(0.3, 10.0), (0.3, 0.0)],
        ],
        'E' => vec![stroke('F'), vec![(5.6, 10.0)]],
        'F' => vec![vec![
            (5.6, 0.0),
            (0.5, 0.0),
            (0.5, 4.8),
            (4.8, 4.8),
            (0.5, 4.8),
            (0.5, 10.0),
        ]],
        '•' => vec![ellipse((3.0, 5.0), (0.7, 0.7))],
        '→' => vec![vec![
            (0.2, 5.0),
            (6.0, 5.0),
            (3.6, 2.6),
            (6.0, 5.0),
            (3.6, 7.4),
        ]],
        '✓' => vec![vec![(0.0, 5.8), (2.0, 9.0), (6.0, 1.5)]],
        '▸' => vec![vec![(1.0, 1.5), (5.0, 5.0), (1.0, 8.5)]],
        '◂' => vec![vec![(5.0, 1.5), (1.0, 5.0), (5.0, 8.5)]],
        _ => Vec::new(),
    };
    parts.concat()
}

/// How much ink there is at each point, counted in pixels from the middle of the letter.
pub fn ink(letter: char, height: u16) -> impl Fn(f32, f32) -> f32 {
    let points = stroke(letter);
    let scale = f32::from(height) / (GRID.1 + 2.0 * PEN_RADIUS);
    move |x, y| {
        let point = (x / scale + GRID.0 / 2.0, y / scale + GRID.1 / 2.0);
        let lines = points.windows(2);
        let distances = lines.map(|line| distance(point, line[0], line[1]));
        let nearest = distances.fold(f32::INFINITY, f32::min);
        (2.0 * (PEN_RADIUS - nearest) * scale + 0.5).clamp(0.0, 1.0)
    }
}

fn distance(point: Point, from: Point, to: Point) -> f32 {
    let (line, offset) = (
        (to.0 - from.0, to.1 - from.1),
        (point.0 - from.0, point.1 - from.1),
    );
    let squared_length = (line.0 * line.0 + line.1 * line.1).max(f32::EPSILON);
    let along = ((offset.0 * line.0 + offset.1 * line.1) / squared_length).clamp(0.0, 1.0);
    let (across, down) = (offset.0 - along * line.0, offset.1 - along * line.1);
    (across * across + down * down).sqrt()
}
