//! `hanoi completions` and `hanoi man`, both made from the arguments themselves.

use clap::{Command, CommandFactory};
use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use super::arguments::Cli;
use super::help::{EXAMPLES, EXIT_CODES};
use super::output::print;

const RELEASE_DATE: &str = "2026-12-30";
const SYNOPSIS: &str = r".SH SYNOPSIS
\fBhanoi\fR [\fIOPTIONS\fR] [\fIDISKS\fR]
.br
\fBhanoi\fR \fICOMMAND\fR [\fIOPTIONS\fR] [\fIARGUMENTS\fR]
.SH DESCRIPTION
With no command, it opens the game. There, \fB?\fR shows the rules and the keys.
Each command has a section below.
";

pub fn completions(shell: Shell) -> anyhow::Result<u8> {
    // Zsh would take the first word for DISKS, and never see a command. A number needs no completing.
    let program = Cli::command();
    let flags = program.get_arguments().filter(|it| !it.is_positional());
    let mut command = Command::new("hanoi")
        .bin_name("hanoi")
        .version(env!("CARGO_PKG_VERSION"))
        .args(flags)
        .subcommands(program.get_subcommands());
    command.build();
    print(|out| shell.try_generate(&command, out))
}

/// One page, with a section for each command.
pub fn page() -> anyhow::Result<u8> {
    let program = Cli::command();
    let man = Man::new(program.clone())
        .title("HANOI")
        .date(RELEASE_DATE)
        .manual("User Commands");
    print(|out| {
        man.render_title(out)?;
        man.render_name_section(out)?;
        out.write_all(SYNOPSIS.as_bytes())?;
        man.render_options_section(out)?;
        for command in program.get_subcommands() {
            let mut options: Vec<u8> = Vec::new();
            Man::new(command.clone().disable_help_flag(true))
                .render_options_section(&mut options)?;
            writeln!(
                out,
                ".SH \"HANOI {}\"\n{}.",
                command.get_name().to_uppercase(),
                command.get_about().unwrap_or_default()
            )?;
            let options = String::from_utf8_lossy(&options);
            for line in options.lines().filter(|line| !line.starts_with(".SH")) {
                writeln!(out, "{line}")?;
            }
        }
        out.write_all(include_bytes!("../../assets/man-sections.roff"))?;
        let examples = EXAMPLES
            .trim_start_matches("Examples:\n")
            .replace('-', "\\-");
        writeln!(out, ".SH \"EXIT STATUS\"\n{EXIT_CODES}")?;
        writeln!(
            out,
            ".SH EXAMPLES\n.nf\n{}\n.fi",
            examples.replace("\n  ", "\n").trim_start()
        )
    })
}
