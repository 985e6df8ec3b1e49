//! The commands that open the game: `play`, `watch` and `practice`.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::arguments::{Look, Play, PuzzleFlags, Watch, fresh_seed};
use super::{config, list, print, solve, tell, wrong_call};
use crate::app::Launch;
use crate::app::session::{Playback, Script};
use crate::game::Aids;
use crate::notation::words::grouped;
use crate::puzzle::{Move, Position};
use crate::settings::Settings;
use crate::solver::{Call, Route, Solver};
use crate::{store, terminal};

/// The longest list that can be watched: the solution of twenty disks, and one move more.
const WATCH_LIMIT: u128 = 1 << 20;

pub fn play(play: &Play, look: &Look) -> anyhow::Result<u8> {
    let settings = config::load(look)?;
    let is_named = play.disks.is_some() || play.puzzle != PuzzleFlags::default();
    let puzzle = is_named.then(|| play.puzzle.build(play.disks, settings.disks)).transpose()?;
    open(settings, Launch::Play { puzzle, aids: Aids { coach: play.coach, blind: play.blind } }, false)
}

pub fn practice(daily: bool, look: &Look) -> anyhow::Result<u8> {
    open(config::load(look)?, Launch::Practice { daily: daily.then(store::today) }, false)
}

pub fn watch(watch: &Watch, look: &Look) -> anyhow::Result<u8> {
    let settings = config::load(look)?;
    let puzzle = watch.puzzle.build(watch.disks, settings.disks)?;
    let mut solver = Solver::new(&puzzle);
    let script = watch.moves.as_deref().map(|path| read_script(path, watch, &solver)).transpose()?;
    if let Some(at) = watch.at {
        // The length has to be known now, to refuse a move past the end.
        let route = script.as_ref().map_or_else(|| solver.solution(), |script| Ok(script.route.clone()));
        solve::position_after(&route.map_err(wrong_call)?, at)?;
    }
    let usual = Playback::default();
    let playback = Playback {
        speed: watch.speed.unwrap_or(usual.speed),
        at: watch.at.unwrap_or(0),
        paused: watch.paused,
        script,
    };
    open(
        settings,
        Launch::Watch { solver, playback },
        watch.moves.as_deref().is_some_and(list::is_standard_input),
    )
}

fn read_script(path: &Path, watch: &Watch, solver: &Solver) -> anyhow::Result<Script> {
    let (rules, mut route) = (solver.puzzle().rules(), Route::new(solver.puzzle().start()));
    let add = |position: &Position, way: Move| {
        if route.len() == WATCH_LIMIT {
            return Err(wrong_call(format!(
                "a list to watch has at most {} moves; hanoi check takes any length",
                grouped(WATCH_LIMIT)
            )));
        }
        Call::of_top(rules, position, way).into_iter().for_each(|call| route.push(call));
        Ok(())
    };
    let reading = list::replay_file(path, &watch.reading, &watch.puzzle, solver, add)?;
    reading.notes.iter().for_each(tell);
    let ending = reading
        .replay
        .illegal
        .map(|(numbered, rule)| format!("The move on line {} is illegal. {rule}", numbered.listed.line()));
    Ok(Script { route, ending })
}

/// When standard input has been used for a list, keys are read from the terminal itself.
fn open(settings: Settings, launch: Launch, input_is_used: bool) -> anyhow::Result<u8> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if !io::stdout().is_terminal() || !(input_is_used || io::stdin().is_terminal()) || is_dumb {
        return Err(wrong_call(
            "the game needs a terminal for its input and output; without one, try hanoi solve",
        ));
    }
    let farewell = terminal::run(settings, launch, fresh_seed())?;
    farewell.warnings.iter().for_each(tell);
    // The terminal may have closed, and then there is nobody to print for.
    let _ = print(|out| farewell.kept.iter().try_for_each(|line| writeln!(out, "{line}")));
    Ok(farewell.code)
}
