//! A few minutes a day: what is due, what is offered, and what the weeks add up to.

use super::*;
use crate::puzzle::Peg;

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
fn today_asks_what_is_due_then_new_puzzles_then_the_daily_and_ends() {
    let mut rig = with_a_miss().reopened_on(Entry::Today);
    assert_eq!(rig.shows("You missed this one").position(), "AC");
    for _ in 0..4 {
        rig.answer_right().go_on();
    }
    rig.shows("4 of 4 right").go_on().shows("One try counts");
    rig.play_best(99)
        .go_on()
        .shows("Streak 1")
        .shows("Tomorrow: a new daily, and 1 missed puzzle to try again");
    rig.go_on()
        .shows("Today streak 1, ✓")
        .go_on()
        .shows("Streak 1");
}

#[test]
fn the_dailys_clock_runs_from_the_first_sight_of_it_even_across_runs() {
    let mut rig = Rig::start(Entry::Daily);
    rig.lacks("Minimum").wait(20_000).keys("q");
    let mut rig = rig.beside_on(Entry::Daily);
    rig.wait(5000).play_best(99).shows("Minimum");
    assert!(
        rig.kept[0].ends_with("(perfect) in 0:25.00"),
        "{:?}",
        rig.kept
    );
}

#[test]
fn an_unfinished_daily_goes_on_with_its_own_puzzle_which_the_menu_then_shows() {
    let (mut rig, puzzle) = (Rig::practice(), between("BCBAC", "CCCCC"));
    let mut game = Game::new(puzzle);
    game.play(
        crate::puzzle::Move::between(Peg::C, Peg::B),
        1,
        Duration::ZERO,
    )
    .unwrap();
    let saved = SavedGame::new(GameId::Daily(date(2026, 12, 25)), &game);
    rig.files.borrow_mut().saved_games.games.push(saved);
    rig = rig.reopened_on(Entry::Daily);
    assert_eq!(rig.shows("Moves 1").board().puzzle(), puzzle);
    assert_eq!(Entry::Today.sample(&rig.play_best(99).progress()), puzzle);
}

#[test]
fn a_backlog_shrinks_through_days_of_right_answers() {
    let mut rig = Rig::practice();
    for start in classic(6).positions().step_by(7).take(92) {
        rig.files.borrow_mut().add(ProgressEntry::Rush(0));
        rig.files
            .borrow_mut()
            .add(ProgressEntry::Missed(classic(6).starting_at(start)));
    }
    rig.wait_days(1).shows("92 waiting");
    let mut waiting = Vec::new();
    for _ in 0..10 {
        let mut today = rig.reopened_on(Entry::Today);
        for _ in 0..6 {
            today.answer_right().keys("<enter>");
        }
        waiting.push(rig.wait_days(1).progress().due().len());
    }
    assert!(
        waiting.is_sorted_by(|a, b| a >= b) && waiting[0] == 86 && waiting[9] < 70,
        "{waiting:?}"
    );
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
    rig.reopened_on(Entry::Daily).play_best(99);
    let mut today = rig.wait_days(0).shows("▶ Today").reopened_on(Entry::Today);
    for _ in 0..3 {
        today.answer_right().go_on();
    }
    rig.wait_days(0)
        .shows("Today streak 1, ✓")
        .shows("▶ Course 3/14");
    rig.wait_days(1).shows("▶ Today streak 1");
}

#[test]
fn a_returning_player_gets_one_line_until_the_first_key() {
    let mut rig = with_a_miss();
    rig.reopened_on(Entry::Daily).play_best(99);
    let line = "Practice has today's daily, and 1 missed puzzle to try again · Streak 1";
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
        let launch = to_play(Opening::LastPlayed);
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
fn records_opens_on_a_page_of_progress_with_the_games_to_its_right() {
    let mut rig = Rig::play(classic(3));
    rig.keys("<shift-tab>")
        .shows("Course 0/14")
        .shows("begin the course");
    rig.keys("<right>")
        .shows("No finished games")
        .keys("<left> ")
        .shows("1. The rules");

    let mut rig = Rig::start(Entry::Rung(0));
    rig.play_best(99).reopened_on(Entry::Daily).play_best(99);
    rig.files.borrow_mut().add(ProgressEntry::Rush(12));
    rig.files
        .borrow_mut()
        .add(ProgressEntry::Passed("chain".to_owned()));
    rig.wait_days(0).keys("<tab>");
    for (width, height) in [(30, 10), (40, 12), (80, 24)] {
        rig.resize(width, height)
            .shows("1/14")
            .shows("★ 3")
            .shows("Streak 1")
            .shows("Rush 12")
            .shows("Rating 637");
    }
}

#[test]
fn a_game_is_deleted_only_after_confirming() {
    let mut rig = Rig::play(classic(1));
    rig.keys("13r1223<shift-tab><right><enter>");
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
    rig.wait_days(1).shows("1 waiting");
}

#[test]
fn a_first_win_lights_its_day_on_the_progress_page() {
    let colour_of_today = |rig: &mut Rig| {
        let (x, y) = rig.keys("<shift-tab>").find("24  25    ");
        rig.buffer[(x + 4, y)].bg
    };
    assert_eq!(colour_of_today(&mut Rig::play(classic(1))), Color::Reset);
    let mut rig = Rig::play(classic(1));
    assert_ne!(colour_of_today(rig.keys("13")), Color::Reset);
    rig.shows("1 game won");
}
