//! Hints and mistakes as sentences.

use super::towers;
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::game::coaching::chain::{Chain, Link, SmallerDisks};
use crate::game::coaching::coach::MistakeKind;
use crate::game::coaching::hint::{Hint, Reason};
use crate::puzzle::Shade;

/// As in "Disk 4 must reach C, so disks 1–3 go to B".
pub fn aim(chain: &Chain) -> Sentence {
    let Link {
        disk,
        target,
        errand,
    } = chain.links[chain.first_errand()];
    let errand = errand.expect("a chain ends in a move");
    let (from, to) = (errand.movement.from(), errand.movement.to());
    let task = if target == to {
        sentence!["must reach ", to]
    } else if target == from {
        sentence!["steps aside to ", to]
    } else {
        sentence!["must reach ", target, ", but goes to ", to, " first"]
    };
    let smaller = disk.size() - 1;
    let verb = if smaller == 1 { " goes to " } else { " go to " };
    let clearing = match errand.smaller_disks {
        SmallerDisks::AreClear => "and nothing is in its way".into(),
        SmallerDisks::GatherOn(peg) => sentence!["so ", Part::Disks(1, smaller), verb, peg],
        SmallerDisks::KeepOff => sentence!["so the smaller disks keep off ", from, " and ", to],
    };
    sentence![Part::Subject(disk), " ", task, ", ", clearing]
}

/// A link's disk and where it goes, as in `6 → C`.
pub fn link_move(link: &Link) -> Sentence {
    let shade = match link.disk.shade() {
        None => "",
        Some(Shade::Light) => "light ",
        Some(Shade::Dark) => "dark ",
    };
    let disk = format!("{shade}{}", link.disk.size());
    let arrow = Part::Symbol(" → ", " to ");
    match link.errand.map(|errand| errand.movement.to()) {
        None => sentence![disk, " on ", link.target],
        Some(stop) if stop == link.target => sentence![disk, arrow, stop],
        Some(stop) => sentence![disk, arrow, stop, " first"],
    }
}

/// What follows from a link, as in "so the rest wait on A".
pub fn link_outcome(link: &Link) -> Sentence {
    let Some(errand) = link.errand else {
        return "is there already".into();
    };
    let (from, to) = (errand.movement.from(), errand.movement.to());
    match errand.smaller_disks {
        SmallerDisks::AreClear => "and it can move now".into(),
        SmallerDisks::GatherOn(peg) => sentence!["so the rest wait on ", peg],
        SmallerDisks::KeepOff => sentence!["so clear ", from, " and ", to],
    }
}

/// What the hint moves, and from where to where.
pub fn suggestion(hint: &Hint) -> Sentence {
    match hint.height {
        1 => sentence![hint.disk, " from ", hint.movement],
        height => towers::tower_move(height, hint.movement),
    }
}

/// As in "disk 1 from B to C, as it clears B for disk 2".
pub fn suggestion_and_reason(hint: &Hint) -> Sentence {
    sentence![suggestion(hint), ", as ", reason(hint)]
}

/// Why the hint's move is made, as a clause.
pub fn reason(hint: &Hint) -> Sentence {
    let (from, to) = (hint.movement.from(), hint.movement.to());
    match hint.reason {
        Reason::BoundFor { home } if home == to => "that is its peg in the goal".into(),
        Reason::BoundFor { home } if home == from => {
            sentence!["it steps aside, and comes back to ", home]
        }
        Reason::BoundFor { home } => {
            sentence!["it is on its way to ", home, ", its peg in the goal"]
        }
        Reason::PassesThrough { wait, larger } => sentence![
            "it is on its way to ",
            wait,
            ", to let ",
            larger.disk,
            " go from ",
            larger.movement
        ],
        Reason::Frees(larger) => {
            sentence!["it frees ", larger.disk, " to go to ", larger.movement.to()]
        }
        Reason::ClearsFor(larger) => sentence!["it clears ", from, " for ", larger.disk],
        Reason::MakesWayFor(larger) => sentence![
            "it makes way for ",
            larger.disk,
            " to go from ",
            larger.movement
        ],
        Reason::WaitsFor(larger) => sentence![
            "it will wait there while ",
            larger.disk,
            " goes from ",
            larger.movement
        ],
    }
}

/// The name of a mistake, as a sentence with no full stop.
pub fn kind(kind: MistakeKind) -> Sentence {
    match kind {
        MistakeKind::WrongPeg {
            disks,
            built,
            needed,
        } => sentence![
            "You built ",
            Part::Disks(1, disks),
            " on the wrong peg, ",
            built,
            " and not ",
            needed
        ],
        MistakeKind::TakenBack => "You made a move and took it back".into(),
        MistakeKind::WrongFirstMove { disks } if disks % 2 == 1 => {
            "Wrong first move: an odd tower starts towards its goal".into()
        }
        MistakeKind::WrongFirstMove { .. } => {
            "Wrong first move: an even tower starts towards its spare".into()
        }
        MistakeKind::SameDiskTwice => "You moved the same disk twice".into(),
    }
}

#[cfg(test)]
mod tests;
