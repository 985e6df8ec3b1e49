use super::*;
use crate::app::board::mode::autoplay::Script;
use crate::game::tour::Tour;
use crate::notation::stored::read_route;
use crate::puzzle::{Peg, Rng};

#[test]
fn the_player_pauses_steps_and_seeks() {
    let mut rig = Rig::watch(classic(5), 4);
    rig.shows("Paused")
        .shows("0:14 left")
        .keys("<right><right><left>")
        .shows("Moves 5");
    rig.keys(" ")
        .lacks("Paused")
        .wait(1300)
        .shows("Moves 8")
        .keys("<up>")
        .shows("4 a second")
        .wait(1000)
        .shows("Moves 12");
    rig.keys("<end>")
        .shows("Solved")
        .lacks("Paused")
        .keys("<home>")
        .shows("Moves 0")
        .lacks("Solved");
    rig.keys("g17<enter>")
        .shows("Moves 17")
        .keys("g32<enter>")
        .shows("the last move is 31")
        .shows("Moves 17");
}

#[test]
fn the_timeline_is_clicked_and_dragged() {
    let mut rig = Rig::watch(classic(64), 0);
    let (left, row) = rig.find("●");
    rig.mouse(Mouse::Press, 40, row);
    assert_eq!(rig.find("●"), (40, row));
    rig.mouse(Mouse::Drag, 79, 3)
        .shows("Solved")
        .mouse(Mouse::Drag, left, 3)
        .shows("Moves 0");
}

#[test]
fn a_moving_disk_is_drawn_sixty_times_a_second() {
    let mut rig = Rig::watch(classic(5), 0);
    rig.keys(" ").wait(1000);
    let end = rig.now + Duration::from_secs(1);
    let mut frames = Vec::new();
    while let Some(deadline) = rig.app.next_deadline().filter(|&deadline| deadline <= end) {
        rig.now = deadline;
        frames.push(rig.input(Input::Tick).screen());
    }
    assert_eq!(frames.len(), 60);
    frames.dedup();
    assert!(
        frames.len() >= 56,
        "only {} frames show a change",
        frames.len()
    );
}

#[test]
fn the_lowest_set_bit_names_the_disk() {
    Rig::watch(classic(5), 12)
        .shows("Disk 3 goes from C to B")
        .lacks("Counting")
        .keys("0")
        .shows("digit 0 1 1 0 0")
        .shows("So move 12 is disk 3's");
    Rig::watch(standard(Variant::Cyclic, 3, 3), 2)
        .keys("0")
        .shows("This works only");
}

#[test]
fn the_legends_disks_are_gold() {
    let mut rig = Rig::play(classic(3));
    let (column, row) = rig.keys("l ").find("A [1]");
    for level in 3..10 {
        let ratatui::style::Color::Rgb(red, green, blue) = rig.buffer[(column + 3, row - level)].fg
        else {
            panic!("no colour");
        };
        assert!(red > 240 && green > 190 && blue < 130);
    }
}

#[test]
fn the_legend_runs_to_the_end_of_the_world() {
    let mut rig = Rig::play(classic(3));
    rig.keys("l")
        .shows("Édouard Lucas")
        .keys(" ")
        .shows("64 disks")
        .shows("1 a second")
        .shows("585 billion years left");
    rig.keys(&"<up>".repeat(11))
        .shows("1 quintillion a second")
        .wait(18_000)
        .lacks("Solved")
        .wait(1000)
        .shows("Solved");
}

#[test]
fn a_list_shows_its_mistakes_and_stops_at_an_illegal_move() {
    let script = Script {
        times: None,
        route: read_route(&classic(3), "AC AB CA AB").route,
        ending: Some("Line 5 is illegal".to_owned()),
    };
    let playback = Playback {
        script: Some(script),
        ..Playback::default()
    };
    let mut rig = Rig::launch(to_watch(classic(3), playback, None));
    rig.wait(9000)
        .shows("Moves 4")
        .shows("━×━")
        .shows("Line 5 is illegal")
        .keys("v")
        .shows("Mistake 1 of 1, at move 3");
}

