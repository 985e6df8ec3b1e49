//! Lists that we can recognise and not read, so that the refusal can say why.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::notation::ReadError;
use crate::notation::read::error::Doubt;
use crate::notation::read::infer::{Naming, ReadContext};
use crate::notation::read::scan::{HORIZON, Item, Label, Meaning, PegWord, Symbol, Token, count};
use crate::notation::words::printable;
use crate::puzzle::Peg;
use crate::solver::solve;

/// It takes this many items to show a pattern.
const FEWEST_ROWS: usize = 3;

/// How many of `ahead` make such a list, and the refusal.
pub fn recognise(ahead: &[Item], context: &ReadContext) -> Option<(usize, ReadError)> {
    let first = ahead.first()?;
    let run = |test: fn(&Item) -> bool| ahead.iter().take_while(|item| test(item)).count();
    let disks = first.labels.iter().filter(|&&it| it == Some(Label::Disk));
    if is_pddl(first) && disks.count() > 1 {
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

/// How many of `ahead` only draw the pegs, if they show every disk once, several times over.
pub fn drawings(ahead: &[Item], disks: u8) -> Option<usize> {
    let mut seen: BTreeSet<u8> = BTreeSet::new();
    let mut ends: Vec<usize> = Vec::new();
    for (at, item) in ahead.iter().enumerate() {
        // Tokens may have lost a stack's numbers, so these come from the text.
        let lines = item.text.lines();
        let stacks = lines.map(|line| line.split_once(':').map_or(line, |it| it.1));
        let stacks = Vec::from_iter(stacks).join(" ");
        let digits = stacks.split(|it: char| !it.is_ascii_digit());
        let mut numbers = digits.flat_map(str::parse);
        let is_worded = item.links > 0 || item.peg_count() > 1 && item.has(Token::is_name);
        let is_a_move = is_worded && stacks.contains(|it: char| !"0123456789 ,[]".contains(it));
        if is_a_move || !numbers.all(|disk: u8| (1..=disks).contains(&disk) && seen.insert(disk)) {
            break;
        } else if seen.len() == usize::from(disks) {
            seen.clear();
            ends.push(at + 1);
        }
    }
    // A run that may go on out of sight keeps enough drawings to be known again.
    let last = *ends.last()?;
    (ends.len() > FEWEST_ROWS && disks > 1).then(|| if last > HORIZON / 2 { ends[0] } else { last })
}

/// As in `(move d1 d2 peg3)`: a verb, and three or more names that end in a number or a letter.
fn is_pddl(item: &Item) -> bool {
    let verb = item.tokens.iter().position(|it| it.means(Meaning::Move));
    let arguments = &item.tokens[verb.map_or(item.tokens.len(), |verb| verb + 1)..];
    let is_argument = |token: &Token| token.is_value() || token.is_word() || token.is("(),-");
    let has_links = item.links > 0 || item.means(Meaning::From);
    !has_links && arguments.len() >= 5 && arguments.iter().all(is_argument)
}

fn gives_a_direction(item: &Item) -> bool {
    let is_direction = |token: &Token| match token.symbol() {
        Some(Symbol::PegWord(place)) => matches!(place, PegWord::Left | PegWord::Right),
        Some(Symbol::Letter(letter)) => "LRlr".contains(letter),
        _ => token.means(Meaning::Direction),
    };
    let has_sign = item.tokens.len() <= 4 && item.tokens[item.tokens.len() - 1].is("+-");
    let has_one = has_sign || count(&item.tokens, is_direction) == 1;
    let has_a_peg =
        item.has(|it| it.is_name() && !is_direction(it)) || item.labelled(Label::From).is_some();
    let is_a_number = |&at: &usize| item.tokens[at].number().is_some();
    let has_a_disk = item.values().any(|at| is_a_number(&at));
    has_one && has_a_disk && !has_a_peg && item.possible_pegs().filter(is_a_number).count() < 3
}

/// Items that are alike but for two words, which range over as many names as there are pegs.
fn other_names(ahead: &[Item], context: &ReadContext) -> Option<(usize, ReadError)> {
    // A prompt may stand before the first.
    let (first, second) = (&ahead[0], ahead.get(1)?);
    let lead = first.tokens.len().saturating_sub(second.tokens.len());
    let has_prompt = first.tokens[..lead].iter().any(|token| token.is(":=?"));
    let first = &first.part(if has_prompt { lead } else { 0 }..first.tokens.len());
    let mut columns: BTreeSet<usize> = BTreeSet::new();
    let mut rows: Vec<&Item> = vec![first];
    let mut length: usize = 1;
    for (at, item) in ahead.iter().enumerate().skip(1) {
        match differing_words(first, item) {
            Some(places) => columns.extend(places),
            None if at - length < 4 => continue,
            None => break,
        }
        rows.push(item);
        length = at + 1;
    }
    let slots: [usize; 2] = Vec::from_iter(columns).try_into().ok()?;
    let mut names: Vec<&str> = Vec::new();
    let mut seen: HashSet<String> = HashSet::new();
    names.extend(rows.iter().flat_map(|row| slots.map(|at| row.spelling(at))));
    names.retain(|name| seen.insert(name.to_lowercase()));
    let pegs_of = |naming: &Naming, row: &Item| slots.map(|at| naming.peg_of(&row.tokens[at]));
    let is_read_by = |naming: &Naming, row: &Item| !pegs_of(naming, row).contains(&None);
    let is_unread = |row: &&&Item| !context.namings.iter().any(|naming| is_read_by(naming, row));
    let pegs = context.puzzle.rules().pegs();
    let unread = rows.iter().filter(is_unread).count();
    if rows.len() < FEWEST_ROWS || unread < 2 || names.len() != pegs.len() {
        return None;
    }
    // The list is likely to come to the pegs in the order in which a shortest solution does.
    let route = solve(&context.puzzle).ok()?;
    let ways = route.steps().take(HORIZON).map(|step| step.way());
    let visited = ways.flat_map(|way| [way.from(), way.to()]);
    let mut order: Vec<Peg> = visited.chain(pegs.iter().copied()).collect();
    let mut seen: HashSet<Peg> = HashSet::new();
    order.retain(|&peg| seen.insert(peg));
    let from_the_left: BTreeMap<Peg, &str> = order.into_iter().zip(names).collect();
    let names = printable(&Vec::from_iter(from_the_left.into_values()).join(","));
    let reason =
        format!("the pegs have other names; give them from the left, as in --peg-names {names}");
    Some((length, ReadError::at(first.line, reason)))
}

/// Where two items differ, if that is only in a word or two, or in their numbers.
fn differing_words(ours: &Item, theirs: &Item) -> Option<Vec<usize>> {
    let (ours, theirs) = (&ours.tokens, &theirs.tokens);
    let are_numbers = |at: usize| ours[at].number().and(theirs[at].number()).is_some();
    let differs = |&at: &usize| ours[at].kind != theirs[at].kind && !are_numbers(at);
    let places = Vec::from_iter((0..ours.len().min(theirs.len())).filter(differs));
    let is_text = |token: &Token| token.is_word() || token.is_name();
    let are_words = |&at: &usize| is_text(&ours[at]) && is_text(&theirs[at]);
    (ours.len() == theirs.len() && places.len() <= 2 && places.iter().all(are_words))
        .then_some(places)
}

/// Why an item that is no part of any list may be a move that went wrong, if it may be.
pub fn complaint(item: &Item, context: &ReadContext) -> Option<ReadError> {
    let pegs: Vec<usize> = item.possible_pegs().collect();
    let is_pair = pegs.len() == 2 && (item.links > 0 || !item.has(Token::is_word));
    if item.is_plan || !is_pair && !item.sounds_like_a_move() {
        return None;
    }
    let [from, to] = pegs[..] else {
        // There is no list here, so skipping this line would only bring up the next.
        let mut reason = Doubt::HalfAMove.to_string();
        if count(&item.tokens, |token| token.number().is_some()) == 2 {
            reason += ". If both its numbers are pegs, add --columns from,to";
        }
        return Some(ReadError::at(item.line, reason));
    };
    if item.tokens[from].is_name() != item.tokens[to].is_name() {
        let reason = "one peg is a letter and the other a number; write both the same way";
        return Some(ReadError::at(item.line, reason));
    }
    let is_unknown = |naming: &Naming, at: usize| naming.peg_of(&item.tokens[at]).is_none();
    let naming = context.namings.iter().min_by_key(|naming| {
        let unknown = pegs.iter().filter(|&&at| is_unknown(naming, at)).count();
        let is_of_another_kind = naming.first_number().is_some() == item.tokens[from].is_name();
        (unknown, is_of_another_kind)
    })?;
    let at = pegs.into_iter().find(|&at| is_unknown(naming, at))?;
    Some(ReadError::at(item.line, naming.complaint(item, at)))
}
