//! The commands that print, run as a script would run them.

use std::collections::HashSet;
use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

struct Run {
    code: i32,
    out: String,
    err: String,
}

fn command(home: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command
        .args(arguments.split_whitespace())
        .env_clear()
        .env("HOME", home.path())
        .env("USERPROFILE", home.path())
        .env("APPDATA", home.path());
    // Windows, and Wine in its place, can't start a program without these.
    let is_needed = |name: &str| name == "SYSTEMROOT" || name.starts_with("WINE");
    command.envs(std::env::vars().filter(|(name, _)| is_needed(&name.to_uppercase())));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run_in(home: &TempDir, arguments: &str, input: &str) -> Run {
    let mut child = command(home, arguments).spawn().unwrap();
    // The command may rightly stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn fed(arguments: &str, input: &str) -> Run {
    run_in(&TempDir::new().unwrap(), arguments, input)
}

#[track_caller]
fn printed(arguments: &str) -> String {
    let run = fed(arguments, "");
    assert_eq!((run.code, run.err.as_str()), (0, ""), "{arguments}");
    run.out
}

#[test]
fn solve_writes_each_format() {
    assert_eq!(
        printed("solve 2"),
        "Step 1: move disk 1 from A to B\nStep 2: move disk 2 from A to C\n\
         Step 3: move disk 1 from B to C\nTotal: 3 moves\n"
    );
    assert_eq!(printed("solve 2 --format pairs --to b"), "1 3\n1 2\n3 2\n");
    assert_eq!(
        printed("solve --from AB --to CB --format csv"),
        "step,disk,from,to\n1,2,A,C\n"
    );
    let parsed = |arguments| serde_json::from_str::<Value>(&printed(arguments)).unwrap();
    assert_eq!(
        parsed("solve 1 --format json"),
        json!([{"step": 1, "disk": 1, "from": "A", "to": "C"}])
    );
    assert_eq!(parsed("solve 11 --format json")[2046]["step"], 2047);
    assert_eq!(
        (parsed("solve 0 --format json"), printed("solve 0")),
        (json!([]), "Total: 0 moves\n".into())
    );
}

#[test]
fn solve_counts_and_seeks_sixty_four_disks() {
    assert_eq!(printed("solve 64 --count"), format!("{}\n", u64::MAX));
    assert_eq!(
        printed("solve 64 --count --variant adjacent"),
        format!("{}\n", 3_u128.pow(64) - 1)
    );
    assert_eq!(
        printed("solve 64 --at 9223372036854775808"),
        format!("C{}\n", "B".repeat(63))
    );
    assert_eq!(printed("solve 2 --variant bicolor --at 0"), "AbBa\n");
    assert_eq!(
        printed("solve 9 --scramble --seed 5"),
        printed("solve 9 --scramble --seed 5")
    );
    let unproven = fed("solve 20 --pegs 5 --count", "");
    assert!(unproven.out == "111\n" && unproven.err.contains("best known"));
}

#[test]
fn check_finds_our_own_solutions_optimal() {
    for puzzle in [
        "12",
        "0",
        "7 --pegs 4",
        "5 --variant cyclic",
        "4 --variant bicolor",
        "6 --variant adjacent --scramble --seed 1",
    ] {
        for format in ["text", "pairs", "csv", "json"] {
            let run = fed(
                &format!("check {puzzle} --optimal"),
                &printed(&format!("solve {puzzle} --format {format}")),
            );
            assert!(
                run.code == 0 && run.out.starts_with("optimal"),
                "{puzzle} {format}: {}{}",
                run.out,
                run.err
            );
        }
    }
}

#[test]
fn every_sample_list_gets_its_expected_result() {
    let rows: Vec<_> = include_str!("cases/move-lists/expected.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split_once('\t').unwrap())
        .collect();
    assert_eq!(rows.len(), 21);
    for (file, expected) in rows {
        let (code, phrases): (i32, &[&str]) = match expected {
            "optimal" => (0, &["optimal: 7 moves"]),
            "solved: 9 moves, the first waste is move 1" => {
                (0, &["solved: 9 moves, 2 more", "First wasted: move 1,"])
            }
            "unsolved; says that the tower stands on B and suggests --to B" => {
                (1, &["unsolved", "stands on B", "--to B"])
            }
            "unsolved: 2 moves left" => (1, &["unsolved: 2 moves left"]),
            "illegal at line 2" => (
                1,
                &["illegal: move 2, on line 2", "smaller disk 1", "===3==="],
            ),
            "illegal at line 4: disk 3 is on top of A" => {
                (1, &["illegal", "line 4", "disk 3 is on top of A"])
            }
            "unreadable (exit 2) at line 3: no peg X" => (2, &["line 3", "no peg X"]),
            other => panic!("nothing is expected of {other:?}"),
        };
        let run = fed(&format!("check 3 tests/cases/move-lists/{file}"), "");
        let said = run.out + &run.err;
        assert!(
            run.code == code && phrases.iter().all(|phrase| said.contains(phrase)),
            "{file}: {said}"
        );
        assert!(!said.contains("two ways"), "{file}: {said}");
    }
}

#[test]
fn every_list_in_context_gets_its_expected_result() {
    let rows = include_str!("cases/lists-in-context/expected.tsv")
        .lines()
        .skip(1);
    assert_eq!(rows.clone().count(), 21);
    for row in rows {
        let [file, arguments, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let run = fed(
            &format!("check {arguments} tests/cases/lists-in-context/{file}"),
            "",
        );
        let said = run.out + &run.err;
        let (code, phrase) = match expected {
            "optimal" => (0, "optimal: 7 moves"),
            "illegal" => (1, "illegal: move 5"),
            "unreadable, line 4" => (2, "line 4:"),
            other => panic!("nothing is expected of {other:?}"),
        };
        assert!(run.code == code && said.contains(phrase), "{file}: {said}");
    }
}

#[test]
fn every_list_in_doubt_gets_its_true_verdict_or_a_refusal_where_one_will_do() {
    let rows = include_str!("cases/lists-in-doubt/expected.tsv")
        .lines()
        .skip(1);
    assert_eq!(rows.clone().count(), 38);
    for row in rows {
        let [file, disks, verdict, moves, may_refuse] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}");
        };
        let run = fed(
            &format!("check {disks} tests/cases/lists-in-doubt/{file} --json"),
            "",
        );
        if run.code == 2 {
            assert_eq!(may_refuse, "yes", "{file}: {}", run.err);
            continue;
        }
        let report: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(report["verdict"], verdict, "{file}");
        assert_eq!(report["moves"].to_string(), moves, "{file}");
    }
}

#[test]
fn the_report_says_which_lines_were_judged_and_that_there_were_others() {
    let file = "tests/cases/lists-in-context/right-draft-wrong-answer.txt";
    let said = fed(&format!("check 3 {file}"), "").out;
    assert!(
        said.contains("Judged line 4; 3 lines left out: lines 1-3.")
            && said.contains("can choose: line 2."),
        "{said}"
    );
    let report: Value =
        serde_json::from_str(&fed(&format!("check 3 {file} --json"), "").out).unwrap();
    assert_eq!(report["pattern"], "{disk}, {from}, {to}");
    assert_eq!(report["judged"], json!({"first_line": 4, "last_line": 4}));
    assert_eq!(
        report["other_lists"],
        json!([{"first_line": 2, "last_line": 2}])
    );
    assert!(printed(&format!("check 3 {file} --lines 2")).starts_with("optimal"));
}

#[test]
fn two_long_lists_are_refused_with_the_lines_of_each() {
    let right = printed("solve 15 --format pairs");
    let text = format!("{}Once more:\n{right}", right.replacen("1 2\n", "2 1\n", 1));
    let refusal = fed("check 15", &text);
    assert!(
        refusal.code == 2
            && refusal
                .err
                .contains("--lines 1-32767 or --lines 32769-65535"),
        "{}",
        refusal.err
    );
    assert!(
        fed("check 15 --lines 32769-65535", &text)
            .out
            .starts_with("optimal")
    );
}

#[test]
fn a_long_list_may_stand_on_one_line() {
    for format in ["json", "text", "pairs"] {
        let joint = if format == "json" { "" } else { ". " };
        let list = printed(&format!("solve 12 --format {format}")).replace('\n', joint);
        let run = fed("check 12", &list);
        assert!(run.out.starts_with("optimal"), "{format}: {}", run.err);
    }
}

#[test]
fn a_flag_that_a_refusal_suggests_really_helps() {
    let right = printed("solve 3");
    for list in [
        ["C A", "B A", "B C", "C A", "A B", "C B", "C A"]
            .map(|pegs| format!("nach {}\n", pegs.replace(' ', " von ")))
            .concat(),
        format!("{right}\nIn short:\nA -> C\nA -> B\nC -> B\nA -> C\n"),
        right.replace("Total", "Step 8: move disk 1 from C to\nTotal"),
    ] {
        let refusal = fed("check 3", &list);
        assert_eq!(refusal.code, 2, "{list}{}", refusal.out);
        let words: Vec<&str> = refusal.err.split_whitespace().collect();
        let flags = words.windows(2).filter(|pair| pair[0].starts_with("--"));
        let mut runs = flags.map(|flag| fed(&format!("check 3 {}", flag.join(" ")), &list));
        assert!(
            runs.any(|run| run.out.starts_with("optimal")),
            "{}",
            refusal.err
        );
    }
}

#[test]
fn unknown_peg_names_are_asked_for_and_never_guessed() {
    for puzzle in [
        "3",
        "4",
        "3 --variant adjacent",
        "3 --variant cyclic",
        "3 --from B --to A",
        "4 --pegs 4",
    ] {
        let moves = printed(&format!("solve {puzzle} --format pairs"));
        let names = [
            ("1", "Oslo"),
            ("2", "Bern"),
            ("3", "Riga"),
            ("4", "Rome"),
            (" ", " to "),
        ];
        let list = names
            .iter()
            .fold(moves, |list, (old, new)| list.replace(old, new));
        let refusal = fed(&format!("check {puzzle}"), &list).err;
        assert!(
            refusal.contains("--peg-names") && !refusal.contains("Oslo,"),
            "{refusal}"
        );
        let flag = if puzzle.contains("--pegs") {
            "Oslo,Bern,Riga,Rome"
        } else {
            "Oslo,Bern,Riga"
        };
        let run = fed(&format!("check {puzzle} --peg-names {flag}"), &list);
        assert!(
            run.out.starts_with("optimal"),
            "{puzzle} {flag}: {}",
            run.out
        );
    }
}

#[test]
fn the_first_wasted_move_is_found_anywhere_in_a_long_list() {
    let solution = printed("solve 12 --format pairs");
    let lines: Vec<&str> = solution.lines().collect();
    for before in [1, 1023, 1024, 1025, 4095] {
        let back: String = lines[before - 1].chars().rev().collect();
        let list = [
            &lines[..before],
            &[&back, lines[before - 1]],
            &lines[before..],
        ]
        .concat()
        .join("\n");
        let said = fed("check 12", &list).out;
        assert!(
            said.contains(&format!("First wasted: move {},", before + 1)),
            "{said}"
        );
    }
}

#[test]
fn check_reports_as_json() {
    let report = |arguments: &str, list: &str| {
        let run = fed(&format!("check {arguments} --json"), list);
        let report: Value = serde_json::from_str(&run.out).unwrap();
        json!([
            run.code,
            report["verdict"],
            report["moves"],
            report["minimum"],
            report["line"],
            report["lines_passed_over"]
        ])
    };
    assert_eq!(
        report("1 -", "Hello\nA C\n"),
        json!([0, "optimal", 1, 1, null, 1])
    );
    assert_eq!(report("1", "A B, B C"), json!([0, "solved", 2, 1, null, 0]));
    assert_eq!(
        report("1 --optimal", "A B, B C"),
        json!([1, "solved", 2, 1, null, 0])
    );
    assert_eq!(
        report("1", "A C, C A"),
        json!([1, "unsolved", 2, 1, null, 0])
    );
    assert_eq!(report("2", "A C\n\nA C"), json!([1, "illegal", 1, 3, 3, 0]));
    assert_eq!(
        report("7 --variant bicolor", "A C"),
        json!([1, "unsolved", 1, null, null, 0])
    );
    assert_eq!(
        report("1 --from B --first-peg 0", "1 2"),
        json!([0, "optimal", 1, 1, null, 0])
    );
}

#[test]
fn the_graph_has_each_edge_once_and_a_marked_path() {
    for (puzzle, link, nodes, edges, path) in [
        ("0", " -- ", 1, 0, 0),
        ("4", " -- ", 81, 120, 15),
        ("--from ABB --to BAA 3", " -- ", 27, 39, 5),
        ("3 --variant adjacent", " -- ", 27, 26, 26),
        ("3 --variant cyclic", " -> ", 27, 39, 21),
        ("2 --pegs 4", " -- ", 16, 36, 3),
        ("1 --variant bicolor", " -- ", 12, 18, 3),
    ] {
        let dot = printed(&format!("graph {puzzle}"));
        let lines: Vec<&str> = dot.lines().filter(|line| line.contains(link)).collect();
        let ends = |line: &&str| {
            let mut ends: Vec<String> = line
                .split('"')
                .skip(1)
                .step_by(2)
                .take(2)
                .map(str::to_owned)
                .collect();
            ends.sort();
            ends
        };
        let places: HashSet<&str> = dot
            .lines()
            .filter_map(|line| line.split("pos=").nth(1)?.split('!').next())
            .collect();
        let distinct = lines.iter().map(ends).collect::<HashSet<_>>().len();
        assert_eq!(
            (
                places.len(),
                lines.len(),
                distinct,
                dot.matches("penwidth").count()
            ),
            (nodes, edges, edges, path),
            "{puzzle}"
        );
    }
    let dot = printed("graph 3");
    assert!(dot.contains("\"AAA\" -- \"AAB\""));
    // Seven edges of 57.6 points, which Graphviz is told to take as they are.
    assert!(dot.contains("layout=nop;") && dot.contains("\"CCC\" [pos=\"403.2,0.0!\""));
}

#[test]
fn a_wrong_call_gets_one_clear_message_and_exit_code_2() {
    for (arguments, phrase) in [
        ("", "needs a terminal"),
        ("watch", "needs a terminal"),
        ("0", "from 1 to 64"),
        ("play 65", "from 1 to 64"),
        ("solve -1", "from 0 to 64"),
        ("slove", "did you mean 'hanoi solve'"),
        ("5 solve", "the command comes first"),
        ("--from ABX", "'X' is not a peg"),
        ("--from ABD", "there is no peg D"),
        ("--from AB --to CCC", "the same length"),
        ("4 --from ABC", "has 3 disks, not 4"),
        ("--from=", "is empty"),
        ("--seed 3", "--scramble"),
        (
            "--variant bicolor --from ABC",
            "a capital and a small peg letter",
        ),
        ("--variant bicolor --from Ad", "no peg D"),
        ("3 --variant bicolor --to AbBa", "has 2 disks, not 3"),
        ("--variant bicolor --scramble", "has no scrambles"),
        ("33 --variant bicolor", "the most is 32"),
        ("--variant cyclic --pegs 5", "three pegs only"),
        ("watch --speed 0", "0.25 to 1e18"),
        ("watch --speed NaN", "0.25 to 1e18"),
        ("watch 3 --at 8", "the last move is 7"),
        (
            "solve 3 --at 999999999999999999999999999999999999999999",
            "the last move is 7",
        ),
        ("solve 15 --pegs 4 --scramble --seed 1", "stops at 14 disks"),
        ("graph 11", "10 disks"),
        ("check 3", "no moves found"),
        ("check 3 absent.txt", "can't read absent.txt"),
        ("check 3 --scramble", "--seed"),
        ("check 3 --columns a,b", "from and to"),
        ("check 3 --peg-names x,y", "there are 3 pegs"),
        ("check 3 --peg-names x,y,X", "all different"),
        ("check 3 --lines 9-2", "as in 12-40"),
        ("config --config absent.toml", "can't read the settings"),
        ("check 3 \x1b[2J\x07", "\\u{1b}[2J\\u{7}"),
        ("--from \x1b[2J", "not a peg"),
        ("solve --format \x07", "possible values"),
    ] {
        let run = fed(arguments, "");
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains(phrase),
            "{arguments:?}: {}",
            run.err
        );
        assert!(run.err.chars().all(|c| c == '\n' || !c.is_control()));
    }
}

