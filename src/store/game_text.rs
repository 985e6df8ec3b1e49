//! One unfinished game as text: its attempts, which are replayed through the rules on loading.
//!
//! An attempt's marks come before its moves, so a file cut short never keeps the moves of an
//! assisted game without the word that says so.
//!
//! | Line | Holds |
//! |---|---|
//! | `aids` | `coach`, `blind` and `players-N`, if they are on |
//! | `puzzle`, `clock`, `moves` | One attempt. Each restart or retry adds the three again. |
//! | `clock` | Milliseconds, the names of the attempt's marks, and any `players-N` |
//! | `moves` | A route. If it opens with `^N`, its first N moves are those of the attempt before. |
//! | `times` | The clock's milliseconds at each move, if they were all timed |
//! | `at` | The present attempt, from 1, and the moves made in it. Later ones can be redone. |
//! | `end` | The game is whole. |

use std::time::Duration;

use crate::game::{Aids, Attempt, Bookmark, Clock, Game, Marks, Relay};
use crate::notation::stored::{read_more, read_puzzle, write_calls, write_puzzle};
use crate::puzzle::Puzzle;
use crate::solver::Route;

/// A shorter opening than this is written out, even if the attempt before has it too.
const MIN_SHARED_OPENING: u128 = 64;

/// The clock must be stopped.
pub fn write(game: &Game) -> String {
    let mut text = "aids".to_owned();
    push_aid(&mut text, "coach", game.aids.coach);
    push_aid(&mut text, "blind", game.aids.blind);
    push_players(&mut text, game.aids.relay);
    let mut previous: Option<&Attempt> = None;
    for attempt in game.attempts() {
        let millis = attempt.clock.elapsed(Duration::ZERO).as_millis();
        text += &format!("\npuzzle {}\nclock {millis}", write_puzzle(&attempt.puzzle));
        text.extend(attempt.marks.names().map(|name| format!(" {name}")));
        push_players(&mut text, attempt.relay);
        text += format!("\nmoves {}", write_moves(attempt, previous)).trim_end();
        if let Some(times) = attempt.times.as_ref().filter(|times| !times.is_empty()) {
            text += "\ntimes";
            text.extend(times.iter().map(|millis| format!(" {millis}")));
        }
        previous = Some(attempt);
    }
    let Bookmark { attempt, moves } = game.bookmark();
    text + &format!("\nat {} {moves}\nend\n", attempt + 1)
}

fn push_aid(text: &mut String, name: &str, is_set: bool) {
    if is_set {
        text.extend([" ", name]);
    }
}

fn push_players(text: &mut String, relay: Option<Relay>) {
    if let Some(relay) = relay {
        *text += &format!(" players-{}", relay.players());
    }
}

fn read_players(word: &str) -> Option<Relay> {
    Relay::of(word.strip_prefix("players-")?.parse().ok()?)
}

/// A retry opens as the attempt before it did, and `^N` stands for those N moves.
fn write_moves(attempt: &Attempt, previous: Option<&Attempt>) -> String {
    let route = &attempt.route;
    if let Some(previous) = previous
        && previous.puzzle == attempt.puzzle
    {
        let (moves, calls) = match route.first_difference(&previous.route) {
            Some(placed) => (placed.begins, placed.index),
            None => (route.len(), route.call_count()),
        };
        if moves >= MIN_SHARED_OPENING {
            return format!("^{moves} {}", write_calls(route.calls_from(calls)));
        }
    }
    write_calls(route.calls())
}

/// A game as far as it could be read.
pub struct ReadGame {
    pub game: Option<Game>,
    pub is_whole: bool,
}

/// The puzzle and the number of moves made, if the text ends as a whole game does.
pub fn summary(text: &str) -> Option<(Puzzle, u128)> {
    let puzzle = text.lines().find_map(|line| line.strip_prefix("puzzle "))?;
    let (_, moves) = text.strip_suffix("\nend\n")?.rsplit_once(' ')?;
    Some((read_puzzle(puzzle)?, moves.parse().ok()?))
}

