use super::*;
use crate::game::practice::ladder::{Stars, ladder};
use crate::game::practice::lesson::course;
use crate::puzzle::Peg;

impl Rig {
    /// Plays the best moves until there is a verdict.
    pub(super) fn answer_right(&mut self) -> &mut Self {
        for _ in 0..1000 {
            if self.has("esc menu") || self.has("space next") {
                return self;
            }
            match self.asked_target() {
                Some(peg) => self.keys(&peg.to_string()),
                None => self.play_best(1),
            };
        }
        panic!("no verdict in\n{}", self.screen());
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
        let mut moves = self.board().puzzle().rules().moves(&position);
        let Some((movement, _)) = moves.find(|(movement, _)| !best.contains(movement)) else {
            return self.play_best(1).answer_wrong();
        };
        self.keys(&format!("{}{}", movement.from(), movement.to()))
    }

    /// Fails a question of one move, or takes a long way to the goal.
    pub(super) fn miss(&mut self) -> &mut Self {
        self.answer_wrong().answer_right()
    }

    pub(super) fn go_on(&mut self) -> &mut Self {
        self.wait(1000).keys("<enter>")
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
        rig.shows("Rating 950")
            .keys("<esc>")
            .shows("▶ Today")
            .shows("Course 14/14");
    }
}

#[test]
fn a_lesson_ends_with_the_card_and_its_coach_is_not_counted_as_help() {
    for (keys, verdict) in [("", "✦ Perfect ✦"), ("h", "Played with help")] {
        let mut rig = Rig::start(Entry::Lesson(0));
        rig.play_best(1).lacks("finished").go_on();
        rig.keys(keys).play_best(3).shows(verdict);
        rig.shows("Lesson 1 is finished").lacks("Wasted");
    }
}

#[test]
fn the_lessons_of_the_first_release_stay_passed() {
    let mut rig = Rig::practice();
    let ids = "rules two-disks three-disks counting first-move rhythm recovering twice";
    rig.with_old_log(
        ids.split(' ')
            .map(|id| ProgressEntry::Passed(id.to_owned())),
    );
    let screen = rig
        .shows("▶ Today")
        .shows("Course 8/14")
        .keys("<down><right>")
        .screen();
    assert_eq!(screen.matches('✓').count(), 8);
}

#[test]
fn the_chain_is_built_link_by_link_and_a_wrong_link_is_explained() {
    let mut rig = Rig::practice();
    rig.keys("<right>")
        .click_on("The chain of targets")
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
    rig.click_on("C [3]")
        .keys("<right><enter>2")
        .shows("so make that move")
        .keys("12")
        .shows("That is a chain");
}

#[test]
fn the_finale_gives_no_help_and_a_slip_costs_only_a_part() {
    let mut rig = Rig::start(Entry::Lesson(8));
    rig.lacks("Wasted").lacks("h hint").lacks("undo");
    for key in ["h", "s", "m", "t", "o"] {
        rig.keys(key).shows("played without help");
    }
    rig.play_best(2).keys("u").shows("Moves 2");
    rig.answer_wrong()
        .lacks("undo")
        .keys("u<enter>")
        .shows("Moves 0");
    for _ in 0..3 {
        rig.answer_right().keys("<enter>");
    }
    rig.play_best(59)
        .answer_wrong()
        .keys("<enter>")
        .shows("Moves 56");
    rig.answer_wrong().keys("<enter>").shows("Moves 56");
    rig.answer_right()
        .shows("Moves 63")
        .shows("passed the finale");
}

#[test]
fn a_lesson_resumes_at_the_step_where_it_was_left() {
    let mut rig = Rig::start(Entry::Lesson(2));
    rig.answer_right().keys("q");
    let mut rig = rig.reopened_on(Entry::Course);
    rig.shows("Now disk 3 is free")
        .answer_right()
        .keys("<enter>")
        .answer_right();
    rig.reopened_on(Entry::Lesson(2))
        .shows("Move the pair there");
}

