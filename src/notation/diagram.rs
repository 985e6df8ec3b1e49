//! Where each position lies in the state diagram.

use std::f64::consts::TAU;

use crate::puzzle::{Peg, Position, Puzzle, Rules};

/// Whether the diagram is the Sierpiński triangle, or that with fewer edges.
pub const fn is_triangle(rules: Rules) -> bool {
    rules.placings() == 3
}

/// The place of `position`, going by its `depth` largest sizes. The triangle has A at the top, B
/// and C at the bottom, and edges of length 1. Other rule sets are laid out as rings of rings.
pub fn point(rules: Rules, position: &Position, depth: u8) -> (f64, f64) {
    let sizes = (position.disks() - depth + 1..=position.disks()).rev();
    let placings = sizes.map(|size| position.placing(size) as usize);
    if is_triangle(rules) {
        point_in_triangle(placings)
    } else {
        point_in_rings(placings, rules.placings())
    }
}

/// The triangle's width and height, in edges.
pub fn bounds(depth: u8) -> (f64, f64) {
    let side = 2_f64.powi(depth.into()) - 1.0;
    (side, side * 3_f64.sqrt() / 2.0)
}

/// The position of the node nearest to a place that is so far across the triangle and down it,
/// from 0 to 1. Disks too small for `depth` lie on the smallest that it counts.
pub fn nearest(disks: u8, depth: u8, across: f64, down: f64) -> Position {
    let (width, height) = bounds(depth);
    let distance = |node: &Position| {
        let (x, y) = point(Rules::CLASSIC, node, depth);
        (x - across * width).hypot(y - (1.0 - down) * height)
    };
    let nodes = Puzzle::standard(Rules::CLASSIC, depth).expect("a map has few disks");
    let node = nodes
        .positions()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let node = node.unwrap_or(nodes.start());
    let peg = |size: u8| node.peg_of(size.saturating_sub(disks - depth).max(1));
    let pegs: Vec<Peg> = (1..=disks).rev().map(peg).collect();
    Position::from_pegs(&pegs).expect("there are as many disks as in the puzzle")
}

fn point_in_triangle(pegs: impl Iterator<Item = usize>) -> (f64, f64) {
    let mut corners = [(0.5, 3_f64.sqrt() / 2.0), (0.0, 0.0), (1.0, 0.0)];
    let (mut x, mut y) = (0.0, 0.0);
    for peg in pegs {
        let (right, up) = corners[peg];
        x = 2.0 * x + right;
        y = 2.0 * y + up;
        // A disk leaves for a peg when the rest are on the third, so each triangle is mirrored.
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    (x, y)
}

fn point_in_rings(placings: impl Iterator<Item = usize>, sides: u32) -> (f64, f64) {
    let sides = f64::from(sides);
    let spread = 1.0 + sides / 2.5;
    let radius = sides / 5.0;
    let (mut x, mut y) = (0.0, 0.0);
    for placing in placings {
        let (sine, cosine) = (TAU * placing as f64 / sides).sin_cos();
        x = spread * x - radius * sine;
        y = spread * y + radius * cosine;
    }
    (x, y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_edge_of_the_triangle_has_length_one() {
        let (rules, puzzle) = (Rules::CLASSIC, Puzzle::standard(Rules::CLASSIC, 5).unwrap());
        for position in puzzle.positions() {
            for (_, next) in rules.moves(&position) {
                let (a, b) = (point(rules, &position, 5), point(rules, &next, 5));
                assert!(
                    ((a.0 - b.0).hypot(a.1 - b.1) - 1.0).abs() < 1e-9,
                    "{position} and {next}"
                );
            }
        }
    }
}