#[test]
fn a_list_too_long_to_watch_is_refused() {
    let run = fed("watch 1 --moves -", &"ab ba\n".repeat((1 << 19) + 1));
    assert!(
        run.code == 2 && run.err.contains("at most 1,048,576 moves"),
        "{}",
        run.err
    );
}

#[test]
fn watch_works_out_the_number_of_disks_from_a_list() {
    // With no terminal, a move past the end is how to learn what was read.
    let said = |list: &str| fed("watch --moves - --at 9999", list).err;
    for (disks, last) in [(1, 1), (2, 3), (4, 15), (9, 511)] {
        for format in ["text", "pairs"] {
            let said = said(&printed(&format!("solve {disks} --format {format}")));
            assert!(
                said.contains(&format!("the last move is {last}")) && !said.contains("taken"),
                "{said}"
            );
        }
    }
    let four = printed("solve 4 --format pairs");
    assert!(said(&four.replacen("2 3", "3 2", 1)).contains("taken to be for 4 disks"));
    assert!(said(&four[..4 * 9]).contains("taken to be for 4 disks"));
    assert!(said(&format!("1 2\n2 1\n{four}")).contains("the last move is 17"));
}

#[test]
fn a_closed_pipe_ends_a_listing_silently() {
    let home = TempDir::new().unwrap();
    for arguments in ["solve 64", "solve 64 --format pairs", "graph 9"] {
        let mut child = command(&home, arguments).spawn().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let home = TempDir::new().unwrap();
    for arguments in [
        "solve 3",
        "solve 3 --count",
        "graph 2",
        "stats",
        "man",
        "completions bash",
        "config",
        "--help",
    ] {
        let output = command(&home, arguments)
            .stdout(fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("can't write"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn stats_lists_each_game_oldest_first() {
    let home = TempDir::new().unwrap();
    assert_eq!(run_in(&home, "stats --format json", "").out, "[]\n");
    let folder = home.path().join(".local/share/hanoi");
    fs::create_dir_all(&folder).unwrap();
    fs::write(
        folder.join("records.txt"),
        include_str!("fixtures/records-v1.txt"),
    )
    .unwrap();

    let games: Vec<Value> =
        serde_json::from_str(&run_in(&home, "stats --format json", "").out).unwrap();
    let csv = run_in(&home, "stats --format csv", "").out;
    let rows: Vec<Vec<&str>> = csv.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!((games.len(), rows.len()), (4, 5));
    assert_eq!(
        rows[2],
        [
            "2026-12-21T10:00:00+01:00",
            "classic",
            "3",
            "3",
            "AAA",
            "CCC",
            "7",
            "7",
            "4.25",
            "false",
            "false",
            "true",
            "0"
        ]
    );
    for (name, value) in rows[0].iter().zip(&rows[2]) {
        assert_eq!(games[1][name].to_string().trim_matches('"'), *value);
    }
    let table = run_in(&home, "stats", "").out;
    assert_eq!(
        table
            .lines()
            .nth(1)
            .unwrap()
            .split_whitespace()
            .collect::<Vec<_>>(),
        ["3", "disks", "3", "7", "0:04.25", "1", "-", "-", "-", "-"]
    );
}

#[test]
fn config_prints_a_file_that_reads_back_and_flags_win() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("mine.toml");
    let with_file =
        |flags: &str| run_in(&home, &format!("{flags} --config {}", file.display()), "");
    fs::write(&file, include_str!("fixtures/config-v1.toml")).unwrap();
    let first = with_file("config").out;
    assert!(first.contains("mine.toml") && first.contains("disks = 6"));
    fs::write(&file, &first).unwrap();
    assert_eq!(with_file("config").out, first);

    let overridden = with_file("--theme light config --no-ascii --mouse").out;
    assert!(
        ["theme = \"light\"", "ascii = false", "mouse = true"]
            .iter()
            .all(|line| overridden.contains(line))
    );

    fs::write(&file, "\n\ntheme = \"pink\"").unwrap();
    let mistake = with_file("");
    assert!(
        mistake.code == 2
            && mistake.err.contains("line 3")
            && mistake.err.contains("colour-blind-safe")
    );
}

#[test]
fn the_program_describes_itself() {
    assert_eq!(
        printed("--version"),
        format!("hanoi {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(printed("--help").contains("Examples:"));
    assert!(printed("man").contains(".TH HANOI 1 20") && printed("man").contains("first\\-peg"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(printed(&format!("completions {shell}")).contains("practice"));
    }
}

#[test]
fn config_prints_only_ascii_and_still_reads_back() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("réglages.toml");
    fs::write(&path, "[keys]\nundo = [\"ü\", \"🂡\"]").unwrap();
    let print = || {
        command(&home, "config --config")
            .arg(&path)
            .output()
            .unwrap()
            .stdout
    };
    let first = print();
    assert!(
        first.is_ascii()
            && String::from_utf8_lossy(&first).contains(r#"undo = ["\u00FC", "\U0001F0A1"]"#)
    );
    fs::write(&path, &first).unwrap();
    assert_eq!(print(), first);
}

#[test]
fn solve_and_check_know_any_three_peg_position_at_any_size() {
    for variant in ["cyclic", "adjacent"] {
        let puzzle = format!("64 --variant {variant} --scramble --seed 1");
        let count: u128 = printed(&format!("solve {puzzle} --count"))
            .trim()
            .parse()
            .unwrap();
        assert_eq!(
            printed(&format!("solve {puzzle} --at {count}")).trim(),
            "C".repeat(64)
        );
        let report = fed(
            &format!("check 64 --variant {variant} --json"),
            "A B\nB C\nC A\nC B",
        )
        .out;
        assert!(
            !report.contains("\"left\":null") && !report.contains("can't be told"),
            "{report}"
        );
    }
    let wasteful = fed("check 12 --pegs 5", "A B\nB C");
    assert!(
        wasteful.out.contains("First wasted: move 2"),
        "{}",
        wasteful.out
    );
}

#[test]
fn the_last_of_a_repeated_flag_wins_before_or_after_the_command() {
    for (arguments, line) in [
        ("--mouse config --no-mouse", "mouse = false"),
        ("--no-mouse config --mouse", "mouse = true"),
        ("config --no-mouse --mouse --no-mouse", "mouse = false"),
        ("--ascii config --no-ascii", "ascii = false\nunicode = true"),
        ("--theme mono config --theme light", "\ntheme = \"light\""),
        ("config --theme light --theme mono", "\ntheme = \"mono\""),
        ("solve 1 --to C --to B --format csv --format pairs", "1 2\n"),
    ] {
        assert!(printed(arguments).contains(line), "{arguments}");
    }
}

#[test]
fn the_help_fits_the_window_and_a_mistyped_command_is_named() {
    for arguments in ["--help", "watch --help", "check --help"] {
        assert!(
            printed(arguments)
                .lines()
                .all(|line| line.chars().count() <= 80)
        );
    }
    assert!(fed("sovle", "").err.contains("did you mean 'hanoi solve'"));
    assert!(fed("chek 3", "").err.contains("did you mean 'hanoi check'"));
    let page = printed("man");
    for word in [".SH FILES", "records.txt", ".SH ENVIRONMENT", "NO_COLOR"] {
        assert!(page.contains(word), "{word}");
    }
}

#[test]
fn every_command_takes_bicolor_positions_as_they_are_printed() {
    let puzzle = "--variant bicolor --from AaAa --to AbCc";
    let list = printed(&format!("solve {puzzle} --format pairs"));
    assert_eq!(list, "1 2\n1 3\n2 3\n1 2\n");
    assert_eq!(printed(&format!("solve {puzzle} --at 4")), "AbCc\n");
    assert!(
        fed(&format!("check 2 {puzzle} --json"), &list)
            .out
            .contains("\"optimal\"")
    );
    assert!(printed(&format!("graph 2 {puzzle}")).contains("AbCc"));
    assert_eq!(
        printed("solve --variant bicolor --from Aa --to Cc --count"),
        "3\n"
    );
}

#[test]
fn the_short_help_fits_a_screen_and_only_the_game_lists_the_flags_for_its_look() {
    assert!(printed("-h").starts_with("Examples:"));
    for command in [
        "", "play", "watch", "practice", "solve", "check", "graph", "stats", "config",
    ] {
        let help = printed(format!("{command} -h").trim());
        assert!(
            help.lines().count() < 24 && help.lines().all(|row| row.len() <= 80),
            "{help}"
        );
    }
    assert!(
        printed("watch --help").contains("--theme") && !printed("check --help").contains("--theme")
    );
    assert_eq!(
        printed("--ascii solve 1 --count --theme mono --no-mouse"),
        "1\n"
    );
}
