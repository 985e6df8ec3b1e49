//! The commands and their flags.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use super::output::{print_warning, usage_error};
use crate::app::board::mode::autoplay::SPEEDS;
use crate::app::board::panels::recursion::code::Language;
use crate::game::scramble;
use crate::notation::setup::Setup;
use crate::notation::words::parse_count;
use crate::puzzle::{MAX_DISKS, Puzzle, Rng, Variant};
use crate::settings::{Animation, Background, Colours, Graphics, Preset, ThemeName};

/// The Tower of Hanoi: play it, watch the recursion solve it, and learn to play it perfectly
#[derive(Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version)]
#[command(allow_negative_numbers = true)]
#[command(args_override_self = true, max_term_width = 80)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    #[command(flatten)]
    pub look: LookFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play; with no puzzle named, go on with the game played last
    Play(Play),
    /// Watch the solver, or a list of moves
    Watch(Watch),
    /// Take the course, or practise for a few minutes
    Practice(Practice),
    /// List a shortest solution
    Solve(Solve),
    /// Judge a list of moves
    Check(Check),
    /// Print the state diagram as Graphviz DOT
    Graph {
        /// How many disks
        #[arg(value_parser = disks::<0>, allow_negative_numbers = true)]
        disks: u8,
        #[command(flatten)]
        puzzle: PuzzleFlags,
    },
    /// Print your records
    Stats {
        /// A table has a row for each puzzle, and the others one for each game
        #[arg(long, value_enum, default_value_t)]
        format: TableFormat,
    },
    /// Print the settings in force, and where they are read from
    Config,
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Args, Default, PartialEq)]
pub struct Play {
    /// How many disks, from 1 to 64
    #[arg(value_parser = disks::<1>, allow_negative_numbers = true)]
    pub disks: Option<u8>,
    /// Go on with the named puzzle's unfinished game
    #[arg(long)]
    pub resume: bool,
    /// Flag every wasted move
    #[arg(long)]
    pub coach: bool,
    /// Hide the disks
    #[arg(long)]
    pub blind: bool,
    /// Play a relay, in which 2 to 6 players take turns
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=6))]
    pub players: Option<u8>,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,
}

