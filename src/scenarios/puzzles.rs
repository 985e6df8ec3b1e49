//! The endless stream of puzzles, and the rating.

use super::*;
use crate::game::practice::ladder::{Stars, ladder};

/// A player who gets whole puzzles.
fn keen() -> Rig {
    let mut rig = Rig::practice();
    let (puzzle, stars) = (ladder()[20].puzzle, Stars::Unaided);
    rig.with_old_log([ProgressEntry::Climbed { puzzle, stars }]);
    rig.reopened_on(Entry::Puzzles)
}

impl Rig {
    /// The grade and the result of each puzzle that has been rated.
    fn rated(&self) -> Vec<(u32, bool)> {
        let result = |line: &DatedEntry| match line.entry {
            ProgressEntry::Rated { grade, right, .. } => Some((grade, right)),
            _ => None,
        };
        self.files.borrow().log.iter().filter_map(result).collect()
    }
}

#[test]
fn a_newcomer_gets_classic_puzzles_that_grow_with_the_rating() {
    let mut rig = Rig::start(Entry::Puzzles);
    rig.shows("Rating 600");
    for _ in 0..4 {
        assert_eq!(rig.board().puzzle().rules(), Rules::CLASSIC);
        let before = rig.progress().rating.value;
        let after = rig.answer_right().progress().rating.value;
        rig.shows(&format!("Rating {after} (+{})", after - before))
            .go_on();
    }
    let rated = rig.rated();
    assert!(rated[3].0 > rated[0].0 + 200, "{rated:?}");
}

#[test]
fn three_stars_on_a_hard_rung_bring_hard_puzzles_at_once() {
    let mut rig = keen();
    rig.shows(&format!("Rating {}", ladder()[20].grade))
        .play_best(99);
    assert!(rig.rated()[0].0 > 1400);
}

#[test]
fn neither_the_minimum_nor_the_grade_shows_before_the_goal() {
    let mut rig = keen();
    let from = format!("--from {}", rig.position());
    rig.keys("?").shows(&from).keys("?");
    rig.answer_wrong();
    for word in ["Minimum", "grade", "Wasted", "costs"] {
        rig.lacks(word);
    }
    rig.play_best(99)
        .shows("Minimum")
        .shows("grade")
        .shows("shorter way");
}

#[test]
fn only_the_first_try_is_rated_and_a_miss_comes_back_whole() {
    let mut rig = keen();
    let puzzle = rig.board().puzzle();
    rig.miss()
        .keys("r")
        .play_best(99)
        .shows("Perfect")
        .shows("Only the first try");
    rig.keys("s").wait(30_000).shows("That is how it goes");
    assert!(matches!(rig.rated()[..], [(_, false)]));

    let mut today = rig.reopened_on(Entry::Today);
    assert_eq!(today.shows("You missed this one").board().puzzle(), puzzle);
    today.lacks("Minimum").play_best(99).shows("Perfect");
    assert_eq!((rig.rated().len(), rig.progress().due().len()), (1, 0));
    assert_eq!(rig.wait_days(1).progress().due().len(), 1);
}

#[test]
fn help_and_going_back_lose_the_first_try_however_it_ends() {
    for spoiler in ["h", "hhhr", "sr", "ttr", "MOVEu", "MOVEr", "MOVEur"] {
        for ending in ["", "<esc><esc>", "q", "+"] {
            let mut rig = keen();
            rig.keys(&spoiler.replace("MOVE", &rig.best_keys(1)));
            match ending {
                "" => rig.play_best(99),
                keys => rig.keys(keys),
            };
            assert!(
                matches!(rig.rated()[..], [(_, false)]),
                "{spoiler} {ending}"
            );
        }
    }
    assert_eq!(keen().play_best(1).keys("<esc>").rated(), []);
}

#[test]
fn one_key_asks_for_easier_puzzles_and_another_for_harder_ones() {
    let grade_after = |keys: &str| keen().keys(keys).answer_right().rated()[0].0;
    let grades = ["----", "", "++"].map(grade_after);
    assert!(grades.is_sorted_by(|a, b| a + 150 < *b), "{grades:?}");
}

#[test]
fn a_question_of_one_move_is_explained_and_may_be_tried_again() {
    let mut rig = Rig::start(Entry::Puzzles);
    rig.keys("--").shows("best first move");
    rig.answer_wrong().shows("grade").keys("r").answer_right();
    rig.shows("Right.").shows("Only the first try");
    assert!(matches!(rig.rated()[..], [(_, false)]));
}

#[test]
fn the_progress_page_names_the_weakest_rules() {
    let mut rig = Rig::practice();
    for (rung, right) in [(1, true), (12, false), (22, true)].repeat(3) {
        let (puzzle, grade) = (ladder()[rung].puzzle, 700);
        rig.with_old_log([ProgressEntry::Rated {
            puzzle,
            grade,
            right,
        }]);
    }
    rig.keys("<tab>").shows("weakest with the bicolor rules");
}
