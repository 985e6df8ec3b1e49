//! A few minutes a day: what is due, what is offered, and what the weeks add up to.

use super::*;
use crate::game::practice::drill::Drill;

fn with_a_miss() -> Rig {
    let mut rig = Rig::play(standard(Variant::Cyclic, 3, 2));
    rig.keys("122331<tab><tab>");
    rig
}

fn passed(ids: &str) -> impl Iterator<Item = ProgressEntry> {
    ids.split(' ')
        .map(|id| ProgressEntry::Passed(id.to_owned()))
}

#[test]
fn today_asks_what_is_due_then_fresh_questions_then_the_daily_and_ends() {
    let mut rig = with_a_miss().beside_on(Entry::Today);
    assert_eq!(rig.shows("You missed this one").position(), "AC");
    rig.answer_right().keys("<enter>");
    for _ in 0..3 {
        rig.shows("Make the first move")
            .answer_right()
            .keys("<enter>");
    }
    rig.shows("4 of 4 right")
        .keys("<enter>")
        .shows("one try counts");
    rig.play_best(99)
        .wait(1000)
        .keys("<enter>")
        .shows("Today ✓");
}

#[test]
fn today_takes_turns_among_the_skills_that_have_been_taught() {
    let mut rig = Rig::practice();
    rig.with_old_log(passed("recovering chain cyclic"));
    for _ in 0..2 {
        let mut round = rig.beside_on(Entry::Today);
        for _ in 0..3 {
            round.answer_right().keys("<enter>");
        }
    }
    let tried = |drill| rig.progress().skill(drill).is_some();
    assert!(tried(Drill::Chain) && tried(Drill::Cyclic) && !tried(Drill::Adjacent));
}

#[test]
fn a_missed_position_rests_for_a_day_and_then_for_longer() {
    let mut rig = with_a_miss();
    for gap in [1, 3, 7] {
        rig.shows("1 waiting")
            .keys("<home><enter>")
            .answer_right()
            .keys("<esc>");
        rig.wait_days(gap - 1).lacks("waiting").wait_days(1);
    }
    rig.keys("<home><enter>")
        .answer_wrong()
        .keys("<esc>")
        .shows("1 waiting");
}

#[test]
fn the_menu_points_at_the_best_next_thing_and_knows_when_a_day_begins() {
    let mut rig = Rig::practice();
    rig.shows("▶ Course 0/14").shows("lesson 1/14");
    rig.with_old_log(passed("rules two-disks three-disks"))
        .shows("▶ Today");
    rig.beside_on(Entry::Daily).play_best(99);
    rig.wait_days(0)
        .shows("▶ Today")
        .beside_on(Entry::Today)
        .answer_right();
    rig.wait_days(0)
        .shows("Daily scramble ✓")
        .shows("▶ Course 3/14");
    rig.wait_days(1)
        .shows("Daily scramble streak 1")
        .shows("▶ Today");
    rig.click_on("Daily scramble").shows("2026-12-26");
}

#[test]
fn a_returning_player_gets_one_line_until_the_first_key() {
    let mut rig = with_a_miss();
    rig.beside_on(Entry::Daily).play_best(99);
    let line = "Practice has today's daily, and 1 missed position due · Streak 1";
    for opening in [Opening::LastPlayed, Opening::Fresh(classic(4))] {
        rig.files.borrow_mut().today = date(2026, 12, 26);
        rig.keys("q")
            .beside(opening)
            .shows(line)
            .keys("<right>")
            .lacks("Streak");
    }
}

#[test]
fn a_bare_start_opens_the_puzzle_that_was_won_last_and_deals_a_scramble_anew() {
    for won in [standard(Variant::Cyclic, 3, 5), between("ABCAB", "CCCCC")] {
        let launch = Launch::Play {
            opening: Opening::LastPlayed,
            aids: Aids::default(),
        };
        let stored = Stored {
            last_won: Some(won),
            ..Stored::default()
        };
        let puzzle = App::new(Settings::default(), launch, stored, 7)
            .board()
            .unwrap()
            .puzzle();
        assert_eq!((puzzle.rules(), puzzle.goal()), (won.rules(), won.goal()));
        assert_eq!(puzzle == won, won.is_standard());
    }
}

#[test]
fn records_shows_each_weeks_accuracy_and_pace() {
    let mut rig = Rig::start(Entry::Drill(Drill::BestMove));
    rig.wait(4000)
        .answer_right()
        .keys("<enter>")
        .answer_wrong()
        .keys("<enter>");
    rig.wait_days(7).wait(1500).answer_right().keys("<tab>");
    rig.shows("21 Dec 28 Dec").shows("50% 4.0s 100% 1.5s");
    rig.keys("<tab>")
        .play_best(99)
        .keys("<shift-tab>")
        .lacks("50%");
    rig.keys("<left>")
        .shows("50% 4.0s")
        .keys("<esc>")
        .shows("Fewest");
}

#[test]
fn a_game_is_deleted_only_after_confirming() {
    let mut rig = Rig::play(classic(1));
    rig.keys("13r1223<shift-tab><enter>");
    for second_key in ["<esc>", "<delete>", "y"] {
        rig.keys("<delete>")
            .shows("Delete this game")
            .keys(second_key)
            .lacks("Delete this game");
    }
    assert_eq!(rig.records.len(), 2);
    rig.keys("<down><backspace><enter>").shows("1 disk 1 2");
}

#[test]
fn a_position_that_was_answered_in_the_future_is_due_today() {
    let mut rig = with_a_miss();
    rig.wait_days(3700).keys("<home><enter>").answer_right();
    rig.keys("<esc>").lacks("waiting").wait_days(-3700);
    rig.shows("1 waiting").keys("<home><enter>").answer_right();
    rig.keys("<esc>").wait_days(0).lacks("waiting");
    rig.wait_days(3).shows("1 waiting");
}
