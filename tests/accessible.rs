//! Transcripts of the real program in its accessible mode.

#![cfg(unix)]

mod support;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use hanoi::notation::parse_position;
use hanoi::puzzle::{Peg, Puzzle, Rules, Variant};
use hanoi::solver::solve;
use rustix::process::Signal;
use support::{HANOI, Terminal, command};
use tempfile::TempDir;

fn piped(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(HANOI);
    command
        .args(arguments.split_whitespace())
        .env_clear()
        .env("HOME", home);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

#[track_caller]
fn transcript_in(home: &Path, arguments: &str, typed: impl AsRef<[u8]>) -> String {
    let mut child = piped(home, arguments).arg("--accessible").spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(typed.as_ref())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    let text = String::from_utf8(output.stdout).unwrap();
    let is_shared = |line: &&str| line.starts_with("hanoi ");
    for line in text.lines().filter(|line| !is_shared(line)) {
        let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || " .,:;?'-".contains(symbol);
        let is_a_code =
            |word: &str| word.len() > 1 && word.chars().all(|it| ('A'..='F').contains(&it));
        let has_a_fault = !line.chars().all(is_plain)
            || line.split([' ', '.', ',']).any(is_a_code)
            || [" -", "Press", " 1 seconds", " 1 moves"]
                .iter()
                .any(|it| format!(" {line}").contains(it));
        assert!(!has_a_fault, "{line}\nin\n{text}");
    }
    text
}

/// What is said after the opening page.
#[track_caller]
fn answers(arguments: &str, typed: impl AsRef<[u8]>) -> String {
    let opening = transcript_in(TempDir::new().unwrap().path(), arguments, "");
    let whole = transcript_in(TempDir::new().unwrap().path(), arguments, typed);
    whole.strip_prefix(&opening).unwrap().to_owned()
}

#[test]
fn a_move_is_two_pegs_in_any_spelling_and_the_answer_is_short() {
    assert_eq!(
        answers("3", "\u{feff}a c\r\nAC\n1 2\n32\nb, b\nu\n"),
        "Disk 1 to C.\nDisk 2 can't go on the smaller disk 1.\nDisk 2 to B.\nDisk 1 to B.\n\
         A move can't go from B to B.\nTaken back. Disk 1 to C.\n"
    );
    assert_eq!(
        answers("--from ABB --to BAA", "\n"),
        "Peg A: disk 3.\nPeg B, from the top: 1, 2.\n\
         Goal for peg A, from the top: 1, 2.\nGoal for peg B: disk 3.\nMinimum 5.\n"
    );
}

#[test]
fn a_line_that_is_not_understood_changes_nothing_and_stays_text() {
    let mut typed = b"hnit\n\x1b[2Jzebra\xff\na\nnext\n".to_vec();
    typed.extend("ac".repeat(500_000).bytes().chain(*b"\nstatus\n"));
    let said = answers("3", typed);
    for part in [
        "Did you mean hint?",
        "Not understood: zebra?. Type help",
        "type two pegs",
        "over 4096 bytes",
        "Moves 0.",
    ] {
        assert!(said.contains(part), "{part} in {said}");
    }
    assert!(answers("3", format!("{:4096}\n", "ac")).contains("Disk 1 to C"));
    for line in [format!("{:>4097}\n", "ac"), format!("{:4097}\n", "ac")] {
        assert!(answers("3", line).contains("over 4096"));
    }
}

#[test]
fn an_old_perfect_record_earns_tower_moves() {
    assert!(answers("4", "tower a b\n").starts_with("Solve 3 disks perfectly"));
    let home = TempDir::new().unwrap();
    let folder = home.path().join(".local/share/hanoi");
    std::fs::create_dir_all(&folder).unwrap();
    let record = r#"{"finished":"2026-12-21T10:00:00+01:00","puzzle":"classic 3 AAA CCC","moves":7,"minimum":7,"hundredths":925,"assisted":false,"undone":false,"route":"AC AB CB AC BA BC AC"}"#;
    std::fs::write(
        folder.join("records.txt"),
        format!("hanoi records 1\n{record}\n"),
    )
    .unwrap();
    let typed =
        "tower of 2 from a to c\nundo\ntower of 4 a b\ntower a\ntower of 3 to b\na c\ntower b c\n";
    let said = transcript_in(home.path(), "4", typed);
    let expected = "Tower of 2 to C.\nTaken back. Tower of 2 to A.\n\
        At most 3 disks can go as one here.\n\
        A move can't go from A, to A.\n\
        Tower of 3 to B.\nDisk 4 to C.\nTower of 3 to C.\n";
    assert!(
        said.contains(expected) && said.contains("7 plus 1 plus 7 makes 15"),
        "{said}"
    );

    transcript_in(home.path(), "4", "tower a b\na c\ntower b a\nundo\n");
    let resumed = transcript_in(home.path(), "4 --resume", "redo\n");
    assert!(resumed.ends_with("Tower of 3 to A.\n"), "{resumed}");
    let csv = piped(home.path(), "stats --format csv").output().unwrap();
    assert!(csv.stdout.ends_with(b",2\n"));
}

#[test]
fn a_blind_game_keeps_its_secret() {
    let said = answers("3 --blind", "ac\n\n");
    assert!(
        said.starts_with("Moved from A, to C.\nThe disks are hidden") && !said.contains("Peg"),
        "{said}"
    );
}

#[test]
fn a_piped_solution_wins_and_is_assisted() {
    let home = TempDir::new().unwrap();
    let moves = piped(home.path(), "solve 4 --format pairs")
        .output()
        .unwrap()
        .stdout;
    let said = transcript_in(home.path(), "4", moves);
    assert!(
        said.contains("Disk 1 to C.\nSolved.") && said.contains("Played with help"),
        "{said}"
    );
    let records = piped(home.path(), "stats --format json")
        .output()
        .unwrap()
        .stdout;
    assert!(
        String::from_utf8(records)
            .unwrap()
            .contains("\"assisted\":true")
    );
}

#[test]
fn watch_gives_a_move_for_each_enter_and_its_stack_when_asked() {
    assert_eq!(
        answers("watch 2", "\n\nstack\n"),
        "Disk 1 to B, from A. That makes 1 of 3.\nDisk 2 to C, from A. That makes 2 of 3.\n\
         Depth 1: move 2 disks from A, to C.\n"
    );
    assert!(
        answers("watch 64", "go 1,000\nend\n").contains("Solved in 18,446,744,073,709,551,615")
    );

    assert!(answers("8 --pegs 4", "ab\nba\nreview\n").contains("Searching.\nMistake 1 of 1"));
}

/// The lines that pass one step of the course.
fn lines_for(step: &toml::Value) -> String {
    let words: Vec<&str> = step["puzzle"].as_str().unwrap().split(' ').collect();
    let variants = [
        Variant::Classic,
        Variant::Adjacent,
        Variant::Cyclic,
        Variant::Bicolor,
    ];
    let variant = variants
        .into_iter()
        .find(|it| it.to_string() == words[0])
        .unwrap();
    let rules = Rules::new(variant, words[1].parse().unwrap()).unwrap();
    let [start, goal] = [words[2], words[3]].map(|text| parse_position(rules, text).unwrap());
    let route = solve(&Puzzle::new(rules, start, goal).unwrap()).unwrap();
    let first = route.step(1).unwrap();
    let demand = step["demand"].as_str().unwrap();
    let mut lines = String::new();
    let mut target = Peg::C;
    let links = words[2]
        .chars()
        .take(words[2].len() + 1 - usize::from(first.disk()));
    for letter in links.filter(|_| demand == "chain") {
        lines += &format!("{target}\n");
        let others = rules
            .pegs()
            .iter()
            .filter(|peg| **peg != target && peg.to_string() != letter.to_string());
        if let [&spare] = others.collect::<Vec<_>>()[..] {
            target = spare;
        }
    }
    let moves = if matches!(demand, "chain" | "best-move") {
        1
    } else {
        usize::MAX
    };
    lines.extend(
        route
            .steps()
            .take(moves)
            .map(|step| format!("{} {}\n", step.way().from(), step.way().to())),
    );
    lines + "next\n"
}

#[test]
fn the_whole_course_can_be_passed_and_then_today_the_ladder_and_a_rush() {
    let course: toml::Table = include_str!("../assets/lessons.toml").parse().unwrap();
    let mut typed = "2\n".to_owned();
    for lesson in course["lesson"].as_array().unwrap() {
        typed.extend(lesson["step"].as_array().unwrap().iter().map(lines_for));
        typed.extend(lesson.get("closing").map(|_| "next\n"));
    }
    typed += "ladder\n1\nca\nbc\nac\nab\nca\ndaily\nsolve\nend\ntoday\npuzzles\nrush\nprogress\n";
    let said = transcript_in(TempDir::new().unwrap().path(), "practice", typed);
    for part in [
        "That is the whole course",
        "2 stars.",
        "Streak 1",
        "Today, part 1 of 4",
        "Rating 9",
        "Score 0. 3 minutes",
        "Lesson 14 is finished",
        "Course 14 of 14",
    ] {
        assert!(said.contains(part), "{part} in {said}");
    }
    assert!(
        !said.contains("Not understood") && !said.contains("That costs") && !said.contains('{'),
        "{said}"
    );
}

#[test]
fn a_flag_opens_the_course_at_the_next_lesson() {
    let home = TempDir::new().unwrap();
    let opening = |typed: &str| transcript_in(home.path(), "practice --course", typed);
    assert!(opening("ac\nnext\ncb ac bc\n").contains("Lesson 1. The rules"));
    assert!(opening("").contains("Lesson 2."));
}

#[test]
fn a_flag_the_setting_or_the_environment_turns_it_on() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("on.toml"), "accessible = true").unwrap();
    for (arguments, name, value, is_on) in [
        ("3", "ACCESSIBLE", "1", true),
        ("3", "TERM", "dumb", true),
        ("--config on.toml", "TERM", "xterm", true),
        ("3", "ACCESSIBLE", "0", false),
        ("3", "ACCESSIBLE", "false", false),
        ("3", "ACCESSIBLE", "", false),
        ("--no-accessible", "ACCESSIBLE", "1", false),
        ("--accessible --no-accessible", "TERM", "xterm", false),
    ] {
        let output = piped(home.path(), arguments)
            .current_dir(home.path())
            .env(name, value)
            .output()
            .unwrap();
        assert_eq!(
            output.status.code(),
            Some(if is_on { 0 } else { 2 }),
            "{arguments} {name}={value}"
        );
        assert_eq!(
            String::from_utf8_lossy(&output.stderr).contains("--accessible"),
            !is_on
        );
    }
}

