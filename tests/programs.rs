//! The programs in the code panel really run, and make the solver's moves.
#![cfg(unix)]

use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

use hanoi::puzzle::{Puzzle, Rules};
use hanoi::solver::solve;
use tempfile::TempDir;

/// The arguments that each program is run with, and the disks that they mean.
const RUNS: [(&[&str], u8); 2] = [(&["5"], 5), (&[], 3)];

fn solvers_moves(disks: u8) -> String {
    let route = solve(&Puzzle::standard(Rules::CLASSIC, disks).unwrap()).unwrap();
    route
        .steps()
        .map(|step| format!("disk {} from {}\n", step.disk(), step.way()))
        .collect()
}

/// What a command prints, or nothing if its program isn't installed.
fn output(command: &mut Command) -> Option<String> {
    let output = match command.output() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            eprintln!("skipped: {:?} isn't installed", command.get_program());
            return None;
        }
        output => output.unwrap(),
    };
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Some(String::from_utf8(output.stdout).unwrap())
}

fn interpreted(interpreter: &str, file: &str, arguments: &[&str]) -> Option<String> {
    let source = Path::new("assets/code").join(file);
    output(Command::new(interpreter).arg(source).args(arguments))
}

fn compiled(compiler: &str, file: &str, arguments: &[&str]) -> Option<String> {
    let folder = TempDir::new().unwrap();
    let program = folder.path().join("tower");
    let source = Path::new("assets/code").join(file);
    output(Command::new(compiler).arg(source).arg("-o").arg(&program))?;
    output(Command::new(program).args(arguments))
}

#[test]
fn the_rust_program_makes_the_solvers_moves() {
    for (arguments, disks) in RUNS {
        assert_eq!(
            compiled("rustc", "hanoi.rs", arguments),
            Some(solvers_moves(disks))
        );
    }
}

#[test]
fn so_do_the_others_where_their_tools_are_installed() {
    // Running Java from its source needs the compiler, and not only `java`.
    let has_java = Command::new("javac")
        .arg("-version")
        .output()
        .is_ok_and(|run| run.status.success());
    for (arguments, disks) in RUNS {
        let outputs = [
            interpreted("python3", "hanoi.py", arguments),
            compiled("cc", "hanoi.c", arguments),
            has_java
                .then(|| interpreted("java", "Hanoi.java", arguments))
                .flatten(),
        ];
        for moves in outputs.into_iter().flatten() {
            assert_eq!(moves, solvers_moves(disks));
        }
    }
}
