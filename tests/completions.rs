//! The completion scripts, in each real shell that is installed. `.ci/run` installs all three.

#![cfg(unix)]

mod support;

use std::process::Command;

use support::{HANOI, Terminal, command};
use tempfile::TempDir;

fn completes(shell: &str, arguments: &[&str], set_up: &str) {
    if Command::new(shell).arg("--version").output().is_err() {
        return eprintln!("{shell} isn't installed");
    }
    let home = TempDir::new().unwrap();
    let script = Command::new(HANOI).args(["completions", shell]).output();
    std::fs::write(home.path().join("script"), script.unwrap().stdout).unwrap();
    let mut terminal = Terminal::run(command(home.path(), shell, arguments), 80, 24);
    // Fish completes only a command that exists.
    let set_up = format!("alias hanoi={HANOI}; {set_up} source ~/script; echo 'rea'dy\n");
    terminal.send(&set_up).wait_for("ready");
    for (typed, completed) in [
        ("hanoi prac", "hanoi practice"),
        ("hanoi practice --puz", "--puzzles"),
        ("hanoi solve 3 --format pa", "--format pairs"),
        ("hanoi watch --variant cy", "--variant cyclic"),
        ("hanoi --acce", "--accessible"),
    ] {
        // Ctrl-U clears the line.
        terminal.send(&format!("\x15{typed}\t")).wait_for(completed);
    }
    terminal.send("\x15exit\n").finish();
}

#[test]
fn bash_completes_commands_flags_and_values() {
    completes("bash", &["--norc"], "");
}

#[test]
fn so_does_zsh() {
    let set_up = "setopt complete_aliases; autoload -Uz compinit; compinit -uD;";
    completes("zsh", &["--no-rcs"], set_up);
}

#[test]
fn so_does_fish() {
    completes("fish", &["--no-config"], "");
}