#[test]
fn a_game_goes_on_in_the_other_mode_and_counts_when_it_is_typed() {
    let home = TempDir::new().unwrap();
    let in_lines = || Terminal::run(command(home.path(), HANOI, &["--accessible"]), 80, 24);
    let mut first = in_lines();
    first
        .wait_for("Minimum 7")
        .send("ac\n")
        .wait_for("Disk 1 to C");
    assert!(first.is_restored() && !first.output.contains(&0x1b));
    assert_eq!(first.signal(Signal::INT).finish(), 130);
    Terminal::hanoi(home.path(), &[])
        .wait_for("Moves 1")
        .send("12q")
        .finish();
    let mut last = in_lines();
    last.wait_for("Moves 2")
        .send("cb\nac\nba\nbc\nac\n")
        .wait_for("Perfect");
    assert_eq!(last.send("\x04").finish(), 0);
}

#[test]
fn a_closed_output_saves_the_game_and_ends_quietly() {
    let home = TempDir::new().unwrap();
    let mut child = piped(home.path(), "5 --accessible").spawn().unwrap();
    let mut lines = std::io::BufRead::lines(std::io::BufReader::new(child.stdout.take().unwrap()));
    assert!(lines.any(|line| line.unwrap().starts_with("To move")));
    drop(lines);
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"ac\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
    assert!(transcript_in(home.path(), "", "").contains("Moves 1. Minimum 31"));
}

