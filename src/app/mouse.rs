//! What can be clicked. The view fills this in as it draws, so a click can't disagree with the
//! picture.

use ratatui::layout::{Position as Point, Rect};

use super::tab::Tab;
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
