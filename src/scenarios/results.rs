//! Results, the ghost, fair play, the daily, rush and relay.

use super::*;
use crate::settings::Preset;

const FIRST_RUN: [u64; 7] = [0, 1000, 1000, 3000, 1000, 1000, 1000];

fn after_one_game() -> Rig {
    let mut rig = Rig::play(classic(3));
    rig.play_timed(&FIRST_RUN);
    rig
}

#[test]
fn every_move_is_timed_across_an_undo_and_a_quit() {
    let mut rig = Rig::play(classic(2));
    rig.play_timed(&[5000, 300])
        .wait(100)
        .keys("u")
        .wait(100)
        .keys("y");
    let mut rig = rig.reopened();
    assert_eq!(
        rig.play_timed(&[250]).records[0].times(),
        Some(&[0, 500, 750][..])
    );
    assert_eq!(rig.keys("rs<end>").records[1].times(), None);
}

#[test]
fn the_card_compares_a_game_with_the_best_and_outlasts_stray_keys() {
    let mut rig = after_one_game();
    rig.keys("1 23")
        .shows("Perfect")
        .lacks("Pace")
        .lacks("Splits");
    rig.keys("r")
        .lacks("Pace")
        .play_timed(&[0, 500, 1000, 3000, 2000, 1000, 1000]);
    rig.keys("1 23")
        .shows("Pace 0.82/s")
        .shows("Slowest 4th move, 3.00");
    rig.shows("+0.50 on your best")
        .shows("Splits 0.50✦ 4.00 3.00 1.00")
        .shows("-0.50 +0.00 +1.00 +0.00");
    rig.lacks("New best")
        .keys("r")
        .play_timed(&[0, 500, 500, 500, 500, 500, 500]);
    rig.shows("✦ Perfect ✦").shows("New best time, -5.00");
    rig.resize(40, 12)
        .shows("0:03.00")
        .shows("Pace")
        .shows("Slowest")
        .shows("Moves 7")
        .shows("Minimum 7");
    rig.keys("<esc>").lacks("Pace").shows("C [3] goal");
}

#[test]
fn a_card_says_why_a_game_does_not_count_or_what_to_do_next() {
    Rig::play(classic(3))
        .keys("h")
        .play_best(7)
        .shows("Played with help");
    Rig::play(classic(3))
        .keys("1332")
        .play_best(9)
        .shows("Well done")
        .shows("There is a shorter way, by 2 moves")
        .lacks("wasted")
        .shows("v to see what went wrong")
        .keys("v<esc>")
        .shows("r to play it again");
    Rig::play(classic(3))
        .keys("122112211221")
        .play_best(9)
        .shows("space for a short course");
}

#[test]
fn the_review_of_a_perfect_game_goes_to_its_hesitations() {
    let mut rig = after_one_game();
    rig.keys("v")
        .shows("Hesitation 1 of 3, at move 4")
        .shows("you thought for 3.00 s")
        .keys("h")
        .shows("3 → C");
}

#[test]
fn a_replay_runs_at_the_pace_it_was_played() {
    let mut rig = after_one_game();
    rig.keys("<shift-tab><right>")
        .shows("Slowest")
        .keys("<enter><enter>")
        .wait(2300)
        .shows("Moves 3");
    rig.wait(2900)
        .shows("Moves 3")
        .wait(100)
        .shows("Moves 4")
        .keys("<up>")
        .wait(1500)
        .shows("Solved");
}

#[test]
fn the_ghost_races_by_distance_and_is_no_help() {
    Rig::play(classic(3)).keys("13").lacks("Ghost");
    let mut rig = after_one_game().reopened();
    rig.play_timed(&[0, 580])
        .shows("Ghost -0.42")
        .wait(1000)
        .shows("Ghost -0.42")
        .shows("Time 0:01.5");
    rig.wait(1920)
        .shows("Ghost +1.50")
        .play_best(1)
        .shows("Ghost +1.50");
    rig.keys("23")
        .shows("Ghost +2.50")
        .play_best(9)
        .lacks("Ghost");
    assert!(!rig.records[1].assisted);

    let settings = Settings::parse("ghost = false", None).unwrap();
    Rig::new(settings, to_play(Opening::LastPlayed), Rc::default())
        .play_timed(&FIRST_RUN)
        .keys("r13")
        .lacks("Ghost");
}

