//! What the English words round a value say that it is.

use super::token::{Kind, Meaning, Symbol, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Step,
    Disk,
    /// A peg, but not which.
    Peg,
    From,
    To,
    /// A count, or the spare peg.
    Aside,
}

pub const fn may_be_a_peg(label: Option<Label>) -> bool {
    !matches!(label, Some(Label::Step | Label::Disk | Label::Aside))
}

/// How many of the values no word has called something other than a peg.
pub fn count_possible_pegs(tokens: &[Token]) -> usize {
    let is_one = |(token, label): &(&Token, _)| token.is_value() && may_be_a_peg(*label);
    tokens.iter().zip(labels(tokens)).filter(is_one).count()
}

/// One for each token.
pub fn labels(tokens: &[Token]) -> Vec<Option<Label>> {
    let mut labels: Vec<Option<Label>> = vec![None; tokens.len()];
    let mut pending: Option<Label> = None;
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        let follows_number = before.last().is_some_and(|last| last.number().is_some());
        let leads_to_peg = matches!(pending, Some(Label::From | Label::To));
        pending = match token.kind {
            Kind::Value(symbol) => {
                labels[at] = label_of_value(symbol, pending, before, after);
                None
            }
            Kind::Mark('→') => Some(Label::To),
            Kind::Mark('←') if before.last().is_some_and(Token::is_value) => Some(Label::From),
            Kind::Mark('/') if at > 0 && labels[at - 1] == Some(Label::Step) => Some(Label::Aside),
            Kind::Mark('[' | '(') if pending == Some(Label::Step) => None,
            Kind::Mark(_) => pending,
            Kind::Word { meaning, .. } => match meaning {
                Some(Meaning::Step) => Some(Label::Step),
                Some(Meaning::Disk) => Some(Label::Disk),
                Some(Meaning::From) => Some(Label::From),
                Some(Meaning::To) => Some(Label::To),
                Some(Meaning::Via) => Some(Label::Aside),
                Some(Meaning::Of) if follows_number => Some(Label::Aside),
                Some(Meaning::Many) if !follows_number => Some(Label::Aside),
                Some(Meaning::Peg) if leads_to_peg || pending == Some(Label::Aside) => pending,
                Some(Meaning::Peg) => Some(Label::Peg),
                Some(Meaning::Of | Meaning::Filler) => pending,
                None | Some(Meaning::Cue(_)) if leads_to_peg => pending,
                _ => None,
            },
        };
    }
    labels
}

fn label_of_value(
    symbol: Symbol,
    pending: Option<Label>,
    before: &[Token],
    after: &[Token],
) -> Option<Label> {
    let next = after.first().and_then(Token::meaning);
    let further = after.get(1);
    let heads_a_stack = further.is_some_and(Token::is_picture) && after[0].is(":=");
    // As in `a disk` and `move 1 disk`.
    let is_an_article = matches!(symbol, Symbol::Letter('a') | Symbol::Number(1))
        && before.last().is_some_and(Token::is_word);
    let is_a_count = match next {
        Some(Meaning::Disk) => is_an_article && !further.is_some_and(Token::is_value),
        // In `2 moves from A to B`, the 2 may be a disk.
        Some(Meaning::Moves) => {
            !symbol.is_name() && !further.is_some_and(|it| it.means(Meaning::From))
        }
        _ => false,
    };
    if heads_a_stack && matches!(pending, None | Some(Label::Peg)) && !symbol.is_name()
        || is_a_count && pending.is_none()
    {
        return Some(Label::Aside);
    } else if symbol.is_name() {
        return match pending {
            Some(Label::Disk) if next == Some(Meaning::From) => pending,
            Some(Label::Aside) if before.iter().any(Token::is_name) => pending,
            _ => pending.filter(|_| may_be_a_peg(pending)),
        };
    }
    let is_first = !before
        .iter()
        .any(|it| it.is_value() || it.is_word() || it.opens());
    let neighbours = [before.last(), after.first()];
    let is_power = neighbours.iter().flatten().any(|it| it.is("^"));
    if next == Some(Meaning::Many) || is_power {
        Some(Label::Aside)
    } else if pending == Some(Label::Aside) && before.last().is_some_and(|last| last.is(":?=")) {
        // After a prompt such as `How many disks?`, a move may follow in place of the count.
        let goes_on = |next: &Token| next.is_link() || next.number().is_some();
        pending.filter(|_| !after.first().is_some_and(goes_on))
    } else if is_first && after.first().is_some_and(|mark| mark.is(".)")) {
        Some(Label::Step)
    } else {
        pending
    }
}
