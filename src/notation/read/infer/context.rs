//! What stays the same while a text is read.

use super::naming::Naming;
use super::shape::{Mention, Shape};
use crate::notation::ReadOptions;
use crate::notation::read::scan::{Item, Token};
use crate::puzzle::Puzzle;

pub struct ReadContext {
    pub puzzle: Puzzle,
    pub options: ReadOptions,
    pub namings: Vec<Naming>,
}

impl ReadContext {
    pub fn new(puzzle: &Puzzle, options: &ReadOptions) -> Self {
        Self {
            puzzle: *puzzle,
            options: options.clone(),
            namings: Naming::all(puzzle, options),
        }
    }

    /// The move that `item` may name, in the list's `shape` or in words of its own.
    pub fn mention(&self, shape: &Shape, item: &Item) -> Option<Mention> {
        if shape.fits(item) {
            return shape.read(item).ok();
        }
        Some(self.loose_reading(shape, item)?.1)
    }

    /// The shape and the move of an item that is worded otherwise than its list. An item that is
    /// plainly a move may name its pegs in another way too.
    pub fn loose_reading(&self, shape: &Shape, item: &Item) -> Option<(Shape, Mention)> {
        if item.is_plan || item.is_under_roles() {
            return None;
        }
        let is_plain = item.links > 0 || item.tokens.len() == 2 && !item.has(Token::is_word);
        let is_other = |naming: &&Naming| match naming.first_number() {
            None => is_plain,
            Some(first) => is_plain && first == 1 && shape.naming.first_number().is_none(),
        };
        let mut namings = [&shape.naming]
            .into_iter()
            .chain(self.namings.iter().filter(is_other));
        let shape = namings.find_map(|naming| shape.adapted_to(item, naming))?;
        let mut mention = shape.read(item).ok()?;
        mention.is_sure = false;
        (mention.listed.from != mention.listed.to || is_plain).then_some((shape, mention))
    }
}
