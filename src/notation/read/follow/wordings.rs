//! The wordings that one list is known to use.

use crate::notation::ReadError;
use crate::notation::read::infer::{Mention, Shape};
use crate::notation::read::scan::{Item, Meaning, Token, common_start, count};

const MOST_WORDINGS: usize = 8;

pub struct Wordings {
    /// The list's own shape, and then others that have turned out to be its moves.
    shapes: Vec<Shape>,
    /// A wording that has turned out to repeat the move beside it.
    pub echo: Option<Shape>,
    /// The latest move that was in none of these wordings.
    pub odd_one: Option<Item>,
}

impl Wordings {
    pub fn new(shape: Shape) -> Self {
        Self {
            shapes: vec![shape],
            echo: None,
            odd_one: None,
        }
    }

    pub fn main(&self) -> &Shape {
        &self.shapes[0]
    }

    /// Those with words that no title would share with them.
    pub fn distinctive(&self) -> impl Iterator<Item = &Shape> {
        let is_telling = |it: &Token| it.is_word() && !it.is_link() && !it.means(Meaning::From);
        let shapes = self.shapes.iter();
        shapes.filter(move |it| is_telling(&it.core()[0]) || count(it.core(), is_telling) > 1)
    }

    /// Whether `tokens` begin with the whole of a distinctive wording.
    pub fn begins(&self, tokens: &[Token]) -> bool {
        let mut cores = self.distinctive().map(Shape::core);
        cores.any(|core| common_start(core, tokens) == core.len())
    }

    pub fn learn(&mut self, shape: Option<Box<Shape>>) {
        self.shapes.extend(shape.map(|shape| *shape));
        self.shapes.truncate(MOST_WORDINGS);
    }

    pub fn fitting(&self, item: &Item) -> Option<&Shape> {
        self.shapes.iter().find(|shape| shape.fits(item))
    }

    /// The move of an item in a known wording, or what is wrong with it.
    pub fn read(&self, item: &Item) -> Option<Result<Mention, ReadError>> {
        Some(self.fitting(item)?.read(item))
    }

    pub fn sure_mention(&self, item: &Item) -> Option<Mention> {
        self.read(item)?.ok()
    }

    pub fn cuts_short(&self, item: &Item) -> bool {
        self.shapes.iter().any(|shape| shape.is_cut_short(item))
    }

    pub fn is_echo(&self, item: &Item) -> bool {
        self.echo.as_ref().is_some_and(|echo| echo.fits(item))
    }

    pub fn has_used(&self, wording: &Shape) -> bool {
        self.odd_one.as_ref().is_some_and(|item| wording.fits(item))
    }
}