#[test]
fn a_refusal_does_not_repeat_the_plan_and_next_stays_in_the_review() {
    let said = answers("3", "hint\nhint\nhint\nbc\n");
    assert_eq!(said.matches("The plan: disk 3").count(), 1, "{said}");
    let said = answers("2", "ac\ncb\nac\nbc\nreview\nnext\n");
    assert!(
        said.contains("Mistake 1") && !said.contains("Try again"),
        "{said}"
    );
}

#[test]
fn watching_a_list_names_its_bug_and_finds_its_size_by_that() {
    let home = TempDir::new().unwrap();
    let list = home.path().join("list");
    std::fs::write(&list, "A to C\nA to B\nA to C\nA to B\nA to C\n").unwrap();
    let mut watch = piped(home.path(), "watch --accessible --moves");
    let mut child = watch.arg(list).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"end\n").unwrap();
    let said = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        said.contains("5 disks") && said.contains("its second call is left out"),
        "{said}"
    );
}

#[test]
fn a_quiz_takes_its_answer_after_any_hints_and_an_empty_line_asks_again() {
    for hints in 0..4 {
        let typed = format!("all lessons\n8\n{}c\n\n", "hint\n".repeat(hints));
        let said = answers("practice", typed);
        assert_eq!(said.matches("Where must disk 2 go?").count(), 2, "{said}");
    }
}

