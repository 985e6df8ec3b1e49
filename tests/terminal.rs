//! The real binary in a pseudo-terminal. Every wait is for a condition.

#![cfg(unix)]

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use rustix::process::Signal;
use support::{HANOI, Terminal, command};
use tempfile::TempDir;

fn home() -> TempDir {
    TempDir::new().unwrap()
}

fn printed(home: &Path, arguments: &[&str]) -> String {
    let output = Command::new(HANOI)
        .args(arguments)
        .env_clear()
        .env("HOME", home)
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn data_folder(home: &Path) -> PathBuf {
    printed(home, &["config"])
        .lines()
        .find_map(|line| line.strip_prefix("# Games and records are kept in "))
        .unwrap()
        .into()
}

/// The solution as the keys that play it.
fn solution(home: &Path, puzzle: &[&str]) -> String {
    printed(home, &[&["solve", "--format", "pairs"], puzzle].concat()).replace([' ', '\n'], "")
}

fn one_move_in(home: &Path) -> Terminal {
    let mut game = Terminal::hanoi(home, &["4"]);
    game.wait_for("Minimum 15").send("12").wait_for("Moves 1");
    assert!(!game.is_restored());
    game
}

#[track_caller]
fn assert_resumes(home: &Path) {
    let mut game = Terminal::hanoi(home, &[]);
    game.wait_for("Minimum 15")
        .wait_for("Moves 1")
        .send("u")
        .wait_for("Moves 0")
        .send("q")
        .finish();
}

#[test]
fn a_whole_game_is_played_and_recorded() {
    let home = home();
    let mut game = Terminal::hanoi(home.path(), &[]);
    game.wait_for("Move the tower to C")
        .send("13")
        .wait_for("Moves 1")
        .send("13")
        .wait_for("can't go on the smaller disk 1");
    // A click on A and one on B, a drag from C to B, and then the arrows, Caps Lock and AZERTY.
    game.send("\x1b[<0;14;12M\x1b[<0;14;12m\x1b[<0;40;12M\x1b[<0;40;12m")
        .wait_for("Moves 2");
    game.send("\x1b[<0;66;12M\x1b[<32;50;12M\x1b[<0;40;12m")
        .wait_for("Moves 3");
    game.send("\x1b[D \x1b[D\rBAé\"&\"")
        .wait_for("Solved")
        .wait_for("Perfect");
    assert_eq!(game.send("q").finish(), 0);
    assert!(game.is_restored());

    let stats: serde_json::Value =
        serde_json::from_str(&printed(home.path(), &["stats", "--format", "json"])).unwrap();
    assert_eq!(
        (&stats[0]["moves"], &stats[0]["assisted"], stats.get(1)),
        (&7.into(), &false.into(), None)
    );
    Terminal::hanoi(home.path(), &[])
        .wait_for("Moves 0")
        .send("q")
        .finish();
}

#[test]
fn every_rule_set_is_played_to_its_end_in_one_burst() {
    let home = home();
    for (puzzle, moves) in [
        (&["8"][..], "255"),
        (&["11"], "2,047"),
        (&["4", "--variant", "bicolor"], "67"),
        (&["4", "--variant", "bicolor-easy"], "29"),
        (&["3", "--variant", "adjacent"], "26"),
        (&["4", "--variant", "cyclic"], "59"),
        (&["5", "--pegs", "4"], "13"),
        (&["6", "--pegs", "5"], "15"),
        (&["7", "--pegs", "6"], "17"),
    ] {
        let mut game = Terminal::hanoi(home.path(), puzzle);
        game.wait_for("Moves 0")
            .send(&solution(home.path(), puzzle))
            .wait_for("Solved")
            .wait_for(&format!("Moves {moves}   "));
        game.send("q").finish();
    }
    let table = printed(home.path(), &["stats"]);
    assert_eq!(table.lines().count(), 10);
    assert!(table.lines().all(|row| row.len() <= 80), "{table}");
}

#[test]
fn the_solver_finishes_a_position_that_needs_a_search() {
    let home = home();
    let mut game = Terminal::hanoi(
        home.path(),
        &[
            "watch",
            "9",
            "--pegs",
            "4",
            "--scramble",
            "--seed",
            "3",
            "--speed",
            "1000",
        ],
    );
    game.wait_for("Solved").send("q").finish();
}

#[test]
fn every_way_out_restores_the_terminal_and_saves() {
    let by_key = ["q", "\x03"].map(|key| (Ok(key), 0));
    let by_signal = [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129)]
        .map(|(signal, code)| (Err(signal), code));
    for (way_out, code) in by_key.into_iter().chain(by_signal) {
        let home = home();
        let mut game = one_move_in(home.path());
        match way_out {
            Ok(key) => game.send(key),
            Err(signal) => game.signal(signal),
        };
        assert_eq!(game.finish(), code);
        assert!(game.is_restored(), "{way_out:?}");
        assert_resumes(home.path());
    }
}

