//! Where things are on screen. The view fills this in as it draws, so a click can't disagree with
//! the picture.

use ratatui::layout::{Position, Rect};

use super::Screen;
use crate::puzzle::Peg;
use crate::settings::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Peg(Peg),
    Timeline(Rect),
    Screen(Screen),
    Action(Action),
    /// Close the open page, and then do the action.
    Command(Action),
    /// Choose this row of a list, and then do the action, if there is one.
    Row(usize, Option<Action>),
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    targets: Vec<(Rect, Target)>,
    /// How far the open page can scroll.
    pub scroll_limit: u16,
}

impl Layout {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    pub fn target_at(&self, at: Position) -> Option<Target> {
        self.targets
            .iter()
            .rev()
            .find(|(area, _)| area.contains(at))
            .map(|&(_, target)| target)
    }
}
