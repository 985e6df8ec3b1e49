//! The unfinished game as text: its puzzles and their moves, replayed through the rules on loading.
//!
//! An attempt's marks come before its moves, so a file cut short never keeps the moves of an
//! assisted game without the word that says so.

use std::fmt::Write;
use std::time::Duration;

use crate::game::{Aids, Attempt, Clock, Game, Place};
use crate::notation::stored::{read_puzzle, read_route, write_puzzle, write_route};

/// The clock must be stopped.
pub fn write(game: &Game) -> String {
    let marks = |marks: &[(&str, bool)]| -> String {
        marks
            .iter()
            .filter(|(_, is_set)| *is_set)
            .flat_map(|(name, _)| [" ", name])
            .collect()
    };
    let mut text = format!(
        "aids{}\n",
        marks(&[("coach", game.aids.coach), ("blind", game.aids.blind)])
    );
    for Attempt {
        puzzle,
        route,
        clock,
        assisted,
        undone,
        won,
    } in game.attempts()
    {
        let marks = marks(&[
            ("assisted", *assisted),
            ("undone", *undone),
            ("recorded", *won),
        ]);
        let puzzle = write_puzzle(puzzle);
        let millis = clock.elapsed(Duration::ZERO).as_millis();
        let route = write_route(route);
        let _ = writeln!(
            text,
            "puzzle {puzzle}\nclock {millis}{marks}\n{}",
            format!("moves {route}").trim_end()
        );
    }
    let Place { attempt, moves } = game.place();
    text + &format!("at {} {moves}\nend\n", attempt + 1)
}

/// The game as far as it can be read, and whether that is all of it.
pub fn read(text: &str) -> (Option<Game>, bool) {
    let mut draft = Draft::default();
    // A header that is itself damaged reaches us as the first line.
    let lines = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let mut lines =
        lines.skip_while(|line| !line.starts_with("aids") && !line.starts_with("puzzle "));
    let is_whole = lines.try_for_each(|line| draft.take(line)).is_some() && draft.has_ended;

    let Draft {
        attempts,
        aids,
        place,
        has_ended,
        ..
    } = draft;
    let furthest = attempts.last().map(|attempt| Place {
        attempt: attempts.len() - 1,
        moves: attempt.route.len(),
    });
    let resume = |place: Option<Place>| Game::resumed(attempts.clone(), place?, aids);
    match resume(place.filter(|_| has_ended)) {
        Some(game) => (Some(game), is_whole),
        None => (resume(furthest), false),
    }
}

#[derive(Default)]
struct Draft {
    aids: Aids,
    attempts: Vec<Attempt>,
    has_clock: bool,
    place: Option<Place>,
    has_ended: bool,
}

impl Draft {
    fn take(&mut self, line: &str) -> Option<()> {
        let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
        if self.has_ended {
            return None;
        }
        match keyword {
            "aids" => [self.aids.coach, self.aids.blind] = read_marks(rest, ["coach", "blind"])?,
            "puzzle" => {
                let puzzle = read_puzzle(rest)?;
                self.attempts.push(Attempt::new(puzzle));
                self.has_clock = false;
            }
            "clock" => {
                let (millis, marks) = rest.split_once(' ').unwrap_or((rest, ""));
                let attempt = self.attempts.last_mut()?;
                [attempt.assisted, attempt.undone, attempt.won] =
                    read_marks(marks, ["assisted", "undone", "recorded"])?;
                attempt.clock = Clock::stopped_at(Duration::from_millis(millis.parse().ok()?));
                self.has_clock = true;
            }
            "moves" if self.has_clock => {
                let attempt = self.attempts.last_mut()?;
                let read = read_route(&attempt.puzzle, rest);
                attempt.route = read.route;
                return read.is_whole.then_some(());
            }
            "at" => {
                let (attempt, moves) = rest.split_once(' ')?;
                self.place = Some(Place {
                    attempt: attempt.parse::<usize>().ok()?.checked_sub(1)?,
                    moves: moves.parse().ok()?,
                });
            }
            "end" => self.has_ended = true,
            _ => return None,
        }
        Some(())
    }
}

/// Which of `names` the text holds, unless it holds something else.
fn read_marks<const N: usize>(text: &str, names: [&str; N]) -> Option<[bool; N]> {
    let is_known = text.split_whitespace().all(|word| names.contains(&word));
    is_known.then(|| names.map(|name| text.split_whitespace().any(|word| word == name)))
}