#[test]
fn the_map_says_how_much_it_shows() {
    Rig::play(classic(3))
        .keys("m")
        .shows("Map of every position")
        .resize(160, 45)
        .shows("BCA");
    Rig::watch(classic(64), 1 << 62)
        .keys("m")
        .shows("by the 4 largest of 64 disks");
    Rig::play(standard(Variant::Classic, 4, 3))
        .keys("m")
        .shows("With 4 pegs there is no map")
        .lacks("Distance to the goal")
        .lacks("Assisted");
}

#[test]
fn a_click_on_the_map_shows_that_position_and_changes_nothing() {
    let mut rig = Rig::play(classic(3));
    rig.resize(160, 45)
        .keys("m")
        .shows("A point is a position")
        .click_on("BCA");
    rig.shows("This is BCA, 7 moves from the goal")
        .shows("◆ BCA")
        .shows("Moves 0");
    rig.keys("<esc>")
        .lacks("This is")
        .shows("Map of every position");
    assert_eq!(rig.position(), "AAA");

    let mut rig = Rig::watch(classic(20), 5);
    rig.keys("m").shows("all on A").click_on("all on B");
    rig.shows(&format!("This is {}", "B".repeat(20)));
}

#[test]
fn no_stray_key_during_the_search_keeps_the_show_from_starting() {
    for (key, speed) in [("<up>", "4"), ("<down>", "1"), ("<left><end>y.gov1", "2")] {
        let puzzle = standard(Variant::Bicolor, 3, 5);
        let mut rig = Rig::launch(to_watch(puzzle, Playback::default(), None));
        rig.keys(key)
            .finish_search()
            .shows(&format!("{speed} a second"));
        assert!(rig.is_playing(), "{key}");
    }
}

#[test]
fn a_number_can_be_pasted_or_typed_in_full_width_but_a_paste_is_no_command() {
    let mut rig = Rig::watch(classic(12), 0);
    rig.input(Input::Paste("g5q".to_owned())).lacks("Go to");
    rig.keys("g")
        .input(Input::Paste(" 1,024\n".to_owned()))
        .keys("<enter>")
        .shows("Moves 1,024");
    rig.keys("ｇ７７<enter>").shows("Moves 77");
    Rig::play(classic(3)).keys("１Ｃ").shows("Moves 1");
}

#[test]
fn more_and_fewer_disks_keep_the_pause() {
    let mut rig = Rig::watch(classic(3), 2);
    rig.keys("+").wait(2000).shows("4 disks").shows("Moves 0");
    rig.keys("-").shows("Paused").keys(" +").wait(2000);
    assert!(rig.is_playing() && rig.board().moves() > 0);
}

#[test]
fn at_speed_the_smallest_disks_are_a_steady_blur() {
    let mut rig = Rig::watch(classic(16), 0);
    rig.keys(&"<up>".repeat(5))
        .keys(" ")
        .shows("1,000 a second");
    let toy = |rig: &mut Rig| rig.screen().lines().take(17).collect::<String>();
    let mut frames: Vec<String> = (0..60).map(|_| toy(rig.wait(17))).collect();
    frames.dedup();
    assert!((2..=12).contains(&frames.len()), "{}", frames.len());
}

fn screensaver(puzzle: Puzzle) -> Rig {
    looping(puzzle, Looping::Travel)
}

fn looping(puzzle: Puzzle, looping: Looping) -> Rig {
    let mut rig = Rig::launch(to_watch(puzzle, Playback::default(), Some(looping)));
    if rig.search.is_some() {
        rig.finish_search();
    }
    rig
}

#[test]
fn the_screensaver_has_no_bars_until_a_key_is_pressed() {
    let mut rig = screensaver(classic(3));
    rig.wait(6000).lacks("Moves").lacks("quit").lacks("Watch");
    rig.keys("<up>").shows("Moves").shows("quit");
    rig.wait(9000).lacks("Moves");
    rig.keys("<left>").wait(60_000).shows("quit");
}

