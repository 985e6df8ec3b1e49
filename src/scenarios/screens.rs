//! Whole screens as snapshots. After a deliberate change, `INSTA_UPDATE=always cargo test` rewrites
//! them, and the diff is the review.

use super::*;
use crate::view::theme::background::{Background, CREAM, DEFAULT_DARK};
use crate::view::theme::colour::Rgb;

/// Every kind of screen, by name.
pub fn gallery() -> Vec<(&'static str, Rig)> {
    let imperfect = "122113123213212313";
    let scenes = [
        ("first-game", Rig::play(classic(3)), ""),
        ("holding", Rig::play(classic(5)), "1312321<right>"),
        ("hint", Rig::play(classic(5)), "o12hhh"),
        ("chain", Rig::play(between("BACACC", "CCCCCC")), "hh"),
        (
            "chain-folded",
            Rig::play(standard(Variant::Cyclic, 3, 30)),
            "hh",
        ),
        ("chain-quiz", Rig::practice(), "<pagedown><up><enter>32"),
        (
            "wrong-answer",
            Rig::practice(),
            "<down><down><down><enter>12",
        ),
        ("win", Rig::play(classic(3)), imperfect),
        ("review", Rig::play(classic(3)), &format!("{imperfect}v")),
        (
            "tower",
            Rig::play(classic(5)).with_towers(3),
            "1<up><right>",
        ),
        (
            "three-steps",
            Rig::play(classic(4)).with_towers(3),
            "1<up>2132<up>3",
        ),
        ("tower-hint", Rig::play(classic(4)).with_towers(3), "hhh"),
        ("goal", Rig::play(between("ABCAB", "CCBAA")), ""),
        ("map", Rig::play(classic(3)), "1213233121m"),
        ("watch", Rig::watch(classic(5), 4), ""),
        ("recursion", Rig::watch(classic(5), 4), "t"),
        ("code", Rig::watch(classic(4), 4), ";////"),
        ("binary", Rig::watch(classic(5), 12), "0"),
        (
            "recursion-mid-game",
            Rig::play(between("BACAB", "CCCCC")),
            "st <right><right>",
        ),
        (
            "sixty-four",
            Rig::watch(classic(64), 12_345_678_901_234_567_890),
            "",
        ),
        ("bicolor", Rig::play(standard(Variant::Bicolor, 3, 4)), "13"),
        (
            "cyclic",
            Rig::watch(standard(Variant::Cyclic, 3, 4), 9),
            "t",
        ),
        (
            "adjacent",
            Rig::play(standard(Variant::Adjacent, 3, 3)),
            "1223m",
        ),
        (
            "six-pegs",
            Rig::watch(standard(Variant::Classic, 6, 5), 3),
            "",
        ),
        ("new-game", Rig::play(classic(4)), "n<down><right>"),
        (
            "unfinished-games",
            Rig::play(classic(4)),
            "1213+13x<right> <left> 12n<up>",
        ),
        ("help", Rig::play(classic(3)), "?"),
        ("legend", Rig::play(classic(3)), "l"),
        ("practice", Rig::practice(), ""),
        ("lesson", Rig::start(Entry::Lesson(2)), "13"),
        ("course", Rig::practice(), "<right>"),
        ("ladder", Rig::start(Entry::Rung(0)), "3123131231<esc>"),
        ("rung", Rig::start(Entry::Rung(32)), "3243h"),
        ("today", Rig::start(Entry::Today), ""),
        ("progress", Rig::start(Entry::Rung(0)), "3123131231<tab>"),
        ("summary", with_a_round_done(), ""),
        (
            "records",
            Rig::play(classic(3)),
            &format!("{imperfect}r{THREE_DISKS}<shift-tab><right>"),
        ),
    ];
    let settle = |(name, mut rig, keys): (&'static str, Rig, &str)| {
        rig.keys(keys).wait(2000);
        (name, rig)
    };
    let scenes = scenes.into_iter().chain(timed_scenes());
    scenes.map(settle).collect()
}

fn with_a_round_done() -> Rig {
    let mut rig = Rig::start(Entry::Today);
    rig.miss().go_on();
    for _ in 0..2 {
        rig.answer_right().go_on();
    }
    rig
}

