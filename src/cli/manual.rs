//! `hanoi completions` and `hanoi man`, both made from the arguments themselves.

use clap::CommandFactory;
use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use super::arguments::Cli;
use super::output::print;

pub fn completions(shell: Shell) -> anyhow::Result<u8> {
    let mut command = Cli::command();
    command.build();
    print(|out| shell.try_generate(&command, out))
}

/// One page, with a section for each command.
pub fn page() -> anyhow::Result<u8> {
    let program = Cli::command();
    let man = Man::new(program.clone());
    print(|out| {
        man.render_title(out)?;
        man.render_name_section(out)?;
        man.render_synopsis_section(out)?;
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
        let examples = program.get_after_help().unwrap_or_default().to_string();
        writeln!(
            out,
            ".SH EXAMPLES\n.nf\n{}\n.fi",
            examples
                .trim_start_matches("Examples:\n")
                .replace('-', "\\-")
        )
    })
}