#[test]
fn the_screensaver_goes_on_under_every_rule_and_stores_nothing() {
    for (variant, pegs, goals) in [
        (Variant::Classic, 3, 3),
        (Variant::Classic, 4, 4),
        (Variant::Adjacent, 3, 3),
        (Variant::Cyclic, 3, 3),
        (Variant::Bicolor, 3, 2),
        (Variant::BicolorEasy, 3, 2),
    ] {
        let mut rig = screensaver(standard(variant, pegs, 2));
        let mut reached = std::collections::BTreeSet::new();
        for _ in 0..300 {
            if rig.wait(200).search.is_some() {
                rig.finish_search();
            }
            if rig.board().is_solved() {
                reached.insert(rig.position());
            }
            assert!(rig.board().moves() < 20);
        }
        assert_eq!(reached.len(), goals, "{variant:?}");
        assert!(rig.keys("q").saves == 0 && rig.files.borrow().log.is_empty());
    }
}

#[test]
fn the_tour_goes_through_other_puzzles_in_a_minute_or_two_each() {
    for (width, height) in [(40, 12), (80, 24), (200, 55)] {
        let (window, mut rng) = (view::window_fit((width, height).into()), Rng::new(7));
        let mut tour = Tour::default();
        let mut seen: Vec<Puzzle> = Vec::new();
        for _ in 0..70 {
            let (solver, speed) = tour.next(|pegs| window.max_disks(pegs), &mut rng).unwrap();
            let puzzle = *solver.puzzle();
            let seconds = solver.route(&puzzle.start()).unwrap().len() as f64 / speed;
            assert!((59.9..120.0).contains(&seconds) && puzzle.disks() >= 5);
            assert!(
                puzzle.start().tower_peg().is_some() || puzzle.goal().tower_peg() == Some(Peg::B)
            );
            assert_ne!(seen.last(), Some(&puzzle));
            seen.push(puzzle);
        }
    }
    let mut rig = looping(classic(3), Looping::TourAtOneSpeed);
    rig.keys(&"<up>".repeat(7));
    let mut rules: Vec<Rules> = Vec::new();
    for _ in 0..100 {
        assert!(rig.wait(200).search.is_none() && rig.board().puzzle().disks() >= 5);
        rules.push(rig.board().puzzle().rules());
    }
    rules.dedup();
    assert!(rules.len() > 7 && rig.keys("q").saves == 0);
}

#[test]
fn the_call_tree_follows_the_steps_and_a_click_goes_to_a_call() {
    let mut rig = Rig::watch(classic(4), 0);
    rig.resize(120, 35)
        .keys("t")
        .shows("Call tree")
        .shows("1 + 2 + 4 + 8 = 15 moves");
    let marks = |rig: &mut Rig| ["✓ ", "○ "].map(|mark| rig.screen().matches(mark).count());
    assert_eq!(marks(&mut rig), [0, 14]);
    rig.click_on("hanoi(3, B, C, A)")
        .shows("Moves 8")
        .shows("Depth 2");
    assert_eq!(marks(&mut rig), [7, 6]);
    assert_eq!(rig.screen().matches("A call begins").count(), 1);
    assert_eq!(marks(rig.keys("///")), [7, 5]);
    rig.resize(80, 24)
        .shows("Call tree")
        .shows("def hanoi")
        .shows("Python Java C Rust");

    let mut rig = Rig::watch(classic(64), 0);
    rig.resize(120, 35)
        .keys("t")
        .shows("8 moves")
        .keys("<right>")
        .shows("from depth 61");
}

#[test]
fn any_key_ends_a_bare_screensaver_and_no_other() {
    for (kind, ends) in [(Looping::Tour, true), (Looping::Travel, false)] {
        let mut rig = looping(classic(3), kind);
        let effects = rig
            .wait(500)
            .app
            .update(Input::Key(Key::Char('w')), Duration::from_secs(1));
        assert_eq!(effects.iter().any(|it| matches!(it, Effect::Quit)), ends);
    }
}