#[derive(Args)]
pub struct Watch {
    /// How many disks, from 1 to 64
    #[arg(value_parser = disks::<1>, allow_negative_numbers = true)]
    pub disks: Option<u8>,
    /// From 0.25 to 1e18 [default: 2]
    #[arg(long, value_name = "MOVES_A_SECOND", value_parser = speed, allow_negative_numbers = true)]
    pub speed: Option<f64>,
    /// Start after this many moves
    #[arg(long, value_name = "K", value_parser = count, allow_negative_numbers = true)]
    pub at: Option<u128>,
    /// Start paused
    #[arg(long)]
    pub paused: bool,
    /// Go on for ever, as a screensaver
    #[arg(long = "loop", conflicts_with = "moves")]
    pub loops: bool,
    /// Show the recursive function in this language
    #[arg(long, value_enum, value_name = "LANGUAGE", conflicts_with = "moves")]
    pub code: Option<Language>,
    /// Play this list of moves in place of the solver's; - is standard input
    #[arg(long, value_name = "FILE")]
    pub moves: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct Practice {
    /// Go straight to today's round: what you missed, three puzzles and the daily
    #[arg(long)]
    pub today: bool,
    /// Go straight to your next lesson
    #[arg(long)]
    pub course: bool,
    /// Go straight to the ladder of puzzles
    #[arg(long)]
    pub ladder: bool,
    /// Go straight to an endless stream of puzzles at your rating
    #[arg(long)]
    pub puzzles: bool,
    /// Go straight to the daily puzzle
    #[arg(long)]
    pub daily: bool,
    /// Go straight to a rush: three minutes of short scrambles
    #[arg(long)]
    pub rush: bool,
}

#[derive(Args)]
pub struct Solve {
    /// How many disks, from 0 to 64 [default: 3]
    #[arg(value_parser = disks::<0>, allow_negative_numbers = true)]
    pub disks: Option<u8>,
    /// How to write the moves
    #[arg(long, value_enum, default_value_t)]
    pub format: ListFormat,
    /// Print only the number of moves
    #[arg(long, conflicts_with = "at")]
    pub count: bool,
    /// Print only the position after this many moves
    #[arg(long, value_name = "K", value_parser = count, allow_negative_numbers = true)]
    pub at: Option<u128>,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,
}

#[derive(Args)]
pub struct Check {
    /// How many disks, from 0 to 64
    #[arg(value_parser = disks::<0>, allow_negative_numbers = true)]
    pub disks: u8,
    /// The list, several lists, or a folder of them; - is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Report with a row for each file
    #[arg(long, value_enum, conflicts_with = "json")]
    pub format: Option<TableFormat>,
    /// Report as JSON
    #[arg(long)]
    pub json: bool,
    /// Fail unless the list is as short as can be
    #[arg(long)]
    pub optimal: bool,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Reading a list")]
pub struct Reading {
    /// How a move is worded, as in 'Move {disk} from {from} to {to}'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub pattern: Option<String>,
    /// The number that the list gives to peg A
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(..=1))]
    pub first_peg: Option<u8>,
    /// What a move's bare values are, as in step,disk,from,to
    #[arg(long, value_name = "NAMES")]
    pub columns: Option<String>,
    /// What the list calls the pegs, from the left
    #[arg(long, value_name = "NAME,NAME,NAME")]
    pub peg_names: Option<String>,
    /// Read only these lines, as in 12-40
    #[arg(long, value_name = "FIRST-LAST", value_parser = lines)]
    pub lines: Option<RangeInclusive<u64>>,
    /// Leave these lines out, as in 3,12-14
    #[arg(long, value_name = "LINES", value_parser = lines, value_delimiter = ',')]
    pub skip: Vec<RangeInclusive<u64>>,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleFlags {
    /// The start: a peg for each disk, largest first [default: A]
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// The goal [default: the last peg]
    #[arg(long, value_name = "POSITION")]
    to: Option<String>,
    /// Start from a random position
    #[arg(long, conflicts_with = "from")]
    scramble: bool,
    /// Scramble the same way every time
    #[arg(long, value_name = "N", requires = "scramble")]
    seed: Option<u64>,
    /// How many pegs, from 3 to 6 [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=6))]
    pegs: Option<u8>,
    /// The rules [default: classic]
    #[arg(long, value_parser = variant())]
    variant: Option<Variant>,
}

/// These win over the settings file.
#[derive(Args, Default)]
#[command(next_help_heading = "Settings")]
pub struct LookFlags {
    /// Read the settings from this file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The colours
    #[arg(long, global = true, value_enum)]
    pub theme: Option<ThemeName>,
    /// Whether the terminal is dark or light
    #[arg(long, global = true, value_enum)]
    pub background: Option<Background>,
    /// How many colours the terminal has
    #[arg(long, alias = "colors", global = true, value_enum)]
    pub colours: Option<Colours>,
    /// Whether the board is drawn in pixels or in characters
    #[arg(long, global = true, value_enum)]
    pub graphics: Option<Graphics>,
    /// How fast disks fly
    #[arg(long, global = true, value_enum)]
    pub animation: Option<Animation>,
    /// The keys; speed and home-row have one for each move
    #[arg(long, global = true, value_enum)]
    pub preset: Option<Preset>,
    /// Draw in ASCII only
    #[arg(long, global = true)]
    ascii: bool,
    /// Draw in Unicode, whatever the locale says
    #[arg(long, global = true)]
    no_ascii: bool,
    /// Play in plain lines, for a screen reader
    #[arg(long, global = true)]
    accessible: bool,
    /// Draw the game, whatever the settings and ACCESSIBLE say
    #[arg(long, global = true)]
    no_accessible: bool,
    /// Play with the mouse too
    #[arg(long, global = true)]
    mouse: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    no_mouse: bool,
    /// Show the running clock
    #[arg(long, global = true)]
    clock: bool,
    /// Hide the time until the game is won
    #[arg(long, global = true)]
    no_clock: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ListFormat {
    #[default]
    Text,
    Pairs,
    Csv,
    Json,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum TableFormat {
    #[default]
    Table,
    Csv,
    // CSV after a byte order mark.
    Excel,
    Json,
}

impl LookFlags {
    pub fn accessible(&self) -> Option<bool> {
        switch("accessible", self.accessible, self.no_accessible)
    }

    pub fn ascii(&self) -> Option<bool> {
        switch("ascii", self.ascii, self.no_ascii)
    }

    pub fn clock(&self) -> Option<bool> {
        switch("clock", self.clock, self.no_clock)
    }

    pub fn mouse(&self) -> Option<bool> {
        switch("mouse", self.mouse, self.no_mouse)
    }
}

/// The later of `--NAME` and `--no-NAME`. Clap keeps no order across the name of a command.
fn switch(name: &str, is_on: bool, is_off: bool) -> Option<bool> {
    let last = |flag: String| {
        std::env::args_os()
            .enumerate()
            .rfind(|(_, argument)| *argument == *flag)
    };
    (is_on || is_off).then(|| last(format!("--{name}")) > last(format!("--no-{name}")))
}

impl PuzzleFlags {
    pub fn build(&self, disks: Option<u8>, usual_disks: u8) -> anyhow::Result<Puzzle> {
        let variant = self.variant.unwrap_or(Variant::Classic);
        let pegs = self.pegs.unwrap_or(3);
        let setup = Setup {
            disks,
            variant,
            pegs,
            from: self.from.clone(),
            to: self.to.clone(),
        };
        let puzzle = setup.puzzle(usual_disks).map_err(usage_error)?;
        if !self.scramble {
            return Ok(puzzle);
        }
        let scrambled = match self.seed {
            Some(seed) => puzzle.scrambled(seed),
            None => scramble::far(&puzzle, &mut Rng::new(fresh_seed())),
        };
        scrambled.map_err(usage_error)
    }

    pub const fn is_random(&self) -> bool {
        self.scramble && self.seed.is_none()
    }

    /// As [`Self::build`], for a command that prints and so must say where a scramble began.
    pub fn build_and_print_seed(&self, disks: Option<u8>) -> anyhow::Result<Puzzle> {
        let puzzle = self.build(disks, 3)?;
        if self.is_random() {
            print_warning(format_args!("the scramble is --from {}", puzzle.start()));
        }
        Ok(puzzle)
    }
}

pub fn fresh_seed() -> u64 {
    Rng::new(RandomState::new().hash_one(())).seed()
}

fn disks<const MIN_COUNT: u8>(text: &str) -> Result<u8, String> {
    let disks = text
        .parse()
        .ok()
        .filter(|disks| (MIN_COUNT..=MAX_DISKS).contains(disks));
    let commands = if text.starts_with(char::is_alphabetic) {
        ", or a command that hanoi --help lists"
    } else {
        ""
    };
    disks.ok_or_else(|| format!("give a number of disks from {MIN_COUNT} to {MAX_DISKS}{commands}"))
}

/// Clap would suggest one itself, but it takes a mistyped command for the number of disks.
pub fn similar_command(text: &str) -> Option<String> {
    let program = Cli::command();
    let names = program.get_subcommands().map(|command| command.get_name());
    let distance = |name: &&str| strsim::damerau_levenshtein(name, &text.to_lowercase());
    let nearest = names
        .min_by_key(distance)
        .filter(|name| (1..=name.len() / 3).contains(&distance(name)))?;
    Some(nearest.to_owned())
}

fn speed(text: &str) -> Result<f64, &'static str> {
    let speed = text
        .parse()
        .ok()
        .filter(|speed| (SPEEDS[0]..=SPEEDS[SPEEDS.len() - 1]).contains(speed));
    speed.ok_or("give a number of moves a second from 0.25 to 1e18")
}

fn count(text: &str) -> Result<u128, &'static str> {
    parse_count(text).ok_or("give a whole number of moves, 0 or more")
}

fn lines(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if 1 <= first && first <= last => Ok(first..=last),
        _ => Err("give the first line and the last, counted from 1, as in 12-40"),
    }
}

