//! The Practice menu.

use jiff::civil::Date;
use strum::IntoEnumIterator;

use crate::app::list::moved_row;
use crate::game::drill::Drill;
use crate::game::lesson::course;
use crate::game::progress::Progress;
use crate::settings::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Lesson(usize),
    Drill(Drill),
    Missed,
    Daily,
}

impl Entry {
    pub fn all() -> Vec<Self> {
        let mut entries: Vec<Self> = (0..course().len()).map(Self::Lesson).collect();
        entries.extend(Drill::iter().map(Self::Drill));
        entries.extend([Self::Missed, Self::Daily]);
        entries
    }

    pub fn title(self) -> String {
        match self {
            Self::Lesson(index) => format!("{}. {}", index + 1, course()[index].title),
            Self::Drill(Drill::FirstMove) => "Which first move?".to_owned(),
            Self::Drill(Drill::Chain) => "Build the chain".to_owned(),
            Self::Drill(Drill::BestMove) => "Find the best move".to_owned(),
            Self::Drill(Drill::Finish) => "Finish a scramble".to_owned(),
            Self::Missed => "Positions you missed".to_owned(),
            Self::Daily => "Daily scramble".to_owned(),
        }
    }
}

#[derive(Default)]
pub struct Menu {
    pub row: usize,
    /// Missing until the progress has been read.
    pub today: Option<Date>,
    has_chosen: bool,
}

impl Menu {
    pub fn entry(&self) -> Entry {
        Entry::all()[self.row]
    }

    /// Points at the first lesson that is still to be passed, unless the player has chosen.
    pub(super) fn suggest(&mut self, progress: &Progress) {
        if !self.has_chosen {
            let open = course()
                .iter()
                .position(|lesson| !progress.has_passed(&lesson.id));
            self.row = open.unwrap_or(course().len());
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        // The lessons stand in one column, and everything else in another.
        let lessons = course().len();
        self.choose(match action {
            Action::Right if self.row < lessons => lessons + self.row,
            Action::Left if self.row >= lessons => self.row - lessons,
            _ => moved_row(self.row, Entry::all().len(), action),
        });
    }

    pub(super) fn choose(&mut self, row: usize) {
        self.row = row.min(Entry::all().len() - 1);
        self.has_chosen = true;
    }

    pub(super) fn choose_entry(&mut self, entry: Entry) {
        if let Some(row) = Entry::all().iter().position(|&listed| listed == entry) {
            self.choose(row);
        }
    }
}