pub fn read(text: &str) -> ReadGame {
    let mut draft = Draft::default();
    let is_readable = text.lines().all(|line| draft.take(line).is_some());
    let Draft {
        mut attempts,
        aids,
        bookmark,
        has_ended,
        ..
    } = draft;
    forget_wrong_times(&mut attempts, bookmark.filter(|_| has_ended));
    if has_ended
        && let Some(bookmark) = bookmark
        && let Some(game) = Game::resumed(attempts.clone(), bookmark, aids)
    {
        return ReadGame {
            game: Some(game),
            is_whole: is_readable,
        };
    }
    let furthest = attempts.last().map(|last| Bookmark {
        attempt: attempts.len() - 1,
        moves: last.route.len(),
    });
    ReadGame {
        game: furthest.and_then(|bookmark| Game::resumed(attempts, bookmark, aids)),
        is_whole: false,
    }
}

/// An attempt has a time for each move that it has made, or none at all.
fn forget_wrong_times(attempts: &mut [Attempt], bookmark: Option<Bookmark>) {
    for (index, attempt) in attempts.iter_mut().enumerate() {
        let moves = match bookmark {
            Some(bookmark) if index == bookmark.attempt => bookmark.moves,
            Some(bookmark) if index > bookmark.attempt => 0,
            _ => attempt.route.len(),
        };
        attempt
            .times
            .take_if(|times| times.len() as u128 != moves || !times.is_sorted());
    }
}

#[derive(Default)]
struct Draft {
    aids: Aids,
    attempts: Vec<Attempt>,
    has_clock: bool,
    bookmark: Option<Bookmark>,
    has_ended: bool,
}

impl Draft {
    /// Gives nothing for a line that can't be read whole.
    fn take(&mut self, line: &str) -> Option<()> {
        if self.has_ended {
            return None;
        }
        let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
        match keyword {
            "aids" => self.take_aids(rest)?,
            "puzzle" => {
                self.attempts.push(Attempt::new(read_puzzle(rest)?));
                self.has_clock = false;
            }
            "clock" => self.take_clock(rest)?,
            "moves" if self.has_clock => self.take_moves(rest)?,
            "times" => {
                let times: Option<Vec<u32>> = rest
                    .split_whitespace()
                    .map(|time| time.parse().ok())
                    .collect();
                self.attempts.last_mut()?.times = Some(times?);
            }
            "at" => {
                let (attempt, moves) = rest.split_once(' ')?;
                self.bookmark = Some(Bookmark {
                    attempt: attempt.parse::<usize>().ok()?.checked_sub(1)?,
                    moves: moves.parse().ok()?,
                });
            }
            "end" => self.has_ended = true,
            _ => return None,
        }
        Some(())
    }

    fn take_aids(&mut self, text: &str) -> Option<()> {
        for word in text.split_whitespace() {
            match word {
                "coach" => self.aids.coach = true,
                "blind" => self.aids.blind = true,
                other => self.aids.relay = Some(read_players(other)?),
            }
        }
        Some(())
    }

    fn take_clock(&mut self, text: &str) -> Option<()> {
        let attempt = self.attempts.last_mut()?;
        let mut words = text.split_whitespace();
        let millis: u64 = words.next()?.parse().ok()?;
        attempt.clock = Clock::stopped_at(Duration::from_millis(millis));
        let (players, marks): (Vec<&str>, Vec<&str>) =
            words.partition(|word| word.starts_with("players-"));
        attempt.marks = Marks::named(marks)?;
        if let Some(word) = players.last() {
            attempt.relay = Some(read_players(word)?);
        }
        self.has_clock = true;
        Some(())
    }

    fn take_moves(&mut self, text: &str) -> Option<()> {
        let (attempt, earlier) = self.attempts.split_last_mut()?;
        let mut opening = Route::new(attempt.puzzle.start());
        let mut words = text;
        if let Some(reference) = text.strip_prefix('^') {
            let (count, rest) = reference.split_once(' ').unwrap_or((reference, ""));
            let moves: u128 = count.parse().ok()?;
            let previous = earlier.last()?;
            if previous.puzzle != attempt.puzzle || previous.route.len() < moves {
                return None;
            }
            opening = previous.route.clone();
            opening.truncate(moves);
            words = rest;
        }
        let read = read_more(opening, attempt.puzzle.rules(), words);
        attempt.route = read.route;
        read.is_whole.then_some(())
    }
}
