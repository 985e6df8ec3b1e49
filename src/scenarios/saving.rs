//! No way of playing loses a game.

use super::*;

fn long_game() -> Rig {
    let mut rig = Rig::play(classic(10));
    rig.play_best(900).keys("q");
    rig
}

#[test]
fn each_puzzle_keeps_its_own_game() {
    let mut other = long_game().beside(Opening::Fresh(classic(5)));
    assert_eq!(other.wait(2000).keys("1<right>?<esc>oq").saves, 0);
    other.reopened().shows("Moves 900");
    other
        .beside(Opening::Fresh(classic(5)))
        .keys("13")
        .reopened()
        .shows("Minimum 31")
        .shows("Moves 1");
    other
        .beside(Opening::Resumed(classic(10)))
        .shows("Moves 900");
    other
        .beside(Opening::Resumed(classic(6)))
        .shows("Moves 0")
        .shows("has no unfinished game");
}

#[test]
fn a_win_elsewhere_opens_a_new_game_that_mentions_the_long_one() {
    let mut rig = long_game().reopened();
    let mut rig = rig.keys("---------13").shows("Solved").reopened();
    rig.shows("Minimum 7")
        .shows("n to see your 1 unfinished game");
    rig.keys("n").click_on("10 disks").shows("Moves 900");
    rig.play_best(999)
        .shows("Perfect")
        .reopened()
        .lacks("unfinished");
}

#[test]
fn naming_a_puzzle_starts_another_game_and_undo_leads_back_to_the_last() {
    let mut rig = long_game().beside(Opening::Fresh(classic(10)));
    rig.shows("Moves 0")
        .shows("u brings back your unfinished game of 900 moves");
    rig.keys("13u").wait(1000).keys("u").shows("Moves 900");

    let mut rig = long_game().beside(Opening::Fresh(classic(9)));
    rig.keys("+u").shows("Moves 900");

    let mut rig = long_game().beside(Opening::Fresh(classic(10)));
    rig.keys("u").play_best(999).shows("Perfect");
}

#[test]
fn finishing_a_fresh_start_leaves_the_saved_game_alone() {
    let fresh = Opening::Fresh(classic(10));
    for (opening, keys) in [(fresh, ""), (Opening::LastPlayed, "n<enter>")] {
        let mut rig = long_game().beside(opening);
        rig.keys(keys).keys("s<end>").shows("Solved").keys("q");
        rig.beside(Opening::Resumed(classic(10))).shows("Moves 900");
    }
}

#[test]
fn a_held_undo_stops_at_move_0() {
    let mut rig = Rig::play(classic(4));
    rig.play_best(9).keys("r").play_best(1).keys("u").wait(660);
    for _ in 0..100 {
        rig.keys("u").wait(30);
    }
    rig.shows("Moves 0")
        .shows("This is the start")
        .wait(800)
        .keys("u")
        .shows("Moves 9");
}

#[test]
fn an_idle_window_neither_overwrites_progress_nor_brings_a_won_game_back() {
    for (moves, expected, words) in [
        (5, "Moves 7", "where the other window left"),
        (99, "Moves 0", "ended that game"),
    ] {
        let mut idle = Rig::play(classic(4)).play_best(2).reopened();
        idle.beside(Opening::LastPlayed).play_best(moves).keys("q");
        idle.wait(5000).play_best(1).shows(expected).shows(words);
        idle.reopened().shows(expected);
    }
}

#[test]
fn a_game_belongs_to_the_window_that_first_moves_or_takes_a_hint() {
    for (keys, moves) in [("23", "Moves 3"), ("h", "Moves 2")] {
        let mut first = Rig::play(classic(6)).play_best(2).reopened();
        let mut early = first.beside(Opening::LastPlayed);
        early.lacks("another window");
        first.keys(keys);
        let mut late = first.beside(Opening::LastPlayed);
        for second in [early.keys("21"), &mut late] {
            second.keys("31hsu").shows("another window").shows(moves);
            second.shows("n new").lacks("hint");
        }
        late.keys("n<enter>13")
            .shows("Moves 1")
            .lacks("another window");
        first.keys("+");
        early.wait(200).lacks("another window").shows(moves);
        early.play_best(99).shows("Solved");
    }
}

#[test]
fn one_window_at_a_time_has_practice() {
    let mut first = Rig::start(Entry::Rung(0));
    let mut second = first.keys("h").beside_on(Entry::Rung(0));
    second.keys("<enter>13").shows("another window");
    first.keys("<tab>");
    second.wait(1000).shows("another window");
    first.keys("<shift-tab><esc><tab>");
    second.wait(200).lacks("another window");
    second.play_best(99).shows("★★☆");
    first.keys("<shift-tab>").shows("another window");
    first.keys("n<enter>").play_best(7).shows("Perfect");
}

#[test]
fn a_game_is_deleted_only_when_the_player_confirms_it() {
    let mut rig = long_game().reopened();
    rig.keys("+13n<end><delete>").shows("for good?");
    rig.keys("<esc>").shows("2 unfinished games");
    rig.keys("<delete><up><enter>n").shows("2 unfinished games");
    rig.keys("<end><backspace><enter>")
        .shows("1 unfinished game");
    rig.keys("<delete><enter>").lacks("unfinished");
    rig.keys("<esc>").shows("Moves 0").keys("q");
    assert_eq!(rig.files.borrow().saved_games.games, []);
}

