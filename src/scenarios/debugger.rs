//! The debugger in Watch: where its keys stop, and what it shows there.

use std::process::Command;

use super::screens::rgb;
use super::*;
use crate::solver::Role;
use crate::view::theme::toy::PegFinish;

impl Rig {
    fn debug(puzzle: Puzzle, at: u128) -> Self {
        let mut rig = Self::watch(puzzle, at);
        rig.keys("t");
        rig
    }

    /// The depth of the running call, and the line of code that is lit.
    fn running_line(&mut self) -> String {
        let (column, row) = self.find("Depth");
        let screen = self.screen().replace(['│', '╮'], " ");
        let lines: Vec<&str> = screen.lines().skip(row.into()).collect();
        let depth: String = lines[0].chars().skip(usize::from(column) + 6).collect();
        let (_, lit) = lines.iter().find_map(|line| line.split_once('▶')).unwrap();
        format!("{}: {}", depth.trim(), lit.trim())
    }

    fn stop(&mut self) -> String {
        format!("{} after {}", self.running_line(), self.board().moves())
    }
}

#[test]
fn there_is_no_code_until_it_is_asked_for() {
    Rig::watch(classic(4), 4)
        .resize(160, 45)
        .lacks("Depth")
        .lacks("spare")
        .shows("t how it thinks");
    for key in ["t", ";", "/"] {
        Rig::watch(classic(4), 0).keys(key).shows("def hanoi");
    }
    Rig::play(classic(4)).keys("s").lacks("Depth");
}

#[test]
fn stepping_over_runs_one_line_with_all_that_it_calls() {
    let mut rig = Rig::debug(classic(4), 0);
    let moves = [(); 5].map(|()| rig.keys(".").shows("Depth 1").board().moves());
    assert_eq!(moves, [0, 0, 7, 8, 15]);
}

#[test]
fn stepping_out_finishes_the_function_on_show() {
    Rig::debug(classic(4), 0)
        .resize(120, 35)
        .keys("//////")
        .shows("Depth 3")
        .shows("hanoi(4, A, C, B)")
        .shows("hanoi(3, A, B, C)")
        .shows("▶ hanoi(2, A, C, B)")
        .keys(",")
        .shows("Moves 3")
        .shows("Depth 2");
}

/// Prints every event of Python's tracer in the function `hanoi`. Its debugger stops at these.
const TRACER: &str = r#"
import io, linecache, runpy, sys
report, sys.stdout = sys.stdout, io.StringIO()
def trace(frame, event, _):
    if frame.f_code.co_name != "hanoi":
        return None
    depth, caller = 0, frame
    while caller.f_code.co_name == "hanoi":
        depth, caller = depth + 1, caller.f_back
    line = linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip()
    moves = sys.stdout.getvalue().count("\n")
    print(event, depth, f"{depth}: {line} after {moves}", sep="\t", file=report)
    return trace
sys.settrace(trace)
runpy.run_path("assets/code/hanoi.py")
"#;

#[test]
fn every_key_stops_where_python_does() {
    let Ok(output) = Command::new("python3").args(["-c", TRACER]).output() else {
        return eprintln!("skipped: python3 isn't installed");
    };
    let trace = String::from_utf8(output.stdout).unwrap();
    let events: Vec<Vec<&str>> = trace.lines().map(|it| it.split('\t').collect()).collect();
    assert_eq!(events.len(), 38);
    let depth = |index: usize| events[index][1].parse::<u8>().unwrap();
    let last = events.len() - 1;
    for here in 0..last {
        let first = |is_it: &dyn Fn(usize) -> bool| (here + 1..last).find(|&it| is_it(it));
        let is_in_caller = |index| depth(index) < depth(here);
        let is_next_line = |index| depth(index) == depth(here) && events[index][0] == "line";
        let over = first(&|index| is_next_line(index) || is_in_caller(index));
        let stops = [
            ("/", here + 1),
            (".", over.unwrap_or(last)),
            (",", first(&is_in_caller).unwrap_or(last)),
            ("\\", here.saturating_sub(1)),
        ];
        for (key, there) in stops {
            let mut rig = Rig::debug(classic(3), 0);
            assert_eq!(rig.keys(&"/".repeat(here)).stop(), events[here][2]);
            assert_eq!(rig.keys(key).stop(), events[there][2], "{key} at {here}");
        }
    }
}

