use super::*;
use crate::settings::Preset;

#[test]
fn every_way_of_moving_wins_the_same_game() {
    let arrows = " <left> <right> <right> <right> <left> <left> <left> <left> <left> \
                  <right> <right> <right> <left><enter>";
    let azerty = THREE_DISKS
        .replace('1', "&")
        .replace('2', "É")
        .replace('3', "\"");
    for keys in [
        THREE_DISKS,
        "acabcbacbabcac",
        "ACABCBACBABCAC",
        &azerty,
        arrows,
    ] {
        Rig::play(classic(3))
            .keys(keys)
            .shows("Perfect")
            .shows("+ to try that with 4 disks");
    }
    let settings = Settings::parse("", Some(Preset::Speed)).unwrap();
    Rig::new(settings, to_play(Opening::LastPlayed), Rc::default())
        .shows("j i d k e f move")
        .keys("ijfidki")
        .shows("Solved");
}

#[test]
fn the_mouse_clicks_and_drags() {
    let mut rig = Rig::play(classic(3));
    rig.click_on("A [1]")
        .shows("Holding disk 1")
        .click_on("C [3]");
    rig.mouse(Mouse::Press, 13, 8)
        .mouse(Mouse::Drag, 60, 8)
        .mouse(Mouse::Drag, 40, 8)
        .mouse(Mouse::Release, 40, 8);
    assert_eq!(rig.position(), "ABC");
    rig.click_on("help")
        .click_on("show the solver's code")
        .shows("def hanoi");
    rig.click_on("undo")
        .shows("Moves 1")
        .click_on("Records")
        .click_on("→ records")
        .shows("No finished games");
}

#[test]
fn the_mouse_alone_sets_up_a_game_and_replays_it() {
    let mut rig = Rig::play(classic(3));
    rig.click_on("new")
        .click_on("‹")
        .click_on("‹")
        .click_on("start")
        .shows("Minimum 1");
    rig.click_on("A [1]")
        .click_on("C [3]")
        .shows("Solved")
        .click_on("Records");
    rig.click_on("→ records")
        .click_on("1 disk")
        .click_on("2026-12-25")
        .wait(2000)
        .shows("Solved in 1 move")
        .click_on("back")
        .shows("perfect");
}

#[test]
fn a_refused_move_costs_nothing_and_says_why() {
    let mut rig = Rig::play(classic(3));
    rig.keys("2")
        .shows("Peg B is empty")
        .keys("4")
        .shows("There is no peg D");
    rig.keys("1313")
        .shows("Disk 2 can't go on the smaller disk 1")
        .shows("Moves 1");
    let Body::Board(view) = rig.wait(200).app.content().body else {
        panic!("no board")
    };
    assert!(view.picture.unwrap().flight.unwrap().shakes);
    rig.keys("1<esc>11").lacks("Holding").shows("Moves 1");
    Rig::play(standard(Variant::Cyclic, 3, 2))
        .keys("13")
        .shows("breaks the cyclic rule");
    Rig::play(standard(Variant::Adjacent, 3, 2))
        .keys("13")
        .shows("only to a neighbouring peg");
}

#[test]
fn undo_and_redo_cross_restarts_and_new_games() {
    let mut rig = Rig::play(classic(3));
    rig.keys("1312uu")
        .shows("Moves 0")
        .wait(1000)
        .keys("u")
        .shows("Nothing to undo")
        .keys("yy")
        .shows("Moves 2");
    rig.wait(3000)
        .keys("r")
        .shows("Moves 0")
        .shows("Time 0:00")
        .keys("u")
        .shows("Moves 2")
        .shows("Time 0:04");
    rig.keys("y")
        .shows("Moves 0")
        .keys("u1+")
        .shows("Minimum 15")
        .lacks("Holding");
    assert_eq!(rig.position(), "AAAA");
    assert_eq!(rig.keys("u").position(), "ABC");
}

