//! The help. Every command accepts the flags for the game's look, but only some list them.

use clap::{Arg, Args, Command, CommandFactory};

use super::arguments::{Cli, LookFlags};

pub const EXAMPLES: &str = "\
Examples:
  hanoi                            play, or go on with the saved game
  hanoi 7 --coach                  play seven disks, with wasted moves flagged
  hanoi --accessible               play in plain lines, for a screen reader
  hanoi watch 5                    watch the recursion solve five disks
  hanoi practice                   take the course, or solve puzzles
  hanoi solve 12 | hanoi check 12  list a solution, and judge it";

pub const EXIT_CODES: &str = "\
Exit codes: 0 success; 1 a move list that fails, or an error while running;
2 a wrong call or unreadable input.";

const COMMANDS_WITH_A_LOOK: [&str; 4] = ["play", "watch", "practice", "config"];

/// `-h` has to fit in 24 rows, and `--help` needn't.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Short,
    Long,
}

pub fn program(length: Length) -> Command {
    let pointer = "Each command has more in its own help, as in: hanoi play --help";
    let (listed, ending) = match length {
        Length::Short => ("Commands:\n{subcommands}", pointer.to_owned()),
        Length::Long => ("\n{all-args}", format!("{EXIT_CODES}\n\n{pointer}")),
    };
    let template = format!("{EXAMPLES}\n\n{{usage-heading}} {{usage}}\n{listed}\n\n{ending}\n");
    let look = LookFlags::augment_args(Command::new("look"));
    let is_for_the_look = |flag: &Arg| look.get_arguments().any(|it| it.get_id() == flag.get_id());
    let of_a_command = |command: Command| {
        let has_a_look = COMMANDS_WITH_A_LOOK.contains(&command.get_name());
        // A command's own copy of a global flag takes the place of the inherited one.
        let copies = look
            .get_arguments()
            .map(|flag| flag.clone().hide(!has_a_look));
        let command = command.args(copies);
        match length {
            Length::Long => command,
            Length::Short => command
                .mut_args(hide_if_grouped)
                .after_help("--help has more flags."),
        }
    };
    Cli::command()
        .help_template(template)
        .mut_subcommands(of_a_command)
        .mut_args(|flag| {
            if is_for_the_look(&flag) {
                flag.hide(true)
            } else {
                flag
            }
        })
}

fn hide_if_grouped(flag: Arg) -> Arg {
    let is_grouped = flag.get_help_heading().is_some();
    flag.hide(is_grouped)
}
