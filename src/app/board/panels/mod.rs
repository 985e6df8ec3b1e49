//! Which panels are open beside the board.

pub mod binary;
pub mod chain;
pub mod distance;
pub mod footprints;
pub mod map;
pub mod recursion;

use self::recursion::code::Language;
use super::mode::Mode;
use crate::app::data::handled::Handled;
use crate::app::data::input::WindowFit;
use crate::notation::diagram::is_triangle;
use crate::puzzle::Puzzle;
use crate::settings::Action;

/// A peg needs about this many columns, and one more for each disk, to show the disks apart.
const MIN_LANE: u16 = 3;
/// More disks than this are a slope in any window, and ask for no more columns.
const MAX_TOLD_APART: u8 = 12;

/// What the player has asked for. What is shown depends on the mode and the window too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Panels {
    recursion: bool,
    map: bool,
    binary: bool,
    /// Until one is chosen, the code is in the first language, and only where there is room.
    language: Option<Language>,
}

/// The panels that are on screen.
#[derive(Clone, Copy)]
pub struct OpenPanels {
    pub recursion: bool,
    /// The language of the recursion panel's code, if it has that as well as the calls.
    pub code: Option<Language>,
    pub map: bool,
    pub binary: bool,
}

impl OpenPanels {
    pub const fn any(self) -> bool {
        self.recursion || self.map || self.binary
    }
}

impl Panels {
    /// With a language the code is open, and without one nothing is.
    pub const fn with_code(language: Option<Language>) -> Self {
        Self {
            recursion: language.is_some(),
            map: false,
            binary: false,
            language,
        }
    }

    pub fn open(self, mode: &Mode, puzzle: &Puzzle, window: WindowFit) -> OpenPanels {
        let is_reviewing = mode.review().is_some();
        let map = self.map && is_triangle(puzzle.rules());
        let binary = self.binary && !is_reviewing;
        let recursion =
            self.recursion && !is_reviewing && (window.fits_two_panels || !(binary || map));
        let pegs = u16::from(puzzle.rules().peg_count());
        let lane = MIN_LANE + u16::from(puzzle.disks().min(MAX_TOLD_APART));
        let usual = (pegs * lane <= window.columns_beside_code).then(Language::default);
        OpenPanels {
            recursion,
            code: self.language.or(usual).filter(|_| recursion),
            map,
            binary,
        }
    }

    /// Takes the keys that do no more than open or close a panel.
    pub fn act(
        &mut self,
        action: Action,
        mode: &Mode,
        puzzle: &Puzzle,
        window: WindowFit,
    ) -> Handled {
        let shown = self.open(mode, puzzle, window);
        let is_reviewing = mode.review().is_some();

        match action {
            Action::Map if is_triangle(puzzle.rules()) => {
                self.map = !shown.map;
                self.binary = false;
            }
            Action::Binary if !is_reviewing => {
                self.binary = !shown.binary;
                self.map = false;
            }
            Action::Recursion if shown.recursion => self.recursion = false,
            Action::Recursion if !is_reviewing => self.open_recursion(window),
            Action::Language if !is_reviewing => {
                self.language = Some(
                    shown
                        .code
                        .map(Language::next)
                        .or(self.language)
                        .unwrap_or_default(),
                );
                self.open_recursion(window);
            }
            // A step by line can't be seen without the code.
            Action::StepInto | Action::StepBack | Action::StepOver | Action::StepOut
                if mode.solving().is_some() =>
            {
                self.language = self.language.or(Some(Language::default()));
                self.open_recursion(window);
                return Handled::No;
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    pub fn close_last(&mut self, open: OpenPanels) -> Handled {
        if open.binary {
            self.binary = false;
        } else if open.map {
            self.map = false;
        } else if open.recursion {
            self.recursion = false;
        }
        Handled::when(open.any())
    }

    fn open_recursion(&mut self, window: WindowFit) {
        self.recursion = true;
        if !window.fits_two_panels {
            self.binary = false;
            self.map = false;
        }
    }
}