#[test]
fn only_the_goal_wins() {
    Rig::play(classic(2))
        .keys("131232")
        .shows("The tower stands on B, but the goal is C")
        .lacks("Solved");
    Rig::play(between("ABB", "BAA"))
        .shows("Goal")
        .resize(36, 10)
        .shows("goal 2 1 goal 3")
        .resize(80, 24)
        .keys("13212331")
        .lacks("Solved");
    Rig::play(between("ABB", "BAA"))
        .play_best(5)
        .shows("Solved");
}

#[test]
fn the_clock_runs_from_the_first_move_while_the_board_is_in_view() {
    let mut rig = Rig::play(classic(3));
    rig.wait(5000)
        .keys("1")
        .wait(5000)
        .shows("Time 0:00")
        .keys("3")
        .wait(2000)
        .shows("Time 0:02");
    for (away, back) in [("?", "<esc>"), ("<tab>", "<shift-tab>"), ("n", "<esc>")] {
        rig.keys(away).wait(9000).keys(back).shows("Time 0:02");
    }
    rig.resize(10, 5)
        .wait(9000)
        .resize(80, 24)
        .shows("Time 0:02");
    rig.input(Input::Suspend)
        .wait(9000)
        .input(Input::Resume)
        .wait(1000)
        .shows("Time 0:03");
    rig.reopened()
        .wait(1000)
        .shows("Time 0:04")
        .shows("Moves 1")
        .keys("u")
        .shows("Moves 0");
}

#[test]
fn a_still_board_asks_for_no_frames() {
    assert_eq!(
        Rig::play(classic(3))
            .keys("1")
            .wait(2000)
            .app
            .next_deadline(),
        None
    );
    assert_eq!(
        Rig::play(classic(3))
            .keys(THREE_DISKS)
            .wait(3000)
            .app
            .next_deadline(),
        None
    );
    assert_eq!(
        Rig::watch(classic(5), 3).wait(1000).app.next_deadline(),
        None
    );
}

#[test]
fn the_save_is_never_more_than_half_a_second_behind() {
    let mut rig = Rig::play(classic(4));
    rig.keys("12").wait(100).keys("13").wait(500);
    assert_eq!(rig.saved().unwrap().moves(), 2);
    rig.wait(10_000);
    assert!(
        rig.saved().unwrap().attempt().clock.elapsed(Duration::ZERO)
            >= Duration::from_millis(10_100)
    );
}

#[test]
fn watch_and_practice_leave_the_saved_game_and_the_records_alone() {
    let mut rig = Rig::play(classic(4));
    let saved = rig.keys("12q").saved();
    let playback = Playback::default();
    let mut rig = Rig::new(
        Settings::default(),
        to_watch(classic(2), playback, None),
        rig.files,
    );
    rig.wait(5000).shows("Solved").keys("<tab><enter>13q");
    assert_eq!((rig.saved(), rig.records.len()), (saved, 0));
}

#[test]
fn auto_solve_starts_from_the_board_and_hands_it_back() {
    let mut rig = Rig::play(classic(4));
    rig.keys("13s")
        .wait(1300)
        .shows("Moves 4")
        .keys("s")
        .wait(5000)
        .shows("Moves 4")
        .keys("uuuu")
        .shows("Moves 0");
    rig.keys("13s")
        .wait(20_000)
        .shows("Solved in 16 moves")
        .lacks("Paused");
    assert!(rig.records.len() == 1 && rig.records[0].assisted);
}

#[test]
fn a_long_auto_solve_stays_small_in_the_history() {
    let mut rig = Rig::play(classic(64));
    rig.keys("sg12345678901234567890<enter>su")
        .shows("Moves 12,345,678,901,234,567,889");
    assert!(rig.board().game().attempt().route.call_count() < 128);
}

#[test]
fn the_coach_counts_and_flags() {
    let mut rig = Rig::play(classic(64));
    rig.keys("o13")
        .shows("Wasted 1")
        .shows("That costs 1 move")
        .shows("Left 18,446,744,073,709,551,615");
    Rig::play(standard(Variant::Classic, 4, 3))
        .keys("o13")
        .shows("Wasted 0")
        .keys("u12")
        .shows("Wasted 0");
    Rig::play(standard(Variant::Cyclic, 3, 2))
        .keys("o122331")
        .shows("That costs 3 moves");
}

