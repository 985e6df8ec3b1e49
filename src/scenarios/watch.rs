use super::*;
use crate::app::board::mode::autoplay::Script;
use crate::notation::stored::read_route;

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
fn steps_go_over_and_out_of_the_call_that_is_shown_as_running() {
    let at_move_3 = || Rig::watch(classic(4), 3);
    at_move_3()
        .shows("▶ 2 disks A → C")
        .keys(",")
        .shows("Moves 7")
        .shows("▶ 4 disks A → C");
    at_move_3()
        .keys(".")
        .shows("Moves 3")
        .shows("▶ 3 disks A → B")
        .keys(".")
        .shows("Moves 7");
    Rig::watch(classic(5), 4)
        .keys(".")
        .shows("Moves 7")
        .keys("<home>.")
        .shows("Solved");
}

impl Rig {
    /// The line of code that is lit, and the depth of its call.
    fn running_line(&mut self) -> String {
        let (column, row) = self.find("Depth");
        let screen = self.screen().replace('│', " ");
        let lines: Vec<&str> = screen.lines().skip(row.into()).collect();
        let depth: String = lines[0].chars().skip(usize::from(column) + 6).collect();
        let (_, lit) = lines.iter().find_map(|line| line.split_once('▶')).unwrap();
        format!("{}: {}", depth.trim(), lit.trim())
    }
}

#[test]
fn a_step_by_line_goes_into_calls_and_back_out_of_returns_in_both_directions() {
    let lines = [
        ("1: def hanoi(n, source, target, spare):", 0),
        ("1: if n == 1:  # the base case", 0),
        ("1: hanoi(n - 1, source, spare, target)", 0),
        ("2: def hanoi(n, source, target, spare):", 0),
        ("2: if n == 1:  # the base case", 0),
        ("2: move(1, source, target)", 1),
        ("2: return", 1),
        ("1: hanoi(n - 1, source, spare, target)", 1),
        ("1: move(n, source, target)", 2),
        ("1: hanoi(n - 1, spare, target, source)", 2),
    ];
    let mut rig = Rig::watch(classic(2), 0);
    rig.lacks("disk 1");
    for (line, moves) in lines {
        assert_eq!(
            (rig.running_line().as_str(), rig.board().moves()),
            (line, moves)
        );
        rig.keys("/");
    }
    rig.shows("n=1 source=B target=C spare=A")
        .shows("spare source target");
    for (line, moves) in lines.into_iter().rev() {
        rig.keys("\\");
        assert_eq!(
            (rig.running_line().as_str(), rig.board().moves()),
            (line, moves)
        );
    }
}

#[test]
fn sixty_four_disks_are_stepped_through_as_three_are() {
    let mut rig = Rig::watch(classic(64), 1 << 63);
    rig.keys(";");
    assert_eq!(rig.running_line(), "1: move(n, source, target)");
    rig.keys(&"\\".repeat(64));
    assert_eq!(rig.running_line(), "64: return");
}

#[test]
fn a_key_cycles_the_languages_and_other_rules_have_pseudocode() {
    let mut rig = Rig::watch(classic(3), 4);
    for heading in [
        "static void hanoi(int n",
        "C ; for Rust",
        "fn hanoi(n: u32",
        "def hanoi",
    ] {
        rig.keys(";").shows(heading);
        assert!(
            rig.running_line().contains("(n, source, target)"),
            "{heading}"
        );
    }
    for (variant, pegs, at, line) in [
        (Variant::Cyclic, 3, 8, "1: move n from source to spare"),
        (Variant::Adjacent, 3, 18, "1: move n from spare to target"),
        (Variant::Classic, 4, 3, "1: hanoi(k, source, first spare)"),
    ] {
        let mut rig = Rig::watch(standard(variant, pegs, 3), at);
        rig.resize(120, 35).shows("Pseudocode");
        if pegs > 3 {
            rig.keys("<home>///");
        }
        assert_eq!(rig.running_line(), line);
    }
}

#[test]
fn a_solve_from_mid_game_shows_its_plan_and_then_the_code() {
    let mut rig = Rig::watch(between("BACAB", "CCCCC"), 0);
    assert!(rig.find("Plan: 1 of").1 < rig.find("def hanoi").1);
}

#[test]
fn only_the_running_calls_disks_keep_their_colours() {
    let colours = |rig: &mut Rig| ["4", "1"].map(|number| rig.colour_of_disk(number));
    let mut rig = Rig::watch(classic(4), 0);
    let before = colours(&mut rig);
    let after = colours(rig.keys("///"));
    assert!(before[0] != after[0] && before[1] == after[1]);
}

#[test]
fn a_long_aim_is_shown_whole_above_the_plan() {
    let mut rig = Rig::watch(standard(Variant::Bicolor, 3, 4), 9);
    let (column, row) = rig.resize(80, 34).find("Light disk 4 must reach");
    assert_eq!(rig.find("off A and C"), (column, row + 3));
    assert_eq!(rig.find("By search: 9 of 67"), (column, row + 4));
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
    let (column, row) = rig.keys("l ").find("A  1");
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
    let mut rig = Rig::launch(Launch::Watch {
        code: None,
        solver: Solver::new(&classic(3)),
        playback,
    });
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
        .shows("With 4 pegs there is no triangle")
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
        let solver = Solver::new(&standard(Variant::Bicolor, 3, 5));
        let mut rig = Rig::launch(Launch::Watch {
            code: None,
            solver,
            playback: Playback::default(),
        });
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
