//! The move-list reader, on the kinds of text that people and programs write.

use hanoi::notation::{Format, MOVE_TEXT_LIMIT, MoveReader, ReadError, ReadOptions, write_moves};
use hanoi::puzzle::{Puzzle, Rules, Variant};
use hanoi::solver::solve;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SOLUTION: [(u8, usize, usize); 7] = [
    (1, 0, 2),
    (2, 0, 1),
    (1, 2, 1),
    (3, 0, 2),
    (1, 1, 0),
    (2, 1, 2),
    (1, 0, 2),
];
const PAIRS: &str = "AC AB CB AC BA BC AC";

fn three_disks() -> Puzzle {
    Puzzle::standard(Rules::CLASSIC, 3).unwrap()
}

/// The legal moves as peg pairs, then whatever stopped the list.
fn replay_with(text: &[u8], puzzle: &Puzzle, options: &ReadOptions) -> String {
    let mut said = Vec::new();
    let mut run = || -> Result<(), Box<dyn std::error::Error>> {
        let mut position = puzzle.start();
        for listed in MoveReader::new(text, puzzle, options)? {
            let listed = listed?;
            let (way, next) = listed
                .apply(puzzle.rules(), &position)
                .map_err(|rule| format!("illegal {}: {rule}", listed.line()))?;
            said.push(format!("{}{}", way.from(), way.to()));
            position = next;
        }
        Ok(())
    };
    let stop = run().err().map(|error| error.to_string());
    let stop = stop.or(said.is_empty().then(|| "no moves".to_owned()));
    said.extend(stop);
    said.join(" ")
}

fn replay(text: &str) -> String {
    replay_with(text.as_bytes(), &three_disks(), &ReadOptions::default())
}

/// The solution through a template: S step, D disk, and the pegs as F T (letters), % & (from 1),
/// ~ @ (from 0) or $ * (words). Each stands between backticks.
fn written(template: &str, joint: &str) -> String {
    let line = |(step, (disk, from, to)): (usize, (u8, usize, usize))| {
        let piece = |(index, piece): (usize, &str)| match piece {
            _ if index % 2 == 0 => piece.to_string(),
            "S" => step.to_string(),
            "D" => disk.to_string(),
            "d" => (disk - 1).to_string(),
            "F" | "T" => ["A", "B", "C"][if piece == "F" { from } else { to }].to_string(),
            "%" | "&" => (if piece == "%" { from } else { to } + 1).to_string(),
            "~" | "@" => if piece == "~" { from } else { to }.to_string(),
            "$" | "*" => {
                ["left", "centre", "right"][if piece == "$" { from } else { to }].to_string()
            }
            other => panic!("unknown field {other}"),
        };
        template
            .split('`')
            .enumerate()
            .map(piece)
            .collect::<String>()
    };
    (1..)
        .zip(SOLUTION)
        .map(line)
        .collect::<Vec<_>>()
        .join(joint)
}