#[test]
fn hints_give_the_aim_then_the_chain_then_the_move() {
    let mut rig = Rig::play(between("BACACC", "CCCCCC"));
    rig.keys("h")
        .shows("Disk 6 must reach C, so disks 1–5 go to A")
        .lacks("6 → C");
    rig.keys("h").shows("6 → C ▆ 5 on A ▆ 4 → A ▆ 3 → B");
    rig.shows("so the rest is there so the rest and it can")
        .shows("wait on A already wait on B move now")
        .shows("4→A")
        .lacks("Move disk");
    rig.resize(40, 12)
        .shows("6 → C")
        .shows("3 → B")
        .keys("h")
        .shows("C [3]")
        .resize(80, 24);
    rig.keys("h")
        .shows("Move disk 3 from A to B")
        .shows("6 → C")
        .keys("12")
        .lacks("6 → C");
}

#[test]
fn seven_links_fit_and_a_long_chain_is_folded() {
    let mut rig = Rig::play(classic(7));
    rig.keys("hh").lacks("…");
    for link in [
        "7 → C", "6 → B", "5 → C", "4 → B", "3 → C", "2 → B", "1 → C",
    ] {
        rig.shows(link);
    }
    Rig::play(classic(64))
        .keys("hh")
        .shows("64 → C")
        .shows("…")
        .shows("1 → B");
}

#[test]
fn a_run_of_wasted_moves_is_one_mistake_with_its_name_and_its_whole_cost() {
    let tower_to_b = Rig::play(between("AAAAAA", "BBBBBB")).best_keys(63);
    let mut rig = Rig::play(classic(6));
    rig.keys(&tower_to_b)
        .play_best(63)
        .keys("v")
        .shows("Mistake 1 of 1")
        .shows("That cost 63 moves");
    rig.shows("disks 1–6 on the wrong peg, B and not C")
        .keys("h")
        .shows("× 1 → B")
        .shows("you moved");
    assert_eq!(
        Vec::from_iter(rig.progress().due().iter().map(|task| task.puzzle)),
        [classic(6)]
    );

    for (disks, keys, name) in [
        (3, "1223", "an odd tower starts towards its goal"),
        (4, "1332", "an even tower starts towards its spare"),
        (3, "121323", "disks 1–2 on the wrong peg, C and not B"),
        (3, "131221", "You made a move and took it back"),
        (3, "1332", "You moved the same disk twice"),
    ] {
        Rig::play(classic(disks))
            .keys(keys)
            .keys("v")
            .shows("Mistake 1 of 1")
            .shows(name);
    }
}

#[test]
fn a_scramble_is_at_least_half_as_far_as_the_standard_start() {
    for (puzzle, least) in [
        (classic(5), 16),
        (standard(Variant::Cyclic, 3, 4), 30),
        (standard(Variant::Classic, 4, 5), 7),
    ] {
        let mut rig = Rig::play(puzzle);
        for keys in ["x", "+-", "nx<enter>"].repeat(20) {
            let start = rig.keys(keys).board().position();
            assert!(
                rig.solver().distance(&start).unwrap() >= least,
                "{keys} gave {start}"
            );
        }
    }
}

#[test]
fn help_marks_a_game_for_good() {
    for help in ["h", "oo", "mm", "tt", "ss", "13vvu", "13rhu"] {
        let mut rig = Rig::play(classic(3));
        rig.keys(help).keys("u13");
        let mut rig = rig.reopened();
        rig.play_best(9).shows("Solved").lacks("New best");
        assert!(
            rig.records[0].assisted && !rig.records[0].is_perfect(),
            "{help}"
        );
    }
}