#[test]
fn records_pool_scrambles_keep_blind_games_apart_and_trim_their_averages() {
    let mut rig = Rig::play(classic(2));
    for millis in [9000, 1000, 2000, 3000, 4000] {
        rig.keys("r").play_timed(&[0, 0, millis]);
    }
    rig.keys("n<down><down><down><down><down><down><right><enter>")
        .play_timed(&[0, 0, 7000]);
    for start in ["abab", "baba"] {
        rig.keys(&format!("n<down><down><down>{start}<down><down><down>"));
        rig.keys(if start == "abab" {
            "<right><enter>"
        } else {
            "<enter>"
        });
        let moves = rig.solver().distance(&rig.board().position()).unwrap() as usize;
        rig.play_best(moves - 1).play_timed(&[500 * moves as u64]);
    }
    rig.lacks("New best")
        .resize(120, 35)
        .keys("<shift-tab><right>");
    rig.shows("4 disks, scrambled 2 min+0 0.50 s/move")
        .shows("2 disks, blind 1 3 0:07.00");
    rig.shows("2 disks 5 3 0:01.00 5").lacks("Avg 5");
    rig.keys("<end><enter>")
        .shows("Avg 5 0:03.00 Avg 12 - Trend -");
}

#[test]
fn a_scramble_counts_only_the_first_time_it_is_tried() {
    for first_try in ["s<end>r", "hr", "s<right><right>r", "s<end>x"] {
        let mut rig = Rig::play(classic(5));
        rig.keys("x").keys(first_try);
        let is_new = first_try.ends_with('x');
        assert_eq!(rig.has("Tried before"), !is_new);
        assert_eq!(rig.play_best(99).has("Perfect"), is_new, "{first_try}");
        assert_eq!(rig.records.last().unwrap().is_perfect(), is_new);
    }
    let scramble = between("BACAB", "CCCCC");
    for moves in [1, 99] {
        let mut again = Rig::play(scramble)
            .play_best(moves)
            .keys("q")
            .beside(Opening::Fresh(scramble));
        again.play_best(99).lacks("Perfect").shows("Tried before");
    }
}

#[test]
fn watch_does_not_give_away_an_unfinished_scramble() {
    let mut rig = Rig::play(between("BACAB", "CCCCC"));
    assert_eq!(rig.keys("<tab>").position(), "AAAAA");
    assert_eq!(
        rig.keys("<shift-tab>")
            .play_best(99)
            .keys("<tab>")
            .position(),
        "BACAB"
    );
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let mut rig = Rig::play(classic(3));
    rig.keys("m13")
        .shows("Assisted")
        .wait(1000)
        .keys("p")
        .shows("Paused")
        .lacks("A [1]")
        .lacks("Map");
    assert_eq!(rig.keys("12u").wait(9000).app.next_deadline(), None);
    rig.keys("p")
        .lacks("Paused")
        .shows("Moves 1")
        .shows("Time 0:01.0");
}

#[test]
fn with_one_key_moves_the_keys_are_on_the_board_and_help_asks_twice() {
    let mut rig = Rig::play(classic(3));
    rig.keys("n<up><right><right>")
        .shows(&Preset::HomeRow.to_string())
        .keys("<enter>");
    rig.shows("A [1] d→B f→C").resize(40, 12).shows("s→A l→C");
    rig.keys("fo")
        .shows("Press o again")
        .keys("dh")
        .lacks("Assisted")
        .keys("h")
        .shows("Assisted");
    rig.keys("kfslf").shows("Solved");
}

fn daily() -> Rig {
    Rig::start(Entry::Daily)
}

#[test]
fn the_daily_has_one_result_with_a_grid_and_a_streak() {
    let mut rig = daily();
    rig.with_old_log([21, 23, 24].map(|day| ProgressEntry::Daily {
        perfect: None,
        puzzle: None,
        date: date(2026, 12, day),
        result: "a line".to_owned(),
        grid: String::new(),
    }));
    rig.keys("<tab><shift-tab>o")
        .lacks("Left")
        .keys("?")
        .shows(&format!("--from {}", the_daily().start()))
        .keys("<esc>");
    rig.play_best(1)
        .wait(12_340)
        .play_best(99)
        .shows("Streak 3")
        .shows("Perfect");
    let moves = rig.board().moves() as usize;
    let line = format!("hanoi daily 2026-12-25: {moves} moves (perfect) in 0:12.34");
    let grid = "o".repeat(moves);
    let shared = [&*line, &*grid];
    assert!(rig.kept == shared && rig.records[0].is_perfect());

    rig.wait(1000)
        .keys("<enter>")
        .shows("Streak 3")
        .shows("21 22 23 24 25")
        .keys("r")
        .shows("only practice")
        .play_best(99);
    assert!(rig.shows(shared[0]).kept == shared && rig.records.len() == 1);
}

