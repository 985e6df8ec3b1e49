//! Puzzles and routes as the words that stored files hold. `docs/files.md` describes them.

use std::fmt::Write;

use super::position::parse_position;
use crate::puzzle::{Move, Peg, Position, Puzzle, Rules, Variant};
use crate::solver::{Call, Route};

/// As in `classic 3 AAA CCC`.
pub fn write_puzzle(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    format!(
        "{} {} {} {}",
        rules.variant(),
        rules.peg_count(),
        puzzle.start(),
        puzzle.goal()
    )
}

pub fn read_puzzle(text: &str) -> Option<Puzzle> {
    let [variant, pegs, start, goal] = text.split_whitespace().collect::<Vec<&str>>()[..] else {
        return None;
    };
    let rules = Rules::new(Variant::named(variant)?, pegs.parse().ok()?).ok()?;
    let position = |text: &str| parse_position(rules, text).ok();
    Puzzle::new(rules, position(start)?, position(goal)?).ok()
}

/// One word for each call: `AC` is a move, `1-5:AC` carries disks 1 to 5, and `3-5:AC:B` carries
/// disks 3 to 5 without touching B. A `*` after it marks a player's tower move.
pub fn write_calls(calls: impl Iterator<Item = Call>) -> String {
    let mut text = String::new();
    for call in calls {
        if !text.is_empty() {
            text.push(' ');
        }
        let is_step = call.step().is_some();
        if !is_step {
            let _ = write!(text, "{}-{}:", call.smallest, call.largest);
        }
        text.extend([call.movement.from().letter(), call.movement.to().letter()]);
        if !is_step && call.blocked != 0 {
            let blocked = call
                .rules
                .pegs()
                .iter()
                .filter(|peg| call.blocked >> peg.index() & 1 == 1);
            text.push(':');
            text.extend(blocked.map(|peg| peg.letter()));
        }
        text.extend(call.is_tower_move.then_some('*'));
    }
    text
}

/// A route as far as it could be read.
pub struct ReadRoute {
    pub route: Route,
    pub is_whole: bool,
}

/// Replays the words through the rules as far as they are legal.
pub fn read_route(puzzle: &Puzzle, text: &str) -> ReadRoute {
    read_more(Route::new(puzzle.start()), puzzle.rules(), text)
}

/// As [`read_route`], from the end of `route` on.
pub fn read_more(mut route: Route, rules: Rules, text: &str) -> ReadRoute {
    for word in text.split_whitespace() {
        let call = read_call(rules, &route.end(), word).filter(|call| call.fits(&route.end()));
        // No game gets near this length, and stopping there keeps every sum from overflowing.
        match call.filter(|_| route.len() < u128::MAX >> 8) {
            Some(call) => route.push(call),
            None => {
                return ReadRoute {
                    route,
                    is_whole: false,
                };
            }
        }
    }
    ReadRoute {
        route,
        is_whole: true,
    }
}

fn read_call(rules: Rules, position: &Position, word: &str) -> Option<Call> {
    let read_move = |letters: &str| match *letters.as_bytes() {
        [from, to] => Move::new(Peg::from_letter(from.into())?, Peg::from_letter(to.into())?).ok(),
        _ => None,
    };
    let Some((disks, pegs)) = word.split_once(':') else {
        let movement = read_move(word).filter(|&movement| rules.links(movement))?;
        return Call::of_top(rules, position, movement);
    };
    let (smallest, largest) = disks.split_once('-')?;
    if let Some(pegs) = pegs.strip_suffix('*') {
        let is_a_tower = rules == Rules::CLASSIC && smallest == "1";
        return is_a_tower.then_some(Call::tower_move(largest.parse().ok()?, read_move(pegs)?));
    }
    let (pegs, blocked_pegs) = pegs.split_once(':').unwrap_or((pegs, ""));
    let mut blocked: u8 = 0;
    for letter in blocked_pegs.chars() {
        blocked |= 1 << Peg::from_letter(letter)?.index();
    }
    Some(Call {
        rules,
        smallest: smallest.parse().ok()?,
        largest: largest.parse().ok()?,
        movement: read_move(pegs)?,
        blocked,
        is_tower_move: false,
    })
}
