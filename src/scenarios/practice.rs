use strum::IntoEnumIterator;

use super::*;
use crate::game::practice::drill::Drill;
use crate::game::practice::lesson::course;
use crate::puzzle::Peg;

impl Rig {
    /// Plays the best moves until there is a verdict.
    fn answer_right(&mut self) -> &mut Self {
        while !self.has("esc menu") && !self.has("space next") {
            assert!(
                !self.board().is_solved(),
                "no verdict in\n{}",
                self.screen()
            );
            match self.asked_target() {
                Some(peg) => self.keys(&peg.to_string()),
                None => self.play_best(1),
            };
        }
        self
    }

    /// The answer to "Where must disk N go?", worked out as the course teaches it.
    fn asked_target(&mut self) -> Option<Peg> {
        let words = self
            .screen()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let asked: u8 = words
            .split_once("Where must disk ")?
            .1
            .split(' ')
            .next()?
            .parse()
            .ok()?;
        let position = self.board().position();
        let mut target = self.board().puzzle().goal().tower_peg()?;
        for larger in (asked + 1..=position.disks())
            .rev()
            .map(|size| position.peg_of(size))
        {
            if larger != target {
                target = larger.third(target);
            }
        }
        Some(target)
    }

    pub(super) fn answer_wrong(&mut self) -> &mut Self {
        if let Some(peg) = self.asked_target() {
            return self.keys(if peg == Peg::A { "b" } else { "a" });
        }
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
fn the_course_plays_through_without_the_menu_in_the_usual_window_and_the_smallest() {
    let keymap = Settings::default().keymap;
    for (width, height) in [(80, 24), (40, 12)] {
        let mut rig = Rig::practice();
        rig.resize(width, height).keys("<enter>");
        for lesson in course() {
            for step in &lesson.steps {
                assert!(!rig.progress().has_passed(&lesson.id) && !step.say.contains("third peg"));
                rig.shows(&keymap.fill(&step.say))
                    .lacks("too small")
                    .answer_right()
                    .shows(&step.then)
                    .keys("<enter>");
            }
            assert!(rig.progress().has_passed(&lesson.id), "{}", lesson.id);
            if let Some(closing) = &lesson.closing {
                rig.shows(&keymap.fill(closing).replace('\n', " "))
                    .keys("<enter>");
            }
        }
        assert_eq!(rig.shows("▶ Daily scramble").entries.len(), 14);
    }
}

#[test]
fn the_lessons_of_the_first_release_stay_passed() {
    let mut rig = Rig::practice();
    let ids = "rules two-disks three-disks counting first-move rhythm recovering twice";
    rig.entries.extend(
        ids.split(' ')
            .map(|id| ProgressEntry::Passed(id.to_owned())),
    );
    let screen = rig
        .keys("<tab><shift-tab>")
        .shows("▶ Daily scramble")
        .screen();
    assert_eq!(screen.matches('✓').count(), 8);
}

#[test]
fn the_chain_is_built_link_by_link_and_a_wrong_link_is_explained() {
    let mut rig = Rig::practice();
    rig.click_on("The chain of targets")
        .shows("Where must disk 3 go?")
        .lacks("3 → C");
    rig.keys("3")
        .shows("3 → C")
        .shows("wait on ?")
        .shows("Where must disk 2 go?")
        .keys("1");
    rig.shows("disk 2 must wait on the spare peg, B")
        .shows("you said A")
        .keys("u<enter>");
    rig.click_on("C  3")
        .keys("<right><enter>2")
        .shows("so make that move")
        .keys("12")
        .shows("That is a chain");
}

#[test]
fn the_finale_gives_no_help_and_no_second_chance() {
    let mut rig = Rig::practice();
    rig.click_on("The finale").lacks("Wasted").lacks("h hint");
    for key in ["h", "s", "m", "t", "o"] {
        rig.keys(key).shows("played without help");
    }
    rig.keys("13h")
        .shows("× 1 → B")
        .keys("u")
        .shows("try again")
        .keys("<enter>")
        .shows("Moves 0");
}

#[test]
fn an_old_log_of_every_wasted_move_queues_only_the_first_of_a_run() {
    let mut rig = Rig::practice();
    let astray = crate::solver::solve(&between("AAAAAA", "BBBBBB")).unwrap();
    let missed = |moves| {
        ProgressEntry::Missed(classic(6).starting_at(astray.position_after(moves).unwrap()))
    };
    rig.entries.extend((0..63).map(missed));
    rig.keys("<tab><shift-tab>").shows("1 waiting");
}

#[test]
fn a_missed_position_comes_back_only_in_a_drill_that_it_fits() {
    let misfits = [
        standard(Variant::Cyclic, 3, 2),
        classic(20),
        between("ABB", "BAA"),
    ];
    for (title, fitting) in [
        ("Which first move?", Some("AA")),
        ("Find the best move", Some("ABC")),
        ("Finish a scramble", None),
    ] {
        let mut rig = Rig::practice();
        rig.entries.extend(
            misfits
                .into_iter()
                .chain([classic(2), between("ABC", "CCC")])
                .map(ProgressEntry::Missed),
        );
        rig.keys("<tab><shift-tab>")
            .click_on(title)
            .answer_right()
            .keys("<enter>")
            .answer_right()
            .keys("<enter>");
        assert_eq!(
            rig.has("You missed this one")
                .then(|| rig.position())
                .as_deref(),
            fitting
        );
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
        rig.answer_wrong().keys("h").shows("→").keys("<enter>");
        rig.shows(&format!(
            "{} of {} right",
            drill.questions() - 1,
            drill.questions()
        ));
        assert_eq!(rig.has("1 missed position"), drill != Drill::Chain);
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
fn an_answer_given_during_the_search_is_judged_when_that_ends() {
    let mut rig = Rig::practice();
    rig.entries
        .push(ProgressEntry::Missed(standard(Variant::Classic, 4, 8)));
    rig.keys("<tab><shift-tab>")
        .click_on("Positions you missed")
        .play_best(1)
        .lacks("Right");
    rig.finish_search().shows("Right");
}
