//! Lists that we can recognise and not read, so that the refusal can say why.

use crate::notation::ReadError;
use crate::notation::read::infer::ReadContext;
use crate::notation::read::scan::{Item, Kind, Label, Meaning, Place, Symbol, Token};
use crate::notation::words::printable;

/// It takes this many items to show a pattern.
const FEWEST_ROWS: usize = 3;

/// How many of `ahead` make such a list, and the refusal.
pub fn recognise(ahead: &[Item], context: &ReadContext) -> Option<(usize, ReadError)> {
    let first = ahead.first()?;
    let run = |test: fn(&Item) -> bool| ahead.iter().take_while(|item| test(item)).count();
    if is_pddl(first)
        && first
            .labels
            .iter()
            .filter(|&&label| label == Some(Label::Disk))
            .count()
            > 1
    {
        let reason = "this is a PDDL plan, which names what a disk lies on and not its peg; \
                      write each move with two pegs, as in A to C";
        return Some((run(is_pddl), ReadError::at(first.line, reason)));
    }
    if run(gives_a_direction) >= FEWEST_ROWS {
        let reason = "this list gives a disk and a direction, which isn't read; \
                      write each move with two pegs, as in A to C";
        return Some((run(gives_a_direction), ReadError::at(first.line, reason)));
    }
    other_names(ahead, context)
}

/// As in `(move d1 d2 peg3)`: a verb, and three or more names that end in a number or a letter.
fn is_pddl(item: &Item) -> bool {
    let Some(verb) = item
        .tokens
        .iter()
        .position(|token| token.means(Meaning::Move))
    else {
        return false;
    };
    let arguments = &item.tokens[verb + 1..];
    let is_argument = |token: &Token| token.is_value() || token.is_word() || token.is("(),-");
    item.links == 0
        && arguments.iter().all(is_argument)
        && arguments.len() >= 5
        && !item.has(|token| token.means(Meaning::From))
}

fn gives_a_direction(item: &Item) -> bool {
    let is_direction = |token: &Token| {
        let is_side = matches!(
            token.symbol(),
            Some(Symbol::Place(Place::Left | Place::Right) | Symbol::Letter('L' | 'R' | 'l' | 'r'))
        );
        is_side || token.means(Meaning::Direction)
    };
    let directions = item
        .tokens
        .iter()
        .filter(|token| is_direction(token))
        .count();
    let names = item
        .tokens
        .iter()
        .filter(|token| token.is_name() && !is_direction(token));
    let has_sign = item.tokens.len() <= 4 && item.tokens.last().is_some_and(|last| last.is("+-"));
    let numbers = item
        .possible_pegs()
        .filter(|&at| item.tokens[at].number().is_some())
        .count();
    (directions == 1 || has_sign)
        && names.count() == 0
        && numbers < 3
        && item.labelled(Label::From).is_none()
        && item.has(|token| token.number().is_some())
}

/// Items that are alike but for two words, which range over as many names as there are pegs.
fn other_names(ahead: &[Item], context: &ReadContext) -> Option<(usize, ReadError)> {
    let first = &ahead[0];
    let mut columns: Vec<usize> = Vec::new();
    let mut rows: Vec<&Item> = Vec::new();
    let mut length: usize = 0;
    for (at, item) in ahead.iter().enumerate() {
        match differing_words(first, item) {
            Some(places) => columns.extend(places),
            None if at - length < 4 => continue,
            None => break,
        }
        rows.push(item);
        length = at + 1;
    }
    columns.sort_unstable();
    columns.dedup();
    let [from, to] = columns[..] else {
        return None;
    };
    let mut names: Vec<String> = Vec::new();
    for row in &rows {
        for name in [row.spelling(from), row.spelling(to)] {
            if !names
                .iter()
                .any(|known| known.to_lowercase() == name.to_lowercase())
            {
                names.push(name.to_owned());
            }
        }
    }
    let is_read = |row: &&&Item| {
        context.namings.iter().any(|naming| {
            [from, to].iter().all(|&at| {
                row.tokens[at]
                    .symbol()
                    .and_then(|s| naming.peg(s))
                    .is_some()
            })
        })
    };
    let unread = rows.len() - rows.iter().filter(is_read).count();
    let pegs = context.puzzle.rules().pegs().len();
    if rows.len() < FEWEST_ROWS || unread < 2 || names.len() != pegs {
        return None;
    }
    // With an odd number of disks, a shortest solution's first move goes to the goal.
    if pegs == 3 && context.puzzle.disks() % 2 == 1 {
        names.swap(1, 2);
    }
    let names = printable(&names.join(","));
    let reason = format!(
        "the pegs seem to be called {}; name them from the left, as in --peg-names {names}",
        names.replace(',', ", ")
    );
    Some((length, ReadError::at(first.line, reason)))
}

/// Where two items differ, if that is only in a word or two, or in their numbers.
fn differing_words(ours: &Item, theirs: &Item) -> Option<Vec<usize>> {
    if ours.tokens.len() != theirs.tokens.len() {
        return None;
    }
    let is_text = |token: &Token| token.is_word() || token.is_name();
    let mut places: Vec<usize> = Vec::new();
    for (at, (our, their)) in ours.tokens.iter().zip(theirs.tokens.iter()).enumerate() {
        let are_numbers = matches!(
            (our.kind, their.kind),
            (
                Kind::Value(Symbol::Number(_)),
                Kind::Value(Symbol::Number(_))
            )
        );
        if our.kind == their.kind || are_numbers {
            continue;
        }
        if !is_text(our) || !is_text(their) || places.len() == 2 {
            return None;
        }
        places.push(at);
    }
    Some(places)
}

/// Why an item that is no part of any list may be a move that went wrong, if it may be.
pub fn complaint(item: &Item, context: &ReadContext) -> Option<ReadError> {
    let pegs: Vec<usize> = item.possible_pegs().collect();
    let is_pair = pegs.len() == 2 && (item.links > 0 || !item.has(Token::is_word));
    if item.is_plan || !is_pair && !item.sounds_like_a_move() {
        return None;
    }
    let [from, to] = pegs[..] else {
        return Some(ReadError::half_a_move(item.line));
    };
    if item.tokens[from].is_name() != item.tokens[to].is_name() {
        let reason = "one peg is a letter and the other a number; write both the same way";
        return Some(ReadError::at(item.line, reason));
    }
    let symbols = [item.tokens[from].symbol()?, item.tokens[to].symbol()?];
    let naming = context.namings.iter().rev().max_by_key(|naming| {
        let named = symbols
            .iter()
            .filter(|&&symbol| naming.peg(symbol).is_some())
            .count();
        (
            named,
            naming.first_number().is_none() == symbols[0].is_name(),
        )
    })?;
    let (at, symbol) = [from, to]
        .into_iter()
        .zip(symbols)
        .find(|&(_, s)| naming.peg(s).is_none())?;
    Some(ReadError::at(
        item.line,
        naming.complaint(symbol, item.spelling(at)),
    ))
}
