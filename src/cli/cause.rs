//! A program's bug, in a student's words.

use crate::game::diagnosis::{Cause, Line};
use crate::notation::words::counted;
use crate::solver::Role;

/// What JSON and CSV call it.
pub const fn name(cause: Cause) -> &'static str {
    match cause {
        Cause::Disks(_) => "disks",
        Cause::Goal(_) => "goal",
        Cause::MoveFirst | Cause::MoveLast => "order",
        Cause::NoReturn | Cause::Overflow => "base-case",
        Cause::Pegs(line, _) | Cause::LeftOut(line) => match line {
            Line::BaseCase => "base-case",
            Line::FirstCall => "first-call",
            Line::Move => "move",
            Line::SecondCall => "second-call",
        },
    }
}

/// A sentence on each of the causes that give one list.
pub fn sentences(causes: &[Cause]) -> Option<String> {
    let sentence = |(index, &cause): (usize, &Cause)| {
        let lead = if index == 0 { "This is" } else { "It is also" };
        match cause {
            Cause::Disks(_) | Cause::Goal(_) => format!("{lead} {}.", phrase(cause)),
            _ => format!("{lead} what the function prints if its {}.", phrase(cause)),
        }
    };
    let sentences: Vec<String> = causes.iter().enumerate().map(sentence).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// As in "second call swaps source and spare".
pub fn phrase(cause: Cause) -> String {
    let subject = |line: Line| name(Cause::LeftOut(line)).replace('-', " ");
    match cause {
        Cause::Disks(disks) => format!("a right solution for {}", counted(disks, "disk")),
        Cause::Goal(peg) => format!("a right solution to peg {peg}"),
        Cause::Pegs(line @ (Line::BaseCase | Line::Move), [from, to, _]) => {
            format!("{} goes from {from} to {to}", subject(line))
        }
        Cause::Pegs(line, order @ [first, second, third]) => {
            let is_moved = |&role: &Role| {
                let mut places = order.into_iter().zip(line.roles());
                !places.any(|pair| pair == (role, role))
            };
            let moved = [Role::Source, Role::Target, Role::Spare]
                .into_iter()
                .filter(is_moved);
            match Vec::from_iter(moved)[..] {
                [one, other] => format!("{} swaps {one} and {other}", subject(line)),
                _ => format!("{} passes {first}, {second}, {third}", subject(line)),
            }
        }
        Cause::LeftOut(line @ (Line::BaseCase | Line::Move)) => {
            format!("{} prints nothing", subject(line))
        }
        Cause::LeftOut(line) => format!("{} is left out", subject(line)),
        Cause::MoveFirst => "move comes before both calls".to_owned(),
        Cause::MoveLast => "move comes after both calls".to_owned(),
        Cause::NoReturn => "base case doesn't return".to_owned(),
        Cause::Overflow => "base case doesn't return, and the stack overflows".to_owned(),
    }
}

/// The faulty code and the right code, with the names that `assets/code/` uses.
pub fn code(cause: Cause) -> Option<[String; 2]> {
    let written = |line: Line, [first, second, third]: [Role; 3]| match line {
        Line::BaseCase => format!("if n == 1: move(1, {first}, {second}); return"),
        Line::Move => format!("move(n, {first}, {second})"),
        Line::FirstCall | Line::SecondCall => format!("hanoi(n - 1, {first}, {second}, {third})"),
    };
    let right = |line: Line| written(line, line.roles());
    let in_order = "hanoi(...); move(...); hanoi(...)".to_owned();
    Some(match cause {
        Cause::Disks(_) | Cause::Goal(_) => return None,
        Cause::Pegs(line, order) => [written(line, order), right(line)],
        Cause::LeftOut(Line::BaseCase) => ["if n == 1: return".to_owned(), right(Line::BaseCase)],
        Cause::LeftOut(line) => ["(nothing)".to_owned(), right(line)],
        Cause::MoveFirst => ["move(...); hanoi(...); hanoi(...)".to_owned(), in_order],
        Cause::MoveLast => ["hanoi(...); hanoi(...); move(...)".to_owned(), in_order],
        Cause::NoReturn | Cause::Overflow => [
            "if n == 1: move(1, source, target)".to_owned(),
            right(Line::BaseCase),
        ],
    })
}
