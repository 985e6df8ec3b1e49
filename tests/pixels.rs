//! The toy in pixels, as a terminal would receive it.

#![cfg(unix)]

mod support;

use std::time::Duration;

use rustix::process::Signal;
use support::pictures::{CELL, KITTY, Pictures};
use support::{HANOI, Terminal, command};
use tempfile::TempDir;

impl Terminal {
    fn kitty(home: &TempDir, arguments: &[&str]) -> Self {
        let mut game = Self::hanoi(home.path(), arguments);
        game.answers = Some(KITTY);
        game
    }

    fn pictures(&self) -> Pictures {
        Pictures::after(&self.output)
    }

    /// Images are sent between frames, so the output needn't end with one.
    fn has_whole_frame(&self) -> bool {
        let last = |code: &[u8]| self.output.windows(8).rposition(|it| it == code);
        last(b"\x1b[?2026h") < last(b"\x1b[?2026l")
    }

    fn wait_for_pixels(&mut self) -> &mut Self {
        self.wait_until("pixels", |game| {
            game.has_whole_frame()
                && !game.text().contains('▅')
                && !game.pictures().placements.is_empty()
        })
    }

    /// The sprites that aren't on screen yet come after the first pixels. The clock must be still.
    fn wait_for_every_sprite(&mut self) -> &mut Self {
        self.wait_for_pixels();
        while self.read(Duration::from_secs(1), usize::MAX).unwrap() > 0 {}
        self
    }

    fn wait_for_no_pixels(&mut self) -> &mut Self {
        self.wait_until("no pixels", |game| game.pictures().placements.is_empty())
    }

    fn find(&self, text: &str) -> (i64, i64) {
        let rows = self.parser.screen().rows(0, 80.try_into().unwrap());
        let place = |(row, line): (i64, String)| {
            Some((line[..line.find(text)?].chars().count() as i64, row))
        };
        (0..).zip(rows).find_map(place).unwrap()
    }
}

#[test]
fn only_the_terminals_that_are_known_get_graphics() {
    let named = |name: &str| &*KITTY.replace("kitty(0.26.5)", name).leak();
    let no_cell_size = &*KITTY.replace("\x1b[6;24;12t", "").leak();
    let huge_cells = &*KITTY.replace("24;12t", "9000;9000t").leak();
    for (answers, setting, has_pixels) in [
        (KITTY, "", true),
        (named("ghostty 1.1"), "", true),
        (named("Konsole 22.12.3"), "", true),
        (named("WezTerm 2024"), "--graphics=pixels", true),
        (named("WezTerm 2024"), "", false),
        (named("XTerm(379)"), "", false),
        (named("tmux 3.3a"), "TERM=xterm-kitty", false),
        (named("tmux 3.3a"), "TMUX=1 --graphics=pixels", false),
        (KITTY, "TERM=screen-256color --graphics=pixels", false),
        (no_cell_size, "", false),
        (huge_cells, "", false),
        (KITTY, "STY=1", false),
        (KITTY, "NO_COLOR=1", false),
        (KITTY, "--ascii", false),
        (KITTY, "--graphics=cells", false),
        (KITTY, "--blind", false),
    ] {
        let home = TempDir::new().unwrap();
        let mut hanoi = command(home.path(), HANOI, &["3"]);
        for setting in setting.split(' ') {
            if setting.starts_with("--") {
                hanoi.arg(setting);
            } else if let Some((name, value)) = setting.split_once('=') {
                hanoi.env(name, value);
            }
        }
        let mut game = Terminal::run(hanoi, 80, 24);
        game.answers = Some(answers);
        if has_pixels {
            game.wait_for_pixels();
        }
        game.wait_for("quit")
            .send("13")
            .wait_for("0:00.4")
            .send("q")
            .finish();
        let has_graphics = game.output.windows(3).any(|code| code == b"\x1b_G");
        assert_eq!(has_graphics, has_pixels, "{answers:?} {setting}");
    }
}

#[test]
fn pixels_that_are_asked_for_wait_until_the_terminal_can_have_said_that_it_is_tmux() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::hanoi(home.path(), &["3", "--graphics=pixels"]);
    game.answers = None;
    game.wait_for("quit").send("13").wait_for("0:00.1");
    game.send(&KITTY.replace("kitty(0.26.5)", "tmux 3.3a"));
    game.wait_for("0:01").send("q").finish();
    assert!(!game.output.windows(3).any(|code| code == b"\x1b_G"));

    let mut silent = Terminal::hanoi(home.path(), &["3", "--graphics=pixels"]);
    silent.answers = None;
    silent.wait_for_pixels().send("q").finish();
}

#[test]
fn the_change_to_pixels_moves_nothing_and_a_still_board_sends_nothing() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::hanoi(home.path(), &["5"]);
    game.answers = None;
    let words = |game: &Terminal| {
        let rows = game.parser.screen().rows(0, 80.try_into().unwrap());
        let blank = |row: String| {
            row.replace(
                |it| it == '·' || it == '░' || ('▀'..='▟').contains(&it),
                " ",
            )
        };
        rows.map(|row| blank(row).trim_end().to_owned())
            .collect::<Vec<_>>()
    };
    let in_cells = words(game.wait_for("quit"));
    assert_eq!(words(game.send(KITTY).wait_for_pixels()), in_cells);
    let frames = |game: &Terminal| {
        let starts = game.output.windows(8);
        starts.filter(|code| code == b"\x1b[?2026h").count()
    };
    let drawn = frames(&game);
    assert_eq!(frames(game.wait_for_every_sprite()), drawn);
}

