//! Which panels are open beside the board.

use ratatui::layout::Size;

use super::{Purpose, Session};
use crate::settings::Action;

/// What the recursion takes from the board's width, and what each peg then still needs.
const PANEL_WIDTH: u16 = 30;
const PEG_WIDTH: u16 = 12;
const HEIGHT_FOR_ONE: u16 = 18;
const HEIGHT_FOR_BOTH: u16 = 40;

#[derive(Clone, Copy, Debug, Default)]
pub struct Panels {
    /// Missing until the player has said.
    recursion: Option<bool>,
    map: bool,
}

impl Session {
    pub const fn shows_map(&self) -> bool {
        self.panels.map
    }

    pub fn shows_recursion(&self, window: Size) -> bool {
        let pegs = u16::from(self.game.puzzle().rules().peg_count());
        let fits =
            window.width >= PANEL_WIDTH + PEG_WIDTH * pegs && window.height >= HEIGHT_FOR_ONE;
        let is_solving = self
            .player
            .as_ref()
            .is_some_and(|player| !player.is_scripted);
        let is_wanted = self
            .panels
            .recursion
            .unwrap_or(self.purpose == Purpose::Watch && is_solving && fits);
        is_wanted && self.review.is_none() && (!self.panels.map || window.height >= HEIGHT_FOR_BOTH)
    }

    /// Says whether the action opened or closed a panel.
    pub(super) fn act_on_panels(&mut self, action: Action, window: Size) -> bool {
        let is_last_open = self.hand.holding.is_none() && self.review.is_none();
        match action {
            Action::Map => self.panels.map ^= true,
            Action::Recursion if self.review.is_none() => {
                let opens = !self.shows_recursion(window);
                self.panels.recursion = Some(opens);
                self.panels.map &= window.height >= HEIGHT_FOR_BOTH;
            }
            Action::Back if is_last_open && self.panels.map => self.panels.map = false,
            Action::Back if is_last_open && self.shows_recursion(window) => {
                self.panels.recursion = Some(false)
            }
            _ => return false,
        }
        true
    }
}
