//! The accessible mode: a second way in and a second view, around the same `App`.
//!
//! `command` turns a line into the app's inputs, and `board` and `screens` put the app's `Content`
//! into sentences. Nothing is redrawn, so this file remembers what was said, and says only the
//! news.

mod board;
mod command;
mod moves;
mod page;
mod screens;
mod speech;
mod words;

use std::collections::VecDeque;
use std::time::Duration;

use self::command::{HOW_TO_MOVE, Reply};
pub use self::command::{MAX_LINE_BYTES, Reading};
use self::moves::TypedMove;
use self::page::Page;
pub use self::speech::spoken;
use self::words::Turn;
use crate::app::data::sentence::{Sentence, sentence};
use crate::app::{Content, Tab};

const NEWCOMERS_WORDS: usize = 35;
const REGULARS_WORDS: usize = 20;
/// A rush says how long is left when it passes each of these.
const WARNINGS: [Duration; 2] = [Duration::from_secs(60), Duration::from_secs(15)];

pub struct Dialogue {
    /// The page as it was after the last line.
    told: Page,
    /// Those of the present line that are still to be played.
    moves: VecDeque<TypedMove>,
    knows_how_to_move: bool,
    knows_of_towers: bool,
    warnings_given: usize,
}

impl Dialogue {
    pub fn new(is_a_newcomer: bool) -> Self {
        Self {
            told: Page::default(),
            moves: VecDeque::new(),
            knows_how_to_move: !is_a_newcomer,
            knows_of_towers: !is_a_newcomer,
            warnings_given: 0,
        }
    }

    /// The first words. A game's are few, and leave a long position to be asked for.
    pub fn greet(&mut self, content: &Content) -> Vec<Sentence> {
        let mut sentences = vec!["Hanoi".into()];
        if content.tab != Tab::Play {
            sentences.extend(self.answer(Reply::Everything, content));
            return sentences;
        }
        self.told = self.page(content);
        let Page {
            introduction,
            position,
            goal,
            figures,
            remarks,
            ..
        } = &self.told;
        let (lesson, most) = match self.knows_how_to_move {
            true => (Vec::new(), REGULARS_WORDS),
            false => (
                vec![
                    "No disk may lie on a smaller one".into(),
                    sentence![HOW_TO_MOVE, ", or type help"],
                ],
                NEWCOMERS_WORDS,
            ),
        };
        sentences.extend_from_slice(&introduction[1..2]);
        let with = |disks: &[Sentence]| [&sentences, disks, figures, remarks, &lesson].concat();
        let whole = with(&[&introduction[2..], position, goal].concat());
        if whole
            .iter()
            .map(|it| spoken(it).split(' ').count())
            .sum::<usize>()
            <= most
        {
            return whole;
        }
        with(&["Enter gives the position".into()])
    }

    /// The page, with what can be typed on it.
    fn page(&self, content: &Content) -> Page {
        let mut page = screens::page(content);
        let has_towers = words::board(content).is_some_and(|view| view.has_towers);
        let mut words = Vec::from_iter(words::offered(content).iter().map(|&(word, _)| word));
        match words::turn(content) {
            Turn::Move => {
                words.clear();
                page.offer
                    .extend((!self.knows_how_to_move).then(|| HOW_TO_MOVE.into()));
                let tower = "To move a tower, type tower and two pegs";
                page.offer
                    .extend((has_towers && !self.knows_of_towers).then(|| tower.into()));
            }
            Turn::Peg => {
                words.clear();
                page.offer.push("Answer with one peg".into());
            }
            Turn::Watch => page.offer.push("Enter gives the next move".into()),
            Turn::Word if !page.offer.is_empty() => words.clear(),
            Turn::Word if !page.choices.is_empty() => words.insert(0, "a number"),
            Turn::Word | Turn::Review => {}
        }
        if !words.is_empty() {
            page.offer
                .push(format!("You can type: {}", words.join(", ")).into());
        }
        page
    }

    /// The first thing that a line asks for. It is missing if it was too long.
    pub fn read(&mut self, line: Option<&str>, content: &Content) -> Reading {
        let mut reading = command::read(line, content, &self.page(content));
        self.moves = std::mem::take(&mut reading.moves);
        self.next_move(content).unwrap_or(reading)
    }

    /// The line's next move, if it has one and the last went well.
    pub fn next_move(&mut self, content: &Content) -> Option<Reading> {
        let (typed, view) = (self.moves.pop_front()?, words::board(content)?);
        if words::turn(content) == Turn::Word {
            return Some(Reading::saying(
                "No move can be made now. Type help for the words",
            ));
        }
        let action = typed.action(view.puzzle.rules(), board::position(view));
        Some(action.map_or_else(Reading::saying, Reading::doing))
    }

    /// What to say once the app has had a reading's inputs.
    pub fn answer(&mut self, reply: Reply, content: &Content) -> Vec<Sentence> {
        let view = words::board(content);
        let has_moved =
            matches!(reply, Reply::News) && view.is_some_and(|view| view.moved.is_some());
        if has_moved && words::turn(content) != Turn::Watch {
            self.knows_how_to_move = true;
            self.knows_of_towers |=
                view.is_some_and(|view| view.has_towers) && !self.told.offer.is_empty();
        }
        let page = self.page(content);
        let mut sentences = match reply {
            Reply::Words(sentences) => sentences,
            Reply::Panels if !page.panels.is_empty() => page.panels,
            _ => {
                let sentences = self.tell(&page, &reply);
                self.told = page;
                sentences
            }
        };
        if !self.moves.is_empty() && (!has_moved || words::turn(content) != Turn::Move) {
            self.moves.clear();
            sentences.push("The rest of the line was not played".into());
        }
        sentences
    }

    fn tell(&self, page: &Page, reply: &Reply) -> Vec<Sentence> {
        match reply {
            Reply::Everything => page.whole(),
            Reply::Position => page.briefly(),
            Reply::Return if !page.choices.is_empty() => {
                vec![page.subject.0.clone(), "Enter gives the list".into()]
            }
            _ => page.news_since(&self.told),
        }
    }

    /// Between two lines, only a new page or offer is worth a word, or time that is running out.
    pub fn any_news(&mut self, content: &Content) -> Vec<Sentence> {
        let page = self.page(content);
        if page.subject != self.told.subject || page.offer != self.told.offer {
            return self.answer(Reply::News, content);
        }
        let rush = words::board(content).and_then(|view| view.status.rush.as_ref());
        let Some(rush) = rush.filter(|rush| rush.has_begun) else {
            self.warnings_given = 0;
            return Vec::new();
        };
        let due = WARNINGS
            .iter()
            .filter(|&&time| rush.time_left <= time)
            .count();
        let is_new = due > self.warnings_given;
        self.warnings_given = self.warnings_given.max(due);
        Vec::from_iter(is_new.then(|| board::time_left(rush)))
    }
}
