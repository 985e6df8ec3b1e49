//! Hints and mistakes as sentences.

use crate::game::coaching::chain::{Chain, Link, SmallerDisks};
use crate::game::coaching::coach::MistakeKind;
use crate::game::coaching::hint::{Hint, Reason};
use crate::notation::words::{capitalised, disk_range};
use crate::puzzle::Shade;

/// As in "Disk 4 must reach C, so disks 1–3 go to B".
pub fn aim(chain: &Chain) -> String {
    let Link {
        disk,
        target,
        errand,
    } = chain.links[chain.first_errand()];
    let errand = errand.expect("a chain ends in a move");
    let (from, to) = (errand.movement.from(), errand.movement.to());
    let task = if target == to {
        format!("must reach {to}")
    } else if target == from {
        format!("steps aside to {to}")
    } else {
        format!("must reach {target}, but goes to {to} first")
    };
    let smaller = disk.size() - 1;
    let clearing = match errand.smaller_disks {
        SmallerDisks::AreClear => "and nothing is in its way".to_owned(),
        SmallerDisks::GatherOn(peg) if smaller == 1 => format!("so disk 1 goes to {peg}"),
        SmallerDisks::GatherOn(peg) => format!("so {} go to {peg}", disk_range(1, smaller)),
        SmallerDisks::KeepOff => format!("so the smaller disks keep off {from} and {to}"),
    };
    format!("{} {task}, {clearing}", capitalised(disk))
}

/// A link's disk and where it goes, as in `6 → C`.
pub fn link_move(link: &Link) -> String {
    let shade = match link.disk.shade() {
        None => "",
        Some(Shade::Light) => "light ",
        Some(Shade::Dark) => "dark ",
    };
    let disk = format!("{shade}{}", link.disk.size());
    match link.errand.map(|errand| errand.movement.to()) {
        None => format!("{disk} on {}", link.target),
        Some(stop) if stop == link.target => format!("{disk} → {stop}"),
        Some(stop) => format!("{disk} → {stop} first"),
    }
}

/// What follows from a link, as in "so the rest wait on A".
pub fn link_outcome(link: &Link) -> String {
    let Some(errand) = link.errand else {
        return "is there already".to_owned();
    };
    let (from, to) = (errand.movement.from(), errand.movement.to());
    match errand.smaller_disks {
        SmallerDisks::AreClear => "and it can move now".to_owned(),
        SmallerDisks::GatherOn(peg) => format!("so the rest wait on {peg}"),
        SmallerDisks::KeepOff => format!("so clear {from} and {to}"),
    }
}

/// Why the hint's move is made, as a clause.
pub fn reason(hint: &Hint) -> String {
    let (from, to) = (hint.movement.from(), hint.movement.to());
    match hint.reason {
        Reason::BoundFor { home } if home == to => "that is its peg in the goal".to_owned(),
        Reason::BoundFor { home } if home == from => {
            format!("it steps aside, and comes back to {home}")
        }
        Reason::BoundFor { home } => format!("it is on its way to {home}, its peg in the goal"),
        Reason::PassesThrough { wait, larger } => format!(
            "it is on its way to {wait}, to let {} go from {}",
            larger.disk, larger.movement
        ),
        Reason::Frees(larger) => {
            format!("it frees {} to go to {}", larger.disk, larger.movement.to())
        }
        Reason::ClearsFor(larger) => format!("it clears {from} for {}", larger.disk),
        Reason::MakesWayFor(larger) => format!(
            "it makes way for {} to go from {}",
            larger.disk, larger.movement
        ),
        Reason::WaitsFor(larger) => format!(
            "it will wait there while {} goes from {}",
            larger.disk, larger.movement
        ),
    }
}

/// The name of a mistake, as a sentence with no full stop.
pub fn kind(kind: MistakeKind) -> String {
    match kind {
        MistakeKind::WrongPeg {
            disks,
            built,
            needed,
        } => format!(
            "You built {} on the wrong peg, {built} and not {needed}",
            disk_range(1, disks)
        ),
        MistakeKind::TakenBack => "You made a move and took it back".to_owned(),
        MistakeKind::WrongFirstMove { disks } if disks % 2 == 1 => {
            "Wrong first move: an odd tower starts towards its goal".to_owned()
        }
        MistakeKind::WrongFirstMove { .. } => {
            "Wrong first move: an even tower starts towards its spare".to_owned()
        }
        MistakeKind::SameDiskTwice => "You moved the same disk twice".to_owned(),
    }
}

#[cfg(test)]
mod tests;