fn variant() -> impl TypedValueParser<Value = Variant> {
    let names = PossibleValuesParser::new(Variant::ALL.map(Variant::name));
    names.try_map(|name| Variant::named(&name).ok_or("there is no such variant"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::practice::generator;
    use crate::game::practice::ladder::ladder;
    use crate::game::practice::lesson::course;
    use crate::game::tower::Mastery;
    use crate::notation::words::command;

    #[test]
    fn the_command_in_the_help_gives_back_every_rung_lesson_and_generated_puzzle() {
        let mut puzzles: Vec<Puzzle> = ladder().iter().map(|rung| rung.puzzle).collect();
        let steps = course().iter().flat_map(|lesson| &lesson.steps);
        puzzles.extend(steps.map(|step| step.task().puzzle));
        let mut rng = Rng::new(1);
        for grade in (0..2400).step_by(80) {
            let (_, graded) =
                generator::deal(grade, &generator::all_rules(), Mastery::ANY, &mut rng);
            puzzles.push(graded.puzzle);
        }
        for puzzle in puzzles {
            let command = command(&puzzle);
            let Some(Command::Play(play)) = Cli::parse_from(command.split(' ')).command else {
                panic!("{command}");
            };
            assert_eq!(
                play.puzzle.build(play.disks, 3).unwrap(),
                puzzle,
                "{command}"
            );
        }
    }
}
