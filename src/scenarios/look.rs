//! What the look promises: a large board that holds still, true colours, and each thing said once.

use super::*;
use crate::puzzle::Disk;
use crate::view::theme::colour::Rgb;
use crate::view::theme::toy::{Finish, Paint, PegFinish};
use crate::view::{Scene, Sprite};

impl Rig {
    /// The tip of the goal's peg and its label, which say where the board is and how large.
    fn frame_of_the_board(&mut self) -> (Vec<Position>, (u16, u16)) {
        let label = self.find("goal");
        let toy = self.theme.toy.as_ref().unwrap();
        let tip = toy.peg(PegFinish::Goal).lit(0.28).at(Depth::True);
        let cells = self.buffer.area.positions();
        let tips: Vec<Position> = cells.filter(|&at| self.buffer[at].fg == tip).collect();
        (tips, label)
    }
}

#[test]
fn the_board_holds_still_through_hints_the_coach_and_a_win() {
    for (width, height) in [(80, 24), (120, 35), (160, 45)] {
        for disks in [3, 6] {
            let mut rig = Rig::play(classic(disks));
            let frame = rig.resize(width, height).frame_of_the_board();
            assert_eq!(frame.0.len(), 1);
            for keys in ["o", "h", "h", "h", "1221", "1", "<esc>", "u"] {
                rig.keys(keys).wait(500).lacks("too small");
                assert_eq!(rig.frame_of_the_board(), frame, "{width} {disks} {keys}");
            }
            rig.play_best(99).shows("Solved").wait(2000);
            assert_eq!(rig.frame_of_the_board(), frame, "{width} {disks}");
        }
    }
}

#[test]
fn the_pixels_wait_for_the_sprites_on_screen_and_for_no_others() {
    let rig = Rig::play(classic(8));
    let draw = |is_loaded: &dyn Fn(&Sprite) -> bool| {
        let scene = Scene::new(Size::new(12, 24), is_loaded);
        let mut terminal = Terminal::new(TestBackend::new(160, 45)).unwrap();
        let content = rig.app.content();
        view::draw(
            &mut terminal.get_frame(),
            &content,
            &rig.theme,
            Some(&scene),
        );
        scene.finish()
    };
    let (required, placed) = draw(&|_| true);
    let is_on_screen = |sprite: &Sprite| placed.iter().any(|it| it.sprite == *sprite);
    assert!(!required.iter().all(is_on_screen));
    assert_eq!(draw(&is_on_screen).1, placed);
    assert_eq!(draw(&|sprite| *sprite != placed[0].sprite).1, []);
}

#[test]
fn the_help_cuts_off_no_words() {
    for (width, pegs) in [(30, 3), (40, 6), (80, 4), (80, 6)] {
        let mut rig = Rig::play(standard(Variant::Classic, pegs, 4));
        let screen = rig.resize(width, 40).keys("?").screen();
        let words = screen.split(|it: char| !it.is_alphabetic());
        assert_eq!(words.filter(|&word| word == "it").count(), 1, "{screen}");
    }
}

#[test]
fn every_tab_is_whole_in_the_least_window() {
    let mut rig = Rig::play(classic(3));
    let place = rig.resize(30, 10).find("Records");
    for _ in 0..4 {
        assert_eq!(rig.keys("<tab>").find("Records"), place);
    }
}

#[test]
fn the_toy_fills_the_window() {
    for (width, height, disks, rows) in [(80, 24, 3, 3), (80, 24, 6, 2), (160, 45, 5, 5)] {
        let mut rig = Rig::play(classic(disks));
        let (column, _) = rig.resize(width, height).find("A [1]");
        let row_of = |number: &str| {
            (1..height).find(|&row| rig.buffer[(column + 3, row)].symbol() == number)
        };
        assert_eq!(row_of("2").unwrap() - row_of("1").unwrap(), rows);
    }
}

#[test]
fn yellow_is_yellow_on_any_background() {
    for background in [
        Background::Unknown,
        Background::Dark(DEFAULT_DARK),
        Background::Light(Rgb::WHITE),
    ] {
        for depth in [Depth::True, Depth::Indexed] {
            let mut rig = Rig::play(classic(5));
            rig.theme = theme(background, depth, Glyphs::Unicode);
            let Rgb([red, green, blue]) = super::screens::rgb(rig.colour_of_disk("3")).unwrap();
            assert!(
                red > 240 && green > 195 && blue < 100,
                "{background:?} {depth:?}"
            );
        }
    }
}

#[test]
fn in_256_colours_neighbouring_disks_differ_and_the_wood_is_not_olive() {
    let theme = theme(Background::Unknown, Depth::Indexed, Glyphs::Unicode);
    let shown = |paint: Paint| super::screens::rgb(paint.lit(0.0)).unwrap().0;
    let disks =
        [1, 2, 3, 4, 5, 6, 7, 8].map(|size| shown(theme.disk(Disk::plain(size), 8, Finish::Plain)));
    for pair in disks.windows(2) {
        let apart = (0..3).map(|channel| pair[0][channel].abs_diff(pair[1][channel]));
        assert!(apart.max() >= Some(80), "{pair:?}");
    }
    let [red, green, blue] = shown(theme.base(Finish::Plain));
    assert!(red > green && green > blue);
}

#[test]
fn every_peg_shows_its_key_and_the_goal_its_word() {
    let rules = [
        (Variant::Adjacent, 3),
        (Variant::Cyclic, 3),
        (Variant::Classic, 6),
    ];
    for (variant, pegs) in rules {
        for (width, height, keys) in [(40, 12, ""), (80, 24, ""), (80, 24, "hh"), (80, 24, "t")] {
            let mut rig = Rig::play(standard(variant, pegs, 3));
            let screen = rig
                .resize(width, height)
                .keys(keys)
                .screen()
                .replace([' ', '[', ']'], "");
            for label in ["A1", "B2", "C3", "D4", "E5", "F6"]
                .iter()
                .take(pegs.into())
            {
                assert!(screen.contains(label), "{label}\n{}", rig.screen());
            }
            assert!(screen.contains(&format!("{pegs}goal")), "{}", rig.screen());
        }
    }
}

#[test]
fn a_first_result_says_each_thing_once() {
    let screen = Rig::play(classic(3))
        .play_timed(&[0, 500, 500, 500, 500, 500, 620])
        .screen();
    for once in ["Solved", "Perfect", "0:03.1", "+", "Moves", "Minimum"] {
        assert_eq!(screen.matches(once).count(), 1, "{once}\n{screen}");
    }
}

#[test]
fn a_stray_key_ends_neither_the_result_nor_its_celebration() {
    let mut rig = Rig::play(classic(3));
    rig.keys(THREE_DISKS)
        .wait(400)
        .keys("13 <enter><left>sho")
        .shows("Perfect");
    assert!(rig.board().feedback().animator.is_moving());
    rig.keys("m").shows("Perfect");
}

#[test]
fn a_blind_game_says_so() {
    let mut rig = Rig::play(classic(3));
    rig.lacks("Blind").keys("n<up><up><up><up><right><enter>");
    rig.shows("Blind").resize(40, 12).shows("Blind");
}

#[test]
fn the_bars_have_no_colour_of_their_own_on_an_unknown_background() {
    let mut rig = Rig::play(classic(3));
    rig.theme = theme(Background::Unknown, Depth::Indexed, Glyphs::Unicode);
    rig.draw();
    assert_eq!(
        [0, 23].map(|row| rig.buffer[(0, row)].bg),
        [Color::Reset; 2]
    );
}
