//! The moves on a typed line. What the game says of a move can be typed back, and nothing that has
//! two meanings is guessed at.

use std::collections::VecDeque;

use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::puzzle::{Disk, Move, Peg, Position, Rules, Shade};
use crate::settings::Action;

/// These words may stand between the others, and change nothing.
const FILLERS: [&str; 10] = [
    "move", "moved", "the", "peg", "of", "to", "then", "and", "where", "is",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Letter(Peg),
    Number(u8),
    Disk,
    Shade(Shade),
    Tower,
    From,
}

impl Token {
    pub fn peg(self) -> Option<Peg> {
        match self {
            Self::Letter(peg) => Some(peg),
            Self::Number(number) => Peg::new(usize::from(number).checked_sub(1)?),
            _ => None,
        }
    }
}

/// Gives nothing if the line has any other word.
pub fn tokens(line: &str) -> Option<Vec<Token>> {
    let words = Vec::from_iter(
        line.split([' ', ',', ';', '.'])
            .filter(|word| !word.is_empty()),
    );
    let mut tokens: Vec<Token> = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        // In `disk 12` and `12 to c` the digits are one number, and otherwise two pegs.
        let is_a_size = matches!(tokens.last(), Some(Token::Disk | Token::Shade(_)))
            || words[..index].last() == Some(&"of")
            || words.get(index + 1) == Some(&"to");
        match (word, word.parse::<u8>()) {
            ("disk" | "disc", _) => tokens.push(Token::Disk),
            ("light", _) => tokens.push(Token::Shade(Shade::Light)),
            ("dark", _) => tokens.push(Token::Shade(Shade::Dark)),
            ("tower", _) => tokens.push(Token::Tower),
            ("from", _) => tokens.push(Token::From),
            _ if FILLERS.contains(&word) => {}
            (_, Ok(size)) if is_a_size => tokens.push(Token::Number(size)),
            _ => {
                for symbol in word.chars() {
                    let digit = || Some(Token::Number(symbol.to_digit(10)? as u8));
                    tokens.push(Peg::from_letter(symbol).map(Token::Letter).or_else(digit)?);
                }
            }
        }
    }
    Some(tokens)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedMove {
    subject: Subject,
    to: Peg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    TopOf(Peg),
    /// A number before a letter may be a peg or a disk.
    PegOrDisk(u8),
    Disk(DiskName, Option<Peg>),
    Tower(Option<u8>, Option<Peg>),
}

/// Without its shade, it may be either of two twins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiskName(u8, Option<Shade>);

impl DiskName {
    /// The name that `tokens` begin with, and what follows it.
    pub fn read(tokens: &[Token]) -> Option<(Self, &[Token])> {
        match *tokens {
            [
                Token::Shade(shade),
                Token::Disk,
                Token::Number(size),
                ref rest @ ..,
            ]
            | [Token::Shade(shade), Token::Number(size), ref rest @ ..] => {
                Some((Self(size, Some(shade)), rest))
            }
            [Token::Disk, Token::Number(size), ref rest @ ..] => Some((Self(size, None), rest)),
            _ => None,
        }
    }

    /// The disks of this name, with their pegs.
    pub fn find(self, rules: Rules, position: &Position) -> Result<Vec<(Disk, Peg)>, Sentence> {
        let Self(size, shade) = self;
        let on = |&peg: &Peg| position.stack(peg).map(move |disk| (disk, peg));
        let mut disks: Vec<(Disk, Peg)> = rules.pegs().iter().flat_map(on).collect();
        disks.retain(|(disk, _)| {
            disk.size() == size && shade.is_none_or(|it| disk.shade() == Some(it))
        });
        if disks.is_empty() {
            return Err(format!(
                "There is no such disk. They go from 1 to {}",
                position.disks()
            )
            .into());
        }
        Ok(disks)
    }
}

/// Gives nothing unless the tokens are whole moves.
pub fn read_moves(mut tokens: &[Token]) -> Option<VecDeque<TypedMove>> {
    let mut moves: VecDeque<TypedMove> = VecDeque::new();
    while !tokens.is_empty() {
        let (subject, rest) = read_subject(tokens)?;
        let (to, rest) = rest.split_first()?;
        moves.push_back(TypedMove {
            subject,
            to: to.peg()?,
        });
        tokens = rest;
    }
    Some(moves)
}

