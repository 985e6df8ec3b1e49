//! A list of moves, made ready for `hanoi watch`.

use std::io::Read;
use std::path::Path;

use super::arguments::Watch;
use super::cause;
use super::list::{self, Source};
use super::output::{print_warning, usage_error};
use crate::app::board::mode::autoplay::Script;
use crate::game::diagnosis::{Cause, Diagnosis};
use crate::game::replay::{Numbered, ReplayObserver};
use crate::notation::words::{counted, grouped};
use crate::notation::{ListedMove, MoveReader};
use crate::puzzle::{Move, Position, Puzzle, Rules};
use crate::solver::{Call, Route, Solver};

/// The longest list that can be watched: the solution of twenty disks, and one move more.
const MAX_MOVES: u128 = 1 << 20;
/// A list whose disks have to be counted is read several times, and so is kept in memory.
const MAX_MEGABYTES: u64 = 128;

/// Keeps a list's moves, to be played.
struct Recorder {
    rules: Rules,
    route: Route,
}

impl ReplayObserver for Recorder {
    fn add(&mut self, _: Numbered, movement: Move, _: &Position) -> anyhow::Result<()> {
        if self.route.len() == MAX_MOVES {
            return Err(usage_error(format!(
                "a list to watch has at most {} moves; hanoi check takes any length",
                grouped(MAX_MOVES)
            )));
        }
        if let Some(call) = Call::of_top(self.rules, &self.route.end(), movement) {
            self.route.push(call);
        }
        Ok(())
    }
}

/// The list at `path`, and the puzzle that it is for.
pub fn read(path: &Path, watch: &Watch, usual_disks: u8) -> anyhow::Result<(Puzzle, Script)> {
    let mut puzzle = watch.puzzle.build(watch.disks, usual_disks)?;
    list::refuse_a_fresh_scramble(&watch.puzzle)?;
    let mut source = Source::open(path)?;
    if watch.disks.is_none() {
        let text = keep_in_memory(&mut source)?;
        puzzle = likeliest_puzzle(&text, watch, puzzle)?;
        source.input = Box::new(std::io::Cursor::new(text));
    }
    let mut recorder = Recorder {
        rules: puzzle.rules(),
        route: Route::new(puzzle.start()),
    };
    let reading = source.replay(&watch.reading, &puzzle, &mut recorder)?;
    for note in &reading.notes {
        print_warning(note);
    }
    if watch.disks.is_none() && reading.replay.position != puzzle.goal() {
        print_warning(format_args!(
            "the list is taken to be for {}; if it isn't, give their number before --moves",
            counted(puzzle.disks(), "disk")
        ));
    }
    let illegal = reading.replay.illegal.map(|(numbered, rule)| {
        let (line, (from, to)) = (numbered.listed.line(), numbered.listed.pegs());
        format!("The move from {from} to {to} on line {line} is illegal. {rule}")
    });
    let ending = match (illegal, cause::sentences(&reading.replay.causes)) {
        (Some(illegal), Some(cause)) => Some(format!("{illegal}. {cause}")),
        (illegal, cause) => illegal.or(cause),
    };
    let script = Script {
        route: recorder.route,
        ending,
        times: None,
    };
    Ok((puzzle, script))
}

fn keep_in_memory(source: &mut Source) -> anyhow::Result<Vec<u8>> {
    let limit = MAX_MEGABYTES << 20;
    let mut text: Vec<u8> = Vec::new();
    let read = source.input.by_ref().take(limit + 1).read_to_end(&mut text);
    let name = &source.name;
    if read.map_err(|error| usage_error(format!("can't read {name}: {error}")))? as u64 > limit {
        return Err(usage_error(format!(
            "{name} is over {MAX_MEGABYTES} MB, which is too long to count its disks; give their \
             number before --moves"
        )));
    }
    Ok(text)
}

/// How well a list suits a puzzle. An earlier field counts for more than all the later ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    solves: bool,
    /// A known bug would print it for a tower of this size.
    has_a_cause: bool,
    has_the_right_length: bool,
    legal_moves: usize,
}

/// The size of `usual` that the list suits best, and `usual` itself if none suits it better.
fn likeliest_puzzle(text: &[u8], watch: &Watch, usual: Puzzle) -> anyhow::Result<Puzzle> {
    let options = list::options(&watch.reading, &usual)?;
    let fit = |puzzle: &Puzzle| {
        let Ok(reader) = MoveReader::new(text, puzzle, &options) else {
            return (Fit::default(), false);
        };
        let moves: Vec<ListedMove> = reader
            .map_while(Result::ok)
            .take(MAX_MOVES as usize)
            .collect();
        let mut position = puzzle.start();
        let mut is_legal = |listed: &&ListedMove| {
            let after = listed.apply(puzzle.rules(), &position);
            after.map(|(_, next)| position = next).is_ok()
        };
        let legal_moves = moves.iter().take_while(|listed| is_legal(listed)).count();
        let minimum = Solver::new(puzzle).moves_from(&puzzle.start());
        let mut diagnosis = Diagnosis::new(puzzle);
        moves.iter().for_each(|listed| diagnosis.add(listed));
        let is_of_this_size = |cause: &Cause| !matches!(cause, Cause::Disks(_));
        let fit = Fit {
            has_a_cause: diagnosis.finish().iter().any(is_of_this_size),
            solves: position == puzzle.goal() && legal_moves == moves.len(),
            has_the_right_length: minimum == Ok(moves.len() as u128),
            legal_moves,
        };
        // A function that leaves out a call still prints a move for each disk.
        let is_too_short = minimum.unwrap_or(0) > moves.len() as u128
            && moves.len() > usual.rules().variant().max_disks().into();
        (fit, is_too_short)
    };
    let mut best = (fit(&usual).0, usual);
    let sizes = 1..=usual.rules().variant().max_disks();
    for puzzle in sizes.filter_map(|disks| watch.puzzle.build(None, disks).ok()) {
        if best.0.solves {
            break;
        }
        let (fit, is_too_short) = fit(&puzzle);
        if fit > best.0 {
            best = (fit, puzzle);
        }
        // A list too short to solve this puzzle won't suit a larger one better.
        if is_too_short && fit.legal_moves > 0 {
            break;
        }
    }
    Ok(best.1)
}
