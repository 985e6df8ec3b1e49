//! The table of what lists call the pegs.

use crate::puzzle::{Peg, Puzzle};

/// Three pegs from the left, each with its synonyms.
const BY_PLACE: [[&str; 3]; 4] = [
    ["l", "m", "r"],
    ["l", "c", "r"],
    ["x", "y", "z"],
    [
        "left links sx sinistra gauche izquierda",
        "middle mid center centre mitte centro milieu",
        "right rechts dx destra droite derecha",
    ],
];

/// The start, the spare and the goal.
const BY_ROLE: [[&str; 3]; 6] = [
    [
        "source src start origin origen origem inicial quelle",
        "spare aux auxiliary auxilary helper temp buffer intermediate auxiliar hilf",
        "target destination dest dst end goal destino final ziel",
    ],
    ["s", "h", "d"],
    ["s", "a", "d"],
    ["s", "i", "d"],
    ["s", "a", "t"],
    ["a", "temp", "b"],
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Each name is a word.
    #[default]
    Named,
    /// Two names may make one word, as in `ac`.
    Joinable,
    /// Only two digits together are names, as in `13`.
    Joined,
    /// Any small number may be a peg, or something else.
    Numbered,
}

#[derive(Clone, Debug, Default)]
pub struct Naming {
    /// In small letters.
    pub names: Vec<(String, Peg)>,
    pub style: Style,
    pub pegs: usize,
}

impl Naming {
    /// Every naming that a list may use, the likeliest first, or only the `stated` one.
    pub fn all(puzzle: &Puzzle, stated: &[String]) -> Vec<Self> {
        let pegs = puzzle.rules().pegs();
        if !stated.is_empty() {
            let names = stated
                .iter()
                .map(|name| name.to_lowercase())
                .zip(pegs.iter().copied())
                .collect();
            let named = Self::new(Style::Named, &[], pegs);
            return vec![Self { names, ..named }];
        }
        let letters = ["a", "b", "c", "d", "e", "f"];
        let mut all = vec![Self::new(Style::Joinable, &letters, pegs)];
        if let [a, b, c] = *pegs {
            let ends = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg());
            let (start, goal) = ends.filter(|(start, goal)| start != goal).unwrap_or((a, c));
            let spare = [a, b].into_iter().find(|it| ![start, goal].contains(it));
            let roles = [start, spare.unwrap_or(c), goal];
            all.extend(BY_PLACE.map(|names| Self::new(Style::Named, &names, pegs)));
            all.extend(BY_ROLE.map(|names| Self::new(Style::Named, &names, &roles)));
        }
        let digits = ["0", "1", "2", "3", "4", "5", "6"];
        all.push(Self::new(Style::Numbered, &[], pegs));
        all.push(Self::new(Style::Joined, &digits[1..], pegs));
        all.push(Self::new(Style::Joined, &digits, pegs));
        all
    }

    fn new(style: Style, synonyms: &[&str], pegs: &[Peg]) -> Self {
        let mut names: Vec<(String, Peg)> = Vec::new();
        for (synonyms, &peg) in synonyms.iter().zip(pegs) {
            names.extend(synonyms.split(' ').map(|name| (name.to_owned(), peg)));
        }
        let pegs = pegs.len();
        Self { names, style, pegs }
    }

    /// Each name that `text` begins with, as its length in bytes and its peg.
    pub fn at_start_of(&self, text: &str) -> impl Iterator<Item = (usize, Peg)> {
        let initial = text.chars().next().and_then(|it| it.to_lowercase().next());
        let is_there = move |name: &str| {
            let letters = |start: &str| start.chars().flat_map(char::to_lowercase).eq(name.chars());
            name.chars().next() == initial && text.get(..name.len()).is_some_and(letters)
        };
        let found = self.names.iter().filter(move |(name, _)| is_there(name));
        found.map(|(name, peg)| (name.len(), *peg))
    }
}
