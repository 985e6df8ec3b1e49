//! The wordings that one list is known to use, and what they make of an item.

use crate::notation::ReadError;
use crate::notation::read::infer::{Mention, ReadContext, Shape, nearest};
use crate::notation::read::scan::Item;

const MOST_WORDINGS: usize = 8;

#[derive(Clone)]
pub struct Wordings {
    /// The list's own shape, and then others that have turned out to be its moves.
    shapes: Vec<Shape>,
    /// A wording that has turned out to repeat the move beside it.
    echo: Option<Shape>,
}

impl Wordings {
    pub fn new(shape: Shape) -> Self {
        Self {
            shapes: vec![shape],
            echo: None,
        }
    }

    pub fn main(&self) -> &Shape {
        &self.shapes[0]
    }

    pub fn all(&self) -> &[Shape] {
        &self.shapes
    }

    pub fn learn(&mut self, shape: Shape) {
        if self.shapes.len() < MOST_WORDINGS {
            self.shapes.push(shape);
        }
    }

    pub fn learn_echo(&mut self, shape: Shape) {
        self.echo = Some(shape);
    }

    /// The move of an item in a known wording, or what is wrong with it.
    pub fn read(&self, item: &Item) -> Option<Result<Mention, ReadError>> {
        let shape = self.shapes.iter().find(|shape| shape.fits(item))?;
        Some(shape.read(item))
    }

    pub fn sure_mention(&self, item: &Item) -> Option<Mention> {
        self.read(item)?.ok()
    }

    /// Every move that `item` may name, in a known wording or in one of its own.
    pub fn readings(&self, item: &Item, context: &ReadContext) -> Vec<Mention> {
        match self.sure_mention(item) {
            Some(mention) => vec![mention],
            None if self.echo.as_ref().is_some_and(|echo| echo.fits(item)) => Vec::new(),
            None => context.mentions(self.main(), item),
        }
    }

    /// The first moves that `items` may name, for an outlook.
    pub fn mentions(&self, items: &[Item], context: &ReadContext) -> Vec<Mention> {
        nearest(items.iter().flat_map(|item| self.readings(item, context)))
    }
}