#[test]
fn bests_are_announced_and_each_game_is_recorded_once() {
    let mut rig = Rig::play(classic(3));
    let mut win = |opening: &str, millis| {
        rig.keys("r")
            .keys(opening)
            .keys("13")
            .wait(millis)
            .keys(&THREE_DISKS[2..])
            .screen()
    };
    assert!(!win("1221", 5000).contains("New best"));
    assert!(win("", 6000).contains("New best: your fewest moves"));
    assert!(win("13u", 4250).contains("New best time, -0.75"));
    assert!(!win("", 4250).contains("New best"));
    rig.keys("uy");
    assert_eq!(
        rig.records
            .iter()
            .map(Record::is_perfect)
            .collect::<Vec<_>>(),
        [false, true, false, true]
    );
    rig.keys("<shift-tab><right>").shows("3 disks 4 7 0:04.25");
    rig.keys("<enter><end><enter>")
        .wait(9000)
        .shows("Solved in 9 moves")
        .keys("<esc>v")
        .shows("Mistake 1 of 1");
}

#[test]
fn a_review_steps_through_mistakes_and_retries() {
    let mut rig = Rig::play(classic(3));
    rig.keys("13123223321323")
        .play_best(99)
        .shows("v to see")
        .keys("v");
    rig.shows("Mistake 1 of 2, at move 4")
        .shows("Better: disk 3 from A to C")
        .lacks("3 → C")
        .lacks("Distance");
    rig.resize(40, 12)
        .lacks("Distance")
        .keys("t")
        .shows("Distance to the goal")
        .keys("h")
        .shows("× 3 → C")
        .resize(80, 24);
    rig.keys("<right>")
        .shows("Mistake 2 of 2")
        .keys("<left><enter>")
        .shows("Moves 3")
        .play_best(4)
        .shows("Solved");
    assert!(rig.records[1].assisted);
}

#[test]
fn blind_play_hides_the_disks_until_the_end() {
    let mut rig = Rig::launch(Launch::Play {
        opening: Opening::LastPlayed,
        aids: Aids {
            blind: true,
            ..Aids::default()
        },
    });
    let is_bare = |rig: &mut Rig| !rig.screen().contains("█2█") && !rig.screen().contains("▄2▄");
    assert!(is_bare(&mut rig) && is_bare(rig.keys("1").shows("Holding a disk")));
    assert!(!is_bare(rig.keys(&THREE_DISKS[1..])));
}

#[test]
fn the_new_game_panel_sets_any_puzzle() {
    let mut rig = Rig::play(classic(3));
    rig.keys("n12")
        .shows("hanoi play 12")
        .keys("<down><down><right><enter>")
        .shows("12 disks, 4 pegs");
    rig.keys("n<down><down><left><down>abb<down>ba<enter>")
        .shows("give both the same length");
    rig.keys("a<enter>")
        .shows("Minimum 5")
        .keys("?")
        .shows("hanoi play 3 --from ABB --to BAA");
    rig.keys("<esc>n<down><left><enter>")
        .shows("bicolor-easy")
        .keys("x")
        .shows("has no scrambles");
}

#[test]
fn the_board_plays_during_a_search_and_waiting_keys_follow_it() {
    let mut rig = Rig::play(standard(Variant::Classic, 4, 8));
    rig.keys("o")
        .input(Input::Reply(Reply::Searching(40)))
        .shows("Searching 40%")
        .shows("Minimum 33");
    rig.keys("141s")
        .shows("Moves 1")
        .shows("is waiting for the search")
        .finish_search()
        .lacks("Searching");
    assert!(rig.is_playing());
    rig.wait(30_000).shows("Solved");
}

#[test]
fn past_the_search_limit_features_say_that_they_are_off() {
    let mut rig = Rig::play(standard(Variant::Classic, 5, 20));
    rig.shows("Best known 111")
        .lacks("Minimum")
        .keys("o")
        .shows("The coach is off here")
        .shows("stops at 12 disks");
    rig.keys("h")
        .shows("The hint is off")
        .keys("s")
        .wait(3000)
        .keys("ss")
        .wait(60_000)
        .shows("Solved in 111 moves, the best known");
    Rig::play(standard(Variant::Bicolor, 3, 7))
        .shows("Minimum ?")
        .keys("s")
        .shows("Auto-solve is off here");
}