#[test]
fn whatever_happens_in_the_daily_stays_a_part_of_its_one_attempt() {
    let first = daily().best_keys(1);
    for (keys, remark) in [
        (&*format!("{first}ur"), "with undo, restarted"),
        (&format!("{first}r"), "(+0) in 0:05.00, restarted"),
        ("s<right><right>r", "auto-solved, restarted"),
        ("h<esc>", "with hints"),
        ("t<esc><esc>", "with hints"),
    ] {
        let mut rig = daily();
        rig.keys(keys).wait(5000).keys("q");
        let mut rig = rig.beside_on(Entry::Daily);
        rig.play_best(99);
        assert!(
            rig.kept[0].ends_with(remark) && !rig.records[0].is_perfect(),
            "{:?}",
            rig.kept
        );
    }
    let mut rig = daily();
    assert!(rig.play_best(2).answer_wrong().play_best(99).kept[1].starts_with("ooxo"));
}

#[test]
fn a_rush_scores_earns_and_loses_time_and_ends_with_its_misses() {
    let mut rig = Rig::start(Entry::Rush);
    rig.wait(9000).shows("Clock 3:00");
    for (score, moves) in (0..3).zip(3..) {
        rig.shows(&format!("Score {score}"))
            .shows(&format!("Minimum {moves}"))
            .play_best(99);
    }
    rig.shows("Clock 3:02")
        .answer_wrong()
        .shows("Clock 2:52")
        .shows("Score 3")
        .shows("Moves 0");
    rig.keys("p?")
        .wait(2000)
        .keys("?<tab>")
        .wait(10_000)
        .keys("<shift-tab>")
        .shows("Clock 2:40");
    rig.wait(160_000)
        .shows("Score 3 ✦ New best")
        .shows("1 missed position")
        .keys("1 3")
        .shows("Score 3");
    rig.keys("v")
        .shows("You missed this one")
        .play_best(1)
        .keys("<enter>")
        .shows("1 of 1 right");
    rig.keys("<esc><enter>")
        .answer_wrong()
        .keys("<esc>")
        .shows("Score 0 Best 3");
}

#[test]
fn keys_that_were_on_their_way_after_a_slip_in_a_rush_cost_nothing() {
    let mut rig = Rig::start(Entry::Rush);
    rig.answer_wrong();
    for key in "1213231312".chars() {
        rig.wait(100).keys(&key.to_string());
    }
    rig.shows("Clock 2:49").shows("Moves 0");
    rig.wait(700).play_best(99).shows("Score 1");
}

#[test]
fn each_scramble_of_a_rush_is_as_long_as_it_should_be_and_no_tower() {
    let mut rng = crate::puzzle::Rng::new(1);
    for moves in 3..80 {
        let puzzle = crate::game::scramble::of_length(moves, &mut rng);
        assert_eq!(
            Solver::new(&puzzle).distance(&puzzle.start()),
            Ok(moves.into())
        );
        assert_eq!(puzzle.start().tower_peg(), None);
    }
}

#[test]
fn a_relay_takes_turns_shares_out_the_result_and_sets_no_best() {
    let mut rig = Rig::relay(classic(2));
    rig.shows("Player 1")
        .keys("12")
        .shows("Player 2")
        .wait(2000)
        .keys("23")
        .shows("Player 3");
    let mut rig = rig.keys("u").shows("Player 2").keys("y").reopened();
    rig.shows("Player 3").play_timed(&[1000, 500, 250]);
    rig.shows("Player 1 0 wasted 0:00.50")
        .shows("Player 2 2 wasted 0:02.25")
        .shows("Player 3 0 wasted 0:01.00");
    rig.shows("sets no personal best")
        .lacks("New best")
        .keys("<shift-tab><right>")
        .shows("2 disks 1 - -");
}