#[test]
fn a_closed_terminal_ends_the_game_with_or_without_a_signal() {
    let home = home();
    one_move_in(home.path()).hang_up();
    assert_resumes(home.path());

    // The shell leads the session and ignores the signal, so the game is never sent one.
    let script = format!("trap '' HUP; '{HANOI}' 4; exit");
    let mut game = Terminal::run(command(home.path(), "sh", &["-c", &script]), 80, 24);
    game.wait_for("Moves 0").send("12").wait_for("Moves 1");
    game.hang_up();
    assert_resumes(home.path());
}

#[test]
fn a_killed_game_was_saved_without_being_asked() {
    let home = home();
    let (mut game, file) = (
        one_move_in(home.path()),
        data_folder(home.path()).join("game.txt"),
    );
    game.wait_until("the save", |_| {
        fs::read_to_string(&file).is_ok_and(|text| text.contains("moves AB"))
    });
    game.signal(Signal::KILL).finish();
    assert_resumes(home.path());
}

#[test]
fn ctrl_z_suspends_and_fg_repaints() {
    let home = home();
    let script = "set -m; HANOI 4; echo suspended; read line; fg";
    let mut shell = in_shell(home.path(), script);
    shell
        .wait_for("Moves 0")
        .send("12")
        .wait_for("Moves 1")
        .send("\x1a")
        .wait_for("suspended");
    assert!(shell.is_restored());
    shell
        .send("\n")
        .wait_for("Moves 1")
        .wait_for("goal")
        .send("13")
        .wait_for("Moves 2");
    assert_eq!(shell.send("q").finish(), 0);
    assert!(shell.is_restored());
}

#[test]
fn a_suspended_game_can_be_killed_from_the_shell() {
    let home = home();
    let script = "set -m; HANOI 4; kill %1; while kill -0 %1; do sleep 0.01; done";
    let mut shell = in_shell(home.path(), script);
    shell
        .wait_for("Moves 0")
        .send("12")
        .wait_for("Moves 1")
        .send("\x1a")
        .finish();
    assert!(shell.is_restored());
    assert_resumes(home.path());
}

#[test]
fn pasted_text_and_keys_that_change_nothing_write_nothing() {
    let home = home();
    let mut game = Terminal::hanoi(home.path(), &["--animation", "none"]);
    game.wait_for("q quit")
        .send("\x1b[200~13q+s\x1b[201~z\x1b[<35;5;5M")
        .send("1")
        .wait_for("Holding disk 1");
    assert!(game.text().contains("Moves 0") && game.text().contains("Minimum 7"));
    game.send("q").finish();
    assert_eq!(
        String::from_utf8_lossy(&game.output)
            .matches("\x1b[?2026h")
            .count(),
        2
    );
}

#[test]
fn the_window_can_shrink_and_grow() {
    let home = home();
    let mut game = one_move_in(home.path());
    game.resize(20, 5)
        .wait_for("too small")
        .send("13")
        .resize(160, 45)
        .wait_for("Moves 2")
        .send("q")
        .finish();
}

