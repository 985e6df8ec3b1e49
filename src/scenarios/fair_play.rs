//! A result tells the truth, whatever happened in other screens and windows.

use super::*;
use crate::app::Gesture;

#[test]
fn a_daily_is_not_marked_for_what_happened_in_play() {
    let mut daily = Rig::play(the_daily()).play_best(99).beside_on(Entry::Daily);
    assert!(daily.play_best(99).kept[0].ends_with("(perfect) in 0:00.00"));
}

#[test]
fn a_window_that_has_waited_for_the_daily_finds_its_result() {
    let mut first = Rig::start(Entry::Daily);
    let mut second = first.beside_on(Entry::Daily);
    second.shows("another window");
    first.answer_wrong().play_best(99).keys("q");
    second.wait(200).shows(&first.kept[0]);
    assert!(second.keys("r").play_best(99).kept.is_empty());
}

#[test]
fn a_daily_counts_though_its_scramble_was_met_long_ago() {
    let puzzle = daily::puzzle(date(2026, 12, 28)).puzzle;
    let mut rig = Rig::play(puzzle);
    rig.play_best(99).keys("+").wait_days(3);
    rig.input(Input::Gesture(Gesture::Practise(Entry::Daily)));
    assert_eq!(rig.board().puzzle(), puzzle);
    assert!(rig.play_best(99).records[1].is_perfect());
}

#[test]
fn a_daily_may_be_tried_again_and_its_first_result_stands() {
    for keys in ["vr", "v<enter>", "r", "s<end>r"] {
        let mut rig = Rig::start(Entry::Daily);
        rig.answer_wrong().play_best(99).wait(1000);
        let line = rig.kept[0].clone();
        assert!(!rig.keys(keys).board().is_solved(), "{keys}");
        rig.play_best(99).wait(1000).shows(&line);
        assert_eq!(rig.keys("q").files.borrow().saved_games.games, []);
        assert_eq!((rig.records.len(), rig.progress().due().len()), (1, 1));
    }
}

#[test]
fn a_key_that_comes_with_the_winning_move_leaves_the_result_up() {
    for (entry, result) in [(Entry::Daily, "Streak 1"), (Entry::Rung(0), "★★★")] {
        let mut rig = Rig::start(entry);
        rig.play_best(99).keys("<enter>").wait(400).keys(" ");
        assert!(rig.shows(result).board().is_solved());
        rig.wait(400).keys(" ");
        assert!(rig.app.board().is_none_or(|board| !board.is_solved()));
    }
}

#[test]
fn the_mouse_is_refused_where_the_keys_are() {
    let mut rig = Rig::start(Entry::Rung(0));
    rig.resize(120, 35).play_best(99).wait(1000).keys("m");
    let (x, y) = rig.find("Map of every");
    rig.mouse(Mouse::Press, x + 20, y + 15);
    assert!(rig.board().feedback().preview.is_some());

    let mut rig = Rig::start(Entry::Rush);
    rig.draw();
    let mut targets = crate::app::Targets::default();
    let triangle = Rect::new(0, 0, 80, 24);
    targets.add(triangle, crate::app::Target::Map { triangle, depth: 2 });
    rig.input(Input::Drawn(targets))
        .input(Input::Mouse(Mouse::Press, Position::new(40, 12)))
        .shows("played without help");
    assert!(rig.board().feedback().preview.is_none());
}

#[test]
fn each_day_keeps_its_own_unfinished_daily() {
    let mut rig = Rig::play(classic(3));
    for day in 1..=10 {
        let mut daily = rig.wait_days(1).beside_on(Entry::Daily);
        daily.play_best(day % 6).keys("q");
    }
    rig.wait_days(-8).beside_on(Entry::Daily).shows("Moves 2");
}
