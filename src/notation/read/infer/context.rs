//! What stays the same while a text is read.

use super::naming::Naming;
use super::shape::{Mention, Shape, Trust};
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

    /// The moves that `item` may name, in the list's `shape` or in words of its own.
    pub fn mentions(&self, shape: &Shape, item: &Item) -> Vec<Mention> {
        if shape.fits(item) {
            return shape.read(item).into_iter().collect();
        }
        let readings = self.loose_readings(shape, item).into_iter();
        readings.map(|(_, mention)| mention).collect()
    }

    /// The ways to read an item that is worded otherwise than its list, each with its shape. An
    /// item that is plainly a move may name its pegs in another way too.
    pub fn loose_readings(&self, shape: &Shape, item: &Item) -> Vec<(Shape, Mention)> {
        if item.is_plan {
            return Vec::new();
        }
        let is_plain = item.links > 0 || item.tokens.len() == 2 && !item.has(Token::is_word);
        let is_other = |naming: &&Naming| match naming.first_number() {
            None => is_plain,
            Some(first) => is_plain && first == 1 && shape.naming.first_number().is_none(),
        };
        let namings = [&shape.naming]
            .into_iter()
            .chain(self.namings.iter().filter(is_other));
        let mut adapted = namings.map(|naming| shape.adapted_to(item, naming));
        let mut readings: Vec<(Shape, Mention)> = Vec::new();
        for shape in adapted
            .find(|shapes| !shapes.is_empty())
            .unwrap_or_default()
        {
            let is_move = |mention: &Mention| mention.listed.from != mention.listed.to || is_plain;
            if let Some(mention) = shape.read(item).ok().filter(is_move) {
                let trust = if readings.is_empty() {
                    Trust::Unsure
                } else {
                    Trust::Alternative
                };
                readings.push((shape, Mention { trust, ..mention }));
            }
        }
        readings
    }
}
