use super::*;
use crate::app::board::Script;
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
        frames.len() >= 58,
        "only {} frames show a change",
        frames.len()
    );
}

#[test]
fn steps_go_over_and_out_of_the_running_call() {
    let mut rig = Rig::watch(classic(5), 4);
    rig.keys(".")
        .shows("Moves 7")
        .keys("<home><right>,")
        .shows("Moves 7")
        .keys(",")
        .shows("Moves 31");
}

#[test]
fn a_long_aim_is_shown_whole_above_the_plan() {
    let mut rig = Rig::watch(standard(Variant::Bicolor, 3, 4), 9);
    let (column, row) = rig.resize(80, 34).find("smaller disks keep off A and");
    assert_eq!(rig.buffer[(column, row + 1)].symbol(), "C");
    assert_eq!(rig.find("By search: 9 of 67"), (column, row + 2));
}

#[test]
fn the_lowest_set_bit_names_the_disk() {
    Rig::watch(classic(5), 12)
        .shows("Disk 3 goes from C to B")
        .shows("move 12 in binary is 01100")
        .shows("bit 3 from the right");
    Rig::watch(standard(Variant::Cyclic, 3, 3), 2).lacks("binary");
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
        .shows("With 4 pegs")
        .shows("Distance to the goal");
}

#[test]
fn no_stray_key_during_the_search_keeps_the_show_from_starting() {
    for (key, speed) in [("<up>", "4"), ("<down>", "1"), ("<left><end>y.gov1", "2")] {
        let solver = Solver::new(&standard(Variant::Bicolor, 3, 5));
        let mut rig = Rig::launch(Launch::Watch {
            solver,
            playback: Playback::default(),
        });
        rig.keys(key)
            .finish_search()
            .shows(&format!("{speed} a second"));
        assert!(rig.is_playing(), "{key}");
    }
}
