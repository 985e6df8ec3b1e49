//! The picture worked out once, as shapes. A painter only has to draw them.

use super::geometry::{Geometry, ScreenPoint};
use super::{flight, triumph};
use crate::app::board::sight::Disks;
use crate::app::board::snapshot::picture::PictureView;
use crate::puzzle::{Disk, Peg, Position};
use crate::view::theme::Finish;

pub struct Shapes {
    pub geometry: Geometry,
    /// The disks at rest, for each peg from the bottom up.
    pub stacks: Vec<(Peg, Vec<DiskShape>)>,
    pub flying: Option<DiskShape>,
}

pub struct DiskShape {
    pub disk: Disk,
    pub finish: Finish,
    pub label: String,
    /// The left edge of the disk's middle column, and the disk's top edge.
    pub place: ScreenPoint,
    /// The columns by which each end is pressed outwards, as the disk lands.
    pub spread: f32,
}

impl Shapes {
    pub fn new(view: &PictureView, geometry: Geometry) -> Self {
        let mut shapes = Self {
            geometry,
            stacks: Vec::new(),
            flying: None,
        };
        let Disks::Shown(position) = &view.disks else {
            return shapes;
        };
        for &peg in view.rules.pegs() {
            shapes
                .stacks
                .push((peg, stack(view, position, peg, &geometry)));
        }
        if let Some(flight) = &view.flight
            && let Some(disk) = position.top(flight.peg)
        {
            let (place, spread) = flight::pose(flight, &geometry, position);
            shapes.flying = Some(DiskShape {
                spread,
                ..DiskShape::new(view, disk, place)
            });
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
            None => size.to_string(),
        };
        Self {
            disk,
            finish,
            label,
            place,
            spread: 0.0,
        }
    }
}

fn stack(view: &PictureView, position: &Position, peg: Peg, geometry: &Geometry) -> Vec<DiskShape> {
    let in_flight = view.flight.as_ref().is_some_and(|flight| flight.peg == peg);
    let mut disks: Vec<Disk> = position.stack(peg).skip(in_flight.into()).collect();
    disks.reverse();
    let celebration = view.triumph.and_then(|triumph| triumph.celebration);
    let most_lift = f32::from(geometry.peg_top - geometry.sky + geometry.disk_rows());
    let mut lift: f32 = 0.0;
    let mut shapes: Vec<DiskShape> = Vec::new();
    for (level, &disk) in disks.iter().enumerate() {
        let row = geometry.row_above(level as u16);
        let mut shape = DiskShape::new(view, disk, ScreenPoint::of_cell(geometry.centre(peg), row));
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
