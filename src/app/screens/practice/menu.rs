//! The Practice menu: five entries, of which two lead to a list of their own.

use crate::app::data::entry::Entry;
use crate::app::data::handled::Handled;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::list::moved_row;
use crate::game::practice::ladder::chapters;
use crate::game::practice::progress::Progress;
use crate::settings::Action;

pub struct Menu {
    /// The list on show is the one that it stands in.
    pub entry: Entry,
    has_chosen: bool,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            entry: Entry::Course,
            has_chosen: false,
        }
    }
}

impl Menu {
    /// The rows on show. The ladder has a row for each chapter, with the present one unfolded.
    pub fn entries(&self) -> Vec<Entry> {
        let Some(present) = self.entry.chapter() else {
            return self.siblings();
        };
        let mut rows: Vec<Entry> = (0..chapters().len()).map(Entry::Chapter).collect();
        rows.splice(present + 1..present + 1, Entry::Chapter(present).children());
        rows
    }

    pub fn siblings(&self) -> Vec<Entry> {
        self.entry
            .parent()
            .map_or(Entry::TOP.to_vec(), Entry::children)
    }

    pub fn row(&self) -> usize {
        let row = self.entries().iter().position(|&entry| entry == self.entry);
        row.unwrap_or(0)
    }

    /// Points at what is most worth doing, unless the player has chosen.
    pub(super) fn suggest(&mut self, progress: &Progress) {
        if !self.has_chosen {
            self.entry = Entry::recommended(progress);
        }
    }

    pub(super) fn act(&mut self, action: Action, progress: &Progress) {
        let first_in =
            |chapter: usize| Entry::Chapter(chapter % chapters().len()).next_child(progress);
        let entry = match (action, self.entry.chapter()) {
            (Action::Right, Some(chapter)) => first_in(chapter + 1),
            (Action::Left, Some(chapter @ 1..)) => first_in(chapter - 1),
            (Action::Right, None) => self.entry.next_child(progress),
            (Action::Left, _) => self.entry.parent(),
            _ => {
                let siblings = self.siblings();
                let row = siblings.iter().position(|&entry| entry == self.entry);
                Some(siblings[moved_row(row.unwrap_or(0), siblings.len(), action)])
            }
        };
        self.choose_entry(entry.unwrap_or(self.entry));
    }

    /// Goes down into a list.
    pub(super) fn open(&mut self, progress: &Progress) {
        self.choose_entry(self.entry.next_child(progress).unwrap_or(self.entry));
    }

    /// Goes up from a list.
    pub(super) fn close(&mut self) -> Handled {
        let parent = self.entry.parent();
        self.entry = parent.unwrap_or(self.entry);
        Handled::when(parent.is_some())
    }

    pub(super) fn choose(&mut self, row: usize) {
        let entries = self.entries();
        self.choose_entry(entries[row.min(entries.len() - 1)]);
    }

    pub(super) const fn choose_entry(&mut self, entry: Entry) {
        self.entry = match entry {
            Entry::Daily => Entry::Today,
            other => other,
        };
        self.has_chosen = true;
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        let opens_a_list = self.entry == Entry::Ladder;
        vec![
            KeyHint::key(Action::Select, if opens_a_list { "open" } else { "start" }),
            KeyHint::keys(&[Action::Up, Action::Down], "choose"),
            KeyHint::keys(&[Action::Left, Action::Right], "chapter")
                .only_if(self.entry.chapter().is_some()),
            KeyHint::key(Action::Right, "all lessons").only_if(self.entry == Entry::Course),
            KeyHint::key(Action::Back, "back").only_if(self.entry.parent().is_some()),
            KeyHint::key(Action::NextScreen, "next screen"),
        ]
    }
}