#[test]
fn esc_closes_a_panel_before_it_leaves_a_lesson_or_a_replay() {
    for (key, title) in [("t", "Depth"), ("m", "Map")] {
        let mut replay = Rig::play(classic(3));
        replay
            .keys(THREE_DISKS)
            .keys("<shift-tab><right><enter><enter>");
        for rig in [&mut replay, Rig::practice().keys("<enter>")] {
            rig.keys(key)
                .shows(title)
                .keys("<esc>")
                .lacks(title)
                .shows("C [3] goal");
            rig.keys("<esc>").lacks("C [3] goal");
        }
    }
}

#[test]
fn a_warning_blocks_no_key_and_stays_long_enough_to_read() {
    let mut rig = Rig::play(classic(3));
    rig.input(Input::Reply(Reply::Warning("Trouble".to_owned())))
        .keys("13")
        .shows("Moves 1")
        .shows("Trouble");
    rig.wait(6000).shows("Trouble").keys("1").lacks("Trouble");
}

#[test]
fn the_footer_the_help_and_the_messages_follow_the_bindings() {
    let settings = Settings::parse("[keys]\nundo = \"z\"\npeg-a = \"j\"", None).unwrap();
    let mut rig = Rig::new(settings, to_play(Opening::LastPlayed), Rc::default());
    rig.shows("z undo")
        .shows("A [j]")
        .shows("Press j to lift")
        .keys("j3u")
        .shows("Moves 1")
        .keys("z?")
        .shows("[z] undo");
}

#[test]
fn a_new_game_forgets_what_was_waiting_for_the_search() {
    for new_game in ["n<enter>", "r"] {
        let mut rig = Rig::play(standard(Variant::Bicolor, 3, 5));
        rig.keys("s")
            .shows("is waiting for the search")
            .keys(new_game)
            .lacks("is waiting");
        rig.finish_search().wait(5000).shows("Moves 0");
    }
}

#[test]
fn the_search_runs_only_while_something_needs_it() {
    let puzzle = standard(Variant::Classic, 4, 14);
    let mut rig = Rig::play(puzzle);
    rig.keys("1412<tab>")
        .wait(3000)
        .keys("<shift-tab>")
        .shows("Minimum 113")
        .lacks("Searching");
    assert_eq!(rig.search, None);
    for (start, stop) in [
        ("o", "o"),
        ("t", "t"),
        ("h", "<esc>"),
        ("v", "13"),
        ("o", "+"),
    ] {
        assert_eq!(
            rig.keys(start).shows("Searching 0%").search,
            Some(puzzle),
            "{start}"
        );
        assert_eq!(rig.keys(stop).lacks("Searching").search, None, "{stop}");
    }

    let mut rig = Rig::play(puzzle.scrambled(1).unwrap());
    rig.shows("Searching 0%")
        .keys("<esc>")
        .shows("The search is stopped")
        .lacks("Searching");
    assert!(rig.search.is_none() && rig.keys("h").search.is_some());
}

#[test]
fn a_coach_that_is_off_is_no_help() {
    let aids = Aids {
        coach: true,
        ..Aids::default()
    };
    let opening = Opening::Fresh(standard(Variant::Classic, 6, 12));
    let mut rig = Rig::launch(Launch::Play { opening, aids });
    rig.shows("The coach is off here")
        .play_best(99)
        .shows("Solved");
    assert!(!rig.records[0].assisted);
}

#[test]
fn every_three_peg_rule_has_a_coach_hints_a_review_and_a_solver_at_64_disks() {
    for variant in [Variant::Cyclic, Variant::Adjacent] {
        let mut rig = Rig::play(standard(variant, 3, 64).scrambled(5).unwrap());
        rig.resize(160, 45)
            .keys("o")
            .play_best(3)
            .shows("Wasted 0")
            .keys("h")
            .shows("must reach");
        rig.keys("v")
            .shows("No mistakes")
            .keys("vs<end>")
            .shows("the minimum")
            .lacks("Searching");
    }
}