#[test]
fn the_environment_sets_the_colours_and_the_alphabet() {
    let home = home();
    let output = |variable: &str, value: &str| {
        let mut command = command(home.path(), HANOI, &["3"]);
        command.env(variable, value);
        let mut game = Terminal::run(command, 80, 24);
        game.wait_for("Moves 0")
            .send("m13123213212313")
            .wait_for("Solved")
            .send("q")
            .finish();
        String::from_utf8(game.output).unwrap()
    };
    let codes = |text: &str| -> Vec<String> {
        let sequences = text.split("\x1b[").filter_map(|rest| {
            rest.split_once(char::is_alphabetic).filter(|(codes, _)| {
                rest[codes.len()..].starts_with('m') && !codes.starts_with('>')
            })
        });
        sequences.map(|(codes, _)| codes.to_owned()).collect()
    };
    let uses = |text: &str, form: &str| codes(text).iter().any(|codes| codes.contains(form));
    let (true_colour, indexed, sixteen) = (
        output("COLORTERM", "truecolor"),
        output("COLORTERM", ""),
        output("TERM", "xterm"),
    );
    assert!(uses(&true_colour, "38;2;") && uses(&indexed, "38;5;") && !uses(&indexed, "38;2;"));
    assert!(uses(&sixteen, "32") && !uses(&sixteen, "8;5;"));
    assert!(
        codes(&output("NO_COLOR", "1"))
            .iter()
            .flat_map(|codes| codes.split(';'))
            .all(|code| code.len() == 1)
    );
    assert!(output("LC_ALL", "C").is_ascii() && !indexed.is_ascii());
    assert!(!output("LANG", "en_IN").is_ascii() && output("LANG", "en_US.ISO-8859-1").is_ascii());
    for term in [
        "xterm-kitty",
        "alacritty",
        "foot",
        "xterm-direct",
        "xterm-ghostty",
    ] {
        assert!(uses(&output("TERM", term), "38;2;"), "{term}");
    }
    assert!(!uses(&output("TERM", "vt100"), "3"));
    let is_braille = |symbol| ('⠀'..='⣿').contains(&symbol);
    assert!(indexed.contains(is_braille) && !output("TERM", "linux").contains(is_braille));
}

#[test]
fn a_home_that_cannot_be_written_is_said_to_save_nothing() {
    let home = home();
    let file = home.path().join("file");
    fs::write(&file, "").unwrap();
    let mut game = Terminal::hanoi(&file, &[]);
    game.wait_for("Moves 0")
        .send("13")
        .wait_for("not saved")
        .send("123213212313")
        .wait_for("Solved");
    assert_eq!(game.send("q").finish(), 1);
    game.wait_for("1 win not saved");
}

#[test]
fn a_write_that_fails_midway_keeps_the_last_save() {
    let home = home();
    one_move_in(home.path()).send("q").finish();
    let script = format!("ulimit -f 0; exec '{HANOI}'");
    let mut game = Terminal::run(command(home.path(), "sh", &["-c", &script]), 80, 24);
    game.wait_for("Moves 1")
        .send("13")
        .wait_for("not saved")
        .send("23")
        .wait_for("Moves 3");
    assert_eq!(game.send("q").finish(), 1);
    assert!(!data_folder(home.path()).join(".hanoi-game.txt").exists());
    assert_resumes(home.path());
}

#[test]
fn a_damaged_save_is_set_aside_and_the_game_goes_on() {
    let home = home();
    let folder = data_folder(home.path());
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("game.txt"), b"hanoi game 2\n\xff\x1b[2Jrubbish").unwrap();
    Terminal::hanoi(home.path(), &[])
        .wait_for("is damaged")
        .send("13")
        .wait_for("Moves 1")
        .send("q")
        .finish();
    assert_eq!(
        fs::read(folder.join("game.txt.damaged-1")).unwrap(),
        b"hanoi game 2\n\xff\x1b[2Jrubbish"
    );

    fs::write(folder.join("records.txt"), "hanoi records 9\n").unwrap();
    Terminal::hanoi(home.path(), &[])
        .wait_for("from a newer hanoi")
        .send("q")
        .finish();
}

#[test]
fn a_piped_list_is_watched_with_keys_from_the_terminal() {
    let home = home();
    let script = format!("printf 'A C\\nA C\\n' | '{HANOI}' watch 3 --moves - --paused");
    let mut game = Terminal::run(command(home.path(), "sh", &["-c", &script]), 80, 24);
    game.wait_for("Paused")
        .send(" ")
        .wait_for("from A to C on line 2 is illegal")
        .wait_for("Moves 1");
    assert_eq!(game.send("q").finish(), 0);
}

#[test]
fn the_last_move_of_the_legend_opens_at_once() {
    let home = home();
    let mut game = Terminal::hanoi(
        home.path(),
        &["watch", "64", "--at", "18446744073709551614", "--paused"],
    );
    game.wait_for("Moves 18,446,744,073,709,551,614")
        .wait_for("Paused")
        .send("\x1b[C")
        .wait_for("Solved")
        .send("q")
        .finish();
}

