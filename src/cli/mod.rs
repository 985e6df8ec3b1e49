//! The command line: arguments, and one file for each command.

mod arguments;
mod cause;
mod check;
mod config;
mod graph;
mod help;
mod list;
mod manual;
mod output;
mod screen;
mod script;
mod solve;
mod stats;

use std::fs::File;
use std::process::ExitCode;

use clap::FromArgMatches;

use self::arguments::{Cli, Command, Play};
use self::help::Length;
use self::output::{EXIT_FAILURE, EXIT_USAGE, UsageError, print, print_warning, usage_error};

/// Runs the `hanoi` program on this process's arguments.
pub fn run() -> ExitCode {
    let is_short = std::env::args_os().any(|argument| argument == "-h");
    let program = help::program(if is_short {
        Length::Short
    } else {
        Length::Long
    });
    let matches = program.try_get_matches();
    let outcome = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => dispatch(cli),
        Err(error) if error.use_stderr() => Err(usage_error(explain(&error))),
        Err(help) => print(|out| write!(out, "{help}")),
    };
    ExitCode::from(outcome.unwrap_or_else(|error| {
        print_warning(format_args!("{error:#}"));
        if error.is::<UsageError>() {
            EXIT_USAGE
        } else {
            EXIT_FAILURE
        }
    }))
}

/// The screen is the game's, so a log can only go to a file.
fn start_logging() -> anyhow::Result<()> {
    let Some(path) = std::env::var_os("HANOI_LOG").filter(|path| !path.is_empty()) else {
        return Ok(());
    };
    let file = File::options()
        .append(true)
        .create(true)
        .open(&path)
        .map_err(|error| {
            usage_error(format!(
                "can't write to HANOI_LOG, {}: {error}",
                path.display()
            ))
        })?;
    env_logger::Builder::new()
        .filter_level(log::LevelFilter::Info)
        .target(env_logger::Target::Pipe(Box::new(file)))
        .init();
    Ok(())
}

fn explain(error: &clap::Error) -> String {
    let first = std::env::args_os().nth(1).unwrap_or_default();
    let first = first.to_string_lossy();
    match arguments::similar_command(&first).filter(|_| !first.starts_with('-')) {
        Some(command) => format!("there is no command '{first}'; did you mean 'hanoi {command}'?"),
        None => error
            .to_string()
            .trim_start_matches("error: ")
            .trim_end()
            .to_owned(),
    }
}

fn dispatch(cli: Cli) -> anyhow::Result<u8> {
    start_logging()?;
    let Cli {
        command,
        play,
        look,
    } = cli;
    if command.is_some() && play != Play::default() {
        return Err(usage_error(
            "the command comes first, as in: hanoi solve 5 --to B",
        ));
    }
    match command.unwrap_or(Command::Play(play)) {
        Command::Play(play) => screen::play(&play, &look),
        Command::Watch(watch) => screen::watch(&watch, &look),
        Command::Practice(flags) => screen::practice(&flags, &look),
        Command::Solve(solve) => solve::run(&solve),
        Command::Check(check) => check::run(&check),
        Command::Graph { disks, puzzle } => graph::run(&puzzle.build_and_print_seed(Some(disks))?),
        Command::Stats { format } => stats::run(format),
        Command::Config => config::run(&look),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::page(),
    }
}