#[test]
fn a_hidden_clock_leaves_the_screen_still_and_times_the_game_all_the_same() {
    let settings = Settings {
        clock: false,
        ..Settings::default()
    };
    let mut rig = Rig::new(settings, to_play(Opening::Fresh(classic(3))), Rc::default());
    rig.play_timed(&[1000; 7]).shows("Time 0:06.00").keys("r");
    let still = rig
        .play_best(1)
        .wait(1000)
        .lacks("Time")
        .lacks("Ghost")
        .screen();
    assert_eq!(rig.wait(5000).screen(), still);
}

#[test]
fn times_wait_for_tidy_moves_and_a_lost_race_is_run_again() {
    let mut rig = after_one_game();
    rig.keys("r1221").play_timed(&[2000; 7]).shows("Well done");
    rig.lacks("Pace")
        .lacks("Splits")
        .lacks("your best")
        .shows("r to play it again");
    rig.keys("r")
        .play_timed(&[2000; 7])
        .shows("Pace")
        .shows("r to play it again");
    rig.keys("r").play_timed(&[100; 7]).shows("+ to add a disk");

    let mut rig = Rig::play(classic(4));
    rig.play_best(99)
        .keys("r13")
        .play_timed(&[500; 15])
        .shows("Pace");
    assert_eq!(rig.screen().matches('×').count(), 1);
}

#[test]
fn the_trend_waits_for_twelve_games() {
    let mut rig = Rig::play(classic(2));
    for millis in [2000; 6].into_iter().chain([1000; 6]) {
        rig.keys("<shift-tab><right><enter>")
            .lacks("%")
            .keys("<tab>r")
            .play_timed(&[0, 0, millis]);
    }
    rig.resize(120, 35)
        .keys("<shift-tab><right><enter>")
        .shows("-50%");
}

#[test]
fn the_dailys_card_is_whole_before_the_store_has_answered() {
    let mut rig = daily();
    rig.slow_store = Some(Vec::new());
    for _ in 0..2 {
        rig.play_best(99)
            .shows("Streak 1")
            .shows("moves (perfect)")
            .catch_up();
    }
}

#[test]
fn text_gives_way_to_the_disks_and_a_card_keeps_its_next_step() {
    let numbers_shown = |rig: &mut Rig| {
        rig.draw();
        let on_disks = rig
            .buffer
            .content
            .iter()
            .filter(|cell| cell.fg == Color::Rgb(0x14, 0x16, 0x1c));
        on_disks
            .filter(|cell| cell.symbol().starts_with(['1', '2']))
            .count()
    };
    let mut lesson = Rig::start(Entry::Lesson(0));
    lesson
        .resize(30, 10)
        .keys("13 ")
        .shows("build the tower on C.");
    assert_eq!(numbers_shown(&mut lesson), 2);
    lesson.play_best(3).go_on().shows("Disk 2 must go");
    assert_eq!(numbers_shown(lesson.play_best(3).wait(2000)), 2);

    for (width, height) in [(30, 10), (40, 12), (60, 16), (80, 24)] {
        let mut rig = after_one_game();
        rig.resize(width, height)
            .keys("r")
            .play_timed(&[2000; 7])
            .wait(2000);
        rig.shows("Perfect")
            .shows("Moves 7")
            .shows("r to play it again");
    }
    let mut rig = Rig::play(classic(4));
    rig.resize(30, 10)
        .play_best(99)
        .keys("r13")
        .play_timed(&[500; 15]);
    rig.shows("Moves 16").shows("r to play it again");
}

#[test]
fn a_rush_in_lines_says_when_a_minute_and_fifteen_seconds_are_left() {
    let mut rig = Rig::start(Entry::Rush);
    let mut dialogue = crate::lines::Dialogue::new(false);
    dialogue.greet(&rig.wait(500_000).app.content());
    rig.play_best(1);
    let mut heard = Vec::new();
    for second in 1..180 {
        let news = dialogue.any_news(&rig.wait(1000).app.content());
        heard.extend(news.iter().map(|it| (second, crate::lines::spoken(it))));
    }
    assert_eq!(
        heard,
        [
            (120, "1 minute left.".into()),
            (165, "15 seconds left.".into())
        ]
    );
}