#[test]
fn a_newcomer_is_told_the_rule_in_one_line_and_is_one_key_from_the_course_after_a_poor_game() {
    let poor_game = format!("12211221{THREE_DISKS}");
    let mut rig = Rig::play(classic(3));
    let screen = rig.screen();
    let lines: Vec<&str> = screen
        .lines()
        .rev()
        .skip(1)
        .take(2)
        .map(str::trim)
        .collect();
    assert_eq!(
        lines,
        [
            "",
            "Move the tower to C. No disk may lie on a smaller one. Press 1 to lift."
        ]
    );
    rig.keys(&poor_game)
        .keys(" ")
        .shows("space for a short course");
    rig.wait(1000).keys(" ").shows("1. The rules");

    Rig::play(classic(3))
        .keys(THREE_DISKS)
        .shows("Perfect")
        .lacks("course");
    let mut rig = Rig::play(classic(3));
    rig.keys(&poor_game)
        .keys("<esc>")
        .wait(1000)
        .keys(" ")
        .lacks("The rules");
}

#[test]
fn the_theme_and_the_keys_can_be_tried_without_leaving_the_game() {
    let mut rig = Rig::play(classic(3));
    rig.keys("13n")
        .click_on("Theme")
        .keys("<right>")
        .shows("light");
    assert_eq!(rig.app.settings().theme, Some(ThemeName::Light));
    rig.keys("<down><right><esc>j").shows("Moves 2");
    assert_eq!(rig.app.settings().theme, Some(ThemeName::Light));
}

#[test]
fn with_no_animation_a_move_and_a_win_are_still() {
    let settings = Settings::parse("animation = \"none\"", None).unwrap();
    let mut rig = Rig::new(settings, to_play(Opening::Fresh(classic(1))), Rc::default());
    let won = rig.keys("13").shows("Solved").screen();
    for _ in 0..15 {
        assert_eq!(rig.wait(100).screen(), won);
    }
}

#[test]
fn a_disk_flies_in_an_arc() {
    let mut rig = Rig::watch(classic(3), 0);
    rig.resize(160, 45).keys("<esc><esc><right>");
    let mut heights = Vec::new();
    for _ in 0..18 {
        let screen = rig.wait(16).screen();
        heights.push(
            screen
                .lines()
                .position(|line| line.contains(['▄', '█', '▀']))
                .unwrap(),
        );
    }
    heights.dedup();
    let top = heights
        .iter()
        .position(|height| Some(height) == heights.iter().min())
        .unwrap();
    assert!(top >= 3 && heights.len() - top > 3, "{heights:?}");
}

#[test]
fn the_help_has_only_what_works_here_and_the_rest_on_a_second_page() {
    let keys_shown = |rig: &mut Rig| {
        rig.screen()
            .lines()
            .filter(|row| row.contains("]  "))
            .count()
    };
    let mut play = Rig::play(classic(3));
    play.keys("?")
        .shows("get a hint")
        .shows("hanoi play 3")
        .lacks("speed")
        .lacks("map");
    assert_eq!(keys_shown(&mut play), 14);
    play.keys("<right>")
        .shows("map")
        .lacks("get a hint")
        .keys("<left>")
        .shows("get a hint");
    Rig::watch(classic(3), 0)
        .keys("?")
        .shows("speed")
        .lacks("hint");
    Rig::start(Entry::Rush)
        .keys("?")
        .shows("lift a disk")
        .lacks("undo")
        .lacks("hint")
        .lacks("more keys");
    Rig::start(Entry::Puzzles)
        .keys("?")
        .shows("harder")
        .lacks("add a disk");
    Rig::practice().keys("?").shows("choose").lacks("undo");
}

#[test]
fn j_and_k_move_in_lists_unless_a_preset_has_them() {
    Rig::practice()
        .keys("jj")
        .shows("▶ Puzzles")
        .keys("k")
        .shows("▶ Ladder");
    Rig::play(classic(3)).keys("nj").shows("▶ Rules");
    let settings = Settings::parse("preset = 'speed'", None).unwrap();
    Rig::new(settings, to_play(Opening::LastPlayed), Rc::default())
        .keys("jk")
        .shows("Moves 2");
}

#[test]
fn the_coach_counts_from_the_first_move_on() {
    Rig::play(classic(3))
        .keys("o")
        .lacks("Left")
        .lacks("Wasted")
        .keys("13")
        .shows("Left 6 Wasted 0");
}