/// The screens that need games with times behind them.
fn timed_scenes() -> [(&'static str, Rig, &'static str); 9] {
    let after_two_games = || {
        let mut rig = Rig::play(classic(3));
        rig.play_timed(&[0, 700, 500, 1900, 600, 400, 300])
            .keys("r");
        rig.play_timed(&[0, 400, 300, 1200, 900, 400, 200]);
        rig
    };
    let relay = || Rig::relay(classic(3));
    let mut finished_relay = relay();
    finished_relay
        .keys("1332")
        .play_timed(&[900, 500, 1900, 600, 400, 300, 200]);
    let mut daily = Rig::start(Entry::Daily);
    daily
        .play_timed(&[500; 4])
        .answer_wrong()
        .play_timed(&[800; 24]);
    let mut rush = Rig::start(Entry::Rush);
    rush.play_best(9).answer_wrong();
    [
        ("result", after_two_games(), ""),
        ("ghost", after_two_games(), "r1312"),
        (
            "records-with-times",
            after_two_games(),
            "<shift-tab><right>",
        ),
        ("paused", Rig::play(classic(4)), "12p"),
        ("relay", relay(), "13"),
        ("relay-result", finished_relay, ""),
        ("daily-result", daily, ""),
        ("rush", Rig::start(Entry::Rush), ""),
        ("rush-result", rush, "<esc>"),
    ]
}

#[test]
fn screens_look_as_they_did() {
    for (name, mut rig) in gallery() {
        let sizes = [(80, 24), (40, 12), (160, 45)];
        let mut pictures = sizes
            .map(|(width, height)| {
                format!(
                    "--- {width}x{height}\n{}",
                    rig.resize(width, height).screen()
                )
            })
            .concat();
        rig.theme = Theme::new(
            ThemeName::Mono,
            Background::Unknown,
            Depth::None,
            Glyphs::Ascii,
        );
        pictures += &format!("--- ASCII\n{}", rig.resize(80, 24).screen());
        assert_snapshot(name, &pictures);
    }
}