#[test]
fn a_whole_game_sends_no_more_images_and_its_result_is_clear_of_them() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::kitty(&home, &["6", "--from", "CCCCAA"]);
    let sent = game.wait_for_every_sprite().pictures().images_sent;
    game.send("hhh121323").wait_for("Solved");
    while game.read(Duration::from_millis(400), usize::MAX) != Some(0) {}
    let pictures = game.pictures();
    assert_eq!(pictures.images_sent, sent);
    let ((left, top), (right, bottom)) = (game.find("╭"), game.find("╯"));
    for row in top..=bottom {
        assert!((left..=right).all(|column| !pictures.touch_cell(column, row)));
    }
    assert!(pictures.touch_cell(game.find("goal").0, bottom));
}

#[test]
fn a_peg_is_in_front_of_a_rings_far_side_and_behind_its_near_side() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::kitty(&home, &["1"]);
    let pictures = game.wait_for_pixels().pictures();
    let middle = (game.find("A [1]").0 + 3) * CELL.0 + CELL.0 / 2;
    let is_red = |x: i64, y: i64| {
        let colour = pictures.colour_at(x, y);
        colour.is_some_and(|[red, green, _]| red > 120 && green < red / 2)
    };
    let beside = middle + 2 * CELL.0;
    let ring: Vec<i64> = (0..24 * CELL.1).filter(|&y| is_red(beside, y)).collect();
    let (far_side, near_side) = (ring[0], ring[ring.len() - 4]);
    assert!(pictures.colour_at(middle, far_side).is_some() && !is_red(middle, far_side));
    assert!(is_red(middle, near_side));
}

#[test]
fn no_picture_shows_through_anything_else() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::kitty(&home, &["4"]);
    let sent = game.wait_for_every_sprite().pictures().images_sent;
    game.send("13");
    for (there, back) in [("p", "p"), ("l", "\x1b")] {
        game.send(there)
            .wait_for_no_pixels()
            .send(back)
            .wait_for_pixels();
    }
    assert_eq!(game.pictures().images_sent, sent);

    // These have pictures of their own, which must take the place of the board's.
    let board = game.pictures().arrangement();
    for (there, title, back) in [("?", "How to play", "?"), ("n", "New game", "\x1b")] {
        game.send(there).wait_for(title).wait_for_pixels();
        assert!(
            game.pictures()
                .arrangement()
                .iter()
                .all(|it| !board.contains(it))
        );
        game.send(back).wait_for("Moves").wait_for_pixels();
    }
}

#[test]
fn a_repaint_brings_the_pictures_back_and_a_dragged_edge_sends_few() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::kitty(&home, &["4"]);
    let before = game.wait_for_every_sprite().pictures();
    game.send("\x0c").wait_for_no_pixels().wait_for_pixels();
    assert_eq!(game.pictures().arrangement(), before.arrangement());
    for width in (80..110).rev() {
        game.resize(width, 24)
            .read(Duration::from_millis(10), usize::MAX);
    }
    let after = game.wait_for_no_pixels().wait_for_pixels().pictures();
    assert_eq!(after.arrangement(), before.arrangement());
    assert!(after.images_sent < 5 * before.images_sent);
}

#[test]
fn every_way_out_frees_the_images() {
    let ways: [fn(&mut Terminal) -> &mut Terminal; 3] = [
        |game| game.send("q"),
        |game| game.send("\x03"),
        |game| game.signal(Signal::TERM),
    ];
    for way_out in ways {
        for is_midway in [true, false] {
            let home = TempDir::new().unwrap();
            let mut game = Terminal::kitty(&home, &["8"]);
            if is_midway {
                game.wait_until("an image", |game| game.pictures().images_sent > 0);
            } else {
                game.wait_for_pixels();
            }
            way_out(&mut game).finish();
            assert!(game.is_restored() && game.pictures().images.is_empty());
        }
    }
}

#[test]
fn a_suspended_game_takes_its_pictures_away_and_brings_them_back() {
    let home = TempDir::new().unwrap();
    let mut shell = Terminal::run(command(home.path(), "sh", &["-i"]), 80, 24);
    shell.answers = Some(KITTY);
    shell.send(&format!("{HANOI} 4\n")).wait_for_pixels();
    shell.send("\x1a").wait_for("Stopped");
    assert!(shell.pictures().images.is_empty());
    shell
        .send("fg\n")
        .wait_for_pixels()
        .send("q")
        .wait_for_no_pixels();
    shell.signal(Signal::KILL);
}

#[test]
fn the_tallest_tower_is_drawn_in_pixels_and_its_motion_sends_none() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::kitty(&home, &["watch", "64", "--paused"]);
    let sent = game.wait_for_every_sprite().pictures().images_sent;
    game.send(" ").wait_for("Moves 2");
    assert!(sent > 128 && game.pictures().images_sent == sent);
}

#[test]
fn quitting_just_after_a_repaint_frees_the_images() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::kitty(&home, &["4"]);
    game.wait_for_pixels().send("\x0cq").finish();
    assert!(game.pictures().images.is_empty());
}

#[test]
fn a_slow_link_stays_with_characters() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::kitty(&home, &["8"]);
    let is_broken_off = |output: &[u8]| output.windows(10).any(|code| code == b"Gm=0,q=2;\x1b");
    while !is_broken_off(&game.output) {
        assert!(game.output.len() < 150_000);
        std::thread::sleep(Duration::from_millis(20));
        game.read(Duration::from_secs(20), 200);
    }
    game.send("13").wait_for("Moves 1").send("q").finish();
    assert!(!game.output.windows(4).any(|code| code == b"Ga=p"));
}