const TEMPLATES: &[&str] = &[
    "`F``T`",
    "`F` `T`",
    "`F`-`T`",
    "`F`->`T`",
    "`F` ==> `T`",
    "`F` ⟶ `T`",
    "`T` <- `F`",
    "`F`:`T`",
    "`F`/`T`",
    "`%` `&`",
    "`%`->`&`",
    "`%`,`&`",
    "`~` `@`",
    "`%``&`",
    "`~``@`",
    "`&` ← `%`",
    "`%` to `&`",
    "(`%`, `&`)",
    "[`~`,`@`]",
    "('`F`', '`T`')",
    "[`F`] -> [`T`]",
    "`$` `*`",
    "from the `$` peg to the `*` peg",
    "`D` `F` `T`",
    "`F` `T` `D`",
    "`S` `F` `T`",
    "`F` `T` `S`",
    "`S` `D` `F` `T`",
    "`d` `F` `T`",
    "`D` `%` `&`",
    "`%` `&` `D`",
    "`S` `%` `&`",
    "`S` `D` `%` `&`",
    "`d` `~` `@`",
    "(`D`, `~`, `@`)",
    "`S`. `F` -> `T`",
    "`S`) `%` `&`",
    "`S`: `%` -> `&`",
    "#`S` `F` to `T`",
    "[`S`] `F` `T`",
    "`D`: `F` -> `T`",
    "Move `D` from `F` to `T`",
    "Move `D` from `%` to `&`",
    "Move `S`: `F` to `T`",
    "Move `%` to `&`",
    "Move `S`: disk `D` from `%` to `&`",
    "Step `S`: `%` -> `&`",
    "Move 1 disk from `F` to `T`",
    "Move disk `D` from `F` to `T` using `F`",
    "Move top disk from tower `F` to tower `T`.",
    "Move a disk from `%` to `&`",
    "Move disk `D` to `T` from `F`",
    "Disk `D` moves from `F` to `T`",
    "Disk `D` moved from Peg`%` to Peg`&`!",
    "Take disk `D` off `F` and put it on `T`",
    "Put disk `D` on `T` from `F`",
    "Disk `D` on `F` goes to `T`",
    "`F` goes to `T`",
    "`F` -> `T` (disk `D`)",
    "`F` -> `T` (step `S`)",
    "disk #`D`: `F` => `T`",
    "D`D` `F`>`T`",
    "Please carry the uppermost ring from needle `F` over to needle `T`",
    "move(`F`, `T`)",
    "`F` -> `T` (9 moves left)",
    "`%` `&`.",
    "From `%` To `&`",
    "Peg `%` -> Peg `&`",
    "disk `D`: `~` -> `@`",
    "(`D`, '`F`', '`T`')",
    "`F`_to_`T`",
    "`F`--`T`",
    "Step `S`: Move disk `D` from `$` to `*`",
    "`S`.\t`F`\t`T`",
    "Move disk `d` from peg `~` to peg `@`",
    "`F` to `T` with disk `D`",
    "`F` --(`D`)--> `T`",
    "Move `F` `T`",
    "Move disc no. `D` from pole '`F`' to pole '`T`'",
    "`$`->`*`",
    "`F` `T` #`S`",
    "Move#`S` disk=`D` from=`F` to=`T`",
    "Move ring `D` from tower `%` ---> tower `&`",
    "`F` |-> `T`",
    "Move from `F` to `T` disk `D`",
    "`S` - `F` to `T`",
    "Moving disk `D` from Rod `F` to Rod `T`...",
    "«`F`» → «`T`»",
    "Move(disk=`D`, src='`F`', dst='`T`')",
    "`S`,`D`,`~`,`@`",
    "Move the disk from the top of `F` onto `T`",
    "`F` over to `T`",
    "Move the top disk of `F` to `T`",
    "Take the top ring of the `$` tower and place it on the `*` tower",
    "Move `S` of 7: `F` -> `T`",
    "Step `S`/7: `%` `&`",
    "`%`.0,`&`.0",
    "`%`-`&`",
    "Move one disk from `F` to `T`",
    "- `%` `&`",
    "move(`D`,`%`,`&`)",
    "{\"to\": \"`T`\", \"from\": \"`F`\", \"disk\": `D`}",
    "{'src': `~`, 'dst': `@`}",
    "| `S` | `D` | `F` | `T` |",
    "\x1b[32m`F`\x1b[0m -> \x1b[1;31m`T`\x1b[0m",
];

