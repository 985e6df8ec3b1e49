//! The wording of a move, with a slot for each value.

use std::fmt;

use super::naming::{Naming, Style};
use super::token::{self, Kind, Token};

/// What a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Role {
    Step,
    Disk,
    From,
    To,
    #[strum(serialize = "_")]
    Neither,
}

impl Role {
    pub fn make_a_move(roles: &[Self]) -> bool {
        let count = |role: Self| roles.iter().filter(|&&it| it == role).count();
        [Self::From, Self::To].map(count) == [1, 1] && count(Self::Step).max(count(Self::Disk)) < 2
    }
}

#[derive(Clone, Debug)]
enum Part {
    Literal(Kind, String),
    Slot(Role),
    /// Any tokens, or none.
    Anything,
}

#[derive(Clone, Debug)]
pub struct Pattern {
    parts: Vec<Part>,
    text: String,
}

/// What stands in each slot of a clause that fits.
#[derive(Clone, Copy, Default)]
pub struct Values<'a>([Option<Token<'a>>; 5]);

impl<'a> Values<'a> {
    pub const fn get(&self, role: Role) -> Option<Token<'a>> {
        self.0[role as usize]
    }
}

impl Pattern {
    pub fn parse(text: &str) -> Option<Self> {
        let (mut parts, mut roles): (Vec<Part>, Vec<Role>) = (Vec::new(), Vec::new());
        for mut piece in text.split('{') {
            let is_a_name = |name: &str| name.chars().all(|it| it.is_alphabetic() || it == '_');
            if let Some((name, rest)) = piece.split_once('}').filter(|it| is_a_name(it.0)) {
                let role: Role = name.parse().ok()?;
                roles.push(role);
                parts.push(match role {
                    Role::Neither => Part::Anything,
                    _ => Part::Slot(role),
                });
                piece = rest;
            }
            let literal = |token: Token| Part::Literal(token.kind, token.text.to_owned());
            parts.extend(
                token::tokens(piece, &Naming::default())
                    .into_iter()
                    .map(literal),
            );
        }
        let text = text.to_owned();
        Role::make_a_move(&roles).then_some(Self { parts, text })
    }

    /// The pattern of `clause`, each token of which has a role or is taken literally.
    pub fn of(clause: &[Token], roles: &[Option<Role>]) -> Self {
        let (mut parts, mut text): (Vec<Part>, String) = (Vec::new(), String::new());
        for (token, role) in clause.iter().zip(roles) {
            text += token.gap;
            text += &role.map_or(token.text.to_owned(), |role| format!("{{{role}}}"));
            let literal = || Part::Literal(token.kind, token.text.to_owned());
            parts.push(role.map_or_else(literal, Part::Slot));
        }
        text.drain(..clause[0].gap.len());
        Self { parts, text }
    }

    /// A pattern with `{_}` in it is for whole lines.
    pub fn takes_anything(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Anything))
    }

    pub fn is_bare(&self) -> bool {
        !self.parts.iter().any(|it| matches!(it, Part::Literal(..)))
    }

    pub const fn len(&self) -> usize {
        self.parts.len()
    }

    pub fn fit<'a>(&self, clause: &[Token<'a>], naming: &Naming) -> Option<Values<'a>> {
        let is_a_peg = |token: &Token| match token.kind {
            Kind::Number(_) => naming.style == Style::Numbered,
            kind => matches!(kind, Kind::Peg(_)),
        };
        fit(&self.parts, clause, &is_a_peg)
    }

    /// The word that stands in the place of one peg, in a clause that fits otherwise.
    pub fn unknown_peg<'a>(&self, clause: &[Token<'a>]) -> Option<&'a str> {
        // Any two words fit a bare pattern.
        let may_be_a_peg = |it: &Token| !self.is_bare() || it.text.chars().count() == 1;
        let values = fit(&self.parts, clause, &may_be_a_peg)?;
        match [values.get(Role::From)?, values.get(Role::To)?].map(|it| (it.kind, it.text)) {
            [(Kind::Peg(_), _), (_, word)] | [(_, word), (Kind::Peg(_), _)] => Some(word),
            _ => None,
        }
    }

    /// Whether the clause is the start or the end of a move.
    pub fn has_fragment(&self, clause: &[Token]) -> bool {
        let fits = |parts: &[Part]| fit(parts, clause, &|token| token.is_value()).is_some();
        let rest = self.len().checked_sub(clause.len());
        rest.is_some_and(|rest| fits(&self.parts[..clause.len()]) || fits(&self.parts[rest..]))
    }
}

fn fit<'a>(
    parts: &[Part],
    clause: &[Token<'a>],
    is_a_peg: &dyn Fn(&Token) -> bool,
) -> Option<Values<'a>> {
    let mut values = Values::default();
    for (index, part) in parts.iter().enumerate() {
        if let Part::Anything = part {
            let mut lengths = (1..=clause.len() - index).chain([0]);
            let rest =
                lengths.find_map(|it| fit(&parts[index + 1..], &clause[index + it..], is_a_peg))?;
            return Some(Values(std::array::from_fn(|it| {
                values.0[it].or(rest.0[it])
            })));
        }
        let token = clause.get(index)?;
        let fits = match part {
            Part::Literal(kind @ (Kind::Arrow | Kind::BackArrow), _) => token.kind == *kind,
            Part::Literal(_, text) => token.text.eq_ignore_ascii_case(text),
            Part::Slot(Role::From | Role::To) => is_a_peg(token),
            Part::Slot(Role::Step | Role::Disk) => matches!(token.kind, Kind::Number(_)),
            _ => token.is_value(),
        };
        if !fits {
            return None;
        }
        if let Part::Slot(role) = part {
            values.0[*role as usize] = Some(*token);
        }
    }
    (parts.len() == clause.len()).then_some(values)
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
