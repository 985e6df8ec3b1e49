//! The Practice menu.

use jiff::civil::Date;
use strum::IntoEnumIterator;

use crate::app::list::moved_row;
use crate::game::practice::drill::Drill;
use crate::game::practice::lesson::course;
use crate::game::practice::progress::Progress;
use crate::puzzle::{Puzzle, Rules};
use crate::settings::Action;

/// Once this many lessons are passed, the daily scramble leads the menu.
const FIRST_LESSONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Lesson(usize),
    Drill(Drill),
    Missed,
    Daily,
    Rush,
}

impl Entry {
    pub fn title(self) -> String {
        match self {
            Self::Lesson(index) => format!("{}. {}", index + 1, course()[index].title),
            Self::Drill(Drill::FirstMove) => "Which first move?".to_owned(),
            Self::Drill(Drill::Chain) => "Build the chain".to_owned(),
            Self::Drill(Drill::BestMove) => "Find the best move".to_owned(),
            Self::Drill(Drill::Finish) => "Finish a scramble".to_owned(),
            Self::Missed => "Positions you missed".to_owned(),
            Self::Daily => "Daily scramble".to_owned(),
            Self::Rush => "Rush".to_owned(),
        }
    }

    /// The kind of puzzle that it sets. The daily scramble itself mustn't be seen early.
    pub fn sample(self) -> Puzzle {
        let scramble = |disks: u8, seed: u64| {
            let tower = Puzzle::standard(Rules::CLASSIC, disks).expect("a few disks fit");
            tower.scrambled(seed).unwrap_or(tower)
        };
        match self {
            Self::Lesson(index) => {
                let puzzles = course()[index].steps.iter().map(|step| step.task().puzzle);
                puzzles
                    .max_by_key(Puzzle::disks)
                    .expect("a lesson has a step")
            }
            Self::Drill(Drill::FirstMove) => {
                Puzzle::standard(Rules::CLASSIC, 5).expect("five disks fit")
            }
            Self::Drill(drill) => scramble(5, drill as u64),
            Self::Missed | Self::Rush => scramble(4, 2),
            Self::Daily => scramble(5, 7),
        }
    }
}

pub struct Column {
    pub title: &'static str,
    pub entries: Vec<Entry>,
}

pub struct Menu {
    pub entry: Entry,
    /// Missing until the progress has been read.
    pub today: Option<Date>,
    has_chosen: bool,
    daily_leads: bool,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            entry: Entry::Lesson(0),
            today: None,
            has_chosen: false,
            daily_leads: false,
        }
    }
}

impl Menu {
    pub fn columns(&self) -> [Column; 2] {
        let lessons = Column {
            title: "Course",
            entries: (0..course().len()).map(Entry::Lesson).collect(),
        };
        let drills = Drill::iter().map(Entry::Drill).chain([Entry::Missed]);
        let challenges = [Entry::Daily, Entry::Rush];
        if self.daily_leads {
            [
                Column {
                    title: "Every day",
                    entries: challenges.into_iter().chain(drills).collect(),
                },
                lessons,
            ]
        } else {
            [
                lessons,
                Column {
                    title: "Drills",
                    entries: drills.chain(challenges).collect(),
                },
            ]
        }
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.columns()
            .into_iter()
            .flat_map(|column| column.entries)
            .collect()
    }

    pub fn row(&self) -> usize {
        self.entries()
            .iter()
            .position(|&entry| entry == self.entry)
            .unwrap_or(0)
    }

    pub(super) fn arrange(&mut self, progress: &Progress) {
        self.daily_leads = course()[..FIRST_LESSONS]
            .iter()
            .all(|lesson| progress.has_passed(&lesson.id));
    }

    /// Points at what is most worth doing, unless the player has chosen.
    pub(super) fn suggest(&mut self, today: Date, progress: &Progress) {
        self.today = Some(today);
        self.arrange(progress);
        if self.has_chosen {
            return;
        }
        let open_lesson = course()
            .iter()
            .position(|lesson| !progress.has_passed(&lesson.id));
        self.entry = if self.daily_leads && progress.daily_result(today).is_none() {
            Entry::Daily
        } else {
            open_lesson.map_or(Entry::Rush, Entry::Lesson)
        };
    }

    pub(super) fn act(&mut self, action: Action) {
        let row = self.row();
        let [left, _] = self.columns().map(|column| column.entries.len());
        self.choose(match action {
            Action::Right if row < left => left + row,
            Action::Left if row >= left => (row - left).min(left - 1),
            _ => moved_row(row, self.entries().len(), action),
        });
    }

    pub(super) fn choose(&mut self, row: usize) {
        let entries = self.entries();
        self.choose_entry(entries[row.min(entries.len() - 1)]);
    }

    pub(super) const fn choose_entry(&mut self, entry: Entry) {
        self.entry = entry;
        self.has_chosen = true;
    }
}
