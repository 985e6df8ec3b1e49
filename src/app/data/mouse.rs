//! The mouse. The view notes what can be clicked as it draws, so a click can't disagree with the
//! picture.

use ratatui::layout::{Position as Point, Rect};

use crate::app::data::entry::Entry;
use crate::app::data::tab::Tab;
use crate::puzzle::Peg;
use crate::settings::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Peg(Peg),
    /// The timeline, whose track covers these cells.
    Timeline(Rect),
    /// The map, whose triangle covers these cells and goes by so many of the largest disks.
    Map {
        triangle: Rect,
        depth: u8,
    },
    Tab(Tab),
    Action(Action),
    /// Close the open page, and then do the action.
    Command(Action),
    /// Choose this row of a list, and then do the action, if there is one.
    Row {
        row: usize,
        then: Option<Action>,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Targets {
    areas: Vec<(Rect, Target)>,
    /// How far the open page can scroll.
    pub scroll_limit: u16,
    /// The chosen row, or the peg that is pointed at. Screen readers are led there.
    pub focus: Option<Point>,
}

impl Targets {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.areas.push((area, target));
    }

    /// What was drawn last at `point`.
    pub fn at(&self, point: Point) -> Option<Target> {
        let (_, target) = self.areas.iter().rfind(|(area, _)| area.contains(point))?;
        Some(*target)
    }
}

/// What the player means by a click, a drag, a turn of the wheel, or a typed line.
#[derive(Debug)]
pub enum Gesture {
    Act(Action),
    CloseAndAct(Action),
    Show(Tab),
    Practise(Entry),
    ChooseRow {
        row: usize,
        then: Option<Action>,
    },
    /// A drag from another peg has ended on this one.
    Drop(Peg),
    /// `across` and `down` go from 0 to 1 over the triangle.
    PointAtMap {
        depth: u8,
        across: f64,
        down: f64,
    },
}

#[derive(Default)]
pub struct Pointer {
    /// Where things were last drawn.
    pub targets: Targets,
    /// What the button went down on, while it is down.
    grabbed: Option<Target>,
}

impl Pointer {
    pub fn follow(&mut self, mouse: Mouse, at: Point) -> Option<Gesture> {
        let under = self.targets.at(at);
        match mouse {
            Mouse::WheelUp => Some(Gesture::Act(Action::Up)),
            Mouse::WheelDown => Some(Gesture::Act(Action::Down)),
            Mouse::Press => {
                self.grabbed = under;
                Some(click(under?, at))
            }
            Mouse::Drag => match (self.grabbed?, under) {
                (timeline @ Target::Timeline(_), _) => Some(click(timeline, at)),
                (Target::Peg(_), Some(Target::Peg(peg))) => {
                    Some(Gesture::Act(Action::CarryTo(peg)))
                }
                _ => None,
            },
            // Letting go where the button went down is a click, and the disk stays in hand.
            Mouse::Release => match (self.grabbed.take()?, under?) {
                (Target::Peg(from), Target::Peg(to)) if from != to => Some(Gesture::Drop(to)),
                _ => None,
            },
        }
    }
}

fn click(target: Target, at: Point) -> Gesture {
    match target {
        Target::Peg(peg) => Gesture::Act(Action::Peg(peg)),
        Target::Tab(tab) => Gesture::Show(tab),
        Target::Action(action) => Gesture::Act(action),
        Target::Command(action) => Gesture::CloseAndAct(action),
        Target::Row { row, then } => Gesture::ChooseRow { row, then },
        Target::Timeline(track) => {
            let whole = track.width.saturating_sub(1).max(1);
            let part = at.x.saturating_sub(track.x).min(whole);
            Gesture::Act(Action::Scrub { part, whole })
        }
        Target::Map { triangle, depth } => {
            let part = |cells: u16, of: u16| (f64::from(cells) + 0.5) / f64::from(of);
            Gesture::PointAtMap {
                depth,
                across: part(at.x.saturating_sub(triangle.x), triangle.width),
                down: part(at.y.saturating_sub(triangle.y), triangle.height),
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Press,
    Drag,
    Release,
    WheelUp,
    WheelDown,
}
