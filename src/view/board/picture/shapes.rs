//! The picture worked out once, as shapes. A painter only has to draw them.

use std::cmp::Reverse;

use super::geometry::{Geometry, ScreenPoint};
use super::{flight, triumph};
use crate::app::board::panels::recursion::Role;
use crate::app::board::sight::Disks;
use crate::app::board::snapshot::picture::{ArrowKind, PictureView};
use crate::puzzle::{Disk, Peg, Position, Shade};
use crate::view::theme::toy::{Finish, PegFinish};

pub struct Shapes {
    pub geometry: Geometry,
    pub pegs: Vec<(Peg, PegFinish)>,
    /// Where disks belong, from the bottom up.
    pub silhouettes: Vec<DiskShape>,
    /// The disks at rest, for each peg from the bottom up.
    pub stacks: Vec<Vec<DiskShape>>,
    pub flying: Option<DiskShape>,
}

pub struct DiskShape {
    pub disk: Disk,
    pub finish: Finish,
    pub label: String,
    /// The disk's middle column, and its top edge.
    pub place: ScreenPoint,
}

impl Shapes {
    pub fn new(view: &PictureView, geometry: Geometry) -> Self {
        let pegs = view.rules.pegs();
        let mut shapes = Self {
            geometry,
            pegs: pegs
                .iter()
                .map(|&peg| (peg, peg_finish(view, peg)))
                .collect(),
            silhouettes: silhouettes(view, &geometry),
            stacks: Vec::new(),
            flying: None,
        };
        let Disks::Shown(position) = &view.disks else {
            return shapes;
        };
        for &peg in pegs {
            shapes.stacks.push(stack(view, position, peg, &geometry));
        }
        if let Some(flight) = &view.flight
            && let Some(disk) = position.top(flight.peg)
        {
            let place = flight::place(flight, &geometry, position);
            shapes.flying = Some(DiskShape::new(view, disk, place));
        }
        shapes
    }
}

impl DiskShape {
    fn new(view: &PictureView, disk: Disk, place: ScreenPoint) -> Self {
        let size = disk.size();
        let is_idle = view
            .call
            .is_some_and(|call| !(call.smallest..=call.largest).contains(&size));
        let finish = match (view.has_gold_disks, is_idle) {
            (true, _) => Finish::Gold,
            (false, true) => Finish::Dimmed,
            (false, false) => Finish::Plain,
        };
        let link = view.links.iter().find(|link| link.disk == disk);
        let label = match link.map(|link| link.errand) {
            Some(Some(errand)) => format!("{size}→{}", errand.movement.to()),
            Some(None) => format!("{size} ✓"),
            None => number(disk),
        };
        Self {
            disk,
            finish,
            label,
            place,
        }
    }

    const fn absent(disk: Disk, finish: Finish, place: ScreenPoint) -> Self {
        Self {
            disk,
            finish,
            label: String::new(),
            place,
        }
    }
}

fn peg_finish(view: &PictureView, peg: Peg) -> PegFinish {
    match view.call {
        Some(call) => Role::of(peg, call).map_or(PegFinish::Plain, PegFinish::Role),
        None if view.goal.tower_peg() == Some(peg) => PegFinish::Goal,
        None => PegFinish::Plain,
    }
}

/// What is written on a disk. The dots tell two colours apart for those who can't.
pub fn number(disk: Disk) -> String {
    match disk.shade() {
        Some(Shade::Dark) => format!("•{}•", disk.size()),
        Some(Shade::Light) | None => disk.size().to_string(),
    }
}

/// The place that a hint's move leads to, any blur, or else the goal where no disk is in the way.
fn silhouettes(view: &PictureView, geometry: &Geometry) -> Vec<DiskShape> {
    let position = view.disks.position();
    let all_disks = view
        .rules
        .pegs()
        .iter()
        .flat_map(|&peg| view.goal.stack(peg));
    let mut blurred: Vec<Disk> = all_disks
        .filter(|disk| disk.size() <= view.blurred_sizes)
        .collect();
    blurred.sort_by_key(|disk| Reverse(disk.size()));
    let advised = view.arrows.iter().find(|it| it.kind != ArrowKind::Played);
    let mut shapes: Vec<DiskShape> = Vec::new();
    for &peg in view.rules.pegs() {
        let mut level = position.map_or(0, |position| at_rest(view, position, peg).len());
        let mut add = |disk: Disk, finish: Finish, level: usize| {
            shapes.push(DiskShape::absent(
                disk,
                finish,
                geometry.resting(peg, level),
            ));
        };
        if let Some(arrow) = advised.filter(|arrow| arrow.movement.to() == peg)
            && let Some(disk) = position.and_then(|position| position.top(arrow.movement.from()))
        {
            add(disk, Finish::Ghost, level);
            level += 1;
        }
        // A disk that is a blur is seen faintly on every peg.
        for &disk in &blurred {
            add(disk, Finish::Ghost, level);
            level += 1;
        }
        if !blurred.is_empty() {
            continue;
        }
        let goal = bottom_up(&view.goal, peg);
        for (level, disk) in goal.into_iter().enumerate().skip(level) {
            add(disk, Finish::Silhouette, level);
        }
    }
    shapes
}

pub fn bottom_up(position: &Position, peg: Peg) -> Vec<Disk> {
    let mut disks: Vec<Disk> = position.stack(peg).collect();
    disks.reverse();
    disks
}

fn at_rest(view: &PictureView, position: &Position, peg: Peg) -> Vec<Disk> {
    let mut disks = bottom_up(position, peg);
    if view.flight.as_ref().is_some_and(|flight| flight.peg == peg) {
        disks.pop();
    }
    disks.retain(|disk| disk.size() > view.blurred_sizes);
    disks
}

fn stack(view: &PictureView, position: &Position, peg: Peg, geometry: &Geometry) -> Vec<DiskShape> {
    let disks = at_rest(view, position, peg);
    let celebration = view.triumph.and_then(|triumph| triumph.celebration);
    let most_lift = f32::from(geometry.peg_top - geometry.hover);
    let mut lift: f32 = 0.0;
    let mut shapes: Vec<DiskShape> = Vec::new();
    for (level, &disk) in disks.iter().enumerate() {
        let mut shape = DiskShape::new(view, disk, geometry.resting(peg, level));
        let wave = celebration.map_or(0.0, |progress| triumph::wave(progress, level, disks.len()));
        // A disk that is lifted lifts those above it.
        lift = (lift + wave * f32::from(geometry.disk_rows()) / 2.0).min(most_lift);
        shape.place.y -= lift;
        if wave > 0.4 {
            shape.finish = Finish::Gold;
        }
        shapes.push(shape);
    }
    shapes
}
