//! Marking a class, and naming the bug of each program.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

type Moves = Vec<(u8, char, char)>;

/// A student's function. Pegs are places in `[source, target, spare]`.
#[derive(Clone, Copy)]
struct Student {
    base: Option<[usize; 3]>,
    returns: bool,
    first: Option<[usize; 3]>,
    middle: Option<[usize; 3]>,
    second: Option<[usize; 3]>,
    order: &'static str,
}

const TEXTBOOK: Student = Student {
    base: Some([0, 1, 2]),
    returns: true,
    first: Some([0, 2, 1]),
    middle: Some([0, 1, 2]),
    second: Some([2, 1, 0]),
    order: "1m2",
};

impl Student {
    fn run(self, n: u8, pegs: [char; 3]) -> Moves {
        let say =
            |at: Option<[usize; 3]>| Vec::from_iter(at.map(|at| (n, pegs[at[0]], pegs[at[1]])));
        let call = |at: Option<[usize; 3]>| match at {
            Some(at) if n > 1 => self.run(n - 1, at.map(|at| pegs[at])),
            _ => Vec::new(),
        };
        let mut moves = if n == 1 { say(self.base) } else { Vec::new() };
        for step in self.order.chars().filter(|_| n > 1 || !self.returns) {
            moves.extend(match step {
                '1' => call(self.first),
                '2' => call(self.second),
                _ => say(self.middle),
            });
        }
        moves
    }

    fn prints(self, n: u8) -> String {
        worded(&self.run(n, ['A', 'C', 'B']))
    }
}

fn worded(moves: &Moves) -> String {
    let line =
        |(disk, from, to): &(u8, char, char)| format!("Move disk {disk} from {from} to {to}\n");
    moves.iter().map(line).collect()
}

fn the_class() -> Vec<(&'static str, Student)> {
    let orders = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let mut class = vec![
        (
            "base-case",
            Student {
                returns: false,
                ..TEXTBOOK
            },
        ),
        (
            "order",
            Student {
                order: "m12",
                ..TEXTBOOK
            },
        ),
        (
            "order",
            Student {
                order: "12m",
                ..TEXTBOOK
            },
        ),
    ];
    for at in orders.map(Some).into_iter().chain([None]) {
        class.extend([
            (
                "base-case",
                Student {
                    base: at,
                    ..TEXTBOOK
                },
            ),
            (
                "first-call",
                Student {
                    first: at,
                    ..TEXTBOOK
                },
            ),
            (
                "move",
                Student {
                    middle: at,
                    ..TEXTBOOK
                },
            ),
            (
                "second-call",
                Student {
                    second: at,
                    ..TEXTBOOK
                },
            ),
        ]);
    }
    class.retain(|(_, student)| student.prints(2) != TEXTBOOK.prints(2));
    class
}

fn folder<T: AsRef<[u8]>>(files: impl IntoIterator<Item = (String, T)>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn check(folder: &Path, arguments: &str) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_hanoi"))
        .arg("check")
        .args(arguments.split(' '))
        .current_dir(folder)
        .output()
        .unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), said)
}

fn rows(arguments: &str, texts: impl IntoIterator<Item = String>) -> Vec<Value> {
    let folder = folder((100..).map(|number| number.to_string()).zip(texts));
    serde_json::from_str(&check(folder.path(), &format!("{arguments} . --json")).1).unwrap()
}

#[test]
fn each_single_mistake_is_named_at_every_size() {
    let class = the_class();
    for n in [2, 3, 4, 5, 8] {
        let lists: Vec<String> = class.iter().map(|(_, student)| student.prints(n)).collect();
        assert_eq!(HashSet::<&String>::from_iter(&lists).len(), 27);
        for (row, (cause, student)) in rows(&n.to_string(), lists).iter().zip(&class) {
            assert_eq!(row["cause"], *cause, "{row}\n{}", student.prints(n));
        }
    }
}

#[test]
fn a_cause_needs_the_whole_list() {
    let swapped = Student {
        second: Some([0, 1, 2]),
        ..TEXTBOOK
    };
    let mut slipped = TEXTBOOK.run(5, ['A', 'C', 'B']);
    slipped[14].2 = 'A';
    let rows = rows(
        "5",
        [
            TEXTBOOK.prints(4),
            TEXTBOOK.prints(7),
            worded(&TEXTBOOK.run(5, ['A', 'B', 'C'])),
            TEXTBOOK.prints(5),
            worded(&slipped),
            swapped.prints(5) + "Move disk 1 from A to B\n",
            worded(&swapped.run(5, ['A', 'C', 'B'])[..30].to_vec()),
        ],
    );
    let causes: Vec<&str> = rows
        .iter()
        .map(|row| row["cause"].as_str().unwrap_or("-"))
        .collect();
    assert_eq!(causes, ["disks", "disks", "goal", "-", "-", "-", "-"]);
}

#[test]
fn a_list_too_long_to_hold_is_followed_past_its_illegal_move() {
    let swapped = Student {
        second: Some([0, 1, 2]),
        ..TEXTBOOK
    };
    let folder = folder([("it".to_owned(), swapped.prints(16))]);
    let (code, said) = check(folder.path(), "16 it");
    let ending = "prints if its second call swaps source and spare.
  faulty: hanoi(n - 1, source, target, spare)
  right:  hanoi(n - 1, spare, target, source)\n";
    assert!(code == 1 && said.ends_with(ending), "{said}");
}

