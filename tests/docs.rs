//! The manual against the program.

#![cfg(unix)]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

const README: &str = include_str!("../README.md");

fn pages() -> Vec<String> {
    let docs = fs::read_dir("docs")
        .unwrap()
        .map(|page| fs::read_to_string(page.unwrap().path()).unwrap());
    docs.chain([README.to_owned()]).collect()
}

fn blocks(language: &str) -> Vec<String> {
    let opening = format!("```{language}\n");
    let in_page = |page: &String| -> Vec<String> {
        page.split(&opening)
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap().to_owned())
            .collect()
    };
    pages().iter().flat_map(in_page).collect()
}

fn run_in(home: &Path, script: &str) -> Output {
    let bin = Path::new(env!("CARGO_BIN_EXE_hanoi")).parent().unwrap();
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    Command::new("sh")
        .args(["-c", script])
        .current_dir(home)
        .env_clear()
        .env("HOME", home)
        .env("PATH", path)
        .output()
        .unwrap()
}

fn printed(script: &str) -> String {
    String::from_utf8(run_in(TempDir::new().unwrap().path(), script).stdout).unwrap()
}

fn flags(text: &str) -> BTreeSet<&str> {
    let words = text.split(|c: char| !c.is_ascii_lowercase() && c != '-');
    words
        .filter(|word| word.starts_with("--") && !word.starts_with("---") && word.len() > 2)
        .collect()
}

#[test]
fn every_transcript_is_what_the_program_prints() {
    let transcripts = blocks("console").concat();
    assert!(transcripts.matches("$ ").count() >= 10);
    for example in transcripts.split("$ ").skip(1) {
        let (script, expected) = example.split_once('\n').unwrap();
        assert_eq!(printed(script), expected, "{script}");
    }
}

#[test]
fn every_example_is_a_right_call() {
    let (shell, help) = (blocks("sh").concat(), printed("hanoi --help"));
    let from_help = help
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
    let examples: Vec<&str> = shell
        .lines()
        .chain(from_help)
        .filter(|line| line.starts_with("hanoi"))
        .collect();
    assert!(examples.len() >= 12);
    for example in examples {
        let output = run_in(TempDir::new().unwrap().path(), example);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() || error.contains("needs a terminal"),
            "{example}: {error}"
        );
    }
}

#[test]
fn the_manual_has_every_command_and_flag_and_no_other() {
    let manual = [
        include_str!("../docs/commands.md"),
        include_str!("../docs/settings.md"),
    ]
    .concat();
    let mut help = printed("hanoi --help");
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .map_while(|line| line.split_whitespace().next());
    for command in listed
        .filter(|&command| command != "help")
        .map(str::to_owned)
        .collect::<Vec<_>>()
    {
        assert!(manual.contains(&format!("`hanoi {command}")), "{command}");
        help += &printed(&format!("hanoi {command} --help"));
    }
    assert_eq!(flags(&manual), flags(&help));
}

#[test]
fn the_manual_lists_the_first_key_of_every_action() {
    let settings: toml::Table = printed("hanoi config").parse().unwrap();
    let keys = settings["keys"].as_table().unwrap().values();
    let bound: BTreeSet<&str> = keys.filter_map(|keys| keys.get(0)?.as_str()).collect();
    let playing = include_str!("../docs/playing.md");
    let (_, keys) = playing.split_once("## All the keys").unwrap();
    let rows = keys
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(|row| row.split(" | ").next().unwrap());
    assert_eq!(
        rows.flat_map(|keys| keys.split('`').skip(1).step_by(2))
            .collect::<BTreeSet<_>>(),
        bound
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_sample_records_can_be_read() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join(".local/share/hanoi");
    fs::create_dir_all(&folder).unwrap();
    let sample = blocks("text")
        .into_iter()
        .find(|block| block.starts_with("hanoi records"))
        .unwrap();
    fs::write(folder.join("records.txt"), sample).unwrap();
    let output = run_in(home.path(), "hanoi stats");
    assert!(
        output.stderr.is_empty() && String::from_utf8_lossy(&output.stdout).contains("0:01.25")
    );
}

#[test]
fn the_sample_settings_are_taken() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("sample.toml"), &blocks("toml")[0]).unwrap();
    let output = run_in(home.path(), "hanoi config --config sample.toml");
    assert!(
        output.stderr.is_empty() && String::from_utf8_lossy(&output.stdout).contains("disks = 5")
    );
}

#[test]
fn the_manual_stays_short() {
    let manual = pages().concat() + include_str!("../CONTRIBUTING.md");
    assert!(manual.split_whitespace().count() <= 8500);
}
