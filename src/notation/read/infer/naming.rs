//! The ways in which lists name their pegs.

use std::sync::Arc;

use crate::notation::ReadOptions;
use crate::notation::read::scan::PegWord::{Left, Middle, Right, Source, Spare, Target};
use crate::notation::read::scan::{Item, PegWord, Symbol, Token, plain_symbol};
use crate::puzzle::{Peg, Puzzle};

/// A name for each peg that has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Naming(Arc<[(Symbol, Peg)]>);

impl Naming {
    /// The namings that a list for `puzzle` may use, the likeliest first.
    pub fn all(puzzle: &Puzzle, options: &ReadOptions) -> Vec<Self> {
        let pegs = puzzle.rules().pegs();
        let in_order = |names: Vec<Symbol>| Self(names.into_iter().zip(pegs.to_vec()).collect());
        if !options.peg_names.is_empty() {
            let symbol = |(index, name): (usize, &String)| {
                plain_symbol(name).map_or(Symbol::Own(index), capital)
            };
            let names = options.peg_names.iter().enumerate();
            return vec![in_order(names.map(symbol).collect())];
        }
        let letters = |names: &str| in_order(names.chars().map(Symbol::Letter).collect());
        let mut namings: Vec<Self> = vec![letters("ABCDEF"), Self::sides(pegs)];
        for first in options.first_peg.map_or(vec![1, 0], |first| vec![first]) {
            let numbers = (first..).take(pegs.len());
            namings.push(in_order(numbers.map(Symbol::Number).collect()));
        }
        if pegs.len() == 3 {
            namings.extend(["LMR", "LCR", "XYZ"].map(letters));
            namings.push(Self::roles(puzzle));
        }
        namings
    }

    fn sides(pegs: &[Peg]) -> Self {
        let (first, last) = (pegs[0], pegs[pegs.len() - 1]);
        let middle = (pegs.len() % 2 == 1).then_some((Middle, pegs[pegs.len() / 2]));
        Self::of_words([(Left, first), (Right, last)].into_iter().chain(middle))
    }

    fn roles(puzzle: &Puzzle) -> Self {
        let (source, target) = match (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) {
            (Some(source), Some(target)) if source != target => (source, target),
            _ => (Peg::A, Peg::C),
        };
        // Programs that call their pegs "source", "middle" and "target" mean the spare.
        let spare = source.third(target);
        let names = [Source, Spare, Middle, Target].into_iter();
        Self::of_words(names.zip([source, spare, spare, target]))
    }

    fn of_words(names: impl Iterator<Item = (PegWord, Peg)>) -> Self {
        let named = |(word, peg): (PegWord, Peg)| (Symbol::PegWord(word), peg);
        Self(names.map(named).collect())
    }

    pub fn peg(&self, symbol: Symbol) -> Option<Peg> {
        let found = self.0.iter().find(|(name, _)| *name == capital(symbol));
        found.map(|&(_, peg)| peg)
    }

    pub fn peg_of(&self, token: &Token) -> Option<Peg> {
        self.peg(token.symbol()?)
    }

    /// The number of the first peg, if the pegs are numbered.
    pub fn first_number(&self) -> Option<u64> {
        match self.0[0].0 {
            Symbol::Number(first) => Some(first),
            _ => None,
        }
    }

    /// Why the value at `slot` names no peg.
    pub fn complaint(&self, item: &Item, slot: usize) -> String {
        let spelt = |symbol: Symbol| match capital(symbol) {
            Symbol::Number(number) => Some(number.to_string()),
            Symbol::Letter(letter) => Some(letter.to_string()),
            _ => None,
        };
        let names: Option<Vec<String>> = self.0.iter().map(|&(name, _)| spelt(name)).collect();
        let symbol = item.tokens[slot].symbol().unwrap_or(Symbol::Improper);
        let name = spelt(symbol).unwrap_or_else(|| item.spelling(slot).to_owned());
        match (symbol, names.map(|names| names.join(", "))) {
            (Symbol::Improper, _) => "pegs, disks and steps are whole numbers, with no sign".into(),
            (Symbol::PegWord(Middle), None) => "this board has no middle peg; use letters".into(),
            (_, Some(names)) => format!("there is no peg {name}; the pegs are {names}"),
            (_, None) => format!("there is no peg {name} among those of the other moves"),
        }
    }
}

const fn capital(symbol: Symbol) -> Symbol {
    match symbol {
        Symbol::Letter(letter) => Symbol::Letter(letter.to_ascii_uppercase()),
        other => other,
    }
}