#[test]
fn the_dailys_line_is_left_to_share_without_its_grid() {
    let said = answers("practice --daily", "solve\nend\nnext\ndaily\n");
    let last = said.lines().last().unwrap();
    assert_eq!(said.matches("hanoi daily").count(), 1, "{said}");
    assert!(
        last.starts_with("hanoi daily") && !said.contains("oooo"),
        "{said}"
    );
}

#[test]
fn what_is_said_of_a_move_can_be_typed_and_two_meanings_make_no_move() {
    for (arguments, typed, said) in [
        ("3", "Disk 1 to C.", "Disk 1 to C."),
        ("3", "move disk 1 from a to b", "Disk 1 to B."),
        ("3", "1 to c", "Disk 1 to C."),
        ("3", "\x1b[Aa\x1b[Dc", "Disk 1 to C."),
        (
            "3",
            "disk 2 to c",
            "Disk 2 can't move: only the top disk can, and that is disk 1.",
        ),
        ("3", "disk 1 from b to c", "Disk 1 is on A."),
        (
            "3",
            "disk 9 to c",
            "There is no such disk. They go from 1 to 3.",
        ),
        (
            "--from AAB",
            "1 to c",
            "Disk 1, or peg 1? Type disk 1 to C, or A, to C.",
        ),
        (
            "--from AAB",
            "1c",
            "Disk 1, or peg 1? Type disk 1 to C, or A, to C.",
        ),
        (
            "--from AAB",
            "1 to a",
            "Do you mean disk 1? Type disk 1 to A.",
        ),
        ("3", "disk 1 to a", "That disk is on A, already."),
        ("--from AAB", "1 3", "Disk 2 to C."),
        ("--from AAB", "13", "Disk 2 to C."),
        ("--from ABBBBBBBBBBB", "12 to c", "Disk 12 to C."),
        (
            "3 --blind",
            "disk 1 to c",
            "The disks are hidden, so type two letters, or two digits.",
        ),
        (
            "1 --variant bicolor",
            "disk 1 to c",
            "Which twin? Say light or dark before it.",
        ),
        (
            "1 --variant bicolor",
            "dark disk 1 to c",
            "Dark disk 1 to C.",
        ),
        (
            "3",
            "ac, disk 2 to b 32",
            "Disk 1 to C.\nDisk 2 to B.\nDisk 1 to B.",
        ),
        (
            "3",
            "ac ac ab",
            "Disk 1 to C.\nDisk 2 can't go on the smaller disk 1.\nThe rest of the line was not played.",
        ),
        ("--from AAB", "peg a", "Peg A, from the top: 2, 3."),
        ("--from AAB", "peg c", "Peg C: empty."),
        ("--from AAB", "disk 3", "Disk 3 is on A, under disk 2."),
        ("--from AAB", "goal", "The goal is C."),
        ("--from AAB", "status", "Moves 0. Minimum 7."),
        ("3", "exit\nac", ""),
        (
            "practice",
            "undp",
            "Not understood: undp. Type help for the words.",
        ),
        (
            "practice",
            "undo",
            "That does nothing here. Type help for what does.",
        ),
        (
            "practice --rush",
            "back",
            "Practice.\nEnter gives the list.",
        ),
    ] {
        assert_eq!(
            last_answer(arguments, "", typed).trim_end(),
            said,
            "{typed}"
        );
    }
}

/// The answer to `typed`, after the lines in `before`. A word that is none marks where it begins.
fn last_answer(arguments: &str, before: &str, typed: &str) -> String {
    let lines = format!("{before}zzz\n{typed}\n");
    let said = transcript_in(TempDir::new().unwrap().path(), arguments, lines);
    let (_, answer) = said.split_once("zzz. Type help for the words.\n").unwrap();
    answer.to_owned()
}