#[test]
fn sixty_four_disks_are_stepped_through_as_three_are() {
    let mut rig = Rig::debug(classic(64), 0);
    assert_eq!(rig.keys("...").running_line(), "1: move(n, source, target)");
    assert_eq!(rig.board().moves(), (1 << 63) - 1);
    assert_eq!(rig.keys(&"\\".repeat(63)).running_line(), "64: return");
    rig.keys(",").shows("Depth");
}

#[test]
fn a_key_cycles_the_languages_and_other_rules_have_pseudocode() {
    let mut rig = Rig::debug(classic(3), 3);
    for heading in [
        "static void hanoi(int n",
        "void hanoi(int n",
        "fn hanoi(n: u32",
        "def hanoi",
    ] {
        rig.keys(";").shows(heading);
    }
    for (variant, pegs, line) in [
        (Variant::Cyclic, 3, "1: move n from source to spare"),
        (Variant::Adjacent, 3, "1: move n from source to spare"),
        (Variant::Classic, 4, "1: hanoi(n - k, source, target)"),
    ] {
        let mut rig = Rig::debug(standard(variant, pegs, 3), 0);
        rig.resize(120, 35).shows("Pseudocode").keys("....");
        assert!(rig.running_line().starts_with(line), "{}", rig.screen());
        rig.keys(",").shows("Solved");
    }
}

#[test]
fn a_solve_from_mid_game_shows_its_plan_and_then_the_code() {
    let mut rig = Rig::debug(between("BACAB", "CCCCC"), 0);
    rig.resize(100, 30);
    assert!(rig.find("Plan: 1 of").1 < rig.find("def hanoi").1);
}

#[test]
fn idle_disks_fade_but_keep_their_hue() {
    let colours = |rig: &mut Rig| ["4", "1"].map(|number| rig.colour_of_disk(number));
    let mut rig = Rig::debug(classic(4), 0);
    let before = colours(&mut rig);
    let after = colours(rig.keys("///"));
    assert!(before[0] != after[0] && before[1] == after[1]);
    let [red, green, blue] = rgb(after[0]).unwrap().0;
    assert!(green > red + 30 && green > blue + 30);
}

#[test]
fn a_role_has_one_colour_in_the_code_in_the_stack_and_on_its_peg() {
    let mut rig = Rig::debug(classic(3), 0);
    rig.keys("////");
    for (role, word, call) in [(Role::Target, "target", 12), (Role::Spare, "spare", 15)] {
        let colour = rig.theme.role(role).fg.unwrap();
        let (column, row) = rig.find("hanoi(2, A, B, C)");
        assert_eq!(rig.buffer[(column + call, row)].fg, colour);
        let (column, row) = rig.find("def hanoi(n, source, target, spare)");
        let offset = "def hanoi(n, source, target, spare)".find(word).unwrap();
        assert_eq!(rig.buffer[(column + offset as u16, row)].fg, colour);
        let peg = rig.theme.peg(PegFinish::Role(role)).lit(0.28);
        assert!(rig.buffer.content.iter().any(|cell| cell.fg == peg));
    }
}

#[test]
fn a_long_aim_is_shown_whole_above_the_plan() {
    let mut rig = Rig::debug(standard(Variant::Bicolor, 3, 4), 9);
    let (column, _) = rig.resize(80, 34).find("Light disk 4 must reach");
    rig.shows("By search: 9 of 67");
    assert!(rig.find("off A and C").1 < rig.find("▶ move(").1);
    assert_eq!(rig.find("▶ move(").0, column);
}