#[test]
fn no_footer_touches_the_edge() {
    for (name, mut rig) in gallery() {
        for (width, height) in [(30, 10), (40, 12), (61, 20), (80, 24), (120, 35)] {
            let screen = rig.resize(width, height).screen();
            let footer = screen.lines().last().unwrap();
            let is_inside = footer.starts_with(' ') && footer.chars().count() < width.into();
            assert!(is_inside && footer.ends_with("quit"), "{name}: {footer:?}");
        }
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_symbol() {
    for (name, mut rig) in gallery() {
        let questions = rig.screen().matches('?').count();
        rig.theme = theme(Background::Unknown, Depth::True, Glyphs::Ascii);
        let screen = rig.screen();
        assert!(
            screen.is_ascii() && screen.matches('?').count() == questions,
            "{name}\n{screen}"
        );
    }
}

#[test]
fn colours_stay_within_the_terminals_depth() {
    let themes = [
        ThemeName::Default,
        ThemeName::Light,
        ThemeName::ColourBlindSafe,
        ThemeName::Mono,
    ];
    for (name, mut rig) in gallery() {
        for (theme, depth) in themes.into_iter().flat_map(|theme| {
            [Depth::None, Depth::Sixteen, Depth::Indexed].map(|depth| (theme, depth))
        }) {
            rig.theme = Theme::new(theme, Background::Unknown, depth, Glyphs::Unicode);
            rig.draw();
            let is_allowed = |colour| match colour {
                Color::Indexed(index) => {
                    theme != ThemeName::Mono
                        && depth
                            == if index < 16 {
                                Depth::Sixteen
                            } else {
                                Depth::Indexed
                            }
                }
                other => other == Color::Reset,
            };
            assert!(
                rig.buffer
                    .content
                    .iter()
                    .all(|cell| is_allowed(cell.fg) && is_allowed(cell.bg)),
                "{name} {theme:?} {depth:?}"
            );
        }
    }
}

pub fn rgb(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(red, green, blue) => Some(Rgb([red, green, blue])),
        Color::Indexed(index) => Some(Rgb::indexed(index)),
        _ => None,
    }
}

#[test]
fn all_text_keeps_its_contrast() {
    let solarized_dark = Rgb([0x00, 0x2b, 0x36]);
    let grounds = [
        (
            Background::Unknown,
            &[DEFAULT_DARK, CREAM, Rgb::WHITE][..],
            3.0,
        ),
        (Background::Dark(DEFAULT_DARK), &[DEFAULT_DARK], 4.5),
        (Background::Dark(solarized_dark), &[solarized_dark], 4.5),
        (Background::Light(Rgb::WHITE), &[Rgb::WHITE], 4.5),
        (Background::Light(CREAM), &[CREAM], 4.5),
    ];
    let is_a_picture = |symbol| ('▀'..='▟').contains(&symbol) || " ━".contains(symbol);
    let mut scenes = gallery();
    scenes.push(("blends", Rig::play(classic(11))));
    for (name, mut rig) in scenes {
        for (background, backgrounds, least) in grounds {
            for theme in [ThemeName::Default, ThemeName::ColourBlindSafe] {
                for depth in [Depth::True, Depth::Indexed] {
                    rig.theme = Theme::new(theme, background, depth, Glyphs::Unicode);
                    rig.draw();
                    for cell in &rig.buffer.content {
                        let is_text = !cell.symbol().starts_with(is_a_picture);
                        let is_clear = match (rgb(cell.fg).filter(|_| is_text), rgb(cell.bg)) {
                            (Some(ink), Some(fill)) => ink.contrast(fill) >= least,
                            (Some(ink), None) => {
                                backgrounds.iter().all(|&it| ink.contrast(it) >= least)
                            }
                            // The terminal's own ink may be any colour.
                            (None, fill) => fill.is_none() || !is_text,
                        };
                        assert!(
                            is_clear,
                            "{name} {theme:?} {background:?} {depth:?} {cell:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn any_count_shows_whole_at_80_by_24() {
    for disks in 1..=64 {
        let mut watching = Rig::watch(classic(disks), 0);
        for rig in [
            Rig::play(classic(disks)).keys("oh"),
            Rig::play(classic(disks)).keys("m"),
            watching.keys("<end><left>"),
        ] {
            rig.wait(500).lacks("too small");
        }
        // The top disk of a stack that is whole has its number on it, or over it.
        let screen = Rig::play(classic(disks)).screen();
        let board = screen.lines().skip(1).take(16);
        assert_eq!(
            board
                .map(|row| row.replace(|symbol: char| !symbol.is_ascii_digit(), ""))
                .find(|number| !number.is_empty())
                .as_deref(),
            Some("1"),
            "{screen}"
        );
    }
    Rig::play(standard(Variant::Classic, 6, 64))
        .lacks("too small")
        .shows("F [6] goal");
    Rig::play(standard(Variant::Bicolor, 3, 32)).lacks("too small");
}

#[test]
fn a_window_too_small_says_so_and_the_game_goes_on() {
    Rig::play(classic(3))
        .resize(20, 6)
        .shows("too small")
        .keys(THREE_DISKS)
        .resize(80, 24)
        .shows("Solved");
}

/// Each frame is followed by a letter for the style of every cell, and by what the letters mean.
#[test]
fn colours_and_disks_in_flight_look_as_they_did() {
    let scenes = [
        ("colour-flight", classic(4), "121", 70),
        ("colour-refusal", classic(3), "o1212", 130),
        ("colour-win", classic(2), "121323", 900),
        ("colour-bicolor", standard(Variant::Bicolor, 3, 2), "13", 90),
    ];
    let letters = || ('a'..='z').chain('A'..='Z').chain('À'..='ž');
    for (name, puzzle, keys, millis) in scenes {
        let mut rig = Rig::play(puzzle);
        let mut picture = rig.resize(60, 14).keys(keys).wait(millis).screen();
        let mut styles = Vec::new();
        for row in rig.buffer.area.rows() {
            for cell in row.positions().map(|at| &rig.buffer[at]) {
                let style = format!("{} on {}, {:?}", cell.fg, cell.bg, cell.modifier);
                if !styles.contains(&style) {
                    styles.push(style.clone());
                }
                let index = styles.iter().position(|known| *known == style).unwrap();
                picture.extend(letters().nth(index));
            }
            picture.push('\n');
        }
        for (letter, style) in letters().zip(styles) {
            picture += &format!("{letter}: {style}\n");
        }
        assert_snapshot(name, &picture);
    }
}

fn assert_snapshot(name: &str, picture: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../../tests/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, picture));
}

#[test]
fn the_linux_console_gets_only_glyphs_that_it_has() {
    let code_page_437 = "█▀▄▌▐░▒─│└┘┌┐═·•○■√►◄←→↑↓▼éÉ";
    for (name, mut rig) in gallery() {
        let questions = rig.screen().matches('?').count();
        rig.theme = theme(Background::Unknown, Depth::Sixteen, Glyphs::Console);
        let screen = rig.screen();
        let is_there = |symbol: char| symbol.is_ascii() || code_page_437.contains(symbol);
        assert!(screen.chars().all(is_there), "{name}\n{screen}");
        assert_eq!(screen.matches('?').count(), questions, "{name}\n{screen}");
    }
}