/// The second rung is a trap, and these are the keys of its obvious way.
const OBVIOUS_WAY: &str = "31321213232132";

#[test]
fn a_rung_earns_a_star_each_for_solved_perfect_and_no_help() {
    let mut rig = Rig::start(Entry::Rung(0));
    rig.keys("s<end>").shows("do it yourself").lacks("★");
    rig.keys("r").answer_wrong().play_best(99).shows("★☆☆");
    rig.keys("rh").play_best(99).shows("★★☆");
    rig.keys("rhr")
        .play_best(1)
        .keys("r")
        .play_best(99)
        .shows("★★☆");
    rig.keys("r")
        .play_best(1)
        .keys("r")
        .play_best(99)
        .shows("★★★");
    rig.keys("rh").play_best(99).wait(1000).keys("<enter>");
    rig.shows("2. Three cups").keys("<esc>");
    rig.shows("Merry-go-round ★★★")
        .shows("Ladder ★ 3")
        .shows("Three pegs 1/10");
    assert_eq!(rig.progress().due(), []);
}

#[test]
fn a_slip_that_costs_as_much_as_the_trap_is_not_called_the_obvious_way() {
    let rung = &ladder()[17];
    assert_eq!(rung.obvious, rung.minimum + 2);
    let mut rig = Rig::start(Entry::Rung(17));
    rig.keys("1331").play_best(99).shows("by 2 moves");
    rig.lacks("obvious");
}

#[test]
fn the_idea_is_a_secret_until_the_first_hint_or_a_perfect_solve() {
    let idea = &ladder()[1].idea;
    let mut rig = Rig::start(Entry::Ladder);
    rig.keys("<down>")
        .shows("Goal")
        .lacks("Minimum")
        .lacks(idea);
    rig.keys("<enter>")
        .shows("Goal")
        .lacks(idea)
        .lacks("Minimum")
        .lacks("6 moves");
    rig.keys(OBVIOUS_WAY)
        .shows("You took the obvious way")
        .shows("There is a shorter way, by 1 move")
        .shows("Minimum 6")
        .lacks(idea);
    rig.keys("v")
        .shows("The two ways part here. You took disk 1")
        .shows("disk 3 from A to B");
    let mut rig = Rig::start(Entry::Rung(1));
    rig.keys(OBVIOUS_WAY).keys("r").shows("Moves 0").lacks(idea);
    rig.play_best(99)
        .shows(idea)
        .shows("the obvious way takes 7");
    rig.keys("rh").shows(idea).play_best(1).shows(idea);
    rig.keys("h").shows("for the reasoning");
}

#[test]
fn being_shown_the_way_after_a_solve_is_help_for_the_next_one() {
    for keys in ["v<esc>r", "m<esc>r", "s<end>r", "vq"] {
        let mut rig = Rig::start(Entry::Rung(1));
        rig.keys(OBVIOUS_WAY).keys(keys);
        if keys.ends_with('q') {
            rig = rig.reopened_on(Entry::Rung(1));
        }
        rig.play_best(99).shows("★★☆").lacks("saw through");
    }
}

#[test]
fn all_chapters_are_open_and_stars_of_puzzles_that_are_gone_still_count() {
    let mut rig = Rig::start(Entry::Ladder);
    let (puzzle, stars) = (between("ABB", "BAA"), Stars::Perfect);
    rig.with_old_log([ProgressEntry::Climbed { puzzle, stars }])
        .shows("Ladder ★ 2")
        .shows("2 of your stars are from an");
    rig.keys("<right>")
        .shows("▶ 11.")
        .keys("<up>")
        .shows("▶ 10.");
    rig.click_on("High ground").shows("▶ 51.").keys("<enter>");
    assert_eq!(rig.board().puzzle(), ladder()[50].puzzle);
}