#[test]
fn a_crash_after_the_first_move_is_a_base_case_that_does_not_return() {
    let crash = "Move disk 1 from A to B\n".to_owned();
    assert_eq!(rows("4", [crash])[0]["cause"], "base-case");
}

#[test]
#[cfg(unix)]
fn no_file_stops_the_rest_and_names_stay_text() {
    let right = TEXTBOOK.prints(3).into_bytes();
    let folder = folder(
        [
            ("=sum(1,2)", right.clone()),
            (".hidden", Vec::new()),
            ("binary", (0..=255).cycle().take(9999).collect()),
            ("crashed", Vec::new()),
            ("huge", right.repeat(30_000)),
            ("odd\x1b[2J\u{9b}\n", right),
        ]
        .map(|(name, text)| (name.to_owned(), text)),
    );
    let path = folder.path();
    fs::create_dir(path.join("folder")).unwrap();
    assert!(
        Command::new("mkfifo")
            .arg(path.join("pipe"))
            .status()
            .unwrap()
            .success()
    );
    let (code, table) = check(path, "3 . missing");
    assert!(
        code == 2 && table.ends_with("8 files: 2 optimal, 6 unreadable.\n"),
        "{table}"
    );
    for format in ["table", "csv", "json"] {
        let said = check(path, &format!("3 . --format {format}")).1;
        assert!(!said.contains(['\x1b', '\u{9b}']), "{said:?}");
    }
    assert_eq!(
        check(path, "3 =sum(1,2) --format csv"),
        (
            0,
            "file,verdict,moves,minimum,cause,message\n\"'=sum(1,2)\",optimal,7,7,,\n".to_owned()
        )
    );
    assert!(check(path, "3 folder").1.contains("a folder with no files"));
}

#[test]
fn a_line_that_may_deny_its_move_is_in_doubt_and_a_title_or_a_state_is_no_move() {
    let right = TEXTBOOK.prints(4);
    let before_disk_4 = |words: &str| right.replace("Move disk 4", &format!("{words}move disk 4"));
    let rows = rows(
        "4",
        [
            before_disk_4("Error: cannot "),
            before_disk_4("Finally, "),
            before_disk_4("Source: 4\nSpare: 3 2 1\nTarget:\n"),
            format!("Risposta con 4 dischi (A -> C).\n{right}"),
            format!("Van A naar C, met hulp van B\n{right}"),
        ],
    );
    let verdicts: Vec<&Value> = rows.iter().map(|row| &row["verdict"]).collect();
    assert_eq!(
        verdicts,
        ["unreadable", "optimal", "optimal", "optimal", "optimal"]
    );
}

#[test]
fn the_flag_that_a_refusal_suggests_works() {
    let cases = Path::new("tests/cases/lists-in-doubt");
    let list = "3 noun-before-numbered-pegs.txt";
    assert!(check(cases, list).1.contains("--columns from,to"));
    assert_eq!(check(cases, &format!("{list} --columns from,to")).0, 0);
}

#[test]
fn a_row_names_an_empty_file_and_a_suggested_flag_is_for_its_file_alone() {
    let empty = ("empty".to_owned(), "");
    let (_, said) = check(folder([empty.clone()]).path(), "2 .");
    assert!(
        said.contains("it is empty") && !said.contains("alone"),
        "{said}"
    );

    let named = (
        "named".to_owned(),
        "red to green\nred to blue\ngreen to blue\n",
    );
    let (_, said) = check(folder([empty, named]).path(), "2 .");
    assert!(
        said.contains("--peg-names") && said.contains("to that file alone"),
        "{said}"
    );
    assert!(said.ends_with("2 files: 2 unreadable.\n"), "{said}");
}

#[test]
#[cfg(unix)]
fn a_class_is_walked_in_natural_order_and_aligned_by_display_width() {
    let right = TEXTBOOK.prints(2);
    let names = ["10.txt", "2.txt", "desktop.ini", "王小明.txt"];
    let folder = folder(names.map(|name| (name.to_owned(), &right)));
    let path = folder.path();
    fs::create_dir_all(path.join("ann/empty")).unwrap();
    fs::write(path.join("ann/out"), format!("Hello\n{right}")).unwrap();
    fs::write(path.join("loop"), "A B\nB A\n".repeat(600)).unwrap();
    std::os::unix::fs::symlink("nowhere", path.join("link")).unwrap();
    let table = "\
File          Verdict     Moves  Cause
./2.txt       optimal         3
./10.txt      optimal         3
./ann/empty   unreadable         it is a folder with no files that can be read
./ann/out     optimal         3  1 line left out
./link        unreadable         it is a link that leads nowhere
./loop        unsolved     1200  line 2: a wasted move, it looks endless
./王小明.txt  optimal         3
";
    let said = check(path, "2 .").1;
    assert!(said.starts_with(table), "{said}");
}

#[test]
fn no_cell_becomes_a_formula_whatever_separates_the_columns() {
    let text = TEXTBOOK.prints(3) + "x;=1+1; ＋2;cannot Move disk 1 from A to C\n";
    let folder = folder([("José;@a".to_owned(), text)]);
    let csv = check(folder.path(), "3 José;@a --format csv").1;
    assert!(
        csv.starts_with("file,") && csv.contains("José;'@a") && csv.contains("x;'=1+1; '＋2"),
        "{csv}"
    );
    assert_eq!(
        check(folder.path(), "3 José;@a --format excel").1,
        format!("\u{feff}{csv}")
    );
}
