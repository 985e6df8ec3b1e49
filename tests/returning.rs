//! What the real program remembers from one run to the next, and from one day to the next.

#![cfg(unix)]

mod support;

use std::fs;
use std::time::{SystemTime, UNIX_EPOCH};

use support::{HANOI, Terminal, command};
use tempfile::TempDir;

#[test]
fn a_bare_start_goes_on_with_the_last_puzzle_and_mentions_the_daily() {
    let home = TempDir::new().unwrap();
    Terminal::hanoi(home.path(), &["2"])
        .wait_for("Moves 0")
        .send("121323q")
        .finish();
    let mut game = Terminal::hanoi(home.path(), &[]);
    game.wait_for("Minimum 3")
        .wait_for("daily")
        .send("q")
        .finish();
}

#[test]
fn chosen_keys_are_remembered_and_the_settings_file_is_left_alone() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("mine.toml");
    fs::write(&file, "disks = 4 # mine\n").unwrap();
    let open = |more: &[&str]| {
        Terminal::hanoi(
            home.path(),
            &[&["--config", file.to_str().unwrap()], more].concat(),
        )
    };
    open(&[])
        .wait_for("Moves 0")
        .send("n\x1b[A\x1b[C\x1b[C")
        .wait_for("home-row")
        .send("\x03")
        .finish();
    open(&[]).wait_for("d→B").send("q").finish();
    open(&["--preset", "standard"])
        .wait_for("1 2 3 move")
        .send("q")
        .finish();
    assert_eq!(fs::read_to_string(file).unwrap(), "disks = 4 # mine\n");
}

#[test]
fn the_line_to_share_is_printed_after_a_quick_quit_and_midnight_opens_the_next_daily() {
    const DAY: i64 = 24 * 60 * 60;
    let home = TempDir::new().unwrap();
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_secs() as i64;
    // Opens the game in a time zone where the day is so many seconds old.
    let open_at = |time_of_day: i64, arguments: &[&str]| {
        let ahead = time_of_day - now % DAY;
        let (sign, seconds) = (if ahead > 0 { '-' } else { '+' }, ahead.abs());
        let zone = format!(
            "XXX{sign}{}:{:02}:{:02}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        );
        let mut hanoi = command(home.path(), HANOI, arguments);
        hanoi.env("TZ", zone);
        Terminal::run(hanoi, 80, 24)
    };
    let mut daily = open_at(DAY / 2, &["practice", "--daily"]);
    daily.wait_for("Moves 0").send("s\x1b[Fq").finish();
    assert!(daily.text().contains(", auto-solved"), "{}", daily.text());
    open_at(DAY - 3, &["practice"])
        .wait_for("streak 1")
        .send("q")
        .finish();
}

#[cfg(target_os = "linux")]
#[test]
fn a_win_on_a_full_disk_is_recorded_once_when_the_game_is_won_again() {
    let home = TempDir::new().unwrap();
    let play = |arguments: &[&str], keys: &str| {
        Terminal::hanoi(home.path(), arguments)
            .wait_for("Moves")
            .send(keys)
            .finish();
    };
    play(&["9"], &("1331".repeat(200) + "q"));
    play(&["3"], "131232132123q");

    // A record fits within this limit on the size of files, and the long game doesn't.
    let script = format!("ulimit -f 1; exec {HANOI} 3 --resume");
    let mut full = Terminal::run(command(home.path(), "sh", &["-c", &script]), 80, 24);
    full.wait_for("Moves 6")
        .send("13")
        .wait_for("Solved")
        .send("q")
        .finish();
    assert!(full.text().contains("1 win not saved"), "{}", full.text());

    play(&["3", "--resume"], "13q");
    let records = fs::read_to_string(home.path().join(".local/share/hanoi/records.txt")).unwrap();
    assert_eq!(records.matches("classic 3 AAA CCC").count(), 1);
}

#[test]
fn a_second_window_waits_for_a_game_until_the_first_is_killed() {
    let home = TempDir::new().unwrap();
    let file = home.path().join(".local/share/hanoi/game.txt");
    let mut first = Terminal::hanoi(home.path(), &["2"]);
    first.wait_for("Moves 0").send("12");
    first.wait_until("the save", |_| file.exists());
    let mut second = Terminal::hanoi(home.path(), &[]);
    second
        .wait_for("another window")
        .send("21n")
        .wait_for("New game");
    second.send("n").wait_for("another window");
    first.signal(rustix::process::Signal::KILL).finish();
    second
        .wait_for("You can go on")
        .send("1323")
        .wait_for("Perfect");
    assert_eq!(second.send("q").finish(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn not_saved_shows_until_the_cause_is_gone_and_then_all_is_stored() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join(".local/share/hanoi");
    fs::create_dir_all(folder.join("lock")).unwrap();
    let mut game = Terminal::hanoi(home.path(), &["1"]);
    game.wait_for("Moves 0")
        .send("13")
        .wait_for("1 win not saved");
    game.send("r13").wait_for("2 wins not saved");
    fs::remove_dir(folder.join("lock")).unwrap();
    game.wait_until("the save", |game| !game.text().contains("not saved"));
    assert_eq!(game.send("q").finish(), 0);
    let records = fs::read_to_string(folder.join("records.txt")).unwrap();
    assert_eq!(records.lines().count(), 3);
}

#[test]
fn the_log_gains_the_terminals_replies_and_the_stores_errors() {
    let home = TempDir::new().unwrap();
    let log = home.path().join("log");
    fs::write(&log, "earlier\n").unwrap();
    let mut hanoi = command(&log, HANOI, &[]);
    hanoi.env("HANOI_LOG", &log);
    let mut game = Terminal::run(hanoi, 80, 24);
    game.wait_for("Moves 0")
        .send("13")
        .wait_for("not saved")
        .send("q")
        .finish();
    let text = fs::read_to_string(log).unwrap();
    for words in [
        "earlier",
        "replied: Attributes",
        "Indexed colour",
        "not saved",
    ] {
        assert!(text.contains(words), "{text}");
    }
}
