use strum::IntoEnumIterator;

use super::*;
use crate::game::drill::Drill;
use crate::game::lesson::course;

impl Rig {
    /// Plays the best moves until there is a verdict.
    fn answer_right(&mut self) -> &mut Self {
        while !self.has("esc menu") && !self.has("space next") {
            assert!(
                !self.board().is_solved(),
                "no verdict in\n{}",
                self.screen()
            );
            self.play_best(1);
        }
        self
    }

    fn answer_wrong(&mut self) -> &mut Self {
        let position = self.board().position();
        let best = self.solver().best_moves(&position).unwrap();
        let (movement, _) = self
            .board()
            .puzzle()
            .rules()
            .moves(&position)
            .find(|(movement, _)| !best.contains(movement))
            .unwrap();
        self.keys(&format!("{}{}", movement.from(), movement.to()))
    }

    fn level(&self, drill: Drill) -> u8 {
        self.progress().difficulty(drill).level
    }
}

#[test]
fn every_lesson_plays_through_in_the_usual_window_and_the_smallest() {
    for (width, height) in [(80, 24), (40, 12)] {
        let mut rig = Rig::practice();
        rig.resize(width, height);
        for lesson in course() {
            rig.keys("<enter>");
            for step in &lesson.steps {
                assert!(!rig.progress().has_passed(&lesson.id));
                rig.shows(&step.say)
                    .shows("Wasted 0")
                    .lacks("too small")
                    .answer_right()
                    .shows(&step.then)
                    .keys("<enter>");
            }
            assert!(rig.progress().has_passed(&lesson.id), "{}", lesson.id);
        }
        assert_eq!(rig.deeds.len(), 8);
    }
}

#[test]
fn a_lesson_is_passed_only_by_doing() {
    let mut rig = Rig::practice();
    rig.keys("<down><enter>13")
        .shows("That costs 1 move")
        .shows("Better was A to B")
        .keys("<enter>")
        .shows("Moves 0");
    rig.keys("s")
        .wait(5000)
        .shows("Now do it yourself")
        .keys("<enter>")
        .shows("Do it in 3 moves");
    rig.keys("13u").answer_right().shows("Small one aside");
}

#[test]
fn every_drill_gives_feedback_and_a_summary_and_follows_accuracy() {
    for (row, drill) in Drill::iter().enumerate() {
        let mut rig = Rig::practice();
        rig.keys(&"<down>".repeat(course().len() + row))
            .keys("<enter>");
        for _ in 1..drill.questions() {
            rig.answer_right().shows("Right").keys("<enter>");
        }
        let level = rig.level(drill);
        assert!(level > 1);
        rig.answer_wrong().shows("Better was").keys("<enter>");
        rig.shows(&format!(
            "{} of {} right",
            drill.questions() - 1,
            drill.questions()
        ))
        .shows("1 missed position");
        assert_eq!(rig.level(drill), level - 1);
    }
}

#[test]
fn a_hinted_answer_does_not_count() {
    Rig::practice()
        .click_on("Find the best move")
        .keys("h")
        .answer_right()
        .shows("doesn't count");
}

#[test]
fn a_missed_position_comes_back_until_it_is_right_three_times_running() {
    let mut rig = Rig::play(standard(Variant::Cyclic, 3, 2));
    rig.keys("122331<tab><tab>")
        .shows("1 waiting")
        .click_on("Positions you missed");
    for right in [true, true, false, true, true, true] {
        assert_eq!(rig.position(), "AC");
        if right {
            rig.answer_right()
        } else {
            rig.answer_wrong()
        }
        .keys("<enter>");
    }
    rig.shows("5 of 6 right").shows("0 missed positions");
}

#[test]
fn the_daily_scramble_gives_a_line_to_share() {
    let mut rig = Rig::launch(Launch::Practice {
        daily: Some(date(2026, 12, 25)),
    });
    rig.shows("Left 26").play_best(1).wait(12_340).play_best(99);
    assert_eq!(
        rig.kept,
        ["hanoi daily 2026-12-25: 26 moves (perfect) in 0:12.34"]
    );
    assert_eq!(rig.records.len(), 1);
    rig.keys("<enter><enter>")
        .answer_wrong()
        .play_best(99)
        .keys("v<enter>")
        .lacks("Solved")
        .play_best(99)
        .shows("restarted");
    rig.keys("<enter><enter>s")
        .wait(60_000)
        .shows("auto-solved")
        .lacks("━")
        .keys("<enter>")
        .shows("(perfect) in 0:12.34");
}

#[test]
fn an_answer_given_during_the_search_is_judged_when_that_ends() {
    let mut rig = Rig::practice();
    rig.deeds
        .push(Deed::Missed(standard(Variant::Classic, 4, 8)));
    rig.keys("<tab><shift-tab>")
        .click_on("Positions you missed")
        .play_best(1)
        .lacks("Right");
    rig.finish_search().shows("Right");
}
