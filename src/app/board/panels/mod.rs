//! Which panels are open beside the board.

pub mod binary;
pub mod chain;
pub mod distance;
pub mod footprints;
pub mod map;
pub mod recursion;
pub mod result;

use self::recursion::code::Language;
use super::mode::Mode;
use crate::app::handled::Handled;
use crate::app::input::WindowFit;
use crate::notation::diagram::is_triangle;
use crate::puzzle::Puzzle;
use crate::settings::Action;

/// A peg needs about this many columns, and one more for each disk, to show the disks apart.
const LEAST_LANE: u16 = 6;
/// More disks than this are a slope in any window, and ask for no more columns.
const MOST_TOLD_APART: u8 = 12;

/// With more disks the call stack needs the room, and the map opens only when it is asked for.
const MOST_BESIDE_THE_MAP: u8 = 5;

/// What the player has asked for. What is shown depends on the mode and the window too.
#[derive(Clone, Copy, Debug, Default)]
pub struct Panels {
    recursion: Wanted,
    map: Wanted,
    binary: bool,
    /// Until one is chosen, the code is in the first language, and only where there is room.
    language: Option<Language>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Wanted {
    Yes,
    #[default]
    No,
    /// While the solver plays, if there is room.
    WithTheSolver,
}

impl Wanted {
    const fn from(is_wanted: bool) -> Self {
        if is_wanted { Self::Yes } else { Self::No }
    }

    const fn holds(self, is_solving_with_room: bool) -> bool {
        match self {
            Self::Yes => true,
            Self::No => false,
            Self::WithTheSolver => is_solving_with_room,
        }
    }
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
    /// With a language, the code is open whatever the room.
    pub const fn for_watching(language: Option<Language>) -> Self {
        Self {
            recursion: if language.is_some() {
                Wanted::Yes
            } else {
                Wanted::WithTheSolver
            },
            map: Wanted::WithTheSolver,
            binary: false,
            language,
        }
    }

    pub const fn language(self) -> Option<Language> {
        self.language
    }

    pub fn open(self, mode: &Mode, puzzle: &Puzzle, window: WindowFit) -> OpenPanels {
        let pegs = u16::from(puzzle.rules().peg_count());
        let is_reviewing = mode.review().is_some();
        let is_solving = mode.solving().is_some();
        let has_map = is_triangle(puzzle.rules());
        let binary = self.binary && !is_reviewing;
        let has_rival = binary || has_map && self.map == Wanted::Yes;
        let recursion = self
            .recursion
            .holds(is_solving && pegs <= window.pegs_beside_recursion)
            && !is_reviewing
            && (window.fits_two_panels || !has_rival);
        let lane = LEAST_LANE + u16::from(puzzle.disks().min(MOST_TOLD_APART));
        let usual = (pegs * lane <= window.columns_beside_code).then(Language::default);
        let has_room_for_map = recursion
            && !binary
            && window.has_height_to_spare
            && puzzle.disks() <= MOST_BESIDE_THE_MAP;
        OpenPanels {
            recursion,
            code: self.language.or(usual).filter(|_| recursion),
            map: has_map && self.map.holds(is_solving && has_room_for_map),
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
                self.map = Wanted::from(!shown.map);
                self.binary = false;
            }
            Action::Binary if !is_reviewing => {
                self.binary = !shown.binary;
                self.close_asked_map();
            }
            Action::Recursion if shown.recursion => self.recursion = Wanted::No,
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
            Action::StepInto | Action::StepBack if mode.solving().is_some() => {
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
            self.map = Wanted::No;
        } else if open.recursion {
            self.recursion = Wanted::No;
        }
        Handled::when(open.any())
    }

    fn open_recursion(&mut self, window: WindowFit) {
        self.recursion = Wanted::Yes;
        if !window.fits_two_panels {
            self.binary = false;
            self.close_asked_map();
        }
    }

    fn close_asked_map(&mut self) {
        if self.map == Wanted::Yes {
            self.map = Wanted::No;
        }
    }
}
