//! `hanoi graph`.

use std::collections::HashSet;
use std::io::{self, Write};

use super::output::{print, usage_error};
use crate::notation::diagram::point;
use crate::notation::words::{grouped, title};
use crate::puzzle::{Position, Puzzle};
use crate::solver::{Route, solve};

/// The most nodes that are printed: ten disks on three pegs, or eight on four.
const NODE_LIMIT: u32 = 1 << 16;
const NODES: &str = "shape=box, style=\"rounded,filled\", fillcolor=white, fontsize=10, \
                     margin=0.04, width=0, height=0";
const PATH: &str = "color=\"#d9480f\", penwidth=3";

pub fn run(puzzle: &Puzzle) -> anyhow::Result<u8> {
    if puzzle
        .position_count()
        .is_none_or(|count| count > NODE_LIMIT)
    {
        let limit = grouped(NODE_LIMIT.into());
        let most = NODE_LIMIT.ilog(puzzle.rules().placings());
        return Err(usage_error(format!(
            "a graph has at most {limit} nodes, which with these rules is {most} disks"
        )));
    }
    let route = solve(puzzle)?;
    print(|out| write_dot(puzzle, &route, out))
}

fn write_dot(puzzle: &Puzzle, route: &Route, out: &mut dyn Write) -> io::Result<()> {
    let rules = puzzle.rules();
    let (kind, link) = if rules.is_reversible() {
        ("graph", "--")
    } else {
        ("digraph", "->")
    };
    writeln!(out, "// Draw it with: neato -Tsvg\n{kind} hanoi {{")?;
    writeln!(
        out,
        "  layout=nop;\n  outputorder=edgesfirst;\n  label=\"Tower of Hanoi: {}\";",
        title(puzzle)
    )?;
    writeln!(out, "  node [{NODES}];")?;

    // The layout `nop` takes the places as they are, in points. Longer names need more room.
    let spacing = 36.0 + 7.2 * puzzle.start().to_string().len() as f64;
    for position in puzzle.positions() {
        let (x, y) = point(rules, &position, puzzle.disks());
        let fill = if position == puzzle.goal() {
            ", fillcolor=\"#b2f2bb\""
        } else if position == puzzle.start() {
            ", fillcolor=\"#a5d8ff\""
        } else {
            ""
        };
        writeln!(
            out,
            "  \"{position}\" [pos=\"{:.1},{:.1}!\"{fill}];",
            x * spacing,
            y * spacing
        )?;
    }

    let mut path: HashSet<(Position, Position)> = HashSet::new();
    let mut before = puzzle.start();
    for call in route.pieces(|_| false) {
        let after = call.apply(&before);
        path.insert((before, after));
        before = after;
    }
    for (from, to) in puzzle.edges() {
        let is_on_path =
            path.contains(&(from, to)) || (rules.is_reversible() && path.contains(&(to, from)));
        let attributes = if is_on_path {
            format!(" [{PATH}]")
        } else {
            String::new()
        };
        writeln!(out, "  \"{from}\" {link} \"{to}\"{attributes};")?;
    }
    writeln!(out, "}}")
}
