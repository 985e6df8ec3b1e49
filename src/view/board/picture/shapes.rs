//! The picture worked out once, as shapes. A painter only has to draw them.

use std::cmp::Reverse;

use super::geometry::{Geometry, ScreenPoint};
use super::{flight, triumph};
use crate::app::board::sight::Disks;
use crate::app::board::snapshot::picture::{ArrowKind, PictureView};
use crate::puzzle::{Disk, Peg, Position, Shade};
use crate::solver::Role;
use crate::view::theme::toy::{Finish, PegFinish};

pub struct Shapes {
    pub geometry: Geometry,
    pub base: Finish,
    pub pegs: Vec<(Peg, PegFinish)>,
    /// Where disks belong, from the bottom up.
    pub silhouettes: Vec<DiskShape>,
    /// The disks at rest, for each peg from the bottom up.
    pub stacks: Vec<Vec<DiskShape>>,
    /// The disk in the air, or the disks of a held tower from the bottom up.
    pub flying: Vec<DiskShape>,
    marked: Option<Disk>,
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
            base: if view.has_gold_disks {
                Finish::Gold
            } else {
                Finish::Plain
            },
            pegs: pegs
                .iter()
                .map(|&peg| (peg, peg_finish(view, peg)))
                .collect(),
            silhouettes: silhouettes(view, &geometry),
            stacks: Vec::new(),
            flying: Vec::new(),
            marked: view.marked,
        };
        let Disks::Shown(position) = &view.disks else {
            return shapes;
        };
        for &peg in pegs {
            shapes.stacks.push(stack(view, position, peg, &geometry));
        }
        if let Some(flight) = &view.flight {
            let top = flight::place(flight, &geometry, position);
            for (above, disk) in (0..flight.height).zip(position.stack(flight.peg)) {
                let y = top.y + geometry.height_of(above.into());
                let mut shape = DiskShape::new(view, disk, ScreenPoint { y, ..top });
                if flight.height > 1 {
                    shape.finish = Finish::Gold;
                }
                shapes.flying.insert(0, shape);
            }
        }
        shapes
    }

    pub fn resting(&self) -> impl Iterator<Item = &DiskShape> {
        self.stacks.iter().flatten()
    }

    /// The resting disk that is pointed at.
    pub fn marked(&self) -> Option<&DiskShape> {
        self.resting().find(|shape| Some(shape.disk) == self.marked)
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
            Some(Some(errand)) => format!("{}→{}", number(disk), errand.movement.to()),
            Some(None) => format!("{} ✓", number(disk)),
            None if view.ticked.contains(&disk) => ticked(disk),
            None => number(disk),
        };
        Self {
            disk,
            finish,
            label,
            place,
        }
    }

    /// Whether it is at rest, on a peg or in the hand.
    pub fn is_still(&self, geometry: &Geometry) -> bool {
        let is_over = |&peg: &Peg| self.place.x == f32::from(geometry.centre(peg));
        self.place.y.fract() == 0.0 && Peg::ALL.iter().any(is_over)
    }
}

fn peg_finish(view: &PictureView, peg: Peg) -> PegFinish {
    match view.call {
        Some(call) => Role::of(peg, call).map_or(PegFinish::Plain, PegFinish::Role),
        None if view.has_gold_disks => PegFinish::Diamond,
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

/// The tick takes the place of the last dot, and the number stays in the middle.
fn ticked(disk: Disk) -> String {
    let before = if disk.shade() == Some(Shade::Dark) {
        '•'
    } else {
        ' '
    };
    format!("{before}{}✓", disk.size())
}

/// On each peg, the disks that may come to lie there, or else its part of the goal.
fn silhouettes(view: &PictureView, geometry: &Geometry) -> Vec<DiskShape> {
    let mut shapes: Vec<DiskShape> = Vec::new();
    for &peg in view.rules.pegs() {
        let ghosts = ghosts(view, peg);
        let (disks, finish, lowest) = match view.disks.position() {
            Some(position) if !ghosts.is_empty() => {
                (ghosts, Finish::Ghost, at_rest(view, position, peg).len())
            }
            _ if view.marks_goal => (view.goal.bottom_up(peg), Finish::Silhouette, 0),
            _ => continue,
        };
        for (level, disk) in (lowest..).zip(disks) {
            let place = geometry.resting(peg, level);
            shapes.push(DiskShape {
                disk,
                finish,
                label: String::new(),
                place,
            });
        }
    }
    shapes
}

/// The disks that a hint would put on `peg`, or those that are a blur, which is seen on every peg.
fn ghosts(view: &PictureView, peg: Peg) -> Vec<Disk> {
    let advised = view.arrows.iter().find(|it| it.kind != ArrowKind::Played);
    if let Some(arrow) = advised.filter(|arrow| arrow.movement.to() == peg)
        && let Some(position) = view.disks.position()
    {
        let mut disks = position.bottom_up(arrow.movement.from());
        return disks.split_off(disks.len().saturating_sub(view.advised_height.into()));
    }

    let is_a_blur = |disk: &Disk| disk.size() <= view.blurred_sizes && !view.has_gold_disks;
    let mut blurred: Vec<Disk> = view.all_disks().filter(is_a_blur).collect();
    blurred.sort_by_key(|disk| Reverse(disk.size()));
    blurred
}

fn at_rest(view: &PictureView, position: &Position, peg: Peg) -> Vec<Disk> {
    let mut disks = position.bottom_up(peg);
    if let Some(flight) = view.flight.as_ref().filter(|flight| flight.peg == peg) {
        disks.truncate(disks.len().saturating_sub(flight.height.into()));
    }
    disks.retain(|disk| disk.size() > view.blurred_sizes);
    disks
}

fn stack(view: &PictureView, position: &Position, peg: Peg, geometry: &Geometry) -> Vec<DiskShape> {
    let disks = at_rest(view, position, peg);
    let celebration = view.triumph.and_then(|triumph| triumph.progress);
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