#[test]
fn what_is_not_saved_is_on_screen_for_exactly_as_long_as_that_is_so() {
    let mut rig = Rig::play(classic(3));
    rig.reply(Reply::Unsaved(Some("1 game not saved: no room".to_owned())));
    for keys in ["13", "?", "<tab>", "<tab>", "<tab>"] {
        rig.wait(6000).keys(keys).shows("not saved");
    }
    rig.reply(Reply::Unsaved(None));
    rig.lacks("not saved");
}

#[test]
fn the_panel_lists_what_other_windows_have_saved() {
    let mut rig = Rig::play(classic(3));
    rig.beside(Opening::Fresh(classic(7))).keys("13q");
    rig.resize(40, 12)
        .keys("n")
        .shows("1 unfinished game")
        .keys("<up>")
        .shows("7 disks 1");
    rig.keys("<enter>").shows("Minimum 127").shows("Moves 1");
}

#[test]
fn a_resumed_game_that_is_only_looked_at_is_not_written() {
    assert_eq!(
        long_game()
            .reopened()
            .wait(5000)
            .keys("1<esc>n<esc>q")
            .saves,
        0
    );
}

#[test]
fn every_unfinished_game_is_kept_and_the_list_scrolls_to_it() {
    let mut rig = long_game().reopened();
    for _ in 0..60 {
        rig.keys("x").play_best(1);
    }
    let mut rig = rig.reopened();
    rig.keys("n").shows("61 unfinished games");
    rig.keys("<end><enter>").shows("Moves 900");
}

#[test]
fn the_daily_keeps_its_moves_and_its_help() {
    let mut rig = Rig::start(Entry::Daily);
    rig.keys("h").play_best(3).wait(2000).keys("q");
    let mut rig = rig.beside_on(Entry::Daily);
    rig.shows("Moves 3").shows("Time 0:02");
    rig.play_best(1)
        .reopened()
        .shows("Minimum 7")
        .lacks("unfinished");
    let mut rig = rig.beside_on(Entry::Daily);
    rig.shows("Moves 4").play_best(99).shows("with hints");
    assert_eq!(
        (
            rig.records.len(),
            rig.files.borrow().saved_games.games.len()
        ),
        (1, 0)
    );
}

#[test]
fn a_cyrillic_layout_has_the_same_command_keys() {
    Rig::play(classic(3))
        .keys("фсфиГ")
        .shows("Moves 1")
        .keys("р")
        .shows("must reach");
}

#[test]
fn help_is_kept_even_if_no_move_was_made() {
    let scramble = between("BACA", "CCCC");
    Rig::play(scramble)
        .keys("hhhq")
        .beside(Opening::Resumed(scramble))
        .shows("Assisted");
    Rig::play(scramble)
        .keys("hhhrq")
        .beside(Opening::Fresh(scramble))
        .shows("Tried before");
    Rig::play(classic(3))
        .keys("13rh")
        .reopened()
        .shows("Moves 0")
        .shows("Assisted");
    Rig::play(classic(3))
        .keys("hr")
        .reopened()
        .lacks("Assisted");
}

#[test]
fn a_paused_game_takes_no_key_but_the_one_to_go_on() {
    let mut play = Rig::play(classic(3));
    play.keys("13p+-xru")
        .shows("Paused")
        .keys("p")
        .shows("Moves 1")
        .shows("3 disks");
    let mut daily = Rig::start(Entry::Daily);
    daily
        .play_best(1)
        .keys("prn+")
        .shows("Paused")
        .keys("p")
        .shows("Moves 1");
}

#[test]
fn a_player_with_a_history_is_not_taken_for_a_newcomer() {
    for has_history in [false, true] {
        let mut rig = Rig::play(classic(3));
        let launch = to_play(Opening::LastPlayed);
        let stored = Stored {
            has_history,
            ..Stored::default()
        };
        *rig.app = App::new(Settings::default(), launch, stored, 7);
        assert_eq!(rig.resize(80, 24).has("daily puzzle"), has_history);
    }
}

#[test]
fn a_position_is_hidden_for_as_long_as_its_clock_is_stopped() {
    for keys in ["n", "n<end>", "?", "l", "p"] {
        let mut rig = Rig::play(classic(5));
        rig.play_best(4).wait(1000).keys(keys).wait(9000);
        let clock = rig.board().game().attempt().clock;
        assert_eq!(clock.elapsed(rig.now), Duration::from_secs(1), "{keys}");
        assert_eq!(rig.board().disks().position(), None, "{keys}");
    }

    // Nor does the list of unfinished games tell two positions apart, in any window.
    let listed = |moves: &str| {
        let mut rig = Rig::play(classic(5));
        let own = rig.keys(moves).keys("n<end>").shows("--resume").screen();
        let mut other = rig.keys("q").beside(Opening::Fresh(classic(4)));
        (own, other.keys("n<end>").shows("--resume").screen())
    };
    assert_eq!(listed("1312"), listed("1213"));
}