#[test]
fn every_rung_has_its_goal_drawn_in_the_list_and_by_a_board_that_holds_still() {
    for (index, rung) in ladder().iter().enumerate() {
        let mut rig = Rig::start(Entry::Rung(index));
        let has_picture = rung.puzzle.goal().tower_peg().is_none();
        assert_eq!(rig.has("─ Goal"), has_picture, "{}", rig.screen());
        let place = rig.find("B [2]");
        let all_but_one = rung.minimum as usize - 1;
        let ticks = rig
            .keys("h")
            .play_best(all_but_one)
            .wait(2000)
            .screen()
            .matches('✓')
            .count();
        let disks = usize::from(rung.puzzle.goal().total_disks());
        assert_eq!(ticks, usize::from(has_picture) * (disks - 1));
        assert_eq!(rig.play_best(1).wait(2000).find("B [2]"), place);
        assert_eq!(
            rig.keys("<esc>").has("─ Goal"),
            has_picture,
            "{}",
            rig.screen()
        );
    }
}

#[test]
fn every_rung_can_be_read_and_climbed_in_the_smallest_window() {
    let mut rig = Rig::start(Entry::Ladder);
    rig.resize(40, 12).keys("<enter>");
    for rung in ladder() {
        rig.shows("goal")
            .lacks(&rung.idea)
            .lacks("too small")
            .play_best(99);
        rig.shows("★★★")
            .shows(&rung.idea)
            .wait(1000)
            .keys("<enter>");
    }
    rig.shows("Ladder ★ 180");
}

#[test]
fn every_rung_shows_its_goal_in_the_least_window_there_is() {
    for (index, rung) in ladder().iter().enumerate() {
        let screen = Rig::start(Entry::Rung(index)).resize(30, 10).screen();
        let mut rows = screen.lines().skip_while(|row| !row.contains("▸A"));
        let lists = rows.nth(1).expect(&screen);
        let is_listed =
            !lists.contains("Moves") && !lists.contains('…') && !lists.trim().is_empty();
        assert!(
            is_listed || rung.puzzle.goal().tower_peg().is_some(),
            "{screen}"
        );
    }
}

#[test]
fn an_old_log_of_every_wasted_move_queues_only_the_first_of_a_run() {
    let mut rig = Rig::practice();
    let astray = crate::solver::solve(&between("AAAAAA", "BBBBBB")).unwrap();
    let missed = |moves| {
        ProgressEntry::Missed(classic(6).starting_at(astray.position_after(moves).unwrap()))
    };
    rig.with_old_log((0..63).map(missed)).shows("1 waiting");
}

#[test]
fn a_lesson_is_passed_only_by_doing() {
    let mut rig = Rig::practice();
    rig.keys("<right><down><enter>13")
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
fn leaving_a_rung_or_a_missed_position_keeps_its_help_until_it_is_answered() {
    for help in ["hhh", "s", "m"] {
        let mut rig = Rig::start(Entry::Rung(0));
        let mut rig = rig.keys(help).keys("q").reopened_on(Entry::Rung(0));
        rig.play_best(99).shows("★★☆");
        rig.reopened_on(Entry::Rung(0)).play_best(99).shows("★★★");

        let mut rig = Rig::practice();
        rig.with_old_log([ProgressEntry::Missed(between("AAB", "CCC"))]);
        rig.reopened_on(Entry::Today).keys(help);
        rig.reopened_on(Entry::Today)
            .answer_right()
            .shows("doesn't count")
            .keys("m");
        rig.reopened_on(Entry::Today)
            .answer_right()
            .shows("Right. Best is disk");
    }
}

#[test]
fn an_answer_given_during_the_search_is_judged_when_that_ends() {
    let mut rig = Rig::practice();
    rig.with_old_log([ProgressEntry::Missed(standard(Variant::Classic, 4, 8))])
        .click_on("Today")
        .play_best(1)
        .lacks("Right");
    rig.finish_search().shows("Right");
}
