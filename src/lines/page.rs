//! All that there is to say of a screen, in parts, so that only what has changed need be said.

use crate::app::data::entry::Entry;
use crate::app::data::sentence::{Sentence, sentence};
use crate::app::overlays::Field;
use crate::puzzle::Puzzle;

#[derive(Default)]
pub struct Page {
    /// When this changes it is another page, and is told whole.
    pub subject: (Sentence, Option<Puzzle>),
    pub introduction: Vec<Sentence>,
    /// A numbered list.
    pub choices: Vec<Choice>,
    /// The move that has just been made.
    pub moved: Option<Sentence>,
    /// How many moves there have been, which tells a move from its undoing.
    pub moves: u128,
    /// What the game says of it.
    pub remarks: Vec<Sentence>,
    /// Where the disks are.
    pub position: Vec<Sentence>,
    pub goal: Vec<Sentence>,
    /// The introduction says it already.
    pub says_the_goal: bool,
    /// The figures that matter now.
    pub figures: Vec<Sentence>,
    /// All the figures, for whoever asks.
    pub status: Vec<Sentence>,
    /// The position and the goal in one short sentence, where the clock is running.
    pub in_short: Option<Sentence>,
    /// These are told only with the whole page.
    pub details: Vec<Sentence>,
    pub panels: Vec<Sentence>,
    /// What can be typed now. It is told again only when it changes.
    pub offer: Vec<Sentence>,
}

pub struct Choice {
    /// Missing for a choice that has its number, but isn't read out.
    pub words: Option<Sentence>,
    pub target: ChoiceTarget,
}

#[derive(Clone, Copy)]
pub enum ChoiceTarget {
    Row(usize),
    Entry(Entry),
    Field(Field),
}

impl Page {
    pub fn titled(title: impl Into<Sentence>) -> Self {
        let title: Sentence = title.into();
        Self {
            subject: (title.clone(), None),
            introduction: vec![title],
            ..Self::default()
        }
    }

    fn board(&self) -> Vec<Sentence> {
        match &self.in_short {
            Some(sentence) => vec![sentence.clone()],
            None if self.says_the_goal => self.position.clone(),
            None => [&self.position[..], &self.goal].concat(),
        }
    }

    pub fn whole(&self) -> Vec<Sentence> {
        let choices: Vec<Sentence> = (1..)
            .zip(&self.choices)
            .filter_map(|(number, it)| Some(sentence![format!("{number}. "), it.words.as_ref()?]))
            .collect();
        [
            &self.introduction[..],
            &choices,
            &self.board(),
            &self.figures,
            &self.details,
            &self.remarks,
            &self.offer,
        ]
        .concat()
    }

    /// For an empty line. A board begins with its disks, and ends with its task.
    pub fn briefly(&self) -> Vec<Sentence> {
        match &self.introduction[..] {
            _ if self.in_short.is_some() => self.board(),
            [_title, _size, task @ ..] if !self.position.is_empty() => {
                [&self.position[..], &self.goal, &self.figures, task].concat()
            }
            _ => self.whole(),
        }
    }

    /// The news comes first. A line that brought none is answered by the whole page.
    pub fn news_since(&self, before: &Self) -> Vec<Sentence> {
        if self.subject.0 != before.subject.0 {
            return self.whole();
        }
        let is_a_new_offer = self.offer != before.offer;
        let offer: &[Sentence] = if is_a_new_offer { &self.offer } else { &[] };
        if self.subject != before.subject && self.in_short.is_some() {
            return [&self.remarks[..], &self.board()].concat();
        }
        if self.subject != before.subject {
            let task = self.introduction.get(1..).unwrap_or_default();
            return [&self.remarks, task, &self.board(), &self.figures, offer].concat();
        }
        let undone = if self.moves < before.moves {
            "Taken back. "
        } else {
            ""
        };
        let mut news = Vec::from_iter(self.moved.iter().map(|moved| sentence![undone, moved]));
        let is_new = |remark: &&Sentence| !before.remarks.contains(remark);
        news.extend(self.remarks.iter().filter(is_new).cloned());
        if news.is_empty() {
            // The same thing was tried again, and has the same answer.
            news.extend_from_slice(&self.remarks);
        }
        if self.moved.is_none() && self.position != before.position {
            news.extend_from_slice(&self.position);
        }
        news.extend_from_slice(offer);
        if news.is_empty() { self.whole() } else { news }
    }
}
