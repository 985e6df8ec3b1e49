//! Tower moves: earning them, making them, and what the rest of the game makes of them.

use std::collections::VecDeque;

use super::*;
use crate::game::tower;
use crate::puzzle::{Peg, Rng};
use crate::settings::Preset;

const FOUR: &str = "1<up>2132<up>3";

impl Rig {
    pub(super) fn with_towers(mut self, height: u8) -> Self {
        self.reply(Reply::Mastery(Mastery(height)));
        self
    }
}

#[test]
fn a_low_window_keeps_the_key_for_the_legend_and_the_whole_function() {
    let mut rig = Rig::play(classic(5)).with_towers(4);
    rig.keys(FOUR).wait(1000);
    rig.resize(30, 10).shows("space for the legend");
    rig.resize(40, 12).shows("space for the legend");
    rig.shows("tower aside").shows("tower back");
}

#[test]
fn each_perfect_tower_earns_the_next_up_to_the_legend() {
    let mut rig = Rig::play(classic(3));
    rig.keys("1")
        .lacks("↑ tower")
        .keys("<up>")
        .shows("Solve 3 disks perfectly");
    rig.keys("1")
        .play_best(7)
        .shows("You may now move 3 disks as one");
    rig.keys("+").shows("↑").keys("1").shows("↑ tower");
    rig.keys("<up>")
        .shows("Tower of 3")
        .lacks("↑ tower")
        .keys("2")
        .shows("Moves 7");
    rig.keys("132<up>3")
        .lacks("Perfect")
        .wait(1000)
        .shows("Perfect");
    rig.shows("7 + 1 + 7 = 15")
        .shows("hanoi(3, A, B, C)")
        .shows("up to 4 disks");
    rig.keys("+").keys(FOUR).wait(1000).shows("induction");
    rig.shows("18,446,744,073,709,551,615")
        .wait(700)
        .keys("<enter>")
        .shows("64 disks");
    rig.keys(FOUR)
        .wait(1000)
        .shows("Perfect")
        .lacks("earned")
        .lacks("add a disk");
    assert_eq!(rig.records[3].moves, u64::MAX.into());
    rig.reopened().keys("++++1<up>").shows("Tower of 6");
}

#[test]
fn the_three_steps_lead_to_the_debugger() {
    let mut rig = Rig::play(classic(4)).with_towers(3);
    rig.keys(FOUR).wait(1000).resize(40, 12).shows("7 + 1 + 7");
    rig.resize(80, 24)
        .keys("t")
        .shows("hanoi(4, A, C, B)")
        .shows("Depth 1");
}

#[test]
fn only_a_perfect_unassisted_tower_earns_anything() {
    for (puzzle, keys) in [
        (classic(3), "h"),
        (classic(3), "13u"),
        (classic(3), "12"),
        (classic(2), ""),
        (between("AAB", "CCC"), ""),
    ] {
        let mut rig = Rig::play(puzzle);
        rig.keys(keys).play_best(99).lacks("earned");
        assert_eq!(Mastery::earned_by(&rig.records[0]), Mastery::default());
    }
}

#[test]
fn the_up_key_says_why_it_takes_no_tower() {
    let mut blind = Rig::play(classic(4));
    blind.keys("n<down><down><down><down><down><down><right><enter>");
    for (rig, keys, words) in [
        (Rig::play(classic(4)), "", "Press 1 then ↑"),
        (Rig::play(classic(4)), "122", "disk 2 isn't under"),
        (Rig::play(classic(6)), "1<up>", "At most 3"),
        (Rig::play(classic(2)), "1", "largest disk"),
        (
            Rig::play(standard(Variant::Classic, 4, 4)),
            "1",
            "three pegs",
        ),
        (
            Rig::play(standard(Variant::Cyclic, 3, 4)),
            "1",
            "three pegs",
        ),
        (Rig::relay(classic(4)), "1", "one at a time"),
        (blind, "1", "one at a time"),
        (Rig::start(Entry::Rush), "", "one at a time"),
        (Rig::start(Entry::Lesson(4)), "1", "one at a time"),
    ] {
        rig.with_towers(3)
            .keys(keys)
            .lacks("↑ tower")
            .keys("<up>")
            .shows(words);
    }
}

#[test]
fn down_leaves_a_disk_behind_and_the_mouse_and_one_key_moves_take_towers_too() {
    let mut rig = Rig::play(classic(5)).with_towers(64);
    rig.keys("1<up><down>").shows("Tower of 3");
    assert_eq!(rig.keys("3").position(), "AACCC");
    rig.mouse(Mouse::Press, 66, 12)
        .mouse(Mouse::WheelUp, 66, 12)
        .mouse(Mouse::Drag, 40, 12);
    assert_eq!(rig.mouse(Mouse::Release, 40, 12).position(), "AABBB");

    let settings = Settings::parse("", Some(Preset::Speed)).unwrap();
    let rig = Rig::new(settings, to_play(Opening::Fresh(classic(4))), Rc::default());
    rig.with_towers(3)
        .shows("↑ tower")
        .keys("<up>ji<up>k")
        .wait(1000)
        .shows("Solved");
}

