//! The accessible mode: a second way in and a second view, around the same `App`.
//!
//! `command` turns a line into the app's inputs, and `board` and `screens` put the app's `Content`
//! into sentences. Nothing is redrawn, so this file remembers what was said, and says only the
//! news.

mod board;
mod command;
mod page;
mod screens;
mod speech;

pub use self::command::MAX_LINE_BYTES;
use self::command::{Reading, Reply};
use self::page::Page;
pub use self::speech::spoken;
use crate::app::Content;
use crate::app::data::sentence::Sentence;

pub const WELCOME: &str = "Hanoi, in plain lines. Type help for the words, or quit to leave";

#[derive(Default)]
pub struct Dialogue {
    /// The page as it was after the last line.
    told: Page,
}

impl Dialogue {
    /// What a line asks for. It is missing if it was too long.
    pub fn read(&self, line: Option<&str>, content: &Content) -> Reading {
        command::read(line, content, &screens::page(content))
    }

    /// What to say once the app has had the line's inputs.
    pub fn answer(&mut self, reply: Reply, content: &Content) -> Vec<Sentence> {
        let page = screens::page(content);
        let sentences = match reply {
            Reply::Words(sentences) => return sentences,
            Reply::Panels if !page.panels.is_empty() => return page.panels,
            Reply::Everything => page.whole(),
            Reply::Position => page.briefly(),
            Reply::News | Reply::Panels => page.news_since(&self.told),
        };
        self.told = page;
        sentences
    }

    /// Between two lines, only a new page or offer is worth a word, such as the end of a rush.
    pub fn any_new_page(&mut self, content: &Content) -> Vec<Sentence> {
        let page = screens::page(content);
        if page.subject == self.told.subject && page.offer.first() == self.told.offer.first() {
            return Vec::new();
        }
        self.answer(Reply::News, content)
    }
}
