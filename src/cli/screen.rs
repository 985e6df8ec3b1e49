//! The commands that open the game: `play`, `watch` and `practice`.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};

use super::arguments::{LookFlags, Play, Practice, PuzzleFlags, Watch, fresh_seed};
use super::output::{print, print_warning, usage_error};
use super::{config, list, script, solve};
use crate::app::Looping;
use crate::app::board::mode::autoplay::Playback;
use crate::app::data::entry::Entry;
use crate::app::{Launch, Opening, Typing};
use crate::game::{Aids, Relay};
use crate::settings::Settings;
use crate::solver::Solver;
use crate::terminal;

pub fn play(play: &Play, look: &LookFlags) -> anyhow::Result<u8> {
    let settings = config::load(look)?;
    let is_named =
        play.disks.is_some() || play.players.is_some() || play.puzzle != PuzzleFlags::default();
    let opening = if !is_named {
        Opening::LastPlayed
    } else if play.resume {
        Opening::Resumed(play.puzzle.build(play.disks, settings.disks)?)
    } else {
        Opening::Fresh(play.puzzle.build(play.disks, settings.disks)?)
    };
    let aids = Aids {
        coach: play.coach,
        blind: play.blind,
        relay: play.players.and_then(Relay::of),
    };
    let launch = Launch::Play { opening, aids };
    open(settings, look, launch, Keys::StandardInput)
}

pub fn practice(flags: &Practice, look: &LookFlags) -> anyhow::Result<u8> {
    let entries = [
        (flags.today, Entry::Today),
        (flags.course, Entry::Course),
        (flags.ladder, Entry::Ladder),
        (flags.puzzles, Entry::Puzzles),
        (flags.daily, Entry::Daily),
        (flags.rush, Entry::Rush),
    ];
    let entry = entries
        .into_iter()
        .find_map(|(is_asked_for, entry)| is_asked_for.then_some(entry));
    let launch = Launch::Practice(entry);
    open(config::load(look)?, look, launch, Keys::StandardInput)
}

pub fn watch(watch: &Watch, look: &LookFlags) -> anyhow::Result<u8> {
    let settings = config::load(look)?;
    let (puzzle, script) = match &watch.moves {
        Some(path) => {
            let (puzzle, script) = script::read(path, watch, settings.disks)?;
            (puzzle, Some(script))
        }
        None => (watch.puzzle.build(watch.disks, settings.disks)?, None),
    };
    let mut solver = Solver::new(&puzzle);
    if let Some(at) = watch.at {
        // The length has to be known now, to refuse a move past the end.
        match &script {
            Some(script) => solve::position_after(&script.route, at)?,
            None => solve::position_after(&solver.solution().map_err(usage_error)?, at)?,
        };
    }
    let usual = Playback::default();
    let playback = Playback {
        speed: watch.speed.unwrap_or(usual.speed),
        at: watch.at.unwrap_or(0),
        paused: watch.paused,
        script,
    };
    let names_a_puzzle =
        watch.disks.is_some() || watch.puzzle != Default::default() || watch.at.is_some();
    let looping = match watch.speed {
        _ if names_a_puzzle || watch.paused => Looping::Travel,
        Some(_) => Looping::TourAtOneSpeed,
        None => Looping::Tour,
    };
    let keys = match &watch.moves {
        Some(path) if list::is_standard_input(path) => Keys::Terminal,
        _ => Keys::StandardInput,
    };

    let launch = Launch::Watch {
        solver,
        playback,
        code: watch.code,
        looping: watch.loops.then_some(looping),
    };
    open(settings, look, launch, keys)
}

/// Where the player's keys come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keys {
    StandardInput,
    /// The terminal itself, as standard input has been used for a list.
    Terminal,
}

/// A flag wins over the environment, which can only turn the mode on.
fn is_accessible(settings: &Settings, look: &LookFlags) -> bool {
    let is_asked_for = |value: OsString| {
        !["", "0", "false"]
            .iter()
            .any(|off| value.eq_ignore_ascii_case(off))
    };
    let by_the_environment = env::var_os("ACCESSIBLE").is_some_and(is_asked_for) || is_dumb();
    look.accessible()
        .unwrap_or(settings.accessible || by_the_environment)
}

fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

fn open(settings: Settings, look: &LookFlags, launch: Launch, keys: Keys) -> anyhow::Result<u8> {
    let has_keys = keys == Keys::Terminal || io::stdin().is_terminal();
    let shutdown = if is_accessible(&settings, look) {
        let no_keyboard = |error: io::Error| {
            let cause = "the list takes standard input, and there is no terminal to type in";
            usage_error(format!("{cause}: {error}"))
        };
        let input: Box<dyn Read + Send> = match keys {
            Keys::StandardInput => Box::new(io::stdin()),
            Keys::Terminal => {
                Box::new(File::open(terminal::platform::KEYBOARD).map_err(no_keyboard)?)
            }
        };
        let typing = if has_keys {
            Typing::Lines
        } else {
            Typing::PipedLines
        };
        terminal::run_in_lines(settings, launch, fresh_seed(), input, typing)?
    } else if io::stdout().is_terminal() && has_keys && !is_dumb() {
        terminal::run(settings, launch, fresh_seed())?
    } else {
        return Err(usage_error(
            "the game needs a terminal for its input and output; without one, try --accessible, \
             or hanoi solve",
        ));
    };
    for warning in &shutdown.warnings {
        print_warning(warning);
    }
    // The terminal may have closed, and then there is nobody to print for.
    let _ = print(|out| {
        for line in &shutdown.kept {
            writeln!(out, "{line}")?;
        }
        Ok(())
    });
    Ok(shutdown.code)
}