#[test]
fn the_moves_of_a_tower_play_in_under_a_second_and_no_key_waits_for_them() {
    for disks in [3, 5, 9, 64] {
        let mut rig = Rig::play(classic(disks)).with_towers(64);
        let early = rig.resize(160, 45).keys("1<up>2").wait(200).screen();
        assert_ne!(early, rig.wait(200).screen());
        assert!(!rig.wait(550).board().feedback().animator.is_moving());
        rig.keys("132<up>1u2<up>3").wait(1000).shows("Solved");
    }
}

#[test]
fn one_undo_takes_back_a_tower_and_one_redo_makes_it_again_after_a_quit() {
    let mut rig = Rig::play(classic(4)).with_towers(3);
    let mut rig = rig.keys("1<up>2132<up>1u").shows("Moves 8").reopened();
    rig.keys("y").shows("Moves 15").keys("uuu").shows("Moves 0");
}

#[test]
fn the_coach_the_review_and_the_hint_take_a_tower_for_one_decision() {
    let mut rig = Rig::play(classic(4)).with_towers(3);
    rig.keys("hhh").shows("the tower of 3 from A to B");
    rig.keys("1<up><down>")
        .shows("Tower of 2: choose")
        .keys("1");
    rig.keys("o1<up>3")
        .shows("That costs 7 moves")
        .shows("Wasted 7");
    rig.keys("v")
        .shows("Mistake 1 of 1")
        .shows("the tower of 3 from A to B");
    rig.keys("<enter>").shows("Moves 0");
}

#[test]
fn a_game_with_tower_moves_sets_no_best_time_and_has_no_ghost() {
    let mut rig = Rig::play(classic(4)).with_towers(3);
    rig.keys(FOUR).keys("r12").lacks("Ghost");
    rig.wait(9000).play_best(99).lacks("on your best");
    rig.keys("r").keys(FOUR).wait(1000).lacks("New best");
    let totals = &Tally::all(rig.records.clone())[0].totals;
    assert_eq!(
        (totals.perfect, totals.best.unwrap().millis),
        (3, Some(9000))
    );
    assert_eq!(
        (rig.records[0].tower_moves, rig.records[0].splits),
        (2, None)
    );
}

#[test]
fn the_lesson_on_recursion_lends_towers_and_corrects_one_as_a_whole() {
    let mut rig = Rig::start(Entry::Lesson(3));
    rig.keys("1<up>3")
        .wait(1000)
        .shows("Better was the tower of 3");
    rig.keys("<enter>1<up>2")
        .wait(1000)
        .shows("7 moves that you know");
    rig.keys("<enter>")
        .keys(FOUR)
        .wait(1000)
        .shows("That is recursion");
    rig.keys("<enter>")
        .keys(FOUR)
        .wait(1000)
        .shows("2^n - 1 moves.");
}

#[test]
fn counts_past_two_to_the_64_are_exact() {
    let mut rig = Rig::play(classic(64)).with_towers(64);
    rig.keys(&"1<up>22<up>1".repeat(3)).keys(FOUR).wait(1000);
    let moves = 8 * ((1_u128 << 63) - 1) + 1;
    assert_eq!(
        (rig.records[0].moves, rig.records[0].route().route.len()),
        (moves, moves)
    );
    rig.shows("73,786,976,294,838,206,457")
        .keys("vtm")
        .shows("Mistake 1 of 3");
}

/// The fewest moves between two positions, by a breadth-first search that shares no code with ours.
fn fewest_moves(start: &str, goal: &str) -> u128 {
    let mut seen = HashMap::from([(start.as_bytes().to_vec(), 0)]);
    let mut queue = VecDeque::from([start.as_bytes().to_vec()]);
    while let Some(position) = queue.pop_front() {
        for (disk, peg) in (0..start.len()).flat_map(|disk| b"ABC".map(|peg| (disk, peg))) {
            let smaller = &position[disk + 1..];
            let mut next = position.clone();
            next[disk] = peg;
            if !smaller.contains(&position[disk])
                && !smaller.contains(&peg)
                && !seen.contains_key(&next)
            {
                seen.insert(next.clone(), seen[&position] + 1);
                queue.push_back(next);
            }
        }
    }
    seen[goal.as_bytes()]
}

#[test]
fn tower_moves_reach_any_goal_in_the_minimum_by_legal_single_moves() {
    let mut rng = Rng::new(1883);
    let mut towers = 0;
    for disks in (3..=7).cycle().take(100) {
        let [start, goal] = [(); 2].map(|()| rng.shuffle(Rules::CLASSIC, &classic(disks).start()));
        let mut game = Game::new(Puzzle::new(Rules::CLASSIC, start, goal).unwrap());
        let solver = Solver::new(game.puzzle());
        while !game.is_solved() {
            let position = game.position();
            let single = solver.best_moves(&position).unwrap()[0];
            let tower = tower::best(&position, disks, &solver);
            towers += tower.iter().count();
            let (movement, height) =
                tower.map_or((single, 1), |call| (call.movement, call.disks()));
            assert!(
                Peg::ALL[..3]
                    .iter()
                    .all(|&peg| tower::height_on(&position, peg) < disks)
            );
            game.play(movement, height, Duration::ZERO).unwrap();
        }
        assert_eq!(
            game.moves(),
            fewest_moves(&start.to_string(), &goal.to_string())
        );
        let apply =
            |position, step: crate::solver::Step| Rules::CLASSIC.apply(&position, step.way());
        assert_eq!(game.played().steps().try_fold(start, apply), Ok(goal));
    }
    assert!(towers > 100);
}