#[test]
fn a_long_listing_stays_off_the_terminal_and_shows_progress_into_a_file() {
    let home = home();
    let mut listing = Terminal::hanoi(home.path(), &["solve", "20"]);
    assert_eq!(listing.finish(), 2);
    assert!(listing.text().contains("1,048,575 moves") && listing.text().contains("--count"));

    let script = format!("'{HANOI}' solve 20 --format pairs > \"$HOME/moves\"");
    let mut listing = Terminal::run(command(home.path(), "sh", &["-c", &script]), 80, 24);
    assert_eq!(listing.finish(), 0);
    assert_eq!(listing.text(), "100%: 1,048,575 of 1,048,575 moves");
}

fn in_shell(home: &Path, script: &str) -> Terminal {
    let script = script.replace("HANOI", &format!("'{HANOI}'"));
    Terminal::run(command(home, "bash", &["--norc", "-c", &script]), 80, 24)
}

fn games_recorded(home: &Path) -> usize {
    printed(home, &["stats", "--format", "csv"]).lines().count() - 1
}

fn hold_the_lock(home: &Path) -> fs::File {
    fs::create_dir_all(data_folder(home)).unwrap();
    let lock = fs::File::create(data_folder(home).join("lock")).unwrap();
    lock.lock().unwrap();
    lock
}

#[test]
fn a_flood_of_mistakes_and_a_quick_quit_lose_nothing() {
    let home = home();
    let mut game = Terminal::hanoi(home.path(), &["20"]);
    game.wait_for("Moves 0");
    for _ in 0..60 {
        game.send(&"122331".repeat(100));
        while game.read(Duration::ZERO, usize::MAX) > Some(0) {}
    }
    assert_eq!(game.send("q").finish(), 0);
    let practice = fs::read_to_string(data_folder(home.path()).join("practice.txt")).unwrap();
    assert!(practice.contains("missed"));
    Terminal::hanoi(home.path(), &["5"])
        .wait_for("Moves 0")
        .send("q")
        .finish();
    Terminal::hanoi(home.path(), &["20", "--resume"])
        .wait_for("Moves 18,000")
        .send("q")
        .finish();
}

#[test]
fn quitting_waits_for_a_held_lock_and_says_so() {
    let home = home();
    let lock = hold_the_lock(home.path());
    let mut game = Terminal::hanoi(home.path(), &["1"]);
    game.wait_for("Moves 0")
        .send("13q")
        .wait_for("hanoi: saving");
    assert!(game.is_restored());
    drop(lock);
    assert_eq!((game.finish(), games_recorded(home.path())), (0, 1));
    assert!(!game.text().contains("not saved"));
}

#[test]
fn a_wait_that_is_given_up_says_what_was_not_saved() {
    let home = home();
    let _lock = hold_the_lock(home.path());
    for (key, words) in [
        ("\x03", "moves or wins are not saved"),
        ("", "1 win not saved"),
    ] {
        let mut game = Terminal::hanoi(home.path(), &["1"]);
        game.wait_for("Moves 0")
            .send("13q")
            .wait_for("hanoi: saving")
            .send(key);
        assert_eq!(game.wait_for(words).finish(), 1);
    }
}

#[test]
fn a_kill_at_any_moment_of_a_win_leaves_either_the_game_or_its_record() {
    for delay in (0..12).map(|step| Duration::from_micros(250 * step)) {
        let home = home();
        Terminal::hanoi(home.path(), &["2"])
            .wait_for("Moves 0")
            .send("1213q")
            .finish();
        let mut game = Terminal::hanoi(home.path(), &[]);
        game.wait_for("Moves 2").send("23");
        std::thread::sleep(delay);
        game.signal(Signal::KILL).finish();
        let mut again = Terminal::hanoi(home.path(), &[]);
        let is_unfinished = again.wait_for("q quit").text().contains("Moves 2");
        again.send("q").finish();
        assert_eq!(games_recorded(home.path()), usize::from(!is_unfinished));
    }
}

#[test]
fn the_keyboard_survives_an_endless_paste_and_unknown_sequences() {
    let home = home();
    let mut game = one_move_in(home.path());
    game.send("\x1b[E")
        .resize(20, 5)
        .wait_for("too small")
        .resize(80, 24)
        .wait_for("Moves 1");
    game.send("\x1b[Z")
        .wait_for("Streak 0")
        .send("\x1b\t\x1b[200~13");
    // A paste is over after a silence, so there has to be one.
    std::thread::sleep(Duration::from_secs(1));
    game.send("?").wait_for("This puzzle");
    assert_eq!(game.send("й").finish(), 0);
    assert_resumes(home.path());
}