fn read_subject(tokens: &[Token]) -> Option<(Subject, &[Token])> {
    if let Some((name, rest)) = DiskName::read(tokens) {
        let (from, rest) = read_source(rest);
        return Some((Subject::Disk(name, from), rest));
    }
    match *tokens {
        // Digits alone are pegs, so a height needs letters or a third number after it.
        [Token::Tower, Token::Number(height), ref rest @ ..]
            if !matches!(rest, [] | [Token::Number(_)]) =>
        {
            let (from, rest) = read_source(rest);
            Some((Subject::Tower(Some(height), from), rest))
        }
        [Token::Tower, ref rest @ ..] => {
            let (from, rest) = read_source(rest);
            Some((Subject::Tower(None, from), rest))
        }
        [Token::Number(number), Token::Letter(_), ..] => {
            Some((Subject::PegOrDisk(number), &tokens[1..]))
        }
        [Token::From, from, ref rest @ ..] | [from, ref rest @ ..] => {
            Some((Subject::TopOf(from.peg()?), rest))
        }
        [] => None,
    }
}

/// The peg that a disk or a tower leaves may be named. It is if the pegs that follow make pairs.
fn read_source(tokens: &[Token]) -> (Option<Peg>, &[Token]) {
    let pegs = tokens
        .iter()
        .take_while(|token| token.peg().is_some())
        .count();
    match tokens {
        [Token::From, from, rest @ ..] if from.peg().is_some() => (from.peg(), rest),
        [from, rest @ ..] if pegs > 0 && pegs.is_multiple_of(2) => (from.peg(), rest),
        _ => (None, tokens),
    }
}

impl TypedMove {
    /// What it asks of the board, or what to say instead. A blind game has no `position`.
    pub fn action(self, rules: Rules, position: Option<&Position>) -> Result<Action, Sentence> {
        let way = |from: Peg| Move::new(from, self.to).map_err(|rule| rule.to_string());
        let from = match (self.subject, position) {
            (Subject::TopOf(from), _) => from,
            (Subject::Tower(height, Some(from)), _) => {
                return Ok(Action::Tower(way(from)?, height));
            }
            (_, None) => {
                return Err("The disks are hidden, so type two letters, or two digits".into());
            }
            (Subject::Tower(height, None), Some(position)) => {
                return Ok(Action::Tower(way(position.peg_of(1))?, height));
            }
            (Subject::Disk(name, from), Some(position)) => source_of(name, from, rules, position)?,
            (Subject::PegOrDisk(number), Some(position)) => {
                self.peg_or_disk(number, rules, position)?
            }
        };
        if from == self.to && matches!(self.subject, Subject::Disk(..)) {
            return Err(sentence!["That disk is on ", from, " already"]);
        }
        Ok(Action::Move(way(from)?))
    }

    fn peg_or_disk(self, number: u8, rules: Rules, position: &Position) -> Result<Peg, Sentence> {
        let name = DiskName(number, None);
        let as_a_disk = source_of(name, None, rules, position);
        match Token::Number(number)
            .peg()
            .filter(|peg| rules.pegs().contains(peg))
        {
            None => as_a_disk,
            Some(peg) if as_a_disk == Ok(peg) || name.find(rules, position).is_err() => Ok(peg),
            Some(peg) if peg == self.to || position.top(peg).is_none() => Err(sentence![
                format!("Do you mean disk {number}? Type disk {number} to "),
                self.to
            ]),
            Some(peg) => Err(sentence![
                format!("Disk {number}, or peg {number}? Type disk {number} to "),
                self.to,
                ", or ",
                peg,
                " to ",
                self.to
            ]),
        }
    }
}

/// The peg from which a named disk can be lifted.
fn source_of(
    name: DiskName,
    from: Option<Peg>,
    rules: Rules,
    position: &Position,
) -> Result<Peg, Sentence> {
    let mut disks = name.find(rules, position)?;
    let (disk, peg) = disks[0];
    disks.retain(|&(_, peg)| from.is_none_or(|from| from == peg));
    let free = Vec::from_iter(
        disks
            .iter()
            .filter(|&&(disk, peg)| position.top(peg) == Some(disk)),
    );
    match (&free[..], &disks[..]) {
        ([(_, peg)], _) => Ok(*peg),
        ([], [(disk, peg), ..]) => {
            let top = position.top(*peg).unwrap_or(*disk);
            Err(sentence![
                Part::Subject(*disk),
                " can't move: only the top disk can, and that is ",
                top
            ])
        }
        ([], []) => Err(sentence![Part::Subject(disk), " is on ", peg]),
        _ => Err("Which twin? Say light or dark before it".into()),
    }
}
