//! What the game asks of a terminal, and what it does with the answers.

#![cfg(unix)]

mod support;

use support::{HANOI, Terminal, command};
use tempfile::TempDir;

const LIGHT_XTERM: &str =
    "\x1b]11;rgb:ffff/ffff/ffff\x07\x1bP>|XTerm(379)\x1b\\\x1b[6;20;10t\x1b[?64c";

fn silent(home: &TempDir, arguments: &[&str]) -> Terminal {
    let mut game = Terminal::hanoi(home.path(), arguments);
    game.answers = None;
    game.wait_for("quit");
    game
}

fn sent(game: &Terminal) -> String {
    String::from_utf8_lossy(&game.output).into_owned()
}

/// The colour of the word "Moves".
fn text_colour(game: &Terminal) -> vt100::Color {
    let (row, line) = game
        .parser
        .screen()
        .rows(0, 80.try_into().unwrap())
        .enumerate()
        .find(|(_, line)| line.contains("Moves"))
        .unwrap();
    let column = line.find("Moves").unwrap();
    game.parser
        .screen()
        .cell(row as u16, column as u16)
        .unwrap()
        .fgcolor()
}

#[test]
fn the_first_frame_does_not_wait_and_the_answers_bring_one_more() {
    let home = TempDir::new().unwrap();
    let mut game = silent(&home, &[]);
    assert!(matches!(text_colour(&game), vt100::Color::Idx(_)));
    game.send(LIGHT_XTERM).wait_until("24-bit colour", |game| {
        matches!(text_colour(game), vt100::Color::Rgb(..))
    });
    assert!(game.text().contains("Moves 0"));
    game.send("q").finish();
    assert_eq!(sent(&game).matches("\x1b[?2026h").count(), 2);
}

#[test]
fn a_switch_from_light_to_dark_is_followed() {
    let home = TempDir::new().unwrap();
    let mut game = silent(&home, &[]);
    game.send(LIGHT_XTERM).wait_until("24-bit colour", |game| {
        matches!(text_colour(game), vt100::Color::Rgb(..))
    });
    let on_light = text_colour(&game);
    game.send("\x1b[?997;1n")
        .wait_until("the question", |game| {
            sent(game).matches("\x1b]11;?").count() == 2
        });
    game.send("\x1b]11;rgb:0/0/0\x1b\\\x1b[?64c")
        .wait_until("other colours", |game| text_colour(game) != on_light);
    game.send("q").finish();
    assert!(sent(&game).contains("\x1b[?2031h") && sent(&game).contains("\x1b[?2031l"));
}

#[test]
fn flags_win_over_the_answers() {
    let home = TempDir::new().unwrap();
    let mut game = silent(&home, &["--colours", "256", "--background", "dark"]);
    let before = text_colour(&game);
    game.send(LIGHT_XTERM).send("1").wait_for("Holding");
    assert_eq!(text_colour(&game), before);
    game.send("q").finish();
}

#[test]
fn answers_that_come_after_a_quick_quit_do_not_reach_the_shell() {
    let home = TempDir::new().unwrap();
    let script = format!("'{HANOI}'; echo ready; read -r line; echo \"got [$line]\"");
    let mut shell = Terminal::run(command(home.path(), "sh", &["-c", &script]), 80, 24);
    shell.answers = None;
    shell.wait_for("quit").send("q\x1b[?1;2c");
    // GNU screen gives the attributes itself, and relays the colour later.
    std::thread::sleep(std::time::Duration::from_millis(100));
    shell
        .send("\x1b]11;rgb:0/0/0\x07")
        .wait_for("ready")
        .send("typed\n")
        .wait_for("got [typed]")
        .finish();
}

#[test]
fn modes_that_another_program_has_left_on_are_turned_off() {
    let home = TempDir::new().unwrap();
    let script = format!("printf '\\033=\\033[5;9r\\033[?6h'; '{HANOI}'");
    let mut game = Terminal::run(command(home.path(), "sh", &["-c", &script]), 80, 24);
    game.wait_for("quit");
    assert!(!game.parser.screen().application_keypad());
    assert!(game.text().lines().next().unwrap().contains("Play"));
    for code in ["\x1b[>0u", "\x1b[>4;0m", "\x1b[4l"] {
        assert!(sent(&game).contains(code), "{code:?}");
    }
    game.send("q").finish();
}

#[test]
fn the_hidden_cursor_is_on_the_peg_that_is_pointed_at_and_on_the_chosen_row() {
    let home = TempDir::new().unwrap();
    let line_from_the_cursor = |game: &Terminal| {
        let screen = game.parser.screen();
        let (row, column) = screen.cursor_position();
        assert!(screen.hide_cursor());
        screen.contents_between(row, column.saturating_sub(6), row + 1, 0)
    };
    let mut game = silent(&home, &[]);
    for (keys, text) in [("\x1b[D", "C "), ("n\x1b[B", "Rules"), ("\t\t\x1b[B", "▶ ")] {
        game.send(keys).wait_until(text, |game| {
            line_from_the_cursor(game)
                .chars()
                .take(16)
                .collect::<String>()
                .contains(text)
        });
    }
    game.send("q").finish();
}
