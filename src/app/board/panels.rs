//! Which panels are open beside the board.

use super::mode::Mode;
use crate::app::io::Room;
use crate::puzzle::Rules;
use crate::settings::Action;

#[derive(Clone, Copy, Debug, Default)]
pub struct Panels {
    recursion: Recursion,
    map: bool,
}

#[derive(Clone, Copy, Debug, Default)]
enum Recursion {
    Open,
    #[default]
    Closed,
    /// Open while the solver plays, if it fits beside the board.
    WithTheSolver,
}

impl Panels {
    pub const RECURSION_WITH_THE_SOLVER: Self = Self {
        recursion: Recursion::WithTheSolver,
        map: false,
    };

    pub(super) const fn shows_map(self) -> bool {
        self.map
    }

    pub(super) fn shows_recursion(self, mode: &Mode, rules: Rules, room: Room) -> bool {
        let is_wanted = match self.recursion {
            Recursion::Open => true,
            Recursion::Closed => false,
            Recursion::WithTheSolver => {
                let is_solving = mode
                    .autoplay()
                    .is_some_and(|autoplay| !autoplay.is_scripted());
                is_solving && u16::from(rules.peg_count()) <= room.pegs_beside_recursion
            }
        };
        is_wanted && mode.review().is_none() && (!self.map || room.fits_two_panels)
    }

    /// Says whether the action opened or closed a panel.
    pub(super) fn act(&mut self, action: Action, mode: &Mode, rules: Rules, room: Room) -> bool {
        let shows_recursion = self.shows_recursion(mode, rules, room);
        match action {
            Action::Map => self.map = !self.map,
            Action::Recursion if mode.review().is_none() => {
                self.recursion = if shows_recursion {
                    Recursion::Closed
                } else {
                    Recursion::Open
                };
                self.map &= room.fits_two_panels;
            }
            Action::Back if mode.can_be_closed() => return false,
            Action::Back if self.map => self.map = false,
            Action::Back if shows_recursion => self.recursion = Recursion::Closed,
            _ => return false,
        }
        true
    }
}