#[test]
fn the_start_is_short_and_how_to_move_is_said_only_until_the_player_has() {
    for arguments in [
        "",
        "9 --scramble",
        "4 --variant bicolor",
        "5 --pegs 4 --to ABCDA",
    ] {
        let home = TempDir::new().unwrap();
        let start = || transcript_in(home.path(), arguments, "");
        let first = start();
        assert!(
            first.split_whitespace().count() <= 35 && first.contains("two pegs"),
            "{first}"
        );
        let played = transcript_in(home.path(), "2", "ab\ncourse\nac\nnext\nrush\nplay\n");
        assert_eq!(played.matches("two pegs").count(), 1, "{played}");
        let later = start();
        assert!(
            later.split_whitespace().count() <= 20 && !later.contains("two pegs"),
            "{later}"
        );
    }
}

#[test]
fn every_page_is_said_properly_and_every_word_that_it_offers_works() {
    let win = "ab ac bc\n";
    for (arguments, before) in [
        ("2", ""),
        ("2", "ac\nhint\nhint\n"),
        ("2", win),
        ("2", "ac cb ac bc\n"),
        ("2", "ac cb ac bc\nreview\n"),
        ("2", "ab\npause\n"),
        ("2", "ab\nscramble\nnew\n"),
        ("--from ABB --to BAA", "ac ba bc\nnew\n"),
        ("--from BA --to AB", "ab\n"),
        ("--from AB --to CB", "ac\nprogress\nrecords\n"),
        ("--from ACC", "ca cb ab\nsolve\nend\nprogress\nrecords\n1\n"),
        ("2", "ab ac bc\nprogress\nrecords\n1\n1\n"),
        ("2", "progress\n"),
        ("2", "progress\nrecords\n"),
        ("watch 3", ""),
        ("watch 3", "end\n"),
        ("practice", ""),
        ("practice", "all lessons\n"),
        ("practice", "start\n"),
        ("practice", "start\nac\n"),
        ("practice", "all lessons\n2\nac\n"),
        ("practice", "all lessons\n8\n"),
        ("practice --ladder", ""),
        ("practice --ladder", "2\n"),
        ("practice --ladder", "2\nab cb ca ba bc ab\n"),
        ("practice --ladder", "2\nca cb ab ac bc ba cb\n"),
        ("practice --daily", ""),
        ("practice --daily", "solve\nend\n"),
        ("practice --daily", "solve\nend\nnext\n"),
        ("practice --puzzles", "harder\nharder\nharder\n"),
        ("practice --puzzles", "harder\nharder\nharder\nsolve\nend\n"),
        ("practice --rush", ""),
        ("practice --rush", "ab\nbc\nca\nback\n"),
    ] {
        let page = last_answer(arguments, before, "look");
        let help = last_answer(arguments, before, "help");
        let help = help.split("hanoi daily").next().unwrap();
        assert!(help.split_whitespace().count() <= 50, "{help}");
        let lists = page.lines().chain(help.lines()).filter_map(|line| {
            let (_, list) = line
                .split_once("can type: ")
                .or(line.split_once("Words here: "))?;
            Some(list.trim_end_matches('.'))
        });
        let mut words: BTreeSet<&str> = lists.flat_map(|list| list.split(", ")).collect();
        words.remove("a number");
        words.extend(page.contains("Type start for").then_some("start"));
        words.extend(page.contains("Solved.").then_some("next"));
        for word in words {
            let answer = last_answer(arguments, before, word);
            let refusals = [
                "Not understood",
                "does nothing",
                "result stands.",
                "is set.",
                "without",
            ];
            assert!(
                !refusals.iter().any(|it| answer.contains(it)),
                "{word} on\n{page}gave\n{answer}"
            );
        }
    }
}

#[test]
fn each_scramble_of_a_rush_is_one_sentence() {
    let said = last_answer("practice --rush", "", &"ab\nbc\nca\n".repeat(12));
    let mut lines = said
        .lines()
        .skip_while(|line| !line.starts_with("A wasted move"));
    let scramble = lines.nth(1).unwrap();
    assert!(
        scramble.starts_with("Goal ") && scramble.split(' ').count() <= 14,
        "{said}"
    );
    assert!(
        !said.contains("from the top") && !said.contains("Minimum"),
        "{said}"
    );
}