#[test]
fn every_wording_is_read_on_its_own_line_and_run_together() {
    let mut misread = Vec::new();
    for template in TEMPLATES {
        for joint in ["\n", "\r\n\r\n", "\r", ", ", "; "] {
            let text = written(template, joint);
            for text in [text.clone(), text.to_lowercase()] {
                if replay(&text) != PAIRS {
                    misread.push(format!("{text:?}\n  gave {}", replay(&text)));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn capital_pegs_are_found_among_words_of_another_language() {
    assert_eq!(
        replay(&written("Déplacer le disque `D` de `F` vers `T`", "\n")),
        PAIRS
    );
}

#[test]
fn titles_prompts_and_totals_are_passed_over_and_counted() {
    let asides = [
        "Tower of Hanoi",
        "A Tower of Hanoi solver",
        "Enter the number of disks: 3",
        "n = 3",
        "7",
        "Total moves: 7",
        "Moving 3 disks from A to C using B:",
        "Solved 3 disks in 7 moves",
        "Minimum is 2^3 - 1 = 7",
        "Time: 0.002 s",
        "Date: 2026-12-25",
        "Pegs: A B C",
        "All disks are now on C",
        "0 moves left",
        "Done!",
        "7 moves from A to C",
        "Moved the tower from A to C in 7 moves",
        "Towers of Hanoi (n=3, from A to C via B)",
        "Tower 1: [3, 2]",
        "[3, 2] [1] []",
        "0.25",
        "A: [3, 2, 1]  B: []  C: []",
        "Here is a solution that I found",
        "Welcome to version 2",
        "Disks: 3, Moves: 7",
        "The sequence of moves involved in the Tower of Hanoi are :",
        "It can be done in 7 steps",
    ];
    let mut misread = Vec::new();
    for aside in asides {
        for template in [
            "Move disk `D` from `F` to `T`",
            "`%` `&`",
            "`F``T`",
            "`D` `~` `@`",
        ] {
            let text = format!("{aside}\n{}\n{aside}\n", written(template, "\n"));
            let mut reader =
                MoveReader::new(text.as_bytes(), &three_disks(), &ReadOptions::default()).unwrap();
            reader.by_ref().for_each(drop);
            if replay(&text) != PAIRS || reader.lines_passed_over() != 2 {
                misread.push(format!(
                    "{aside:?} around {template:?} gave {}",
                    replay(&text)
                ));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn a_prompt_may_share_a_line_with_the_first_move() {
    for prompt in [
        "Enter number of disks: ",
        "How many disks? 3 ",
        "Output: ",
        "moves = ",
    ] {
        for template in ["Move disk `D` from `F` to `T`", "`F` -> `T`"] {
            assert_eq!(
                replay(&format!("{prompt}{}", written(template, "\n"))),
                PAIRS,
                "{prompt}{template}"
            );
        }
    }
    assert_eq!(
        replay(&format!("How many disks? {}", written("`%` `&`", "\n"))),
        PAIRS
    );
}

#[test]
fn data_may_run_over_lines_and_a_header_orders_the_columns() {
    let objects = written(
        "{\n \"disk\": `D`,\n \"from\": \"`F`\",\n \"to\": \"`T`\"\n}",
        ",\n",
    );
    assert_eq!(
        replay(&format!(
            "{{\"disks\": 3, \"moves\": [\n{objects}\n], \"total\": 7}}"
        )),
        PAIRS
    );
    assert_eq!(
        replay(&format!("[\n{}\n]", written("[\n`%`,\n`&`\n]", ",\n"))),
        PAIRS
    );
    assert_eq!(
        replay(&format!("to,from\n{}", written("`T`,`F`", "\n"))),
        PAIRS
    );
}

#[test]
fn utf16_is_read_by_its_mark() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text: Vec<u8> = format!("\u{feff}{}", written("`F` → `T`", "\r\n"))
            .encode_utf16()
            .flat_map(bytes)
            .collect();
        assert_eq!(
            replay_with(&text, &three_disks(), &ReadOptions::default()),
            PAIRS
        );
    }
}

#[test]
fn nothing_is_misread_silently() {
    let mut misread = Vec::new();
    for (text, expected) in [
        ("A C\nA\nC B", "line 2: this looks like a move"),
        ("1 3\n1 2\n1\n1 3", "the list can be read two ways"),
        (
            "A C\nMove disk 2 from A to",
            "line 2: this looks like a move",
        ),
        ("A C\nMove disk 2 to B", "line 2: this looks like a move"),
        ("Move disk 1 from here to there", "no moves"),
        (
            "A C\nMove it from here to there",
            "line 2: this looks like a move",
        ),
        ("1 3\n-1 2", "line 2: there is no peg"),
        ("1 3\n1.5 2", "line 2: there is no peg"),
        ("Move disk two from peg one to peg three", "no moves"),
        ("A C\nA X", "line 2: there is no peg X"),
        ("P -> Q", "no moves"),
        ("A to D", "no moves"),
        ("1 3\n1 4", "line 2: there is no peg 4"),
        ("1 3\n1 2\n2 0", "line 3: there is no peg 0"),
        ("A to 3", "no moves"),
        ("A A", "illegal 1: A move can't go from A to A"),
        ("1 2\n0 2", "illegal 1: Peg B is empty"),
        (
            "Move disk 2 from A to C",
            "illegal 1: The move names disk 2",
        ),
        (
            "Move disk 1 from A to C\nMove disk 1 from A to B",
            "AC illegal 2: The move names disk 1",
        ),
        (
            "1 A C\n2 A B\n2 C B",
            "AC AB illegal 3: The move names disk 2",
        ),
    ] {
        if !replay(text).starts_with(expected) {
            misread.push(format!("{text:?} gave {}", replay(text)));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn an_answer_is_found_among_the_things_that_people_write_around_it() {
    let code = format!("moves = [{}]", written("[`D`, `~`, `@`]", ", "));
    let plan = "1. Move the top 2 disks from peg 0 to peg 1\n2. Move disk 3 from peg 0 to peg 2\n\
                3. Move the 2 disks from peg 1 to peg 2";
    let sentences = written("Move disk `D` from `F` to `T`", "\n");
    let lines: Vec<&str> = sentences.lines().collect();
    let first = lines[..3].join("\n");
    for text in [
        format!("{plan}\n\n{code}\n\n{plan}"),
        format!("{code}\n\n| Disks | Moves |\n| 1 | 1 |\n| 2 | 3 |\n| 3 | 7 |\n| 4 | 15 |"),
        format!("{code}\n\n    moves.append([n, source, target])\nsolve(3, 'A', 'C', 'B')"),
        format!("{code}\nFor example, [1, 0, 2] means that disk 1 goes from peg 0 to peg 2."),
        format!(
            "{code}\n\n- Move 1: disk 1 from peg 0 to peg 2\n- Move 4: disk 3 from peg 0 to peg 2"
        ),
        format!("{code}\n1. 0:[3, 2] 1:[] 2:[1]\n2. 0:[3] 1:[2] 2:[1]\n3. 0:[3] 1:[2, 1] 2:[]"),
        written("# Move disk `D` from `~` to `@`\n[`D`, `~`, `@`],", "\n"),
        written("[1] \"`F` -> `T`\"", "\n"),
        include_str!("cases/lists-in-context/csv-with-states.txt").replace(',', "\t"),
        written("円盤`D`を`F`から`T`へ移動", "\n"),
        written("mover `D` de `%` para `&`", "\n"),
        written("`S`. & \\text{Disk } `D` & `F` \\to `T` \\\\", "\n"),
    ] {
        assert_eq!(replay(&text), PAIRS, "{text}");
    }
    // It could as well be the start of the real answer.
    let recap = format!("{code}\n\nThat is:\n{first}\n... and so on.");
    assert!(replay(&recap).contains("--lines 1-1 or --lines 4-6"));
}

#[test]
fn moves_in_free_prose_get_no_verdict() {
    let prose = "First, move disk 1 from A to C. Then disk 2 goes from A to B. Now take disk 1 off C and \
         put it on B. Disk 3: A -> C. Place disk 1 on A, taking it from B. Next we shift disk 2 \
         from B over to C (it is free now). Finally move the disk from A onto C!";
    assert!(replay(prose).starts_with("line 1: this may be a move"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_reason() {
    for (text, expected) in [
        (
            "(move d1 d2 peg3)\n(move d2 d3 peg2)\n(move d1 peg3 d2)",
            "no moves",
        ),
        ("disk 1 left\ndisk 2 right\ndisk 1 left", "no moves"),
        ("1 clockwise\n2 anticlockwise\n1 clockwise", "no moves"),
        ("Oslo to Riga\nOslo to Bern\nRiga to Bern", "no moves"),
        ("moves = [[1, 0, 2], [2, 0, 1], [1, 2, 1], ...]", "line 1: "),
        (
            "A to C\nA to B\nC to B\nnow the big one\nB to A\nB to C\nA to C",
            "--lines 1-3 or --lines 5-7",
        ),
        (
            "Move 2 disks from A to B\nMove disk 3 from A to C\nMove 2 disks from B to C",
            "too few lines",
        ),
    ] {
        assert!(
            replay(text).contains(expected),
            "{text:?} gave {}",
            replay(text)
        );
    }
}

#[test]
fn two_readings_are_reported_with_the_flag_that_settles_them() {
    let spread = Puzzle::new(
        Rules::CLASSIC,
        "CBA".parse().unwrap(),
        "CCC".parse().unwrap(),
    )
    .unwrap();
    let options = ReadOptions::default();
    let both_legal = replay_with(b"1 2", &spread, &options);
    assert!(
        both_legal.contains("two ways") && both_legal.contains("--first-peg 0"),
        "{both_legal}"
    );
    assert_eq!(
        replay_with(b"1 2", &spread, &options.clone().pegs_from_zero(true)),
        "BC"
    );
    assert_eq!(
        replay_with(b"1 2", &spread, &options.clone().pegs_from_zero(false)),
        "AB"
    );

    let one_legal = MoveReader::new(&b"1 2"[..], &three_disks(), &options).unwrap();
    assert!(one_legal.notes()[0].contains("--first-peg 0"));
    assert_eq!(
        MoveReader::new(&b"1 3\n1 2"[..], &three_disks(), &options)
            .unwrap()
            .notes(),
        [""; 0]
    );

    assert_eq!(
        replay_with(
            b"3 1",
            &three_disks(),
            &options.clone().columns("to,from").unwrap()
        ),
        "AC"
    );
    assert!(matches!(
        options.columns("from,from"),
        Err(ReadError::BadColumns)
    ));
}

#[test]
fn endless_text_without_a_move_is_refused() {
    for byte in [0, b' ', b'x', b'7', b'[', 0xe2] {
        let mut reader = MoveReader::new(
            std::io::repeat(byte),
            &three_disks(),
            &ReadOptions::default(),
        )
        .unwrap();
        assert!(
            matches!(reader.next(), Some(Err(ReadError::TooLong { line: 1 }))),
            "{byte}"
        );
    }
    assert!(replay(&"A\x01\x02\x03\x04\x05 ".repeat(9)).contains("this is not text"));
    for words in ["x ", "word ", "3 disks "] {
        assert!(
            replay(&words.repeat(MOVE_TEXT_LIMIT)).contains("4096 bytes"),
            "{words}"
        );
    }
    assert_eq!(
        replay(&"ab ba ".repeat(MOVE_TEXT_LIMIT)).len(),
        6 * MOVE_TEXT_LIMIT - 1
    );
    assert_eq!(
        replay(&format!("A{}C", " ".repeat(MOVE_TEXT_LIMIT - 2))),
        "AC"
    );
    assert!(replay(&format!("A{}C", " ".repeat(MOVE_TEXT_LIMIT))).contains("4096 bytes"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 256,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn our_own_formats_come_back_as_written(
        (variant, pegs) in prop::sample::select(vec![
            (Variant::Classic, 3),
            (Variant::Classic, 5),
            (Variant::Cyclic, 3),
            (Variant::Adjacent, 3),
        ]),
        disks in 1..=6u8,
        seed in any::<u64>(),
        format in prop::sample::select(vec![
            Format::Text,
            Format::Pairs,
            Format::Csv,
            Format::Json,
        ]),
        on_one_line in any::<bool>(),
    ) {
        let rules = Rules::new(variant, pegs).unwrap();
        let puzzle = Puzzle::standard(rules, disks).unwrap().scrambled(seed).unwrap();
        let route = solve(&puzzle).unwrap();
        let mut text = Vec::new();
        write_moves(&route, format, &mut text).unwrap();
        if on_one_line && format == Format::Json {
            text.retain(|&byte| byte != b'\n');
        }
        let moves: Vec<String> = route
            .steps()
            .map(|step| format!("{}{}", step.way().from(), step.way().to()))
            .collect();
        let options = ReadOptions::default().pegs_from_zero(false);
        prop_assert_eq!(replay_with(&text, &puzzle, &options).replace("no moves", ""), moves.join(" "));
    }

    #[test]
    fn any_bytes_give_plain_words_and_no_panic(
        bytes in prop::collection::vec(
            prop_oneof![any::<u8>(), prop::sample::select(b"ABC abc 0123\n[]().:<>,".to_vec())],
            0..300,
        ),
    ) {
        let said = replay_with(&bytes, &three_disks(), &ReadOptions::default());
        prop_assert!(said.chars().all(|c| c == '\n' || !c.is_control()), "{}", said);
    }
}

#[test]
fn words_that_deny_a_move_leave_no_verdict_in_any_wording() {
    for (lead, body) in [
        ("", "`F` -> `T`"),
        ("", "`F``T`"),
        ("", "`%` `&`"),
        ("", "(`F`, `T`)"),
        ("`S`. ", "move disk `D` from `F` to `T`"),
        ("Step `S`: ", "move disk `D` from `F` to `T`"),
    ] {
        for denial in ["Error: cannot ", "Illegal move: ", "[Fehler] "] {
            let [right, denied] =
                ["", denial].map(|words| written(&format!("{lead}{words}{body}"), "\n"));
            let mut lines: Vec<&str> = right.lines().collect();
            lines[3] = denied.lines().nth(3).unwrap();
            let said = replay(&lines.join("\n"));
            assert!(
                said.contains("line 4: this may be a move"),
                "{lines:?}: {said}"
            );
        }
    }
}

#[test]
fn a_heading_that_names_the_start_and_the_goal_is_a_title() {
    for heading in [
        "Source: A, Target: C, Spare: B",
        "Goal: A -> C",
        "From A to C using B",
    ] {
        for wording in ["`F` -> `T`", "Move disk `D` from `F` to `T`"] {
            let text = format!("{heading}\n{}", written(wording, "\n"));
            assert_eq!(replay(&text), PAIRS, "{text}");
        }
    }
}

#[test]
fn drawings_of_the_pegs_under_any_names_are_refused() {
    for disks in 2..=7 {
        let puzzle = Puzzle::standard(Rules::CLASSIC, disks).unwrap();
        let route = solve(&puzzle).unwrap();
        for (names, gap) in [
            (["Source", "Auxiliary", "Target"], " "),
            (["src", "aux", "dst"], ", "),
            (["A", "B", "C"], " "),
        ] {
            let mut text = String::new();
            for position in (0..=route.len()).map(|moves| route.position_after(moves).unwrap()) {
                for (name, &peg) in names.iter().zip(Rules::CLASSIC.pegs()) {
                    let mut sizes =
                        Vec::from_iter(position.stack(peg).map(|it| it.size().to_string()));
                    sizes.reverse();
                    text += &format!("{name}: {}\n", sizes.join(gap));
                }
                text += "\n";
            }
            let said = replay_with(text.as_bytes(), &puzzle, &ReadOptions::default());
            assert!(
                ["no moves", "line ", "the list can be read two ways"]
                    .iter()
                    .any(|it| said.starts_with(it)),
                "{disks} {names:?}: {said}"
            );
        }
    }
}

#[test]
fn a_stated_pattern_says_which_lines_are_moves() {
    let traced = written("Solve `D` from `T` to `F`\nMove `D` from `F` to `T`", "\n");
    for (pattern, text) in [
        ("Move {disk} from {from} to {to}", traced),
        ("{to}<{disk}<{from}", written("`T`<`D`<`F`", "\n")),
        (
            "{_} {from} to {to} {_}",
            written("Shift the `$` one `%` to `&` (`S`)", "\n")
                .replace("left", "red")
                .replace("right", "big"),
        ),
        (
            "{disk} moves from {from} to {to}",
            written("`D` moves from `F` to `T`", "\n"),
        ),
    ] {
        let options = ReadOptions::default().pattern(pattern).unwrap();
        assert_eq!(
            replay_with(text.as_bytes(), &three_disks(), &options),
            PAIRS,
            "{pattern}"
        );
    }
    for pattern in ["{from}", "{from} {to} {to}", "{from} {to} {peg}"] {
        assert!(matches!(
            ReadOptions::default().pattern(pattern),
            Err(ReadError::BadPattern)
        ));
    }
}

#[test]
fn the_pattern_that_is_found_reads_the_list_when_it_is_stated() {
    for template in TEMPLATES {
        let text = written(template, "\n");
        let reader = MoveReader::new(text.as_bytes(), &three_disks(), &ReadOptions::default());
        let pattern = reader.unwrap().patterns().remove(0);
        let options = ReadOptions::default().pattern(&pattern).unwrap();
        assert_eq!(
            replay_with(text.as_bytes(), &three_disks(), &options),
            PAIRS,
            "{pattern}"
        );
    }
}
