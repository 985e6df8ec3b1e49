//! A result tells the truth, whatever happened in other screens and windows.

use super::*;

fn the_daily() -> Puzzle {
    between("BCBAC", "CCCCC")
}

fn shared_line(rig: &mut Rig) -> String {
    rig.play_best(99).lacks("Perfect");
    assert!(!rig.records[0].is_perfect());
    rig.kept[0].clone()
}

#[test]
fn a_daily_that_was_played_or_watched_first_says_so() {
    let mut played = Rig::play(the_daily());
    played.play_best(99);
    let mut begun = Rig::play(between("BCBAB", "CCCCC"));
    begun.play_best(1);
    let mut on_the_eve = Rig::play(between("ABABA", "CCCCC"));
    on_the_eve.play_best(99).wait_days(1);
    for rehearsal in [played, begun, on_the_eve, Rig::watch(the_daily(), 3)] {
        let mut daily = rehearsal.beside_on(Entry::Daily);
        let line = shared_line(daily.shows("You have rehearsed"));
        assert!(
            line.contains("(+0)") && line.ends_with(", rehearsed"),
            "{line}"
        );
    }
    let only_seen = Rig::play(the_daily());
    only_seen
        .beside_on(Entry::Daily)
        .play_best(99)
        .shows("(perfect)");
}

#[test]
fn a_rehearsal_in_the_middle_of_the_daily_counts_too() {
    let mut daily = Rig::start(Entry::Daily);
    daily
        .play_best(3)
        .beside(Opening::Fresh(the_daily()))
        .keys("h");
    assert!(shared_line(&mut daily).ends_with(", rehearsed"));
}

#[test]
fn help_in_one_window_counts_when_the_other_wins() {
    for (moves_before, moves_after) in [(0, 0), (0, 4), (3, 0), (3, 4)] {
        for help in ["h", "hq", "13h"] {
            let mut winner = Rig::start(Entry::Daily);
            let mut helper = winner.play_best(2).wait(1000).beside_on(Entry::Daily);
            winner.play_best(moves_before).wait(1000);
            helper.keys(help);
            winner.play_best(moves_after).wait(1000);
            assert!(shared_line(&mut winner).contains(", with hints"), "{help}");
        }
    }
    let mut winner = Rig::play(classic(4));
    winner
        .play_best(2)
        .wait(1000)
        .beside(Opening::LastPlayed)
        .keys("h");
    winner.play_best(99).shows("it had help");
    winner.keys("r").play_best(99).shows("Perfect");
}

#[test]
fn a_day_has_one_result_however_many_windows_win_it() {
    let mut first = Rig::start(Entry::Daily);
    let mut second = first.beside_on(Entry::Daily);
    first.answer_wrong().play_best(99);
    second.play_best(99).lacks("Perfect").shows(&first.kept[0]);
    assert!(second.kept.is_empty());
}

#[test]
fn a_game_that_was_won_in_one_window_stays_won() {
    for others_moves in [0, 1, 5] {
        let mut winner = Rig::play(classic(4));
        let mut other = winner.play_best(2).wait(1000).beside(Opening::LastPlayed);
        other.play_best(others_moves).wait(1000);
        winner.play_best(99).shows("Perfect");
        assert_eq!(
            other.wait(1000).keys("q").files.borrow().saved_games.games,
            []
        );
        other.play_best(1).wait(1000).play_best(1).wait(1000);
        other.play_best(99).shows("it was tried before");
    }
}

#[test]
fn a_daily_counts_though_its_scramble_was_met_long_ago() {
    let mut rig = Rig::play(between("CBBAAB", "CCCCCC"));
    rig.play_best(99)
        .keys("+")
        .wait_days(7)
        .keys("<tab><tab>")
        .click_on("Daily scramble");
    assert_eq!(rig.position(), "CBBAAB");
    assert!(rig.play_best(99).records[1].is_perfect());
}

#[test]
fn a_review_does_not_unlock_a_daily_that_is_over() {
    for keys in ["vr", "v<enter>", "r", "u"] {
        let mut rig = Rig::start(Entry::Daily);
        rig.answer_wrong().play_best(99).wait(1000);
        rig.keys(keys).lacks("retry").keys("3132").wait(1000);
        assert!(rig.board().is_solved(), "{keys}");
        assert_eq!(rig.keys("q").files.borrow().saved_games.games, []);
        let mut practice = rig.beside_on(Entry::Daily);
        practice.keys("r").play_best(99).shows("Solved");
        assert_eq!(practice.records.len(), 1);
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
fn a_daily_that_was_explored_in_another_window_says_so() {
    for (keys, remarks) in [("ur", ", with undo, restarted"), ("", ", restarted")] {
        for moves_first in [0, 3] {
            let mut winner = Rig::start(Entry::Daily);
            let mut other = winner.beside_on(Entry::Daily);
            other.play_best(10).keys(keys).keys("q");
            winner.play_best(moves_first).wait(1000);
            let line = shared_line(&mut winner);
            assert!(line.contains("(+0)") && line.ends_with(remarks), "{line}");
        }
    }
}

#[test]
fn each_recent_day_keeps_its_own_unfinished_daily() {
    let mut today = Rig::start(Entry::Daily);
    today.play_best(2).wait(1000);
    today.files.borrow_mut().today = date(2026, 12, 26);
    today
        .beside_on(Entry::Daily)
        .keys("h")
        .play_best(1)
        .keys("q");
    today.files.borrow_mut().today = date(2026, 12, 25);
    today.play_best(99).shows("(perfect)");

    let mut tomorrow = today.wait_days(1).beside_on(Entry::Daily);
    tomorrow.shows("Moves 1").shows("Assisted");
    for _ in 0..10 {
        tomorrow
            .wait_days(1)
            .beside_on(Entry::Daily)
            .play_best(1)
            .keys("q");
    }
    let kept = tomorrow.files.borrow().saved_games.games.len();
    assert_eq!(kept, crate::game::saved_games::DAILY_CAPACITY);
}
