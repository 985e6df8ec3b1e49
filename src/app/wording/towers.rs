//! What is said of tower moves.

use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::game::tower::{Mastery, NoTower};
use crate::notation::words::grouped;
use crate::puzzle::{Move, Peg};
use crate::settings::Action;
use crate::solver::Call;

pub fn why_not(reason: NoTower) -> Sentence {
    match reason {
        NoTower::OtherRules => "Tower moves need the classic rule on three pegs".into(),
        NoTower::OffHere => "Here the disks move one at a time".into(),
        NoTower::NotEarned => {
            "Solve 3 disks perfectly, and you may move such a tower in one go".into()
        }
        NoTower::NotDiskOne(peg) => {
            sentence!["A tower needs disk 1, which is on ", peg, ". ", keys(peg)]
        }
        NoTower::Alone => "There is no tower: disk 2 isn't under disk 1".into(),
        NoTower::TooFewDisks => "The largest disk always moves by itself".into(),
        NoTower::AtMost(height) => format!("At most {height} disks can go as one here").into(),
    }
}

fn keys(peg: Peg) -> Sentence {
    sentence![Part::Press(Action::Peg(peg)), " then ", Action::Up]
}

pub fn how_to_lift(peg: Peg, height: u8) -> Sentence {
    sentence![
        keys(peg),
        format!(" to lift the top {height} disks as one.")
    ]
}

pub fn held(height: u8) -> Sentence {
    format!("Tower of {height}: choose a peg").into()
}

/// As in "the tower of 3 from A to B".
pub fn tower_move(height: u8, movement: Move) -> Sentence {
    sentence![format!("the tower of {height} from "), movement]
}

pub fn earned(mastery: Mastery) -> &'static str {
    match mastery {
        Mastery::ANY => "By induction, any tower goes as one",
        Mastery::FIRST => "You may now move 3 disks as one",
        _ => "Now up to 4 disks may go as one",
    }
}

/// As in `7 + 1 + 7 = 15`.
pub fn sum(steps: &[Call; 3]) -> Sentence {
    let [aside, across, back] = steps.map(|call| grouped(call.len()));
    let total = grouped(steps.iter().map(|call| call.len()).sum::<u128>());
    let [plus, equals] = [
        Part::Symbol(" + ", " plus "),
        Part::Symbol(" = ", " makes "),
    ];
    sentence![aside, plus.clone(), across, plus, back, equals, total]
}