#[test]
fn mouse_reports_on_their_way_at_the_end_do_not_reach_the_shell() {
    let home = home();
    let mut shell = in_shell(
        home.path(),
        "HANOI; echo ready; read -r line; echo \"got [$line]\"",
    );
    let mode = shell
        .wait_for("Moves 0")
        .parser
        .screen()
        .mouse_protocol_mode();
    assert_eq!(mode, vt100::MouseProtocolMode::ButtonMotion);
    shell.send("\x1b[<0;14;12Mq");
    shell.wait_until("the question", |shell| shell.output.ends_with(b"l\x1b[c"));
    shell.send("\x1b[<32;15;12M\x1b[<32;16;12M\x1b[?62c");
    shell
        .wait_for("ready")
        .send("typed\n")
        .wait_for("got [typed]")
        .finish();
}

#[test]
fn ctrl_z_with_no_shell_to_go_to_leaves_the_game_running() {
    let home = home();
    let mut game = one_move_in(home.path());
    game.send("\x1a")
        .wait_for("can't be suspended")
        .signal(Signal::TSTP);
    assert_eq!(game.send("13").wait_for("Moves 2").send("q").finish(), 0);
}

#[test]
fn a_game_started_in_the_background_can_be_killed_or_brought_forward() {
    let home = home();
    let start = "set -m; HANOI 4 & until jobs -s | grep -q .; do sleep 0.01; done";
    let kill = "kill %1; while kill -0 %1; do sleep 0.01; done";
    in_shell(home.path(), &format!("{start}; {kill}")).finish();
    let mut shell = in_shell(home.path(), &format!("{start}; fg"));
    assert_eq!(
        shell
            .wait_for("Moves 0")
            .send("12")
            .wait_for("Moves 1")
            .send("q")
            .finish(),
        0
    );
}

#[test]
fn a_size_of_zero_is_taken_from_the_environment_or_is_80_by_24() {
    let home = home();
    for (setting, last_row) in [("COLUMNS=50 LINES=14", 13), ("-u COLUMNS -u LINES", 23)] {
        let mut game = in_shell(
            home.path(),
            &format!("stty cols 0 rows 0; env {setting} HANOI"),
        );
        let text = game.wait_for("q quit").text();
        assert_eq!(
            text.lines().position(|line| line.contains("q quit")),
            Some(last_row)
        );
        game.send("q").finish();
    }
}

#[test]
fn a_terminal_with_no_alternate_screen_is_left_clear() {
    let home = home();
    let mut game = one_move_in(home.path());
    game.send("q").finish();
    let output = String::from_utf8_lossy(&game.output)
        .replace("\x1b[?1049h", "")
        .replace("\x1b[?1049l", "");
    let mut console = vt100::Parser::default();
    console.process(output.as_bytes());
    assert_eq!(console.screen().contents().trim(), "");
}

#[test]
fn flags_and_a_named_theme_win_over_the_environment() {
    let home = home();
    for flag in ["--theme light", "--colours 256"] {
        let script = format!("NO_COLOR=1 LC_ALL=C HANOI {flag} --no-ascii");
        let mut game = in_shell(home.path(), &script);
        game.wait_for("▆").send("q").finish();
        assert!(String::from_utf8_lossy(&game.output).contains("38;5;"));
    }
}

#[test]
fn stats_give_the_time_of_each_move_and_the_next_game_has_a_ghost() {
    let home = home();
    let mut game = Terminal::hanoi(home.path(), &["2"]);
    game.wait_for("Moves 0")
        .send("12")
        .wait_for("Moves 1")
        .wait_until("the clock", |game| !game.text().contains("Time 0:00.0"))
        .send("1323")
        .wait_for("Perfect");
    game.send("q").finish();
    let stats: serde_json::Value =
        serde_json::from_str(&printed(home.path(), &["stats", "--format", "json"])).unwrap();
    let times: Vec<u64> = serde_json::from_value(stats[0]["times"].clone()).unwrap();
    assert!(
        times.len() == 3 && times[0] == 0 && times[1] >= 100 && times.is_sorted(),
        "{times:?}"
    );
    Terminal::hanoi(home.path(), &["2"])
        .wait_for("Ghost +0.00")
        .send("q")
        .finish();
    Terminal::hanoi(home.path(), &["--players", "2"])
        .wait_for("Player 1")
        .send("q")
        .finish();
    Terminal::hanoi(home.path(), &["practice", "--rush"])
        .wait_for("Score 0")
        .send("q")
        .finish();
}
